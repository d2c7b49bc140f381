"""What a player does to a battle and to the shot in progress. Each act is one step of the history."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Generic

from assistant.battle import club_rows
from assistant.battle import events as ev
from assistant.battle.draft import Draft, S
from assistant.battle.fold import Record
from assistant.battle.history import AnyHistory, History, Moment
from assistant.battle.parts import rules_of
from assistant.battle.record import Battle, Cause, E, U, UnitAct, with_free_names
from assistant.battle.seam import Rules
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.core.steps import Section, Step, Tone
from assistant.core.values import one_line
from assistant.games import Game
from assistant.games.profile import House, Profile


def new_history(game: Game, profile: Profile, events: Sequence[ev.Event[U, E]] = ()) -> AnyHistory:
    return History(game, events, [Moment(len(events), Draft(rules_of(game).drafts.blank(profile)))])


class Play(Generic[S, U, E]):
    def __init__(self, history: History[S, U, E], profile: Profile) -> None:
        self.game, self.history, self.profile = history.game, history, profile
        self.rules: Rules[S, U, E] = rules_of(history.game)

    def tell(self, urgent: bool) -> None:
        """Called after every change, with whether it is one to be saved at once."""

    @property
    def battle(self) -> Battle[U, E]:
        return self.history.battle

    @property
    def draft(self) -> Draft[S]:
        return self.history.draft

    @property
    def basis(self) -> Battle[U, E]:
        """The battle as the shot in progress finds it."""
        number = self.draft.number
        return self.battle if number is None else self.history.before(number)

    @property
    def house(self) -> House | None:
        """The club's rows in force in this battle, if its game takes any."""
        return club_rows.in_force(self.battle, self.profile) if self.rules.units.TAKES_ROWS else None

    @property
    def names(self) -> list[str]:
        return self.rules.drafts.names(self.draft.situation)

    @property
    def in_battle(self) -> bool:
        return self.draft.number is not None or self.names[0] in self.battle.named

    @property
    def opened(self) -> Record[U, E] | None:
        """The entry that the shot in progress is, or corrects."""
        return None if self.draft.number is None else self.history.record(self.draft.number)

    @property
    def waiting(self) -> bool:
        """Thrown or corrected, and not applied."""
        draft = self.draft
        return self.in_battle and not draft.applied and (bool(self.opened) or self.rules.drafts.begun(draft))

    @property
    def aiming(self) -> bool:
        """Whether the next enemy picked is a target. It always is while the shot has none."""
        named = self.basis.named
        unaimed = self.in_battle and not self.opened and not any(name in named for name in self.names[1:])
        return self.draft.aiming or unaimed

    def warnings(self) -> tuple[Step, ...]:
        doubts = [step for _key, step in self.opened.doubts] if self.opened else []
        if self.opened and isinstance(fired := self.opened.event, ev.Fired):
            doubts += filter(None, self.rules.telling.working(fired.entry)[1:])
        if self.in_battle and not self.draft.applied:
            doubts += self.rules.drafts.warnings(self.basis, self.draft.situation)
        return tuple(step for index, step in enumerate(doubts) if step not in doubts[:index])

    def asides(self) -> tuple[Section, ...]:
        """What the battle adds to the shot's working: its warnings, and why it differs from the roster."""
        warning = _("Its basis has changed") if self.draft.applied else _("Check before you apply")
        remarks = self.rules.drafts.remarks(self.draft, self.basis) if self.in_battle else []
        sections = (
            Section(warning, self.warnings(), Tone.WARNING),
            Section(None, tuple(remarks), Tone.ASIDE),
        )
        return tuple(section for section in sections if section.steps)

    # The shot in progress

    def edit(self, draft: Draft[S], what: str, typing: str | None = None) -> None:
        if draft != self.draft:
            self.history.push((), draft, what, typing)
        self.tell(False)

    def amend(self, **changes: Any) -> None:
        self.history.amend(replace(self.draft, **changes))
        self.tell(False)

    def load(self, situation: S) -> None:
        self.edit(Draft(situation), "open")

    def clear(self) -> None:
        """The conditions of the battle still hold."""
        drafts = self.rules.drafts
        self.edit(drafts.followed(Draft(drafts.blank(self.profile)), Battle(self.game), self.battle), "clear")

    def begin(self, shooter: str, target: str = "") -> None:
        self.edit(self.rules.drafts.begin(self.battle, self.profile, shooter, target), "begin")

    def fire_again(self) -> None:
        self.begin(*self.names[:2])

    def adopt(self, profile: Profile) -> None:
        """The shot in progress follows the club's rules, unless it has its own or has been played."""
        old, self.profile = self.profile, profile
        if self.draft.number is None:
            with suppress(InputError):
                if not self.battle.log:
                    self.take_club_rows()
                self.history.amend(self.rules.drafts.governed(self.draft, old, profile, self.battle))
        self.tell(False)

    def take_club_rows(self) -> None:
        """The battle goes on with the club's present version of the rows that it carries."""
        if (rows := club_rows.carried(self.battle, self.profile.house, None)) != self.battle.house:
            self.record(ev.Carried(rows))

    def result(self) -> E | None:
        """The entry that applying would make; None until there is one."""
        return self.rules.drafts.entry(self.draft, self.basis, self.profile) if self.in_battle else None

    def apply(self) -> None:
        """Logs the shot or, if it has been logged, corrects that entry."""
        opened, basis, draft = self.opened, self.basis, self.draft
        if draft.applied and not (opened and (opened.doubts or opened.struck)):
            return
        if (entry := self.result()) is None:
            raise InputError(_("There is nothing to apply until every shot has its result."))
        units = {name: basis.named[name] for name in self.names if name in basis.named}
        memory, (house, keys) = self.rules.memory, self.rules.drafts.rows_of(draft.situation)
        overrides = tuple(memory.departures(units, basis.conditions, entry))
        entry = memory.fire(units, basis.phasing, entry, overrides, False)[1]
        fired = ev.Fired(entry, {name: unit.id for name, unit in units.items()}, overrides)
        events = self._carrying(keys, house)
        if opened and isinstance(opened.event, ev.Fired):
            number = opened.number
            events.append(ev.Corrected(number, fired._replace(note=opened.event.note)))
        else:
            number = self.history.moment.length + len(events)
            events.append(fired)
        self.history.push(events, replace(draft, number=number, applied=True, aiming=False), "")
        self.tell(True)

    def open(self, number: int) -> None:
        """Makes a logged shot the one in progress."""
        record = self.history.record(number)
        if record and isinstance(record.event, ev.Fired):
            draft = self.rules.drafts.reopened(record.event.entry, self.battle, self.profile)
            self.edit(replace(draft, number=number, applied=True), "entry")

    def refill(self) -> None:
        """Brings an opened shot into line with its changed basis."""
        if self.opened:
            keys = [key for key, _step in self.opened.doubts]
            self.edit(
                replace(self.rules.drafts.refilled(self.draft, self.basis, keys), applied=False), "refill"
            )

    # The battle

    def _carrying(self, keys: Iterable[object], house: House | None = None) -> list[ev.Event[U, E]]:
        rows = club_rows.carried(self.battle, house or self.house, keys)
        return [] if rows == self.battle.house else [ev.Carried(rows)]

    def record(self, *events: ev.Event[U, E], typing: str | None = None) -> None:
        """The shot in progress follows, in the same step."""
        history, drafts = self.history, self.rules.drafts
        base = history.base(typing)
        old, draft = history.at(base), history.moments[base].draft
        history.push(events, replace(draft, aiming=False), "", typing)
        new, draft = history.folded, history.draft
        names = {name: new.names[each] for each, name in old.names.items() if new.names[each] != name}
        with suppress(InputError):  # a draft that cannot follow stays as it was, and its warnings say why
            before = old.battle
            if names:
                draft = replace(draft, situation=drafts.renamed(draft.situation, names))
                before = before.swap(
                    {n: replace(before.named[n], name=names[n]) for n in names if n in before.named}
                )
            shooter, target, *_others = drafts.names(draft.situation)
            if new.battle.turn != before.turn and shooter in new.battle.named:
                draft = Draft(drafts.blank(self.profile))
                draft = replace(drafts.begin(new.battle, self.profile, shooter, target), aiming=False)
            elif draft.number is None:
                draft = drafts.followed(draft, before, new.battle)
        history.amend(draft, still_typing=True)
        self.tell(typing is None)

    def end_turn(self) -> None:
        self.record(ev.TurnEnded())

    def head(self, typing: str | None = None, **values: str) -> None:
        self.record(ev.Headed(values), typing=typing)

    def join(self, units: Iterable[U], house: House | None = None, **heading: str) -> list[int]:
        """Returns their ids. `house` has the rows that they use, if those are not the club's."""
        names = self.history.folded.names
        first = max(names, default=0) + 1
        joining = [replace(u, id=n) for n, u in enumerate(with_free_names(units, names.values()), first)]
        leaders = {(unit.side, unit.brigade): unit for unit in reversed((*self.battle.units, *joining))}
        joining = [
            u.with_values({key: leaders[u.side, u.brigade].get(key) for key in self.rules.units.SHARED})
            if u.brigade
            else u
            for u in joining
        ]
        keys = [key for unit in joining for key in unit.rows]
        headed = [ev.Headed(heading)] if heading else []
        self.record(*headed, *self._carrying(keys, house), *map(ev.Joined, joining))
        return [unit.id for unit in joining]

    def joining(self, unit: int) -> Record[U, E]:
        records = self.history.folded.records
        return next(r for r in records if isinstance(r.event, ev.Joined) and r.event.unit.id == unit)

    def restate(self, unit: int, key: str, value: object, typing: str | None = None) -> None:
        """Corrects what the unit was when it joined."""
        if isinstance((record := self.joining(unit)).event, ev.Joined):
            joined = ev.Joined(record.event.unit.with_values({key: value}))
            self.record(ev.Corrected(record.number, joined), typing=typing)

    def remove(self, ids: Iterable[int]) -> None:
        self.record(*map(ev.Left, ids))

    def rename(self, unit: int, name: str, typing: str | None = None) -> None:
        name, names = one_line(name), self.history.folded.names
        if any(name == taken for each, taken in names.items() if each != unit):
            raise InputError(_("Another unit is already called “{name}”.", name=name))
        if name != names[unit]:
            self.record(ev.Renamed(unit, name), typing=typing)

    def _with_brigades(self, ids: Sequence[int]) -> list[int]:
        units = self.battle.units
        brigades = {(unit.side, unit.brigade) for unit in units if unit.id in ids and unit.brigade}
        return [unit.id for unit in units if unit.id in ids or (unit.side, unit.brigade) in brigades]

    def able(self, ids: Sequence[int], act: UnitAct) -> list[int]:
        """Those of these units, or of their brigades, that the act would change."""
        units = map(self.battle.by_id.__getitem__, self._with_brigades(ids) if act.whole_group else ids)
        key, value = next(iter(act.values.items()))
        return [unit.id for unit in units if self.rules.units.applies(unit, key) and unit.get(key) != value]

    def act(self, ids: Sequence[int], act: UnitAct) -> None:
        if able := self.able(ids, act):
            self.record(ev.Changed(tuple(able), act.values))

    def change(self, ids: Sequence[int], key: str, value: object, typing: str | None = None) -> None:
        ids = self._with_brigades(ids) if key in self.rules.units.SHARED else ids
        values = self.rules.units.Unit.implied(key, value)
        self.record(*self._carrying([key, value]), ev.Changed(tuple(ids), values), typing=typing)

    def lose(
        self, unit: int, key: str, amount: int, cause: Cause, note: str = "", typing: str | None = None
    ) -> None:
        """More than the unit has counts as all that it has."""
        held = self.history.at(self.history.base(typing)).battle.by_id[unit]
        taken = held.lose(key, amount, cause, False)[1]
        self.record(*([ev.Lost(unit, key, taken, cause, note)] if taken else []), typing=typing)

    def declare(self, condition: str, holds: bool, house: House | None = None) -> None:
        self.record(*self._carrying([condition], house), ev.Declared(condition, holds))

    def correct(self, number: int, to: ev.Deed[U, E] | None, typing: str | None = None) -> None:
        """With nothing in its place, the entry is struck out."""
        self.record(ev.Corrected(number, to), typing=typing)

    def go(self, by: int) -> bool:
        """Undoes a step with −1, and redoes one with 1. False if there is none."""
        length = self.history.moment.length
        if went := self.history.go(by):
            self.tell(length != self.history.moment.length)
        return went
