"""The worked cases of tests/cases, from a file to the JSON answer."""

import json
import tomllib
from pathlib import Path

import pytest
import tomli_w


def cases(name, key):
    return tomllib.loads((Path(__file__).parent.parent / "cases" / f"{name}.toml").read_text("utf-8"))[key]


CASES = cases("rpf", "case") + cases("musket-pike", "case")
CASES += [
    {"name": f"{name} {number}", "situation": case["situation"], "expect": case["answer"]}
    for name in ("club-rules", "tables")
    for number, case in enumerate(cases(name, "cases"), 1)
]


def cut_to(expected, found):
    """What was found, without the keys that the case does not mention."""
    if isinstance(expected, dict):
        return {key: cut_to(value, found[key]) for key, value in expected.items()}
    if isinstance(expected, list) and len(expected) == len(found):
        return [cut_to(*pair) for pair in zip(expected, found, strict=True)]
    return pytest.approx(found, abs=0.02) if isinstance(expected, float) else found


def test_both_games_have_cases():
    assert {case["situation"]["game"] for case in CASES} == {"rpf", "musket_pike"}


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(cli, tmp_path, case, language):
    path = tmp_path / "case.toml"
    path.write_text(tomli_w.dumps(case["situation"]), "utf-8")
    status, output, errors = cli("explain", path, "--json", "--lang", language)
    assert (status, errors) == (0, "")
    assert cut_to(case["expect"], json.loads(output)) == case["expect"]
