"""An exchange as a few rows: its shots, the questions between them, and what else happens."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QScrollArea, QWidget

from assistant.core.messages import joined
from assistant.core.steps import Section, Tone
from assistant.games.musket_pike import working
from assistant.games.musket_pike.exchange import Stage
from assistant.games.musket_pike.firing import Firing
from assistant.games.musket_pike.terms import OUTCOMES, Outcome
from assistant.ui.look import font, gap, px, tr
from assistant.ui.musket_pike.chart_view import ChartView
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.musket_pike.shot_row import ROW_HEIGHT, ShotRow
from assistant.ui.shot.steps import StepsView
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.labels import label, restyle, show_text
from assistant.ui.widgets.layouts import Columns, column, lay_out, row

W = TypeVar("W", bound=QWidget)


def _reusing(made: list[W], make: Callable[[], W]) -> Iterator[W]:
    """Those that exist and then new ones, so that the keyboard keeps its place."""
    yield from made[:]
    while True:
        made.append(make())
        yield made[-1]


def _steps(cite: Callable[[str], object]) -> StepsView:
    made = StepsView(ruled=False)
    made.cited.connect(cite)
    return made


class _Hits(QWidget):
    """Under one unit's shots: their modifiers, and any question about its target."""

    def __init__(self, answer: Callable[[Stage, Outcome], object], cite: Callable[[str], object]) -> None:
        super().__init__()
        self._stage: Stage
        self.modifiers, self.asking = _steps(cite), label("", bold=True, wrap=True)

        def say(outcome: Outcome) -> None:
            answer(self._stage, outcome)

        self.answers = {key: button(text, partial(say, key), "small", key) for key, text in OUTCOMES.items()}
        for each in self.answers.values():
            each.setFont(font("small"))
        answers = row(None, *self.answers.values(), spacing="tight")
        question = Columns(self.asking, answers, each=200, spacing="tight")
        self.asking.setIndent(gap("tight"))
        self.setLayout(column(self.modifiers, question, spacing="hair"))

    def present(self, shot: PikeShot, stage: Stage, reached: bool) -> None:
        self._stage, exchange = stage, shot.exchange
        own = (each for each in exchange.firings if (each.by, each.at) == (stage.by, stage.hit))
        modifiers = [steps for steps, _alike in groupby(map(working.modifiers, own)) if steps]
        self.modifiers.present([Section(None, steps, Tone.ASIDE) for steps in modifiers])
        self.modifiers.setVisible(bool(modifiers))
        asks, question = stage.asks if reached else (), working.question(exchange, stage)
        show_text(self.asking, question if asks else None, "accent" if stage is shot.question else "muted")
        for outcome, each in self.answers.items():
            each.setVisible(outcome in asks)
            each.setText("✓ " * (outcome is stage.outcome) + tr(OUTCOMES[outcome]))
            each.setAccessibleName(tr(joined([question, each.text()], ": ")))
            restyle(each, "state", "picked" * (outcome is stage.outcome))
        self.setVisible(bool(asks or modifiers))


_Part = ShotRow | _Hits | StepsView


