import pytest

from basecontact.rules.log import events

from support.play import box, refusals, removed
from support.regiments import (
    block,
    centre,
    flee,
    having,
    lone,
    machine,
    move,
    orcs,
    place,
    rule,
    spears,
    warnings,
)

ENGAGED = [spears(), orcs(y=12)]


def overrun(*rolled):
    return {"do": "overrun", "model": "spears", "dice": {"pursue": list(rolled)}}


def test_a_unit_flees_directly_away_from_its_enemys_centre():
    """The centres are 6" and 8" apart, so 5" is 3" east and 4" north."""
    ruling = rule([spears(), orcs(30, 18, count=1, files=1)], flee(2, 3, **{"from": "spears"}))
    assert place(ruling, "orcs-1") == (33, 22, 53.1301)
    assert having(ruling, "fleeing", "orcs") == {1}


def test_flight_goes_on_until_it_is_clear_of_friends_and_rocks():
    units = [orcs(facing=90), block("gobs", 24, 24, 270)]
    action = flee(3, 3, dice={"panic": 7, "dangerous-terrain": "always 4"})
    ruling = rule(units, action, terrain=[box("rock", "impassable", 26, 28.5, 30, 29)])
    assert place(ruling, "orcs-3") == (24, 31.5, 90)
    assert not removed(ruling)
    assert not having(ruling, "fleeing", "gobs")


def test_a_friend_that_is_fled_through_and_fails_its_test_flees_from_the_nearest_enemy():
    """The centre of the spears is 6" west and 8" south of theirs."""
    lone = {"count": 1, "files": 1}
    units = [spears(at=[18, 16]), orcs(y=19, facing=90, **lone), block("gobs", 24, 24, 270, **lone)]
    dice = {"flee": {"orcs": [6, 6], "gobs": [2, 3]}, "panic": 8}
    ruling = rule(units, flee(dice=dice))
    assert place(ruling, "gobs-1") == (27, 28, 53.1301)
    assert having(ruling, "fleeing", "gobs") == {1}


@pytest.mark.parametrize(
    ("friend", "others"), [({"status": "fleeing"}, []), ({}, [spears(at=[29, 24], facing=180)])]
)
def test_a_friend_that_is_fleeing_or_engaged_does_not_test(friend, others):
    units = [orcs(facing=90), block("gobs", 25.5, 24, 90, **friend), *others]
    ruling = rule(units, flee(6, 6))
    assert "panic" not in {roll.name for roll in ruling.every(events.Rolled)}


@pytest.mark.parametrize(
    ("friend", "is_named"),
    [
        ({}, True),
        ({"at": [35.01, 12]}, False),
        ({"status": "fleeing"}, False),
        ({"side": "red"}, False),
    ],
)
def test_panic_that_is_not_played_is_named(friend, is_named):
    units = [*ENGAGED, block("gobs", 35, 12, 270) | friend]
    told = ['orcs breaks within 6" of gobs: Panic for that is not rolled.']
    assert warnings(rule(units, flee(6, 6, dice={"pursue": [1, 1]}))) == told * is_named


def test_a_unit_caught_between_two_enemies_flees_through_the_second():
    units = [*ENGAGED, block("guard", 24, 14, 270, side="red")]
    dice = {"pursue": "always 1", "dangerous-terrain": [3, 3, 3, 4, 4, 4, 4, 4, 4, 4]}
    assert len(removed(rule(units, flee(6, 6, dice=dice, **{"from": "spears"})))) == 3


def test_a_pursuit_in_the_enemys_turn_leaves_the_unit_its_own_move():
    ruling = rule(ENGAGED, flee(6, 6, dice={"pursue": [1, 1]}), move({"forward": 4}))
    assert place(ruling, "spears-3") == (24, 16.5, 90)


@pytest.mark.parametrize(("dice", "lost"), [((2, 3), 0), ((3, 3), 10)])
def test_a_unit_that_touches_the_edge_is_lost(dice, lost):
    ruling = rule([orcs(y=41, facing=90)], flee(*dice), table={"width": 48, "height": 48})
    assert len(removed(ruling)) == lost


