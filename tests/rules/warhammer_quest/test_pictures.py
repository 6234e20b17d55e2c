"""What stays marked on the board."""

import basecontact
from basecontact.render.layouts.film import Film
from basecontact.render.timing.timeline import Timeline
from basecontact.rules.log import events

from support.warhammer_quest import arena, move


def marks(moment, *kinds):
    return [event for event, _ in moment.marked if isinstance(event, kinds)]


def ending(ruling):
    timeline = Timeline(ruling)
    return timeline.at(timeline.seconds)


def test_a_whole_combat_shows_one_move_or_blow_at_a_time():
    timeline = Timeline(basecontact.resolve("guardroom-brawl"))
    moments = [timeline.at(start - 0.01) for start in timeline.starts[1:]]
    assert max(len(marks(moment, events.Moved, events.Traced)) for moment in moments) == 1


def test_its_picture_keeps_the_last_turn_and_clears_the_earlier_dead():
    moment = ending(basecontact.resolve("guardroom-brawl"))
    assert [event.model for event in marks(moment, events.Moved, events.Hit)] == [
        "barbarian",
        "archer",
    ]
    assert moment.cleared == {"sneak", "snitch", "elf", "minotaur"}


def test_a_large_monster_appears_once_the_others_have_moved_aside():
    timeline = Timeline(basecontact.resolve("dragon-in-a-full-room"))
    start, end = timeline.starts[1], timeline.beats[1].schedule.end
    during, after = timeline.at(start + end / 2), timeline.at(start + end + 0.1)
    assert set(during.moving) == {"dwarf", "wizard"}
    assert ("dragon" in during.state.models, "dragon" in after.state.models) == (False, True)


def test_a_short_ruling_keeps_every_move_and_the_last_reach():
    moment = ending(basecontact.resolve("plugged-doorway"))
    assert len(marks(moment, events.Moved, events.Routed)) == 4
    assert [event.label for event in marks(moment, events.Outlined)] == ["orc's reach"]


def test_a_hit_on_the_dead_is_not_drawn_on_whoever_stands_there_now():
    assert [hit.model for hit in marks(ending(basecontact.resolve("dead-loader")), events.Hit)] == [
        "elf"
    ]


def test_the_squares_in_reach_stop_at_an_enemy():
    (reach,) = arena("m...... ....A..", move("m", [1, 1])).every(events.Outlined)
    assert {area.at for area in reach.areas} == {(x, y) for x in range(4) for y in range(2)}


def test_a_doorway_is_drawn_only_where_floor_leads_out_of_a_section():
    def has_doorway(picture):
        ruling = arena(picture, sections=[{"id": "cell", "from": [0, 0], "to": [1, 0]}])
        shapes = (shape for layer in Film(ruling).diagram().layers for shape in layer.shapes)
        return "doorway" in {getattr(shape, "text", None) for shape in shapes}

    assert (has_doorway("A..."), has_doorway("A.#.")) == (True, False)
