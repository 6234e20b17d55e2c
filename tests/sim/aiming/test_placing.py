"""The search for the best placing, against a slow sweep over shapely's shapes."""

import math
import random

import pytest
import shapely

from basecontact import sim
from basecontact.sim.aiming.stacking import circle_among

from support.oracle import (
    box,
    coin,
    near,
)

TABLE = sim.Table(48, 48)
ZONE = sim.Circle((24, 24), 6)
DROP = sim.Teardrop(sim.ORIGIN, 0, 8.25, 2.75, 0.25)
FIRER = sim.disc((18, 24), 0.63)
CLOVER = sim.Cluster((24, 24), tuple(sim.Lobe(at, 3) for at in [(0, 0), (3, 1), (-1, 3)]))


def crowd(seed):
    rng = random.Random(seed)
    shapes = [sim.Base("round", 1, 1)] * 4 + [sim.Base("rectangle", 1, 2), sim.Base("oval", 1, 2)]
    bases = [
        rng.choice(shapes).placed((rng.uniform(21, 29), rng.uniform(19, 29)), rng.uniform(0, 360))
        for _ in range(10)
    ]
    return sim.Goal(tuple(bases[1:]), (bases[0].shifted(sim.Vector(2, 2)),))


def best_of(templates, goal, spare):
    """With a `spare` of more than 0, only what is covered or cleared by that much counts."""
    wanted = [shapely.Polygon(body.outline(120)).buffer(-spare) for body in goal.wanted]
    barred = [shapely.Polygon(body.outline(120)).buffer(spare) for body in goal.barred]
    points = 32 if spare > 0 else 360
    shapes = (
        shapely.multipolygons([shapely.polygons(p.outline(points)) for p in template.pieces()])
        for template in templates
    )
    legal = (shape for shape in shapes if not shapely.intersects(shape, barred).any())
    return max((shapely.intersects(shape, wanted).sum() for shape in legal), default=-1)


def assert_is_best(found, rivals, goal):
    assert best_of([found.template], goal, -0.002) >= found.covers
    assert found.covers >= best_of(rivals, goal, 0.02)


@pytest.mark.parametrize("seed", range(3))
def test_a_circle_within_a_zone(seed):
    found = sim.circle_within(TABLE, 3, [ZONE], goal := crowd(seed))
    grid = [(21 + x / 2, 21 + y / 2) for x in range(13) for y in range(13)]
    assert_is_best(found, [sim.Circle(at, 3) for at in grid if math.dist(at, ZONE.at) <= 3], goal)
    assert found.is_proven
    assert math.dist(found.template.at, ZONE.at) <= 3 + 1e-6


@pytest.mark.parametrize("seed", range(3))
def test_a_circle_on_a_rim(seed):
    found = sim.circle_on_rim(TABLE, 3, [ZONE], goal := crowd(seed))
    assert_is_best(found, [sim.Circle(sim.scatter(ZONE.at, 5 * n, 3), 3) for n in range(72)], goal)
    assert math.dist(found.template.at, ZONE.at) == pytest.approx(3)


@pytest.mark.parametrize("seed", range(3))
def test_a_cluster_turned(seed):
    goal = sim.Goal(crowd(seed).wanted, (sim.disc((24, 28.5), 0.5),))
    rivals = [sim.Cluster(CLOVER.at, CLOVER.lobes, 8 * n) for n in range(45)]
    assert_is_best(sim.cluster_turned(CLOVER, goal), rivals, goal)


@pytest.mark.parametrize("seed", range(3))
def test_a_teardrop_touching_a_base(seed):
    found = sim.teardrop_touching(DROP, FIRER, (24, 24), goal := crowd(seed))
    rivals = [
        sim.teardrop_against(DROP, FIRER, way + aside, way)
        for way in range(-60, 61, 5)
        for aside in (-60, 0, 60)
    ]
    assert_is_best(found, rivals, goal)
    assert sim.separation(found.template.pieces()[0], FIRER).gap == pytest.approx(0, abs=1e-6)


def test_a_teardrop_within_reach():
    found = sim.teardrop_within(DROP, FIRER, 4, (24, 24), goal := crowd(0))
    tips = [(x, y) for x in (19, 20.5) for y in range(21, 28)]
    rivals = [sim.Teardrop(at, way, 8.25, 2.75, 0.25) for at in tips for way in range(-40, 41, 10)]
    assert_is_best(found, rivals, goal)
    tip, end = sim.teardrop_ends(found.template, FIRER)
    assert tip <= min(4, end) + 1e-6


def test_a_preferred_place_wins_a_tie_and_no_legal_place_is_none():
    lone = sim.Goal((sim.disc((24.5, 24), 0.5),))
    assert sim.circle_within(TABLE, 3, [ZONE], lone).template.at == ZONE.at
    assert sim.circle_within(TABLE, 3, [ZONE], sim.Goal((), (sim.disc(ZONE.at, 2),))) is None
    assert sim.circle_within(TABLE, 3, [sim.Circle((-4, 24), 6)], lone) is None


