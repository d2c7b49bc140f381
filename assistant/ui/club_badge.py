"""The header's word on the rules in force: whose they are, and all in which they depart from the print."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from assistant.core.messages import Msg, _, joined
from assistant.reports.clubs import STANDARD, differences, profile_name
from assistant.ui.look import elided, font, px, text_width, tr
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import as_button, icon_button
from assistant.ui.widgets.callout import acting
from assistant.ui.widgets.labels import describe, literal, restyle

_LINE, _SHORT = 32, 12  # letters of a line, and of a name that must share one


def _cut(text: str, letters: int) -> str:
    return text if len(text) <= letters else f"{text[: letters - 1]}…"


def _two_lines(head: str, short_head: str, parts: str) -> str:
    """A long list of parts starts on the first line, so that none is ever left out."""
    if len(parts) <= _LINE:
        return f"{_cut(head, _LINE)}\n{parts}"
    words = f"{short_head} {parts}".split(" ")
    halves = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in reversed(range(len(words))))
    return "\n".join(min(halves, key=lambda lines: max(map(len, lines))))


class ClubBadge(QPushButton):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._text = session, ""
        self._shown: object = None
        as_button(self, partial(session.go, "club"), "badge", "club")
        self.setFont(font("caption"))
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.standard = icon_button("close", _("Back to the standard rules"), self._switch_off, "standard")
        session.club.changed.connect(self.refresh)
        session.play.changed.connect(self.refresh)

    def _in_force(self) -> list[Msg]:
        """A battle keeps the rows that it uses, and a shot may have rules of its own."""
        profile, play = self._session.profile, self._session.play
        battles = replace(profile, house=play.battle.house) if play.battle.house else profile
        return differences(STANDARD, profile, battles, profile.as_played(play.draft.situation))

    def _switch_off(self) -> None:
        session = self._session
        session.settings.change(club_rules=False)
        said = [_("Switched off: {parts}.", parts=joined(session.club.switched_off))]
        if kept := differences(STANDARD, session.profile):
            said.append(_("Still in force: {parts}.", parts=joined(kept)))
        if carried := [part for part in self._in_force() if part not in kept]:
            parts = joined(carried)
            said.append(_("This battle or shot keeps the {parts} that it already uses.", parts=parts))
        with acting(self):
            session.notices.tell(joined(said, " "))

    def refresh(self) -> None:
        profile, off, parts = self._session.profile, self._session.club.switched_off, self._in_force()
        if self._shown == (shown := (profile, off, parts)):
            return
        self._shown = shown
        name = _("Club: {name}", name=profile_name(profile))
        if off:
            name = _("Club rules are off")
        elif profile.standard and not profile.name and parts != differences(STANDARD, profile):
            name = _("Rules of this battle or shot")
        self._text, hint = _cut(tr(name), _LINE).replace(": ", ":\n", 1), name
        if not (parts or off or profile.name):
            self._text = tr(_("Club:\nstandard"))
        if parts:
            listed = _("still: {parts}", parts=joined(parts)) if off else joined(parts)
            short = tr(name) if off else _cut(profile.name or tr(_("Club")), _SHORT) + ":"
            self._text = _two_lines(f"★ {tr(name)}", f"★ {short}", tr(listed))
            hint = _("{club}. In force: {parts}.", club=name, parts=joined(parts))
        describe(self, hint, hint)
        restyle(self, "ink", "own" if parts or off else "")
        self.standard.setVisible(not profile.standard)
        self.setMinimumWidth(px(90 if profile.standard else 60))
        self.updateGeometry()
        self._fit()

    def sizeHint(self) -> QSize:
        widest = max((text_width(line, "caption") for line in self._text.splitlines()), default=0)
        return QSize(widest + px(18), super().sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Where the header is short of room, the hint still says it all."""
        lines = (elided(line, self.width() - px(18) + 2, "caption") for line in self._text.splitlines())
        self.setText(literal("\n".join(lines)))
