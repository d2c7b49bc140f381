"""A test in a battle: what it reads off the units, and what its result does to them.

A tie or an effect whose fact the battle's game lacks is left to the player.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, joined
from assistant.core.values import Whole, excerpt, not_one_of
from assistant.games.club_tests import form
from assistant.games.club_tests.definition import POOL, ClubTest, Effect, Tie, is_called
from assistant.games.club_tests.use import COUNT, Side, Use
from assistant.games.facts import CONDITION, Fact, UnitFacts, Value

Unit = Callable[[str], Value]  # gives the value of a fact by the fact's `key`
_FLAG: dict[Value, Msg] = {True: _("yes"), False: _("no")}


class Change(NamedTuple):
    """What a result does to one unit: a fact takes a `value` or, if `lose` is not 0, a loss."""

    enemy: bool
    fact: Fact
    value: Value
    lose: int


def word(value: Value) -> str:
    """A fact's value as a profile spells it."""
    return "none" if value is None else ("yes" if value else "no") if isinstance(value, bool) else str(value)


def choices(fact: Fact) -> Mapping[Value, Msg]:
    """The values of a flag or a choice. A count has none."""
    return {} if isinstance(fact.values, Whole) else fact.values or _FLAG


def _words(link: Tie | Effect) -> tuple[str, ...]:
    """The values that it reads, or the one that it sets."""
    return link.values or ("yes",) if isinstance(link, Tie) else (link.value,)


def _misfit(link: Tie | Effect, known: UnitFacts) -> InputError | None:
    options = [word(value) for value in choices(known.facts[link.fact])]
    if isinstance(link, Effect):
        if link.lose or link.each:
            return None if link.fact in known.losses else not_one_of(link.fact, known.losses)
        if not options:
            return InputError(_("This is a number: only a loss changes it."))
    elif not options:
        return InputError(_("This is a number: it has no values to pick from.")) if link.values else None
    return next((not_one_of(value, options) for value in _words(link) if value not in options), None)


def fault(link: Tie | Effect, games: Sequence[UnitFacts]) -> InputError | None:
    """Why it fits none of these games."""
    found = [_misfit(link, known) for known in games if link.fact in known.facts]
    if not found:
        return not_one_of(link.fact, dict.fromkeys(name for known in games for name in known.facts))
    return found[0] if all(found) else None


def faults(test: ClubTest, games: Sequence[UnitFacts]) -> Iterator[InputError]:
    """A club's condition is not looked for: a set of tests travels without them."""
    links: dict[str, Tie | Effect | None] = {
        **{f"modifiers.{key}.tie": modifier.tie for key, modifier in test.modifiers.items()},
        **{f"column_ties.{excerpt(name)}": tie for name, tie in test.column_ties.items()},
        "count_tie": test.count_tie,
        **{f"effects[{number}]": effect for number, effect in enumerate(test.effects, 1)},
    }
    for place, link in links.items():
        if link and not link.fact.startswith(CONDITION) and (error := fault(link, games)):
            yield InputError(error.problem, place)


def _reading(tie: Tie | None, known: UnitFacts, own: Unit, enemy: Unit | None) -> int | None:
    if tie is None or fault(tie, [known]) or (unit := enemy if tie.enemy else own) is None:
        return None
    fact = known.facts[tie.fact]
    held = unit(fact.key)
    if choices(fact):
        return int(word(held) in _words(tie))
    return None if held is None else min(max(int(held), 0) // tie.every, COUNT.high)


def filled(test: ClubTest, known: UnitFacts, unit: Unit, enemy: Unit | None = None) -> tuple[Use, set[str]]:
    """The test as the battle's memory sets it, and the paths of the form's facts that it has set.

    Where several columns fit, or several modifiers of a group, the first is taken.
    """
    use, paths = Use(test), set[str]()
    pairs = [(Side.FIRST, unit, enemy), *([(Side.OTHER, enemy, unit)] if enemy else [])]
    for side, own, other in pairs[: len(use.sides)]:
        for key, modifier in reversed([*test.modifiers.items()]):
            if count := _reading(modifier.tie, known, own, other):
                use = form.with_modifier(use, side, key, count if modifier.up_to else 1)
                paths.add(form.path_of(test, side, key))
    if name := next((n for n, tie in test.column_ties.items() if _reading(tie, known, unit, enemy)), None):
        use = replace(use, column=test.column_called(name))
        paths.add(form.COLUMN)
    if (count := _reading(test.count_tie, known, unit, enemy)) and count <= POOL.high:
        use = replace(use, count=count)
        paths.add(form.COUNT)
    return use, paths


def changes(use: Use, score: int, known: UnitFacts) -> Iterator[Change]:
    """What this score does to the units. The losses have the test's `cause`."""
    result = use.result(score)
    for effect in use.test.effects:
        due = result and (effect.result is None or is_called(result, effect.result.en))
        if due and not fault(effect, [known]):
            fact = known.facts[effect.fact]
            if lose := effect.lose * (score if effect.each else 1):
                yield Change(effect.enemy, fact, None, lose)
            elif not (effect.lose or effect.each):
                value = next(value for value in choices(fact) if word(value) == effect.value)
                yield Change(effect.enemy, fact, value, 0)


def said(link: Tie | Effect, games: Sequence[UnitFacts]) -> Msg:
    """In a few words."""
    fitting = [known.facts[link.fact] for known in games if not fault(link, [known])]
    if not fitting:
        return _("{name}: no such fact", name=link.fact)
    fact, values = fitting[0], _words(link)
    names = [name for value, name in choices(fact).items() if word(value) in values]
    if isinstance(link, Effect) and link.lose:
        text = _("Loses {count}: {fact}", count=link.lose, fact=fact.label)
        if link.lose < 0:
            text = _("Recovers {count}: {fact}", count=-link.lose, fact=fact.label)
        text = _("{effect}, for each success", effect=text) if link.each else text
    elif isinstance(link, Tie) and link.every > 1:
        text = _("{fact}: for each {count}", fact=fact.label, count=link.every)
    else:
        text = joined([fact.label, joined(names)], ": ") if names and values != ("yes",) else fact.label
    return _("Enemy · {fact}", fact=text) if link.enemy else text
