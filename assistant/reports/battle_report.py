"""The report of an evening: its sums; as one page, as text, as a table for a spreadsheet, and as data."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from fractions import Fraction
from html import escape
from itertools import accumulate, chain, groupby

from assistant.battle import events as ev
from assistant.battle.fold import Folded, Record
from assistant.battle.parts import rules_of
from assistant.battle.record import Battle, E, LoggedTest, Side, U
from assistant.core.messages import Msg, _, joined, tenths
from assistant.core.values import one_line
from assistant.games import TITLES
from assistant.i18n import say
from assistant.reports import journal, strength_chart
from assistant.reports.club_tests import use_data
from assistant.reports.html import Html
from assistant.reports.palette import SIZES
from assistant.reports.parts import roster_of
from assistant.reports.working import Data
from assistant.storage.schema import unstructure
from assistant.storage.situations import to_data
from assistant.storage.spreadsheets import as_text as as_cell
from assistant.storage.spreadsheets import write_rows

_LOG_WIDTHS = ("32%", "44%", "24%")
_STYLE = (
    f"body{{font:{SIZES['title']}px/1.45 sans-serif;max-width:52em;margin:2em auto;padding:0 1em}}"
    "svg{max-width:100%;height:auto}h3{padding-top:.8em}td{unicode-bidi:isolate;overflow-wrap:anywhere}"
)


def strength_by_turn(folded: Folded[U, E]) -> dict[Side, list[int]]:
    """Of the units now in the battle: at the start, then at the end of each turn."""
    battle, roster = folded.battle, roster_of(folded.battle.game)
    chief, sign = rules_of(battle.game).chief, roster.LOSS_SIGN
    changes = {side: [0] * (battle.turn + 1) for side in Side}
    of_unit = {unit.id: changes[unit.side] for unit in battle.units}
    for record in folded.records:
        if type(event := record.event) is ev.Joined and not record.struck and event.unit.id in of_unit:
            of_unit[event.unit.id][record.turn * (record.turn > 1)] += event.unit.get(chief)
        for each, lost in record.losses:
            if each in of_unit:
                of_unit[each][record.turn] += lost * sign
    return {side: list(accumulate(steps)) for side, steps in changes.items()}


def luck(folded: Folded[U, E]) -> dict[Side, tuple[int, Fraction]]:
    """Each side's hits scored and hits expected; empty where the rules give no odds."""
    roster, found = roster_of(folded.battle.game), dict[Side, tuple[int, Fraction]]()
    for entry in folded.battle.log:
        if own := roster.luck(entry):
            scored, expected = found.get(entry.side, (0, Fraction(0)))
            found[entry.side] = (scored + own[0], expected + own[1])
    return {side: found[side] for side in Side if side in found}


def _heading(first: object, battle: Battle[U, E]) -> Msg:
    return joined(filter(None, (first, TITLES[battle.game], _("Turn {turn}", turn=battle.turn))), " · ")


def title(battle: Battle[U, E]) -> Msg:
    return _heading(battle.name or _("Battle"), battle)


def _turns(folded: Folded[U, E]) -> Iterator[tuple[Msg, list[list[object]]]]:
    def row(record: Record[U, E]) -> list[object]:
        told = journal.tell(record.event, folded)
        doubts = [joined(["!", step.text], " ") for _key, step in record.doubts[:1]]
        return [told.who, joined([told.detail, *doubts], " "), told.outcome]

    standing = (record for record in journal.logged(folded) if not record.struck)
    for turn, records in groupby(standing, lambda record: record.turn):
        yield _("Turn {turn}", turn=turn), [row(record) for record in records]


def _luck_said(folded: Folded[U, E]) -> list[Msg]:
    return [
        _(
            "{side}: hits scored {scored}, expected {expected} ({difference})",
            side=folded.battle.side_name(side),
            scored=scored,
            expected=tenths(expected),
            difference=joined(["−" if scored < expected else "+", tenths(abs(scored - expected))], ""),
        )
        for side, (scored, expected) in luck(folded).items()
    ]


def as_text(folded: Folded[U, E], language: str) -> str:
    battle, roster = folded.battle, roster_of(folded.battle.game)

    def line(*cells: object, indent: int = 0) -> str:
        return "  " * indent + " | ".join(filter(None, (one_line(say(cell, language)) for cell in cells)))

    lines = [line(title(battle)), *filter(None, (line(battle.date, battle.result), battle.notes))]
    for side in Side:
        lines += ["", line(battle.side_name(side))]
        for brigade, members in battle.brigades(side).items():
            lines += [line(f"{brigade}:", indent=1)] if brigade else []
            for unit in members:
                troops = roster.troops(unit, battle.house)
                strength = joined([roster.STANDING, roster.standing([unit])], " ")
                lines.append(line(unit.name, troops, strength, indent=1 + bool(brigade)))
    if lucky := _luck_said(folded):
        lines += ["", line(_("Luck")), *(line(each, indent=1) for each in lucky)]
    for heading, rows in _turns(folded):
        lines += ["", line(heading), *(line(*row, indent=1) for row in rows)]
    return "\n".join(lines)


