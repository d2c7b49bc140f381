import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from assistant.games.profile import Profile
from assistant.storage import profiles
from tests.games.shots import MADE_UP

RPF = """game = "rpf"
[shooter]
quality = "regular"
moved = "up_to_half"
[target]
cover = "light"
[[groups]]
figures = 31
band = "close"
"""
REACTION = RPF.replace('band = "close"', "[reaction]")
PIKE = """game = "musket_pike"
action = "retreating"
[firer]
kind = "heavy_infantry"
order = "rally"
[targets.X]
kind = "heavy_infantry"
replies = 1
[[shots]]
target = "X"
hex = "front_left"
throw = { column = "Teapots" }
"""
BAD = [
    *((RPF.replace("31", n), "figures") for n in ("-4", "0", "2.5", "1001", "1e99", "9" * 99, "nan", "true")),
    *(
        (RPF.replace('band = "close"', f"distance_cm = {n}"), "distance_cm")
        for n in ("-1", "nan", "inf", 1001)
    ),
    (RPF.replace("cover", "covr"), "target.covr"),
    (RPF.replace("[target]", "[taget]"), "taget"),
    (RPF.replace("regular", "guards"), "shooter.quality"),
    (RPF.replace('quality = "regular"', ""), "shooter.quality"),
    (RPF.replace("[target]", "first_volley = true\nfired_last_turn = true\n[target]"), "first_volley"),
    (RPF.replace("[target]", 'rested = "maybe"\n[target]'), "shooter.rested"),
    (RPF.replace("[target]", "[target]\ndepth = 51"), "target.depth"),
    (RPF.replace("[[groups]]", "[groups]"), "groups"),
    (RPF.replace("[shooter]", "[[shooter]]"), "shooter"),
    (RPF.replace('band = "close"', ""), "band"),
    (RPF.replace('"rpf"', '"chess"'), "game"),
    (RPF.replace('band = "close"', "distance_cm = 4,5"), "distance_cm"),
    (RPF + "distance_cm = 4", "distance_cm"),
    (RPF + "gap_cm = 1001", "gap_cm"),
    (RPF + "target = { knd = 1 }", "groups[1].target.knd"),
    (RPF + "[reaction]", "band"),
    (RPF + '[[groups]]\nfigures = 1\nband = "long"\n' * 20, "groups"),
    (RPF + '[[groups]]\nfigures = 970\nband = "long"\n', "figures"),
    (RPF + "[scenario]\npoints = -101", "scenario.points"),
    (RPF + '[rulings]\npenalties = "added"', "rulings.penalties"),
    (REACTION + "op = 101", "reaction.op"),
    (REACTION + "roll = 21", "reaction.roll"),
    ("version = 99\nnew_key = 1\n" + RPF, "version"),
    ("", "game"),
    (RPF[:30], "quality"),
    (RPF + "#" * 2**20, "1"),
    ("a = " + "[" * 5000, "TOML"),
    (PIKE.replace('target = "X"', 'target = "Y"'), "shots[1].target"),
    (PIKE.replace("X", "firer"), "targets"),
    (PIKE.replace("replies = 1", "replies = 3"), "targets.X.replies"),
    (PIKE.replace("replies = 1", "reply_results = [{}]"), "reply_results"),
    (PIKE.replace("front_left", "front_centre"), "shots[1].hex"),
    (PIKE.replace("heavy_infantry", "wagon"), "firer.kind"),
    (PIKE.replace("heavy_infantry", "artillery"), "firer.range"),
    (PIKE + 'half = "left"', "shots[1].half"),
    (PIKE + "result = { casualties = -1 }", "result.casualties"),
]