class ExchangeRows(QWidget):
    def __init__(self, shot: PikeShot, cite: Callable[[str], object], last: QWidget | None = None) -> None:
        """`last` takes the keyboard when the exchange needs nothing more, and Enter presses it."""
        super().__init__()
        self._shot, self._cite, self._last, self._current = shot, cite, last, 0
        self.rows: list[ShotRow] = []
        self._hits: list[_Hits] = []
        self._notes: list[StepsView] = []
        self._order: list[_Part] = []
        self._asking: _Hits | None = None
        self._lines, self.table = column(spacing="hair"), ChartView()
        self._warnings, self._asides = _steps(cite), _steps(cite)
        self._layout = column(self._warnings, self._lines, self.table, self._asides, None, spacing="tight")
        self.setLayout(self._layout)

    @property
    def rows_height(self) -> int:
        """Of the shots and of one question, which should be in view together."""
        shots = sum(isinstance(part, ShotRow) for part in self._order)
        return (shots + bool(self._asking)) * px(ROW_HEIGHT) + shots * gap("hair")

    def offer(self, instead: QWidget) -> None:
        """It stands where the club's table would, and takes the spare room."""
        self._layout.insertWidget(2, instead, 100)

    def _new_row(self) -> ShotRow:
        made = ShotRow(self._shot, index := len(self.rows), self._cite)
        made.went_on.connect(partial(self._go_on, index))
        made.confirmed.connect(partial(self._confirm, made))
        for field in (made.die, made.result):
            field.entered.connect(partial(self._look_at, index))
        return made

    def _answer(self, stage: Stage, outcome: Outcome) -> None:
        self._shot.settle(stage, outcome)
        self.focus_wanted()

    def _look_at(self, index: int) -> None:
        self._current = index
        self._show_table()

    def _go_on(self, index: int) -> None:
        later = self._shot.exchange.firings[index + 1 :]
        if later and self.rows[index].die.hasFocus() and later[0].throw.roll is None:
            self.rows[index + 1].die.setFocus()
        else:
            self.focus_wanted()

    def _confirm(self, shown: ShotRow) -> None:
        if shown.result.hasFocus():
            shown.result.editingFinished.emit()
        if not shown.unreadable:
            self.focus_wanted()

    def _reached(self) -> list[Firing]:
        return [stage.firing for stage in self._shot.reached if stage.firing]

    def wanted(self) -> QWidget | None:
        """Whatever the exchange needs next."""
        shot, firings = self._shot, self._shot.exchange.firings
        if shot.unrolled and not any(each.result and each.throw.roll is None for each in firings):
            return self.rows[firings.index(shot.unrolled[0])].die
        for shown, firing in zip(self.rows, self._reached(), strict=False):
            if not firing.result:
                return shown.column if shown.column.isEnabled() and not firing.throw.column else shown.result
        asks = shot.question.asks if shot.question and self._asking else ()
        return self._asking.answers[asks[0]] if asks and self._asking else None

    def focus_wanted(self) -> None:
        if wanted := self.wanted() or (self._last if self._last and self._last.isVisible() else None):
            wanted.setFocus(Qt.FocusReason.TabFocusReason)
            QTimer.singleShot(0, self, self._reveal)  # once the rows have been laid out

    def _reveal(self) -> None:
        """As much from the top as leaves the keyboard's place in view."""
        lay_out()
        holder, focused = self.parentWidget(), self.window().focusWidget()
        if holder and isinstance(area := holder.parentWidget(), QScrollArea):
            self.resize(self.width(), max(self.heightForWidth(self.width()), holder.height()))
            area.ensureVisible(0, 0)
            if focused and self.isAncestorOf(focused):
                area.ensureVisible(0, focused.mapTo(self, focused.rect().bottomLeft()).y(), 0, 1)

    def _show_table(self) -> None:
        firings = self._reached()
        self.table.present(self._shot.exchange, [*firings[self._current :][:1], *firings])

    def refresh(self, warnings: tuple[Section, ...] = ()) -> None:
        shot, stages = self._shot, self._shot.exchange.stages
        rows, notes = _reusing(self.rows, self._new_row), _reusing(self._notes, partial(_steps, self._cite))
        hits = _reusing(self._hits, partial(_Hits, self._answer, self._cite))
        parts: list[_Part] = [
            next(rows) if stage.firing else next(hits) if stage.hit else next(notes) for stage in stages
        ]
        self._asking = None
        self._arrange(parts)
        for number, (part, stage) in enumerate(zip(parts, stages, strict=True)):
            if isinstance(part, ShotRow):
                part.present(stage, number < len(shot.reached))
            elif isinstance(part, _Hits):
                part.present(shot, stage, number < len(shot.reached))
                self._asking = part if stage is shot.question else self._asking
            else:
                part.present([Section(None, (stage.step,), Tone.ASIDE)])
        self._warnings.present(warnings)
        self._warnings.setVisible(bool(warnings))
        self._asides.present(working.readings(shot.exchange) if self._last else ())
        self._show_table()

    def _arrange(self, order: list[_Part]) -> None:
        if order == self._order:
            return
        for part in self._order:
            self._lines.removeWidget(part)
            if part not in order:
                part.hide()
        self._order = order
        for part in order:
            self._lines.addWidget(part)
            part.show()
        QTimer.singleShot(0, self, self._reveal)