def as_table(folded: Folded[U, E], language: str) -> str:
    """A row for each unit, with tabs."""
    battle, roster = folded.battle, roster_of(folded.battle.game)
    columns = [name for name, _count in roster.tally([])]
    rows = [[say(each, language) for each in (_("Side"), roster.GROUP, _("Name"), *columns)]]
    for side in Side:
        for unit in chain.from_iterable(battle.brigades(side).values()):
            names = (say(battle.side_name(side), language), unit.brigade, unit.name)
            counts = (str(count) for _name, count in roster.tally([unit]))
            rows.append([*(as_cell(one_line(name)) for name in names), *counts])
    return write_rows(rows, "\t").removeprefix("\ufeff")


def _losses(battle: Battle[U, E], side: Side, html: Html) -> str:
    roster = roster_of(battle.game)

    def row(name: str, members: Sequence[U], style: str = "") -> str:
        numbers = (str(count) if count else html.muted("·") for _name, count in roster.tally(members))
        cells = (html.cell(number, "right", style) for number in numbers)
        return html.cell(name, style=style, width="40%") + "".join(cells)

    headings = (f"<small>{html.muted(html.text(each))}</small>" for each, _count in roster.tally([]))
    rows = [html.cell("") + "".join(html.cell(each, "right") for each in headings)]
    everyone = []
    for brigade, members in battle.brigades(side).items():
        everyone += members
        if brigade:
            rows.append(row(html.text(brigade), members, f"background:{html.colours.well}; font-weight:bold"))
        for unit in members:
            troops = html.muted(html.text(roster.troops(unit, battle.house)))
            rows.append(row(f"{html.text(unit.name)}<br><small>{troops}</small>", [unit]))
    rows.append(row(html.text(_("Total")), everyone, "font-weight:bold"))
    return html.heading(battle.side_name(side)) + html.table(rows) if everyone else ""


def as_html(
    folded: Folded[U, E], html: Html, inline_chart: bool = False, width: int = strength_chart.WIDTH
) -> str:
    """`width` is the chart's. Qt draws that only as an image, and a browser best as part of the page."""
    battle, roster = folded.battle, roster_of(folded.battle.game)
    names = {side: battle.side_name(side) for side in Side}
    lines = strength_by_turn(folded)
    chart = strength_chart.svg(lines, names, html, 1 if inline_chart else 3, width)
    if not inline_chart:
        size = f'width="{width}" height="{strength_chart.HEIGHT}"'
        chart = f'<img {size} src="data:image/svg+xml;base64,{b64encode(chart.encode()).decode()}">'
    parts = [
        html.heading(battle.name or _("Battle"), 1),
        f"<p>{html.muted(html.text(_heading(battle.date, battle)))}</p>",
        f"<p><b>{html.text(battle.result)}</b></p>" if battle.result else "",
        *(f"<p>{escape(paragraph)}</p>" for paragraph in battle.notes.splitlines() if paragraph.strip()),
        html.heading(roster.CHART),
        f"<p>{chart}</p>",
        *(_losses(battle, side, html) for side in Side),
    ]
    if lucky := _luck_said(folded):
        parts += [html.heading(_("Luck")), f"<p>{'<br>'.join(map(html.text, lucky))}</p>"]
    for heading, rows in _turns(folded):
        cells = (zip(map(html.text, row), _LOG_WIDTHS, strict=True) for row in rows)
        table = html.table("".join(html.cell(text, width=share) for text, share in row) for row in cells)
        parts += [html.heading(heading), table]
    return "".join(parts)


def as_page(folded: Folded[U, E], language: str) -> str:
    """Whole in itself: it loads nothing and runs nothing."""
    html = Html(language)
    return (
        f'<!DOCTYPE html>\n<html lang="{language}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{html.text(folded.battle.name or _('Battle'))}</title><style>{_STYLE}</style></head>\n"
        f'<body style="color:{html.colours.text}; background:{html.colours.card}">'
        f"{as_html(folded, html, inline_chart=True)}</body></html>"
    )


def as_data(battle: Battle[U, E]) -> Data:
    """As docs/formats.md has it. The numbers are the recorded ones."""
    roster = roster_of(battle.game)
    units = [{"name": u.name, "brigade": u.brigade or None, **roster.unit_data(u)} for u in battle.units]
    log = [
        {
            "turn": e.turn,
            "shooter": e.shooter,
            "targets": e.targets,
            "situation": to_data(e.situation),
            **roster.entry_data(e),
        }
        for e in battle.log
    ]
    return {"turn": battle.turn, "units": units, "log": log}


def tests_data(folded: Folded[U, E], language: str) -> list[Data]:
    """The club's tests that stand, each with the table that it was played by."""
    entries = (r.event.entry for r in folded.records if isinstance(r.event, ev.Fired) and not r.struck)
    return [
        {
            "turn": each.turn,
            "test": say(each.use.test.label, language),
            "units": each.names,
            **use_data(each.use, each.faces, language, each.rolled),
            "losses": each.losses,
            "table": unstructure(each.use.test),
        }
        for each in entries
        if isinstance(each, LoggedTest)
    ]
