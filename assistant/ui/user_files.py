"""Opens a battle or a situation that the player names, and saves a situation."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from assistant.battle.history import AnyHistory
from assistant.core.messages import _
from assistant.games import AnySituation
from assistant.storage import situations
from assistant.ui import dialogs
from assistant.ui.state.session import Session


def start_battle(parent: QWidget, session: Session, history: AnyHistory, source: Path | None = None) -> bool:
    question = _("The battle’s last changes could not be saved. Lose them?")
    if going := not session.battles.file(history.game).unsaved or dialogs.confirm(parent, question):
        session.battles.start(history, source)
        session.go("battle", history.game)
    return going


def open_file(parent: QWidget, session: Session, path: Path) -> None:
    if path.suffix.lower() == ".json":
        session.battles.file(session.game).save()  # it may be this very file
        start_battle(parent, session, session.battles.read(path), path)
    else:
        session.show_shot(situations.load(path, session.profile))


def save_situation(parent: QWidget, session: Session, situation: AnySituation) -> None:
    """Without whatever was made up for practice."""
    if session.practising:
        from assistant.learn.parts import course_of  # a start with a file does without the lessons

        situation = course_of(session.game).practice.for_real(situation)
    write = partial(situations.save, situation=situation)
    dialogs.save_as(parent, _("Save the situation"), "toml", _("shot"), write)
