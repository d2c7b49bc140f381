"""The questions that can be asked about a fire action, and the slips behind their wrong answers."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace

from assistant.core.messages import Msg, RunOn, _, joined, mixed, ngettext, signed, verbatim
from assistant.core.steps import Section, Step, Tone
from assistant.games.musket_pike import legality, working
from assistant.games.musket_pike.charts import describe
from assistant.games.musket_pike.exchange import SECOND_CHECK, Exchange, resolve, unit_name
from assistant.games.musket_pike.firing import MOVING_FIRE, Firing
from assistant.games.musket_pike.layout import neighbours
from assistant.games.musket_pike.situation import FIRER, PISTOLS, Shot, Situation
from assistant.games.musket_pike.terms import ACTION_RULES, ACTIONS, HALVES, HEXES, TABLES, Action, Table
from assistant.learn.musket_pike import practice, story
from assistant.learn.questions import YES_OR_NO, Deferred, Mistake, Question, rules_of
from assistant.learn.seam import Piece, Walk

Turn = tuple[str, int]  # who fires, and with what modifier
NOBODY: Turn = ("", 0)
_FOOT_FIRE = (Action.ADVANCING, Action.SKIRMISHING, Action.RETREATING)
_WHY_ALLOWED = story.IN_BRIEF | {
    "pistols": _("A pistol is loaded and may be fired in this action; in close combat facing does not matter")
}
SLIPS = {
    "own_penalty": _("Mistakes the firer’s modifier"),
    "wrong_reply": _("Mistakes the reply’s modifier"),
    "dead_reply": _("Lets a lost unit reply"),
    "early_reply": _("Lets the reply come too soon"),
    "extra_shot": _("Gives a hex a second shot"),
    "missed_reply": _("Forgets a reply"),
    "two_checks": _("Takes two morale checks"),
    "check_modifier": _("Mistakes the check’s modifier"),
    "own_guns": _("Fires regimental guns by themselves"),
    "bare_roll": _("Reads the roll without its modifier"),
    "own_hex": _("Counts the firer’s own hex"),
    "no_reply": _("Lets a unit reply that cannot"),
}


def _working(exchange: Exchange) -> tuple[Section, ...]:
    return (Section(None, exchange.refusals, Tone.REFUSAL), Section(None, working.sequence(exchange)))


def _asked(
    kind: str, situation: Situation, prompt: Msg, answer: Hashable, hint: Msg, *reasons: Step
) -> Question:
    """About an action told in full. It exercises the rules that its reasons cite."""
    asked = Question(kind, situation, story.tell(situation), prompt, answer, hint=hint, reasons=reasons)
    return asked._replace(working=Deferred(lambda: _working(resolve(situation))), rules=rules_of(reasons))


def allowed(situation: Situation, rule: str) -> Question:
    bars = resolve(situation).refusals
    why = _WHY_ALLOWED.get(rule, _("Nothing in the unit’s order or state bars this fire"))
    reasons = bars or [Step("allowed", rule, why)]
    hint = _("Check the unit’s order and state, the hex that it fires into, its range, and the target.")
    asked = _asked("allowed", situation, _("Is this fire allowed?"), not bars, hint, *reasons)
    return asked._replace(options=YES_OR_NO, slips=tuple((True, bar) for bar in bars))


def shots_of(exchange: Exchange) -> tuple[Step, ...]:
    """Every shot in its order, and why an enemy has none."""
    steps = (
        stage.step for stage in exchange.stages if stage.firing or stage.step.id in ("no_reply", "one_reply")
    )
    return tuple(step._replace(notes=() if step.id == "reply" else step.notes) for step in steps)


def _turn_said(situation: Situation, turn: Turn) -> Msg:
    if turn == NOBODY:
        return _("Nobody")
    name = unit_name(situation, turn[0])
    if turn[1]:
        return _("{name} at {drm}", name=name, drm=signed(turn[1]))
    return _("{name}, no penalty", name=name)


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
        counts = Counter(firing.by for firing in firings[:made])
        fired = [
            ngettext(
                "{name} has fired {n} shot", "{name} has fired {n} shots", n, name=unit_name(situation, by)
            )
            for by, n in counts.items()
        ]
        prompt = _("{fired}. Who fires next, and with what modifier?", fired=joined(fired, ". "))
    hint = _("The firer makes all of its shots; then each enemy that is left replies. Did anyone move?")
    asked = _asked("next", situation, prompt, (due.by, due.drm) if due else NOBODY, hint, *shots_of(exchange))
    return asked._replace(
        options={turn: _turn_said(situation, turn) for turn in turns},
        slips=tuple((turn, slip) for turn in turns if (slip := _turn_slip(situation, turn, due))),
        rules=(ACTION_RULES[situation.action],),
    )


def _check_slips(calls: int) -> Iterator[Mistake]:
    yield (2, 0), Step("two_checks", "10.1.4", _("One unit’s fire causes one morale check at most."))
    text = _("The check is at +{drm} when both shots called for one, and only then.", drm=SECOND_CHECK)
    if calls:
        yield (1, SECOND_CHECK * (calls == 1)), Step("check_modifier", "10.1.4", text)


def table_gave(situation: Situation) -> Msg:
    results = (describe(shot.result) for shot in situation.shots if shot.result)
    return _("A made-up table gives: {results}.", results=joined(results, "; "))


def checks(situation: Situation) -> Question:
    """Of two shots with results, at one target."""
    exchange, name = resolve(situation), situation.shots[0].target
    results = [shot.result for shot in situation.shots if shot.result]
    effect = exchange.effects[name]
    options = {
        (0, 0): _("No check"),
        (1, 0): _("One check"),
        (1, SECOND_CHECK): _("One check at +{drm}", drm=SECOND_CHECK),
        (2, 0): _("Two checks"),
    }
    prompt = _("What morale checks does {name} take?", name=verbatim(name))
    hint = _("Count the results that call for a check. How many checks can one unit’s fire cause?")
    reasons = (stage.step for stage in exchange.stages if stage.hit == name)
    asked = _asked("checks", situation, prompt, (effect.morale_checks, effect.morale_drm), hint, *reasons)
    return asked._replace(
        story=joined([asked.story, table_gave(situation)], " "),
        options=options,
        slips=tuple(_check_slips(sum(result.morale_check for result in results))),
        rules=("10.1.4",),
    )


def table(situation: Situation) -> Question:
    exchange = resolve(situation)
    answer = exchange.firings[0].table
    bare = resolve(replace(situation, firer=replace(situation.firer, regimental_guns=False))).firings[0].table
    text = _("Regimental guns have no shot of their own: they change the unit’s table.")
    slip = Step("own_guns", "10.1.5", text)
    named = Step("table", "10.1.5", _("Table: {table}", table=TABLES[answer]))
    hint = _("Go by the kind of unit, and by whether its counter has a gun symbol.")
    asked = _asked("table", situation, _("Which table does the firer use?"), answer, hint, named)
    asked = asked._replace(options=TABLES, working=(Section(None, (named,)), *_working(exchange)))
    if bare is answer:
        return asked
    return asked._replace(slips=((bare, slip), (Table.ARTILLERY, slip)), reasons=(named, slip))


def walk(situation: Situation) -> Walk:
    """Each stage with the guess that comes before it, and the whole sequence for the end."""
    exchange = resolve(situation)
    whole = [*_working(exchange), *working.asides(exchange)]
    if not exchange.allowed:
        return [(whole[0], allowed(situation, "10.1.1"))], whole
    pieces: list[Piece] = []
    made = 0
    for step, stage in zip(working.sequence(exchange), exchange.stages, strict=True):
        pieces.append((Section(None, (step,)), who_next(situation, made) if stage.firing else None))
        made += stage.firing is not None
    return pieces, whole


def _drawn(asked: Question, situation: Situation) -> Question:
    """The enemy's counters are to be read from the diagram."""
    return asked._replace(story=story.declared(situation), scene=story.scene(situation))


