"""Practice questions on paper or in a console, with the answer key after them."""

from collections.abc import Sequence

from assistant.core.messages import Msg, _, joined
from assistant.games import TITLES, Game
from assistant.games.profile import Profile
from assistant.i18n import say
from assistant.learn.questions import Question
from assistant.reports.html import Html
from assistant.reports.seam import views_of
from assistant.rulebook.articles import article

_KEY = _("Answer key")


def _title(game: Game, seed: int) -> Msg:
    return _("{game}: worksheet no. {seed}", game=TITLES[game], seed=seed)


def _asked(question: Question) -> Msg:
    if question.options and len(question.options) > 2:
        return _(
            "{question} ({options})", question=question.text, options=joined(question.options.values(), " / ")
        )
    return question.text


def _why(question: Question, language: str) -> str:
    """The running chance where that is asked for; and the rules to read."""
    steps = [step for section in question.working for step in section.steps if step.value is not None]
    sums = (
        " → ".join(step.shown for step in steps) if question.ask in ("chance", "partial", "automatic") else ""
    )
    return "; ".join(filter(None, (sums, *(article(rule, language).citation for rule in question.rules))))


def as_text(questions: Sequence[Question], game: Game, seed: int, language: str) -> str:
    lines = [say(_title(game, seed), language), ""]
    lines += [f"{number}. {say(_asked(each), language)}\n" for number, each in enumerate(questions, 1)]
    lines.append(say(_KEY, language))
    lines += [
        f"{number}. {say(each.solution, language)}  ({_why(each, language)})"
        for number, each in enumerate(questions, 1)
    ]
    return "\n".join(lines)


def as_html(questions: Sequence[Question], game: Game, seed: int, profile: Profile, html: Html) -> str:
    asked = (
        html.cell(f"<b>{number}</b>", width="5%")
        + html.cell(html.text(_asked(each)))
        + html.cell("", width="14%")
        for number, each in enumerate(questions, 1)
    )
    key = (
        html.cell(f"<b>{number}</b>", width="5%")
        + html.cell(f"<b>{html.text(each.solution)}</b>", width="25%")
        + html.cell(f"<small>{html.text(_why(each, html.language))}</small>")
        for number, each in enumerate(questions, 1)
    )
    club = views_of(game).club(profile, html)
    return (
        f"{html.heading(_title(game, seed), 2)}{club}{html.table(asked, 7)}"
        f'<h2 style="page-break-before:always">{html.text(joined([_title(game, seed), _KEY], " · "))}</h2>'
        f"{html.table(key)}{html.credit(game)}"
    )
