"""Released names whose code has moved. Each still imports from the module that it was released in.

Nothing in Volley itself uses these. A new program should use `assistant.api`.
"""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

_COMMANDS = ("army", "drill", "explain", "forecast", "report", "rule")


def _at(place: str) -> Any:
    module, name = place.split(":")
    return getattr(import_module(f"assistant.{module}"), name)


def _command(name: str) -> object:
    return _at("cli.commands:COMMANDS")[name]


def _flags(whose: str) -> dict[str, object]:
    facts = _at("games.rpf.facts:FACTS").values()
    return {fact.key: fact.label for fact in facts if fact.whose == whose and fact.values is None}


def _late_module(package: str, module: str) -> Callable[[str], ModuleType]:
    def find(name: str) -> ModuleType:
        if name != module:
            raise AttributeError(name)
        return import_module(f"{package}.{module}")

    return find


def _either(place: str) -> object:
    """The union of both games' types or tables."""
    return _at(place.format("rpf")) | _at(place.format("musket_pike"))


def _of_course(game: str, name: str) -> object:
    """A member that a game's course module had when the module itself was the course."""
    course = _at(f"learn.{game}.course:COURSE")
    members = vars(course.practice) | {
        "SLIPS": course.asking.slips,
        "exercise": course.asking.exercise,
        "levels": lambda profile: {rule: each.level for rule, each in course.asking.topics(profile).items()},
        "practising": course.practice.profile,
        "walk": course.asking.walk,
    }
    return members.get(name) or _at(f"learn.{game}.drills:{name}")


def _search(query: str, prefer: object = None, own: object = None) -> list[str]:
    """Only the articles that a look-up finds."""
    articles = _at("rulebook.ranking:index")().games
    return [key for key in _at("rulebook.search:look_up")(query, prefer, own).keys if key in articles]


def _of_unit(name: str) -> object:
    """A function of either game's units."""
    return lambda unit: _at(f"battle.{unit.game}.units:{name}")(unit)


def _unit_field(key: str, label: object, values: object = None) -> object:
    return _at("games.facts:Fact")(f"unit.{key}", label, label, values=values)


def _hint(game: str) -> Callable[[str, object], object]:
    start, fields = _at(f"reports.{game}.roster:START"), _at(f"battle.{game}.units:fields")
    return lambda key, house: next((fact.hint for fact in (*start, *fields(house)) if fact.key == key), None)


def _by_game(make: Callable[[ModuleType], object]) -> object:
    return {game: make(import_module(f"assistant.battle.{game}.units")) for game in _at("games:Game")}


def _logged(entry: Any) -> Any:
    return _at(f"battle.{entry.game}.log_text:answer")(entry)


def _dice_parts(entry: object) -> object:
    return _at("reports.journal:dice_parts")(_logged(entry))


def _working(entry: Any) -> object:
    sections, differs = _at(f"battle.{entry.game}.log_text:working")(entry)
    warning = _at("core.steps:Section")(None, (differs,), _at("core.steps:Tone").WARNING)
    return [warning, *sections] if differs else sections


def _report(name: str, battle: Any, manner: object) -> object:
    """Of a battle that has no journal."""
    folded = _at("battle.fold:fold")(battle.game, _at("battle.rebuilt_journal:retold")(battle))
    return _at(f"reports.battle_report:{name}")(folded, manner)


def _battle_rows(game: str) -> dict[str, str | Callable[[], object]]:
    """What has moved out of both games' folders alike."""
    rows = {
        "": "battle.{}.unit_memory",
        ".unit_memory:warnings": "battle.{}.shot_warnings:warnings",
        ".drafts:carried": "battle.club_rows:carried",
        ".drafts:field_name": "reports.{}.roster:field_name",
        ".drafts:renamed": "battle.{}.unit_memory:renamed",
        ".recall": "battle.{}.unit_memory",
        ".telling": "battle.{}.log_text",
        ".log_text": "reports.{}.roster",
        ".log_text:data": "reports.{}.roster:entry_data",
        ".log_text:dice_parts": "reports.battles:dice_parts",
        ".log_text:outcome": "reports.battles:outcome",
        ".units": "reports.{}.roster",
        ".units:data": "reports.{}.roster:unit_data",
    }
    methods: dict[str, Callable[[], object]] = {
        ".drafts:names": lambda: lambda situation: situation.names,
        ".unit_memory:relabelled": lambda: lambda entry, names: entry.renamed(names),
        ".unit_memory:renamed": lambda: lambda situation, names: situation.renamed(names),
        ".units:LISTED": lambda: _at("storage.unit_lists.parts:LISTED")[game],
        ".units:applies": lambda: lambda unit, key: unit.has(key),
        ".units:rested": lambda: lambda unit, joined: unit.afresh(joined),
    }
    moved = {old: new.format(game) for old, new in rows.items()}
    return {f"battle.{game}{old}": new for old, new in (moved | methods).items()}


