"""A card for each open point: the question, both readings, and a shot on which they differ."""

from functools import partial

from PySide6.QtWidgets import QLabel, QWidget

from assistant.core.messages import Msg, _, joined
from assistant.games.profile import Profile
from assistant.games.rpf.rulings import SWITCHES, Rulings, Switch
from assistant.rulebook.articles import article
from assistant.rulebook.rpf import switches
from assistant.rulebook.rpf.example_shots import SWITCH_TRIALS
from assistant.ui.look import look, tr
from assistant.ui.page import BasePage
from assistant.ui.rpf.table.canvas import TableCanvas
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.labels import label, restyle
from assistant.ui.widgets.layouts import Columns, card, column, panel, row, scrolled
from assistant.ui.widgets.radio_list import Options


def mark_examples(mark: QLabel, profile: Profile) -> None:
    """Says whether the printed examples still come out."""
    broken = switches.broken_examples(profile)
    mark.setText("✕ " + tr(joined(broken, "; ")) if broken else "✓ " + tr(_("The printed examples come out")))
    restyle(mark, "ink", "bad" if broken else "good")


class SwitchCards(BasePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.options: dict[str, Options] = {}
        self._verdicts: dict[str, QLabel] = {}
        cards = [self._card(switch) for switch in SWITCHES.values()]
        self._arc = SWITCH_TRIALS["arc"]
        assert self._arc.table
        self._table = TableCanvas(self._arc.table, self._arc, read_only=True)
        cards.append(self._table)  # beside the arc's card, which is the last
        rows = ((Columns(*cards[start : start + 3], each=330), 1) for start in range(0, len(cards), 3))
        self.setLayout(column(scrolled(panel(column(*rows, spacing="wide")))))

    def _card(self, switch: Switch) -> QWidget:
        question, why, shot = switches.QUESTIONS[switch.key]
        session = self.session
        options = self.options[switch.key] = Options(
            question, switch.readings, partial(self._pick, switch.key)
        )
        verdict = self._verdicts[switch.key] = label("", "caption", wrap=True)
        links = [
            button(article(switch.rule, look.language).number, partial(session.read, switch.rule), "quiet")
        ]
        if trial := SWITCH_TRIALS.get(switch.key):
            links.insert(0, button(_("Try it"), partial(session.show_shot, trial, govern=True), "quiet"))
        return card(
            label(question, "title", bold=True, wrap=True),
            label(why, "small", ink="muted", wrap=True),
            None,
            label(shot, "body", wrap=True),
            options,
            row((verdict, 1), *links, spacing="hair"),
            spacing="tight",
        )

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
            mark_examples(
                self._verdicts[key], switches.with_reading(Profile(), key, getattr(club.rulings, key))
            )
