"""The d20 test that decides at what range a charged unit fires."""

from collections import Counter
from fractions import Fraction

from assistant.core.messages import _, mixed, signed
from assistant.core.steps import Note, Step, absent, house_rule, misprint, ruling
from assistant.games.rpf.situation import Reaction, Situation
from assistant.games.rpf.tables import DISORDER_ON_TEST, REACTION, SIDES
from assistant.games.rpf.terms import QUALITIES, RANGES, Band, Quality

DOUBLY_PRINTED = (Quality.RECRUIT, 14)


def shifts(situation: Situation, reaction: Reaction) -> list[tuple[int, Step]]:
    """What is added to the test's roll. The lower the roll, the closer the range."""
    found = []
    if shift := reaction.dp - reaction.op:
        notes = absent(_("OP and DP are not defined; we take OP − DP off the roll"))
        found.append((shift, "op_dp", _("OP {op} against DP {dp}", op=reaction.op, dp=reaction.dp), notes))
    if situation.shooter.disordered:
        notes = misprint(_("The footnote says 2D6; the test is on a D20"))
        found.append((DISORDER_ON_TEST, "test_disorder", _("Disordered"), notes))
    return [
        (amount, Step(step_id, "reaction", text, change=signed(amount), notes=notes, lower_is_better=True))
        for amount, step_id, text, notes in found
    ]


def _band(situation: Situation, result: int) -> Band:
    tops = situation.house.test_tops(situation.shooter.quality)
    return next((band for band, top in tops.items() if result <= top), Band.LONG)


def table_note(situation: Situation) -> tuple[Note, ...]:
    quality = situation.shooter.quality
    if situation.house.test_tops(quality) == REACTION[quality]:
        return ()
    return house_rule(_("The club has changed this column of the test"))


def band_odds(situation: Situation, reaction: Reaction) -> dict[Band, Fraction]:
    shift = sum(amount for amount, _step in shifts(situation, reaction))
    counts = Counter(_band(situation, roll + shift) for roll in range(1, SIDES + 1))
    return {band: Fraction(count, SIDES) for band, count in counts.items()}


def take_test(situation: Situation, reaction: Reaction, roll: int) -> tuple[Band, list[Step]]:
    quality, result = situation.shooter.quality, roll
    steps = [Step("test_roll", "reaction", _("Reaction test roll"), result=str(roll))]
    for amount, step in shifts(situation, reaction):
        result += amount
        steps.append(step._replace(result=mixed(result)))
    band, notes = _band(situation, result), table_note(situation)
    if not 1 <= result <= SIDES:
        notes += ruling(_("A result off the table takes the nearest row"))
    if (quality, result) == DOUBLY_PRINTED and not table_note(situation):
        notes += misprint(_("Recruits’ 14 is printed under both medium and long; we read medium"))
    text = _(
        "{quality}, result {result}: {range}", quality=QUALITIES[quality], result=result, range=RANGES[band]
    )
    return band, [*steps, Step("test_band", "reaction", text, notes=notes)]
