"""The Musket & Pike form, in full and in short: the fire types, the board, and each counter's facts."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from assistant.battle.musket_pike import unit_memory
from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, joined, pgettext
from assistant.games.facts import Fact, Value
from assistant.games.musket_pike import editing, legality, placing
from assistant.games.musket_pike.facts import FORM
from assistant.games.musket_pike.replies import replies
from assistant.games.musket_pike.terms import FIRERS, MOVING, Action
from assistant.games.musket_pike.working import action_name
from assistant.ui.facts.chips import FactChips
from assistant.ui.facts.view import FactView, Subject, Unfolded
from assistant.ui.look import metrics, tr
from assistant.ui.musket_pike.board import LiveBoard, cited
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.page import BasePage
from assistant.ui.shot.live_answer import LiveAnswer
from assistant.ui.shot.unit_picker import UnitPicker, name_fact
from assistant.ui.widgets.buttons import Act, icon_button
from assistant.ui.widgets.labels import describe, label, set_text, title
from assistant.ui.widgets.layouts import Columns, Item, card, column, row
from assistant.ui.widgets.line_edits import LineEdit
from assistant.ui.widgets.segments import Choice

FireType = tuple[Action, bool]  # and whether it is fired inside the hex
_SHORT = {
    Action.ADVANCING: pgettext("fire type", "Advancing"),
    Action.SKIRMISHING: _("Skirmishing"),
    Action.RETREATING: pgettext("fire type", "Retreating"),
    Action.PISTOL: pgettext("fire type", "Pistol"),
    Action.ARTILLERY: _("Artillery fire"),
    Action.REACTION: pgettext("fire type", "Reaction"),
}
_HINTS = {
    Action.ADVANCING: _("Step forward, then fire at a penalty; the reply has none."),
    Action.SKIRMISHING: _("Stand and fire, with no penalty on either side."),
    Action.RETREATING: _("Fire at a penalty, take a reply at the same penalty, then step back."),
    Action.PISTOL: _("One pistol, at any point of a move."),
    Action.ARTILLERY: _("One shot a turn, to the front."),
    Action.REACTION: _("An inactive unit fires at an enemy that moves. This is in 9.4, outside the source."),
}
_REPLIES = "enemy.replies"
_ON_THE_BOARD = ("kind", "two_hex")
_MOST_ENEMIES = 5


class PikeFacts(FactView):
    def __init__(self, shot: PikeShot, unfolded: Unfolded | None = None) -> None:
        subject = Subject(self._value, self._change, self._applies, self._remembered)
        super().__init__(subject.in_play(shot.play), unfolded)
        self._shot = shot

    def of(self, role: str) -> list[Fact]:
        """The firer's, or the picked enemy's."""
        return [fact for fact in FORM.values() if fact.whose == role]

    def beside_board(self, role: str) -> list[Fact]:
        """For chips: without what the counters show, and with no chip for what the roster or the rows do."""
        silent = {"strength": range(1000), "distance": range(1000), "replies": (1, 2)}
        rows = (fact for fact in self.of(role) if fact.key not in _ON_THE_BOARD)
        return [fact._replace(usual=silent.get(fact.key, fact.usual)) for fact in rows]

    def _applies(self, path: str) -> bool:
        return path not in FORM or editing.applies(self._shot.situation, self._shot.enemy, path)

    def _value(self, path: str) -> Value:
        """The replies that the rules leave. The player's word is kept for when they allow more."""
        shot = self._shot
        return len(replies(shot.situation, shot.enemy)[0]) if path == _REPLIES else shot.value(path)

    def _change(self, path: str, value: Value, typing: bool) -> None:
        self._shot.change(path, (value or None) if path.endswith(".strength") else value, typing)
        if path == _REPLIES and self._value(path) != value:
            self.refresh()
            why = replies(self._shot.situation, self._shot.enemy)[1]
            one_hex = joined([_("A counter of one hex fires once"), "(10.1.4)"], " ")
            self._shot.play.notices.tell(cited(why) if why and why.id != "unknown_range" else one_hex)

    def _remembered(self) -> set[str]:
        situation = self._shot.situation
        known = unit_memory.memory(self._shot.play.basis, situation)
        return {f"firer.{key}" for key, value in known.items() if getattr(situation.firer, key) == value}


def _short(action: Action, in_hex: bool) -> Msg:
    return _("{action} inside the hex", action=_SHORT[action]) if in_hex else _SHORT[action]


class FireTypes(QWidget):
    """A closed one is marked, and its hint gives every reason."""

    def __init__(self, shot: PikeShot, tapped: Act | None = None) -> None:
        super().__init__()
        self._shot, self._tapped, self._layout = shot, tapped, column()
        self._choices: dict[tuple[FireType, ...], Choice] = {}
        self.setLayout(self._layout)

    def refresh(self) -> None:
        shot, situation = self._shot, self._shot.situation
        chosen = (situation.action, situation.in_hex and situation.action in MOVING)
        offered = tuple(dict.fromkeys([*legality.fire_types(situation.firer), chosen]))
        if offered not in self._choices:
            options = {kind: joined(["✕", _short(*kind)], " ") for kind in offered}  # with room for the mark
            made = Choice(_("Fire type"), options, partial(shot.change, "action"), key="action")
            self._choices[offered] = made
            for segment in made.segments.values() if self._tapped else ():
                segment.tapped.connect(self._tapped)
            self._layout.addWidget(made)
        for each, choice in self._choices.items():
            choice.setVisible(each == offered)
        self._choices[offered].present(chosen)
        self.setFocusProxy(self._choices[offered])
        for kind in offered:
            segment = self._choices[offered].segments[kind]
            trial = situation if kind == chosen else editing.changed(situation, shot.enemy, "action", kind)
            reasons = [cited(step) for step in legality.refusals(trial)]
            segment.label = "✕ " * bool(reasons) + tr(_short(*kind))
            describe(segment, action_name(*kind), joined(reasons, "; ") if reasons else _HINTS[kind[0]])
            segment.update()


