"""What is being said in the box, and what it does to the form, the page and the game."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from enum import Enum, auto
from itertools import count
from typing import TypeAlias

from PySide6.QtCore import QObject, Signal

from assistant.battle.draft import Draft, Range
from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, joined
from assistant.games import TITLES, AnySituation, Game
from assistant.games.club_tests import form
from assistant.games.club_tests.use import Side, Use
from assistant.games.facts import Value
from assistant.rulebook.search import look_up
from assistant.ui.page import BasePage
from assistant.ui.rules.finder import Finder
from assistant.ui.rules.page import RulesPage
from assistant.ui.state.play import WORDS, LivePlay, Unfinished
from assistant.ui.state.session import Session
from assistant.words.reader import Kind, Reading, read
from assistant.words.seam import Context, Values

AnyDraft: TypeAlias = Draft[AnySituation]
_ANOTHER_SHOT = ("begin", "clear", "open", "entry")  # steps of the history
_OWNERS = {"groups[1]": "group", "targets.X": "enemy"}  # as a file names them, and as the form does
_sentences = count()


def _renamed(key: str, owners: Mapping[str, str]) -> str:
    owner, dot, name = key.rpartition(".")
    return owners.get(owner, owner) + dot + name


def _context_of(play: LivePlay) -> Context:
    def recall(shooter: str, target: str) -> AnySituation:
        begun: AnyDraft = play.rules.drafts.begin(play.battle, play.profile, shooter, target)
        return begun.situation

    house = play.house if play.battle.house else None  # a battle keeps the rows that it uses
    profile = replace(play.profile, house=house) if house else play.profile
    return Context(profile, tuple(play.battle.named), recall)


def _test_draft(play: LivePlay, reading: Reading, said: Use) -> AnyDraft:
    """What is said wins over what the battle remembers."""
    draft: AnyDraft = play.begun_test(said.test, *reading.units[:2])
    assert draft.test
    use = draft.test.use
    for key, value in reading.values.items():
        side, _dot, modifier = key.partition(".")
        if side in tuple(Side):
            use = form.with_modifier(use, Side(side), modifier, int(value or 0))
    for path in (form.COLUMN, form.COUNT):
        if (value := form.value(said, path)) is not None:
            use = form.changed(use, path, value)
    return replace(draft, test=replace(draft.test, use=use))


def _draft_of(play: LivePlay, reading: Reading) -> AnyDraft | None:
    """Nothing comes from the last shot. None while it is not known which test is meant."""
    if reading.situation is None:
        return _test_draft(play, reading, reading.use) if reading.use else None
    unranged = "groups[1].band" in reading.open
    return Draft(reading.situation, range=Range.ASKED if unranged else Range.GIVEN)


class State(Enum):
    QUIET = auto()  # there is nothing to show under the box
    FOUND = auto()  # rules, which Enter opens
    REFUSED = auto()  # by the battle
    ELSEWHERE = auto()  # a shot for another page or game, and too little of it to go there unasked
    HELD = auto()  # it would take the place of dice or a correction that the log lacks
    SHOWN = auto()  # the form is as the words say
    OUTDATED = auto()  # it was, and has been changed


class Saying(QObject):
    """Typing goes to another page or game at most once in a sentence. All of a sentence is one step."""

    changed = Signal()

    def __init__(self, parent: QObject, session: Session, page: Callable[[], BasePage]) -> None:
        super().__init__(parent)
        self.session, self.page, self.finder = session, page, Finder(session)
        self.acting = False  # whatever changes now is its own doing
        self.problem: Msg | None = None
        self._play = session.play
        self._play.changed.connect(self._follow_form)
        session.page_changed.connect(self._follow_page)
        self._begin()
        self._read("1", {})  # so that the first key waits neither for the vocabulary
        look_up("volley")  # nor for the search

    def _begin(self) -> None:
        self.text, self.state = "", State.QUIET
        self.reading = self._unsettled = Reading("", Kind.RULE, self.session.game)
        self._settled: Values = {}
        self._put: AnyDraft | None = None
        self._step, self._moved, self._searching = f"{WORDS} {next(_sentences)}", False, False

    @contextmanager
    def _acting(self) -> Iterator[None]:
        self.acting = True
        try:
            yield
        except InputError as error:
            self._take_back()
            self.state, self.problem = State.REFUSED, error.message
        finally:
            self.acting = False
        self.changed.emit()

    # What the player does

    def type(self, text: str, afresh: bool = False) -> None:
        with self._acting():
            if afresh or not text.strip():
                self.withdraw()
                self._begin()
            self.text, before = text, self._unsettled.values
            now = self._unsettled = self._read(text, {})
            # A click gives way to words that are typed after it.
            self._settled = {k: v for k, v in self._settled.items() if now.values.get(k) == before.get(k)}
            if not (now.kind is Kind.RULE and self._in_mid_word):
                self._act(self._read(text, self._settled) if self._settled else now)

    @property
    def _in_mid_word(self) -> bool:
        """An unfinished shot stays through the letters of a word that cannot be read yet."""
        added = self.text.removeprefix(self.reading.text)
        return self.state is State.SHOWN and bool(self.reading.questions) and added.isalpha()

    @property
    def out_of_sight(self) -> bool:
        """Whether the form that the words filled is on another page. A lesson's own is not theirs."""
        page = self.session.page
        there = page == "shot" or (page == "battle" and self._play.in_battle)
        return self.state in (State.SHOWN, State.OUTDATED) and not there

    def settle(self, values: Values) -> None:
        """Answers a question or changes a piece; None strikes one out."""
        with self._acting():
            self._settled = {**self._settled, **values}
            reading = self._read(self.text, self._settled)
            self._act(reading, asked=reading.kind is not Kind.RULE)

    def _settle_fact(self, path: str, value: Value) -> None:
        """A click on the form answers as a chip would, so that the other questions stay open."""
        key, before = _renamed(path, {ours: theirs for theirs, ours in _OWNERS.items()}), self._settled
        self.settle({key: value})
        if value and self.reading.values.get(key) != value:
            self._settled = before
            self.settle({})
            self._play.tell(False)  # the control goes back to what it showed
            self.session.notices.tell(_("Answer the question above first."), error=True)

    def go_on(self, replacing: bool = False) -> None:
        """To wherever the words lead; if `replacing`, even over dice or a correction."""
        with self._acting():
            self._act(self._read(self.text, self._settled), True, replacing)

    def enter(self) -> None:
        """A shot that is on the form stays as it is, with any dice."""
        there = self.state is State.SHOWN and not self.out_of_sight
        if self.text.strip() and not (there and self.reading.text == self.text):
            self.go_on()
            if self.state is State.HELD and self.page().may_leave_shot():
                self.go_on(replacing=True)

    def step(self, by: int) -> bool:
        """Through the rules that are found. False if the words are no search."""
        if isinstance(page := self.page(), RulesPage):
            page.results.step(by)
        elif self.state is State.FOUND:
            self.go_on()
        return self.state is State.QUIET or self.session.page == "rules"

    def search(self, rule: str = "") -> None:
        """Takes the words as a question on the rules, whatever else they could be."""
        self._searching = self.reading.kind is not Kind.RULE
        self.go_on()
        if rule and isinstance(page := self.page(), RulesPage):
            page.open(rule)

    def withdraw(self) -> None:
        """A shot with open questions does not outlast its words."""
        if self._play.question:
            self._take_back()

    # What follows from it

    def _read(self, text: str, settled: Values) -> Reading:
        game, context = self.session.game, _context_of(self.session.play)
        if self._searching or not text.strip():
            return Reading(text, Kind.RULE, game)
        reading = read(text, context, sorted(Game, key=lambda each: each is not game), settled)
        return read(text, context, [game], settled) if reading.units and reading.game is not game else reading

    def _act(self, reading: Reading, asked: bool = False, replacing: bool = False) -> None:
        self.reading, session = reading, self.session
        if reading.kind is Kind.RULE:
            self._take_back()
            self._look_up(self.text)
            if session.page != "rules" and (asked or (self.text.endswith("?") and not self._moved)):
                session.go("rules")
            self.state = State.FOUND if self.text.strip() and session.page != "rules" else State.QUIET
            return
        page = "battle" if reading.units and session.page != "shot" else "shot"
        away = (page, reading.game) != (session.page, session.game)
        if away and not (asked or self._ripe):
            self._take_back()
            self._look_up(self.text if session.page == "rules" else "")
            self.state = State.ELSEWHERE
            return
        if away:
            self._go(page)
        self._look_up("")
        self._fill(replacing)

    @property
    def _ripe(self) -> bool:
        """Whether enough is typed to leave the page for. A half-typed word may yet be another."""
        reading = self.reading
        sure = len([piece for piece in reading.pieces if piece.span]) > 1 + len(reading.unread)
        return sure and not self._moved and not (reading.questions and self.text[-1].isalnum())

    def _go(self, page: str) -> None:
        self._moved, game = True, self.reading.game
        if game is self.session.game:
            self.session.go(page)
        else:
            self._take_back()
            self.session.go(page, game)
            self.reading = self._read(self.text, self._settled)  # with that game's battle
            self.session.notices.tell(_("{game} is now open.", game=TITLES[game]))

    def _look_up(self, query: str) -> None:
        if query != self.finder.reading.query:
            page = self.page()
            (page if isinstance(page, RulesPage) else self.finder).search(query)

    def _fill(self, replacing: bool) -> None:
        play, reading = self._play, self.reading
        if play.waiting and not replacing:
            self.state, self._put = State.HELD, None
            return
        draft = _draft_of(play, reading) or play.draft
        question = joined([each.text for each in reading.questions], " ") if reading.questions else None
        if not play.draft.applied and play.thrown and draft != play.draft:
            self.session.notices.tell(_("The last shot was already rolled. Undo brings it back."))
        play.selection.open()
        # The last unit named is picked, as a click on it would leave it.
        picked = [unit.id for name in draft.names[:2] if (unit := play.battle.named.get(name))]
        play.selection.ids = tuple(picked[-1:]) or play.selection.ids
        if (draft, question, self.state) != (play.draft, play.question, State.SHOWN):
            stand_ins = {_renamed(key, _OWNERS) for key in reading.open}
            play.unfinished = Unfinished(draft, question, stand_ins, self._settle_fact) if question else None
            play.edit(draft, WORDS, self._step)
        self.state, self._put = State.SHOWN, draft

    def _take_back(self) -> None:
        """The form is again as the sentence found it, unless something has been done since."""
        play, self._put = self._play, None
        if play.history.base(self._step) != play.history.position:
            play.go(-1)
        elif play.question:
            play.unfinished = None
            play.tell(False)

    # What happens around it

    def follow_game(self) -> None:
        """After the window has been rebuilt."""
        if self._play is not self.session.play:
            if not self.acting:
                self.type("")
            self._play.changed.disconnect(self._follow_form)
            self._play = self.session.play
            self._play.changed.connect(self._follow_form)

    def _follow_page(self) -> None:
        if self.acting:
            return
        if self.reading.kind is Kind.RULE and self.state is not State.REFUSED:
            self.state, self.text = State.QUIET, self.finder.reading.query
        self.changed.emit()

    def _follow_form(self) -> None:
        if not self.acting and self.state is State.HELD and not self._play.waiting:
            self.state = State.ELSEWHERE
            self.changed.emit()
        if self.acting or not (put := self._put):
            return
        history, state = self._play.history, self.state
        steps = history.moments[history.position :: -1]
        last = next((each for each in steps if each.what != "dice"), history.moment)
        same = (last.draft.situation, last.draft.test) == (put.situation, put.test)
        if history.draft.applied or (not same and last.what in _ANOTHER_SHOT):
            self._begin()
        else:
            self.state = State.SHOWN if same and last.draft.range is put.range else State.OUTDATED
        if self.state is not state:
            self.changed.emit()
