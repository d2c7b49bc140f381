"""The guided firefight, which is played on the Battle page: the way in, and the bar that guides it."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from assistant.battle import events as ev
from assistant.battle.play import new_history
from assistant.core.messages import _, joined
from assistant.learn.parts import course_of
from assistant.reports.html import PICTURE
from assistant.ui.learn.parts import parts_of
from assistant.ui.learn.quiz import TermText
from assistant.ui.learn.state import Learners
from assistant.ui.learn.view import View
from assistant.ui.look import font, html, look, tr
from assistant.ui.rules.browser import Browser
from assistant.ui.state.play import LivePlay
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import button, retitle
from assistant.ui.widgets.labels import label, restyle, set_text
from assistant.ui.widgets.layouts import card, column, row

TITLE = _("A guided firefight")
_TEXT = (
    _("The course ends where games are played: on the Battle page. Two units meet, and you fire for both."),
    _("A line at the top says what to do next. A mistake costs nothing: undo it, or correct it in the log."),
    _("This is only practice. It is not saved, and the club’s own battle stays exactly as it is."),
)
_DONE = _("That is how a whole game is played. You have finished the course.")


class FirefightView(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.browser = Browser(TITLE, self.cite)
        self.browser.setFont(font("title"))
        self.start = button(_("Start the firefight"), self._start, "primary", "start firefight")
        self._resume = button(_("Go on with it"), self._play, name="resume firefight")
        self.setLayout(column(card((self.browser, 1), row(None, self._resume, self.start))))
        self.setFocusProxy(self.start)

    def _start(self) -> None:
        practice = course_of(self.game).practice
        units = [ev.Joined(replace(unit, id=n)) for n, unit in enumerate(practice.armies(look.language), 1)]
        heading = {"name": tr(TITLE), "first_side": tr(_("Your side")), "second_side": tr(_("Enemy"))}
        events: list[ev.AnyEvent] = [ev.Headed(heading), *units]
        history = new_history(self.game, self.profile, events)
        self.state.firefights[self.game] = LivePlay(history, self.profile, self.session.notices)
        self._play()

    def _play(self) -> None:
        self.session.practise(self.state.firefights[self.game])

    def refresh(self) -> None:
        page, picture = html(), parts_of(self.game).firefight
        text = "".join(f"<p>{page.text(each)}</p>" for each in _TEXT)
        self.browser.present(page.heading(TITLE, 2) + text + PICTURE, picture)
        self._resume.setVisible(self.game in self.state.firefights)


class GuideBar(QWidget):
    """Above the pages: what to do next, and the way out."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._play, self._practice = session, session.play, course_of(session.game).practice
        self._play.profile = self._practice.profile(session.profile, look.language)
        self._count = label("", "small", bold=True, ink="accent")
        self.cue = TermText(session.read, bold=True)
        self.leave = button("", lambda: session.go("learn"), name="leave practice")
        bar = card(row(self._count, (self.cue, 1), self.leave, spacing="wide"), margin="tight")
        self.setLayout(column(bar, margin=("wide", "tight", "wide", "none")))
        self._play.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        cues = self._practice.cues(self._play)
        number, cue = next(((n, cue) for n, (cue, done) in enumerate(cues) if not done), (len(cues), None))
        set_text(self._count, joined([_("Practice"), "●" * number + "○" * (len(cues) - number)], "\n"))
        self.cue.present(cue or _DONE, "" if cue else look.colours.good)
        retitle(self.leave, _("Leave") if cue else _("Finish"))
        restyle(self.leave, "kind", "" if cue else "primary")
        if not cue:
            Learners(self._session).finish("firefight", unaided=False)  # each step was prompted
