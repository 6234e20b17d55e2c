import pytest

from support.horus_heresy import HARMLESS, ON_TARGET, end, gunner, move, run, shot
from support.play import hits, refusals

MISS = ON_TARGET | HARMLESS
RIFLE, MORTAR = {"type": "Assault 1"}, {"type": "Heavy 1, Barrage, Blast"}


@pytest.mark.parametrize(
    ("between", "is_warned"), [((), True), (("phase",), True), (("player-turn",), False)]
)
def test_a_weapon_that_fires_twice_in_a_turn_is_played_and_warned_of(between, is_warned):
    ruling = run(shot(MISS), *map(end, between), shot(MISS))
    assert hits(ruling) == {"target": [5, 5]}
    assert [told[:24] for told in ruling.warnings] == ["gunner already fired gun"] * is_warned


def test_a_refused_shot_or_another_weapon_uses_nothing_up():
    first, second = (gunner(id=name, **RIFLE)["weapons"][0] for name in ("gun", "pistol"))
    fired = shot({"to-hit": 1})
    actions = shot(visible=False), fired, fired | {"with": "pistol"}
    ruling = run(*actions, firer={"weapons": [first, second]})
    assert (list(refusals(ruling)), ruling.warnings) == ([1], [])


@pytest.mark.parametrize(
    ("first", "second", "unit", "between", "rule"),
    [
        (MORTAR, MORTAR, "battery", (), "Multiple Barrages"),
        ({}, {}, "battery", (), "Multiple Blasts"),
        ({}, MORTAR, "battery", (), None),
        (MORTAR, MORTAR, "others", (), None),
        (MORTAR, MORTAR, "battery", ("turn",), None),
    ],
)
def test_a_units_markers_that_are_split_across_actions_are_warned_of(
    first, second, unit, between, rule
):
    other = gunner("second", 30, **second) | {"unit": unit}
    actions = shot(MISS), *map(end, between), shot(MISS, by="second")
    warnings = run(*actions, others=[other], weapon=first).warnings
    assert [f"{rule} is not applied" in told for told in warnings] == [True] * bool(rule)


@pytest.mark.parametrize(
    ("then", "is_warned"),
    [([move(11, model="gunner")], True), ([end("turn"), move(11, model="gunner")], False)]
    + [([move(25)], False)],
)
def test_moving_after_firing_is_warned_of(then, is_warned):
    warnings = run(shot(MISS), *then, weapon={"type": "Ordnance 1, Blast"}).warnings
    assert ["A move comes first" in told for told in warnings] == [True] * is_warned
