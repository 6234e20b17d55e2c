"""Walking from [10, 10], on a base 1" across."""

import math

import pytest

from basecontact.rules.log import events

from support.play import box, model, play, refusals

ROUND, SQUARE = '1"', '1x1"'


def walk(base=ROUND, terrain=(), **fields):
    models = [{"id": "a", "at": [10, 10], "base": base}, {"id": "b", "at": [15, 10], "base": ROUND}]
    return play("sandbox", models, {"do": "walk", "model": "a", **fields}, terrain=terrain)


def test_a_round_base_takes_the_shortest_way_round():
    """Two tangents to a circle of 1", and the arc between them."""
    (moved,) = walk(to=[20, 10]).every(events.Moved)
    assert moved.distance == pytest.approx(2 * (math.sqrt(24) + math.asin(1 / 5)), abs=1e-3)
    assert moved.path[-1] == pytest.approx((20, 10))


@pytest.mark.parametrize(
    ("base", "fields", "path"),
    [
        (SQUARE, {"to": [10, 14]}, [(10, 14)]),
        (SQUARE, {"to": "b"}, [(14, 10)]),
        (ROUND, {"to": [20, 10], "via": [[10, 13], [20, 13]]}, [(10, 13), (20, 13), (20, 10)]),
        (ROUND, {"to": "b", "via": [[10, 14], [12, 14]]}, [(10, 14), (12, 14), (14.4, 10.8)]),
        (ROUND, {"to": "b", "via": [[13.5, 10]]}, [(13.5, 10), (14, 10)]),
        (ROUND, {"to": '1" from b at west', "via": [[11, 10]]}, [(11, 10), (13, 10)]),
    ],
)
def test_another_base_or_a_stated_way_goes_in_straight_lines(base, fields, path):
    (moved,) = walk(base, **fields).every(events.Moved)
    path = [(10, 10), *path]
    assert list(moved.path) == [pytest.approx(point) for point in path]
    assert moved.distance == pytest.approx(sum(map(math.dist, path, path[1:])))


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"to": [20, 10], "base": SQUARE}, "b is in a's way"),
        ({"to": [20, 10], "via": [[12, 10]]}, "b is in a's way"),
        ({"to": "a"}, "a cannot walk to itself or its own unit"),
        ({"to": "b", "terrain": [box("moat", "wall", 12, -1, 13, 99)]}, "a has no way to b"),
        ({"to": "b", "within": 3}, 'the shortest way is 4", which is 1" too far'),
        ({"to": "b", "within": 3, "base": SQUARE}, 'the way is 4", which is 1" too far'),
    ],
)
def test_a_walk_that_is_refused_says_why(fields, reason):
    assert refusals(walk(**fields)) == {1: reason}


def test_a_way_that_is_too_long_is_shown_with_a_tape_on_the_excess():
    ruling = walk(to=[13, 14], via=[[10, 14]], within=5)
    (route,), (call,) = ruling.every(events.Routed), ruling.every(events.Called)
    assert (route.path, route.label) == (((10, 10), (10, 14), (13, 14)), '7"')
    assert list(call.line) == [pytest.approx((11, 14)), (13, 14)]


def test_a_way_exactly_as_long_as_the_limit_is_within_it():
    ruling = walk(to=[13, 14], via=[[13, 10]], within=7)
    assert model(ruling, "a").at == (13, 14)
    assert ruling.every(events.Called)[-1].line == ((13, 14), (13, 14))
