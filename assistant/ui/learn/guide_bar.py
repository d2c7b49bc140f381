"""Above the pages during the guided firefight: what to do next, and the way out."""

from PySide6.QtWidgets import QWidget

from assistant.core.messages import _, joined
from assistant.learn.parts import course_of
from assistant.ui.learn.state import Learners, LearnState
from assistant.ui.learn.term_text import Words
from assistant.ui.look import look, px, tr
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.labels import label, restyle
from assistant.ui.widgets.layouts import card, column, row

_DONE = _("That is how a whole game is played. You have finished the course.")


class GuideBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._play, self._practice = session, session.play, course_of(session.game).practice
        self._play.profile = self._practice.profile(session.profile, look.language)
        self._count, self.cue = label("", 13, bold=True, ink="accent"), Words(session.read, 14, bold=True)
        self.leave = button("", lambda: session.go("learn"), name="leave practice")
        bar = card(row(self._count, (self.cue, 1), self.leave, spacing=12), margin=5)
        self.setLayout(layout := column(bar))
        layout.setContentsMargins(px(12), px(4), px(12), 0)
        self._play.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        cues = self._practice.cues(self._play)
        number, cue = next(((n, cue) for n, (cue, done) in enumerate(cues) if not done), (len(cues), None))
        self._count.setText(tr(joined([_("Practice"), "●" * number + "○" * (len(cues) - number)], "\n")))
        self.cue.present(cue or _DONE, "" if cue else look.colours.good)
        self.leave.setText(tr(_("Leave") if cue else _("Finish")))
        self.leave.setAccessibleName(self.leave.text())
        restyle(self.leave, "kind", "" if cue else "primary")
        if not cue:
            learners = self._session.view(LearnState).learners or Learners(self._session)
            learners.finish("firefight")
