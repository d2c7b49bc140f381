"""Plays, corrects, renames, undoes and restarts at random. The window, the file and a fold must agree."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from assistant.reports.battles import as_data
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from assistant.battle import events as ev
from assistant.battle.fold import fold
from assistant.battle.record import Cause, Side
from assistant.core.errors import InputError
from assistant.games import Game
from assistant.games.musket_pike.situation import Result
from assistant.games.rpf.terms import Band, Cover
from assistant.retired import read_units
from assistant.storage import battles
from assistant.ui import dialogs
from tests.ui.player import Player, settle

ANY = st.integers(0, 99)
UNITS = {Game.RPF: "A, 12\nB, 9\nC, 30", Game.MUSKET_PIKE: "A, cavalry\nB, light infantry\nC, artillery, 3"}


class Evening(RuleBasedStateMachine):
    def __init__(self, game):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.player = Player(Path(self.folder.name))
        self.player.session.go("battle", game)
        for side in Side:
            self.play.join(read_units(UNITS[game], game, side)[0])
        self.play.history.moments[:-1], self.play.history.position = [], 0
        self.play.tell(True)

    def teardown(self):
        self.player.leave()
        self.folder.cleanup()

    @property
    def play(self):
        return self.player.session.play

    def unit(self, number):
        return self.play.battle.units[number % len(self.play.battle.units)]

    def logged(self, number):
        keys = self.player.page.log.entries.keys
        return self.play.history.record(keys[number % len(keys)]) if keys else None

    def throw(self, luck):
        self.play.random.seed(luck)
        shot = self.player.shot
        if self.play.game is Game.RPF:
            shot.change("group.band", list(Band)[luck % 3])
            shot.change("target.cover", list(Cover)[luck % 2])
            shot.roll()
        else:
            for index in range(len(shot.exchange.firings)):
                shot.set_result(shot.exchange.firings[index], Result(luck % 3, luck % 2))
            while stage := shot.question:
                shot.settle(stage, stage.asks[0])
        self.player.press("F9")

    @rule(shooter=ANY, enemy=ANY, luck=ANY)
    def fire(self, shooter, enemy, luck):
        with suppress(InputError):
            self.play.begin(self.unit(shooter).name, self.unit(shooter + 1 + enemy % 5).name)
            self.throw(luck)

    @rule(number=ANY, luck=ANY)
    def correct(self, number, luck):
        if record := self.logged(number):
            count = len(self.play.history.folded.records)
            self.player.pick(self.player.page.log.entries, record.number)
            if isinstance(record.event, ev.Fired) and luck % 3:
                self.throw(luck)
            else:
                self.player.click("strike")
            assert len(self.play.history.folded.records) == count
            self.player.page.selection.open()

    @rule(number=ANY, name=st.sampled_from(["A", "X", "Y", "<b>"]))
    def rename(self, number, name):
        with suppress(InputError):
            self.play.rename(self.unit(number).id, name)

    @rule(number=ANY, amount=st.integers(-3, 9), cause=st.sampled_from(Cause))
    def lose(self, number, amount, cause):
        self.play.lose(self.unit(number).id, next(iter(self.play.rules.units.STRENGTHS)), amount, cause)

    @rule()
    def end_turn(self):
        self.player.press("Ctrl+8")

    @rule(steps=st.integers(1, 5), again=st.integers(0, 5))
    def undo(self, steps, again):
        before, steps = (self.play.battle, self.play.draft), min(steps, self.play.history.position)
        self.player.press(*["Ctrl+Z"] * steps, *["F12"] * min(again, steps))
        assert again < steps or (self.play.battle, self.play.draft) == before

    @rule()
    def restart(self):
        before = self.play.history
        self.player.leave()
        self.player = Player(Path(self.folder.name))
        assert (self.play.history.moments, self.play.history.position) == (before.moments, before.position)

    @invariant()
    def all_agree(self):
        settle()
        play, file = self.play, self.player.session.battles.file(self.play.game)
        stored, fresh = battles.load_history(file.path), fold(play.game, play.history.journal)
        assert play.history.folded == stored.folded == fresh
        assert as_data(play.battle) == as_data(stored.battle)
        rosters = [side.roster for side in self.player.page.sides.values()]
        shown = {
            roster.row_of(key).name: roster.row_of(key).strength for roster in rosters for key in roster.keys
        }
        for unit in fresh.battle.units:
            lost = sum(count for record in fresh.records for each, count in record.losses if each == unit.id)
            if play.game is Game.RPF:
                start = {1: 12, 2: 9, 0: 30}[unit.id % 3]
                assert (shown[unit.name], unit.figures) == (f"{start - lost} of {start}", start - lost)
            else:
                assert shown[unit.name] == (f"{lost}/{unit.formation}" if lost or unit.formation else "")


@pytest.mark.parametrize("game", Game)
def test_an_evening_at_random(qtbot, monkeypatch, game):
    monkeypatch.setattr(dialogs, "confirm", lambda *args: True)
    run_state_machine_as_test(
        lambda: Evening(game), settings=settings(max_examples=10, stateful_step_count=30)
    )
