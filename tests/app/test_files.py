import copy
import json

import pytest
from hypothesis import given, settings

import basecontact
from basecontact import library
from basecontact.files import read_text

from support.oracle import seeds
from support.play import problem

STARTER = library.starter("dark-age")


def saved(tmp_path, content, name="ruling.yaml"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return tmp_path / name


@pytest.mark.parametrize(
    "content",
    [
        STARTER.encode("utf-8-sig"),
        STARTER.encode("utf-16"),
        STARTER.replace("\n", "\r\n"),
        STARTER.replace('3"', "3\u201d").encode("cp1252"),
        STARTER.replace("game: dark-age", "Game: Dark Age").replace("to-hit", "To Hit"),
        STARTER + "units:\nreadings:\n",
        json.dumps(read_text(STARTER, "")[0], indent="\t"),
    ],
    ids=["bom", "utf-16", "crlf", "cp1252", "capitals", "blank keys", "json"],
)
def test_a_file_as_people_save_it_gives_the_same_ruling(tmp_path, content):
    clean = basecontact.resolve(saved(tmp_path, STARTER, "clean.yaml"))
    assert basecontact.resolve(saved(tmp_path, content)).to_dict() == clean.to_dict()


def test_ids_stay_text_and_anchors_are_followed(tmp_path):
    text = "game: sandbox\nmodels: [&m {id: no, base: 50}, {<<: *m, id: 010, at: [9, 9]}]"
    cards = basecontact.load(saved(tmp_path, text)).cards
    assert list(cards) == ["no", "010"]
    assert cards["010"].base == cards["no"].base


@pytest.mark.parametrize(
    ("right", "wrong", "field", "message", "fix"),
    [
        ("game: dark-age", "game: dark-ages", "game", "no game", "'dark-age'"),
        ("base: 40mm", "bse: 40mm", "models[1].bse", "no field", "'base'"),
        ("base: 40mm", "base: forty", "models[1].base", "not a base", "32mm"),
        ("AS: 6", "AS: six", "models[1].weapons[1].AS", "does not fit", "whole number"),
        ("AS: 6, ", "", "models[1].weapons[1].AS", "missing", "Add"),
        (
            "Knock Back (12)",
            "Knok Back (12)",
            "models[1].weapons[1].abilities[1]",
            "no ability",
            "'knock-back'",
        ),
        (
            "Knock Back (12)",
            "Knock Back",
            "models[1].weapons[1].abilities[1]",
            "is missing",
            "(target number)",
        ),
        ("base: 30mm", "abilities: [KB 9]", "models[2].abilities[1]", "does not go here", "weapon"),
        ("base: 30mm", "HP: 2", "models[2].HP", "does not go here", "stats"),
        ("base: 30mm", "base: 30,5mm", "models[2].5mm", "comma", "decimal"),
        ("base: 30mm", "health: 2", "models[2].health", "cannot have 2", "HP"),
        (
            "touching kicker at east",
            '1" from kicker and 2" from wall, left',
            "models[2].left",
            "comma",
            "quotes",
        ),
        ("do: attack", "do: atack", "actions[1].do", "no action", "'attack'"),
        ("by: kicker", "by: kiker", "actions[1].by", "no model", "'kicker'"),
        ("with: kick", "with: kic", "actions[1].with", "no weapon", "'kick'"),
        ("target: victim", "tagret: victim", "actions[1].tagret", "no field", "'target'"),
        ("to-hit: 5", "to-hit: 25", "actions[1].dice.to-hit", "D20", "1 to 20"),
        ("victim: {status", "victm: {status", "expect.models.victm", "no model", "'victim'"),
        ("title: My ruling", "format: 2", "format", "newer", "Upgrade"),
        (
            "title: My ruling",
            "readings: {kb-rounding: dwn}",
            "readings.kb-rounding",
            "no kb-rounding option",
            "'down'",
        ),
        ("title: My ruling", "title: Why: me", "", "not valid YAML", "quotes"),
        ("    side: red", "\tside: red", "", "not valid YAML", "tabs"),
        ("base: 40mm", "side: blue", "", "given twice", "Keep one"),
        ("length: 6}", "length: 6", "", "not valid YAML", "bracket"),
    ],
)
def test_a_mistake_gives_file_line_field_and_fix(tmp_path, right, wrong, field, message, fix):
    path = saved(tmp_path, STARTER.replace(right, wrong))
    found = problem(path)
    line = STARTER[: STARTER.index(right)].count("\n") + 1
    assert (found.file, found.line, found.field) == (str(path), line, field)
    assert message in found.message
    assert fix in found.fix


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "names no game"),
        ("- just\n- a list", "names no game"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        ("game: sandbox\n---\ngame: sandbox", "second scenario"),
        ("a: " + "[" * 100 + "]" * 100, "nested too deeply"),
        ("a: &a [*a]", "refers to nothing"),
        (
            "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            "too large",
        ),
    ],
    ids=range(7),
)
def test_what_is_no_scenario_at_all(tmp_path, content, message):
    assert message in problem(saved(tmp_path, content)).message


def test_a_missing_file_or_a_folder(tmp_path):
    assert problem("push-chian").fix == "Did you mean 'push-chain'?"
    assert "cannot be read" in problem(tmp_path).message


def slots(value):
    items = value.items() if isinstance(value, dict) else enumerate(value)
    for key, item in items:
        yield value, key
        if isinstance(item, dict | list):
            yield from slots(item)


SAMPLES = [read_text(file.read_text("utf-8"), "")[0] for file in library.rulings().values()]
JUNK = [
    None,
    "",
    "x",
    -1,
    0,
    1e300,
    float("nan"),
    True,
    [],
    {},
    [1],
    [[1, 2]],
    {"a": 1},
    "9" * 5000,
    [None, None],
]


@settings(max_examples=10 * settings().max_examples)
@given(seeds)
def test_any_damage_gives_a_ruling_or_a_located_error(rng):
    scenario = copy.deepcopy(rng.choice(SAMPLES))
    places = list(slots(scenario))
    (holder, key), (donor, donor_key) = rng.choice(places), rng.choice(places)
    if rng.random() < 0.15:
        del holder[key]
    else:
        holder[key] = copy.deepcopy(rng.choice([*JUNK, *[donor[donor_key]] * 5]))
    try:
        assert json.dumps(basecontact.resolve(scenario).to_dict(), allow_nan=False)
    except basecontact.ScenarioError as error:
        assert all(found.message and found.fix for found in error.problems)
