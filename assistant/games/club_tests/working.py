"""A test's answer: its cited steps, the odds of its results and, once the dice are thrown, the result."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest

from assistant.core.answer import Answer, Die, Outcomes, State
from assistant.core.dice_table import span_label
from assistant.core.messages import Label, Msg, _, joined, mixed, ngettext, signed, verbatim
from assistant.core.odds import Odds
from assistant.core.steps import CLUB, Section, Step, Tone
from assistant.games.club_tests.definition import ClubTest, Kind, Modifier
from assistant.games.club_tests.use import Side, Use, worth

SIDES = Side.labels()
NO_ROW = _("No row")


def _step(test: ClubTest, step_id: str, text: Msg, result: str = "") -> Step:
    return Step(step_id, CLUB + test.rule, text, result=result)


def result_said(test: ClubTest, result: Label | None) -> Msg:
    if result is None:
        return NO_ROW
    return verbatim(result) if test.rows else ngettext("{n} success", "{n} successes", int(result.en))


def amount_said(modifier: Modifier) -> Msg:
    amount = signed(modifier.value)
    if modifier.up_to:
        return _("{value} for each, up to {most}", value=amount, most=modifier.up_to)
    return verbatim(amount)


def natural_said(total: int, result: Label) -> Msg:
    return _("A natural {total} decides, whatever the modifiers: {result}", total=total, result=result)


def modifier_step(test: ClubTest, key: str, count: int, side: Side = Side.FIRST) -> Step:
    """Its colour says whether it is good or bad for the first side."""
    modifier = test.modifiers[key]
    return Step(
        key,
        CLUB + (modifier.rule or test.rule),
        _counted(modifier, count),
        change=signed(worth(modifier, count)),
        lower_is_better=(side is Side.OTHER or test.at_most is not None) != test.low_is_good,
    )


def _counted(modifier: Modifier, count: int) -> Msg:
    if modifier.up_to is None:
        return verbatim(modifier.label)
    if count > modifier.up_to:
        return _("{name}: {count}, taken as {most}", name=modifier.label, count=count, most=modifier.up_to)
    return joined([modifier.label, count], ": ")


def _modifier_steps(use: Use, side: Side) -> tuple[Step, ...]:
    counts = use.counts(side)
    return tuple(
        modifier_step(use.test, key, counts[key], side) for key in use.test.modifiers if counts.get(key)
    )


def _plus(dice: object, modifier: int) -> Msg:
    return joined([dice, "+" if modifier > 0 else "−", abs(modifier)] if modifier else [dice], " ")


def _need(use: Use) -> Msg:
    """What a pool's die must show, once the modifiers are allowed for."""
    (low, high), die = use.needs or use.test.die, use.test.die
    if low > high:
        return _("no die can succeed")
    if (low, high) == die:
        return _("every die succeeds")
    return _("each needs {faces}", faces=span_label(None, high) if low == die.low else span_label(low, None))


def _headline(use: Use) -> tuple[Msg, ...]:
    dice = use.test.dice
    if use.test.kind is Kind.POOL:
        return verbatim(f"{use.count or ''}{dice}"), _need(use)
    throws = [_plus(str(dice), use.side_modifier(side)) for side in use.sides]
    return (_("{one} against {other}", one=throws[0], other=throws[1]) if throws[1:] else throws[0],)


def dice_step(test: ClubTest) -> Step:
    dice = _("{dice}, read from 0", dice=str(test.dice)) if test.lowest == 0 else str(test.dice)
    need = span_label(test.at_least, test.at_most)
    text = {
        Kind.TABLE: _("Throw {dice} and add the modifiers", dice=dice),
        Kind.OPPOSED: _(
            "Each side throws {dice}; the score is the first’s total less the other’s", dice=dice
        ),
        Kind.POOL: _("Each {dice} succeeds on {need}, with the modifiers", dice=dice, need=need),
    }
    return _step(test, "dice", text[test.kind])


def _before_the_roll(use: Use, names: dict[Side, Msg]) -> Iterator[Section]:
    test, opening = use.test, [dice_step(use.test)]
    if test.columns and not use.lacks_column:
        opening.append(_step(test, "column", _("Column “{name}”", name=test.columns[use.column or 0])))
    if test.kind is not Kind.OPPOSED:
        yield Section(None, (*opening, *_modifier_steps(use, Side.FIRST)))
        return
    yield Section(None, tuple(opening))
    yield from (Section(names[side], steps) for side in Side if (steps := _modifier_steps(use, side)))


def _score_steps(use: Use, faces: Sequence[int], score: int) -> Iterator[Step]:
    test, own = use.test, use.test.dice.number
    if test.kind is Kind.POOL:
        text = _("Successes")
    elif test.kind is Kind.OPPOSED:
        one, other = (
            _plus(sum(thrown), use.side_modifier(side))
            for side, thrown in zip(Side, (faces[:own], faces[own:]), strict=True)
        )
        text = _("Score: {one} against {other}", one=one, other=other)
    else:
        text = _("Score: {sum}", sum=_plus(sum(faces), use.modifier))
    yield _step(test, "score", text, mixed(score))
    if result := test.natural.get(score - use.modifier):
        yield _step(test, "natural", natural_said(sum(faces), result))
    elif test.table and (row := test.table.row_for(score)):
        yield _step(test, "result", _("Row “{row}”: {result}", row=row.label, result=use.result(score)))


def _missing_rows(use: Use) -> Iterator[Section]:
    if (table := use.test.table) is None:
        return
    scores = use.scores()
    rolls = joined(span_label(*span) for span in table.missing(scores.lowest, scores.highest))
    text = _("The club’s table has no row for: {rolls}", rolls=rolls)
    yield Section(None, (_step(use.test, "no_row", text),), Tone.WARNING)


def _dice(use: Use, faces: Sequence[int], names: dict[Side, Msg]) -> tuple[Die, ...]:
    die, needs, opposed = use.test.die, use.needs, use.test.kind is Kind.OPPOSED
    groups = [names[side] for side in use.sides for _die in range(use.dice // len(use.sides))]
    return tuple(
        Die(die, needs, face, name if opposed else None) for name, face in zip_longest(groups, faces)
    )


def answer(use: Use, faces: Sequence[int] = (), rolled: bool = False, units: Sequence[str] = ()) -> Answer:
    """`faces` may be only the first few. `units` are the names of those who take the test."""
    test = use.test
    names = SIDES | {side: verbatim(name) for side, name in zip(Side, units, strict=False)}
    sections, about = tuple(_before_the_roll(use, names)), (joined(units, " — "),) if units else ()
    told = partial(Answer, _headline(use), subject=verbatim(test.label), about=about)
    if use.lacks_column or use.lacks_count:
        prompt = _("Pick the column.") if use.lacks_column else _("Say how many dice.")
        return told(State.OPEN, sections, prompt=prompt)
    odds = use.odds()
    results = tuple(result_said(test, result) if test.rows else verbatim(result) for result in odds)
    outcomes = Outcomes(Odds(tuple(odds.values()), sum(odds.values())), results)
    warnings = tuple(_missing_rows(use)) if None in odds else ()
    if len(faces) < use.dice:
        return told(State.WAITING, sections + warnings, outcomes, _dice(use, faces, names), rolled)
    result = use.result(score := use.score(faces))
    sections += (Section(None, tuple(_score_steps(use, faces, score))), *warnings)
    outcomes = outcomes._replace(came_up=list(odds).index(result))
    return told(
        State.SETTLED, sections, outcomes, _dice(use, faces, names), rolled, (result_said(test, result),)
    )
