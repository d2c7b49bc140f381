"""Any shot can be written as a sentence, and reading that sentence gives the same shot."""

from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest

from assistant.games.musket_pike import situation as pike
from assistant.games.musket_pike.editing import KEYS
from assistant.games.musket_pike.facts import FACTS
from assistant.games.musket_pike.legality import fire_types
from assistant.games.musket_pike.terms import FIRERS, INFANTRY, Half, Hex, Kind, Order
from assistant.games.rpf import editing
from assistant.games.rpf.situation import Group, Shooter, Situation, Target
from assistant.games.rpf.terms import Band, Quality
from assistant.i18n import LANGUAGES
from assistant.words.parts import sentence
from assistant.words.reader import SENTENCE, read
from assistant.words.seam import Context
from tests.words.club import PROFILE


def any_value(random, values):
    if values is None:
        return True
    return (
        random.choice(list(values)) if isinstance(values, dict) else random.randint(values.low, values.high)
    )


def any_volley(random):
    def length():
        return Decimal(random.randint(0, 300)) / 10

    groups = [
        Group(random.randint(1, 60), random.choice(list(Band))) for _ in range(random.choice([1, 1, 2, 3]))
    ]
    groups[1:] = [replace(group, target=random.choice([None, Target()])) for group in groups[1:]]
    situation = Situation(Shooter(random.choice(list(Quality))), tuple(groups), house=PROFILE.house)
    for index in range(len(groups)):
        changes = [(fact.path, any_value(random, fact.values)) for fact in PROFILE.house.facts.values()]
        changes += [("group.distance_cm", length()), ("group.gap_cm", length())]
        for path, value in random.sample(changes, random.randint(0, 6)):
            situation = editing.change(situation, index, path, value)
    if random.random() < 0.1:
        situation = editing.change(situation, 0, "scenario.points", random.randint(-3, 3))
    if random.random() < 0.2:
        situation = editing.with_reaction(situation, True)
        for key in random.sample(["op", "dp", "roll"], 2):
            situation = editing.with_test(situation, key, random.randint(1 if key == "roll" else -2, 9))
    common = editing.whole_target(situation, 0)
    return replace(
        situation,
        groups=tuple(replace(g, target=None) if g.target == common else g for g in situation.groups),
    )


def any_fire_action(random):
    kind = random.choice(FIRERS)
    keys = random.sample(KEYS[kind], random.randint(0, 2))
    said = (
        {"order": random.choice(list(Order))}
        if kind in INFANTRY
        else {"range": 4}
        if kind is Kind.ARTILLERY
        else {}
    )
    firer = pike.Firer(kind, **said | {key: any_value(random, FACTS[f"firer.{key}"].values) for key in keys})
    halves = random.choice([list(Half), [Half.LEFT], [Half.RIGHT]]) if firer.two_hex else [None]
    hexes = [each for each in Hex if firer.two_hex or each.side != "centre"]
    shots = [
        pike.Shot(name, random.choice(hexes), half, random.choice([1, 1, 3]), random.random() < 0.1)
        for half, name in zip(halves, random.choice(["XX", "XY"]), strict=False)
    ]
    extras = [
        {},
        {"regimental_guns": True},
        {"strength": 7},
        {"range": 5, "fired_this_turn": True},
        {"pistols_loaded": 1},
    ]
    targets = {
        shot.target: pike.Target(random.choice(list(Kind)), random.randint(0, 2), **random.choice(extras))
        for shot in shots
    }
    action, in_hex = random.choice(fire_types(firer))
    return pike.Situation(action, firer, targets, tuple(shots), in_hex)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("any_shot", [any_volley, any_fire_action])
def test_a_written_shot_reads_back(any_shot, language):
    random, held = Random(22), 0
    for _ in range(150):
        if len(text := sentence(shot := any_shot(random), language)) <= SENTENCE.longest:
            reading = read(text, Context(PROFILE))
            assert (reading.open, [text[slice(*span)] for span in reading.unread]) == ([], []), text
            assert reading.situation == shot, text
            held += 1
    assert held > 140


def test_a_sentence_is_in_players_words():
    shot = read("24 vets, first volley, at cav in a wood, 4.5 cm").situation
    assert sentence(shot, "en") == "Veterans, first volley: 24 figures at cavalry, in light cover, 4.5 cm"
    assert sentence(shot, "ru") == "Ветераны, первый залп: 24 фигурки по кавалерии, в лёгком укрытии, 4,5 см"
