"""The questions that can be asked about a fire action, and the slips behind their wrong answers."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.core.messages import Msg, _, joined, signed, verbatim
from assistant.core.steps import Section, Step, Tone
from assistant.games.musket_pike import working
from assistant.games.musket_pike.charts import describe
from assistant.games.musket_pike.exchange import SECOND_CHECK, Exchange, resolve, unit_name
from assistant.games.musket_pike.firing import MOVING_FIRE, Firing
from assistant.games.musket_pike.situation import FIRER, Situation
from assistant.games.musket_pike.terms import ACTION_RULES, TABLES, Action, Table
from assistant.learn.musket_pike.story import tell
from assistant.learn.questions import YES_OR_NO, Question, rules_of

Turn = tuple[str, int]  # who fires, and with what modifier
NOBODY: Turn = ("", 0)


def _working(exchange: Exchange) -> tuple[Section, ...]:
    return (Section(None, exchange.refusals, Tone.REFUSAL), Section(None, working.sequence(exchange)))


def allowed(situation: Situation, rule: str) -> Question:
    exchange = resolve(situation)
    return Question(
        "allowed",
        situation,
        tell(situation),
        _("Is this fire allowed?"),
        exchange.allowed,
        YES_OR_NO,
        tuple((True, refusal) for refusal in exchange.refusals),
        _working(exchange),
        rules_of(exchange.refusals) or (rule,),
    )


def _turn_said(situation: Situation, turn: Turn) -> Msg:
    if turn == NOBODY:
        return _("Nobody")
    name = unit_name(situation, turn[0])
    return (
        _("{name} at {drm}", name=name, drm=signed(turn[1]))
        if turn[1]
        else _("{name}, no penalty", name=name)
    )


def _turn_slip(situation: Situation, given: Turn, due: Firing | None) -> Step | None:
    who, rule = given[0], ACTION_RULES[situation.action]
    if due and who == due.by and who == FIRER:
        text = _("The penalty is for fire on the move, advancing or retreating; no other fire has it.")
        return Step("own_penalty", rule, text)
    if due and who == due.by:
        text = _(
            "{drm} is on the wrong reply: only a reply to Retreating Fire has it.", drm=signed(MOVING_FIRE)
        )
        return Step("wrong_reply", "10.3.4" if situation.action is Action.RETREATING else rule, text)
    if who in situation.targets and situation.targets[who].eliminated:
        return Step("dead_reply", "10.3.3", _("{name} did not survive: no return fire", name=who))
    if due and due.by == FIRER and who in situation.targets:
        return Step("early_reply", "10.1.4", _("The firer makes all of its shots before anyone replies."))
    if who == FIRER:
        return Step("extra_shot", "10.1.4", _("Each hex of a unit fires once in an action"))
    if due and given == NOBODY and due.by != FIRER:
        return Step("missed_reply", rule, _("Every enemy hex that bears on the firer has a shot in reply."))
    return None


def who_next(situation: Situation, made: int) -> Question:
    """Who fires after this many shots, and with what modifier."""
    exchange = resolve(situation)
    firings = exchange.firings
    due = firings[made] if made < len(firings) else None
    turns = [*((unit, drm) for unit in (FIRER, *situation.targets) for drm in (0, MOVING_FIRE)), NOBODY]
    prompt = _("Who fires first, and with what modifier?")
    if made:
        order = joined(unit_name(situation, firing.by) for firing in firings[:made])
        prompt = _("Shots so far: {order}. Who fires next, and with what modifier?", order=order)
    return Question(
        "next",
        situation,
        tell(situation),
        prompt,
        (due.by, due.drm) if due else NOBODY,
        {turn: _turn_said(situation, turn) for turn in turns},
        tuple((turn, slip) for turn in turns if (slip := _turn_slip(situation, turn, due))),
        _working(exchange),
        (ACTION_RULES[situation.action],),
    )


def _check_slips(calls: int) -> Iterator[tuple[tuple[int, int], Step]]:
    yield (2, 0), Step("two_checks", "10.1.4", _("One unit’s fire causes one morale check at most."))
    text = _("The check is at +{drm} when both shots called for one, and only then.", drm=SECOND_CHECK)
    if calls:
        yield (1, SECOND_CHECK * (calls == 1)), Step("check_modifier", "10.1.4", text)


def checks(situation: Situation) -> Question:
    """Of two shots with results, at one target."""
    exchange, name = resolve(situation), situation.shots[0].target
    results = [shot.result for shot in situation.shots if shot.result]
    effect = exchange.effects[name]
    gave = _("The table gives: {results}.", results=joined(map(describe, results), "; "))
    options = {
        (0, 0): _("No check"),
        (1, 0): _("One check"),
        (1, SECOND_CHECK): _("One check at +{drm}", drm=SECOND_CHECK),
        (2, 0): _("Two checks"),
    }
    return Question(
        "checks",
        situation,
        joined([tell(situation), gave], " "),
        _("What morale checks does {name} take?", name=verbatim(name)),
        (effect.morale_checks, effect.morale_drm),
        options,
        tuple(_check_slips(sum(result.morale_check for result in results))),
        _working(exchange),
        ("10.1.4",),
    )


def table(situation: Situation) -> Question:
    exchange = resolve(situation)
    answer = exchange.firings[0].table
    bare = resolve(replace(situation, firer=replace(situation.firer, regimental_guns=False))).firings[0].table
    slip = Step(
        "own_guns", "10.1.5", _("Regimental guns have no shot of their own: they change the unit’s table.")
    )
    named = Step("table", "10.1.5", _("Table: {table}", table=TABLES[answer]))
    return Question(
        "table",
        situation,
        tell(situation),
        _("Which table does the firer use?"),
        answer,
        TABLES,
        ((bare, slip), (Table.ARTILLERY, slip)) if bare is not answer else (),
        (Section(None, (named,)), *_working(exchange)),
        ("10.1.5",),
    )


def walk(situation: Situation) -> tuple[list[tuple[Section, Question | None]], list[Section]]:
    """Each stage with the guess that comes before it, and the whole sequence for the end."""
    exchange = resolve(situation)
    whole = [*_working(exchange), *working.asides(exchange)]
    if not exchange.allowed:
        return [(whole[0], allowed(situation, "10.1.1"))], whole
    pieces: list[tuple[Section, Question | None]] = []
    made = 0
    for step, stage in zip(working.sequence(exchange), exchange.stages, strict=True):
        pieces.append((Section(None, (step,)), who_next(situation, made) if stage.firing else None))
        made += stage.firing is not None
    return pieces, whole
