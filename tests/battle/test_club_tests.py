"""A club's tests in a battle. The tables are the made-up examples, and the results are worked out by hand.

Morale, 2d6: veterans retreat on 4 or less; others rout on 4 or less and retreat on 5 or 6. Disorder is −1,
and so is each 4 figures lost.
Melee, d6 against d6: a lead of 2 costs the loser 4 figures, or one casualty hit.
"""

import json
from dataclasses import replace
from random import Random

import pytest

from assistant.battle import events as ev
from assistant.battle import musket_pike, rpf
from assistant.battle.club_test_play import ClubTestPlay
from assistant.battle.fold import fold
from assistant.battle.play import Play, new_history
from assistant.battle.record import Cause, Side
from assistant.cli import main
from assistant.core.answer import State
from assistant.core.dice_table import Row
from assistant.core.errors import InputError
from assistant.core.messages import Label
from assistant.games import Game
from assistant.games.club_tests import form
from assistant.games.club_tests.definition import Effect, Modifier, Tie
from assistant.games.club_tests.examples import EXAMPLES
from assistant.games.profile import Profile
from assistant.games.rpf.terms import Kind, Quality
from assistant.i18n import say
from assistant.reports import battle_report, journal
from assistant.storage import battles, profiles
from tests.games.shots import DATA

MORALE, MELEE, STRAGGLERS = EXAMPLES.values()
SHAKEN = '[house.conditions.shaken]\nlabel = "Shaken"\nof = "shooter"\nvalue = -1\nlasts = "unit"\n'
UNITS = {
    Game.RPF: (
        rpf.Unit(name="A", side=Side.FIRST, id=1, figures=32),
        rpf.Unit(name="B", side=Side.SECOND, id=2, figures=28, quality=Quality.VETERAN),
        rpf.Unit(name="C", side=Side.SECOND, id=3, figures=3, kind=Kind.CAVALRY),
    ),
    Game.MUSKET_PIKE: (
        musket_pike.Unit(name="A", side=Side.FIRST, id=1),
        musket_pike.Unit(name="B", side=Side.SECOND, id=2),
    ),
}


def playing(game=Game.RPF, profile=None):
    profile = profile or Profile(tests=EXAMPLES)
    return Play(new_history(game, profile, [*map(ev.Joined, UNITS[game])]), profile)


def take(play, test, faces, *units):
    play.begin_test(test, *units)
    ClubTestPlay(play).type_dice(faces)
    play.apply()
    return play.draft.number


def put(play, path, value):
    ClubTestPlay(play).edit(form.changed(ClubTestPlay(play).test.use, path, value))


def figures(play):
    return [unit.figures for unit in play.battle.units]


def told(play, number):
    return [say(part, "en") for part in journal.tell(play.history.record(number).event, play.history.folded)]


def doubts(play, number):
    return [say(step.text, "en") for _key, step in play.history.record(number).doubts]


def test_memory_fills_it_in_and_the_result_sets_facts():
    play = playing()
    play.lose(1, "figures", 9, Cause.ARTILLERY)
    play.begin_test(MORALE, "A")
    assert (ClubTestPlay(play).test.use.column, ClubTestPlay(play).test.use.modifier, play.aiming) == (
        1,
        -2,
        False,
    )
    assert ClubTestPlay(play).remembered() == {"test.column", "first.lost"}
    ClubTestPlay(play).type_dice("3")
    assert (play.waiting, play.result(), ClubTestPlay(play).answer().missing) == (True, None, 1)
    ClubTestPlay(play).type_dice("3 3")  # 6 − 2
    assert [say(part, "en") for part in ClubTestPlay(play).answer().result] == [
        "Rout",
        "A: Retreating, Disordered",
    ]
    play.apply()
    unit = play.battle.named["A"]
    assert (unit.retreating, unit.disordered, unit.fired_this_turn, play.battle.log) == (
        True,
        True,
        False,
        (),
    )
    assert told(play, play.draft.number) == [
        "A",
        "Rout; A: Retreating, Disordered",
        "Morale check (made up). 2d6 − 2. Column: Others. Dice typed: 3 3",
    ]
    assert play.asides() == ()


@pytest.mark.parametrize("game", Game)
def test_an_opposed_test_waits_for_its_enemy_and_takes_losses_with_a_cause(game):
    play = playing(game)
    play.begin_test(MELEE, "A")
    ClubTestPlay(play).type_dice("6 2")
    assert (play.aiming, ClubTestPlay(play).answer().state, play.result()) == (True, State.OPEN, None)
    with pytest.raises(InputError):
        ClubTestPlay(play).aim("A")
    ClubTestPlay(play).aim("B")
    play.apply()
    loser = play.battle.named["B"]
    if game is Game.RPF:
        assert (loser.figures, loser.losses, loser.just_lost) == (24, {Cause.MELEE: 4}, 0)
    else:
        assert loser.casualties == 1
    lines = battle_report.strength_by_turn(play.history.folded)
    assert lines[Side.SECOND] == {Game.RPF: [31, 27], Game.MUSKET_PIKE: [0, 1]}[game]


