"""The axis of the strength chart is fitted to the battle."""

import re
from random import Random

import pytest

from assistant.core.messages import verbatim
from assistant.reports.html import Html
from assistant.reports.strength_chart import Chart, Line, levels


@pytest.mark.parametrize(
    ("values", "most", "wanted"),
    [([176, 147, 141], 7, [140, 150, 160, 170, 180]), ([0, 0], 7, [0, 1]), ([24, 13.4], 4, [10, 15, 20, 25])],
)
def test_levels_are_round_numbers(values, most, wanted):
    assert list(levels(values, most)) == wanted


def test_levels_span_the_values_with_none_to_spare():
    random = Random(1)
    for _case in range(500):
        low, most = random.randrange(10**4), random.randint(3, 7)
        high = low + random.randint(1, 10 ** random.randint(0, 6))
        found = levels([low, high], most)
        assert found[0] <= low < found[1] and found[-2] < high <= found[-1] and len(found) <= most


@pytest.mark.parametrize("height", [90, 200])
def test_the_lines_fill_the_chart_from_top_to_bottom(height):
    lines = [Line(verbatim("A"), [176, 147], 147), Line(verbatim("B"), [176, 132], 132)]
    svg = Chart(lines, Html("en"), 300, height, em=10).svg()
    start, end = re.findall(r'<polyline points="[\d.]+,([\d.]+) [\d.]+,([\d.]+)"', svg)[1]
    assert (float(start), float(end)) == (22, height - 17)
