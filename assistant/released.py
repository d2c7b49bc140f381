"""Released names whose code has moved. Each still imports from the module that it was released in."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

_WHOLE = {
    "storage.chart_cells": "storage.musket_pike.chart_cells",
    "storage.chart_csv": "storage.musket_pike.chart_csv",
    "rulebook.switches": "rulebook.rpf.switches",
    "rulebook.tables": "rulebook.rpf.tables",
    "rulebook.trials": "rulebook.rpf.trials",
}


def _at(module: str, name: str) -> Any:
    return getattr(import_module(f"assistant.{module}"), name)


def _flags(whose: str) -> dict[str, Any]:
    facts = _at("games.rpf.facts", "FACTS").values()
    return {fact.key: fact.label for fact in facts if fact.whose == whose and fact.values is None}


# By released module and name: where it is now, or how to make it.
_NAMES: dict[str, str | Callable[[], Any]] = {
    "cli.commands.complain": "cli.shared.complain",
    **{f"cli.commands.{name}": f"cli.{name}.{name}" for name in ("explain", "drill", "report", "rule")},
    "games.musket_pike.terms.FLAGS": "games.musket_pike.facts.FLAGS",
    "games.rpf.terms.SHOOTER_FLAGS": lambda: _flags("shooter"),
    "games.rpf.terms.TARGET_FLAGS": lambda: _flags("target"),
    "games.rpf.terms.GROUP_FLAGS": lambda: _flags("group"),
    "reports.answers.volley_data": "reports.rpf.answers.volley_data",
    "reports.answers.exchange_data": "reports.musket_pike.answers.exchange_data",
    "reports.battles.Entry": lambda: _at("battle.rpf", "Entry") | _at("battle.musket_pike", "Entry"),
    "reports.digests.RPF": "reports.rpf.digest.DIGEST",
    "reports.digests.MUSKET_PIKE": "reports.musket_pike.digest.DIGEST",
    "reports.sheets.rpf_tables": "reports.rpf.views.all_tables",
    "reports.working.faces_said": "core.dice.faces_said",
    "reports.working.score_said": "reports.rpf.working.score_said",
    "reports.working.of_volley": "reports.rpf.working.of_volley",
    "reports.working.of_exchange": "reports.musket_pike.working.of_exchange",
    "rulebook.trials.TRIALS": lambda: (
        _at("rulebook.rpf.trials", "TRIALS") | _at("rulebook.musket_pike.trials", "TRIALS")
    ),
    "storage.situations.Situation": lambda: (
        _at("games.rpf.situation", "Situation") | _at("games.musket_pike.situation", "Situation")
    ),
}


def forward(module: str) -> Callable[[str], Any]:
    """The module's `__getattr__`."""
    module = module.removeprefix("assistant.")

    def find(name: str) -> Any:
        if callable(moved := _NAMES.get(f"{module}.{name}")):
            return moved()
        if moved:
            return _at(*moved.rsplit(".", 1))
        if module in _WHOLE and not name.startswith("__"):
            return _at(_WHOLE[module], name)
        raise AttributeError(f"module 'assistant.{module}' has no attribute '{name}'")

    return find
