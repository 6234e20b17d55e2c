"""Shortest paths, against a visibility graph over shapely's polygons."""

import heapq
import math

import numpy as np
import pytest
import shapely

from basecontact import sim
from basecontact.sim.moves.paths import meeting_points

from support.oracle import (
    Figure,
    Position,
    anything,
    box,
    coin,
    corners,
    is_terrain,
    near,
    random_point,
    random_position,
    random_symmetry,
    round_base,
    seeded,
    table_of,
)


def graph_length(start, goal, ground):
    """Between polygons that lie just inside the true ones, so a little short."""
    points = np.vstack(([start, goal], shapely.get_coordinates(ground)))
    inner = ground.buffer(-1e-6)
    shapely.prepare(inner)
    waiting, done = [(0.0, 0.0, 0)], set()
    while waiting:
        _, gone, place = heapq.heappop(waiting)
        if place == 1:
            return gone
        if place not in done:
            done.add(place)
            lines = shapely.linestrings([(points[place], other) for other in points])
            for other in np.nonzero(~shapely.intersects(inner, lines))[0]:
                further = gone + math.dist(points[place], points[other])
                heapq.heappush(waiting, (further + math.dist(points[other], goal), further, other))
    return None


def random_walk(rng):
    position = random_position(
        rng, figures=3, terrain=2, spread=2.5, shapes=("round", "rectangle", "hull")
    )
    walker = Figure("walker", round_base(1), (42, random_point(rng, 2)[1]))
    return Position((walker, *position.figures), position.terrain), (58, random_point(rng, 2)[1])


@seeded(8)
def test_a_path_is_clear_and_as_short_as_any(rng):
    position, goal = random_walk(rng)
    path = sim.shortest_path(position.table(), "walker", goal, anything)
    shapes = position.shapes()
    del shapes["walker"]
    ground = shapely.union_all(list(shapes.values()))
    assert shapely.LineString(path.points).distance(ground) > 0.5 - 2e-4
    assert path.end == pytest.approx(goal)
    rough = ground.simplify(0.005).buffer(0.5, quad_segs=5)
    assert path.length == pytest.approx(graph_length(path.start, goal, rough), abs=0.03)


@seeded(6)
def test_a_path_is_as_long_turned_mirrored_and_reordered(rng):
    (position, goal), same = random_walk(rng), random_symmetry(rng)
    one = sim.shortest_path(position.table(), "walker", goal, anything)
    other = sim.shortest_path(same.position(position).table(), "walker", same.point(goal), anything)
    assert one.length == pytest.approx(other.length, abs=1e-6)


@seeded(4)
def test_no_point_of_contact_is_nearer_than_the_one_found(rng):
    position, _ = random_walk(rng)
    table = position.table()
    target = table["m0"].outline
    path = sim.shortest_path(table, "walker", [target], anything)
    rim = position.shapes()["m0"].buffer(0.5001).exterior
    ends = (rim.interpolate(n / 6, normalized=True).coords[0] for n in range(6))
    others = [
        other for end in ends if (other := sim.shortest_path(table, "walker", end, anything, 30))
    ]
    assert path or not others
    if path:
        assert sim.separation(target, sim.disc(path.end, 0.5)).gap == pytest.approx(0, abs=1e-6)
        assert all(path.length <= other.length + 2e-4 for other in others)


def test_round_a_pillar_is_two_tangents_and_an_arc():
    position = Position(
        (Figure("a", round_base(1), (45, 50)),), (("pit", sim.Circle((50, 50), 5)),)
    )
    path = sim.shortest_path(position.table(), "a", (55, 50), anything)
    assert path.length == pytest.approx(2 * 4 + 3 * (math.pi - 2 * math.acos(3 / 5)))
    assert sim.shortest_path(position.table(), "a", (55, 50), anything, limit=11) is None


