"""Practice questions on paper or in a console, with the answer key after them."""

from collections.abc import Callable, Collection, Sequence

from assistant.core.messages import Msg, _, joined
from assistant.core.steps import SOURCES, Step
from assistant.games import TITLES, AnySituation, Game
from assistant.games.profile import Profile
from assistant.i18n import say
from assistant.learn import drills, lessons
from assistant.learn.questions import Question, Throw
from assistant.reports import printed_pages
from assistant.reports.html import Html
from assistant.reports.palette import GAPS
from assistant.reports.parts import views_of
from assistant.rulebook.articles import article

_KEY, _TABLES = _("Answer key"), _("Tables")
_ANSWER, _NAME, _LINE = _("Answer:"), _("Name:"), "_" * 34


def _title(game: Game, seed: int) -> Msg:
    return _("{game}: worksheet no. {seed}", game=TITLES[game], seed=seed)


def topics_said(game: Game, profile: Profile, topics: Collection[str], language: str) -> Msg:
    """A lesson's title stands for all of its topics."""
    if not topics or set(topics) >= set(drills.topics_of(game, profile)):
        return _("all topics")
    names: list[str] = []
    for chapter in lessons.chapters(game, profile, language):
        own = drills.topics_of(game, profile, chapter.rules)
        picked = [lessons.topic_title(rule, profile, language) for rule in own if rule in topics]
        names += [chapter.title] if len(picked) == len(own) > 1 else picked
    return joined(names, "; ")


def topics_line(game: Game, profile: Profile, topics: Collection[str], language: str) -> Msg:
    return _("Topics: {topics}", topics=topics_said(game, profile, topics, language))


def _again(game: Game, seed: int, questions: Sequence[Question], topics: Collection[str]) -> Msg:
    command = f"volley-cli drill --game {game} --seed {seed} --count {len(questions)}"
    command += f" --topic {','.join(topics)}" if topics else ""
    command += " --profile profile.toml" * any(isinstance(each.situation, Throw) for each in questions)
    return _("The same sheet again: {command}", command=command)


def _asked(question: Question) -> Msg:
    text = question.text
    if question.options and len(question.options) > 2:
        return _("{question} ({options})", question=text, options=joined(question.options.values(), " / "))
    return text


def _reason(step: Step) -> Msg:
    return joined(filter(None, (step.text, step.change, step.shown)), " → ")


def _reason_text(step: Step, language: str) -> str:
    notes = (f" [{say(SOURCES[note.source], language)}: {say(note.text, language)}]" for note in step.notes)
    return f"{say(_reason(step), language)} ({article(step.rule, language).citation}){''.join(notes)}"


def as_text(
    questions: Sequence[Question],
    game: Game,
    seed: int,
    language: str,
    topics: Collection[str] = (),
    profile: Profile | None = None,
) -> str:
    named = topics_line(game, profile or Profile(), topics, language)
    again = _again(game, seed, questions, topics)
    lines = [*(say(each, language) for each in (_title(game, seed), named, again)), ""]
    lines += [f"{number}. {say(_asked(each), language)}\n" for number, each in enumerate(questions, 1)]
    lines.append(say(_KEY, language))
    for number, each in enumerate(questions, 1):
        reasons = " | ".join(_reason_text(step, language) for step in each.reasons)
        lines.append(f"{number}. {say(each.solution, language)} — {reasons}")
    return "\n".join(lines)


def _reason_html(step: Step, html: Html) -> str:
    notes = "".join(f" {html.tag(note.source)}: {html.muted(html.text(note.text))}" for note in step.notes)
    return f"{html.text(_reason(step))} ({html.cite(step.rule)}){notes}"


def as_html(
    questions: Sequence[Question],
    game: Game,
    seed: int,
    profile: Profile,
    html: Html,
    topics: Collection[str] = (),
    draw: Callable[[AnySituation], str] | None = None,
) -> str:
    """`draw` makes an <img> of a situation. Without it, scenes are told in words."""
    asked, key = [], []
    for number, each in enumerate(questions, 1):
        about = each.situation
        picture = draw(about) if draw and each.scene and not isinstance(about, Throw) else ""
        told = each._replace(scene=None if picture else each.scene, given=None)
        text = html.cell(f"{html.text(_asked(told))} {html.muted(html.text(_ANSWER))}&nbsp;{_LINE[:14]}")
        first, drawn = html.cell(f"<b>{number}</b>", width="5%"), html.cell(picture, "right", width="46%")
        asked.append(first + (text + drawn if picture else text.replace("<td", '<td colspan="2"', 1)))
        reasons = "<br>".join(_reason_html(step, html) for step in each.reasons)
        key.append(
            first
            + html.cell(f"<b>{html.text(each.solution)}</b>", width="22%")
            + html.cell(f"<small>{reasons}</small>")
        )
    named = html.text(topics_line(game, profile, topics, html.language))
    needed = printed_pages.tables(
        game, profile, html, {rule for each in questions for rule in each.tables}, whole=True
    )
    if needed.count("<table") > 2:  # a page of their own, rather than be cut in two
        needed = html.new_page(_TABLES) + needed
    return (
        f"{html.heading(_title(game, seed), 2)}<p>{html.text(_NAME)} {_LINE}</p>"
        f"<p><small>{html.muted(named)}<br>{views_of(game).TABLES.club(profile, html)}</small></p>"
        f"{html.table(asked, GAPS['normal'])}{needed}"
        f"{html.new_page(joined([_title(game, seed), _KEY], ' · '))}"
        f"{html.table(key)}<p>{html.fine_print(_again(game, seed, questions, topics))}</p>"
        f"{html.credit(game)}"
    )
