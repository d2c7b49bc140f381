"""The live table inside an article: its pieces move, and the answer under it follows."""

from PySide6.QtWidgets import QWidget

from assistant.core.messages import _
from assistant.games.profile import Profile
from assistant.games.rpf import working
from assistant.games.rpf.volley import resolve
from assistant.i18n import say
from assistant.rulebook.rpf.layouts import LAYOUTS
from assistant.ui.diagrams.rpf.canvas import TableCanvas
from assistant.ui.look import px
from assistant.ui.widgets.buttons import icon_button
from assistant.ui.widgets.labels import caption, label
from assistant.ui.widgets.layouts import column, row


class Figure(QWidget):
    def __init__(self, rule: str, language: str, profile: Profile) -> None:
        super().__init__()
        self._start, self._language = profile.govern(LAYOUTS[rule]), language
        assert self._start.table
        self.canvas = TableCanvas(self._start.table, self._start, language=language)
        self.canvas.setMinimumSize(px(100), px(100))
        self.answer = label("", "small", bold=True, wrap=True)
        again = icon_button("undo", _("Put the pieces back"), self._reset, "reset table")
        hint = caption(say(_("Drag or turn the pieces: the answer follows."), language), wrap=True)
        foot = row((column(self.answer, hint, spacing="none"), 1), again)
        self.setLayout(column((self.canvas, 1), foot, spacing="tight"))
        self.canvas.changed.connect(self._follow)
        self._follow()

    def _reset(self) -> None:
        assert self._start.table
        self.canvas.present(self._start.table, fit=True)
        self._follow()

    def _follow(self) -> None:
        scene = self.canvas.scene
        said = working.headline(resolve(scene.shot)) if scene.shot else scene.problem
        self.answer.setText(say(said, self._language))
