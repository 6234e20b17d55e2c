import pytest
import shapely
from shapely import affinity

from basecontact import sim

from support.oracle import (
    SLACK,
    Figure,
    Position,
    along,
    near,
    outline_shape,
    overlap,
    random_point,
    random_polygon,
    random_position,
    random_symmetry,
    round_base,
    seeded,
)


def random_template(rng):
    at, direction, length = random_point(rng, 3), rng.uniform(0, 360), rng.uniform(4, 8)
    return rng.choice(
        [
            sim.Circle(at, length),
            sim.Line(at, direction, length, rng.choice([0, 1.5])),
            sim.Sweep(at, direction, length, 3),
            sim.Cone(at, direction, length, rng.choice([30, 90, 180, 250])),
            sim.Teardrop(at, direction, length, 3, 0.25),
            random_polygon(rng, at, 5),
        ]
    )


def gaps(position, template):
    return {found.id: found.apart.gap for found in position.table().covered_by(template)}


@seeded(20)
def test_a_template_covers_what_shapely_says_it_covers(rng):
    position, template = random_position(rng, 4, terrain=0), random_template(rng)
    shape = outline_shape(template)
    found = {c.id: c.apart for c in position.table().covered_by(template)}
    for figure in position.figures:
        distance = shape.distance(figure.shape())
        if distance > 1:
            assert figure.id not in found
        elif distance > SLACK:
            assert found[figure.id].gap == pytest.approx(distance, abs=SLACK)
        elif overlap(figure.shape(), shape):
            # The margin is a way out, and no shorter move in any direction is one.
            depth, way = -found[figure.id].gap, found[figure.id].normal
            assert not overlap(figure.shape(way * (depth + SLACK)), shape)
            base = figure.shape(quarter=64)
            for direction in range(0, 360, 30):
                assert affinity.translate(base, *along(direction, depth * 0.9)).intersects(shape)


@seeded(8)
def test_a_template_ignores_order_rotation_and_mirroring(rng):
    position, template = random_position(rng, 4, terrain=0), random_template(rng)
    same = random_symmetry(rng)
    plain, turned = gaps(position, template), gaps(same.position(position), same.outline(template))
    assert list(turned) == list(plain)
    assert turned == pytest.approx(plain, abs=1e-4)


@pytest.mark.parametrize(("depth", "hit"), [(0, False), (9e-7, False), (2e-6, True)])
def test_a_template_must_enter_by_more_than_the_tolerance(depth, hit):
    position = Position((Figure("m0", round_base(1), (52 - depth, 50)),))
    (found,) = position.table().covered_by(sim.Circle((50, 50), 3))
    assert found.apart.overlaps == hit


@pytest.mark.parametrize(
    "template",
    [
        sim.Circle((5, 7), 3),
        sim.Line((5, 7), 40, 6),
        sim.Line((5, 7), 40, 6, 1.5),
        sim.Sweep((5, 7), 40, 6, 3),
        sim.Teardrop((5, 7), 40, 8, 3, 0.5),
        *(sim.Cone((5, 7), 40, 6, angle) for angle in (30, 180, 181, 250, 359, 360)),
    ],
)
def test_a_template_is_as_far_from_each_point_as_shapely_says(template):
    points = [sim.scatter((5, 7), way, far) for way in range(10, 360, 30) for far in (2, 9)]
    pieces = template.pieces()
    found = [max(sim.nearest_piece(pieces, sim.disc(point)).gap, 0) for point in points]
    expected = shapely.distance(outline_shape(template), shapely.points(points))
    assert found == near(list(expected), SLACK)


def test_a_teardrop_is_pointed_unless_given_a_tip():
    (drop,) = sim.Teardrop((5, 7), 0, 8, 3).pieces()
    assert drop.furthest(sim.heading(150)) == near((5, 7))


def test_a_cluster_turns_about_its_centre_and_covers_by_its_widest_circles():
    lobes = sim.Lobe((0, 0), 7), sim.Lobe((0, 0), 5), sim.Lobe((3, 4), 2)
    cluster = sim.Cluster((5, 7), lobes, 90)
    circles = [((5, 7), 7), ((5, 7), 5), ((1, 10), 2)]
    assert [(each.at, each.diameter) for each in cluster.circles] == near(circles)
    pieces = sorted((piece.centre, piece.rounding) for piece in cluster.pieces())
    assert pieces == near([((1, 10), 1), ((5, 7), 3.5)])
    assert cluster.diameter == 12
    assert sim.Cluster((5, 7), lobes).circles[2].at == (8, 11)


def test_a_polygon_is_at_the_middle_of_its_distinct_corners():
    assert sim.Polygon(((1, 1), (7, 1), (1, 4), (1, 1))).at == (3, 2)
