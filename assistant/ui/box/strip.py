"""Under the box: how its words were read, what they leave open, or the rules that they find."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QMenu, QPushButton

from assistant.core.messages import Msg, _, joined
from assistant.games import TITLES
from assistant.ui.box.saying import Saying, State
from assistant.ui.look import look
from assistant.ui.shot.live_answer import LiveAnswer
from assistant.ui.widgets.buttons import icon_button, menu_item
from assistant.ui.widgets.chips import Chip, Chips
from assistant.ui.widgets.labels import label, show_text
from assistant.ui.widgets.layouts import Margin, row
from assistant.ui.widgets.line_edits import LineEdit
from assistant.words.reader import Option, Piece

_FOUND, _OPTIONS = 4, 9  # the most that are shown as chips
_ANSWER = "box answer"
_MARGIN: Margin = "wide", "hair", "normal", "hair"


class Strip(QFrame):
    def __init__(self, field: LineEdit, saying: Saying) -> None:
        super().__init__()
        self.setObjectName("header")
        self._field, self.saying = field, saying
        self.note, self.chips = label("", "small", ink="warn"), Chips()
        self._search = icon_button(
            "search", _("Search the rules for these words"), saying.search, "box search"
        )
        close = icon_button("close", _("Empty the box (Esc)"), partial(saying.type, ""), "box close")
        self.setLayout(row(self.note, (self.chips, 1), self._search, close, spacing="tight", margin=_MARGIN))
        self.hide()

    def refresh(self) -> None:
        self.setVisible(self.saying.state is not State.QUIET and not self.saying.out_of_sight)
        self._search.setVisible(self.saying.state is not State.FOUND)
        note, chips = self._contents()
        show_text(self.note, note)
        self.chips.present(chips)

    def marks(self) -> Iterator[tuple[tuple[int, int], str, Qt.PenStyle]]:
        """For the words themselves: each mark's span, ink and line."""
        reading, c, line = self.saying.reading, look.colours, Qt.PenStyle
        if self.saying.state in (State.ELSEWHERE, State.HELD, State.SHOWN):
            yield from ((piece.span, c.accent, line.SolidLine) for piece in reading.pieces if piece.span)
            yield from ((span, c.warn, line.DashLine) for each in reading.questions for span in each.spans)
            yield from ((span, c.bad, line.DotLine) for span in reading.unread)

    def _contents(self) -> tuple[Msg | None, list[Chip]]:
        saying = self.saying

        def offer(text: Msg, replacing: bool = False) -> Chip:
            return Chip("box go", text, text, partial(saying.go_on, replacing), kind="head")

        match saying.state:
            case State.FOUND:
                return None, [offer(_("Search the rules (Enter)")), *self._found()]
            case State.REFUSED:
                return saying.problem, []
            case State.OUTDATED:
                note = _("The form no longer follows these words.")
                if unsaid := [each.field.label for each in saying.reading.questions]:
                    facts = joined(unsaid)
                    note = _("The form was changed by hand. Check what was not said: {facts}.", facts=facts)
                return note, [offer(_("Use the words again"))]
            case State.HELD:
                note = _("The shot in hand is not in the log.")
                return note, [offer(_("Replace it"), True), *self._pieces()]
            case State.ELSEWHERE:
                go = offer(_("Open in {game} (Enter)", game=TITLES[saying.reading.game]))
                return None, [go, *self._pieces()]
            case State.SHOWN:
                return None, [*self._pieces(), *self._questions()]
        return None, []

    def _found(self) -> Iterator[Chip]:
        finder = self.saying.finder
        for key in finder.look_up().keys[:_FOUND]:
            found = finder.row(key)
            yield Chip(f"box rule {key}", found.title, found.details[0], partial(self.saying.search, key))

    def _pieces(self) -> Iterator[Chip]:
        """The shooter's, an arrow, the target's, and then what was not read."""
        reading = self.saying.reading
        pieces = {piece.key: piece for piece in reading.pieces}.values()
        yield from (self._piece(piece) for piece in pieces if not piece.of_target)
        for place, piece in enumerate(piece for piece in pieces if piece.of_target):
            chip = self._piece(piece)
            yield chip if place else chip._replace(text=joined(["→", chip.text], " "))
        for span in reading.unread:
            text = _("not read: {words}", words=reading.at(span))
            hint = _("These words were not understood. Click to select them.")
            yield Chip("box unread", text, hint, partial(self._select, *span), kind="unread")

    def _piece(self, piece: Piece) -> Chip:
        reading, text = self.saying.reading, piece.label
        spans = [each.span for each in reading.pieces if each.key == piece.key and each.span]
        if mended := [at for at in reading.mended if any(first <= at[0] < last for first, last in spans)]:
            text = _("{fact} (“{typed}”)", fact=text, typed=" ".join(map(reading.at, mended)))
        hint = _("{fact}: click to change it or strike it out", fact=piece.field.label)
        return Chip(f"box {piece.key}", text, hint, None, partial(self._fill_piece, piece))

    def _questions(self) -> Iterator[Chip]:
        """The first has its answers beside it, and each has them in its menu."""
        for place, question in enumerate(self.saying.reading.questions):
            words = joined(map(self.saying.reading.at, question.spans), " / ")
            text = _("“{words}”: {question}", words=words, question=question.text)
            fill, hint = partial(self._fill_options, question.options), _("Pick an answer, or type it")
            yield Chip(
                "box question", text if question.spans else question.text, hint, None, fill, kind="ask"
            )
            for number, option in enumerate(() if place else question.options[:_OPTIONS]):
                act = partial(self._answer, option)
                yield Chip(f"{_ANSWER} {number}", option.label, question.text, act, kind="head")

    def _fill_options(self, options: Iterable[Option], menu: QMenu) -> None:
        for option in options:
            menu_item(menu, option.label, partial(self._answer, option))

    def _fill_piece(self, piece: Piece, menu: QMenu) -> None:
        for option in piece.options:
            current = piece.value == option.settles[piece.key]
            menu_item(menu, option.label, partial(self._answer, option), current)
        menu.addSeparator()
        menu_item(menu, _("Strike out"), partial(self.saying.settle, {piece.key: None}))

    def _select(self, first: int, last: int) -> None:
        self._field.setFocus()
        self._field.setSelection(first, last - first)

    def _answer(self, option: Option) -> None:
        by_keyboard = self.isAncestorOf(self.window().focusWidget() or self.window())
        self.saying.settle(option.settles)
        if by_keyboard:
            self.pass_keyboard()

    def take_keyboard(self) -> None:
        if first := self.chips.findChild(QPushButton):
            first.setFocus()

    def pass_keyboard(self) -> None:
        """To the first open question or, with none, to the dice."""
        if self.saying.state is not State.SHOWN:
            return
        if self.saying.reading.questions:
            asking = [each for each in self.chips.findChildren(QPushButton) if each.isVisible()]
            next((each for each in asking if each.objectName().startswith(_ANSWER)), self._field).setFocus()
        else:
            for view in filter(LiveAnswer.isVisible, self.saying.page().findChildren(LiveAnswer)):
                view.take_keyboard()
