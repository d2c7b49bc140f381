"""Sentences as players say them (model-labelled). A wrong guess is worse than a question."""

import tomllib
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from random import Random

import pytest

from assistant.battle.musket_pike import units as pike
from assistant.battle.parts import rules_of
from assistant.battle.record import Battle, Side
from assistant.games import Game
from assistant.games.musket_pike.terms import ORDERS, Order
from assistant.games.musket_pike.terms import Kind as Troops
from assistant.i18n import LANGUAGES, say
from assistant.words import vocabulary
from assistant.words.reader import Kind, read
from assistant.words.seam import Context
from tests.battle import example
from tests.words.club import PROFILE

CLUB = Context(PROFILE)
LOOK_UPS = tomllib.loads((Path(__file__).parents[1] / "cases" / "look-ups.toml").read_text("utf-8"))[
    "look_ups"
]


def outline(reading):
    """Each value that is not a default; ?key for what is open, and !word for what is unread."""
    pieces = {
        each.key: each.value for each in reading.pieces if each.span and each.value != each.field.default
    }
    said = [key if value is True else f"{key}={say(value, 'en')}" for key, value in pieces.items()]
    said += [f"?{key}" for key in reading.open] + [f"!{reading.at(span)}" for span in reading.unread]
    return " ".join(said).replace("shooter.", "").replace("groups[1].", "")


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        # Whose fact a word is.
        (
            "who fired last turn at cavalry who fired last turn",
            "fired_last_turn target.kind=cavalry target.fired_last_turn",
        ),
        ("in a village at infantry in a village", "built_up target.cover=hard"),
        ("light cover, at infantry, disordered", "target.cover=light disordered"),
        ("at disordered infantry", "!disordered"),
        ("in a wood at cavalry", "target.kind=cavalry !wood"),
        ("in square at 12 hussars", "target.kind=cavalry !square !12"),
        ("at my cavalry", "target.kind=cavalry"),
        ("at infantry after moving half", "moved=up_to_half"),
        ("стреляют в застрельщиков", "target.kind=skirmishers"),
        ("at infantry in square", "target.kind=square"),
        ("at infantry with skirmishers", "!with skirmishers"),
        ("по пехоте с застрельщиками", "!с застрельщиками"),
        ("at cavalry from a village", "target.kind=cavalry built_up"),
        ("по кавалерии из леса", "target.kind=cavalry !леса"),
        ("at cavalry by a wood", "target.kind=cavalry !wood"),
        ("with muskets, in open order", "skirmishers"),
        ("already fired", "!already fired"),
        # Negations.
        ("did not move", ""),
        ("не двигались", ""),
        ("didn't move, enemy didn't move", "target.stationary"),
        ("neither disordered nor retreating", ""),
        ("ещё не стреляли, по пехоте, укрытия нет", "first_volley"),
        ("в прошлом ходу не стреляли", ""),
        ("at infantry not in a wood", "!not in a wood"),
        ("not stationary", "?moved"),
        # What has two meanings, or none yet.
        ("at infantry behind a wall", "?target.cover"),
        ("at infantry in cover, behind a hedge", "target.cover=light"),
        ("behind a fence at infantry", "?rested"),
        ("at a column", "?target.depth"),
        ("at light infantry", "?target.kind"),
        ("first volley, fired last turn", "?first_volley ?fired_last_turn"),
        ("moved 5 cm", "?moved"),
        # Spelling, which is mended only beyond doubt.
        ("at a sqaure, disorderd", "target.kind=square disordered"),
        ("по кавалерри, дезорг", "target.kind=cavalry disordered"),
        ("фе сфмфдкн", "target.kind=cavalry"),
        ("at a squire with rusted frank", "!squire !rusted !frank"),
        ("ветер, среда", "!ветер !среда"),
        # The club's own rows.
        ("exhausted, with blunderbusses, at infantry lying down", "tired weapon=blunderbuss target.prone"),
        ("под сильным дождём", "battle.rain"),
        ("in the rain", "battle.rain"),
        ("дождь", "?battle.rain"),
    ],
)
def test_what_is_said_of_a_shot(words, meant):
    assert (
        outline(read(f"close range, 24 veterans {words}", CLUB))
        == f"band=close figures=24 quality=veteran {meant}".strip()
    )


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("twenty-four vets, one and a half inches", "figures=24 quality=veteran distance_cm=3.81"),
        ("двумя плутонгами регулярных с пяти сантиметров", "figures=8 quality=regular distance_cm=5"),
        (
            "5 platoons and 2 figures of regs -> cav, 3 in",
            "figures=22 quality=regular target.kind=cavalry distance_cm=7.62",
        ),
        ("24 рег. по арт. на ср. дист.", "figures=24 quality=regular target.kind=artillery band=medium"),
        ("at a square 24 vets point blank", "target.kind=square figures=24 quality=veteran band=point_blank"),
        (
            "24 vets close stationary cavalry",
            "figures=24 quality=veteran band=close target.stationary target.kind=cavalry",
        ),
        (
            "16 elite, close, flank, in a farm",
            "figures=16 quality=elite band=close target.flank ?target.cover ?built_up",
        ),
        (
            "16 elite in the flank of infantry in a farm, 2 cm",
            "figures=16 quality=elite target.flank target.cover=hard distance_cm=2",
        ),
        ("cavalry at heavy infantry", "firer.kind=cavalry targets.X.kind=heavy_infantry"),
        ("24 vets cav close", "figures=24 quality=veteran band=close ?target.kind ?mounted"),
        (
            "24 vets at cav, close, moved",
            "figures=24 quality=veteran target.kind=cavalry band=close ?target.stationary ?moved",
        ),
        ("24 vets, close range, 14 cm", "figures=24 quality=veteran ?band ?distance_cm"),
        ("24 vets, 50 yards", "figures=24 quality=veteran ?band !50 !yards"),
        ("5000 vets, close", "quality=veteran band=close ?figures !5000"),
        ("24 grenadiers, close", "figures=24 band=close ?quality"),
        ("24 ветерана отражают атаку, ОП 3", "figures=24 quality=veteran reaction reaction.op=3"),
        (
            "28 regulars: 16 at close and the rest at medium",
            "quality=regular figures=16 band=close groups[2].figures=12 groups[2].band=medium",
        ),
        (
            "16 vets at cavalry, close, and 8 at guns, long",
            "figures=16 quality=veteran target.kind=cavalry band=close "
            "groups[2].figures=8 groups[2].target.kind=artillery groups[2].band=long",
        ),
        (
            "guns, range 5, at cavalry 3 hexes away",
            "firer.kind=artillery firer.range=5 targets.X.kind=cavalry shots[1].distance=3",
        ),
        (
            "infantry, Rally order, skirmishing at a leader",
            "firer.order=rally action=skirmishing targets.X.kind=leader ?firer.kind",
        ),
        ("проверка морали, ветераны, потеряно 2 базы", "test=morale column=Veteran first.lost=2"),
        ("morale, behind a hedge, behind a wall", "test=morale ?first.hedge ?first.wall ?column"),
        ("morale for veterans, bases lost", "test=morale column=Veteran ?first.lost"),
        ("melee: cavalry vs disordered", "test=melee first.cavalry other.shaken"),
        ("saving throws, 7 dice", "test=saves count=7"),
    ],
)
def test_a_whole_sentence(text, meant):
    assert outline(read(text, CLUB)) == meant


