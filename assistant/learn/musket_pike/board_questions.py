"""Questions that are answered by counting on the hexes, or by reading the practice table."""

from dataclasses import replace

from assistant.core.messages import Msg, RunOn, _, joined, mixed, verbatim
from assistant.core.steps import Step
from assistant.games.musket_pike import legality
from assistant.games.musket_pike.charts import describe
from assistant.games.musket_pike.exchange import resolve, unit_name
from assistant.games.musket_pike.layout import neighbours
from assistant.games.musket_pike.situation import FIRER, PISTOLS, Shot, Situation
from assistant.games.musket_pike.terms import ACTION_RULES, ACTIONS, HALVES, HEXES, Action
from assistant.learn.musket_pike import practice, story
from assistant.learn.musket_pike.fire_questions import ask, shots_of
from assistant.learn.questions import Question

_FOOT_FIRE = (Action.ADVANCING, Action.SKIRMISHING, Action.RETREATING)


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
    asked = ask("replies", situation, prompt, count, hint, *reasons)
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
    return ask("hexes", situation, prompt, len(free), hint, *reasons)._replace(
        story=story.declared(situation)
    )


def distance(situation: Situation) -> Question:
    shot = situation.shots[0]
    text = _("The target’s hex counts, and the firer’s does not: {count}", count=shot.distance)
    prompt = _("How many hexes away is {name}?", name=shot.target)
    hint = _("Start counting from the next hex.")
    asked = ask("distance", situation, prompt, shot.distance, hint, Step("counted", "10.1.2", text))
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
    asked = ask("types", situation, _("Which fire types are open to it?"), answer, hint, *reasons)
    options = {each: _types(each) for each in (_FOOT_FIRE[1:2], _FOOT_FIRE[:2], _FOOT_FIRE[1:], ())}
    return asked._replace(story=story.of_firer(situation.firer), options=options, rules=("10.3.1",))


def pistols_left(situation: Situation) -> Question:
    counts = range(PISTOLS.high + 1)
    bars = [next(legality.firer_refusals(situation.firer, Action.PISTOL, False, n + 1), None) for n in counts]
    answer, bar = next((count, bar) for count, bar in enumerate(bars) if bar)
    prompt = _("How many pistols may it still fire in this action?")
    hint = _("It takes a loaded pistol, and leave to fire it in this action.")
    asked = ask("pistols", situation, prompt, answer, hint, bar)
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
    asked = ask("result", situation, prompt, row.cells[0], hint, *reasons, Step("row", "charts", read))
    slip = Step("bare_roll", asked.rules[0], _("You read the roll without its modifier."))
    return asked._replace(
        options={each.cells[0]: describe(each.cells[0]) for each in practice.ROWS},
        slips=((practice.row_for(roll).cells[0], slip),),
        tables=("charts",),
        given=practice.in_words(),
    )