@pytest.mark.parametrize(("dice", "lost", "y"), [([3, 4], 10, 17.5), ([3, 3], 0, 16.5)])
def test_a_pursuer_catches_by_rolling_as_high(dice, lost, y):
    ruling = rule(ENGAGED, flee(3, 4, dice={"pursue": dice}))
    assert len(removed(ruling)) == lost
    assert place(ruling, "spears-3") == (24, y, 90)


def test_a_broken_unit_flees_square_from_the_side_that_it_fought():
    ruling = rule([spears(), orcs(27, 12)], flee(6, 6, dice={"pursue": [1, 1]}))
    assert place(ruling, "orcs-3") == (27, 24.5, 90)


@pytest.mark.parametrize(
    ("dice", "y"), [({"restrain": 7}, 10.5), ({"restrain": 8, "pursue": [1, 1]}, 12.5)]
)
def test_holding_back_takes_a_test(dice, y):
    assert place(rule(ENGAGED, flee(6, 6, restrain="spears", dice=dice)), "spears-3") == (24, y, 90)


def test_a_unit_that_is_still_engaged_does_not_pursue():
    ruling = rule([*ENGAGED, block("gobs", 24, 8, 90)], flee(6, 6))
    assert place(ruling, "spears-3") == (24, 10.5, 90)


@pytest.mark.parametrize(("side", "y", "fighting"), [("red", 15.5, 0), ("blue", 16.5, 10)])
def test_a_pursuer_halts_short_of_a_friend_and_charges_an_enemy(side, y, fighting):
    units = [*ENGAGED, block("others", 24, 18, 270, side=side)]
    ruling = rule(units, flee(1, 1, dice={"pursue": [5, 5]}))
    assert place(ruling, "spears-3") == (24, y, 90)
    assert len(having(ruling, "fighting", "spears")) == fighting


def test_a_pursuer_whose_pivot_meets_an_enemy_charges_it():
    """The spears fought to their right. Facing east, their front would run up to y = 12.5."""
    units = [spears(), orcs(27, 10, 180, count=1, files=1), block("gobs", 24.8, 12.6, 270, 1, 1)]
    ruling = rule(units, flee(1, 1, dice={"pursue": [5, 5]}))
    assert having(ruling, "fighting", "gobs") == {1}
    assert ruling.state.models["spears-3"].at[1] == pytest.approx(11.6)


def test_an_overrun_goes_straight_ahead_and_stays_on_the_table():
    assert place(rule([spears()], overrun(4, 5)), "spears-3") == (24, 19.5, 90)
    to_the_edge = rule([spears(at=[24, 4], facing=270)], overrun(4, 5))
    assert place(to_the_edge, "spears-3") == (24, 0.5, 270)


def test_an_unreadable_leadership_is_refused_before_anything_moves():
    units = [spears(stats={"Ld": "-"}, status="fighting"), orcs(y=12)]
    action = {"do": "flee", "model": "orcs", "restrain": "spears"}
    assert "not a number" in refusals(rule(units, action))[1]


GUARD = block("guard", 24, 30, 270, side="red")


@pytest.mark.parametrize(
    ("units", "action", "reason"),
    [
        ([orcs(stats={"type": "war-machine"})], flee(), "cannot flee"),
        ([orcs()], flee(**{"from": "orcs"}), "from itself"),
        ([orcs()], flee(model="orcs-1"), "moves as a whole"),
        ([*ENGAGED, GUARD], flee(**{"from": "guard"}), "so flees from spears"),
        ([*ENGAGED, GUARD], flee(restrain="guard"), "no pursuit to stop"),
        (ENGAGED, overrun(), "engaged"),
        ([spears(status="fleeing")], overrun(), "is fleeing, and cannot"),
        ([spears(stats={"type": "war-machine"})], overrun(), "is a war machine, and cannot"),
    ],
)
def test_who_cannot_flee_or_overrun(units, action, reason):
    assert reason in refusals(rule(units, action))[1]


