"""One side: its name, its units, the line that adds more, and the button that fires."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from assistant.battle import fields
from assistant.battle.record import Side
from assistant.core.errors import InputError
from assistant.core.messages import _, joined
from assistant.games import Game
from assistant.games.musket_pike.situation import Result
from assistant.storage.chart_cells import cell_text
from assistant.storage.rosters import read_units
from assistant.ui.battle.muster import Muster
from assistant.ui.look import font, metrics, px, tr
from assistant.ui.state.session import Session
from assistant.ui.widgets import paint
from assistant.ui.widgets.basic import (
    Act,
    button,
    caption,
    card,
    column,
    describe,
    icon_button,
    literal,
    restyle,
    row,
)
from assistant.ui.widgets.fields import Line
from assistant.ui.widgets.lists import Row, RowList

_SAMPLES = {Game.RPF: _("Grenadiers, veterans, 24"), Game.MUSKET_PIKE: _("Swedes, cavalry")}


class _Adder(Line):
    """A pasted list goes straight in, since one line cannot hold it."""

    def __init__(self, placeholder: object, paste: Act) -> None:
        super().__init__(_("Add a unit"), placeholder, 400)
        self._paste = paste

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste) and {"\n", "\t"} & set(
            QApplication.clipboard().text().strip()
        ):
            self._paste()
        else:
            super().keyPressEvent(event)


class SideCard(QWidget):
    def __init__(
        self, session: Session, muster: Muster, side: Side, changed: Act, fire: Callable[[Side], object]
    ) -> None:
        super().__init__()
        self._session, self._desk, self._muster, self._side = session, session.desk, muster, side
        self._changed, self._key = changed, f"{side}_side"
        default = replace(self._desk.value, first_side="", second_side="").side_name(side)
        self.name, self._count = Line(_("Side’s name"), default), caption("")
        self.name.setFont(font(15, bold=True))
        self.name.setProperty("kind", "title")
        self.name.textEdited.connect(self._rename)
        self.units = RowList(default, self._row, details=2)
        self.units.setTextElideMode(paint.ELIDE_NAME)
        self.units.picked.connect(self._pick)
        self.units.clicked.connect(lambda index: self._pick(self.units.keys[index.row()]))
        self.adder = _Adder(_SAMPLES[session.game], self.paste)
        self.adder.setObjectName(f"add {side}")
        self.adder.returnPressed.connect(self._add_typed)
        describe(
            self.adder,
            _("Add a unit"),
            _("A name, then anything else in any order, with commas. Enter adds it."),
        )
        self.fire = button(_("Fire"), lambda: fire(side), name=f"fire {side}")
        self.fire.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._empty = caption(
            _("No units yet. Type one below, or paste a list from a spreadsheet."), wrap=True
        )
        adding = row(
            (self.adder, 1),
            icon_button("plus", _("Add a unit"), self._add_typed),
            icon_button("paste", _("Paste a list from a spreadsheet"), self.paste, f"paste {side}"),
            spacing=2,
        )
        self.setLayout(
            column(
                card(
                    row((self.name, 1), self._count),
                    self._empty,
                    (self.units, 1),
                    adding,
                    self.fire,
                    spacing=5,
                )
            )
        )

    def _row(self, name: str) -> Row:
        unit = self._desk.value.named.get(name)
        if unit is None:
            return Row(name)
        gone = getattr(unit, "eliminated", False) or not getattr(unit, "figures", True)
        rpf = self._session.game is Game.RPF
        strength = unit.figures if rpf else cell_text(Result(unit.casualties, unit.formation))
        return Row(name, (tr(fields.troops(unit)), tr(fields.state(unit))), tr(strength), gone)

    def _rename(self, name: str) -> None:
        self._desk.push(replace(self._desk.value, **{self._key: name}), self._key)  # type: ignore[arg-type]

    def _pick(self, name: str) -> None:
        self._muster.pick(self._desk.value.named[name])
        self._changed()

    def _add(self, text: str) -> None:
        units, ignored = read_units(text, self._session.game, self._side)
        if not units:
            raise InputError(
                _("There is no unit here. Write one as “{sample}”.", sample=_SAMPLES[self._session.game])
            )
        battle = self._desk.value.add(units)
        self._muster.filter = ""
        self._muster.pick(battle.units[-1])
        self._desk.push(battle)
        if ignored:
            self._session.notices.tell(_("Left out: {headings}", headings=joined(ignored[:10])))

    def _add_typed(self) -> None:
        with self._session.notices.reporting():
            self._add(self.adder.text())
            self.adder.clear()

    def paste(self) -> None:
        with self._session.notices.reporting():
            self._add(QApplication.clipboard().text())

    def refresh(self) -> None:
        battle, muster = self._desk.value, self._muster
        unit, enemy = muster.unit(battle, self._side), muster.unit(battle, self._side.other)
        count = sum(each.side is self._side for each in battle.units)
        self.name.present(getattr(battle, self._key))
        self._count.setText(tr(_("Units: {count}", count=count)))
        self._empty.setVisible(not count)
        self.units.present(muster.listed(battle, self._side), unit and unit.name)
        phasing = battle.phasing is self._side
        names = [metrics().elidedText(each.name, paint.ELIDE_NAME, px(85)) for each in (unit, enemy) if each]
        ready = len(names) == 2
        self.fire.setText(
            literal(
                _("Fire: {shooter} → {target}", shooter=names[0], target=names[1]) if ready else _("Fire")
            )
        )
        self.fire.setEnabled(ready)
        hint = _("The unit picked here fires at the other side’s ({key})", key="F5" if phasing else "F6")
        describe(self.fire, self.fire.text(), hint)
        restyle(self.fire, "kind", "primary" if phasing and ready else "")
