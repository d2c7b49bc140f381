"""A test's form as rows of facts: what each shows, what changing it does, and what it is worth."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.core.messages import Msg, _, joined, verbatim
from assistant.core.steps import Step
from assistant.core.values import Whole
from assistant.games.club_tests.definition import POOL, ClubTest, Kind, Modifier
from assistant.games.club_tests.use import Side, Use
from assistant.games.club_tests.working import amount_said, modifier_step
from assistant.games.facts import Fact, Value

COLUMN = "test.column"
COUNT = "test.count"
_GROUP = "one of "  # with the group's name, a key that no modifier can have


def _hint(modifier: Modifier) -> Msg:
    return joined(filter(None, (amount_said(modifier), modifier.rule)), " · ")


def _choices(test: ClubTest) -> dict[str, dict[str, Modifier]]:
    """The groups that are picked from, by their facts' keys. One with a counted modifier is not."""
    groups: dict[str, dict[str, Modifier]] = {}
    for key, modifier in test.modifiers.items():
        if modifier.group:
            groups.setdefault(_GROUP + modifier.group, {})[key] = modifier
    return {key: group for key, group in groups.items() if not any(each.up_to for each in group.values())}


def common_facts(test: ClubTest) -> Iterator[Fact]:
    """What is asked once, whatever the sides."""
    if len(test.columns) > 1:
        names = {number: verbatim(name) for number, name in enumerate(test.columns)}
        yield Fact(COLUMN, _("Column"), _("The column of the club’s table."), values=names, bare=True)
    if test.kind is Kind.POOL:
        yield Fact(COUNT, _("Dice"), _("How many dice are thrown."), values=POOL)


def side_facts(test: ClubTest, side: Side) -> Iterator[Fact]:
    choices = _choices(test)
    for key, modifier in test.modifiers.items():
        if (group := choices.get(_GROUP + modifier.group)) is None:
            counted = Whole(0, modifier.up_to) if modifier.up_to else None
            yield Fact(f"{side}.{key}", verbatim(modifier.label), _hint(modifier), values=counted, usual=(0,))
        elif key == next(iter(group)):
            yield Fact(
                f"{side}.{_GROUP}{modifier.group}",
                verbatim(modifier.one_of),
                _("Only one of these counts."),
                values={None: verbatim("—")} | {name: verbatim(each.label) for name, each in group.items()},
                hints={name: _hint(each) for name, each in group.items()},
                bare=True,
            )


def facts(use: Use) -> list[Fact]:
    return [*common_facts(use.test), *(fact for side in use.sides for fact in side_facts(use.test, side))]


def path_of(test: ClubTest, side: Side, key: str) -> str:
    """Of the fact that shows this modifier."""
    group = _GROUP + test.modifiers[key].group
    return f"{side}.{group if group in _choices(test) else key}"


def value(use: Use, path: str) -> Value:
    if path in (COLUMN, COUNT):
        return use.column if path == COLUMN else use.count
    side, _dot, key = path.partition(".")
    counts = use.counts(Side(side))
    if (modifier := use.test.modifiers.get(key)) is None:
        return next((name for name in _choices(use.test)[key] if counts.get(name)), None)
    return counts.get(key, 0) if modifier.up_to else bool(counts.get(key))


def with_modifier(use: Use, side: Side, key: str, count: int) -> Use:
    """Setting one of a group lifts the others."""
    modifiers = use.test.modifiers
    group = modifiers[key].group if count else ""
    counts = {name: n for name, n in use.counts(side).items() if not group or modifiers[name].group != group}
    counts = {name: n for name, n in (counts | {key: count}).items() if n}
    return replace(use, first=counts) if side is Side.FIRST else replace(use, other=counts)


def _setting(use: Use, path: str, to: Value) -> tuple[Side, str, int]:
    """The side, the modifier and the count that a value stands for."""
    side, _dot, key = path.partition(".")
    if key in use.test.modifiers:
        return Side(side), key, int(to or 0)
    return Side(side), str(to or value(use, path) or next(iter(_choices(use.test)[key]))), int(to is not None)


def changed(use: Use, path: str, to: Value) -> Use:
    if path in (COLUMN, COUNT):
        number = None if to is None else int(to)
        return replace(use, column=number) if path == COLUMN else replace(use, count=number)
    return with_modifier(use, *_setting(use, path, to))


def what_if(use: Use, path: str, to: Value) -> Step | None:
    """The step that this value would add: its `change`, and whether it `helps`. None if it adds none."""
    if path in (COLUMN, COUNT) or not to:
        return None
    side, key, count = _setting(use, path, to)
    return modifier_step(use.test, key, count, side)


def started(test: ClubTest) -> Use:
    """With nothing set. A pool starts with one die, which its form shows."""
    return Use(test, count=POOL.low if test.kind is Kind.POOL else None)
