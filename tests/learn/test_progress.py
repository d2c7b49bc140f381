from pathlib import Path

from assistant.rulebook.trials import shot

from assistant.games import Game
from assistant.games.profile import Profile
from assistant.games.rpf.terms import Cover
from assistant.i18n import say
from assistant.learn.progress import Learner, Progress, Tally, slips, taught, weak_spots
from assistant.learn.rpf.questions import question
from assistant.storage import progress
from assistant.storage.three_way_merge import merge

COVER = question("chance", shot(target_cover=Cover.HARD))


def test_a_miss_is_charged_to_the_slips_rule_until_it_is_answered_rightly_twice():
    learner = Learner().answered(COVER, 14)
    assert learner.due == {"14.3/cover": 2}
    assert learner.answered(COVER, 7).answered(COVER, 7).due == {}


def test_five_right_in_a_row_raise_the_level_of_that_game():
    learner = Learner()
    for given in (7, 7, 0, 7, 7, 7, 7):
        learner = learner.drilled(Game.RPF, COVER, given)
    assert learner.level(Game.RPF) == 1
    learner = learner.drilled(Game.RPF, COVER, 7)
    assert (learner.level(Game.RPF), learner.level(Game.MUSKET_PIKE)) == (2, 1)


def test_a_version_1_file_loads_whole_and_is_written_back(tmp_path):
    anya = Learner(("platoons", "range"), {Game.RPF: 3}, 2, {"14.3/cover": Tally(4, 1, 2)})
    loaded = progress.load(Path(__file__).parent.parent / "data" / "progress-1.json")
    assert loaded == Progress({"": Learner(), "Аня": anya})
    progress.save(tmp_path / "progress.json", loaded)
    assert progress.load(tmp_path / "progress.json") == loaded


def test_a_version_2_file_has_the_slips():
    anya = progress.load(Path(__file__).parent.parent / "data" / "progress-2.json").learners["Аня"]
    assert anya.rules == {"14.3/cover": Tally(4, 3, 2, {"forgotten": 2})}
    assert [(slip.rule, say(slip.name, "en"), slip.times) for slip in slips(Game.RPF, [anya])] == [
        ("14.3/cover", "Leaves the modifier out", 2),
        ("14.3/cover", "Wrong answers", 1),
    ]


def test_a_version_3_file_tells_a_lesson_seen_from_one_passed():
    anya = progress.load(Path(__file__).parent.parent / "data" / "progress-3.json").learners["Аня"]
    assert [anya.mark(name) for name in ("table", "platoons", "reaction", "range")] == ["✓", "✓", "○", ""]
    assert anya.finished("table", unaided=False).mark("table") == "✓"
    assert taught(Game.RPF, Profile(), anya) == ("14.3/platoon", "reaction")


def test_slips_made_in_two_windows_add_up():
    base = Learner().answered(COVER, 14)
    again = base.answered(COVER, 14)
    assert merge(base, again, again.answered(COVER, 14)).rules["14.3/cover"].slips == {"forgotten": 4}


def test_the_weak_spots_are_the_topics_that_trouble_most_pupils():
    weak, sound = Tally(1, 3), Tally(9, 1)
    pupils = [
        Learner(rules={"14.3/cover": weak, "14.3/base": sound, "10.1.3": weak}),
        Learner(rules={"reaction": weak}),
    ]
    assert weak_spots(Game.RPF, Profile(), pupils) == ("14.3/cover", "reaction")


def test_drills_keep_to_the_lessons_taken():
    assert taught(Game.RPF, Profile(), Learner()) == ("14.3/platoon",)
    assert taught(Game.RPF, Profile(), Learner(("table", "facing", "reaction"))) == ("reaction",)
