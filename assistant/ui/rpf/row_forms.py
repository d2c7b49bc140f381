"""The forms of a condition and of a weapon. What is typed stays until it can be kept."""

import re
from dataclasses import replace
from itertools import count
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from assistant.core.errors import InputError, within
from assistant.core.messages import Label, Msg, _
from assistant.core.values import LABEL, SHORT_NAME, fold
from assistant.games.facts import LASTS, Lasts
from assistant.games.rpf.facts import FACTS
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.games.rpf.own_rows import AMOUNT, REACH, WHOSE, Condition, OwnWeapon, Whose
from assistant.games.rpf.tables import TAKEN_KEYS, House, name_taken
from assistant.games.rpf.terms import BANDS, WEAPONS
from assistant.i18n import LANGUAGES
from assistant.storage.spreadsheets import spellings
from assistant.ui.look import look, px, tr
from assistant.ui.widgets.buttons import Act
from assistant.ui.widgets.chips import Flow
from assistant.ui.widgets.labels import caption, describe, label
from assistant.ui.widgets.layouts import column, panel, row
from assistant.ui.widgets.line_edits import LineEdit
from assistant.ui.widgets.segments import Choice, Toggle

_WHOSE = {
    Whose.SHOOTER: _("Set for the unit that fires."),
    Whose.TARGET: _("Set for the unit under fire."),
    Whose.BATTLE: _("Holds for everyone until it is lifted, as rain does."),
}


class RowForm(QWidget):
    table: str
    printed: list[Msg]

    def __init__(self, enter: Act) -> None:
        super().__init__()
        self._enter = enter
        self.key: str | None = None
        languages = sorted(LANGUAGES, key=lambda code: code != look.language)
        self.names = {
            code: self.line(f"label {code}", LANGUAGES[code], SHORT_NAME.longest) for code in languages
        }
        self.heading = column(
            caption(_("Name, in one language or in both")), row(*self.names.values()), spacing=2
        )
        self.setFocusProxy(self.names[look.language])

    def line(self, name: str, text: object, longest: int) -> LineEdit:
        made = LineEdit(text, text, longest)
        made.setObjectName(name)
        made.returnPressed.connect(self._enter)
        return made

    def show_row(self, key: str | None, shown: Any) -> None:
        self.key = key
        for code, line in self.names.items():
            same = shown and shown.label.en == shown.label.ru and code != look.language
            line.setText(getattr(shown.label, code) if shown and not same else "")

    def read(self, name: Label) -> Any:
        raise NotImplementedError

    def added_to(self, house: House) -> tuple[str, House]:
        """The row's key, and the house rules with it."""
        name, rows = (
            LABEL.read({code: line.text() for code, line in self.names.items()}),
            getattr(house, self.table),
        )
        for each in name:
            if fold(each) in spellings(*self.printed):
                raise name_taken(each)
        stem = re.sub(r"\W+", "_", fold(name.en)).strip("_")[:50] or self.table
        keys = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        key = self.key or next(each for each in keys if each not in (*rows, *TAKEN_KEYS, *WEAPONS))
        made = self.read(name)
        try:
            return key, replace(house, **{self.table: {**rows, key: made}})
        except InputError as error:
            raise InputError(error.problem) from None


class ConditionForm(RowForm):
    table = "conditions"
    printed = [*(row.label for row in MODIFIERS.values()), *(fact.label for fact in FACTS.values())]  # noqa: RUF012

    def __init__(self, enter: Act) -> None:
        super().__init__(enter)
        self._whose, self._lasts = Whose.BATTLE, Lasts.SHOT
        self.value = self.line("value", _("Modifier"), 20)
        self.value.setFixedWidth(px(128))
        self.whose = Choice(_("Whose it is"), WHOSE, lambda whose: self._set(whose, self._lasts))
        self.lasts = Choice(_("How long it lasts"), LASTS, lambda lasts: self._set(self._whose, lasts))
        self.whose.setObjectName("whose")
        self.lasts.setObjectName("lasts")
        self.bands, flow = {band: Toggle(name, lambda on: None) for band, name in BANDS.items()}, Flow()
        self._means = caption("", wrap=True)
        self._lasting = panel(column(caption(_("How long it lasts")), self.lasts, spacing=2))
        how = caption(_("A share of the chance (−1/4, −25%, +1/2), or whole points (−2, 3)."), wrap=True)
        self.setLayout(
            column(
                self.heading,
                row(self.value, (how, 1)),
                column(caption(_("Whose it is")), self.whose, self._means, spacing=2),
                self._lasting,
                column(caption(_("Counts at these ranges")), flow, spacing=2),
                None,
                spacing=12,
            )
        )
        flow.arrange(list(self.bands.values()))
        self.show_row(None, None)

    def _set(self, whose: Whose, lasts: Lasts) -> None:
        self._whose, self._lasts = whose, lasts
        self.whose.present(whose)
        self.lasts.present(lasts)
        self._means.setText(tr(_WHOSE[whose]))
        self._lasting.setVisible(whose is not Whose.BATTLE)

    def show_row(self, key: str | None, shown: Condition | None) -> None:
        super().show_row(key, shown)
        self.value.setText(str(shown.value.plain()) if shown else "")
        lasts = shown and shown.lasts
        self._set(shown.of if shown else Whose.BATTLE, lasts if lasts and lasts in LASTS else Lasts.SHOT)
        for band, toggle in self.bands.items():
            toggle.present(not shown or band in shown.bands)

    def read(self, name: Label) -> Condition:
        with within(_("Modifier")):
            value = AMOUNT.read(self.value.text())
        bands = tuple(band for band, toggle in self.bands.items() if toggle.isChecked())
        usual = self._whose is Whose.BATTLE or self._lasts is Lasts.SHOT
        try:
            return Condition(name, value, self._whose, bands, None if usual else self._lasts)
        except InputError as error:
            raise InputError(error.problem) from None


class WeaponForm(RowForm):
    table = "weapons"
    printed = list(WEAPONS.values())  # noqa: RUF012

    def __init__(self, enter: Act) -> None:
        super().__init__(enter)
        self.limits, grid = {band: self.line(f"limit {band}", "—", 12) for band in BANDS}, QGridLayout()
        for place, (band, line) in enumerate(self.limits.items()):
            describe(line, BANDS[band])
            grid.addWidget(label(BANDS[band], 13), 0, place)
            grid.addWidget(line, 1, place)
        how = caption(
            _("Each band’s far limit in cm. Leave the bands that it cannot reach empty."), wrap=True
        )
        self.setLayout(column(self.heading, column(how, grid, spacing=4), None, spacing=12))

    def show_row(self, key: str | None, shown: OwnWeapon | None) -> None:
        super().show_row(key, shown)
        for band, line in self.limits.items():
            line.setText(tr(limit) if shown and (limit := shown.ranges.get(band)) is not None else "")

    def read(self, name: Label) -> OwnWeapon:
        limits: dict[Any, Any] = {}
        for band, line in self.limits.items():
            with within(BANDS[band]):
                limits[band] = REACH.read(line.text().strip() or "-")
        return OwnWeapon(name, {band: limit for band, limit in limits.items() if limit is not None})