@pytest.mark.parametrize(("gap", "fits"), [(1.0, True), (0.999, False)])
def test_a_gap_lets_through_a_base_that_is_no_wider(gap, fits):
    table = sim.Table(20, 20)
    table.place("a", sim.disc((5, 4), 0.5))
    for name, low, high in (("south", 0, 10), ("north", 10 + gap, 20)):
        table.add_terrain(name, [sim.hull(((9, low), (11, low), (11, high), (9, high)))], ())
    assert (sim.shortest_path(table, "a", (15, 4), anything) is not None) == fits


def walk(goal, *obstacles, limit=math.inf, start=(45, 50)):
    terrain = {str(n): piece for n, piece in enumerate(obstacles)}
    return sim.shortest_path(table_of(terrain, a=coin(*start)), "a", goal, is_terrain, limit)


def wrapped(away, radius=0.5):
    """The tangent from a point to a circle, less the arc that it saves on a radial line."""
    return math.sqrt(away**2 - radius**2) + radius * math.asin(radius / away)


@pytest.mark.parametrize("side", [1, -1])
def test_a_wall_is_passed_by_its_nearer_end(side):
    wall = sim.hull(corners(49, 50 + 3 * side, 51, 50 - 4 * side))
    path = walk((55, 50), wall)
    assert path.length == near(2 * (wrapped(5) + 0.5 * math.atan(3 / 4)) + 2)
    bend = -side * math.degrees(math.atan(3 / 4) + math.asin(0.1))
    assert [leg.angle for leg in path.legs] == near([0, bend, 0, bend, 0])
    assert walk((55, 50), wall, limit=path.length - 5e-7) == path
    assert walk((55, 50), wall, limit=path.length - 2e-6) is None
    line = shapely.LineString(path.points)
    assert line.distance(shapely.Polygon(wall.corners)) == near(0.5)
    assert 0 < line.length - path.length < 1e-4
    assert (path.points[0], path.points[-1]) == near(((45, 50), (55, 50)))


def test_a_slalom_crosses_between_two_pillars():
    walls = sim.hull([(50, 50), (50, 0)], 0.5), sim.hull([(54, 50), (54, 99)], 0.5)
    path = walk((59, 50), *walls)
    assert path.length == near(2 * wrapped(5, 1) + wrapped(4, 2))


def test_a_bend_that_would_bulge_into_something_goes_round_that_too():
    pit, post = sim.disc((50, 49), 2.5), sim.disc((50, 52.5), 0.1)
    path = walk((55, 50), pit, post, box(49, 0, 51, 48))
    assert path.length == near(2 * (wrapped(math.hypot(5, 2.5), 0.6) + 0.6 * math.atan(0.5)))


@pytest.mark.parametrize(
    ("goal", "end"),
    [
        ((48, 54), (48, 54)),
        ([coin(48, 54)], (47.4, 53.2)),
        ([box(50, 47, 52, 58)], (49.5, 50)),
        ([box(48, 54, 52, 58)], (47.7, 53.6)),
        ([coin(55, 50), sim.compound([coin(45, 40), coin(45, 53)], (0, 0))], (45, 52)),
        ([sim.Base("oval", 2, 6).placed((45, 55))], (45, 53.5)),
    ],
)
def test_an_open_path_goes_straight_to_the_nearest_point_of_contact(goal, end):
    (leg,) = walk(goal).legs
    assert (leg.start, leg.end, leg.length) == near(((45, 50), end, math.dist((45, 50), end)))


@pytest.mark.parametrize("goal", [(45, 50), [coin(46, 50)], [coin(45.5, 50)]])
def test_a_base_that_is_there_stays(goal):
    path = walk(goal, limit=0)
    assert (path.legs, path.length, path.end, path.points) == ((), 0, (45, 50), [(45, 50)])


def test_a_path_may_end_in_the_nook_between_its_target_and_an_obstacle():
    path = walk([box(50, 40, 52, 60)], coin(49.5, 50.25), sim.hull([(49, 0), (49.9, 0)]))
    angle = math.atan(0.25 / 4.5)
    assert path.end == near((49.5, 49.25))
    assert path.length == near(wrapped(math.hypot(4.5, 0.25), 1) - angle)
    path = walk([box(50, 40, 52, 60)], box(49.6, 49, 50, 52), coin(49.5, 51))
    assert path.end == near((49.5, 49 - math.sqrt(0.24)))