# "module": the module that now has its names. "module:name": where that name is now, or how to make it.
# A row may lead to another row, so a second move only adds one.
MOVED: dict[str, str | Callable[[], object]] = {
    **_battle_rows("rpf"),
    **_battle_rows("musket_pike"),
    **{f"battle.{game}.units:hint": partial(_hint, game) for game in ("rpf", "musket_pike")},
    **{f"battle.fields:{name}": partial(_of_unit, name) for name in ("state", "strength", "troops")},
    "battle.fields:FIELDS": lambda: _by_game(lambda units: tuple(units.fields())),
    "battle.fields:UNITS": lambda: _by_game(lambda units: units.Unit),
    "battle.fields:UnitField": "battle.seam:UnitField",
    "battle.fields:applies": "battle.rpf.units:applies",
    "battle.musket_pike:HITS_TAKEN": "battle.musket_pike.units:HITS_TAKEN",
    "battle.musket_pike.drafts:house": lambda: lambda battle, profile: None,
    "battle.musket_pike.unit_memory:apply": "retired:apply_exchange",
    "battle.musket_pike.unit_memory:begin": "retired:begin",
    "battle.musket_pike.unit_memory:pick_target": "retired:pick_target",
    "battle.musket_pike.unit_memory:House": lambda: None,
    "battle.record:reworked": "battle.doubts:reworked",
    "battle.rpf:STRENGTH": "battle.rpf.units:STRENGTH",
    "battle.rpf.drafts:house": "battle.club_rows:in_force",
    "battle.rpf.unit_memory:House": "games.rpf.tables:House",
    "battle.rpf.unit_memory:apply": "retired:apply_volley",
    "battle.seam:Listed": "storage.unit_lists.parts:Listed",
    "battle.seam:Mark": "reports.roster:Mark",
    "battle.seam:UnitAct": "battle.record:UnitAct",
    "battle.seam:UnitField": lambda: _unit_field,
    "battle.seam:rules_of": "battle.parts:rules_of",
    "battle.retelling": "battle.rebuilt_journal",
    "battle.rpf.cautions": "battle.rpf.shot_warnings",
    "battle.rpf.forecast.telling": "battle.rpf.forecast.wording",
    "battle.rpf.forecast.turns": "battle.rpf.forecast.odds",
    "battle.rpf.throws": "battle.rpf.draft_dice",
    "battle.rpf.throws:typed": "battle.draft:typed",
    **{f"cli.{name}": "cli.commands" for name in (*_COMMANDS, "shared")},
    **{f"cli.{name}:COMMAND": partial(_command, name) for name in _COMMANDS},
    "core.frozen:frozen": lambda: lambda kind: dataclass(frozen=True)(kind),
    "core.frozen:frozen_by_keyword": lambda: lambda kind: dataclass(frozen=True, kw_only=True)(kind),
    "games.musket_pike.columns": "games.musket_pike.charts",
    "games.musket_pike.facing": "games.musket_pike.layout",
    "games.musket_pike.form": "games.musket_pike.editing",
    **{
        f"games.musket_pike.editing:{name}": f"retired:{name}"
        for name in ("add_reactor", "aim", "remove_reactor", "split_fire")
    },
    "games.musket_pike.terms:FLAGS": "games.musket_pike.facts:FLAGS",
    "games.musket_pike.working:headline": lambda: (
        lambda exchange: _at("games.musket_pike.working:answer")(exchange).title
    ),
    "games.rpf.bars": "games.rpf.restrictions",
    "games.rpf.platoons": "games.rpf.volley",
    "games.rpf.sides": "games.rpf.editing",
    "games:game_of": lambda: lambda situation: situation.game,
    "games:late_module": lambda: _late_module,
    "games.seam": "games.parts",
    "games.rpf.table.groups": "games.rpf.table.measuring",
    "games.rpf.table.layouts": "games.rpf.layouts",
    "games.rpf.table.moves:on_table": "games.rpf.editing:on_table",
    "games.rpf.table.moves:with_fact": "games.rpf.editing:with_fact",
    "games.rpf.table.moves:with_strength": "games.rpf.editing:with_strength",
    "games.rpf.table.tape": "games.rpf.table.measuring",
    "games.rpf.table.verdicts": "games.rpf.verdicts",
    "games.rpf.target": "games.rpf.units",
    "games.rpf.terms:GROUP_FLAGS": lambda: _flags("group"),
    "games.rpf.terms:SHOOTER_FLAGS": lambda: _flags("shooter"),
    "games.rpf.terms:TARGET_FLAGS": lambda: _flags("target"),
    "learn.classes": "learn.progress",
    "learn.musket_pike.asking": "learn.musket_pike.questions",
    "learn.musket_pike.exercise": "learn.musket_pike.drills",
    "learn.musket_pike.firefight": "learn.musket_pike.course",
    "learn.musket_pike.reading": "learn.musket_pike.questions",
    "learn.rpf.asking": "learn.rpf.questions",
    "learn.rpf.drags": "learn.rpf.table_tasks",
    "learn.rpf.exercise": "learn.rpf.step_by_step",
    "learn.rpf.firefight": "learn.rpf.course",
    "learn.rpf.scenes": "learn.rpf.questions",
    "learn.rpf.slips": "learn.rpf.common_mistakes",
    "learn.rpf.sums": "learn.rpf.arithmetic",
    "learn.rpf.walking": "learn.rpf.step_by_step",
    "learn.tasks": "learn.lessons",
    "learn.drills:covers": lambda: (
        lambda game, rule: rule in _at("learn.drills:topics_of")(game, _at("games.profile:Profile")())
    ),
    "learn.lessons:Goal": "learn.seam:Goal",
    "learn.musket_pike.lessons": "learn.musket_pike.course",
    "learn.musket_pike.practice:for_real": lambda: (
        lambda situation: _at("games.musket_pike.editing:void")(situation)
    ),
    "learn.rpf.lessons": "learn.rpf.course",
    "learn.seam:course_of": lambda: lambda game: import_module(f"assistant.learn.{game}.course"),
    "learn.texts": "learn.lessons",
    "learn.walkthroughs:Example": "learn.seam:Example",
    **{
        f"learn.{game}.course:{name}": partial(_of_course, game, name)
        for game in ("rpf", "musket_pike")
        for name in ("EASY", "SLIPS", "drill", "exercise", "for_real", "levels", "practising", "walk")
    },
    "learn.walks": "learn.walkthroughs",
    "reports.answers": "reports.working",
    "reports.answers:exchange_data": "reports.musket_pike.views:exchange_data",
    "reports.answers:volley_data": "reports.rpf.views:volley_data",
    "reports.battles": "reports.battle_report",
    "reports.battles:as_html": lambda: lambda battle, html: _report("as_html", battle, html),
    "reports.battles:as_text": lambda: lambda battle, language: _report("as_text", battle, language),
    "reports.battles:dice": lambda: lambda entry: _at("core.messages:joined")(_dice_parts(entry), ". "),
    "reports.battles:dice_parts": lambda: _dice_parts,
    "reports.battles:outcome": lambda: lambda entry: _at("core.messages:joined")(_logged(entry).result, "; "),
    "reports.battles:strength_heading": lambda: lambda game: _at(f"reports.{game}.roster:STANDING"),
    "reports.battles:who": "reports.journal:who",
    "reports.battles:working": lambda: _working,
    "reports.battles:Entry": lambda: _either("battle.{}:Entry"),
    "reports.digests": "reports.reference_sheet",
    "reports.digests:MUSKET_PIKE": "reports.musket_pike.views:DIGEST",
    "reports.digests:RPF": "reports.rpf.views:DIGEST",
    "reports.html": "reports.palette",
    "reports.inks": "reports.palette",
    **{
        f"reports.{game}.{module}": f"reports.{game}.views"
        for game in ("rpf", "musket_pike")
        for module in ("answers", "digest", "working")
    },
    "reports.musket_pike.views:TABLE_ROWS": frozenset,
    "reports.musket_pike.views:club": lambda: lambda profile, html: "",
    "reports.musket_pike.views:grids": lambda: lambda rule, profile, shot=None: [],
    "reports.musket_pike.views:own_words": lambda: lambda profile: {},
    "reports.printed": "reports.book_pages",
    "reports.printed_pages": "reports.reference_sheet",
    "reports.rpf.working:score_said": "games.rpf.working:score_said",
    "reports.seam": "reports.parts",
    "reports.sheets": "reports.printed_pages",
    "reports.sheets:rpf_tables": "reports.rpf.views:all_tables",
    "reports.tallies": "reports.battle_report",
    "reports.working:faces_said": "core.dice:faces_said",
    "reports.working:of_exchange": "reports.musket_pike.views:of_exchange",
    "reports.working:of_volley": "reports.rpf.views:of_volley",
    "reports.working:score_said": "games.rpf.working:score_said",
    "rulebook.articles:cited": lambda: (
        lambda rule, language, game: _at("rulebook.articles:article")(rule, language, game)
    ),
    "rulebook.book:Book": "rulebook.book.club_book:Book",
    "rulebook.book:Passage": "rulebook.book.club_book:Passage",
    "rulebook.book:passage_in": "rulebook.book.club_book:passage_in",
    "rulebook.book.passages:telltales": "rulebook.book.subjects:telltales",
    "rulebook.musket_pike.trials": "rulebook.musket_pike.example_shots",
    "rulebook.rpf.trials": "rulebook.rpf.example_shots",
    "rulebook.search:WORD": "words.stems:WORD",
    "rulebook.search:search": lambda: _search,
    "rulebook.search:terms_of": lambda: lambda query: list(_at("rulebook.search:look_up")(query).terms),
    "rulebook.switches": "rulebook.rpf.switches",
    "rulebook.tables": "rulebook.rpf.tables",
    "rulebook.trials": "rulebook.rpf.example_shots",
    "rulebook.trials:TRIALS": lambda: _either("rulebook.{}.trials:TRIALS"),
    "rulebook.words": "words.stems",
    "storage.books": "storage.books.shelf",
    "storage.books.typesetting": "storage.books.page_layout",
    "storage.chart_cells": "storage.musket_pike.chart_cells",
    "storage.chart_csv": "storage.musket_pike.chart_csv",
    "storage.merging": "storage.three_way_merge",
    "storage.musket_pike.chart_cells:Cursor": "storage.musket_pike.typed_chart:Cursor",
    "storage.musket_pike.chart_cells:Grid": "storage.musket_pike.typed_chart:Grid",
    "storage.musket_pike.chart_cells:read_modifiers": "storage.musket_pike.typed_chart:read_modifiers",
    "storage.musket_pike.chart_cells:read_table": "storage.musket_pike.typed_chart:read_table",
    "storage.musket_pike.chart_cells:table_grid": "storage.musket_pike.typed_chart:table_grid",
    "storage.musket_pike.chart_cells:is_span": "storage.typed_tables:is_span",
    "storage.musket_pike.chart_cells:read_span": "storage.typed_tables:read_span",
    "storage.musket_pike.chart_cells:cell_text": "games.musket_pike.charts:cell_text",
    "storage.unit_lists.cells:parse": "storage.unit_lists.lines:parse",
    "storage.rosters:read_units": "retired:read_units",
    "storage.sheets": "storage.spreadsheets",
    "storage.situations:Situation": lambda: _either("games.{}.situation:Situation"),
}
_MODULES = {f"assistant.{place.partition(':')[0]}" for place in MOVED}