@pytest.fixture
def file(tmp_path):
    def write(content, name="shot.toml"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return write


@pytest.fixture
def explain(cli, file):
    def run(content, *options):
        status, output, errors = cli("explain", file(content), "--json", *options)
        assert (status, errors) == (0, "")
        return json.loads(output)

    return run


@pytest.mark.parametrize(
    ("language", "headline"),
    [("en", "7 dice at 8 or less, 1 die at 6"), ("ru", "7 кубиков на 8 и менее, 1 кубик на 6")],
)
def test_working_for_people(cli, file, language, headline):
    status, output, _errors = cli("explain", file(RPF), "--lang", language)
    assert (status, output.splitlines()[0]) == (0, headline)
    assert re.findall(r"(\S+)   14\.3 · ", output)[:6] == ["14", "10½", "7⅞", "8", "8", "6"]


def test_the_keys_of_an_answer(explain):
    found = explain(RPF)
    group = {"allowed", "refusals", "band", "chance", "automatic_hits", "dice", "steps", "unused", "target"}
    assert set(found) == {"allowed", "groups", "odds", "mean"}
    assert set(found["groups"][0]) >= group | {"odds", "mean"}
    assert [step["value"] for step in found["groups"][0]["steps"]] == ["14", "21/2", "63/8", "8", None, None]


def test_notepads_mark_and_letter_case(explain):
    shouted = re.sub('".*"', lambda value: value[0].upper(), RPF)
    assert explain("\ufeff" + shouted.replace("\n", "\r\n")) == explain(RPF)


def test_typed_dice(explain):
    found = explain(RPF, "--dice", "8,9,1,20,20,20,20,7")
    assert (found["faces"], found["hits"], found["groups"][0]["hits"]) == ([8, 9, 1, 20, 20, 20, 20, 7], 2, 2)


def test_rolled_dice_follow_the_seed_and_score_as_typed_ones(explain):
    rolled = explain(RPF, "--roll", "--seed", 0)
    assert rolled == explain(RPF, "--roll", "--seed", 0) != explain(RPF, "--roll", "--seed", 1)
    assert rolled == explain(RPF, "--dice", ",".join(map(str, rolled["faces"])))


def test_roll_takes_the_reaction_test_too(explain):
    rolled = explain(REACTION, "--roll", "--seed", 3)
    faces = ",".join(map(str, rolled["faces"]))
    assert rolled == explain(REACTION + f"roll = {rolled['reaction_roll']}", "--dice", faces)


def test_a_forbidden_shot_is_an_answer(explain):
    found = explain(RPF + "sight_blocked = true", "--roll")
    assert (found["allowed"], found["faces"], found["hits"]) == (False, [], 0)


@pytest.mark.parametrize(
    ("content", "options"),
    [
        (RPF, "--dice 1,2"),
        (RPF, "--dice 1,1,1,1,1,1,1,21"),
        (RPF, "--dice 1 --roll"),
        (RPF, "--seed 1"),
        (RPF, "--seed x --roll"),
        (RPF, "--lang de"),
        (REACTION, "--dice 1"),
        (PIKE, "--dice 1,10"),
    ],
    ids=lambda value: value if value.startswith("--") else "",
)
def test_bad_option(cli, file, content, options):
    status, output, errors = cli("explain", file(content), *options.split())
    assert (status, output, options.split()[0] in errors) == (2, "", True)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(("content", "key"), BAD, ids=[key for _content, key in BAD])
def test_a_bad_file_is_named_with_its_key_and_the_rest_are_answered(cli, file, content, key, language):
    good, bad = file(RPF), file(content, "bad.toml")
    status, output, errors = cli("explain", good, bad, good, "--json", "--lang", language)
    assert (status, [json.loads(line)["mean"] for line in output.splitlines()]) == (2, ["31/10"] * 2)
    name, _colon, problem = errors.partition(": ")
    assert (name, key in problem, errors.count("\n")) == (str(bad), True, 1)
    assert bool(re.search("[а-я]", problem)) == (language == "ru")


def test_an_invisible_space_is_named(cli, file):
    status, _output, errors = cli("explain", file(RPF.replace("cover ", "cover\N{NO-BREAK SPACE}")))
    assert (status, "Line 6 has a no-break space" in errors) == (2, True)


def test_a_missing_file_and_a_folder(cli, tmp_path):
    status, _output, errors = cli("explain", tmp_path / "none.toml", tmp_path)
    assert status == 2
    assert [line.split(": ")[0] for line in errors.splitlines()] == [
        str(tmp_path / "none.toml"),
        str(tmp_path),
    ]


def test_a_files_rulings_win_over_the_profiles_one_by_one(explain, file):
    """Base 20 and 2 bases behind: (20 + 6) × ¾ × ¾ stacked, (20 + 4) × ¾ × ¾ best, 26 − 6 − 6 summed."""
    deep = RPF.replace("[target]", "[target]\ndepth = 3")
    club = file('[rulings]\ndepth = "stacked"\n[house.base.regular]\nclose = 20', "club.toml")
    shots = (deep, deep + '[rulings]\ndepth = "best"', deep + '[rulings]\npenalties = "summed"')
    assert [explain(shot, "--profile", club)["groups"][0]["chance"] for shot in shots] == [15, 14, 14]
    assert explain(deep)["groups"][0]["chance"] == 11


def test_a_profile_brings_its_chart(explain, tmp_path):
    profiles.save(tmp_path / "club.toml", Profile(chart=MADE_UP))
    found = explain(PIKE, "--dice", "7,0", "--profile", tmp_path / "club.toml")
    assert [shot["modified_roll"] for shot in found["shots"]] == [4, -3]
    assert found["effects"]["X"]["casualties"] == 11
    assert explain(PIKE, "--dice", "7,0")["effects"] == {}


@pytest.mark.parametrize(("content", "key"), [("[rulings]\ndept = 1", "rulings.dept"), (RPF, "game")])
def test_a_bad_profile_answers_nothing(cli, file, content, key):
    status, output, errors = cli("explain", file(RPF), "--profile", file(content, "club.toml"))
    assert (status, output, f"club.toml: {key}: " in errors) == (2, "", True)


def test_a_real_process_writes_utf_8_and_loads_no_qt(file):
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "assistant.cli",
        "explain",
        file(RPF),
        "--lang",
        "ru",
    ]
    console = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(
        command, capture_output=True, env=console, cwd=Path(__file__).parents[2], check=True
    )
    assert done.stdout.decode().startswith("7 кубиков")
    assert b"PySide6" not in done.stderr
