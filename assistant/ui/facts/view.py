"""Makes the control that each fact's row calls for, and keeps it showing its subject."""

from collections.abc import Callable, Container, Iterable, Mapping
from functools import partial
from itertools import groupby
from typing import NamedTuple, TypeVar

from PySide6.QtWidgets import QLabel, QLayout, QWidget

from assistant.battle.draft import S
from assistant.battle.record import E, U
from assistant.core.messages import Msg
from assistant.core.values import Text, Whole
from assistant.games.facts import Fact, Value
from assistant.ui.look import px
from assistant.ui.state.play import ShownPlay
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.labels import caption, describe, label, literal, set_text
from assistant.ui.widgets.layouts import Columns, OnDemand, column, panel, row
from assistant.ui.widgets.line_edits import Field, LineEdit, Stepper
from assistant.ui.widgets.segments import Choice, Preview, Toggle, show_preview

Control = Choice | Toggle | LineEdit | Stepper
C = TypeVar("C", bound=Control)
_PREVIEW_ROOM = 42


class Subject(NamedTuple):
    """What some facts are about: a shot, a unit, a piece on the table. Each function is given a fact's path.

    `change` is also told whether the value is being typed, and may refuse it with an InputError.
    `what_if` says what a value is worth, whether or not the fact has it now. A flag is asked about True.
    """

    value: Callable[[str], Value]
    change: Callable[[str, Value, bool], object]
    applies: Callable[[str], bool] = lambda path: True
    remembered: Callable[[], Container[str]] = tuple  # the paths whose values came from the battle
    what_if: Callable[[str, Value], Preview] | None = None

    def in_play(self, play: ShownPlay[S, U, E]) -> "Subject":
        """While the box asks, a stand-in is blank, nothing has a worth, and a change answers."""

        def value(path: str) -> Value:
            return None if play.asking and path in play.asking.stand_ins else self.value(path)

        def change(path: str, value: Value, typing: bool) -> object:
            return play.asking.settle(path, value) if play.asking else self.change(path, value, typing)

        def what_if(path: str, value: Value) -> Preview:
            return self.what_if(path, value) if self.what_if and not play.asking else Preview()

        return self._replace(value=value, change=change, what_if=self.what_if and what_if)


class Unfolded(set[str]):
    """The names of the folds that are open."""


class _Fold:
    """Rare facts fold away, but one that is set always shows. Each is built when it is first shown."""

    def __init__(self, view: "FactView", facts: Iterable[Fact], name: str, title: Msg) -> None:
        self._view, self._name, self._title = view, name, title
        self._places = [(fact, OnDemand(partial(view.control, fact))) for fact in facts]
        self.paths = {fact.path for fact, _place in self._places}
        self._button = button(title, self._flip, "quiet", f"fold {name}")
        self.layout = column(self._button, *(place for _fact, place in self._places), spacing="none")

    def _flip(self) -> None:
        self._view.unfolded ^= {self._name}
        self._view.refresh()

    def refresh(self) -> None:
        subject, unfolded = self._view.subject, self._name in self._view.unfolded
        self._button.setText(("▾ " if unfolded else "▸ ") + literal(self._title))
        focused = self._button.window().focusWidget()
        typed_in = focused and focused.parentWidget()  # such a row stays, or it would vanish while emptied
        for fact, place in self._places:
            in_use = bool(place.part and typed_in and place.part.isAncestorOf(typed_in))
            wanted = unfolded or in_use or fact.is_set(subject.value(fact.path))
            place.present(wanted and subject.applies(fact.path))


