"""A card for each open point: the question, both readings, and a shot on which they differ."""

from functools import partial

from PySide6.QtWidgets import QLabel, QLayout

from assistant.core.messages import Msg, _, joined
from assistant.games.profile import Profile
from assistant.games.rpf.rulings import SWITCHES, Rulings, Switch
from assistant.rulebook.articles import article
from assistant.rulebook.rpf import switches
from assistant.rulebook.rpf.example_shots import SWITCH_TRIALS
from assistant.ui.diagrams.rpf.canvas import TableCanvas
from assistant.ui.look import look
from assistant.ui.page import BasePage
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.labels import caption, label, show_text
from assistant.ui.widgets.layouts import Columns, card, column, panel, row, scrolled
from assistant.ui.widgets.segments import Options


class SwitchCards(BasePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.options: dict[str, Options] = {}
        self._verdicts: dict[str, QLabel] = {}
        self._arc = SWITCH_TRIALS["arc"]
        assert self._arc.table
        self._table = TableCanvas(self._arc.table, self._arc, read_only=True)
        cards = [card(self._question(switch)) for key, switch in SWITCHES.items() if key != "arc"]
        rows = (Columns(*cards[start : start + 3], each=330) for start in range(0, len(cards), 3))
        arc = card(row((column(self._question(SWITCHES["arc"]), None), 1), (self._table, 2), spacing="loose"))
        self.setLayout(column(scrolled(panel(column(*rows, (arc, 1))))))

    def _question(self, switch: Switch) -> QLayout:
        question, why, shot = switches.QUESTIONS[switch.key]
        session, pick = self.session, partial(self._pick, switch.key)
        options = self.options[switch.key] = Options(question, switch.readings, pick)
        verdict = self._verdicts[switch.key] = label("", "caption", ink="bad", wrap=True)
        rule = button(article(switch.rule, look.language).number, partial(session.read, switch.rule), "link")
        example = row((label(shot, "small", wrap=True), 1))
        if trial := SWITCH_TRIALS.get(switch.key):
            example.addWidget(button(_("Try it"), partial(session.show_shot, trial, govern=True), "link"))
        heading = row((label(question, "title", bold=True, wrap=True), 1), rule)
        return column(heading, caption(why, wrap=True), None, example, options, verdict, spacing="tight")

    def _pick(self, key: str, value: object) -> None:
        self.session.club.keep(switches.with_reading(self.session.club.stored, key, value))

    def refresh(self) -> None:
        club = self.session.club.stored
        self._table.present(self._table.table, club.govern(self._arc))
        for key, switch in SWITCHES.items():
            details: dict[object, Msg] = {}
            for value in switch.readings:
                under = switches.with_reading(club, key, value)
                usual = [_("standard")] if value == getattr(Rulings(), key) else []
                details[value] = joined([switches.outcome(key, under), *usual], " · ")
            self.options[key].present(getattr(club.rulings, key), details)
            # Each card answers for its own switch alone.
            alone = switches.with_reading(Profile(), key, getattr(club.rulings, key))
            broken = switches.broken_examples(alone)
            show_text(self._verdicts[key], joined(["✕", joined(broken, "; ")], " ") if broken else None)