def test_flight_ends_the_combat():
    ask, away = (
        {"do": "who-fights", "model": "orcs"},
        flee(6, 6, restrain="spears", dice={"restrain": 2}),
    )
    ruling = rule(ENGAGED, ask, away)
    assert (having(ruling, "fighting", "spears"), having(ruling, "fighting", "orcs")) == (
        set(),
        set(),
    )


@pytest.mark.parametrize(
    ("fields", "y"), [({}, 24), ({"from": "guard"}, 24), ({"from": "spears"}, 0)]
)
def test_between_two_enemies_it_flees_from_the_one_named_or_else_the_first(fields, y):
    units = [spears(at=[24, 24]) | {"id": "guard"}, orcs(y=26), spears(at=[24, 28], facing=270)]
    dice = {"restrain": "always 2", "dangerous-terrain": "always 6"}
    ruling = rule(units, flee(6, 6, dice=dice, restrain=["guard", "spears"], **fields))
    assert centre(ruling, "orcs") == (24, 14 + y, 90 if y else 270)
    assert any("With no `from`" in line for line in ruling.assumptions) == (not fields)


@pytest.mark.parametrize(
    ("rolled", "verdict"), [([4, 4], "axes catches orcs"), ([4, 3], "orcs flees")]
)
def test_either_of_two_pursuers_may_catch_it(rolled, verdict):
    units = [spears(at=[21.5, 10]), block("axes", 26.5, 10, 90, side="red"), orcs(y=12)]
    ruling = rule(units, flee(4, 4, dice={"pursue": {"spears": [1, 2], "axes": rolled}}))
    assert ruling.outcome.startswith(verdict)
    assert (centre(ruling, "spears"), centre(ruling, "axes")) == (
        (21.5, 13, 90),
        (26.5, 10 + sum(rolled), 90),
    )


@pytest.mark.parametrize(
    ("ours", "others", "y"),
    [
        ({"stats": {"type": "war-machine"}}, [], 10),
        ({"status": "fleeing"}, [], 10),
        ({}, [block("gobs", 24, 8, 90, status="fleeing")], 13),
    ],
)
def test_who_is_free_to_pursue(ours, others, y):
    dice = {"pursue": [1, 2]} if others else {}
    ruling = rule([spears(**ours), orcs(y=12), *others], flee(6, 6, dice=dice))
    assert centre(ruling, "spears") == (24, y, 90)


def test_a_unit_flees_from_the_centre_of_a_round_enemy():
    """It touches the front 0.75" east of the middle, so the centres are 0.75" and 1" apart."""
    beast = lone("beast", 24.75, 17, side="red", base='1"')
    action = flee(2, 3, restrain="beast", dice={"restrain": 2})
    ruling = rule([orcs(count=5)], action, models=[beast])
    assert centre(ruling, "orcs") == (21, 22, 126.8699)


def test_a_broken_unit_takes_no_test_for_pivoting_over_the_enemy_that_it_fought():
    """Charged in the flank, its corners swing out over the spears."""
    units = [spears(), orcs(y=11.5, facing=0, count=4, files=1)]
    ruling = rule(units, flee(6, 6, restrain="spears", dice={"restrain": 2}))
    assert centre(ruling, "orcs") == (24, 23.5, 90)


@pytest.mark.parametrize(
    ("rock", "inches", "told"),
    [
        ((20, 26, 28, 27), 6, 'orcs flees 6".'),
        (
            (20, 25.9, 28, 27),
            11,
            'orcs flees 11" through rock, 5" more than its roll, to get clear.',
        ),
        ((27.5, 20, 28, 27), 6, 'orcs flees 6".'),
        (
            (20, 19.5, 28, 22.5),
            6.5,
            'orcs flees 6.5" through rock, 0.5" more than its roll, to get clear.',
        ),
    ],
)
def test_a_flight_may_end_at_exactly_an_inch(rock, inches, told):
    action = flee(3, 3, dice={"dangerous-terrain": "always 6"})
    ruling = rule([orcs(facing=90)], action, terrain=[box("rock", "impassable", *rock)])
    assert (centre(ruling, "orcs"), ruling.outcome) == ((24, 18 + inches, 90), told)


