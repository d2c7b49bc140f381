"""Between a sentence and the shot in progress: what the words may name, and the draft that they make."""

from dataclasses import replace
from typing import TypeAlias

from assistant.battle.draft import Draft, Range
from assistant.games import AnySituation
from assistant.games.club_tests import form
from assistant.games.club_tests.use import Side, Use
from assistant.ui.state.play import LivePlay
from assistant.words.reader import Reading
from assistant.words.seam import Context

AnyDraft: TypeAlias = Draft[AnySituation]


def context_of(play: LivePlay) -> Context:
    def recall(shooter: str, target: str) -> AnySituation:
        begun: AnyDraft = play.rules.drafts.begin(play.battle, play.profile, shooter, target)
        return begun.situation

    house = play.house if play.battle.house else None  # a battle keeps the rows that it uses
    profile = replace(play.profile, house=house) if house else play.profile
    return Context(profile, tuple(play.battle.named), recall)


def _test_draft(play: LivePlay, reading: Reading, said: Use) -> AnyDraft:
    """What is said wins over what the battle remembers."""
    draft: AnyDraft = play.begun_test(said.test, *reading.units[:2])
    assert draft.test
    use = draft.test.use
    for key, value in reading.values.items():
        side, _dot, modifier = key.partition(".")
        if side in tuple(Side):
            use = form.with_modifier(use, Side(side), modifier, int(value or 0))
    for path in (form.COLUMN, form.COUNT):
        if (value := form.value(said, path)) is not None:
            use = form.changed(use, path, value)
    return replace(draft, test=replace(draft.test, use=use))


def draft_of(play: LivePlay, reading: Reading) -> AnyDraft | None:
    """Nothing comes from the last shot. None while it is not known which test is meant."""
    if reading.situation is None:
        return _test_draft(play, reading, reading.use) if reading.use else None
    unranged = "groups[1].band" in reading.open
    return Draft(reading.situation, range=Range.ASKED if unranged else Range.GIVEN)
