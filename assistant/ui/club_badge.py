"""The header's word on the rules in force: whose they are, and all in which they depart from the print."""

import textwrap
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.core.messages import Msg, _, joined
from assistant.reports.clubs import STANDARD, differences, profile_name
from assistant.ui.look import font, metrics, px, tr
from assistant.ui.state.session import Session
from assistant.ui.widgets import paint
from assistant.ui.widgets.buttons import button, icon_button
from assistant.ui.widgets.callout import acting
from assistant.ui.widgets.labels import describe, literal, restyle
from assistant.ui.widgets.layouts import row

_LINE, _SHORT = 32, 12  # letters of a line, and of a name that must share one


def _cut(text: str, letters: int) -> str:
    return text if len(text) <= letters else f"{text[: letters - 1]}…"


def _two_lines(head: str, short_head: str, parts: str) -> str:
    """A long list of parts starts on the first line, so that none is ever left out."""
    if len(parts) <= _LINE:
        return f"{_cut(head, _LINE)}\n{parts}"
    text = f"{short_head} {parts}"
    wrapped = (textwrap.wrap(text, width) for width in range(len(text) // 2, len(text)))
    return "\n".join(next(lines for lines in wrapped if len(lines) <= 2))


class ClubBadge(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._text = session, ""
        self._shown: object = None
        self.button = button("", partial(session.go, "club"), "badge", "club")
        self.button.setFont(font("caption"))
        self.button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(px(90))
        self.standard = icon_button("close", _("Back to the standard rules"), self._switch_off, "standard")
        self.setLayout(row((self.button, 1), self.standard, spacing="none"))
        session.club.changed.connect(self._refresh)
        session.play.changed.connect(self._refresh)
        self._refresh()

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
            said.append(
                _("This battle or shot keeps the {parts} that it already uses.", parts=joined(carried))
            )
        with acting(self.button):
            session.notices.tell(joined(said, " "))

    def _refresh(self) -> None:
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
        describe(self.button, hint, hint)
        restyle(self.button, "ink", "own" if parts or off else "")
        self.standard.setVisible(not profile.standard)
        self.updateGeometry()
        self._fit()

    @property
    def _around_text(self) -> int:
        return px(18) + (0 if self.standard.isHidden() else self.standard.sizeHint().width())

    def sizeHint(self) -> QSize:
        widest = max(map(metrics("caption").horizontalAdvance, self._text.splitlines()))
        return QSize(widest + self._around_text, self.button.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Where the header is short of room, the hint still says it all."""
        room = self.width() - self._around_text + 2
        lines = (metrics("caption").elidedText(line, paint.ELIDE, room) for line in self._text.splitlines())
        self.button.setText(literal("\n".join(lines)))
