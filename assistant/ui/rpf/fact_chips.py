"""A unit's facts as chips: those that are set are in view, and the rest are in the first chip's menu."""

from collections.abc import Container, Iterable
from functools import partial

from assistant.core.messages import _, joined
from assistant.games.facts import Fact
from assistant.games.rpf.situation import Target
from assistant.games.rpf.terms import Moved
from assistant.ui.widgets.chips import Chip
from assistant.ui.widgets.fact_menus import FactMenus

_USUAL = {"shooter.moved": Moved.NO, "target.cover": Target.cover, "target.depth": Target.depth}
_NAMED_BY_VALUE = ("shooter.quality", "shooter.weapon", "target.kind")


class FactChips(FactMenus):
    def chips(
        self, name: str, head: object, facts: Iterable[Fact], remembered: Container[str] = ()
    ) -> list[Chip]:
        chips, unset = [], []
        for fact in facts:
            value, known = self.value(fact.path), fact.path in remembered
            if not value or value == _USUAL.get(fact.path):
                unset.append(fact)
            elif fact.values is None:
                lift = partial(self.change, fact.path, False)
                chips.append(Chip(fact.path, joined([fact.label, "✕"], " "), fact.hint, lift, None, known))
            else:
                text = self.options(fact)[value] if fact.path in _NAMED_BY_VALUE else fact.said(value)
                chips.append(Chip(fact.path, text, fact.hint, None, partial(self.fill_values, fact), known))
        more = partial(self.fill_others, unset)
        return [
            Chip(f"more {name}", joined([head, "+"], " "), _("Add a fact"), None, more, kind="head"),
            *chips,
        ]
