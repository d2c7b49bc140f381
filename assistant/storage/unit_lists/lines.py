"""A line that stands under no header: any numbers, a name as it was typed, and then the rest in any order."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, verbatim
from assistant.games.facts import Fact, Value
from assistant.storage.unit_lists import cells, words
from assistant.storage.unit_lists.amounts import Amount, size_of
from assistant.storage.unit_lists.cells import Header, Parsed
from assistant.storage.unit_lists.words import Pairs, Piece, Vocabulary
from assistant.words.vocabulary import word_list

_EDGES = " \t,;:|·—–-=/"
_JOINING = {"times", "each", "of", "small"}
_MOST_WORDS = 150
_MOST_CELLS = 60  # of a line that is tried as several units


def guess(field: Fact, value: Value, word: str) -> Msg:
    label = field.values[value] if isinstance(field.values, dict) else field.said(value)
    return _("{value}, from “{word}”", value=label, word=word)


class _Line:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.text, self.vocabulary = text, vocabulary
        quoted = re.match(rf"{cells.QUOTED}(?= *[,;\t])", text)
        self.pieces = vocabulary.pieces(text)
        if len(self.pieces) > _MOST_WORDS:
            raise InputError(_("The line is too long. Put each unit on its own line."))
        self.pieces = [
            piece._replace(number="", roles=frozenset(), pairs=[])
            if (quoted and piece.start < quoted.end()) or self._is_label(at)
            else piece
            for at, piece in enumerate(self.pieces)
        ]
        self.first = self._name_begins()
        after = range(self.first + 1, len(self.pieces))
        after = range(sum(p.start < quoted.end() for p in self.pieces), after.stop) if quoted else after
        self.last = next((at for at in after if self._ends_name(at)), len(self.pieces))
        while self.last > self.first + 1 and self._trails(self.last - 1):
            self.last -= 1
        self._named = self.pieces[self.first : self.last]

    def _has(self, at: int, *roles: str) -> bool:
        return 0 <= at < len(self.pieces) and not self.pieces[at].roles.isdisjoint(roles)

    def _is_label(self, at: int) -> bool:
        """Whether a number names and does not count: 1758, No. 3, IR 12, 1. Garde, 2/Foot, Seven Years."""
        piece, before = self.pieces[at], self.pieces[at - 1]
        if piece.amount != "bare":
            return False
        numbered = self._has(at - 1, "numbering") or re.fullmatch("#|[A-ZА-Я]{1,2}[RПР]", before.text)
        spelt = (
            piece.text.isalpha() and not at and not any(p.names_troops or p.amount for p in self.pieces[1:3])
        )
        return bool(
            re.fullmatch(r"(1[5-9]|20)\d\d", piece.text)
            or (at and numbered and not piece.opens_cell)
            or re.match(r"[/-][^\W\d]" if at else r"[./-] ?[^\W\d]", self.text[piece.end :])
            or spelt
        )

    def _cell(self, at: int) -> Sequence[Piece]:
        """From this piece to the next separator."""
        rest = self.pieces[at:]
        return rest[: next((n for n, piece in enumerate(rest) if n and piece.opens_cell), None)]

    def _sized_after(self, at: int) -> bool:
        return any(piece.amount in ("figures", "bare") for piece in self.pieces[at + 1 :])

    def _counts_units(self) -> bool:
        """Whether the line begins as "2 Guards battalions" or "2 Guards, 24 each" do."""
        plural = any("several" in piece.roles for piece in self._cell(0)[:3]) and not self._has(1, "body")
        each = any("each" in piece.roles for piece in self.pieces)
        return (plural or each) and not any(piece.amount in ("units", "bases") for piece in self.pieces)

    def _name_begins(self) -> int:
        for at, piece in enumerate(self.pieces):
            if piece.amount == "bare" and not at:
                alone = len(self._cell(0)) == 1 or self._has(1, "times") or self._counts_units()
                leads = alone or (bool(self.vocabulary.required) and not self._sized_after(0))
            else:
                spelt = any(each.number and each.text.isalpha() for each in self._cell(at)[1:2])  # "a dozen"
                leads = bool(
                    piece.number or (piece.roles & _JOINING and (at or spelt or "each" in piece.roles))
                )
            if not leads or ("aside" in piece.roles and self._sized_after(at)):
                return at
        return len(self.pieces)

    def _ends_name(self, at: int) -> bool:
        piece, cell = self.pieces[at], self._cell(at)
        text, known = self.text[piece.start : cell[-1].end], all(each.known for each in cell)
        column = re.search(r"[\t|]", piece.gap) or (";" in piece.gap and "," not in self.text[piece.start :])
        if (
            column
            or piece.amount not in ("", "bare")
            or any(type(value) is int for _key, value in piece.pairs)
        ):
            return True
        if piece.amount:
            if self._has(at + 1, "times") or self._has(at - 1, "times", "each"):
                return True
            if piece.opens_cell and not re.search(r"[(\[]", piece.gap):
                return known
            bracketed = re.search(r"[(\[] *\d+ *[)\]]", self.text[piece.end :])
            last = not self._sized_after(at) or bracketed
            return known and bool(last) and bool(self.vocabulary.required or piece.opens_cell)
        if not piece.opens_cell or "leader" in piece.roles:
            return False
        if text[0].islower():
            return known or not re.search(r"[(\[]", piece.gap) or self.vocabulary.misspelt(text)
        stated = all("plain" in each.roles or not each.names_troops for each in cell)
        return stated and (known or self.vocabulary.misspelt(text))

    def _trails(self, at: int) -> bool:
        """Whether a name's last word belongs to what follows it: "Guards elite 24", "Guards of 24"."""
        piece = self.pieces[at]
        if at + 1 < len(self.pieces) and self.pieces[at + 1].opens_cell:
            return "times" in piece.roles
        term = piece.pairs and not piece.names_troops and (self.first or at + 1 < len(self.pieces))
        return bool(term or piece.roles & _JOINING) and not piece.text[0].isupper()

    def _amounts(self, places: Sequence[int]) -> list[Amount]:
        found: list[Amount] = []
        for at in places:
            piece, counts = self.pieces[at], self.pieces[at].amount
            beyond = self.pieces[at + 2] if at + 2 in places and not self.pieces[at + 2].opens_cell else None
            if counts == "bare" and self._has(at + 1, "times"):
                counts = "times" if not beyond else "factor" if beyond.number else "aside"  # 4 x 6-pdr
            elif counts == "bare" and self._has(at - 1, "times"):
                multiplied = at > 1 and self.pieces[at - 2].amount in ("bare", "bases", "units")
                counts = (
                    "bare"
                    if multiplied and at - 2 in places and not self.pieces[at - 1].opens_cell
                    else "times"
                )
            elif counts == "bare" and not at and self._sized_after(0):
                counts = "units" if self._counts_units() else "aside"  # the row's number
            elif (
                counts == "bare"
                and "[" in piece.gap
                and any(each.counts in ("bare", "figures") for each in found)
            ):
                counts = "aside"  # a list builder's points
            if counts:
                found.append(
                    Amount(
                        counts, 0 if counts == "aside" else self.vocabulary.number(piece.number), piece.text
                    )
                )
        return found

    def _rest(self) -> tuple[list[int], Pairs, list[Msg], list[str]]:
        """After the name: the places of what was understood, what it states and guesses, and the remarks."""
        places, pairs, guesses, remarks, at = list(range(self.first)), Pairs(), [], [], self.last
        while at < len(self.pieces):
            cell = self._cell(at)
            text, before = self.text[cell[0].start : cell[-1].end], self.text[: cell[0].start]
            if all(piece.known for piece in cell) or self.vocabulary.misspelt(text):
                places += range(at, at + len(cell))
                for piece in self.vocabulary.pieces(text, mend=True):
                    pairs += piece.pairs[:1] if len(dict(piece.pairs)) == 1 else piece.pairs
                    remarks += [piece.text] * (piece.roles == {"kit"} or piece.roles == {"kit", "leader"})
                    vague = "kind" in dict(piece.pairs) and "plain" not in piece.roles
                    if (
                        vague
                        and piece.text[0].isupper()
                        and any("kind" in dict(each.pairs) for each in self._named)
                    ):
                        raise InputError(words.NO_FIGURES, verbatim(text))  # it is another unit
                    if piece.pairs and (piece.mended or vague or len(piece.pairs) > len(dict(piece.pairs))):
                        key, value = piece.pairs[0]
                        guesses.append(guess(self.vocabulary.fields[key], value, piece.text))
            elif re.search(r"[(\[][^)\]]*$", before) or "leader" in cell[0].roles:
                remarks.append(text)
            else:
                raise words.unknown(text)
            at += len(cell)
        return places, pairs, guesses, remarks

    def _name(self) -> str:
        start = self.pieces[self.first - 1].end if self.first else 0
        end = self.pieces[self.last].start if self.last < len(self.pieces) else None
        name = self.text[start:end].lstrip(_EDGES + ".)]" if start else "").rstrip(_EDGES + "([")
        closing = ")" * bool(end and re.search(r"\([^)]*$", name))
        return cells.unquoted(re.sub(r"\.{2,}$|…$", "", name) + closing)

    def _doubts(self) -> Iterator[Msg]:
        """What in the name may be something else: a number, or a second unit."""
        named, required = self._named, self.vocabulary.required
        for piece in named if required else named[:1]:
            if piece.amount == "bare":
                yield _("“{word}” is a part of the name", word=piece.text)
        for at, piece in enumerate(named):
            troops = all(any(each.pairs for each in side) for side in (named[:at], named[at:]))
            if at and ("," in piece.gap or "and" in piece.roles) and (troops or not required):
                yield _("one unit, not several")
                break

    def _says_each(self, places: Sequence[int]) -> bool:
        before_number = (
            at for at, after in pairwise(places) if after == at + 1 and self.pieces[after].number
        )
        return any(self._has(at, "each") for at in places) or any(
            self._has(at, "of", "times") for at in before_number
        )

    def _is_loose(self, places: Sequence[int]) -> bool:
        """Whether nothing but a bare number stands by the name, with only a space between."""
        if len(places) != 1 or self.pieces[places[0]].amount != "bare" or not self._named:
            return False
        return not self.pieces[places[0] or 1].opens_cell

    def is_whole_unit(self) -> bool:
        """Whether it begins with a name, and not with a term or a leader that belongs to the unit before."""
        if not self._named or self._has(self.first, "leader", "kit"):
            return False
        term = self._named[0].known and not self._named[0].text.isupper()
        return not term or any(piece.names_troops for piece in self._named)

    def parsed(self) -> Parsed:
        vocabulary, (places, pairs, guesses, remarks) = self.vocabulary, self._rest()
        amounts = self._amounts(places)
        size = size_of(amounts, self._says_each(places))
        suggested = {key: value for key, (value, _word) in vocabulary.suggested(self._named).items()}
        counted = [amount.text for amount in amounts if amount.counts in ("units", "aside")]
        return Parsed(
            self._name() or next((each.text.split()[-1] for each in amounts if each.counts == "units"), ""),
            vocabulary.settled([*pairs, *(("", number) for number in size.numbers)], suggested),
            size.copies,
            loose=self._is_loose(places),
            whole=cells.tidy(self.text),
            number_first=bool(self.first),
            hint=" ".join(counted),
            guesses=(*guesses, *self._doubts(), *size.guesses),
            left_out=(*size.left_out, *remarks),
        )


