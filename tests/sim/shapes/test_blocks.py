"""Ranks and files, and the bases along a block's sides."""

import numpy as np
import pytest

from basecontact import sim
from basecontact.sim.shapes import blocks
from basecontact.sim.shapes.frontage import Meeting, Stretch, frontage

from support.oracle import box, coin, near

LONG = sim.Base("rectangle", 1, 2)


def laid_out(ranks, at, facing):
    places = ranks.places(at, facing)
    return {
        name: ranks.base.placed(spot, facing)
        for name, spot in zip("abcdefgh", places, strict=False)
    }


@pytest.mark.parametrize("facing", [0, 90, 211.7])
@pytest.mark.parametrize("gap", [0, 0.5])
def test_a_block_reads_back_as_it_was_laid(facing, gap):
    ranks = sim.Ranks(8, 3, LONG, gap)
    found = blocks.formation_of(laid_out(ranks, (20, 30), facing), facing)
    assert list(map("".join, found.ranks)) == ["abc", "def", "gh"]
    assert list(map("".join, found.files)) == ["adg", "beh", "cf"]
    assert (found.footprint.width, found.footprint.depth) == pytest.approx(
        (3 + 2 * gap, 6 + 2 * gap)
    )
    assert tuple(found.at) == pytest.approx((20, 30))


def test_a_longer_base_with_its_front_level_is_in_the_same_rank():
    bases = laid_out(sim.Ranks(4, 2, sim.Base("rectangle", 1, 1)), (0, 0), 90)
    found = blocks.formation_of(bases | {"z": LONG.placed((1.5, 0), 90)}, 90)
    assert list(map("".join, found.ranks)) == ["abz", "cd"]


def test_a_block_fills_from_its_own_left():
    ranks = sim.Ranks(5, 3, sim.Base("rectangle", 1, 2), gap=0.5)
    assert ranks.footprint == sim.Base("rectangle", 4, 4.5)
    front, rear = [(-1.5, 1.25), (0, 1.25), (1.5, 1.25)], [(-1.5, -1.25), (0, -1.25)]
    assert ranks.places((0, 0), 90) == front + rear


@pytest.mark.parametrize(("count", "size"), [(2, (2.5, 2)), (3, (4, 2)), (4, (4, 4.5))])
def test_a_footprint_is_only_as_wide_and_deep_as_its_bases(count, size):
    assert sim.Ranks(count, 3, LONG, 0.5).footprint == sim.Base("rectangle", *size)
    assert sim.Ranks(6, 3, LONG).footprint == sim.Base("rectangle", 3, 4)


@pytest.mark.parametrize(("back", "ranks"), [(0.49, ["abc"]), (0.5, ["abc"]), (0.51, ["ab", "c"])])
def test_a_rank_is_level_with_its_foremost_to_half_the_shallowest_base(back, ranks):
    bases = {"c": box(7, 9 - back, 8, 10 - back), "b": box(6, 7, 7, 9.75), "a": box(5, 7, 6, 10)}
    assert list(map("".join, blocks.formation_of(bases, 90).ranks)) == ranks


def test_files_are_those_of_the_widest_rank():
    bases = {
        "a": coin(6.9, 9),
        "b": coin(5, 8),
        "c": coin(6, 8),
        "d": coin(7, 8),
        "e": coin(5.4, 7),
    }
    found = blocks.formation_of(bases, 90)
    assert list(map("".join, found.files)) == ["be", "c", "ad"]
    assert found.outline.corners == near(((7.5, 9.5), (4.5, 9.5), (4.5, 6.5), (7.5, 6.5)))


def test_only_a_rectangle_has_a_front_edge():
    assert set(blocks.front_of(LONG, (5, 7), 90).corners) == {(4.5, 8), (5.5, 8)}
    assert blocks.front_of(sim.Base("round", 1, 1), (5, 7), 90) == coin(5, 7)


EAST, NORTH = sim.Vector(1, 0), sim.Vector(0, 1)


@pytest.mark.parametrize(
    ("outwards", "middle", "along", "met"),
    [
        (NORTH, (20, 32), EAST, [("a", -1.5, -0.5), ("b", -0.5, 0.5), ("c", 0.5, 1.5)]),
        (-NORTH, (20, 28), EAST, [("d", -1.5, -0.5), ("e", -0.5, 0.5), ("c", 0.5, 1.5)]),
        (EAST, (21.5, 30), NORTH, [("c", 0, 2), ("e", -2, 0)]),
    ],
)
def test_a_frontage_is_the_bases_first_met_from_that_side(outwards, middle, along, met):
    bases = laid_out(sim.Ranks(5, 3, LONG), (20, 30), 90)
    assert frontage(bases, outwards, middle, along) == near(met)


def test_a_wide_base_shows_on_both_sides_of_a_narrow_one():
    bases = {"wide": box(1, 0, 6, 1), "narrow": box(2, 1, 3, 2), "hidden": box(1, -1, 6, 0)}
    met = [("narrow", 1, 2), ("wide", 0, 1), ("wide", 2, 5)]
    assert frontage(bases, NORTH, (1, 2), EAST) == met


@pytest.mark.parametrize(
    ("bases", "met"),
    [
        ({"a": coin(5, 7)}, [("a", 2, 2)]),
        ({"a": sim.Base("oval", 1, 2).placed((5, 7))}, [("a", 2, 2)]),
        ({"a": box(4, 6, 6, 8)}, [("a", 1, 3)]),
        ({"a": coin(5, 7), "b": coin(6, 7)}, [("a", 1.5, 2.5), ("b", 2.5, 3.5)]),
    ],
)
def test_only_a_lone_curved_base_is_met_at_a_point(bases, met):
    assert frontage(bases, NORTH, (3, 9), EAST) == near(met)


MEETING = Meeting(
    [Stretch("a", 0, 1), Stretch("b", 1, 2)],
    [Stretch("x", 2, 3), Stretch("y", 3, 3.5), Stretch("x", 3.5, 5)],
)


def test_frontages_meet_corner_to_corner_and_count_each_base_once():
    assert MEETING.pairs() == [("b", "x")]
    assert MEETING.offsets() == {0, 1, 1.5, 2, 2.5, 3, 3.5, 4, 5}
    counts = {-2e-6: 0, -5e-7: 2, 0.9: 2, 1: 4, 2.5: 4, 3.6: 3, 4.5: 2, 5 + 5e-7: 2, 5 + 2e-6: 0}
    assert list(MEETING.counts(np.array([*counts]))) == [*counts.values()]