def test_a_question_or_a_topic_is_no_shot():
    queries = [case["query"] for case in LOOK_UPS] + [
        "first volley",
        "cavalry in a wood",
        "can cavalry fire at heavy infantry",
        "",
    ]
    assert [query for query in queries if read(query).kind is not Kind.RULE] == []
    assert read("how does a morale check work", CLUB).kind is Kind.RULE


def test_each_piece_knows_its_place_in_what_was_typed():
    reading = read("24 dtnthfyf, 45 мм")
    assert [(each.span, each.key, each.value) for each in reading.pieces] == [
        ((0, 2), "groups[1].figures", 24),
        ((3, 11), "shooter.quality", "veteran"),
        ((13, 18), "groups[1].distance_cm", Decimal("4.5")),
    ]
    assert reading.mended == [(3, 11)]


def test_what_is_settled_wins_over_the_words():
    settled = {
        "groups[1].band": "long",
        "shooter.first_volley": None,
        "shooter.quality": "elite",
        "firer.kind": "cavalry",
    }
    reading = read("24 veterans, first volley, 4 cm", settled=settled)
    assert outline(reading) == "figures=24 quality=elite !first volley !4 cm"
    assert (reading.situation.groups[0].band, reading.situation.groups[0].distance_cm) == ("long", None)