def _body(text: str, counted: bool) -> str:
    body = re.sub(r"(;\d+),00?(?=;|$)", r"\1", cells.unmarked(re.sub(r"[^\S\t]", " ", text), counted))
    return re.sub(r"\*\*|__|\[/?[biu]\]", "", body).strip("\t ;,|").removesuffix(".")


def parse(text: str, above: Header | None, vocabulary: Vocabulary, counted: bool) -> Parsed:
    """The line as one unit or heading."""
    if len(text) > cells.LONGEST:
        raise InputError(_("Text of at most {longest} characters is needed here.", longest=cells.LONGEST))
    if above:
        return cells.under_header(text, above, vocabulary)
    body = _body(text, counted)
    line = _Line(body.removesuffix(":"), vocabulary).parsed()
    name = line.name if line.values else cells.tidy(line.name)
    return line._replace(name=name, indent=cells.indent(text), colon=body.endswith(":"))


def _unit(text: str, vocabulary: Vocabulary) -> Parsed | None:
    """The text as a unit, if it is a whole one."""
    with suppress(InputError):
        line = _Line(text.strip(_EDGES), vocabulary)
        if line.is_whole_unit() and (found := line.parsed()).values:
            return found if not vocabulary.required or vocabulary.required in found.values else None
    return None