def replying(situation: Situation) -> Question:
    """Of counters that stand in their places, all of them free to react."""
    exchange = resolve(situation)
    reasons = [step for step in shots_of(exchange) if step.id != "shot"]
    count = sum(firing.by != FIRER for firing in exchange.firings)
    prompt = _("Every enemy survives, and is free to react. How many enemy hexes fire back?")
    hint = _(
        "A hex replies if it touches the firer with its front or its flank. The notch is a counter’s front."
    )
    asked = _asked("replies", situation, prompt, count, hint, *reasons)
    slips = [(count + 1, step._replace(id="no_reply")) for step in reasons if step.id != "reply"]
    return _drawn(asked, situation)._replace(slips=tuple(slips[:1]))


def open_hexes(situation: Situation) -> Question:
    firer, half = situation.firer, situation.shots[0].half
    bars = {
        place: next(legality.hex_refusals(firer, situation.action, Shot("", place, half)), None)
        for place in neighbours(firer.two_hex)
    }
    free = [HEXES[place] for place, bar in bars.items() if not bar]
    prompt = _("Into how many of the hexes next to it could it fire?")
    if half:
        prompt = joined([HALVES[half], prompt], ". ")
    noted = {bar.id: bar for bar in bars.values() if bar}
    reasons = [Step("open", "10.1.3", _("Open to fire: {hex}", hex=joined(free, "; "))), *noted.values()]
    hint = _("Go round the counter: front, flank, rear. Does this fire type reach a flank?")
    asked = _asked("hexes", situation, prompt, len(free), hint, *reasons)
    return asked._replace(story=story.declared(situation))


