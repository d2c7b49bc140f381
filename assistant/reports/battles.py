"""A battle's log and report. The numbers are the recorded ones; only the working is worked out again."""

from typing import Any

from assistant.battle import fields, musket_pike, rpf
from assistant.battle.record import AnyBattle, Side
from assistant.core.messages import Msg, _, joined
from assistant.core.steps import Section, Step, Tone
from assistant.games import TITLES, Game
from assistant.games.musket_pike import exchange
from assistant.games.musket_pike import working as pike_working
from assistant.games.musket_pike.charts import describe
from assistant.games.musket_pike.situation import FIRER, Result
from assistant.games.rpf import volley
from assistant.games.rpf import working as rpf_working
from assistant.i18n import say
from assistant.reports.html import Html
from assistant.reports.working import faces_said
from assistant.storage.situations import to_data

Entry = rpf.Entry | musket_pike.Entry


def who(entry: Entry) -> Msg:
    return joined([entry.shooter, joined(name or "—" for name in entry.targets)], " → ")


def outcome(entry: Entry) -> Msg:
    if isinstance(entry, rpf.Entry):
        said = rpf_working.hits_said(sum(entry.hits))
        if len(entry.targets) > 1 or entry.hits != entry.losses:
            each = (
                joined([name or "—", lost], ": ")
                for name, lost in zip(entry.targets, entry.losses, strict=True)
            )
            return _("{hits}; losses — {losses}", hits=said, losses=joined(each))
        return said
    parts = []
    for name, taken in entry.effects.items():
        result = Result(taken.casualties, taken.formation, bool(taken.morale_checks))
        text = describe(result, taken.morale_drm)
        if taken.morale_checks > 1:
            text = _("{result} (checks: {count})", result=text, count=taken.morale_checks)
        parts.append(joined([entry.shooter if name == FIRER else name, text], ": "))
    return joined(parts, "; ")


def _throws(entry: musket_pike.Entry) -> list[Any]:
    situation = entry.situation
    order = dict.fromkeys([*entry.targets, *situation.targets])
    enemies = (situation.targets[name] for name in order if name in situation.targets)
    replies = [throw for enemy in enemies if not enemy.eliminated for throw in enemy.reply_throws]
    return [throw for throw in [shot.throw for shot in situation.shots] + replies if throw.roll is not None]


def dice_parts(entry: Entry) -> list[Msg]:
    """What was needed and what was thrown."""
    if isinstance(entry, rpf.Entry):
        needed = joined(rpf_working.dice_parts(entry.automatic_hits, entry.dice))
        thrown = (
            [faces_said(entry.faces, entry.rolled)]
            if entry.faces
            else [_("Hits typed")]
            if entry.dice
            else []
        )
        return [*([_("Reaction fire")] if entry.situation.reaction else []), needed, *thrown]
    throws = _throws(entry)
    kinds = {rolled: tuple(t.roll for t in throws if t.rolled is rolled) for rolled in (True, False)}
    action = pike_working.action_name(entry.situation.action, entry.situation.in_hex)
    return [action, *(faces_said(faces, rolled) for rolled, faces in kinds.items() if faces)]


def dice(entry: Entry) -> Msg:
    return joined(dice_parts(entry), ". ")


def working(entry: Entry) -> list[Section]:
    if isinstance(entry, rpf.Entry):
        answer = volley.resolve(entry.situation)
        same, sections, rule = entry.agrees_with(answer), rpf_working.sections(answer), "14.3/modifiers"
    else:
        played = exchange.resolve(entry.situation)
        same, sections, rule = entry.agrees_with(played), pike_working.sections(played), "10.1.4"
    text = _("This version of Volley works the shot out differently. The result stands as it was played.")
    return sections if same else [Section(None, (Step("corrected", rule, text),), Tone.WARNING), *sections]


def title(battle: AnyBattle) -> Msg:
    return joined(
        [battle.name or _("Battle"), TITLES[battle.game], _("Turn {turn}", turn=battle.turn)], " · "
    )


def strength_heading(game: Game) -> Msg:
    return _("Figures") if game is Game.RPF else _("Hits: casualty / formation")


def _blocks(battle: AnyBattle) -> list[tuple[Msg, list[list[object]]]]:
    blocks: list[tuple[Msg, list[list[object]]]] = []
    for side in Side:
        units = [unit for unit in battle.units if unit.side is side]
        heading = strength_heading(battle.game)
        rows: list[list[object]] = [
            [u.name, fields.troops(u), joined([heading, fields.strength(u)], " ")] for u in units
        ]
        blocks.append((battle.side_name(side), rows))
    turn = 0
    for entry in battle.log:
        if entry.turn != turn:
            turn = entry.turn
            blocks.append((_("Turn {turn}", turn=turn), []))
        blocks[-1][1].append([who(entry), dice(entry), outcome(entry)])
    return blocks


def as_text(battle: AnyBattle, language: str) -> str:
    lines = [say(title(battle), language)]
    for heading, rows in _blocks(battle):
        lines += ["", say(heading, language), *("  " + say(joined(row, " | "), language) for row in rows)]
    return "\n".join(lines)


def as_html(battle: AnyBattle, html: Html) -> str:
    parts = [html.heading(title(battle), 2)]
    for heading, rows in _blocks(battle):
        cells = (
            "".join(
                html.cell(html.text(cell), width=width)
                for cell, width in zip(row, ("28%", "46%", "26%"), strict=True)
            )
            for row in rows
        )
        parts += [html.heading(heading), html.table(cells)]
    return "".join(parts)


def _entry_data(entry: Entry) -> dict[str, Any]:
    data = {
        "turn": entry.turn,
        "shooter": entry.shooter,
        "targets": entry.targets,
        "situation": to_data(entry.situation),
    }
    if isinstance(entry, rpf.Entry):
        return data | {
            "faces": entry.faces,
            "hits": sum(entry.hits),
            "losses": entry.losses,
            "chances": entry.chances,
        }
    hits = sum(taken.casualties for name, taken in entry.effects.items() if name != FIRER)
    effects = {name: vars(taken) for name, taken in entry.effects.items()}
    return data | {"faces": [throw.roll for throw in _throws(entry)], "hits": hits, "effects": effects}


def as_data(battle: AnyBattle) -> dict[str, Any]:
    units = [
        {"name": unit.name, "figures": unit.figures}
        if isinstance(unit, rpf.Unit)
        else {"name": unit.name, "figures": None, "casualties": unit.casualties, "formation": unit.formation}
        for unit in battle.units
    ]
    return {"units": units, "log": [_entry_data(entry) for entry in battle.log]}