def _find(module: str, name: str) -> object:
    short = module.removeprefix("assistant.")
    moved, whole = MOVED.get(f"{short}:{name}"), MOVED.get(short)
    if moved:
        return moved() if callable(moved) else _at(moved)
    if name == "__all__":  # for `import *`
        names = [*vars(sys.modules[module]), *(dir(import_module(f"assistant.{whole}")) if whole else ())]
        names += [place.partition(":")[2] for place in MOVED if place.startswith(f"{short}:")]
        return [each for each in names if not each.startswith("_")]
    if whole and not name.startswith("__"):
        return _at(f"{whole}:{name}")
    raise AttributeError(f"module '{module}' has no attribute '{name}'")


def forward(module: str) -> Callable[[str], object]:
    """The module's `__getattr__`."""
    return partial(_find, module)


class Importer:
    """Gives each module of the table its moved names, and stands in for one whose file is gone."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in _MODULES:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        vars(spec).update(loader=self, loader_state=spec.loader)
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """Python makes the module as usual."""

    def exec_module(self, module: ModuleType) -> None:
        names = vars(module)
        if own := names["__spec__"].loader_state:
            names["__loader__"] = names["__spec__"].loader = own
            own.exec_module(module)
        names["__getattr__"] = forward(module.__name__)
