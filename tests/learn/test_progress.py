from pathlib import Path

from assistant.games import Game
from assistant.games.rpf.terms import Cover
from assistant.learn.progress import Learner, Progress, Tally
from assistant.learn.rpf.asking import question
from assistant.rulebook.trials import shot
from assistant.storage import progress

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
