"""What a player does to the club's test in progress."""

from dataclasses import replace
from typing import Generic

from assistant.battle.club_tests import drafts
from assistant.battle.draft import PendingTest, S, typed, with_roll
from assistant.battle.play import Play
from assistant.battle.record import E, LoggedTest, U
from assistant.core.answer import Answer
from assistant.core.errors import InputError
from assistant.core.messages import _, verbatim
from assistant.games.club_tests import form, working
from assistant.games.club_tests.use import Use


class ClubTestPlay(Generic[S, U, E]):
    def __init__(self, play: Play[S, U, E]) -> None:
        self.play = play

    @property
    def test(self) -> PendingTest:
        if self.play.draft.test is None:
            raise InputError(_("Pick a test first."))
        return self.play.draft.test

    @property
    def aimed_at(self) -> str:
        return self.test.enemy

    @property
    def thrown(self) -> drafts.Thrown:
        return drafts.thrown(self.test.use, self.play.draft.faces)

    def aim(self, name: str) -> None:
        """What came from the memory of the last enemy is replaced."""
        play, old, memory = self.play, self.test, self.play.test_memory
        if old.use.test.has_enemy and name != old.enemy:
            new = memory.picked(play.basis, old.use.test, old.unit, name)
            use = drafts.followed(old.use, drafts.ClubTestDrafts(memory, old).recalled(play.basis), new.use)
            play.edit(replace(play.draft, test=replace(new, use=use), applied=False, aiming=False), "begin")

    def edit(self, use: Use, typing: bool = False) -> None:
        """With other modifiers, another column or another count. The dice are kept."""
        if use != self.test.use:
            draft = replace(self.play.draft, test=replace(self.test, use=use), applied=False)
            self.play.edit(draft, "test", "test" if typing else None)

    def type_dice(self, faces: str = "", hits: str = "") -> None:
        """The first side's faces come first."""
        self.play.edit(typed(self.play.draft, faces), "dice", "dice")

    def roll(self) -> None:
        play, use = self.play, self.test.use
        wanted = use.dice - len(self.thrown.faces)
        play.edit(with_roll(play.draft, use.test.die, wanted, use.dice, play.random), "dice")

    def remembered(self) -> set[str]:
        """The paths of the facts that show what came from the battle."""
        test = self.test
        recalled, paths = self.play.test_memory.recalled(test.use.test, self.play.basis.named, test.names)
        return {path for path in paths if form.value(test.use, path) == form.value(recalled, path)}

    def answer(self) -> Answer:
        """In a battle, its result also says what befalls the units."""
        play, test = self.play, self.test
        if play.in_battle and test.use.test.has_enemy and not test.enemy:
            return Answer((_("Pick the enemy"),), subject=verbatim(test.use.test.label))
        told = working.answer(test.use, self.thrown.faces, play.draft.rolled, list(filter(None, test.names)))
        if (fired := play.fired()) and isinstance(fired.entry, LoggedTest):
            return replace(told, result=(*told.result, *play.test_memory.effects(fired.entry)))
        return told
