"""A test's ties to a battle's units, each picked from a menu of what the units have."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QLabel, QMenu, QWidget

from assistant.core.messages import Msg, _, joined
from assistant.games import TITLES, Game
from assistant.games.club_tests import ties
from assistant.games.club_tests.definition import Effect, Kind, Tie
from assistant.games.facts import UnitFacts
from assistant.games.losses import CAUSES
from assistant.games.parts import unit_facts
from assistant.storage.typed_tests import ANY_RESULT, TypedTest
from assistant.ui.look import elided, gap, px, tr
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import Fill, menu_button, menu_item
from assistant.ui.widgets.labels import caption, label, literal, set_text
from assistant.ui.widgets.layouts import column, panel, refill, row
from assistant.ui.widgets.segments import Choice, Toggle

_NAME_ROOM = 200
_AMOUNTS = (1, 2, 3, 4, 5, 6, 8, 10, 12)


class _Line(NamedTuple):
    group: Msg
    name: str
    links: tuple[Tie | Effect, ...]
    fill: Fill


def _with(tied: Mapping[str, Tie], name: str, tie: Tie | None) -> dict[str, Tie]:
    return {key: each for key, each in {**tied, name: tie}.items() if each}


class TieMenus(QWidget):
    def __init__(self, session: Session, change: Callable[[TypedTest], object]) -> None:
        super().__init__()
        self._session, self._change, self._typed = session, change, TypedTest()
        games = {game: TITLES[game] if game else _("Both games") for game in (None, *Game)}
        offered, cause, low = _("Offered in"), _("Cause of its losses"), _("A lower score is better")
        self.game = Choice(offered, games, lambda to: change(replace(self._typed, game=to)), key="test game")
        self.cause = Choice(cause, CAUSES, lambda to: change(replace(self._typed, cause=to)))
        self.low = Toggle(low, lambda on: change(replace(self._typed, low_is_good=on)))
        self.said: list[QLabel] = []  # of each line
        self._names: list[tuple[Msg, str]] | None = None
        self._rows = QWidget()
        parts = caption(offered), self.game, self._rows, caption(cause), self.cause, self.low
        self.setLayout(column(*parts, None, spacing="tight"))

    def _known(self, game: Game | None = None) -> UnitFacts:
        return unit_facts(game or self._typed.game or self._session.game, self._session.club.stored)

    def _tie_line(self, group: Msg, name: str, tie: Tie | None, put: Callable[[Tie | None], object]) -> _Line:
        return _Line(group, name, (tie,) if tie else (), partial(self._fill_tie, tie, put))

    def _tie_count(self, tie: Tie | None) -> None:
        self._change(replace(self._typed, count_tie=tie))

    def _tie_column(self, name: str, tie: Tie | None) -> None:
        self._change(replace(self._typed, column_ties=_with(self._typed.column_ties, name, tie)))

    def _tie_modifier(self, name: str, tie: Tie | None) -> None:
        self._change(replace(self._typed, modifier_ties=_with(self._typed.modifier_ties, name, tie)))

    def _lines(self) -> Iterator[_Line]:
        typed = self._typed
        if typed.kind is Kind.POOL:
            yield self._tie_line(_("The pool"), tr(_("Dice")), typed.count_tie, self._tie_count)
        for name in typed.columns if len(typed.columns) > 1 else ():
            put = partial(self._tie_column, name)
            yield self._tie_line(_("A column is read when"), name, typed.column_ties.get(name), put)
        for name in typed.modifier_names:
            put = partial(self._tie_modifier, name)
            yield self._tie_line(_("A modifier is set when"), name, typed.modifier_ties.get(name), put)
        for name in (*typed.results, ANY_RESULT):
            effects, fill = typed.effects.get(name, ()), partial(self._fill_effects, name)
            yield _Line(_("What a result does"), name or tr(_("Any result")), effects, fill)

    def _fill_tie(self, tie: Tie | None, put: Callable[[Tie | None], object], menu: QMenu) -> None:
        """A choice may be tied by several of its values: each pick adds one, or takes it away."""
        enemy = bool(tie and tie.enemy)
        menu_item(menu, _("Not tied"), partial(put, None), tie is None)
        if tie:
            menu_item(menu, _("Of the enemy"), partial(put, replace(tie, enemy=not enemy)), enemy)
        menu.addSeparator()
        for name, fact in self._known().facts.items():
            inner, own = menu.addMenu(literal(fact.label)), tie if tie and tie.fact == name else None
            for every in () if ties.choices(fact) else _AMOUNTS:
                new = Tie(name, every=every, enemy=enemy)
                menu_item(inner, _("For each {count}", count=every), partial(put, new), new == tie)
            held = (own.values or ("yes",)) if own else ()
            for value, text in ties.choices(fact).items():
                word = ties.word(value)
                others = [each for each in held if each != word and not fact.is_flag]
                values = tuple(others if word in held else [*others, word])
                picked = Tie(name, values, enemy=enemy) if values else None
                menu_item(inner, text, partial(put, picked), word in held)

    def _toggle(self, result: str, effect: Effect) -> None:
        """An effect takes the place of any other on the same unit's same fact."""
        old = self._typed.effects.get(result, ())
        kept = tuple(each for each in old if (each.fact, each.enemy) != (effect.fact, effect.enemy))
        effects = {**self._typed.effects, result: kept if effect in old else (*kept, effect)}
        self._change(replace(self._typed, effects={name: own for name, own in effects.items() if own}))

    def _fill_effects(self, result: str, menu: QMenu) -> None:
        held, known = self._typed.effects.get(result, ()), self._known()

        def offer(where: QMenu, text: object, effect: Effect) -> None:
            menu_item(where, text, partial(self._toggle, result, effect), effect in held)

        for effect in held:
            offer(menu, self._said(effect), effect)
        menu.addSeparator()
        for enemy, whose in ((False, _("The unit")), (True, _("The enemy"))):
            side = menu.addMenu(literal(whose))
            for name in known.losses:
                for sign, verb in ((1, _("Loses")), (-1, _("Recovers"))):
                    inner = side.addMenu(literal(joined([verb, known.facts[name].label], ": ")))
                    if self._typed.kind is Kind.POOL:
                        offer(inner, _("1 for each success"), Effect(name, lose=sign, each=True, enemy=enemy))
                    for amount in _AMOUNTS:
                        offer(inner, amount, Effect(name, lose=sign * amount, enemy=enemy))
            side.addSeparator()
            for name, fact in known.facts.items():
                if choices := ties.choices(fact):
                    inner = side.addMenu(literal(fact.label))
                    for value, text in choices.items():
                        offer(inner, text, Effect(name, value=ties.word(value), enemy=enemy))

    def _said(self, link: Tie | Effect) -> Msg:
        """One that is for the other game says so."""
        for game in (None, *(() if self._typed.game else Game)):
            if not ties.fault(link, known := [self._known(game)]):
                return joined([ties.said(link, known), *([f"({TITLES[game]})"] if game else [])], " ")
        return ties.said(link, [])

    def _build(self, lines: list[_Line]) -> None:
        self.said, group, rows = [], None, column(spacing="none")
        for number, line in enumerate(lines):
            if line.group != group:
                rows.addSpacing(gap("normal"))
                rows.addWidget(caption(group := line.group))
            name = elided(line.name, px(_NAME_ROOM - 36))
            made = menu_button(name, partial(self._fill, number), "quiet", f"tie {line.name}", line.name)
            self.said.append(label("", "small", wrap=True))
            rows.addLayout(row(panel(row(made, None), _NAME_ROOM), (self.said[-1], 1), spacing="tight"))
        rows.addSpacing(gap("normal"))
        refill(self._rows, rows)

    def _fill(self, number: int, menu: QMenu) -> None:
        list(self._lines())[number].fill(menu)

    def present(self, typed: TypedTest) -> None:
        self._typed = typed
        lines = list(self._lines())
        if (names := [(line.group, line.name) for line in lines]) != self._names:
            self._names = names
            self._build(lines)
        for line, said in zip(lines, self.said, strict=True):
            text = joined(map(self._said, line.links), "; ") if line.links else "—"
            set_text(said, text, "" if line.links else "muted")
        self.game.present(typed.game)
        self.cause.present(typed.cause)
        self.low.present(typed.low_is_good)
