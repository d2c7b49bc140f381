"""Makes the control that each fact's row calls for, and keeps it showing its subject."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import groupby
from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QLabel, QWidget

from assistant.core.values import Text, Whole
from assistant.games.facts import Fact, Value
from assistant.ui.facts.fold import Fold, Folding
from assistant.ui.facts.subject import Subject
from assistant.ui.look import px
from assistant.ui.state.notices import Notices
from assistant.ui.widgets.labels import caption, describe, label, restyle
from assistant.ui.widgets.layouts import Columns, column, panel, row
from assistant.ui.widgets.line_edits import Field, LineEdit, Stepper
from assistant.ui.widgets.segments import Choice, Toggle, show_preview

Control = Choice | Toggle | LineEdit | Stepper
C = TypeVar("C", bound=Control)
_PREVIEW_ROOM = 42


class FactView:
    """Its holder lays out what it makes, and calls `refresh`. Each control is named after its fact's path."""

    def __init__(self, subject: Subject, notices: Notices) -> None:
        self.subject, self.notices = subject, notices
        self.controls: dict[str, Control] = {}
        self._facts: dict[str, Fact] = {}
        self._rows: dict[str, QWidget] = {}  # each control with its label, to show or hide together
        self._folds: list[Fold] = []
        self._count_previews: dict[str, QLabel] = {}

    def pick(self, path: str, value: Value) -> None:
        with self.notices.reporting():
            self.subject.change(path, value, False)

    def adopt(self, fact: Fact, control: C) -> C:
        """Takes charge of a control that was made elsewhere."""
        self._facts[fact.path] = fact
        self.controls[fact.path] = self._rows[fact.path] = control
        control.setObjectName(fact.path)
        describe(control.field if isinstance(control, Stepper) else control, fact.label, fact.hint)
        if isinstance(control, Choice):
            for value, segment in control.segments.items():
                describe(segment, segment.accessibleName(), (fact.hints or {}).get(value, fact.hint))
        return control

    def line(self, fact: Fact) -> LineEdit:
        """A name, with its label as the placeholder."""
        made = self.adopt(fact, LineEdit(fact.label, fact.label))
        made.textEdited.connect(lambda text: self.subject.change(fact.path, text, True))
        return made

    def toggle(self, fact: Fact, compact: bool = False) -> Toggle:
        room = _PREVIEW_ROOM if self.subject.what_if and not compact else 0
        return self.adopt(fact, Toggle(fact.label, partial(self.pick, fact.path), room))

    def control(self, fact: Fact, compact: bool = False) -> QWidget:
        """With its label. A compact one is for a row of several: no wider than it need be, and no preview."""
        path, previews = fact.path, self.subject.what_if is not None and not compact
        pick, commit = partial(self.pick, path), partial(self.subject.change, path)
        made: Control
        layout: QBoxLayout
        if isinstance(fact.typed, Text):
            return self.line(fact)
        if fact.typed:
            made = Field(fact.label, fact.typed.read, commit, self.notices, empty=None)
            layout = row(label(fact.label), made, *[None] * (not compact))
        elif isinstance(fact.values, Whole):
            made = Stepper(fact.label, fact.values, commit, self.notices)
            layout = row((label(fact.label, wrap=not compact), int(not compact)), made, spacing="tight")
            if previews:
                layout.addWidget(worth := caption(""))
                worth.setFixedWidth(px(_PREVIEW_ROOM + 8))
                self._count_previews[path] = worth
        elif isinstance(fact.values, Mapping):
            made = Choice(fact.label, fact.values, pick, previews)
            layout = column(*([] if compact else [caption(fact.label, wrap=True)]), made, spacing="hair")
        else:
            return self.toggle(fact, compact)
        self.adopt(fact, made)
        self._rows[path] = panel(layout)
        if not isinstance(made, Choice):
            self._rows[path].setFocusProxy(made)
        return self._rows[path]

    def fold(self, facts: Iterable[Fact], folding: Folding) -> QWidget:
        self._folds.append(Fold(facts, folding, self.control, self.refresh))
        return self._folds[-1]

    def form(self, facts: Iterable[Fact], folding: Folding | None = None, wide: bool = False) -> QWidget:
        """One under another, the rare ones last and behind `folding`. A wide one pairs its flags."""
        rows, parts = list(facts), []
        rare = [fact for fact in rows if folding and fact.rare]
        for flags, run in groupby((fact for fact in rows if fact not in rare), lambda fact: fact.is_flag):
            made = [self.control(fact) for fact in run]
            if flags and wide:
                half = (len(made) + 1) // 2
                halves = (column(*some, None, spacing="none") for some in (made[:half], made[half:]))
                made = [Columns(*halves, each=240, spacing="none")]
            parts.append(column(*made, spacing="none" if flags else "tight"))
        whole = column(*parts, spacing="tight")
        return panel(column(whole, self.fold(rare, folding), spacing="none") if folding and rare else whole)

    def refresh(self) -> None:
        subject, remembered = self.subject, self.subject.remembered()
        for fold in self._folds:
            fold.present(subject)
        folded = {path for fold in self._folds for path in fold.paths}
        for path, control in self.controls.items():
            part = self._rows[path]
            if path not in folded and part.parentWidget():
                part.setVisible(subject.applies(path))
            control.present(subject.value(path), path in remembered)
            if not part.isHidden() or not part.parentWidget():
                self._show_worth(self._facts[path], control)

    def _show_worth(self, fact: Fact, control: Control) -> None:
        what_if, path = self.subject.what_if, fact.path
        if what_if is None:
            return
        if isinstance(control, Toggle):
            show_preview(control, what_if(path, True))
        elif isinstance(control, Choice) and isinstance(fact.values, Mapping):
            for value in fact.values:
                show_preview(control.segments[value], what_if(path, value))
        elif (beside := self._count_previews.get(path)) and isinstance(
            count := self.subject.value(path), int
        ):
            preview = what_if(path, count if fact.is_set(count) else count + 1)
            beside.setText(preview.text)
            restyle(beside, "ink", ("muted", "good", "bad")[preview.trend])
