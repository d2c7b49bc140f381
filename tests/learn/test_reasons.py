"""The sums here were done by hand from the rule text."""

from decimal import Decimal
from random import Random

import pytest

from assistant.games import Game
from assistant.games.musket_pike.situation import Firer, Place, Result, Shot, Situation, Target
from assistant.games.musket_pike.terms import Action, Half, Hex, Kind, Order
from assistant.games.profile import Profile
from assistant.games.rpf import editing
from assistant.games.rpf.examples import EXAMPLE_1
from assistant.games.rpf.tables import House
from assistant.games.rpf.terms import Band, Quality
from assistant.i18n import say
from assistant.learn.lessons import LESSONS
from assistant.learn.musket_pike import questions as pike
from assistant.learn.parts import course_of
from assistant.learn.rpf import layouts, questions
from assistant.learn.rpf.questions import question
from assistant.reports import worksheet
from assistant.rulebook.rpf.example_shots import shot


def said(asked):
    return [say(step.text, "en").replace("\N{NO-BREAK SPACE}", " ") for step in asked.reasons]


def test_the_dice_are_explained_by_a_division_and_not_by_the_chance():
    assert said(question("dice", shot(group_figures=28))) == ["Full platoons: 28 ÷ 4 = 7"]
    assert said(question("dice", shot(group_figures=31, shooter_built_up=True))) == [
        "Built-up area: 31 ÷ 2 = 15",
        "Full platoons: 15 ÷ 4 = 3, 3 figures to spare",
        "One more die for the partial platoon: 3 + 1 = 4",
    ]


def test_example_1_as_one_would_do_it_in_the_head():
    sums = [line.rpartition(": ")[2] for line in said(question("partial", EXAMPLE_1))[1:]]
    assert sums == [
        "¼ of 14 is 3½; 14 − 3½ = 10½",
        "¼ of 10½ is 2⅝; 10½ − 2⅝ = 7⅞",
        "7⅞ → 8",
        "31 ÷ 4 = 7, 3 figures to spare",
        "8 × ¾ = 6",
    ]


def test_a_band_is_explained_by_its_limits():
    asked = question("band", shot(group_distance_cm=Decimal(10)))
    assert said(asked) == ["10 cm is over 5 and not over 10: medium range"]


def test_the_platoons_in_the_arc_are_counted():
    # The enemy's near end is at x = 6, and its back at y = 7. A 30° line gains 4.04 cm by then, so a
    # platoon needs its right corner at x = 1.96 or more: the corners are at −6, −3, 0, 3, 6 and 9.
    asked = questions.firing(
        editing.on_table(shot(), layouts.table(layouts.unit(6), layouts.enemy(3, 10.5, 5)))
    )
    assert asked.answer == 3
    assert [line.partition(":")[0] for line in said(asked)] == ["Platoons 1–3", "Platoons 4–6"]
    assert [slip.id for slip in asked.diagnose(6)] == ["whole_unit"]


@pytest.mark.parametrize(("covered", "answer"), [(2, False), (3, True)])
def test_half_of_the_bases_make_cover(covered, answer):
    table = layouts.hedged(layouts.unit(6), layouts.enemy(6, 0, 8), covered)
    assert questions.sheltered(editing.on_table(shot(), table)).answer is answer


def action(kind=Action.SKIRMISHING, stands=None, **firer):
    firer = Firer(**{"kind": Kind.HEAVY_INFANTRY, "order": Order.MAKE_READY, "name": "A"} | firer)
    shots = (Shot("X", Hex.FRONT_LEFT, Half.LEFT if firer.two_hex else None),)
    return Situation(kind, firer, {"X": Target(Kind.HEAVY_INFANTRY, 2, stands=stands)}, shots)


@pytest.mark.parametrize(("facing", "half", "count"), [(6, None, 1), (12, None, 0), (6, Half.RIGHT, 2)])
def test_the_hexes_that_reply_are_counted(facing, half, count):
    assert pike.replying(action(stands=Place(Hex.FRONT_LEFT, facing, half))).answer == count