class FactView:
    """Its holder lays out what it makes, and calls `refresh`. Each control is named after its fact's path."""

    def __init__(self, subject: Subject, unfolded: Unfolded | None = None) -> None:
        self.subject = subject
        self.unfolded: set[str] = set() if unfolded is None else unfolded
        self.controls: dict[str, Control] = {}
        self._rows: dict[str, tuple[Fact, QWidget]] = {}  # each control with its label, to hide together
        self._folds: list[_Fold] = []
        self._count_previews: dict[str, QLabel] = {}

    def pick(self, path: str, value: Value) -> None:
        self.subject.change(path, value, False)

    def adopt(self, fact: Fact, control: C) -> C:
        """Takes charge of a control that was made elsewhere."""
        self.controls[fact.path], self._rows[fact.path] = control, (fact, control)
        control.setObjectName(fact.path)
        describe(control.field if isinstance(control, Stepper) else control, fact.label, fact.hint)
        if isinstance(control, Choice):
            control.explain({value: (fact.hints or {}).get(value, fact.hint) for value in control.segments})
        return control

    def _labelled(self, fact: Fact, control: Control, layout: QLayout) -> QWidget:
        self.adopt(fact, control)
        self._rows[fact.path] = fact, (whole := panel(layout))
        whole.setFocusProxy(control)
        return whole

    def line(self, fact: Fact) -> LineEdit:
        """A name, with its label as the placeholder."""
        change = partial(self.subject.change, fact.path)
        return self.adopt(fact, LineEdit(fact.label, fact.label, edit=lambda text: change(text, True)))

    def toggle(self, fact: Fact, compact: bool = False) -> Toggle:
        room = _PREVIEW_ROOM if self.subject.what_if and not compact else 0
        return self.adopt(fact, Toggle(fact.label, partial(self.pick, fact.path), room))

    def control(self, fact: Fact, compact: bool = False) -> QWidget:
        """With its label. A compact one is for a row of several: no wider than it need be, and no preview."""
        commit, previews = partial(self.subject.change, fact.path), bool(self.subject.what_if) and not compact
        if isinstance(fact.typed, Text):
            return self.line(fact)
        if fact.typed:
            field = Field(fact.label, fact.typed.read, commit, empty=None)
            return self._labelled(fact, field, row(label(fact.label), field, *[None] * (not compact)))
        if isinstance(fact.values, Whole):
            stepper = Stepper(fact.label, fact.values, commit)
            line = row((label(fact.label, wrap=not compact), int(not compact)), stepper, spacing="tight")
            if previews:
                line.addWidget(worth := self._count_previews.setdefault(fact.path, caption()))
                worth.setFixedWidth(px(_PREVIEW_ROOM + 8))
            return self._labelled(fact, stepper, line)
        if fact.values is None:
            return self.toggle(fact, compact)
        choice = Choice(fact.label, fact.values, partial(self.pick, fact.path), previews)
        if compact:
            return self.adopt(fact, choice)
        return self._labelled(fact, choice, column(caption(fact.label, wrap=True), choice, spacing="hair"))

    def fold(self, facts: Iterable[Fact], name: str, title: Msg) -> QLayout:
        self._folds.append(fold := _Fold(self, facts, name, title))
        return fold.layout

    def form(self, facts: Iterable[Fact], fold: tuple[str, Msg] | None = None, wide: bool = False) -> QLayout:
        """One under another, the rare ones in a `fold` of this name and title. A wide one pairs flags."""
        rows, parts = list(facts), []
        rare = [fact for fact in rows if fold and fact.rare]
        for flags, run in groupby((fact for fact in rows if fact not in rare), lambda fact: fact.is_flag):
            made = [self.control(fact) for fact in run]
            if flags and wide:
                half = (len(made) + 1) // 2
                halves = (column(*some, None, spacing="none") for some in (made[:half], made[half:]))
                made = [Columns(*halves, each=240, spacing="none")]
            parts.append(column(*made, spacing="none" if flags else "tight"))
        whole = column(*parts, spacing="tight")
        return column(whole, self.fold(rare, *fold), spacing="none") if fold and rare else whole

    def refresh(self) -> None:
        subject, remembered = self.subject, self.subject.remembered()
        for fold in self._folds:
            fold.refresh()
        for path, (fact, part) in self._rows.items():
            laid_out = part.parentWidget() is not None
            if laid_out and not any(path in fold.paths for fold in self._folds):
                part.setVisible(subject.applies(path))
            self.controls[path].present(value := subject.value(path), path in remembered)
            if subject.what_if and not (laid_out and part.isHidden()):
                self._show_worth(fact, value, partial(subject.what_if, path))

    def _show_worth(self, fact: Fact, value: Value, what_if: Callable[[Value], Preview]) -> None:
        control = self.controls[fact.path]
        if isinstance(control, Toggle):
            show_preview(control, what_if(True))
        elif isinstance(control, Choice) and isinstance(fact.values, Mapping):
            for each in fact.values:
                show_preview(control.segments[each], what_if(each))
        elif (beside := self._count_previews.get(fact.path)) and isinstance(value, int):
            preview = what_if(value if fact.is_set(value) else value + 1)
            set_text(beside, preview.text, ("muted", "good", "bad")[preview.trend])