def test_a_flat_target_is_met_squarely_after_a_bend():
    path = walk([box(55, 30, 56, 70)], box(49, 40, 51, 53))
    assert path.end == near((54.5, 53.5))
    assert path.length == near(wrapped(5) + 0.5 * math.atan(3 / 4) + 5.5)


def test_a_base_that_is_typed_overlapping_can_still_go_round():
    path = walk((52.99, 50), sim.disc((50, 50), 2.5), start=(47.01, 50))
    assert path.length == near(math.pi * 2.99)
    assert walk((55, 50), sim.disc((50, 50), 2.5), start=(47.03, 50)) is None


def test_a_path_ignores_what_does_not_block_or_is_at_another_height():
    spans = {"a": sim.Span(0, 1), "bridge": sim.Span(1, 2)}
    table = table_of({"bridge": coin(50, 50)}, spans, a=coin(45, 50), friend=coin(52, 50))
    assert sim.shortest_path(table, "a", (55, 50), is_terrain).length == near(10)


def test_only_a_round_base_finds_a_path():
    with pytest.raises(ValueError, match="round"):
        sim.shortest_path(table_of(a=box(1, 1, 2, 2)), "a", (9, 9), anything)


@seeded(10)
def test_outlines_cross_where_shapely_says(rng):
    pieces, shapes = [], []
    for _ in range(2):
        points = [random_point(rng, 1.5) for _ in range(rng.choice([1, 2, 4]))]
        pieces.append(sim.hull(points, rounding := rng.uniform(0.7, 1.5)))
        shapes.append(shapely.MultiPoint(points).convex_hull.buffer(rounding, 128).exterior)
    crossings = shapely.get_coordinates(shapes[0].intersection(shapes[1]))
    assert sorted(meeting_points(*pieces)) == near(sorted(map(tuple, crossings)), 1e-3)


@pytest.mark.parametrize(
    ("other", "points"),
    [(coin(6, 7), {(5.5, 7)}), (coin(6.001, 7), set()), (sim.disc((5, 7), 0.2), set())],
)
def test_outlines_that_touch_meet_once(other, points):
    assert set(meeting_points(coin(5, 7), other)) == points


@pytest.mark.parametrize("bearing", [0, 10, 33, 50])
def test_a_path_may_end_in_a_bend_against_the_far_side_of_something(bearing):
    path = walk(tuple(sim.scatter((50, 50), bearing, 3)), sim.disc((50, 50), 2.5))
    assert path.length == near(4 + 3 * (math.radians(180 - bearing) - math.acos(3 / 5)))


def test_an_oval_stands_as_the_polygon_of_48_sides_that_holds_it():
    path = walk((55, 50), sim.Base("oval", 2, 2 + 1e-9).placed((50, 50.5)))
    radius = 1 / math.cos(math.pi / 48)
    held = shapely.Polygon([sim.scatter((50, 50.5), 7.5 * (n + 0.5), radius) for n in range(48)])
    south = held.buffer(0.5, 512) & shapely.box(0, 0, 100, 50)
    around = (south | shapely.LineString([(45, 50), (55, 50)])).convex_hull
    assert path.length == near(around.length - 10)


def test_a_small_target_that_hides_behind_a_pillar_is_met_in_the_bend():
    path = walk([sim.disc((52.7, 50), 0.1)], sim.disc((50, 50), 2.5))
    short = math.acos((3**2 + 2.7**2 - 0.6**2) / (2 * 3 * 2.7))
    assert path.length == near(4 + 3 * (math.pi - math.acos(3 / 5) - short))


@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize("bearing", [0, 50])
def test_a_hairpin_bend_keeps_clear_of_a_post_just_outside_it(side, bearing):
    wall, at = sim.hull([(0, 50), (50, 50)], 2.5), sim.scatter((50, 50), bearing, 3.3)
    path = walk((45, 50 - 3 * side), wall, sim.disc(at, 0.1), start=(45, 50 + 3 * side))
    assert shapely.LineString(path.points).distance(shapely.Point(at)) == near(0.6, 1e-4)
