"""What opens in the shot's place: the picked unit, a loss being recorded, or an entry that is no shot."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from assistant.battle import events as ev
from assistant.battle.fold import Record
from assistant.battle.record import CAUSES, Cause, Entry, Unit
from assistant.core.errors import InputError, within
from assistant.core.messages import _, joined
from assistant.core.values import Whole, one_line
from assistant.games.facts import Fact, Value
from assistant.reports import journal
from assistant.ui.facts.view import FactView, Subject
from assistant.ui.page import BasePage
from assistant.ui.state.play import LivePlay
from assistant.ui.widgets.buttons import Act, button, icon_button, menu_button, menu_item
from assistant.ui.widgets.labels import caption, label
from assistant.ui.widgets.layouts import Item, column, refill, row, scrolled
from assistant.ui.widgets.line_edits import LineEdit

_BACK = _("A negative number restores losses.")
_NOTE = _("A note, if you like")
_AMOUNT = Whole(-1000, 1000)


class UnitEditor(QWidget):
    def __init__(self, page: BasePage, close: Act) -> None:
        super().__init__()
        self._page, self._play = page, page.session.play
        self.name, self.brigade = (
            self._line("name", _("Name")),
            self._line("brigade", self._play.roster.GROUP),
        )
        self._typing, self._fields, self._form = False, list[Fact](), QWidget()
        more = menu_button(_("More"), self._fill, "quiet", "unit menu")
        back = icon_button("close", _("Back to the shot (Esc)"), close, "close unit")
        top = row((self.name, 3), (self.brigade, 2), more, back, spacing="tight")
        self.setLayout(column(top, (scrolled(self._form), 1)))
        self.setFocusProxy(self.name)

    def _line(self, key: str, text: object) -> LineEdit:
        made = LineEdit(text, text, key=f"unit {key}", edit=partial(self._typed, key))
        made.editingFinished.connect(self._page.changed)
        return made

    def _build(self) -> None:
        subject = Subject(
            lambda path: self._unit.get(path.removeprefix("unit.")),
            self._change,
            lambda path: self._unit.has(path.removeprefix("unit.")),
        )
        self._facts = FactView(subject)
        rows = (fact._replace(path=f"unit.{fact.key}") for fact in self._fields)
        refill(self._form, column(self._facts.form(rows, wide=True), None))

    @property
    def _unit(self) -> Unit:
        unit: Unit = self._play.picked[0]
        return unit

    def _typed(self, key: str, text: str) -> None:
        """Each key counts at once, so that nothing that is saved has the old name."""
        self._typing, run = True, f"{self._unit.id} {key}"
        with self._play.notices.reporting():
            if key == "brigade":
                self._play.restate(self._unit.id, key, one_line(text), run)
            elif text.strip():
                self._play.rename(self._unit.id, text, run)
        self._typing = False

    def _change(self, path: str, value: object, typing: bool) -> None:
        play, unit, key = self._play, self._unit, path.removeprefix("unit.")
        run = f"{unit.id} {key}" if typing else None
        before = play.history.at(play.history.base(run)).battle.by_id[unit.id]
        if key == "start":
            play.restate(unit.id, play.rules.chief, value, run)
        elif key in play.rules.units.STRENGTHS and isinstance(value, int):
            amount = (value - before.get(key)) * play.roster.LOSS_SIGN
            if before.lose(key, amount, Cause.OTHER, False)[1] != amount:
                raise InputError(_("That is more than the unit started with. Change its start first."))
            play.lose(unit.id, key, amount, Cause.OTHER, typing=run)
        else:
            play.change([unit.id], key, value, run)

    def _fill(self, menu: QMenu) -> None:
        play, unit = self._play, self._unit
        menu_item(menu, _("Duplicate"), self.duplicate)
        menu_item(menu, _("Move to the other side"), lambda: play.restate(unit.id, "side", unit.side.other))
        menu_item(menu, _("Remove this unit"), lambda: play.remove([unit.id]))

    def duplicate(self) -> None:
        play = self._play
        if play.picked:
            play.selection.ids = tuple(play.join(play.history.folded.afresh(play.picked)))
            self._page.changed()

    def refresh(self) -> None:
        fields = [*self._play.roster.START, *self._play.rules.units.fields(self._play.house)]
        if fields != self._fields:
            self._fields = fields
            self._build()
        if not self._typing:
            self.name.present(self._unit.name)
            self.brigade.present(self._unit.brigade)
        self._facts.refresh()


class EntryEditor(QWidget):
    def __init__(self, play: LivePlay, close: Act) -> None:
        super().__init__()
        self._play, self._close = play, close
        self._shown: object = None
        self._picked: dict[str, Value] = {}  # what the controls show, by their paths

    def _pick(self, path: str, value: Value, _typing: bool) -> None:
        self._picked[path] = value
        self._facts.refresh()

    def _control(self, fact: Fact, value: Value) -> QWidget:
        self._picked[fact.path] = value
        return self._facts.control(fact)

    def _loss_fields(self, lost: ev.Lost) -> list[Item]:
        strengths = self._play.rules.units.STRENGTHS
        self._amount = LineEdit(_("Lost"), "", 6, key="amount", width=90, bold="heading", enter=self._keep)
        self._amount.setText(str(lost.amount or ""))
        parts: list[Item] = [row(label(_("Lost"), "title"), self._amount, (caption(_BACK, wrap=True), 1))]
        if len(strengths) > 1:
            parts.append(self._control(Fact("key", _("Lost"), _("Lost"), values=strengths), lost.key))
        self.setFocusProxy(self._amount)
        return [*parts, self._control(Fact("cause", _("Cause"), _("Cause"), values=CAUSES), lost.cause)]

    def _value_field(self, changed: ev.Changed) -> list[Item]:
        key, fields = next(iter(changed.values), ""), self._play.rules.units.fields(self._play.house)
        return [self._control(f._replace(path="value"), changed.values[key]) for f in fields if f.key == key]

    def _build(self, event: ev.Deed[Unit, Entry], record: Record[Unit, Entry] | None) -> None:
        self._picked.clear()
        self._facts = FactView(Subject(self._picked.__getitem__, self._pick))
        told = journal.tell(event, self._play.history.folded)
        close = icon_button("close", _("Back to the shot (Esc)"), self._close, "close entry")
        parts: list[Item] = [row((label(told.who, "title", bold=True, wrap=True), 1), close)]
        self.setFocusProxy(close)
        buttons = []
        if record:
            when = _("Turn {turn}", turn=record.turn)
            parts.append(caption(joined([when, told.outcome], " · "), wrap=True))
            for _key, step in record.doubts:
                parts.append(label(joined(["!", step.text], " "), "small", ink="warn", wrap=True))
            flip = partial(self._play.correct, record.number, record.event if record.struck else None)
            buttons.append(button(_("Restore") if record.struck else _("Strike out"), flip, name="strike"))
        if isinstance(event, ev.Lost | ev.Changed):
            self._event, self._record = event, record
            parts += self._loss_fields(event) if isinstance(event, ev.Lost) else self._value_field(event)
            self._note = LineEdit(_NOTE, _NOTE, key="note", enter=self._keep)
            self._note.setText(event.note)
            parts.append(self._note)
            buttons.append(button(_("Correct") if record else _("Record"), self._keep, "primary", "record"))
        refill(self, column(*parts, row(None, *buttons), None, spacing="wide"))
        self._facts.refresh()

    def _keep(self) -> None:
        event, picked = self._event._replace(note=self._note.text().strip()), self._picked
        if isinstance(event, ev.Lost):
            with within(_("Lost")):
                amount, key = _AMOUNT.read(self._amount.text()), str(picked.get("key", event.key))
            event = event._replace(amount=amount, key=key, cause=Cause(str(picked["cause"])))
        elif picked and picked["value"] != event.values[key := next(iter(event.values))]:
            event = event._replace(values=self._play.rules.units.Unit.implied(key, picked["value"]))
        if self._record:
            self._play.correct(self._record.number, event)
        elif isinstance(event, ev.Lost):
            unit = self._play.battle.by_id[event.id]
            if (taken := unit.lose(event.key, event.amount, event.cause, False)[1]) != event.amount:
                problem = _("{name}: at most {most} can be counted here.", name=unit.name, most=abs(taken))
                raise InputError(problem)
            self._play.lose(*event)
        self._close()

    def refresh(self) -> bool:
        """False if it has nothing to show."""
        play, selection = self._play, self._play.selection
        if record := None if selection.entry is None else play.history.record(selection.entry):
            event = record.event
        elif selection.loss and len(play.picked) == 1:
            event = ev.Lost(play.picked[0].id, play.rules.chief, 0, selection.loss)
        else:
            selection.entry = selection.loss = self._shown = None
            return False
        if (event, record) != self._shown:
            self._shown = (event, record)
            self._build(event, record)
        return True
