"""48 against 48 figures over 6 turns, from the plan's keys to both sides' odds, against icepool."""

from assistant.battle.rpf.forecast.odds import forecast
from assistant.games.profile import Profile
from assistant.storage.rpf.forecasts import from_data
from tests.battle import firefights
from tests.benchmarks.pairs import Pair, timed_in_turn

_BANDS = {
    "closing": ("long", "medium", "medium", "close", "close", "close"),
    "medium": ("medium",) * 6,
}


def measure():
    for name, bands in _BANDS.items():
        plan = {
            "first": {"quality": "regular", "figures": 48},
            "second": {"quality": "veteran", "figures": 48},
            "turns": [{"band": band} for band in bands],
        }
        answers = {}

        def ours(plan=plan, answers=answers):
            answers["ours"] = [each.odds for each in forecast(from_data(plan, Profile())).losses.values()]

        def theirs(plan=plan, answers=answers):
            *_earlier, last = firefights.play(plan)
            answers["theirs"] = [firefights.loss_odds(last, place, 48) for place in (0, 1)]

        times = timed_in_turn(5, ours, theirs)
        for found, expected in zip(*answers.values(), strict=True):
            assert max(abs(a - b) for a, b in zip(found, expected, strict=True)) < 1e-9
        yield Pair(f"48 on 48, 6 turns, {name}, against icepool", *times, "ms", 1 / 30)