def test_a_found_place_is_no_close_call_where_there_is_room():
    pair = sim.disc((27, 23), 0.5), sim.disc((27, 26.5), 0.5)
    (marker,) = sim.circle_within(TABLE, 3, [ZONE], sim.Goal(pair)).template.pieces()
    assert max(sim.separation(marker, base).gap for base in pair) < -1 / 16


def test_a_teardrop_finds_the_best_place_over_a_block():
    block = tuple(
        sim.disc((22 + 1.75 * x, 17 + 1.75 * y), 0.63) for x in range(5) for y in range(2, 7)
    )
    found = sim.teardrop_within(DROP, FIRER, 12, (24, 24), goal := sim.Goal(block))
    rivals = [
        sim.Teardrop((21.5, 22 + y / 4), way, 8.25, 2.75, 0.25)
        for y in range(7)
        for way in (0, 12, 27)
    ]
    assert_is_best(found, rivals, goal)


def ring_of(centre, radius, count=3):
    return tuple(coin(*sim.scatter(centre, 17 + 360 * n / count, radius)) for n in range(count))


@pytest.mark.parametrize("centre", [(21.3, 24.9), (26.6, 23.1), (24.4, 26.8), (23.2, 21.2)])
@pytest.mark.parametrize(("radius", "covers"), [(1.99, 3), (2.001, 2)])
def test_a_patch_a_hundredth_of_an_inch_wide_is_found_anywhere_in_a_zone(centre, radius, covers):
    found = sim.circle_within(TABLE, 3, [ZONE], sim.Goal(ring_of(centre, radius)))
    assert found.covers == covers
    assert covers < 3 or math.dist(found.template.at, centre) < 0.02


def test_a_hole_among_barred_bases_is_found():
    goal = sim.Goal((coin(25, 25),), ring_of((25.2, 24.7), 2.01, 8))
    found = sim.circle_within(TABLE, 3, [ZONE], goal)
    assert (found.covers, found.template.at) == (1, near((25.2, 24.7), 0.012))


@pytest.mark.parametrize("base", [coin(0, 0), box(-0.5, -3, 0.5, 3)])
@pytest.mark.parametrize(
    ("gap", "covers", "is_legal"), [(-2e-6, 1, False), (0, 0, False), (2e-6, 0, True)]
)
def test_a_base_that_is_only_touched_is_neither_covered_nor_clear(base, gap, covers, is_legal):
    spot, bases = [sim.Circle((24, 24), 0)], (base.shifted(sim.Vector(26 + gap, 24)),)
    for find in (sim.circle_within, circle_among):
        assert find(TABLE, 3, spot, sim.Goal(bases)).covers == covers
        assert bool(find(TABLE, 3, spot, sim.Goal((), bases))) == is_legal


@pytest.mark.parametrize("find", [sim.circle_within, sim.circle_on_rim, circle_among])
def test_a_centre_may_be_in_any_zone_but_not_off_the_table(find):
    zones = [sim.Circle((10, 30), 4), sim.Circle((1, 9), 4), sim.Circle((30, 12), 4)]
    for wanted, covers in (
        ((33.9, 12), 1),
        ((34.1, 12), 0),
        ((10, 33.9), 1),
        ((-2.1, 9), 0),
        ((1, 5.1), 1),
    ):
        found = find(TABLE, 3, zones, sim.Goal((coin(*wanted),)))
        assert (found.covers, found.template.diameter) == (covers, 3)
    assert find(TABLE, 3, [sim.Circle((-2.1, 9), 4)], sim.Goal(())) is None


@pytest.mark.parametrize("bearing", [3, 130, 185, 357])
def test_a_rim_and_a_cluster_are_searched_all_the_way_round(bearing):
    goal = sim.Goal(tuple(coin(*sim.scatter(ZONE.at, bearing + turn, 3)) for turn in (-38.5, 38.5)))
    found = sim.circle_on_rim(TABLE, 3, [ZONE], goal)
    assert (found.covers, sim.bearing(ZONE.at, found.template.at)) == (2, near(bearing, 0.5))
    found = sim.cluster_turned(
        sim.Cluster(ZONE.at, (sim.Lobe((0, 0), 1), sim.Lobe((3, 0), 3))), goal
    )
    assert (found.covers, found.template.turn) == (2, near(bearing, 0.5))


def test_a_cluster_is_not_turned_for_nothing():
    assert sim.cluster_turned(CLOVER, sim.Goal((coin(27, 25),))) == (CLOVER, 1, True)


