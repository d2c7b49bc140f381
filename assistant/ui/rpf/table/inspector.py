"""The strip under the table: what the selected piece is, and the facts that no tape can measure."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from assistant.battle.rpf import Battle, unit_memory
from assistant.core.messages import _
from assistant.core.values import NAME
from assistant.games.facts import Fact
from assistant.games.rpf import editing
from assistant.games.rpf.facts import DEPTH
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.table import moves
from assistant.games.rpf.table.groups import stated
from assistant.games.rpf.table.pieces import (
    ANGLE,
    BASE_SIDE,
    GROUNDS,
    SHOOTER,
    UNIT_FIGURES,
    Piece,
    Table,
    Terrain,
)
from assistant.ui.facts.chips import FactChips
from assistant.ui.facts.subject import Subject
from assistant.ui.facts.view import FactView
from assistant.ui.look import metrics, px, tr
from assistant.ui.rpf.table.canvas import KEYS
from assistant.ui.shot.unit_picker import UnitPicker
from assistant.ui.state.notices import Notices
from assistant.ui.widgets import paint
from assistant.ui.widgets.buttons import menu_item
from assistant.ui.widgets.chips import Chip
from assistant.ui.widgets.labels import caption, label, title
from assistant.ui.widgets.layouts import column, panel, row
from assistant.ui.widgets.line_edits import Field

_MEASURED = ("shooter.built_up", "target.depth")
_NAME = Fact("piece.name", _("Name"), _("Name"), typed=NAME)
_FIGURES = Fact("piece.figures", _("Figures"), _("The figures that the unit has now."), values=UNIT_FIGURES)
_RANKS = Fact(
    "piece.ranks", _("Ranks"), _("How many bases deep it stands. Only the front rank fires."), values=DEPTH
)
_FACING = Fact("piece.facing", _("Facing, °"), _("Degrees clockwise; 0 faces the top of the table."))
_CLUBS = _("not in the source: the club sets it")
_WIDTH, _DEPTH = (
    Fact("base.width", _("Base width, cm"), _CLUBS),
    Fact("base.depth", _("Base depth, cm"), _CLUBS),
)


class Setting(NamedTuple):
    """The table as the player has left it, which may be impossible, and the rest of the shot as a form."""

    table: Table
    context: Situation


class Inspector(QWidget):
    def __init__(
        self, battle: Battle, notices: Notices, keep: Callable[[Setting, str | None], object]
    ) -> None:
        """`keep` is given the new setting, and the field that is being typed into."""
        super().__init__()
        self._battle, self._notices, self._keep = battle, notices, keep
        self._setting: Setting
        self._piece: Piece | None = None
        self._make = make = FactView(Subject(self._field_value, self._set_field), notices)
        self.chips = FactChips(FactView(Subject(self._fact, self._set_fact), notices), "piece")
        self._title, self._keys = title(""), caption(KEYS, wrap=True)
        self._name = UnitPicker(make.line(_NAME), self._pick_unit)
        self._numbers = panel(
            row(
                make.control(_FIGURES, compact=True),
                make.control(_RANKS, compact=True),
                label(_("Facing, °")),
                self._field(_FACING, ANGLE.read),
                spacing=8,
            )
        )
        self._base = panel(
            row(
                label(_("A base’s width and depth, cm")),
                self._field(_WIDTH, BASE_SIDE.read),
                label("×"),
                self._field(_DEPTH, BASE_SIDE.read),
                caption(_CLUBS),
            )
        )
        top = row(self._title, (self._name, 2), self._base, None, self._numbers)
        top.addStrut(px(30))
        self.setLayout(column(top, self.chips, self._keys, None, spacing=4))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(px(86))
        self.setFocusProxy(make.controls["base.width"])

    def _field(self, fact: Fact, read: Callable[[str], float]) -> Field:
        """A number that cannot be left empty."""
        commit = partial(self._set_field, fact.path)
        return self._make.adopt(fact, Field(fact.label, read, commit, self._notices, width=50))

    def _set_field(self, path: str, value: Any, typing: bool) -> None:
        (table, context), piece, (part, _dot, key) = (
            self._setting,
            self._piece or SHOOTER,
            path.partition("."),
        )
        value = float(value) if isinstance(value, Decimal) else value
        if part == "base":
            table = replace(table, base=replace(table.base, **{key: value}))
        elif piece.part == "enemies" and key in ("name", "ranks"):
            table = moves.with_enemy_fact(
                context, table, piece.place, "depth" if key == "ranks" else key, value
            )
        else:
            table = moves.with_piece(table, piece, **{key: value})
        self._keep(Setting(table, context), f"{piece.key}{path}" if typing else None)

    def _field_value(self, path: str) -> Any:
        table, (part, _dot, key) = self._setting.table, path.partition(".")
        value = getattr(
            table.base if part == "base" else table.units.get(self._piece or SHOOTER, table.shooter), key
        )
        return Decimal(str(round(value, 3))) if isinstance(value, float) else value

    def _pick_unit(self, name: str) -> None:
        """An enemy becomes one of the battle's units, as the battle remembers it."""
        context = self._setting.context
        if self._piece and (unit := self._battle.named.get(name)):
            known = editing.whole_target(unit_memory.pick(self._battle, context, 0, "target", name), 0)
            figures = min(max(unit.figures, 1), UNIT_FIGURES.high)
            said = replace(known, name="", depth=1)
            self._arrange(moves.with_piece, name=name, figures=figures, ranks=known.depth, target=said)

    def _arrange(self, how: Callable[..., Table], **values: Any) -> None:
        with self._notices.reporting():
            table, context = self._setting
            self._keep(Setting(how(table, self._piece, **values), context), None)

    def _fact(self, path: str) -> Any:
        (table, context), key = self._setting, path.partition(".")[2]
        if not self._piece or self._piece == SHOOTER:
            return editing.current(context, 0, path)
        said = stated(context, table, self._piece.place)
        return key in said.conditions if key in context.house.conditions else getattr(said, key)

    def _set_fact(self, path: str, value: Any, _typing: bool) -> None:
        (table, context), key = self._setting, path.partition(".")[2]
        if not self._piece or self._piece == SHOOTER:
            context = editing.change(context, 0, path, value)
        else:
            if key in context.house.conditions:
                others = [
                    each for each in stated(context, table, self._piece.place).conditions if each != key
                ]
                key, value = "conditions", (*others, *[key] * value)
            table = moves.with_enemy_fact(context, table, self._piece.place, key, value)
        self._keep(Setting(table, context), None)

    def _fill_grounds(self, area: Terrain, menu: QMenu) -> None:
        for kind, name in GROUNDS.items():
            menu_item(menu, name, partial(self._arrange, moves.with_piece, kind=kind), kind is area.kind)

    def remove(self) -> None:
        if self._piece and self._piece != SHOOTER:
            self._arrange(moves.without)

    def _facts(self, piece: Piece) -> list[Fact]:
        whose = {"shooter": "shooter", "enemies": "target"}.get(piece.part)
        facts = (fact for fact in self._setting.context.house.facts.values() if fact.whose == whose)
        return [fact for fact in facts if fact.path not in _MEASURED or self._fact(fact.path) is True]

    def _chips(self, piece: Piece) -> list[Chip]:
        table, context = self._setting
        held, chips = table.pieces[piece], []
        if isinstance(held, Terrain):
            mark = _("Built-up area ✕") if held.built_up else _("+ Built-up area")
            flip = partial(self._arrange, moves.with_piece, built_up=not held.built_up)
            more = partial(self._arrange, moves.with_more_corners)
            chips = [
                Chip(
                    "ground",
                    GROUNDS[held.kind],
                    _("What this terrain gives"),
                    None,
                    partial(self._fill_grounds, held),
                ),
                Chip("built up", mark, context.house.facts["shooter.built_up"].hint, flip),
                Chip(
                    "more corners",
                    _("More corners"),
                    _("Drag a corner to reshape the outline"),
                    more,
                    kind="head",
                ),
            ]
        if piece.part == "enemies" and piece.place:
            first = partial(self._arrange, lambda table, piece: moves.chosen_first(table, piece.place))
            hint = _("A platoon takes another target only if the first is outside its arc")
            chips.append(Chip("first choice", _("Make it the first target"), hint, first, kind="head"))
        if piece != SHOOTER:
            hint = _("Take it off the table (Delete)")
            chips.append(Chip("remove piece", _("Take off"), hint, self.remove, kind="head"))
        return chips

    def present(self, setting: Setting, piece: Piece | None) -> None:
        self._setting, self._piece = setting, piece
        named = piece is not None and piece.part in ("enemies", "friends")
        said = tr(setting.table.title(piece)) if piece else ""
        if piece and named:
            said = tr(_("Enemy") if piece.part == "enemies" else _("Friends"))
        self._title.setText(metrics(15, True).elidedText(said, paint.ELIDE_NAME, px(200)))
        self._title.setVisible(piece is not None)
        self._name.setVisible(named)
        enemy = piece is not None and piece.part == "enemies"
        self._name.offer(self._battle.targets_for(setting.context.shooter.name) if enemy else [])
        self._numbers.setVisible(piece in setting.table.units)
        self._base.setVisible(piece is None)
        self._keys.setVisible(piece is None)
        self._make.refresh()
        self.chips.show_facts(
            _("Facts"), self._facts(piece) if piece else [], self._chips(piece) if piece else []
        )
