"""The report of an evening: as one page, as text, and as a table for a spreadsheet."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby

from assistant.battle.fold import Folded, Record
from assistant.battle.record import Battle, E, Side, U
from assistant.core.messages import Msg, _, joined, tenths
from assistant.core.values import one_line
from assistant.games import TITLES
from assistant.i18n import say
from assistant.reports import battle_totals, journal, strength_chart
from assistant.reports.html import Html
from assistant.reports.palette import SIZES
from assistant.reports.parts import roster_of
from assistant.storage.spreadsheets import as_text as as_cell
from assistant.storage.spreadsheets import write_rows

_STYLE = (
    f"body{{font:{SIZES['title']}px/1.45 sans-serif;max-width:52em;margin:2em auto;padding:0 1em}}"
    "svg{max-width:100%;height:auto}h3{padding-top:.8em}td{unicode-bidi:isolate;overflow-wrap:anywhere}"
)


def title(battle: Battle[U, E]) -> Msg:
    return joined(
        [battle.name or _("Battle"), TITLES[battle.game], _("Turn {turn}", turn=battle.turn)], " · "
    )


def _turns(folded: Folded[U, E]) -> Iterator[tuple[Msg, list[list[object]]]]:
    def row(record: Record[U, E]) -> list[object]:
        told = journal.tell(record.event, folded)
        doubts = [joined(["!", step.text], " ") for _key, step in record.doubts[:1]]
        return [told.who, joined([told.detail, *doubts], " "), told.outcome]

    standing = (record for record in journal.logged(folded) if not record.struck)
    for turn, records in groupby(standing, lambda record: record.turn):
        yield _("Turn {turn}", turn=turn), [row(record) for record in records]


def _luck(folded: Folded[U, E]) -> list[Msg]:
    return [
        _(
            "{side}: hits scored {scored}, expected {expected} ({difference})",
            side=folded.battle.side_name(side),
            scored=scored,
            expected=tenths(expected),
            difference=joined(["−" if scored < expected else "+", tenths(abs(scored - expected))], ""),
        )
        for side, (scored, expected) in battle_totals.luck(folded).items()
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
                strength = joined([roster.STANDING, roster.standing([unit])], " ")
                lines.append(
                    line(unit.name, roster.troops(unit, battle.house), strength, indent=1 + bool(brigade))
                )
    if luck := _luck(folded):
        lines += ["", line(_("Luck")), *(line(each, indent=1) for each in luck)]
    for heading, rows in _turns(folded):
        lines += ["", line(heading), *(line(*row, indent=1) for row in rows)]
    return "\n".join(lines)


def as_table(folded: Folded[U, E], language: str) -> str:
    """A row for each unit, with tabs."""
    battle, roster = folded.battle, roster_of(folded.battle.game)
    columns = [name for name, _count in roster.tally([])]
    rows = [[say(each, language) for each in (_("Side"), roster.GROUP, _("Name"), *columns)]]
    for side in Side:
        for members in battle.brigades(side).values():
            for unit in members:
                names = (say(battle.side_name(side), language), unit.brigade, unit.name)
                rows.append(
                    [*(as_cell(one_line(n)) for n in names), *(str(n) for _name, n in roster.tally([unit]))]
                )
    return write_rows(rows, "\t").removeprefix("\ufeff")


def _losses(battle: Battle[U, E], side: Side, html: Html) -> str:
    roster = roster_of(battle.game)

    def row(name: str, members: Sequence[U], style: str = "") -> str:
        numbers = (str(count) if count else html.muted("·") for _name, count in roster.tally(members))
        return html.cell(name, style=style, width="40%") + "".join(
            html.cell(n, "right", style) for n in numbers
        )

    headings = (f"<small>{html.muted(html.text(each))}</small>" for each, _count in roster.tally([]))
    rows = [html.cell("") + "".join(html.cell(each, "right") for each in headings)]
    everyone = []
    for brigade, members in battle.brigades(side).items():
        everyone += members
        rows += (
            [row(html.text(brigade), members, f"background:{html.colours.well}; font-weight:bold")]
            if brigade
            else []
        )
        for unit in members:
            troops = html.muted(html.text(roster.troops(unit, battle.house)))
            rows.append(row(f"{html.text(unit.name)}<br><small>{troops}</small>", [unit]))
    rows.append(row(html.text(_("Total")), everyone, "font-weight:bold"))
    return html.heading(battle.side_name(side)) + html.table(rows) if everyone else ""


def as_html(
    folded: Folded[U, E], html: Html, inline_chart: bool = False, width: int = strength_chart.WIDTH
) -> str:
    """Qt draws the chart only as an image, and a browser best as part of the page.

    `width` is the chart's.
    """
    battle, roster = folded.battle, roster_of(folded.battle.game)
    names = {side: battle.side_name(side) for side in Side}
    lines = battle_totals.strength_by_turn(folded)
    chart = strength_chart.svg(lines, names, html, 1 if inline_chart else 3, width)
    if not inline_chart:
        size = f'width="{width}" height="{strength_chart.HEIGHT}"'
        chart = f'<img {size} src="data:image/svg+xml;base64,{b64encode(chart.encode()).decode()}">'
    facts = joined(
        filter(None, (battle.date, TITLES[battle.game], _("Turn {turn}", turn=battle.turn))), " · "
    )
    parts = [
        html.heading(battle.name or _("Battle"), 1),
        f"<p>{html.muted(html.text(facts))}</p>",
        f"<p><b>{html.text(battle.result)}</b></p>" if battle.result else "",
        *(f"<p>{escape(paragraph)}</p>" for paragraph in battle.notes.splitlines() if paragraph.strip()),
        html.heading(roster.CHART),
        f"<p>{chart}</p>",
        *(_losses(battle, side, html) for side in Side),
    ]
    if luck := _luck(folded):
        parts += [html.heading(_("Luck")), f"<p>{'<br>'.join(map(html.text, luck))}</p>"]
    for heading, rows in _turns(folded):
        cells = (
            "".join(
                html.cell(html.text(cell), width=w)
                for cell, w in zip(row, ("32%", "44%", "24%"), strict=True)
            )
            for row in rows
        )
        parts += [html.heading(heading), html.table(cells)]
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
