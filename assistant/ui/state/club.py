"""The club's profile on this PC, the rules that are in force, and the undoing of changes to it."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from assistant.core.messages import Msg, _, joined
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.reports.clubs import STANDARD, differences
from assistant.storage.three_way_merge import merge
from assistant.ui.state.data_folder import DataFolder
from assistant.ui.state.notices import Notice, Notices
from assistant.ui.state.settings import Settings
from assistant.ui.state.undo_stack import UndoStack


def _load(path: Path) -> Profile:
    from assistant.storage import profiles  # brings in the file library

    return profiles.load(path, own=True)


def _save(path: Path, profile: Profile) -> None:
    from assistant.storage import profiles

    profiles.save(path, profile)


def without_rules(profile: Profile) -> Profile:
    """The standard rules still use what the club has copied from its own books."""
    return replace(profile, name="", rulings=STANDARD.rulings, house=STANDARD.house, base=None)


class _Change(NamedTuple):
    before: Profile
    after: Profile
    part: str = ""  # of the Club page, where it was made

    @property
    def said(self) -> list[Msg]:
        return [_("name")] * (self.before.name != self.after.name) + differences(self.before, self.after)


class Club(QObject):
    changed = Signal()

    def __init__(self, folder: DataFolder, settings: Settings, notices: Notices) -> None:
        super().__init__()
        self._settings = settings
        self.file = folder.kept("profile.toml", _load, _save, STANDARD, _("The club’s profile"))
        # Each game has its own Club page, and so its own open part and its own changes to undo.
        self._parts = dict.fromkeys(Game, "")
        self._changes = {game: UndoStack(_Change(STANDARD, STANDARD)) for game in Game}
        settings.rules_switched.connect(self.changed)
        self.file.changed.connect(self.changed)
        if off := self.switched_off:
            text = _("The club’s profile is switched off: {parts}.", parts=joined(off))
            offer = _("Use this profile"), lambda: settings.change(club_rules=True)
            notices.post("switched off", Notice(text, offer=offer))
            settings.rules_switched.connect(
                lambda: None if self.switched_off else notices.remove("switched off")
            )

    @property
    def stored(self) -> Profile:
        return self.file.value

    @property
    def in_force(self) -> Profile:
        return self.stored if self._settings.now.club_rules else without_rules(self.stored)

    @property
    def switched_off(self) -> list[Msg]:
        """What the profile has that is not in force."""
        return differences(self.stored, self.in_force)

    @property
    def open_part(self) -> str:
        return self._parts[self._settings.now.game]

    @open_part.setter
    def open_part(self, part: str) -> None:
        self._parts[self._settings.now.game] = part

    def keep(self, profile: Profile) -> None:
        """A change to its rules brings the profile into use."""
        old = self.stored
        if (change := _Change(old, profile, self.open_part)).said:
            self._changes[self._settings.now.game].push(change)
        same_rules = (old.name, old.rulings, old.house) == (profile.name, profile.rulings, profile.house)
        self.file.change(profile)
        self._settings.change(club_rules=self._settings.now.club_rules or not same_rules)

    def _change(self, by: int) -> _Change | None:
        changes = self._changes[self._settings.now.game]
        return changes.peek(by) and changes.peek(max(by, 0))

    def step(self, by: int) -> Msg | None:
        change = self._change(by)
        return change and _("a change to the profile ({parts})", parts=joined(change.said))

    def go(self, by: int) -> None:
        """Whatever another window has changed since stays."""
        if change := self._change(by):
            self._changes[self._settings.now.game].go(by)
            old, new = (change.after, change.before) if by < 0 else (change.before, change.after)
            self.open_part = change.part
            self.file.change(merge(old, new, self.stored))
            self.changed.emit()
