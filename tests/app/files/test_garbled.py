"""Built-in files with a value or a few letters spoilt. Each must rule, or give a clean error."""

import json
import re
from functools import cache

import pytest
import yaml
from hypothesis import given, settings

import basecontact
from basecontact.api.rulings import load_text
from basecontact.files import library
from basecontact.lessons.checking import lesson_failures
from basecontact.lessons.lesson import parse_lesson
from basecontact.reports.ruling import report

from support.oracle import seeds

ODD = [
    "", " ", "-", "0", "-1", "0.0001", "999", "1e9", "1e999", "nan", "inf", "1/0", '1 1/2"', "²",
    "٣", "9" * 5000, "D0", "0D6", "D6+", "7+", "(", "[]", "()", "0x0mm", "oval 0x5", "12-3", "x",
    "towards", "scatter", "13:99", "touching", '2" from', "{}", "{0}", "\\", "\0", None, True,
    [], {}, [[]], [None], ["x", "y"], [0, 0], [1e6, 1e6], [1, 2, 3], {"x": 1}, {"hull": [[0, 0]]},
    -1, 0, 1e300, float("nan"), [None, None],
    {"hull": [[0, 0], [1, 1], [2, 2]]}, {"hull": [[0, 0], [1, 1], [1, 0], [0, 1]]},
]  # fmt: skip
WORD = re.compile(r"\d+(?:\.\d+)?|[A-Za-z-]+|\S")


@cache
def text_of(name):
    return (library.rulings() | library.lessons())[name].read_text("utf-8")


def places_in(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        if key in ("title", "text", "say", "expect"):
            continue
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places_in(data[key])


def garbled(name, rng):
    data = yaml.load(text_of(name), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    places = list(places_in(data))
    holder, key = rng.choice(places)
    scalars = [each[at] for each, at in places if isinstance(each[at], str)]
    alike = [each[at] for each, at in places if at == key and isinstance(each[at], str)]
    new = rng.choice(rng.choice([ODD, ODD, scalars, alike or ODD]))
    words = list(WORD.finditer(holder[key])) if isinstance(holder[key], str) else []
    if rng.random() < 0.15:
        del holder[key]
    elif words[1:] and isinstance(new, str):
        start, end = rng.choice(words).span()
        holder[key] = holder[key][:start] + new + holder[key][end:]
    else:
        holder[key] = new
    return data


def assert_clean(error):
    assert error.problems
    for problem in error.problems:
        assert problem.message
        assert problem.fix
        assert not re.search(r"Traceback|pydantic|<class|object at 0x", str(problem))


@pytest.mark.parametrize("share", range(4))
@given(seeds)
def test_a_garbled_scenario_rules_or_gives_a_clean_error(share, rng):
    data = garbled(rng.choice(list(library.rulings())[share::4]), rng)
    try:
        assert report(ruling := basecontact.resolve(data))
        assert json.dumps(ruling.to_dict(), allow_nan=False)
    except basecontact.ScenarioError as error:
        assert_clean(error)


@settings(max_examples=settings().max_examples // 2)
@given(seeds)
def test_a_garbled_lesson_is_checked_or_gives_a_clean_error(rng):
    text = yaml.safe_dump(garbled(rng.choice(list(library.lessons())), rng), sort_keys=False)
    try:
        assert all(lesson_failures(parse_lesson(text, "lesson.yaml")))
    except basecontact.ScenarioError as error:
        assert_clean(error)


TEXTS = [file.read_text("utf-8") for file in library.rulings().values()]
SLIPS = [*"\t\n\r :,-#&*!|>%@`'\"[]{}?0.\\\u00a0\u2028\u00b2", "```", "<<: ", "---\n", ", left", ""]


@settings(max_examples=10 * settings().max_examples)
@given(seeds)
def test_any_text_gives_a_scenario_or_a_located_error(rng):
    text = rng.choice(TEXTS)
    for _ in range(rng.randint(1, 4)):
        place = rng.randrange(len(text))
        text = text[:place] + rng.choice(SLIPS) + text[place + rng.choice([0, 0, 1, 5]) :]
    try:
        assert load_text(text, "a.yaml").game
    except basecontact.ScenarioError as error:
        assert_clean(error)