def _units(text: str, vocabulary: Vocabulary) -> list[Parsed]:
    """Each of the units that the text lists; none unless it is units from end to end."""
    joint = (
        rf"(?:[,;+]|(?<=\d\)) (?=[A-ZА-Я])| (?:{'|'.join(word_list('lists', 'and'))}|[/&]) )(?![^(\[]*[)\]])"
    )
    ends = [found.span() for found in re.finditer(joint, text)]
    found, end = list[Parsed](), len(text)
    for before, start in reversed([(0, 0), *ends] if len(ends) < _MOST_CELLS else []):
        pieces = vocabulary.pieces(text[start:end])
        states = len(pieces) > 1 and pieces[1].opens_cell and "plain" in pieces[0].roles and start
        if not states and (unit := _unit(text[start:end], vocabulary)):
            found, end = [unit, *found], before
    alike = all(unit.number_first for unit in found) or len({unit.loose for unit in found}) == 1
    return found if not end and alike else []


def parse_all(text: str, above: Header | None, vocabulary: Vocabulary, counted: bool) -> list[Parsed]:
    """A line may hold several units, and their brigade before a colon."""
    if not above and len(text) <= cells.LONGEST and not text.lstrip().startswith('"'):
        body = _body(text, counted)
        brigade, _colon, rest = body.partition(": ")
        units = (
            [] if _unit(brigade, vocabulary) and not words.is_formation(brigade) else _units(rest, vocabulary)
        )
        if (len(units) < 2 and not words.is_formation(brigade)) or not units:
            brigade, units = "", _units(body, vocabulary)
        if brigade or len(units) > 1:
            return [
                u._replace(brigade=cells.tidy(brigade), indent=cells.indent(text), loose=False) for u in units
            ]
    return [parse(text, above, vocabulary, counted)]
