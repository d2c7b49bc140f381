"""The forms of a condition and of a weapon, and what is typed into them until it can be kept."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QGridLayout, QWidget

from assistant.core.errors import InputError, within
from assistant.core.messages import Label, Msg, _
from assistant.core.values import LABEL, SHORT_NAME, fold
from assistant.games.club_tests.sets import free_key
from assistant.games.facts import LASTS, Lasts
from assistant.games.rpf.facts import FACTS
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.games.rpf.own_rows import AMOUNT, REACH, WHOSE, Condition, OwnWeapon, Whose
from assistant.games.rpf.tables import TAKEN_KEYS, House, name_taken
from assistant.games.rpf.terms import BANDS, WEAPONS, Band
from assistant.i18n import LANGUAGES
from assistant.storage.spreadsheets import spellings
from assistant.ui.look import look, px, tr
from assistant.ui.state.editor_draft import EditorDraft
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import Act
from assistant.ui.widgets.chips import Flow
from assistant.ui.widgets.labels import caption, describe, label
from assistant.ui.widgets.layouts import Item, column, panel, row
from assistant.ui.widgets.line_edits import LineEdit
from assistant.ui.widgets.segments import Choice, Toggle

CONDITIONS, OWN_WEAPONS = "conditions", "weapons"
_LASTS = _("How long it lasts")
_WHOSE = {
    Whose.SHOOTER: _("Set for the unit that fires."),
    Whose.TARGET: _("Set for the unit under fire."),
    Whose.BATTLE: _("Holds for everyone until it is lifted, as rain does."),
}


class Place(NamedTuple):
    table: str
    key: str = ""  # a new row has none

    def rows_in(self, house: House) -> Mapping[str, Condition | OwnWeapon]:
        return house.conditions if self.table == CONDITIONS else house.weapons

    def row_in(self, house: House) -> Condition | OwnWeapon | None:
        return self.rows_in(house).get(self.key)


@dataclass(frozen=True)
class TypedRow:
    texts: Mapping[str, str] = field(default_factory=dict)  # of the fields that are not empty, by name
    whose: Whose = Whose.BATTLE
    lasts: Lasts = Lasts.SHOT
    bands: tuple[Band, ...] = tuple(Band)

    @staticmethod
    def of(stored: Condition | OwnWeapon | None) -> "TypedRow":
        if stored is None:
            return TypedRow()
        names = stored.label._asdict() if len(set(stored.label)) > 1 else {look.language: stored.label.en}
        texts = {f"label {code}": name for code, name in names.items()}
        if isinstance(stored, OwnWeapon):
            return TypedRow(texts | {f"limit {band}": tr(far) for band, far in stored.ranges.items() if far})
        lasts = stored.lasts if stored.lasts and stored.lasts in LASTS else Lasts.SHOT
        return TypedRow(texts | {"value": str(stored.value.plain())}, stored.of, lasts, stored.bands)

    @property
    def names(self) -> dict[str, str]:
        return {code: self.texts.get(f"label {code}", "") for code in LANGUAGES}


@dataclass(frozen=True)
class TypedRows:
    rows: Mapping[Place, TypedRow] = field(default_factory=dict)  # those that differ from the club's


class RowsDraft(EditorDraft[TypedRows]):
    NAME, BLANK = "rows", TypedRows()
    opened: Place | None = None

    def go(self, by: int) -> None:
        """Opens the row that it changes."""
        now, then = self.value.rows, (self.peek(by) or self.value).rows
        self.opened = next((each for each in {**now, **then} if now.get(each) != then.get(each)), self.opened)
        super().go(by)

    def without(self, place: Place) -> TypedRows:
        return TypedRows({each: typed for each, typed in self.value.rows.items() if each != place})


def _captioned(text: Msg, *parts: Item) -> QWidget:
    return panel(column(caption(text, wrap=True), *parts, spacing="tight"))


class RowForm(QWidget):
    """A view of one row of the draft."""

    def __init__(self, session: Session, table: str, enter: Act) -> None:
        super().__init__()
        self._club, self._draft, self._enter = session.club, RowsDraft.of(session), enter
        self.place = Place(table)
        self._lines: dict[str, LineEdit] = {}
        languages = sorted(LANGUAGES, key=lambda code: code != look.language)
        names = [self._line(f"label {code}", LANGUAGES[code], SHORT_NAME.longest) for code in languages]
        self._heading = _captioned(_("Name, in one language or in both"), row(*names))
        self.setFocusProxy(names[0])
        self._draft.changed.connect(self.refresh)

    def _line(self, name: str, text: object, longest: int) -> LineEdit:
        made = self._lines[name] = LineEdit(text, text, longest)
        made.setObjectName(name)
        made.textEdited.connect(partial(self._write, name))
        made.returnPressed.connect(self._enter)
        return made

    @property
    def _stored(self) -> TypedRow:
        return TypedRow.of(self.place.row_in(self._club.stored.house))

    @property
    def typed(self) -> TypedRow:
        return self._draft.value.rows.get(self.place) or self._stored

    def _write(self, name: str, text: str) -> None:
        texts = {each: said for each, said in {**self.typed.texts, name: text}.items() if said}
        self._change(replace(self.typed, texts=texts), f"{self.place} {name}")

    def _change(self, typed: TypedRow, typing: str | None = None) -> None:
        rows = TypedRows({**self._draft.value.rows, self.place: typed})
        self._draft.push(self._draft.without(self.place) if typed == self._stored else rows, typing)

    def refresh(self) -> None:
        for name, line in self._lines.items():
            line.present(self.typed.texts.get(name, ""))

    def _added(self, house: House, key: str, name: Label) -> House:
        raise NotImplementedError

    def keep(self) -> tuple[Place, Label]:
        """Puts the row into the club's profile, and returns its place there and its name."""
        name, profile = LABEL.read(self.typed.names), self._club.stored
        taken = {*TAKEN_KEYS, *WEAPONS, *self.place.rows_in(profile.house)}
        place = self.place._replace(key=self.place.key or free_key(name.en, taken))
        try:
            house = self._added(profile.house, place.key, name)
        except InputError as error:  # the form has fields, and none of a file's keys
            raise InputError(error.problem, *(at for at in error.where if not isinstance(at, str))) from None
        self._club.keep(replace(profile, house=house))
        self._draft.reset(self._draft.without(self.place))
        return place, name


