"""The strip under the table: what the selected piece is, and the facts that no tape can measure."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from assistant.battle.rpf import Battle, unit_memory
from assistant.core.messages import _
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
from assistant.ui.look import metrics, px, tr
from assistant.ui.rpf.fact_chips import FactChips
from assistant.ui.rpf.table.canvas import KEYS
from assistant.ui.shot.unit_picker import UnitPicker
from assistant.ui.state.notices import Notices
from assistant.ui.widgets import paint
from assistant.ui.widgets.buttons import menu_item
from assistant.ui.widgets.chips import Chip, Chips
from assistant.ui.widgets.form_controls import Controls
from assistant.ui.widgets.labels import caption, label, title
from assistant.ui.widgets.layouts import column, panel, row
from assistant.ui.widgets.line_edits import Field

_MEASURED = ("shooter.built_up", "target.depth")
_HINTS = {
    "piece.ranks": _("How many bases deep it stands. Only the front rank fires."),
    "piece.facing": _("Degrees clockwise; 0 faces the top of the table."),
}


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
        self._make = make = Controls(self._set_field, notices, _HINTS)
        self._title, self.chips, self._keys = title(""), Chips(), caption(KEYS, wrap=True)
        self._name = UnitPicker(make.text("piece.name", _("Name")), self._pick_unit)
        self._numbers = panel(
            row(
                make.stepper("piece.figures", _("Figures"), UNIT_FIGURES, spread=False),
                make.stepper("piece.ranks", _("Ranks"), DEPTH, spread=False),
                label(_("Facing, °")),
                self._field("piece.facing", _("Facing, °"), ANGLE.read),
                spacing=8,
            )
        )
        self._base = panel(
            row(
                label(_("A base’s width and depth, cm")),
                self._field("base.width", _("Base width, cm"), BASE_SIDE.read),
                label("×"),
                self._field("base.depth", _("Base depth, cm"), BASE_SIDE.read),
                caption(_("not in the source: the club sets it")),
            )
        )
        top = row(self._title, (self._name, 2), self._base, None, self._numbers)
        top.addStrut(px(30))
        self.setLayout(column(top, self.chips, self._keys, None, spacing=4))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(px(86))
        self.setFocusProxy(make.all["base.width"])

    def _field(self, path: str, name: Any, read: Callable[[str], float]) -> Field:
        return self._make.add(path, name, Field(name, read, self._make.commit(path), self._notices, width=50))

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

    def _set_fact(self, path: str, value: Any) -> None:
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
        elif piece.part != "friends":
            whose = "shooter" if piece == SHOOTER else "target"
            facts = [
                fact
                for fact in context.house.facts.values()
                if fact.whose == whose and (fact.path not in _MEASURED or self._fact(fact.path) is True)
            ]
            chips = FactChips(self._fact, self._set_fact).chips("piece", _("Facts"), facts)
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
        self._make.present(self._field_value)
        self.chips.present(self._chips(piece) if piece else [])
