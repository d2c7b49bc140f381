"""Makes a form's controls, and keeps each showing the field that it is named after."""

from collections.abc import Callable, Container, Mapping
from typing import Any, TypeVar

from PySide6.QtWidgets import QLayout, QWidget

from assistant.battle.seam import UnitField
from assistant.core.messages import Msg
from assistant.core.values import Whole
from assistant.games.facts import Fact
from assistant.ui.state.notices import Notices
from assistant.ui.widgets.labels import caption, describe, label
from assistant.ui.widgets.layouts import column, panel, row
from assistant.ui.widgets.line_edits import Commit, Field, LineEdit, Stepper
from assistant.ui.widgets.segments import Choice, Toggle

Control = Choice | Toggle | LineEdit | Stepper
C = TypeVar("C", bound=Control)


class Controls:
    def __init__(
        self,
        change: Callable[[str, Any, bool], object],
        notices: Notices,
        hints: Mapping[str, Msg],
        previews: bool = False,
    ) -> None:
        """`hints` are by field, or by field=value."""
        self.hints = dict(hints)
        self._change, self._notices, self._previews = change, notices, previews
        self.all: dict[str, Control] = {}
        self.rows: dict[str, QWidget] = {}  # each control with its label, to show or hide together

    def commit(self, path: str) -> Commit:
        change = self._change
        return lambda value, typing: change(path, value, typing)

    def pick(self, path: str) -> Callable[[Any], None]:
        change, notices = self._change, self._notices

        def picked(value: Any) -> None:
            with notices.reporting():
                change(path, value, False)

        return picked

    def add(self, path: str, name: object, control: C) -> C:
        self.all[path] = self.rows[path] = control
        control.setObjectName(path)
        describe(control.field if isinstance(control, Stepper) else control, name, self.hints.get(path))
        if isinstance(control, Choice):
            for value, segment in control.segments.items():
                describe(
                    segment,
                    segment.accessibleName(),
                    self.hints.get(f"{path}={value}") or self.hints.get(path),
                )
        return control

    def _labelled(self, path: str, layout: QLayout) -> QWidget:
        self.rows[path] = panel(layout)
        return self.rows[path]

    def fact(self, fact: Fact, *beside: QWidget, titled: bool = True) -> QWidget:
        """The control that a fact's row calls for."""
        self.hints |= {fact.path: fact.hint, **{f"{fact.path}={v}": h for v, h in (fact.hints or {}).items()}}
        if fact.values is None:
            return self.toggle(fact.path, fact.label)
        if isinstance(fact.values, Whole):
            return self.stepper(fact.path, fact.label, fact.values, *beside)
        return self.choice(fact.path, fact.label, fact.values, titled)

    def unit_field(self, path: str, field: UnitField) -> QWidget:
        return self.fact(Fact(path, field.label, self.hints.get(path, field.label), values=field.values))

    def choice(self, path: str, name: Msg, options: Mapping[Any, object], titled: bool = True) -> QWidget:
        control = self.add(path, name, Choice(name, options, self.pick(path), self._previews))
        return self._labelled(path, column(caption(name), control, spacing=2)) if titled else control

    def toggle(self, path: str, name: Msg) -> Toggle:
        return self.add(path, name, Toggle(name, self.pick(path), 36 * self._previews))

    def stepper(self, path: str, name: Msg, limits: Whole, *beside: QWidget, spread: bool = True) -> QWidget:
        control = self.add(path, name, Stepper(name, limits, self.commit(path), self._notices))
        return self._labelled(
            path, row(label(name), *([None] if spread else []), control, *beside, spacing=4)
        )

    def field(self, path: str, name: Msg, read: Callable[[str], Any], *beside: QWidget) -> QWidget:
        """A number that may be left empty."""
        control = self.add(path, name, Field(name, read, self.commit(path), self._notices, empty=None))
        return self._labelled(path, row(label(name), control, *beside, spacing=6))

    def text(self, path: str, name: Msg) -> LineEdit:
        control, commit = self.add(path, name, LineEdit(name, name)), self.commit(path)
        control.textEdited.connect(lambda text: commit(text, True))
        return control

    def on_enter(self, path: str, act: Callable[[], object]) -> None:
        if isinstance(control := self.all[path], LineEdit):
            control.returnPressed.connect(act)

    def present(self, value_of: Callable[[str], Any], remembered: Container[str] = ()) -> None:
        for path, control in self.all.items():
            control.present(value_of(path), path in remembered)
