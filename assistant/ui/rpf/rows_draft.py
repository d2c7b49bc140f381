"""What is typed of the club's own conditions and weapons, until it can be kept in the profile."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import NamedTuple

from assistant.core.errors import InputError, within
from assistant.core.messages import Label, _
from assistant.core.values import LABEL, fold
from assistant.games.club_tests.sets import free_key
from assistant.games.facts import LASTS, Lasts
from assistant.games.rpf.facts import FACTS
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.games.rpf.own_rows import AMOUNT, REACH, Condition, OwnWeapon, Whose
from assistant.games.rpf.tables import TAKEN_KEYS, House, name_taken
from assistant.games.rpf.terms import BANDS, WEAPONS, Band
from assistant.i18n import LANGUAGES
from assistant.storage.spreadsheets import spellings
from assistant.ui.look import look, tr
from assistant.ui.state.editor_draft import EditorDraft
from assistant.ui.state.session import Session

CONDITIONS, OWN_WEAPONS = "conditions", "weapons"
OwnRow = Condition | OwnWeapon
_PRINTED = {  # the names that no row of the club's may have
    CONDITIONS: [each.label for rows in (MODIFIERS, FACTS) for each in rows.values()],
    OWN_WEAPONS: list(WEAPONS.values()),
}


class Place(NamedTuple):
    table: str
    key: str = ""  # a new row has none


def _rows_of(house: House) -> dict[Place, OwnRow]:
    tables: dict[str, Mapping[str, OwnRow]] = {CONDITIONS: house.conditions, OWN_WEAPONS: house.weapons}
    return {Place(table, key): each for table, rows in tables.items() for key, each in rows.items()}


def _with_rows(house: House, rows: Mapping[Place, OwnRow]) -> House:
    conditions = {place.key: each for place, each in rows.items() if isinstance(each, Condition)}
    weapons = {place.key: each for place, each in rows.items() if isinstance(each, OwnWeapon)}
    return replace(house, conditions=conditions, weapons=weapons)


@dataclass(frozen=True)
class TypedRow:
    texts: Mapping[str, str] = field(default_factory=dict)  # of the fields that are not empty, by name
    whose: Whose = Whose.BATTLE
    lasts: Lasts = Lasts.SHOT
    bands: tuple[Band, ...] = tuple(Band)

    @staticmethod
    def of(stored: OwnRow | None) -> "TypedRow":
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

    def condition(self, name: Label) -> Condition:
        with within(_("Modifier")):
            value = AMOUNT.read(self.texts.get("value", ""))
        usual = self.whose is Whose.BATTLE or self.lasts is Lasts.SHOT
        return Condition(name, value, self.whose, self.bands, None if usual else self.lasts)

    def weapon(self, name: Label) -> OwnWeapon:
        limits = {}
        for band, band_name in BANDS.items():
            with within(band_name):
                if (far := REACH.read(self.texts.get(f"limit {band}", "").strip() or "-")) is not None:
                    limits[band] = Decimal(far)
        return OwnWeapon(name, limits)


@dataclass(frozen=True)
class TypedRows:
    rows: Mapping[Place, TypedRow] = field(default_factory=dict)  # those that differ from the club's


class RowsDraft(EditorDraft[TypedRows]):
    NAME, BLANK = "rows", TypedRows()
    opened: Place | None = None

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._club = session.club

    @property
    def kept(self) -> dict[Place, OwnRow]:
        return _rows_of(self._club.stored.house)

    def typed(self, place: Place) -> TypedRow:
        return self.value.rows.get(place) or TypedRow.of(self.kept.get(place))

    def without(self, place: Place) -> TypedRows:
        return TypedRows({each: typed for each, typed in self.value.rows.items() if each != place})

    def change(self, place: Place, typed: TypedRow, typing: str | None = None) -> None:
        as_kept = typed == TypedRow.of(self.kept.get(place))
        self.push(self.without(place) if as_kept else TypedRows({**self.value.rows, place: typed}), typing)

    def go(self, by: int) -> None:
        """Opens the row that it changes."""
        now, then = self.value.rows, (self.peek(by) or self.value).rows
        self.opened = next((each for each in {**now, **then} if now.get(each) != then.get(each)), self.opened)
        super().go(by)

    def _store(self, rows: Mapping[Place, OwnRow], done: Place) -> None:
        self._club.keep(replace(self._club.stored, house=_with_rows(self._club.stored.house, rows)))
        self.reset(self.without(done))

    def keep(self, place: Place) -> Place:
        """Puts the row into the club's profile, and returns its place there."""
        typed = self.typed(place)
        name, printed = LABEL.read(typed.names), spellings(*_PRINTED[place.table])
        taken = {*TAKEN_KEYS, *WEAPONS, *(key for table, key in self.kept if table == place.table)}
        new = place._replace(key=place.key or free_key(name.en, taken))
        try:
            if clash := next((each for each in name if fold(each) in printed), None):
                raise name_taken(clash)
            made = typed.condition(name) if place.table == CONDITIONS else typed.weapon(name)
            self._store({**self.kept, new: made}, place)
        except InputError as error:  # the form has fields, and none of a file's keys
            raise InputError(error.problem, *(at for at in error.where if not isinstance(at, str))) from None
        return new

    def delete(self, place: Place) -> None:
        self._store({each: row for each, row in self.kept.items() if each != place}, place)
