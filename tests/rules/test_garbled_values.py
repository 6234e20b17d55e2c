"""Text made of the pieces that players type. Each reader gives a sound value, or a Mistake."""

import math
import random

import pytest

import basecontact
from basecontact.rules import values
from basecontact.rules.common import amounts
from basecontact.rules.fields import places
from basecontact.rules.fields.expectations import read_chance
from basecontact.rules.problems import Mistake
from basecontact.rules.scenario.game import load_game

PIECES = [
    *"0123456789", *"0123456789", *" .,-+/:x\"'()[]%°½²٣\0", " ", " ", "12", "1/2", "0/0", "1e9",
    "1e999", "9" * 400, "mm", "cm", "in", "oval ", "round", "D", "D6", "o'clock", "north", "nan",
    "touching a", " from a", " from b", " and ", " at ", ", left",
]  # fmt: skip
SOUND = {
    values.read_length: lambda inches: 0 <= inches <= values.LONGEST,
    values.read_direction: lambda degrees: 0 <= degrees <= 360,
    values.read_angle: lambda degrees: abs(degrees) <= 360,
    values.read_base: lambda base: 0 < min(base.width, base.depth) <= values.LONGEST,
    values.read_range: lambda span: 0 <= span.least <= span.most <= values.LONGEST,
    values.read_d6_target: lambda needs: needs is None or 1 <= needs <= 6,
    amounts.read_inches: lambda amount: math.isfinite(amount.plus),
    read_chance: lambda chance: 0 <= chance <= 1,
}


def jumble(rng):
    return "".join(rng.choices(PIECES, k=rng.randint(1, 4)))


def read_or_refuse(read, texts):
    for text in texts:
        try:
            yield read(text)
        except Mistake as mistake:
            assert mistake.message and mistake.fix, text


@pytest.mark.parametrize("read", SOUND, ids=lambda read: read.__name__)
def test_a_value(read):
    rng = random.Random(0)
    found = list(read_or_refuse(read, (jumble(rng) for _ in range(1500))))
    assert found
    assert all(map(SOUND[read], found))


@pytest.mark.parametrize("form", ["{} from a at {}", "{} from a and {} from b, left", "{} {}"])
def test_a_tape_reading(form):
    rng = random.Random(0)
    texts = ["touching a at 20", *(form.format(jumble(rng), jumble(rng)) for _ in range(1500))]
    found = list(read_or_refuse(places.read_place, texts))
    assert found
    assert all(0 <= place.gap <= values.LONGEST and place.anchor for place in found)


@pytest.mark.parametrize("game", ["dark-age", "horus-heresy", "ninth-age", "warhammer-quest"])
def test_an_ability_on_a_card(game):
    rng, read = random.Random(0), 0
    table = {"board": ["."]} if game == "warhammer-quest" else {}
    for name in load_game(game).abilities:
        for text in (f"{name} ({jumble(rng)})", f"{name} {jumble(rng)}"):
            at = [0, 0] if table else [5, 5]
            model = {"id": "a", "side": "monsters", "at": at, "abilities": [text]}
            try:
                read += bool(basecontact.load({"game": game, "models": [model], **table}))
            except basecontact.ScenarioError as error:
                assert all(problem.message and problem.fix for problem in error.problems), text
    assert read