def distance(situation: Situation) -> Question:
    shot = situation.shots[0]
    text = _("The target’s hex counts, and the firer’s does not: {count}", count=shot.distance)
    prompt = _("How many hexes away is {name}?", name=shot.target)
    hint = _("Start counting from the next hex.")
    asked = _asked("distance", situation, prompt, shot.distance, hint, Step("counted", "10.1.2", text))
    slip = Step("own_hex", "10.1.2", _("You counted the firer’s own hex."))
    return _drawn(asked, situation)._replace(slips=((shot.distance + 1, slip),))


def _types(actions: tuple[Action, ...]) -> Msg:
    names = [ACTIONS[action] for action in actions] or [_("None of them")]
    return joined([names[0], *(RunOn(each, name=True) for each in names[1:])])


def open_types(situation: Situation) -> Question:
    bars = {action: list(legality.firer_refusals(situation.firer, action, False)) for action in _FOOT_FIRE}
    reasons = [
        found[0]._replace(text=joined([ACTIONS[action], found[0].text], " ✕ "))
        if found
        else Step("open", ACTION_RULES[action], joined([ACTIONS[action], "✓"], " "))
        for action, found in bars.items()
    ]
    answer = tuple(action for action in _FOOT_FIRE if not bars[action])
    hint = _("Fire on the move depends on the order, and on the unit’s state. Any fire needs an action.")
    asked = _asked("types", situation, _("Which fire types are open to it?"), answer, hint, *reasons)
    options = {each: _types(each) for each in (_FOOT_FIRE[1:2], _FOOT_FIRE[:2], _FOOT_FIRE[1:], ())}
    return asked._replace(story=story.of_firer(situation.firer), options=options, rules=("10.3.1",))


def pistols_left(situation: Situation) -> Question:
    counts = range(PISTOLS.high + 1)
    bars = [next(legality.firer_refusals(situation.firer, Action.PISTOL, False, n + 1), None) for n in counts]
    answer, bar = next((count, bar) for count, bar in enumerate(bars) if bar)
    prompt = _("How many pistols may it still fire in this action?")
    hint = _("It takes a loaded pistol, and leave to fire it in this action.")
    asked = _asked("pistols", situation, prompt, answer, hint, bar)
    return asked._replace(story=story.of_firer(situation.firer), options={n: verbatim(n) for n in counts})


def result(situation: Situation, number: int, roll: int) -> Question:
    """Of the exchange's shot with this place, counted from 0."""
    firing = resolve(situation).firings[number]
    firing = firing._replace(throw=replace(firing.throw, roll=roll))
    modified = roll + firing.total_drm
    row, name = practice.row_for(modified), unit_name(situation, firing.by)
    total = f"{roll} − {-firing.drm} = {mixed(modified)}"
    reasons = [step._replace(text=joined([step.text, total], ": "), change="") for step in firing.printed]
    read = _("The made-up table, row “{row}”: {result}", row=row.label, result=describe(row.cells[0]))
    prompt = _(
        "{name} fires, and the d10 shows {roll}. What does the made-up table give?", name=name, roll=roll
    )
    if firing.by != FIRER:
        prompt = _(
            "{name} replies, and the d10 shows {roll}. What does the made-up table give?",
            name=name,
            roll=roll,
        )
    hint = _("Does this shot have a modifier? Apply it before you look.")
    asked = _asked("result", situation, prompt, row.cells[0], hint, *reasons, Step("row", "charts", read))
    slip = Step("bare_roll", asked.rules[0], _("You read the roll without its modifier."))
    return asked._replace(
        options={each.cells[0]: describe(each.cells[0]) for each in practice.ROWS},
        slips=((practice.row_for(roll).cells[0], slip),),
        tables=("charts",),
        given=practice.in_words(),
    )