def _check_free(name: Label, printed: Collection[str]) -> None:
    if taken := next((each for each in name if fold(each) in printed), None):
        raise name_taken(taken)


class ConditionForm(RowForm):
    def __init__(self, session: Session, enter: Act) -> None:
        super().__init__(session, CONDITIONS, enter)
        value = self._line("value", _("Modifier"), 20)
        value.setFixedWidth(px(128))
        self._whose = Choice(_("Whose it is"), WHOSE, lambda of: self._change(replace(self.typed, whose=of)))
        self._lasts = Choice(_LASTS, LASTS, lambda lasts: self._change(replace(self.typed, lasts=lasts)))
        self._whose.setObjectName("whose")
        self._lasts.setObjectName("lasts")
        self._bands, flow = {band: Toggle(name, self._tick) for band, name in BANDS.items()}, Flow()
        self._means, self._lasting = caption("", wrap=True), _captioned(_LASTS, self._lasts)
        how = caption(_("A share of the chance (−1/4, −25%, +1/2), or whole points (−2, 3)."), wrap=True)
        whose = _captioned(_("Whose it is"), self._whose, self._means)
        ranges = _captioned(_("Counts at these ranges"), flow)
        self.setLayout(
            column(self._heading, row(value, (how, 1)), whose, self._lasting, ranges, spacing="wide")
        )
        flow.arrange(list(self._bands.values()))
        self.refresh()

    def _tick(self, _on: bool) -> None:
        self._change(replace(self.typed, bands=tuple(band for band in Band if self._bands[band].isChecked())))

    def refresh(self) -> None:
        super().refresh()
        typed = self.typed
        self._whose.present(typed.whose)
        self._lasts.present(typed.lasts)
        self._means.setText(tr(_WHOSE[typed.whose]))
        self._lasting.setVisible(typed.whose is not Whose.BATTLE)
        for band, toggle in self._bands.items():
            toggle.present(band in typed.bands)

    def _added(self, house: House, key: str, name: Label) -> House:
        _check_free(name, spellings(*(each.label for rows in (MODIFIERS, FACTS) for each in rows.values())))
        typed = self.typed
        with within(_("Modifier")):
            value = AMOUNT.read(typed.texts.get("value", ""))
        usual = typed.whose is Whose.BATTLE or typed.lasts is Lasts.SHOT
        made = Condition(name, value, typed.whose, typed.bands, None if usual else typed.lasts)
        return replace(house, conditions={**house.conditions, key: made})


class WeaponForm(RowForm):
    def __init__(self, session: Session, enter: Act) -> None:
        super().__init__(session, OWN_WEAPONS, enter)
        grid = QGridLayout()
        for place, (band, name) in enumerate(BANDS.items()):
            describe(line := self._line(f"limit {band}", "—", 12), name)
            grid.addWidget(label(name, "small"), 0, place)
            grid.addWidget(line, 1, place)
        how = _("Each band’s far limit in cm. Leave the bands that it cannot reach empty.")
        self.setLayout(column(self._heading, _captioned(how, grid), spacing="wide"))

    def _added(self, house: House, key: str, name: Label) -> House:
        _check_free(name, spellings(*WEAPONS.values()))
        limits = {}
        for band in BANDS:
            with within(BANDS[band]):
                if (far := REACH.read(self.typed.texts.get(f"limit {band}", "").strip() or "-")) is not None:
                    limits[band] = Decimal(far)
        return replace(house, weapons={**house.weapons, key: OwnWeapon(name, limits)})