def test_another_enemy_brings_its_own_memory_and_loses_only_what_it_has():
    play = playing()
    play.begin_test(MELEE, "A", "B")
    put(play, "first.charging", True)
    ClubTestPlay(play).aim("C")
    assert (ClubTestPlay(play).test.use.first, ClubTestPlay(play).test.use.other) == (
        {"charging": 1},
        {"cavalry": 1},
    )
    ClubTestPlay(play).type_dice("6 1")  # 7 against 3
    play.apply()
    assert told(play, play.draft.number)[:2] == ["A → C", "Wins; C: −3 figures"]


def test_a_pool_counts_its_dice_from_memory_and_brings_figures_back():
    play = playing()
    play.begin_test(STRAGGLERS, "A")
    assert ClubTestPlay(play).answer().state is State.OPEN  # nobody is lost yet
    play.lose(1, "figures", 3, Cause.MELEE)
    ClubTestPlay(play).type_dice("5 6 4")
    play.apply()
    assert figures(play)[0] == 31


def test_it_is_corrected_struck_out_undone_and_renamed():
    play = playing()
    number = take(play, MELEE, "6 2", "A", "B")
    play.end_turn()
    assert play.draft.test is None
    play.open(number)
    assert (play.names, play.draft.faces, play.waiting) == (["A", "B"], "6 2", False)
    ClubTestPlay(play).type_dice("2 6")
    play.apply()
    assert (figures(play), play.opened.corrected, play.opened.turn) == ([28, 28, 3], True, 1)
    play.rename(1, "Rostov")
    assert (play.names[0], told(play, number)[:2]) == ("Rostov", ["Rostov → B", "Beaten; Rostov: −4 figures"])
    play.correct(number, None)
    assert figures(play) == [32, 28, 3]
    for _step in range(3):
        play.go(-1)
    assert (figures(play), play.names[0]) == ([32, 24, 3], "A")
    assert play.battle == fold(Game.RPF, play.history.journal).battle


def test_a_changed_basis_is_flagged_but_not_what_the_player_overrode():
    play = playing()
    melee = take(play, MELEE, "2 6", "A", "B")
    play.begin_test(MORALE, "A")
    put(play, "first.disordered", True)
    ClubTestPlay(play).type_dice("4 4")  # 8 − 1 for the base lost − 1: a retreat
    play.apply()
    morale = play.draft.number
    assert (doubts(play, morale), play.battle.named["A"].retreating) == ([], True)
    play.correct(melee, None)
    assert doubts(play, morale) == ["A: played as “Bases lost: 1”, but now “Bases lost: 0”"]
    assert play.battle.named["A"].retreating
    play.refill()
    play.apply()  # 8 − 1: it stands
    assert (doubts(play, morale), play.battle.named["A"].retreating) == ([], False)


def test_it_carries_its_table_and_the_clubs_conditions(tmp_path):
    (tmp_path / "club.toml").write_text(SHAKEN, "utf-8")
    club = profiles.load(tmp_path / "club.toml")
    shaken = Modifier(Label("Shaken", "Shaken"), -3, tie=Tie("conditions.shaken"))
    test = replace(MORALE, modifiers={"shaken": shaken}, effects=(Effect("conditions.shaken"),))
    play = playing(profile=club)
    number = take(play, test, "6 6", "A")
    play.adopt(Profile(tests={"morale": replace(MORALE, rows=(Row((Label("X", "X"),) * 2, 0),), effects=())}))
    battles.Writer().save_history(tmp_path / "b.json", play.history)
    later = Play(battles.load_history(tmp_path / "b.json"), Profile())
    assert told(later, number)[1] == "Stand; A: Shaken"
    later.fire_again()
    assert ClubTestPlay(later).test.use.modifier == -3


@pytest.mark.parametrize("units", [(), ("A", "B")])
def test_one_in_progress_survives_a_restart(tmp_path, units):
    play = playing()
    play.begin_test(MELEE, *units)
    put(play, "other.charging", True)
    ClubTestPlay(play).type_dice("4")
    battles.Writer().save_history(tmp_path / "b.json", play.history)
    later = Play(battles.load_history(tmp_path / "b.json"), Profile())
    assert (later.draft, ClubTestPlay(later).answer(), later.in_battle) == (
        play.draft,
        ClubTestPlay(play).answer(),
        bool(units),
    )
    later.random.seed(1)
    ClubTestPlay(later).roll()
    assert (
        ClubTestPlay(later).thrown.faces[0],
        ClubTestPlay(later).answer().settled,
        later.draft.rolled,
    ) == (4, True, False)


@pytest.mark.parametrize("faces", ["7 1", "1 2 3", "x"])
def test_bad_faces_are_named_and_not_applied(faces):
    play = playing()
    play.begin_test(MORALE, "A")
    ClubTestPlay(play).type_dice(faces)
    assert ClubTestPlay(play).thrown.problem
    with pytest.raises(InputError):
        play.apply()