def test_open_hexes_fire_types_and_pistols_are_counted():
    assert pike.open_hexes(action()).answer == 4
    assert pike.open_hexes(action(Action.RETREATING)).answer == 2
    assert pike.open_hexes(action(two_hex=True)).answer == 3
    assert pike.open_types(action(order=Order.CHARGE)).answer == (
        Action.ADVANCING,
        Action.SKIRMISHING,
    )
    assert pike.open_types(action(broken=True)).answer == (Action.SKIRMISHING,)
    assert pike.pistols_left(HORSE).answer == 1


HORSE = Situation(
    Action.PISTOL, Firer(Kind.CAVALRY), {"X": Target(Kind.CAVALRY)}, (Shot("X", Hex.FRONT_LEFT),)
)


def test_the_practice_table_is_read_after_the_modifier():
    asked = pike.result(action(Action.RETREATING), 0, 5)
    assert asked.answer == Result(formation=1)
    assert [slip.id for slip in asked.diagnose(Result(1))] == ["bare_roll"]
    assert "made-up" in say(asked.text, "en")


def test_the_key_marks_an_answer_that_rests_on_a_ruling():
    asked = pike.allowed(LIGHT, "10.1.4")
    assert "[ruling: The excerpt knows no other two-hex units]" in worksheet.as_text(
        [asked], Game.MUSKET_PIKE, 1, "en"
    )


LIGHT = Situation(
    Action.SKIRMISHING,
    Firer(Kind.LIGHT_INFANTRY, Order.MAKE_READY, two_hex=True),
    {"X": Target(Kind.CAVALRY)},
    (Shot("X", Hex.FRONT_LEFT, Half.LEFT),),
)


@pytest.mark.parametrize("seed", range(12))
def test_a_whole_volleys_steps_follow_from_one_another(seed):
    firing, band, chance, dice, losses, back, reply = (
        q for _name, q in course_of(Game.RPF).asking.exercise(Profile(), Random(seed))
    )
    assert (band.ask, chance.ask, reply.ask) == ("band", "chance", "chance")
    assert dice.answer == firing.answer
    faces = [int(face) for face in say(losses.prompt, "en").split("show ")[1].split(".")[0].split(", ")]
    sure, need = divmod(chance.answer, 20)
    assert losses.answer == sure * firing.answer + sum(face <= need for face in faces)
    assert back.answer == reply.situation.figures == 16
    assert say(losses.story, "en").endswith(f"The chance is {chance.answer}.")
    assert all(say(each.story, "en").startswith("Now the enemy fires") for each in (back, reply))


@pytest.mark.parametrize("seed", range(12))
def test_a_whole_exchanges_check_follows_from_its_two_results(seed):
    steps = [
        question for _name, question in course_of(Game.MUSKET_PIKE).asking.exercise(Profile(), Random(seed))
    ]
    calls = sum(each.answer.morale_check for each in steps[3:5])
    assert steps[5].answer == (min(calls, 1), calls // 2)
    assert steps[6].answer >= 1


def test_a_whole_volley_stops_at_its_first_step_if_the_club_forbids_every_shot():
    club = Profile(house=House(base={quality: dict.fromkeys(Band) for quality in Quality}))
    assert [question.answer for _name, question in course_of(Game.RPF).asking.exercise(club, Random(1))] == [
        0
    ]


def test_a_reason_or_a_list_goes_on_in_small_letters():
    assert say(LESSONS["bars"].question(Profile()).reasons[0].text, "ru").startswith("Плутонги 1–3: цель вне")
    _name, types = course_of(Game.MUSKET_PIKE).asking.exercise(Profile(), Random(0))[0]
    assert "Перестрелка, огонь с отступлением" in [say(each, "ru") for each in types.options.values()]
    assert "Skirmishing, Retreating Fire" in [say(each, "en") for each in types.options.values()]
