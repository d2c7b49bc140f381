"""The strip under the table: what the selected piece is, and the facts that no tape can measure."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from assistant.battle.rpf import Battle, unit_memory
from assistant.core.messages import _
from assistant.core.values import NAME
from assistant.games.facts import Fact, Value, with_fields
from assistant.games.rpf import editing
from assistant.games.rpf.facts import DEPTH, FACTS
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.table import moves
from assistant.games.rpf.table.measuring import stated
from assistant.games.rpf.table.pieces import ANGLE, BASE_SIDE, GROUNDS, SHOOTER, UNIT_FIGURES, Piece, Table
from assistant.ui.diagrams.rpf.canvas import HOW
from assistant.ui.facts.chips import FactChips
from assistant.ui.facts.view import FactView, Subject
from assistant.ui.look import elided, px
from assistant.ui.shot.unit_picker import UnitPicker
from assistant.ui.widgets.chips import Chip
from assistant.ui.widgets.labels import label, title
from assistant.ui.widgets.layouts import any_width, column, panel, row
from assistant.ui.widgets.line_edits import Field

_MEASURED = ("shooter.built_up", "target.depth")
_CLUBS = _("not in the source: the club sets it")
_NAME = Fact("piece.name", _("Name"), _("Name"), typed=NAME)
_FIGURES = Fact("piece.figures", _("Figures"), _("The figures that the unit has now."), values=UNIT_FIGURES)
_RANKS = Fact(
    "piece.ranks", _("Ranks"), _("How many bases deep it stands. Only the front rank fires."), values=DEPTH
)
_FACING = Fact("piece.facing", _("Facing, °"), _("Degrees clockwise; 0 faces the top of the table."))
_WIDTH = Fact("base.width", _("Base width, cm"), _CLUBS)
_DEPTH = Fact("base.depth", _("Base depth, cm"), _CLUBS)
_OF_TERRAIN = [
    Fact("piece.kind", _("Kind"), _("What this terrain gives"), values=GROUNDS, bare=True),
    Fact("piece.built_up", _("Built-up area"), FACTS["shooter.built_up"].hint),
]


class Setting(NamedTuple):
    """The table as the player has left it, which may be impossible, and the rest of the shot as a form."""

    table: Table
    context: Situation

    def value(self, piece: Piece, path: str) -> Value:
        """Of the base, of the piece itself, or of the shooter or target that it is."""
        (table, context), (whose, _dot, key) = self, path.partition(".")
        found: Value | float
        if whose == "shooter":
            found = editing.current(context, 0, path)
        elif whose == "target":
            said = stated(context, table, piece.place)
            found = key in said.conditions if key in context.house.conditions else getattr(said, key)
        else:
            found = getattr(table.base if whose == "base" else table.pieces[piece], key, None)
        return Decimal(str(round(found, 3))) if isinstance(found, float) else found

    def changed(self, piece: Piece, path: str, value: Value) -> "Setting":
        (table, context), (whose, _dot, key) = self, path.partition(".")
        number = float(value) if isinstance(value, Decimal) else value
        with_fact = partial(moves.with_enemy_fact, context, table, piece.place)
        if whose == "shooter":
            return Setting(table, editing.change(context, 0, path, value))
        if whose == "base":
            table = replace(table, base=with_fields(table.base, {key: number}))
        elif whose == "target" and key in context.house.conditions:
            others = [each for each in stated(context, table, piece.place).conditions if each != key]
            table = with_fact("conditions", (*others, key) if value else tuple(others))
        elif whose == "target" or (piece.part == "enemies" and key in ("name", "ranks")):
            table = with_fact("depth" if key == "ranks" else key, value)
        else:
            table = moves.with_piece(table, piece, **{key: number})
        return Setting(table, context)


class Inspector(QWidget):
    def __init__(self, battle: Battle, keep: Callable[[Setting, str | None], object]) -> None:
        """`keep` is given the new setting, and the field that is being typed into."""
        super().__init__()
        self._battle, self._keep = battle, keep
        self._setting: Setting
        self._piece = SHOOTER
        self._view = view = FactView(Subject(self._value, self._change))
        self._title, self.chips = title(), FactChips(view, "piece")
        self._name = UnitPicker(view.line(_NAME), self._pick_unit)
        counts = (view.control(fact, compact=True) for fact in (_FIGURES, _RANKS))
        self._numbers = panel(row(*counts, label(_FACING.label), self._field(_FACING, ANGLE.read)))
        width, depth = (self._field(fact, BASE_SIDE.read) for fact in (_WIDTH, _DEPTH))
        self._base = panel(row(label(_("A base’s width and depth, cm")), width, label("×"), depth))
        self._how = label(HOW, "small", ink="muted", wrap=True)
        top = row(self._title, (self._name, 2), self._base, None, self._numbers)
        top.addStrut(px(30))
        self.setLayout(column(top, self.chips, self._how, None, spacing="tight"))
        any_width(self)
        self.setMinimumHeight(px(62))  # so that the table keeps its size, whatever is selected
        self.setFocusProxy(width)

    def _field(self, fact: Fact, read: Callable[[str], float]) -> Field:
        """A number that cannot be left empty."""
        commit = partial(self._change, fact.path)
        return self._view.adopt(fact, Field(fact.label, read, commit, width=50))

    def _value(self, path: str) -> Value:
        value = self._setting.value(self._piece, path)
        return value or "" if path == _NAME.path else value

    def _change(self, path: str, value: Value, typing: bool) -> None:
        changed = self._setting.changed(self._piece, path, value)
        self._keep(changed, f"{self._piece.key}{path}" if typing else None)

    def _arrange(self, how: Callable[[Table, Piece], Table]) -> None:
        self._keep(self._setting._replace(table=how(self._setting.table, self._piece)), None)

    def _pick_unit(self, name: str) -> None:
        """An enemy becomes one of the battle's units, as the battle remembers it."""
        if unit := self._battle.named.get(name):
            picked = unit_memory.pick(self._battle, self._setting.context, 0, "target", name)
            known, figures = editing.whole_target(picked, 0), min(max(unit.figures, 1), UNIT_FIGURES.high)
            said = replace(known, name="", depth=1)
            become = partial(moves.with_piece, name=name, figures=figures, ranks=known.depth, target=said)
            self._arrange(become)

    def remove(self) -> None:
        if self._piece != SHOOTER:
            self._arrange(moves.without)

    def _facts(self, piece: Piece) -> list[Fact]:
        if piece.part == "terrain":
            return _OF_TERRAIN
        whose = {"shooter": "shooter", "enemies": "target"}.get(piece.part)
        facts = (fact for fact in self._setting.context.house.facts.values() if fact.whose == whose)
        return [fact for fact in facts if fact.path not in _MEASURED or self._value(fact.path) is True]

    def _acts(self, piece: Piece) -> list[Chip]:
        chips = []
        if piece.part == "terrain":
            more = partial(self._arrange, moves.with_more_corners)
            hint = _("Drag a corner to reshape the outline")
            chips.append(Chip("more corners", _("More corners"), hint, more, kind="head"))
        if piece.part == "enemies" and piece.place:
            first = partial(self._arrange, lambda table, piece: moves.chosen_first(table, piece.place))
            hint = _("A platoon takes another target only if the first is outside its arc")
            chips.append(Chip("first choice", _("Make it the first target"), hint, first, kind="head"))
        if piece != SHOOTER:
            hint = _("Take it off the table (Delete)")
            chips.append(Chip("remove piece", _("Take off"), hint, self.remove, kind="head"))
        return chips

    def present(self, setting: Setting, piece: Piece | None) -> None:
        self._setting, self._piece = setting, piece or SHOOTER
        side = {"enemies": _("Enemy"), "friends": _("Friends")}.get(self._piece.part)
        said = side or setting.table.title(self._piece)
        self._title.setText(elided(said, px(200), "title", True, name=True))
        self._title.setVisible(piece is not None)
        self._name.setVisible(side is not None)
        enemy = self._piece.part == "enemies"
        self._name.offer(self._battle.targets_for(setting.context.shooter.name) if enemy else [])
        self._numbers.setVisible(piece in setting.table.units)
        self._base.setVisible(piece is None)
        self._how.setVisible(piece is None)
        self._view.refresh()
        self.chips.show_facts(_("Facts"), self._facts(piece) if piece else [], self._acts(self._piece))
