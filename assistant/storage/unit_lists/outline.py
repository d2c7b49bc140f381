"""Tells a list's units from its headings, titles, leaders and equipment, and gives each unit its brigade."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import accumulate, pairwise, takewhile
from string import digits
from typing import NamedTuple

from assistant.battle.record import Unit
from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, joined
from assistant.core.values import NAME
from assistant.games.facts import Value
from assistant.storage.unit_lists.amounts import MOST_FIGURES
from assistant.storage.unit_lists.cells import Parsed, tidy
from assistant.storage.unit_lists.lines import guess
from assistant.storage.unit_lists.words import Vocabulary, is_formation

_MOST_RATING = 10  # of a leader
_FEWEST = 4  # figures in a unit, as a rule
_MOST_UNITS = 60  # under one heading, when their figures are added up


class Role(StrEnum):
    UNIT = "unit"
    BRIGADE = "brigade"
    LEFT_OUT = "left_out"


class ListLine(NamedTuple):
    number: int
    text: str
    role: Role
    units: tuple[Unit, ...] = ()
    note: Msg | None = None  # what it was taken for, or what is wrong with it
    bad: bool = False
    left_out: tuple[str, ...] = ()  # the words to name when telling what was not used
    guesses: tuple[Msg, ...] = ()  # what was read into it, for the player to check

    @property
    def remarks(self) -> list[Msg]:
        """What the player is told, so that nothing is guessed or dropped in silence."""
        guessed = [_("Guessed: {guesses}", guesses=joined(self.guesses, "; "))] * bool(self.guesses)
        return guessed + [_("Left out: {headings}", headings=joined(self.left_out))] * bool(self.left_out)


@dataclass
class Item:
    """A line, while its place in the list is worked out."""

    number: int
    text: str
    parts: list[Parsed]  # one, unless it lists several units
    apart: bool  # no unit stands right above it
    role: Role | None = None  # from the start, if it is the player's own word
    note: Msg | None = None
    used: bool = False  # it is no unit, but the unit above has taken what it says
    guesses: list[Msg] = field(default_factory=list)
    path: tuple[str, ...] = ()  # the headings that it is under, the outermost first

    @property
    def line(self) -> Parsed:
        return self.parts[0]

    @property
    def title(self) -> str:
        """Its name as a heading."""
        line = self.line
        return (line.whole if line.loose or not line.name else line.name)[: NAME.longest]


class Outline:
    """One sheet's lines."""

    def __init__(self, items: Sequence[Item], vocabulary: Vocabulary) -> None:
        self._items, self._vocabulary = items, vocabulary
        self._told = {item.number for item in items if item.role}
        sized = [item.line for item in items if self._size(item) and not self._is(item, "formation")]
        self._spaced = 2 * sum(line.loose for line in sized) >= len(
            sized
        )  # the list's own way to give figures

    def _size(self, item: Item) -> int:
        return sum(int(str(p.values.get(self._vocabulary.required, 0))) * p.copies for p in item.parts)

    def _is(self, item: Item, *roles: str) -> bool:
        """Whether its name has such a word, and no troops after it as "Reserve Battalion" has."""
        for piece in reversed(self._vocabulary.pieces(re.sub(r"(?<=.)\(.*\)", "", item.line.name))):
            if not piece.roles.isdisjoint(roles):
                return len(item.parts) == 1 and not item.line.brigade
            if piece.names_troops and ("body" in piece.roles or item.line.name.isascii()):
                return False
        return False

    def _names_troops(self, item: Item) -> bool:
        return any(piece.names_troops for piece in self._vocabulary.pieces(item.line.name))

    def _is_person(self, item: Item) -> bool:
        """Whether it names a leader or a musician, and not after the troops that have one."""
        pieces = self._vocabulary.pieces(item.line.name)
        first = takewhile(lambda piece: not piece.names_troops, pieces)
        return any(piece.roles & {"leader", "kit"} for piece in first) and self._is(item, "leader", "kit")

    def _is_extra(self, item: Item) -> bool:
        """Whether it is a leader, a musician or a mere number of points."""
        line = item.line
        few = (
            self._size(item) <= _MOST_RATING and "kind" not in line.values and not self._is(item, "formation")
        )
        return (few and self._is_person(item)) or not (line.name or line.values)

    def _is_body(self, item: Item) -> bool:
        """Whether it could be a unit in its own right, though it is indented under another."""
        line, vocabulary = item.line, self._vocabulary
        if vocabulary.required:
            counted = self._size(item) and (not line.number_first or line.hint or line.copies > 1)
            doubted = line.problem and re.search(r"\d", item.text)
            return bool((counted and (self._spaced or not line.loose)) or doubted) and not self._is_extra(
                item
            )
        return not self._is_extra(item) and not vocabulary.meaning(line.whole)

    def _heads(self, item: Item, below: Sequence[Item], on_top: bool) -> bool:
        """Whether it is a heading or a title."""
        line, size, required = item.line, self._size(item), self._vocabulary.required
        nested = list(takewhile(lambda each: each.line.indent > line.indent, below))
        formation = self._is(item, "formation", "title")
        if size:
            members = [each for each in nested or below if self._is_body(each) or formation]
            adds_up = size in list(accumulate(map(self._size, members)))[not nested :]
            unlikely = (
                line.loose and (bool(nested) or not self._spaced)
            ) or not _MOST_RATING < size <= MOST_FIGURES
            if nested and members:
                return (
                    formation
                    or adds_up
                    or is_formation(line.name)
                    or (unlikely and not self._names_troops(item))
                )
            dated = on_top and line.loose and not self._spaced and not self._names_troops(item)
            return bool(below) and (line.colon or dated or (formation and (adds_up or unlikely)))
        if line.colon or (formation and "kind" not in line.values):
            return True
        if nested and (required or not line.values):
            return any(self._size(each) or not required or each.line.indent > line.indent for each in nested)
        if line.values or line.problem or not below or (self._is_extra(item) and not item.apart):
            return bool(on_top and line.problem and below and not self._names_troops(item))
        stressed = re.match(r"\s*(#|\*\*|==|\+\+|\[b\])", item.text) or (
            line.name.isupper() and len(line.name) > 4
        )
        if stressed and not below[0].text.isupper() and below[0].text[:2] != item.text[:2]:
            return True
        pieces = self._vocabulary.pieces(line.name)
        arm = len(pieces) == 1 and "plain" in pieces[0].roles  # "Cavalry"
        set_off = on_top or (item.apart and not (below[0].apart and self._size(below[0])))
        return bool(required) and (arm or (set_off and not self._names_troops(item)))

    def _may_be_rated(self, item: Item, below: Sequence[Item]) -> bool:
        """Whether it could be a leader with his rating, as "Hulsen (8)" is above "Musketeers, 24"."""
        bracketed = [bool(re.search(r"\d[)\]]\W*$", each.text)) for each in (item, *below[:1])]
        return (
            bracketed == [True, False] and self._size(item) <= _MOST_RATING and not self._names_troops(item)
        )

    def _sort_out(self) -> None:
        owner: Item | None = None  # the last unit
        for at, item in enumerate(self._items):
            line, below = item.line, self._items[at + 1 : at + _MOST_UNITS]
            under = owner if owner and line.indent > owner.line.indent else None
            if item.role:
                pass
            elif under and not line.colon and not self._is_body(item) and not self._is(item, "formation"):
                item.role, item.note = Role.LEFT_OUT, self._equip(under, item)
            elif self._is_extra(item) and not line.colon and not self._leads(item, at):
                item.role, item.note = Role.LEFT_OUT, _("Not a unit")
            elif self._heads(item, below, owner is None):
                item.role = Role.BRIGADE
                if line.loose and self._size(item) > _MOST_RATING:
                    item.guesses.append(_("a heading, not a unit"))
            else:
                item.role = Role.UNIT
                rated = self._may_be_rated(item, below)
                if under or rated or self._is(item, "formation", "title") or self._is_person(item):
                    item.guesses.append(_("a unit in its own right"))
            if item.role is Role.UNIT and not under:
                owner = item
            elif item.role is Role.BRIGADE and owner:
                owner = replace(owner, parts=[owner.line._replace(indent=len(item.text) + 100)])

    def _leads(self, leader: Item, at: int) -> bool:
        """Whether a leader's line stands for his command: it has units indented, or begins a block."""
        nested = any(each.line.indent > leader.line.indent for each in self._items[at + 1 : at + 2])
        headed = at > 0 and self._items[at - 1].role is Role.BRIGADE
        begins = nested or (leader.apart and not leader.line.values and at + 1 < len(self._items))
        return bool(leader.line.name) and begins and not (headed and not leader.apart)

    def _equip(self, owner: Item, item: Item) -> Msg:
        """A weapon or a quality under a unit is that unit's."""
        said = self._vocabulary.meaning(item.line.whole)
        if len(said) == len(owner.parts) == 1 and said[0][0] not in ("", *owner.line.values):
            item.used = True
            owner.parts = [owner.line._replace(values=dict(said) | owner.line.values)]
        return _("Belongs to {name}", name=owner.line.name)

    def _nest(self) -> None:
        """A heading holds until one of its own level, or until a unit leaves its indent."""
        items = [item for item in self._items if item.role is not Role.LEFT_OUT]
        leading = [a for a, b in pairwise(items) if a.role is Role.BRIGADE and b.role is Role.UNIT]
        open_: list[
            tuple[tuple[int, int], bool, str]
        ] = []  # each heading's level, whether it indents, its name
        columns: tuple[str, ...] = ()
        for at, item in enumerate(items):
            line = item.line
            if item.role is Role.BRIGADE:
                run = len(
                    list(takewhile(lambda each: each.role is Role.BRIGADE, items[at : at + _MOST_UNITS]))
                )
                indents = at + 1 < len(items) and items[at + 1].line.indent > line.indent
                marked = line.colon or indents or self._is(item, "formation") or item.number in self._told
                if (
                    not marked
                    and item in leading[:1] == leading
                    and not any(i.role is Role.UNIT for i in items[:at])
                ):
                    continue  # the list's title
                if not marked and item in leading and not self._is(item, "title", "leader"):
                    item.guesses.append(_("a heading, not a unit"))
                level, columns = (line.indent, -run), ()
                open_ = [*(each for each in open_ if each[0] < level), (level, indents, item.title)]
                item.path = tuple(name for _level, _indents, name in open_)
                continue
            open_ = [each for each in open_ if not each[1] or each[0][0] < line.indent]
            if line.brigade or line.division:
                columns = (line.division or "".join(columns[:1]), line.brigade)
            outer = [name for _level, _indents, name in open_]
            item.path = tuple(filter(None, (*outer, *columns)))

    def _units(self, item: Item, brigade: str) -> Iterator[Unit]:
        vocabulary = self._vocabulary
        for line in item.parts:
            if line.problem:
                raise InputError(line.problem)
            if line.loose and item.number not in self._told and not self._counts(line):
                raise InputError(_("Is the number a part of the name? Put the figures after a comma."))
            suggested: dict[str, tuple[Value, str]] = {}
            for text in (
                *item.path[-1:],
                *(each.lstrip(digits) for each in (line.hint, line.name)),
                line.name,
            ):
                suggested |= vocabulary.suggested(vocabulary.pieces(text))
            guessed = {
                k: v for k, v in suggested.items() if k not in line.values and v[0] != vocabulary.usual(k)
            }
            item.guesses += [*line.guesses, *(guess(vocabulary.fields[k], *v) for k, v in guessed.items())]
            unit = vocabulary.unit(
                line.name, {key: value for key, (value, _word) in guessed.items()} | line.values
            )
            yield from [replace(unit, brigade=brigade)] * line.copies

    def _counts(self, line: Parsed) -> bool:
        """Whether a loose number is the figures, as in "24 Grenadiers", and not "2 Line" or "Regiment 12"."""
        pieces = self._vocabulary.pieces(line.name)
        if int(str(line.values.get(self._vocabulary.required, _FEWEST))) < _FEWEST:
            return False
        by_troops = any(piece.pairs for piece in (pieces if line.number_first else pieces[-1:]))
        return by_troops or (self._spaced and not all("body" in piece.roles for piece in pieces))

    def _brigades(self) -> Mapping[tuple[str, ...], str]:
        """A brigade's name is its own heading, with as many of those above as tell it from its namesakes."""
        paths = {item.path for item in self._items if item.role is Role.UNIT}
        names = {}
        for path in paths:
            enough = (n for n in range(1, len(path)) if sum(each[-n:] == path[-n:] for each in paths) == 1)
            names[path] = ", ".join(path[-next(enough, len(path)) :])[: NAME.longest]
        return names

    def read(self) -> Iterator[ListLine]:
        self._sort_out()
        self._nest()
        brigades = self._brigades()
        named = {heading for path, name in brigades.items() for heading in path if heading in name}
        for item in self._items:
            line = ListLine(item.number, item.text, item.role or Role.UNIT)
            left_out = tuple(word for part in item.parts for word in part.left_out)
            if item.role is Role.UNIT:
                try:
                    units = tuple(self._units(item, brigades[item.path]))
                    yield line._replace(units=units, left_out=left_out, guesses=tuple(item.guesses))
                except InputError as error:
                    yield line._replace(note=error.message, bad=True)
            elif item.path and (item.path in brigades or item.title in named or item.number in self._told):
                note = _("Brigade: {name}", name=brigades.get(item.path, item.title))
                unused = () if item.line.loose else tuple(map(str, item.line.values.values()))
                yield line._replace(note=note, left_out=(*left_out, *unused), guesses=tuple(item.guesses))
            else:
                unused = () if item.used else (tidy(item.text),)
                yield line._replace(role=Role.LEFT_OUT, note=item.note or _("A title"), left_out=unused)