def test_a_flight_may_end_near_the_edge_and_one_that_leaves_takes_no_test():
    table = {"table": {"width": 48, "height": 48}}
    assert centre(rule([orcs(y=41.5, facing=90)], flee(2, 3), **table), "orcs") == (24, 46.5, 90)
    units, bog = (
        [orcs(y=41.5, facing=90), block("gobs", 33, 46, 90)],
        box("bog", "dangerous", 20, 43, 28, 44),
    )
    ruling = rule(units, flee(6, 6), terrain=[bog], **table)
    assert ruling.outcome.startswith("orcs flees 5.5\" to the table's edge")
    assert "leaves the table within" in warnings(ruling)[0]


def test_a_unit_whose_pivot_crosses_the_edge_is_lost_where_it_stands():
    units = [spears(at=[15, 1.5]), orcs(y=1.5)]
    ruling = rule(units, flee(1, 1, **{"from": "spears"}))
    assert (len(removed(ruling)), place(ruling, "orcs-3")) == (10, (24.5, 1.5, 0))


@pytest.mark.parametrize(
    ("enemies", "end"),
    [
        ([], (24, 19, 270)),
        ([lone("a", 10, 24, side="red"), lone("b", 34, 24, side="red")], (19, 24, 180)),
        ([lone("a", 10, 24, side="red"), lone("b", 34, 24, side="red", elevation=12)], (29, 24, 0)),
    ],
)
def test_a_panicked_unit_flees_from_the_nearest_enemy_or_else_straight_on(enemies, end):
    dice = {"flee": {"orcs": [6, 6], "gob": [2, 3]}, "panic": 8}
    ruling = rule([orcs(facing=90)], flee(dice=dice), models=[lone("gob", 24, 24, 270), *enemies])
    assert place(ruling, "gob") == end


@pytest.mark.parametrize(
    ("friend", "why"),
    [
        (machine("it", 24, 24), "is a war machine"),
        (lone("it", 24, 24, stats={"Ld": "*"}), "not a number"),
    ],
)
def test_a_panic_test_that_cannot_be_rolled_is_named(friend, why):
    ruling = rule([orcs(facing=90)], flee(6, 6), models=[friend])
    assert (why in warnings(ruling)[0], ruling.state.models["it"].status) == (True, set())


def test_a_friend_that_two_flights_cross_flees_only_once():
    """The first friend runs east through the second, before the second's turn comes."""
    models = [lone("a", 22, 24, 0), lone("b", 25, 24, 0), lone("c", 26, 26, 90)]
    dice = {"flee": {"orcs": [6, 6], "a": [5, 5], "b": [1, 1], "c": [6, 6]}, "panic": "always 12"}
    ruling = rule([orcs(facing=90)], flee(dice=dice), models=models)
    assert [place(ruling, name) for name in "abc"] == [(32, 24, 0), (27, 24, 0), (26, 38, 90)]
    assert sum("tests for Panic again" in line for line in ruling.assumptions) == 1


@pytest.mark.parametrize(
    ("table", "gone", "verdict"),
    [
        ({"models": [lone("it", 24, 17.5, 270)]}, 6, "spears charges it in the front"),
        (
            {"models": [lone("it", 24, 17.6, 270)]},
            5.1,
            'spears overruns 5.1", halting short of it.',
        ),
        ({"models": [lone("it", 24, 16.5, 90, status="fleeing")]}, 5, "spears catches it"),
        ({"models": [lone("it", 24, 18.5, side="red")]}, 6, 'spears overruns 6".'),
        ({"models": [lone("it", 27.1, 14, side="red")]}, 6, 'spears overruns 6".'),
        ({"models": [lone("it", 24, 8, side="red")]}, 6, 'spears overruns 6".'),
        ({"terrain": [box("it", "impassable", 26, 15, 28, 16)]}, 3, 'spears overruns 3", halting'),
    ],
)
def test_what_an_overrun_meets(table, gone, verdict):
    ruling = rule([spears()], overrun(3, 3), **table)
    assert (centre(ruling, "spears"), ruling.outcome[: len(verdict)]) == (
        (24, 10 + gone, 90),
        verdict,
    )


