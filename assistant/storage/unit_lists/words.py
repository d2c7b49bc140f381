"""The words of a unit list: the vocabulary's, and the labels of the game's fields, in either language."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import takewhile
from typing import NamedTuple

from assistant.battle.parts import rules_of
from assistant.battle.record import Side, Unit
from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import DASHES, NAME, Whole, excerpt, fold, read_flag
from assistant.games import TITLES, Game
from assistant.games.facts import Fact, Value
from assistant.games.profile import House
from assistant.storage.spreadsheets import spellings
from assistant.storage.unit_lists.parts import LISTED
from assistant.words import lexicon, vocabulary
from assistant.words.lexicon import Lexicon, Phrase
from assistant.words.spelling import speller
from assistant.words.tokens import cut, with_numbers
from assistant.words.vocabulary import Entry

COPIES = Whole(1, 100)
AMOUNTS = ("figures", "men", "bases", "units", "aside")  # what a number may count
NO_FIGURES = _("Give the number of figures after a comma: “Grenadiers, veterans, 24”.")
Pairs = list[tuple[str, Value]]
_TELLING = ("artillery", "on_foot", "cavalry")  # of a name's words for troops, the first of these decides
# A line is respelt letter for letter before it is cut up, so that a list's punctuation reads as a sentence's.
_RESPELT = (
    (r"[,\t·]|(?<!\d)[—–]|[—–](?!\d)", ";"),
    (r"(?<!\d)\.|\.(?!\d)|[\"”*_](?! ?\d)", " "),
    (r"(?:(?<=\d)|(?<=\d ))(?:[xх](?![a-zа-яё])|[XХ*](?![^\W\d]))|(?<![^\W\d])[xх](?= ?\d)", "×"),
)


class Piece(NamedTuple):
    """A word or a phrase of a line."""

    start: int
    end: int
    gap: str  # the punctuation before it
    text: str
    roles: frozenset[str]  # its entries under [lists]
    pairs: Pairs  # the fields that it may set
    number: str = ""
    mended: bool = False

    @property
    def opens_cell(self) -> bool:
        return bool(re.search(r"[,;:\t|·—–()\[\]=]| [-/] ", self.gap))

    @property
    def amount(self) -> str:
        """What its number counts: one of AMOUNTS, or "bare" if it does not say."""
        return next((role for role in AMOUNTS if role in self.roles), "bare" if self.number else "")

    @property
    def names_troops(self) -> bool:
        return "body" in self.roles or "kind" in dict(self.pairs)

    @property
    def known(self) -> bool:
        return bool(self.pairs or self.amount or self.roles & {"times", "each", "of", "small", "kit"})


@cache
def _roles() -> Lexicon:
    return Lexicon(
        [Entry("times", "", "×"), *(each for each in vocabulary.entries("lists") if not each.value)]
    )


@cache
def _columns() -> Lexicon:
    return Lexicon(vocabulary.entries("columns"))


@lru_cache(maxsize=16384)
def _phrases(text: str, lexicons: tuple[Lexicon, ...], mend: bool = False) -> list[Phrase]:
    for pattern, sign in _RESPELT:
        text = re.sub(pattern, sign, text)
    tokens = speller(lexicons).tokens(text) if mend else with_numbers(list(cut(text)))
    return list(lexicon.phrases_in(tokens, lexicons))


def has_word(role: str, text: str) -> list[bool]:
    """For each phrase of the text, whether it is one of this entry under [lists]."""
    return [role in phrase.roles for phrase in _phrases(text, (_roles(),))]


def is_total(label: str) -> bool:
    found = has_word("total", label)
    return any(found[:1] + found[-1:])


def is_formation(name: str, alone: bool = False) -> bool:
    found = has_word("formation", name)
    return found == [True] if alone else any(found)


def is_preamble(text: str) -> bool:
    """Excel's word on its separator, or the title of one of Volley's reports."""
    return bool(re.fullmatch(r"\W*sep=.\W*", text)) or any(
        f" · {title} · " in text for title in TITLES.values()
    )


def is_log_heading(text: str) -> bool:
    return re.sub(r"\d+", "1", fold(text)) in spellings(_("Luck"), _("Turn {turn}", turn=1))


def unknown(cell: str) -> InputError:
    return InputError(_("“{value}” is not a term that Volley knows here.", value=excerpt(cell)))


class Vocabulary:
    def __init__(self, game: Game, house: House | None) -> None:
        self._units, self.listed = rules_of(game).units, LISTED[game]
        self.fields = {field.key: field for field in self._units.fields(house)}
        self.required = self.listed.required
        self._headings = {word: f.key for f in self.fields.values() for word in spellings(f.label, f.key)}
        self._choices: dict[str, dict[str, Value]] = {
            key: {
                word: value
                for value, label in field.values.items()
                for word in spellings(label, value or label)
            }
            for key, field in self.fields.items()
            if isinstance(field.values, Mapping)
        }
        own = lexicon.own(tuple(self._labels())), lexicon.own(tuple(self._synonyms(game)))
        self._lexicons = (*own, _roles())
        self.pieces = cache(self._pieces)

    def _labels(self) -> Iterator[Entry]:
        said = [
            (key, f"={value}", word) for key in self.listed.bare for word, value in self._choices[key].items()
        ]
        said += [(key, "true", word) for word, key in self._headings.items() if self.fields[key].is_flag]
        said += [
            (key, "number", word)
            for word, key in self._headings.items()
            if isinstance(self.fields[key].values, Whole) and key != self.required
        ]
        for key, value, label in sorted(said):
            phrase = " ".join(token.word for token in with_numbers(list(cut(label))) if token.word.isalnum())
            yield Entry(key, value, phrase + " #" * (value == "number"))
            yield from [Entry("plain", "", phrase)] * (key == "kind")

    def _synonyms(self, game: Game) -> Iterator[Entry]:
        fields = {entry: key for key, entry in self.listed.synonyms.items()}
        yield from (
            each._replace(key=fields[each.key]) for each in vocabulary.entries(game) if each.key in fields
        )
        yield from (each for each in vocabulary.entries("lists") if each.value in self._choices["kind"])

    def _pieces(self, text: str, mend: bool = False) -> list[Piece]:
        """With `mend`, a word that is a slip away from a known one is taken for it."""
        found: list[Piece] = []
        for phrase in _phrases(text, self._lexicons, mend):
            (start, end), word, roles = phrase.span, phrase.tokens[0].word, phrase.roles
            pairs: Pairs = [
                (key, self._choices[key].get(str(value), value) if key in self._choices else value)
                for key, value in phrase.meanings
            ] or self.listed.read(word)
            numbers = [
                token.word for token in phrase.tokens if token.number is not None and token.word != "~"
            ]
            if (left := re.fullmatch(r"(\d{1,4})/(\d{1,4})", word)) and 2 < int(left[1]) <= int(left[2]):
                numbers = [left[1]]  # so many are left of so many
            if "on_foot" in roles:
                pairs = [("kind", self.usual("kind"))]
            if pairs:
                numbers, roles = [], roles.difference(AMOUNTS)
            gap, mended = text[found[-1].end if found else 0 : start], any(t.mended for t in phrase.tokens)
            found.append(Piece(start, end, gap, text[start:end], roles, pairs, "".join(numbers[:1]), mended))
        return found

    def heading(self, cell: str) -> str | None:
        """The field that a column holds, or its entry under [columns]. "Strength (figs)" holds figures."""
        bare = re.sub(r"\s*\(.*\)|[:.*]", "", fold(cell))
        if key := self._headings.get(bare):
            return key
        for text in (*re.findall(r"\((.*)\)", cell), re.sub(r"\(.*\)|/", " ", cell), *cell.split(",")[1:]):
            if len(found := _phrases(text, (_columns(),))) == 1 and found[0].roles:
                key = min(found[0].roles)
                counted = key in ("figures", "men", "bases", "per_base") and self.required
                return (
                    key if counted or key in (*self.fields, "name", "brigade", "division", "units") else None
                )
        return None

    def number(self, text: str) -> int:
        """Of figures, men or units. It may be too large for a unit."""
        reader = self.fields[self.listed.numbers({})[0]].values
        assert isinstance(reader, Whole)
        return int(text) if text.isdecimal() else reader.read(text)

    def under_heading(self, field: Fact, cell: str) -> Value:
        if isinstance(field.values, Whole):
            found = self.pieces(cell)
            return field.values.read(found[0].number if len(found) == 1 and found[0].number else cell)
        if field.values is None:
            mark = fold(cell).translate(DASHES)
            return mark in ("x", "х", "+", "1", "✓") or (mark not in ("-", "0") and read_flag(cell))
        if fold(cell) in self._choices[field.key]:
            return self._choices[field.key][fold(cell)]
        if not (values := [value for key, value in self.meaning(cell) if key == field.key]):
            with within(field.label):
                raise unknown(cell)
        return values[0]

    def meaning(self, cell: str) -> Pairs:
        """What a cell may say without a heading; empty if Volley does not know it. A number's key is ""."""
        found = self.pieces(cell, mend=True)
        pairs = [pair for piece in found for pair in piece.pairs or [("", piece.number)] * bool(piece.number)]
        return pairs if all(piece.known for piece in found) else []

    def misspelt(self, cell: str) -> bool:
        return any(piece.mended for piece in self.pieces(cell, mend=True)) and bool(self.meaning(cell))

    def suggested(self, pieces: Sequence[Piece]) -> dict[str, tuple[Value, str]]:
        """The kind and quality that a name suggests, each with its word. “Cannon's” is a man."""
        found = [
            (key, value, piece.text)
            for piece in takewhile(lambda piece: "with" not in piece.roles, pieces)
            if "only_name" not in piece.roles and not re.search("['’]s$", piece.text)
            for key, value in ([("kind", "on_foot")] if "on_foot" in piece.roles else piece.pairs[:1])
            if key in ("kind", "quality")
        ]
        order = [self.usual("kind"), None, *reversed(_TELLING)]
        found.sort(key=lambda each: order.index(each[1] if each[1] in order else None))
        return {key: (self.usual(key) if value == "on_foot" else value, word) for key, value, word in found}

    def usual(self, key: str) -> Value:
        """What a unit has if nothing is said."""
        value: Value = getattr(self._units.Unit, key)
        return value

    def settled(self, pairs: Pairs, suggested: Mapping[str, Value] = {}) -> dict[str, Value]:
        """With bare numbers put to their fields. A field may be given twice only alike."""
        values: dict[str, Value] = {}
        numbers = [str(value) for key, value in pairs if not key]
        keys = self.listed.numbers({**suggested, **dict(pairs)})
        if len(numbers) > len(keys):
            raise InputError(_("It is given twice. Leave one number."), self.fields[keys[0]].label)
        for key, value in [*(pair for pair in pairs if pair[0]), *zip(keys, numbers, strict=False)]:
            reader = self.fields[key].values
            read = reader.read(value) if isinstance(reader, Whole) else value
            if values.setdefault(key, read) != read:
                raise InputError(_("It is given twice."), self.fields[key].label)
        return values

    def unit(self, name: str, values: Mapping[str, Value]) -> Unit:
        if not name:
            raise InputError(_("The unit needs a name."))
        if self.required and self.required not in values:
            raise InputError(NO_FIGURES)
        needed = {self.required: values[self.required]} if self.required else {}
        unit: Unit = self._units.Unit(name=NAME.read(name), side=Side.FIRST, **needed, **self.listed.unsaid)
        for key, value in values.items():
            unit = unit.changed(key, value)
        return unit
