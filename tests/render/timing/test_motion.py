import io
import math
from dataclasses import replace
from itertools import pairwise

import pytest
from PIL import Image

import basecontact
from basecontact import sim
from basecontact.render.formats import raster
from basecontact.render.layouts.film import Film
from basecontact.render.scene.drawing import Text
from basecontact.render.scene.theme import load_theme
from basecontact.render.timing import cues
from basecontact.render.timing.timeline import Timeline, frame_times
from basecontact.rules.log import events


def cued(timeline, kind):
    """Each effect of a kind, with when it begins and ends."""
    return [
        (effect, start + begin, start + end)
        for start, beat in zip(timeline.starts, timeline.beats, strict=True)
        for effect, begin, end in beat.schedule.cues
        if isinstance(effect, kind)
    ]


def timeline_of(name):
    return Timeline(basecontact.resolve(name))


def test_a_frame_does_not_depend_on_those_drawn_before_it():
    ruling = basecontact.resolve("stone-on-a-friend")
    times = frame_times(Film(ruling).timeline)[::17]

    def drawn(times):
        film = Film(ruling)
        return {time: raster.image_of(film.scene_at(time), 0.25).tobytes() for time in times}

    assert drawn(times) == drawn(reversed(times))


def test_dice_settle_then_the_blow_lands_then_the_victim_flies():
    timeline = timeline_of("push-chain")
    (_, _, settled), *_ = cued(timeline, cues.Tumble)
    ((lunge, leans, recovers),) = cued(timeline, cues.Lunge)
    (flash, lands, _), *_ = cued(timeline, cues.Flash)
    assert (lunge.model.id, flash.at) == ("kicker", (10, 10))
    assert settled < leans < lands < recovers
    assert not any(isinstance(event, events.Hit) for event, _ in timeline.at(leans).shown)
    assert timeline.at(recovers).position("brute") == (10, 10)


def test_each_contact_flashes_where_and_when_the_bases_meet():
    timeline = timeline_of("push-chain")
    _, *contacts = cued(timeline, cues.Flash)
    pairs = ("brute", "scout"), ("scout", "medic")
    for (flash, begins, _), pair in zip(contacts, pairs, strict=True):
        one, other = (timeline.at(begins).posed(model).outline for model in pair)
        assert sim.separation(one, other).gap == pytest.approx(0, abs=1e-6)
        assert flash.at == pytest.approx((other.centre.x - 15 * sim.MM, 10))


def test_a_charge_flashes_as_it_arrives():
    timeline = timeline_of("round-the-crater")
    ((_, begins, _),) = cued(timeline, cues.Flash)
    assert timeline.at(begins - 0.01).moving
    assert not timeline.at(begins + 0.01).moving


def test_a_marker_drifts_before_the_shell_lands_and_the_dead_go_last():
    timeline = timeline_of("stone-on-a-friend")
    kinds = cues.Flight, cues.Blast, cues.Flash, cues.Loss, cues.Lift
    (flight, *_), (blast, *_), *_ = each = [cued(timeline, kind)[0] for kind in kinds]
    begins = [begin for _, begin, _ in each]
    assert begins == sorted(set(begins))
    assert flight.end == pytest.approx((26, 24)) == blast.template.at
    drifts = (done for e, done in timeline.at(begins[0]).shown if isinstance(e, events.MarkerMoved))
    assert list(drifts) == [1]


def test_a_ball_flies_before_the_dice_for_its_wounds():
    timeline = timeline_of("slanting-cannonball")
    ((_, flies, _),) = cued(timeline, cues.Flight)
    assert sum(begin < flies for _, begin, _ in cued(timeline, cues.Tumble)) == 2


@pytest.mark.parametrize("made", [1, 0.75, 0.2])
def test_a_throw_slows_evenly_and_keeps_the_speed_that_it_has_left(made):
    pace = cues.slowing(made)
    ways = [pace.way_gone(n / 1000) for n in range(1001)]
    speeds = [after - before for before, after in pairwise(ways)]
    assert (ways[0], ways[-1]) == pytest.approx((0, 1))
    assert speeds[-1] / speeds[0] == pytest.approx(math.sqrt(1 - made), abs=1e-3)
    assert pace.time_taken(ways[300]) == pytest.approx(0.3)


def test_the_camera_moves_in_on_the_deciding_call_as_it_is_made():
    film = Film(basecontact.resolve("clipped-by-a-blast"))
    ((close_up, begin, end),) = cued(film.timeline, cues.CloseUp)
    before, close, after = (
        film.canvas_at(t).camera for t in (begin, (begin + end) / 2, end + 1e-6)
    )
    assert close_up.call is film.timeline.deciding_call
    assert close.middle.get_distance(close_up.call.line[0]) < 0.05
    assert close.scale > 1.5 * after.scale == 1.5 * before.scale


def test_the_camera_opens_on_a_distant_firer_and_then_closes_in():
    film = Film(basecontact.resolve("stone-on-a-friend"))
    first, last = (film.canvas_at(time).camera for time in (0, film.timeline.seconds))
    assert [camera.seen.holds((24, 4)) for camera in (first, last)] == [True, False]


@pytest.mark.parametrize("name", ["pivot-clips-a-house", "front-or-flank"])
def test_a_units_label_does_not_jump_as_it_turns(name):
    film = Film(basecontact.resolve(name))
    timeline, turns = film.timeline, 0
    for start, beat in zip(timeline.starts, timeline.beats, strict=True):
        if any(getattr(event, "angle", 0) for event in beat.evidence):
            begin, end = beat.schedule.begin + 1e-6, beat.schedule.end + 1e-6
            frames = (film.canvas_at(start + begin + (end - begin) * n / 30) for n in range(31))
            places = [
                (n, shape.box.centre)
                for n, frame in enumerate(frames)
                for shape in frame.shapes
                if isinstance(shape, Text) and shape.text == "Spears"
            ]
            assert len(places) > 24  # it is hidden while it passes the deciding line
            assert all(a.get_distance(b) < 15 * (m - n) for (n, a), (m, b) in pairwise(places))
            turns += 1
    assert turns


def test_with_reduced_motion_a_gif_has_one_frame_for_each_step_and_one_camera():
    theme = replace(load_theme(), reduced_motion=True)
    film = Film(basecontact.resolve("stone-on-a-friend"), theme=theme)
    assert Image.open(io.BytesIO(raster.gif(film))).n_frames == len(film.timeline.beats)
    assert {film.canvas_at(time).camera for time in film.timeline.starts} == {film.camera}


def test_a_casualty_from_the_rear_rank_is_linked_to_a_model_that_was_hit():
    timeline = timeline_of("slanting-cannonball")
    at = {tuple(model.outline.centre): model.id for model in timeline.last.state.models.values()}
    links = [
        (at[tuple(link.start)], at[tuple(link.end)]) for link, *_ in cued(timeline, cues.Passing)
    ]
    assert {start for start, _ in links} == {"spears-3", "spears-4", "spears-8"}
    assert {end for _, end in links} == {"spears-13", "spears-14", "spears-15"}
