"""The reference's tables, drawn from the data that the rules use."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from assistant.core.messages import Msg, _, joined, pgettext, signed, verbatim
from assistant.games.rpf import tables
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.games.rpf.own_rows import RULE, WHOSE
from assistant.games.rpf.tables import House
from assistant.games.rpf.terms import BANDS, QUALITIES, Band, Quality
from assistant.games.rpf.volley import Volley
from assistant.rulebook.tables import Cell, Grid

Key = TypeVar("Key")
_SHORT = {
    Band.POINT_BLANK: pgettext("narrow column", "P.-blank"),
    Band.CLOSE: pgettext("narrow column", "Close"),
    Band.MEDIUM: pgettext("narrow column", "Med."),
    Band.LONG: pgettext("narrow column", "Long"),
    Band.EXTREME: pgettext("narrow column", "Extr."),
}


def _by_band(
    title: Msg,
    labels: Mapping[Key, Msg],
    cells: Callable[[House, Key], Mapping[Band, object]],
    house: House,
    lit_row: object,
    shot: Volley | None,
) -> Grid:
    lit = {fire.aim.band for fire in shot.groups} if shot else set()
    bands = list(cells(house, next(iter(labels))))
    rows = [[Cell(""), *(Cell(BANDS[band], band in lit, short=_SHORT[band]) for band in bands)]]
    for key, label in labels.items():
        own = key in house.weapons and cells is House.reach
        used, printed = cells(house, key), cells(house if own else House(), key)
        values = (
            Cell(
                "—" if used[band] is None else used[band],
                (key == lit_row) + (band in lit),
                used[band] != printed[band],
            )
            for band in bands
        )
        rows.append([Cell(label, key == lit_row, own), *values])
    return Grid(title, rows, upright=True)


def ranges(house: House, shot: Volley | None = None) -> Grid:
    weapon = shot.situation.shooter.weapon if shot else None
    return _by_band(_("Range: far limit in cm"), house.weapon_names, House.reach, house, weapon, shot)


def base(house: House, shot: Volley | None = None) -> Grid:
    quality = shot.situation.shooter.quality if shot else None
    return _by_band(_("Base chance: this or less on a d20"), QUALITIES, House.chances, house, quality, shot)


def _test_spans(house: House, quality: Quality) -> dict[Band, object]:
    spans: dict[Band, object] = {}
    low = 1
    for band, top in {**house.test_tops(quality), Band.LONG: tables.SIDES}.items():
        spans[band] = joined([low, top], "–") if top > low else verbatim(top)
        low = top + 1
    return spans


def reaction(house: House, shot: Volley | None = None) -> Grid:
    shot = shot if shot and shot.situation.reaction else None
    quality = shot.situation.shooter.quality if shot else None
    return _by_band(_("Reaction test: result on a d20"), QUALITIES, _test_spans, house, quality, shot)


BY_BAND = {"14.3/ranges": ranges, "14.3/base": base, "reaction": reaction}


def modifiers(title: Msg, names: list[str], house: House, shot: Volley | None = None) -> Grid:
    used = {step.id for fire in shot.groups for step in fire.steps} if shot else set()
    rows = [[Cell(_("Condition")), Cell(_("Modifier"))]]
    for name in names:
        row, value = MODIFIERS[name], house.value(name)
        label = _("{label}, for each base behind", label=row.label) if row.rule == "14.3/depth" else row.label
        if name == "stationary":
            label = _("{label}, up to medium range", label=label)
        rows.append(
            [Cell(label, name in used), Cell(signed(value), 2 * (name in used), value != row.printed)]
        )
    return Grid(title, rows)


def bonuses_and_penalties(house: House, shot: Volley | None = None) -> list[Grid]:
    return [
        modifiers(title, [row.id for row in MODIFIERS.values() if row.bonus is bonus], house, shot)
        for title, bonus in ((_("Bonuses"), True), (_("Penalties"), False))
    ]


def own_conditions(house: House, shot: Volley | None = None) -> list[Grid]:
    """The club's own, if it has any."""
    used = {step.id for fire in shot.groups for step in fire.steps} if shot else set()
    rows = [
        [
            Cell(row.label, key in used, True),
            Cell(WHOSE[row.of], key in used),
            Cell(row.summary, 2 * (key in used)),
        ]
        for key, row in house.conditions.items()
    ]
    header = [Cell(_("Condition")), Cell(_("Whose it is")), Cell(_("Modifier"))]
    return [Grid(_("The club’s own conditions"), [header, *rows], upright=True)] if rows else []


def grids_of(rule: str, house: House, shot: Volley | None = None) -> list[Grid]:
    """The tables that belong in an article."""
    if rule == "14.3/modifiers":
        return bonuses_and_penalties(house, shot) + own_conditions(house, shot)
    if rule == RULE:
        return own_conditions(house, shot)
    if rule in BY_BAND:
        return [BY_BAND[rule](house, shot)]
    names = [row.id for row in MODIFIERS.values() if row.rule == rule]
    return [modifiers(_("From the table of modifiers"), names, house, shot)] if names else []
