"""The club's profile on this PC, and the rules that are in force."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from assistant.games.profile import Profile
from assistant.ui.state.data_folder import DataFolder
from assistant.ui.state.settings import Settings


def _load(path: Path) -> Profile:
    from assistant.storage import profiles  # brings in the file library

    return profiles.load(path, own=True)


def _save(path: Path, profile: Profile) -> None:
    from assistant.storage import profiles

    profiles.save(path, profile)


class Club(QObject):
    changed = Signal()

    def __init__(self, folder: DataFolder, settings: Settings) -> None:
        super().__init__()
        self._settings, self.file = settings, folder.kept("profile.toml", _load, _save, Profile())
        settings.rules_switched.connect(self.changed)
        self.file.changed.connect(self.changed)

    @property
    def stored(self) -> Profile:
        return self.file.value

    @property
    def in_force(self) -> Profile:
        """The standard rules still use the club's fire chart."""
        return self.stored if self._settings.now.club_rules else Profile(chart=self.stored.chart)

    def keep(self, profile: Profile) -> None:
        """A change to its rules brings the profile into use."""
        same_rules = replace(profile, chart=None, base=None) == replace(self.stored, chart=None, base=None)
        self.file.change(profile)
        self._settings.change(club_rules=self._settings.now.club_rules or not same_rules)