@pytest.mark.slow
@pytest.mark.parametrize("section", list(Game))
def test_any_words_are_read_and_every_question_is_settled_by_its_options(section):
    random, shots = Random(22), 0
    phrases = [entry.phrase for name in (section, section, "grammar") for entry in vocabulary.entries(name)]
    for _ in range(150):
        places = " ".join(
            random.choices([*phrases, *["24", ",", "at", "veterans", "heavy infantry"] * 60], k=9)
        ).split()
        text = " ".join(random.choice(place.strip("?").split("|")).strip("=") for place in places)
        text, settled = text.replace("#", "2").replace("~", "4 cm"), {}
        for _question in range(12):
            if not (reading := read(text, CLUB, [section], settled)).questions:
                break
            assert all(say(reading.questions[0].text, language) for language in LANGUAGES)
            settled |= random.choice(reading.questions[0].options).settles
        assert not reading.open, text
        shots += reading.kind is Kind.SHOT
    assert shots > 50


def in_battle(language):
    battle = example.played(language).folded.battle

    def recall(shooter, target):
        return rules_of(battle.game).drafts.begin(battle, PROFILE, shooter, target).situation

    return battle, Context(PROFILE, tuple(battle.named), recall)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_battles_units_set_up_the_shot_from_memory(language):
    battle, context = in_battle(language)
    shooter, target = battle.units[0], battle.units[-1]
    reading = read(f"{shooter.name} → {target.name}, 4 cm, flank", context)
    assert (reading.units, reading.open, reading.unread) == ([shooter.name, target.name], [], [])
    shot = reading.situation
    assert (shot.shooter.quality, shot.target.kind, shot.target.flank) == (shooter.quality, target.kind, True)
    assert shot.figures == shooter.able_to_fire(PROFILE.rulings)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Rostov at Below close", "name=Rostov Musketeers target.name=Von Below band=close"),
        ("rostov below 4 cm", "name=Rostov Musketeers target.name=Von Below distance_cm=4"),
        ("невские по Белову в упор", "name=Невский полк target.name=Белов band=point_blank"),
        ("Невским полком по 2nd Grenadiers", "name=Невский полк target.name=2nd Grenadiers ?band"),
        ("Below at the grenadiers, close", "name=Von Below band=close ?target.name"),
    ],
)
def test_units_by_a_part_of_their_name_in_any_case(text, meant):
    units = ("Rostov Musketeers", "Von Below", "Невский полк", "Белов", "1st Grenadiers", "2nd Grenadiers")
    assert outline(read(text, Context(units=units, recall=lambda *_names: None))) == meant


def test_a_fire_action_is_set_up_from_memory_too():
    units = (
        pike.Unit(name="Yellow", side=Side.FIRST, two_hex=True, order=Order.CHARGE),
        pike.Unit(name="Pappenheim", side=Side.SECOND, kind=Troops.CAVALRY),
    )
    battle = Battle(Game.MUSKET_PIKE, units=units)

    def recall(firer, target):
        return rules_of(battle.game).drafts.begin(battle, PROFILE, firer, target).situation

    context = Context(PROFILE, tuple(battle.named), recall)
    assert read("Yellow at Pappenheim", context, [battle.game]).open == ["action"]
    reading = read("Yellow, advancing fire at Pappenheim", context, [battle.game])
    assert reading.situation == replace(recall("Yellow", "Pappenheim"), action="advancing")
    assert (reading.units, reading.open) == (["Yellow", "Pappenheim"], [])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("order", Order)
def test_an_order_is_read_as_the_form_names_it(order, language):
    reading = read(f"light infantry, {say(ORDERS[order], language)}, skirmishing at cavalry", Context())
    assert (reading.values["firer.order"], list(reading.unread)) == (order, [])