class BoardPanel(QWidget):
    """The board and, beside it, the buttons that turn, add and remove the enemy's counters."""

    def __init__(self, shot: PikeShot, *beside: Item, added: Act = lambda: None) -> None:
        super().__init__()
        self._shot, self._added, self.board = shot, added, LiveBoard(shot)
        self._why = label("", "caption", ink="muted", wrap=True, align=Qt.AlignmentFlag.AlignTop)
        self._why.setMinimumHeight(2 * metrics("caption").height())
        self.board.pointed.connect(self._explain)
        turn, shift = partial(shot.place, placing.turn), partial(shot.place, placing.shift)
        remove = partial(shot.place, placing.remove)
        left = icon_button("turn left", _("Turn the enemy anticlockwise (−)"), partial(turn, -1), "turn left")
        right = icon_button("turn right", _("Turn the enemy clockwise (+)"), partial(turn, 1), "turn right")
        self._shift = icon_button("swap", _("Put its other half on the other side"), shift, "shift enemy")
        another = _("Another enemy: a second target, or one that reacts")
        self._add = icon_button("plus", another, self._another, "add enemy")
        self._remove = icon_button("close", _("Remove this unit"), remove, "remove enemy")
        tools = row(left, right, self._shift, self._add, self._remove, None, spacing="none")
        aside = column(None, *beside, tools, self._why, None, spacing="tight")
        self.setLayout(row((self.board, 11), (aside, 9), spacing="wide"))
        self.setFocusProxy(self.board)

    def _another(self) -> None:
        self._shot.add_enemy()
        self._added()

    def _explain(self) -> None:
        said = tr(self.board.why())
        set_text(self._why, said, "bad" if said.startswith("✕") else "muted")

    def refresh(self) -> None:
        shot, count = self._shot, len(self._shot.situation.targets)
        self.board.refresh()
        self._explain()
        self._shift.setVisible(bool(shot.value("enemy.two_hex")))
        self._add.setVisible(count < _MOST_ENEMIES)
        self._remove.setVisible(count > 1)


class PikeForm(QWidget):
    """The board, above a short card for the firer and one for the picked enemy."""

    def __init__(self, page: BasePage, shot: PikeShot) -> None:
        super().__init__()
        self._shot, self.facts = shot, PikeFacts(shot, page.session.view(Unfolded))
        self._firer = UnitPicker(self.facts.line(name_fact("firer")), shot.pick_firer)
        self._enemy = UnitPicker(LineEdit(_("Enemy"), _("Name"), key="enemy.name"), shot.aim, self._rename)
        self.fire_types = FireTypes(shot)
        self.board = BoardPanel(shot, title(_("Fire type")), self.fire_types)
        cards = self._card("firer", _("Firer"), self._firer), self._card("enemy", _("Enemy"), self._enemy)
        self.setLayout(column((card(self.board), 1), Columns(*cards, each=280)))
        self.setFocusProxy(self.board)

    def _card(self, role: str, name: Msg, picker: UnitPicker) -> QWidget:
        facts, (kind, *others) = self.facts, self.facts.of(role)
        return picker.in_card(name, facts.control(kind, compact=True), facts.form(others, (role, _("More"))))

    def _rename(self) -> None:
        shot = self._shot
        try:
            shot.edit(editing.rename_target(shot.situation, shot.enemy, self._enemy.line.text().strip()))
        except InputError as error:
            self.refresh()
            raise InputError(error.problem) from None

    def refresh(self) -> None:
        shot, battle = self._shot, self._shot.play.basis
        self.facts.refresh()
        self._enemy.line.present(shot.enemy)
        self._firer.offer([unit.name for unit in battle.units if unit.kind in FIRERS])
        self._enemy.offer(battle.targets_for(shot.situation.firer.name))
        self.fire_types.refresh()
        self.board.refresh()


class PikeShortForm(QWidget):
    """For the Battle page: the board, and the facts as chips."""

    def __init__(self, page: BasePage, shot: PikeShot, view: LiveAnswer) -> None:
        super().__init__()
        self._shot, self.facts = shot, PikeFacts(shot)
        self.fire_types = FireTypes(shot, view.take_keyboard)
        self._firer, self._enemy = FactChips(self.facts, "firer"), FactChips(self.facts, "enemy")
        self.board = BoardPanel(shot, self._firer, self._enemy, added=page.setFocus)
        self.setLayout(column(self.fire_types, self.board, spacing="tight"))
        view.wants_facts.connect(self.board.setFocus)

    def refresh(self) -> None:
        shot, facts = self._shot, self.facts
        self.fire_types.refresh()
        self.board.refresh()
        enemy = shot.enemy if len(shot.situation.targets) > 1 else _("Enemy")
        self._firer.show_facts(_("Firer"), facts.beside_board("firer"))
        known = shot.aimed_at or shot.play.opened
        self._enemy.show_facts(enemy, facts.beside_board("enemy") if known else [])
