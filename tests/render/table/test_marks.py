"""What the table's marks show, and that they do not hide one another."""

import math

import pytest

import basecontact
from basecontact.render.layouts.film import Film
from basecontact.render.scene.drawing import Area, Disc, Patch, Text, bounds_of
from basecontact.render.scene.theme import load_theme
from basecontact.rules.scenario.tabletop import TableSize

THEME = load_theme()


def table_of(source):
    film = Film(basecontact.resolve(source))
    return film.canvas_at(film.timeline.seconds)


def words(canvas):
    return [shape.text for shape in canvas.shapes if isinstance(shape, Text)]


def keys(canvas):
    return [meaning for meaning, _ in canvas.legend]


def filled(canvas, kind, colour):
    return [s for s in canvas.shapes if isinstance(s, kind) and s.fill == colour]


def slide(distance, at=(10, 10), **more):
    model = {"id": "a", "side": "blue", "base": '1"', "at": list(at)}
    action = {"do": "slide", "model": "a", "direction": "west", "distance": distance}
    return {"game": "sandbox", "models": [model], "actions": [action], **more}


def test_the_ground_crossed_is_as_wide_as_the_base_and_runs_from_ghost_to_base():
    canvas = table_of(slide(4))
    (swath,) = filled(canvas, Patch, THEME.sides[0].colour.faded(0.2))
    corners = canvas.camera.pixels([(5.5, 10.5), (10.5, 9.5)])
    assert bounds_of(swath) == pytest.approx((*corners[0], *corners[1]), abs=0.01)


@pytest.mark.parametrize("name", ["into-a-wall", "shock-wave", "half-an-inch", "stopped-on-top"])
def test_the_prone_icon_keeps_off_the_head_of_the_arrow(name):
    canvas = table_of(name)
    icons = [disc for disc in filled(canvas, Disc, THEME.paper) if disc.radius > 7]
    heads = [area for area in filled(canvas, Area, THEME.ink) if len(area.points) == 3]
    assert icons
    assert heads
    assert all(math.dist(i.centre, p) > i.radius for i in icons for h in heads for p in h.points)


def test_a_large_base_that_stops_a_slide_is_in_view_and_named():
    scenario = slide(9)
    scenario["models"].append({"id": "barge", "base": '4x4"', "at": [4, 10]})
    canvas = table_of(scenario)
    assert canvas.camera.seen.holds((2, 10))
    assert "Barge" in words(canvas)


def test_a_hit_keeps_off_the_ring_round_a_close_call():
    canvas = table_of("grazed-in-passing")
    (ring,) = (s for s in canvas.shapes if isinstance(s, Disc) and s.fill is None and s.radius == 9)
    hits = filled(canvas, Area, THEME.hit)
    assert len(hits) == 2
    assert not any(bounds_of(hit).overlap(bounds_of(ring)) for hit in hits)


@pytest.mark.parametrize(
    ("name", "meaning", "is_seen"),
    [
        ("into-a-wall", "cut short", True),
        ("jammed-shove", "cut short", False),  # the pushes' arrows lie over it
        ("hook-and-tug", "measured", False),  # a close call lies over it
        ("rider-in-the-arc", "removed", False),  # the rider stands on the wolf
    ],
)
def test_the_legend_has_only_what_can_be_seen(name, meaning, is_seen):
    assert (meaning in keys(table_of(name))) == is_seen


@pytest.mark.parametrize("name", ["stone-on-a-seam", "monster-as-a-shield"])
def test_every_member_of_a_block_keeps_its_number(name):
    canvas, models = table_of(name), basecontact.resolve(name).state.models.values()
    shown = {text.box for text in canvas.shapes if isinstance(text, Text)}
    inked = [text for text in canvas.occupied.numbers if text.colour == THEME.ink]
    assert len(inked) == sum(model.ranked for model in models)
    assert all(text.box in shown for text in inked)


def test_a_crowd_shows_only_its_closest_hit_and_its_closest_miss():
    measured = [text for text in words(table_of("clover-on-a-horde")) if text[-1:] == "r"]
    assert sorted(text.split()[1] for text in measured) == ["clear", "under"]


def test_a_miss_is_shown_though_a_later_shot_hits():
    assert '0.13" clear' in words(table_of("spread-line"))


def test_a_markers_name_lies_on_no_other_marker():
    canvas = table_of("through-the-mines")
    fields = [label.about.grown(-12) for label in canvas.labels if "field" in label.lines[0][0]]
    names = [s.box for s in canvas.shapes if isinstance(s, Text) and "field" in s.text]
    assert len(names) == 3
    assert not any(name.overlap(field) for name in names for field in fields)


def test_in_a_crowd_each_unit_is_named_once_and_so_is_a_model_on_its_own():
    models = [
        {"id": f"{unit}{n}", "unit": unit, "at": [10 + 2 * n, y]}
        for unit, y in (("pikes", 10), ("bows", 16))
        for n in range(9)
    ]
    canvas = table_of({"game": "sandbox", "models": [*models, {"id": "lord", "at": [4, 13]}]})
    assert sorted(w for w in words(canvas) if w[0].isalpha()) == ["Bows", "Lord", "Pikes"]


@pytest.mark.parametrize(
    ("distance", "more", "is_drawn"),
    [
        (1, {}, False),
        (1, {"table": TableSize().model_dump()}, False),
        (1, {"table": {"width": 72}}, True),
        (5, {}, True),
    ],
)
def test_the_default_tables_edge_is_drawn_only_if_it_is_reached(distance, more, is_drawn):
    assert ("off the table" in keys(table_of(slide(distance, (2.6, 10), **more)))) == is_drawn


@pytest.mark.parametrize("name", ["blocked-knock-back", "grazed-in-passing"])
def test_an_inset_draws_a_base_and_its_path_in_their_sides_colour(name):
    shapes = Film(basecontact.resolve(name)).diagram().layers[-1].shapes
    lens = next(n for n, shape in enumerate(shapes) if getattr(shape, "radius", 0) > 50)
    assert all(area.fill.blue > area.fill.red + 50 for area in shapes[lens + 1 : lens + 3])


@pytest.mark.parametrize(("given", "has_front"), [({}, False), ({"facing": "east"}, True)])
def test_a_dark_age_model_with_no_facing_is_drawn_with_no_front(given, has_front):
    scenario = {"game": "dark-age", "models": [{"id": "a", **given}]}
    assert ("front" in keys(table_of(scenario))) == has_front