ON_THE_RIGHT = [spears(), orcs(27, 10, 180, count=1, files=1)]


def test_a_pursuer_pivots_to_face_the_way_that_the_fugitive_went():
    assert centre(rule(ON_THE_RIGHT, flee(6, 6, dice={"pursue": [2, 3]})), "spears") == (29, 10, 0)


@pytest.mark.parametrize(
    "table",
    [
        {"terrain": [box("it", "impassable", 15, 12.3, 35, 13.3)]},
        {"models": [lone("it", 25, 12.8, side="red", base='20x1"')]},
    ],
)
def test_a_pursuer_with_no_room_pivots_as_far_as_it_can(table):
    """Its highest corner, 2.5 sin + cos above its centre, reaches 2.3" at 36.9 degrees."""
    ruling = rule(ON_THE_RIGHT, flee(1, 1, dice={"pursue": [2, 3]}), **table)
    assert centre(ruling, "spears") == (24, 10, 90 - 36)


def test_a_pursuer_with_its_back_to_a_rock_cannot_pivot_at_all():
    rock = box("rock", "impassable", 15, 8, 26.5, 9)
    ruling = rule(ON_THE_RIGHT, flee(1, 1, dice={"pursue": [2, 3]}), terrain=[rock])
    assert centre(ruling, "spears") == (24, 15, 90)
    assert any("no room to pivot" in line for line in ruling.assumptions)


@pytest.mark.parametrize(
    ("enemy", "is_charged"),
    [
        (machine("it", 25, 13.1), True),
        (machine("it", 25, 13.1, base='2x2"'), True),
        (lone("it", 25, 12.6, status="fleeing"), False),
        (lone("it", 25, 13), False),
    ],
)
def test_which_enemies_a_pivot_charges(enemy, is_charged):
    """Facing east, the front would run up x = 25 to y = 12.5."""
    ruling = rule(ON_THE_RIGHT, flee(1, 1, dice={"pursue": [1, 1]}), models=[enemy])
    assert ("charges it" in ruling.outcome) == is_charged
    assert not is_charged or ruling.state.models["spears-3"].at[1] == pytest.approx(11.6)


def test_an_overrun_halts_short_of_an_enemy_that_it_cannot_charge():
    """Rocks keep it from closing the door on a corner, and the enemy is engaged."""
    rocks = [box("a", "impassable", 19, 8, 21.5, 16), box("b", "impassable", 26.5, 8, 29, 16)]
    half = 0.5**0.5
    models = [lone("it", 24, 14 + half, 45), lone("pal", 24 + half, 14 + 2 * half, 45, "red")]
    assert centre(rule([spears()], overrun(3, 3), models=models, terrain=rocks), "spears") == (
        24,
        12,
        90,
    )


@pytest.mark.parametrize(("x", "width", "end"), [(24.8, 1, 23.8), (24, 3.5, 24)])
def test_a_pivot_that_charges_takes_the_nearest_of_the_best_places(x, width, end):
    enemy = lone("it", x, 12.6, 270, base=f'{width}x1"')
    ruling = rule(ON_THE_RIGHT, flee(1, 1, dice={"pursue": [1, 1]}), models=[enemy])
    assert centre(ruling, "spears") == (end, 11.1, 90)


def test_each_step_of_a_pursuit_cites_its_rule():
    ruling = rule(ENGAGED, flee(1, 1, dice={"pursue": [1, 1]}))
    cited = {roll.name: roll.rule for roll in ruling.every(events.Rolled)}
    assert cited == {"flee": "flee", "pursue": "pursuit"}