def test_one_in_progress_follows_the_clubs_edit_and_one_that_was_played_does_not():
    play = playing()
    number = take(play, MORALE, "6 6", "B")
    play.begin_test(MORALE, "A")
    put(play, "first.flank", True)
    harder = replace(MORALE, modifiers={"flank": replace(MORALE.modifiers["flank"], value=-5)})
    play.adopt(Profile(tests={"morale": harder}))
    assert (ClubTestPlay(play).test.use.modifier, ClubTestPlay(play).test.use.column) == (-5, 1)
    play.open(number)
    assert ClubTestPlay(play).test.use.test == MORALE
    play.fire_again()
    assert ClubTestPlay(play).test.use.test == harder


@pytest.mark.parametrize("game", Game)
def test_at_random_the_battle_is_what_its_journal_and_its_file_give(game, tmp_path):
    play = playing(game)
    random = play.random = Random(3)
    for step in range(120):
        names = random.sample(list(play.battle.named), 2)
        logged = [r.number for r in play.history.folded.records if isinstance(r.event, ev.Fired)]
        act = random.choice("tttcsrue" if logged else "t")
        if act in "tc":
            play.begin_test(random.choice([MORALE, MELEE]), *names) if act == "t" else play.open(logged[-1])
            if ClubTestPlay(play).test.use.lacks_column:
                put(play, "test.column", 0)
            ClubTestPlay(play).roll()
            play.apply()
        elif act == "s":
            play.correct(random.choice(logged), None)
        elif act == "r":
            play.rename(1, f"Unit {step}")
        else:
            play.go(-1) if act == "u" else play.end_turn()
        folded = play.history.folded
        assert folded == fold(game, play.history.journal)
        lost = sum(count for record in folded.records for _unit, count in record.losses)
        if game is Game.RPF:
            assert sum(figures(play)) == 32 + 28 + 3 - lost
        else:
            assert sum(unit.casualties for unit in play.battle.units) == lost
    battles.Writer().save_history(tmp_path / "b.json", play.history)
    later = battles.load_history(tmp_path / "b.json")
    assert (later.folded, later.moments) == (play.history.folded, play.history.moments)


def stored(game, melee=MELEE, morale=MORALE):
    """tests/data/battle-*-3.json: a melee, the loser's morale, and a test that is half thrown."""
    play = playing(game)
    take(play, melee, "2 6", "A", "B")
    play.begin_test(morale, "A")
    put(play, "test.column", 1)
    ClubTestPlay(play).type_dice("1 3")
    play.apply()
    play.begin_test(melee, "B", "A")
    ClubTestPlay(play).type_dice("5")
    return play.history


@pytest.mark.parametrize(("game", "name"), [(Game.RPF, "rpf"), (Game.MUSKET_PIKE, "musket-pike")])
def test_version_3_opens_whole(game, name):
    history = battles.load_history(DATA / f"battle-{name}-3.json")
    # The file keeps the tests as they were worded then.
    fired = [each.event for each in history.folded.records if isinstance(each.event, ev.Fired)]
    melee, morale = (each.entry.use.test for each in fired)
    assert [(test.dice, len(test.rows), list(test.modifiers)) for test in (melee, morale)] == [
        (test.dice, len(test.rows), list(test.modifiers)) for test in (MELEE, MORALE)
    ]
    replayed = stored(game, melee, morale)
    assert (history.folded, history.draft) == (replayed.folded, replayed.draft)


def test_the_report_has_it_as_text_html_and_json(capsys):
    folded = stored(Game.RPF).folded
    assert "A → B | Melee (made up). d6 against d6. Dice typed: 2 6 | Beaten; A: −4 figures" in (
        battle_report.as_text(folded, "en")
    )
    assert all(words in battle_report.as_page(folded, "ru") for words in ("Проверка морали", "Бегство"))
    assert main(["report", str(DATA / "battle-rpf-3.json"), "--json", "--lang", "en"]) == 0
    tests = json.loads(capsys.readouterr().out)["tests"]
    assert [(each["units"], each["score"], each["result"], each["losses"]) for each in tests] == [
        (["A", "B"], -4, "Beaten", {"A": {"figures": 4}}),
        (["A"], 3, "Rout", {}),
    ]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"faces": [2, 6]', '"faces": [2]', "events[4]: entry: faces"),
        ('"faces": [2, 6]', '"faces": [2, 7]', "events[4]: entry: faces"),
        ('"targets": ["B"]', '"targets": []', "events[4]: entry: targets"),
        (', "column": 1', "", "events[5]: entry: use.column"),
    ],
)
def test_a_damaged_test_is_refused_by_its_place(tmp_path, old, new, words):
    (path := tmp_path / "b.json").write_text(
        (DATA / "battle-rpf-3.json").read_text("utf-8").replace(old, new), "utf-8"
    )
    with pytest.raises(InputError) as caught:
        battles.load(path)
    assert words in say(caught.value.message, "en")