def test_a_found_place_is_eased_to_a_tenth_from_every_limit():
    goal = sim.Goal((coin(28.2, 24), coin(26, 26.7)), (coin(24.5, 24),))
    found = sim.circle_within(TABLE, 3, [ZONE], goal)
    gaps = [
        sim.separation(*found.template.pieces(), base).gap for base in (*goal.wanted, *goal.barred)
    ]
    assert max(gaps[:2]) <= -0.1
    assert gaps[2] >= 0.1
    assert math.dist(found.template.at, ZONE.at) <= 2.9


def test_a_search_that_is_cut_short_says_so(monkeypatch):
    monkeypatch.setattr("basecontact.sim.aiming.search._MOST_RANGES", 3)
    assert not sim.circle_within(TABLE, 3, [ZONE], crowd(0)).is_proven


def test_a_teardrop_s_tip_is_laid_against_a_base_and_its_ends_measured():
    laid = sim.teardrop_against(DROP, box(17, 23, 19, 25), 90, 0)
    assert (laid.at, laid.direction, laid.length) == near(((17.875, 25.125), 0, 8.25))
    assert sim.teardrop_ends(sim.Teardrop((20, 24), 0, 8, 3), coin(18, 24)) == near((1.5, 9.5))


@pytest.mark.parametrize(("away", "tip"), [(3, 0.25), (9, 1.495), (12, 4)])
def test_a_teardrop_points_straight_out_if_that_will_do(away, tip):
    target = sim.scatter(FIRER.centre, 40, away)
    goal = sim.Goal((coin(*target),))
    laid = sim.teardrop_within(DROP, FIRER, 4, target, goal).template
    assert (laid.at, laid.direction) == near((tuple(sim.scatter(FIRER.centre, 40, 0.63 + tip)), 40))
    laid = sim.teardrop_touching(DROP, FIRER, target, goal).template
    assert (laid.at, laid.direction) == near((tuple(sim.scatter(FIRER.centre, 40, 0.63)), 40))


@pytest.mark.parametrize(("away", "covers"), [(9.3, 1), (9.45, 0)])
@pytest.mark.parametrize("bearing", [170, 290])
def test_a_teardrop_reaches_its_length_in_any_direction(bearing, away, covers):
    def goal(more):
        return sim.Goal((coin(*sim.scatter(FIRER.centre, bearing, away + more)),))

    assert sim.teardrop_touching(DROP, FIRER, (24, 24), goal(0)).covers == covers
    assert (
        sim.teardrop_within(DROP, FIRER, 4, (24, 24), goal(4 - 0.3 * (2 * covers - 1))).covers
        == covers
    )


@pytest.mark.parametrize(("swing", "covers"), [(73, 2), (78, 1)])
def test_a_touching_teardrop_swings_at_most_75_degrees(swing, covers):
    thin, tip = sim.Teardrop(sim.ORIGIN, 0, 8, 0.02, 0.01), (18.635, 24)
    pins = tuple(sim.disc(sim.scatter(tip, swing, far), 0.001) for far in (2, 7.9))
    long_side = box(17, 23, 18.63, 25)
    assert sim.teardrop_touching(thin, long_side, (24, 24), sim.Goal(pins)).covers == covers


def test_a_teardrop_within_reach_never_points_back_or_covers_its_firer():
    sides = sim.Goal((coin(15, 24), coin(21, 24)))
    found = sim.teardrop_within(DROP, FIRER, 4, (21, 24), sides)
    assert sim.separation(*found.template.pieces(), FIRER).gap > 0
    tip, end = sim.teardrop_ends(found.template, FIRER)
    assert tip <= end


@pytest.mark.parametrize("bearing", [10, 100, 215, 300])
@pytest.mark.parametrize(("radius", "spare"), [(1.85, 0.1), (1.95, 0.04), (1.98, 0.012)])
def test_a_found_place_is_eased_to_the_middle_of_a_small_patch(bearing, radius, spare):
    centre = sim.scatter(ZONE.at, bearing, 2.3)
    goal = sim.Goal(ring_of(centre, radius))
    found = sim.circle_within(TABLE, 3, [ZONE], goal)
    assert max(math.dist(found.template.at, base.centre) for base in goal.wanted) <= 2 - spare


@pytest.mark.parametrize(("swing", "covers_all"), [(74.5, True), (79, False)])
def test_a_teardrop_swings_about_the_middle_of_its_tip(swing, covers_all):
    """Four pins just inside its edges leave one way to lay it."""
    blunt, tip = sim.Teardrop(sim.ORIGIN, 0, 4, 0.51, 0.5), sim.Vector(19.25, 24)
    places = (
        tip + sim.Vector(x, y).rotated_degrees(swing) for x in (1, 3) for y in (-0.247, 0.247)
    )
    goal = sim.Goal(tuple(sim.disc(at, 0.001) for at in places))
    found = sim.teardrop_touching(blunt, sim.disc((18, 24), 1), (24, 24), goal)
    assert (found.covers == 4) == covers_all
