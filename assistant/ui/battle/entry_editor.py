"""A loss being recorded, or an entry of the log that is no shot."""

from PySide6.QtWidgets import QWidget

from assistant.battle import events as ev
from assistant.battle.fold import Record
from assistant.battle.record import CAUSES, Cause, Entry, Unit
from assistant.core.errors import InputError, within
from assistant.core.messages import _, joined
from assistant.core.values import Whole
from assistant.games.facts import Fact, Value
from assistant.reports import journal
from assistant.ui.battle.selection import Selection
from assistant.ui.facts.subject import Subject
from assistant.ui.facts.view import FactView
from assistant.ui.look import font, px
from assistant.ui.page import BasePage
from assistant.ui.widgets.buttons import Act, button, icon_button
from assistant.ui.widgets.labels import caption, label
from assistant.ui.widgets.layouts import Item, clear_out, column, panel, row
from assistant.ui.widgets.line_edits import LineEdit
from assistant.ui.widgets.tab_order import tab_after

_BACK = _("A negative number restores losses.")
_AMOUNT = Whole(-1000, 1000)


class EntryEditor(QWidget):
    def __init__(self, page: BasePage, selection: Selection, close: Act) -> None:
        super().__init__()
        self._page, self._play, self._selection, self._close = page, page.session.play, selection, close
        self._shown: object = None
        self._picked: dict[str, Value] = {}  # what the controls show, by their paths
        self._layout = column()
        self.setLayout(self._layout)

    @property
    def _record(self) -> Record[Unit, Entry] | None:
        return None if self._selection.entry is None else self._play.history.record(self._selection.entry)

    def _line(self, name: str, text: object, value: object, longest: int = 200) -> LineEdit:
        made = LineEdit(text, text, longest)
        made.setObjectName(name)
        made.setText(str(value))
        made.returnPressed.connect(self._page.guarded(self._keep))
        return made

    def _pick(self, path: str, value: Value, _typing: bool) -> None:
        self._picked[path] = value
        self._facts.refresh()

    def _control(self, fact: Fact, value: Value) -> QWidget:
        self._picked[fact.path] = value
        return self._facts.control(fact)

    def _loss_fields(self, lost: ev.Lost) -> list[Item]:
        strengths = self._play.rules.units.STRENGTHS
        self._amount = self._line("amount", _("Lost"), lost.amount or "", 6)
        self._amount.setPlaceholderText("")
        self._amount.setFont(font("heading", bold=True))
        self._amount.setFixedWidth(px(90))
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
        self._facts = FactView(Subject(self._picked.__getitem__, self._pick), self._play.notices)
        told = journal.tell(event, self._play.history.folded)
        close = icon_button("close", _("Back to the shot (Esc)"), self._close, "close entry")
        parts: list[Item] = [row((label(told.who, "title", bold=True, wrap=True), 1), close)]
        self.setFocusProxy(close)
        if record:
            parts.append(
                caption(joined([_("Turn {turn}", turn=record.turn), told.outcome], " · "), wrap=True)
            )
            parts += [
                label(joined(["!", step.text], " "), "small", ink="warn", wrap=True)
                for _key, step in record.doubts
            ]
        parts += self._loss_fields(event) if isinstance(event, ev.Lost) else []
        parts += self._value_field(event) if isinstance(event, ev.Changed) else []
        buttons = []
        if record:
            flip = self._page.guarded(self._flip)
            buttons.append(button(_("Restore") if record.struck else _("Strike out"), flip, name="strike"))
        if isinstance(event, ev.Lost | ev.Changed):
            self._event = event
            self._note = self._line("note", _("A note, if you like"), event.note)
            parts.append(self._note)
            buttons.append(
                button(
                    _("Correct") if record else _("Record"),
                    self._page.guarded(self._keep),
                    "primary",
                    "record",
                )
            )
        clear_out(self._layout)
        self._layout.addWidget(whole := panel(column(*parts, row(None, *buttons), None, spacing="wide")))
        tab_after(whole, self)
        self._facts.refresh()
        whole.show()

    def _flip(self) -> None:
        if record := self._record:
            self._play.correct(record.number, record.event if record.struck else None)

    def _keep(self) -> None:
        event, record, picked = (
            self._event._replace(note=self._note.text().strip()),
            self._record,
            self._picked,
        )
        if isinstance(event, ev.Lost):
            with within(_("Lost")):
                amount, key = _AMOUNT.read(self._amount.text()), str(picked.get("key", event.key))
            event = event._replace(amount=amount, key=key, cause=Cause(str(picked["cause"])))
        elif picked and picked["value"] != event.values[key := next(iter(event.values))]:
            event = event._replace(values=self._play.rules.units.Unit.implied(key, picked["value"]))
        if record:
            self._play.correct(record.number, event)
        elif isinstance(event, ev.Lost):
            unit = self._play.battle.by_id[event.id]
            if (taken := unit.lose(event.key, event.amount, event.cause, False)[1]) != event.amount:
                raise InputError(
                    _("{name}: at most {most} can be counted here.", name=unit.name, most=abs(taken))
                )
            self._play.lose(*event)
        self._close()

    def refresh(self) -> bool:
        """False if it has nothing to show."""
        selection, record, units = self._selection, self._record, self._selection.units(self._play.battle)
        cause: Cause | None = selection.loss
        if record:
            event = record.event
        elif cause and len(units) == 1:
            event = ev.Lost(units[0].id, next(iter(self._play.rules.units.STRENGTHS)), 0, cause)
        else:
            selection.entry = selection.loss = self._shown = None
            return False
        if (event, record) != self._shown:
            self._shown = (event, record)
            self._build(event, record)
        return True
