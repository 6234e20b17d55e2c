import math
from itertools import combinations

import pytest

import basecontact
from basecontact.rules.dice import TWO_D6
from basecontact.rules.log import events

from support.horus_heresy import TANK, move, status, trooper
from support.play import box, calls, model, needed, play, problem, refusals, removed

DROP = {"id": "drop", "side": "red", "base": '1"'}
FAR_OFF = trooper("foe", 46, 46)
TRUCK = trooper("truck", 24, side="red", **TANK | {"facing": "east"})
RIDERS = DROP | {"aboard": "truck"}


def strike(x=24, y=24, dice=None, model="drop", **action):
    return {"do": "deep-strike", "model": model, "to": [x, y], "dice": dice or {}, **action}


def east(inches, **more):
    return {"scatter": "east", "scatter-distance": inches, **more}


def go(*actions, models=(FAR_OFF,), reserves=(DROP,), **rest):
    return play("horus-heresy", list(models), *actions, reserves=list(reserves), **rest)


def at(ruling, name="drop"):
    return pytest.approx(tuple(model(ruling, name).at), abs=1e-5)


def test_a_deep_strike_scatters_the_full_roll_and_cannot_move_on():
    ruling = go(strike(dice=east(9)), move(34, model="drop"))
    assert (at(ruling), list(refusals(ruling))) == ((33, 24), [2])


@pytest.mark.parametrize(("x", "is_mishap"), [(31, False), (30.9, True)])
def test_by_default_a_mishap_moves_it_to_the_nearest_legal_place(x, is_mishap):
    ruling = go(strike(dice=east(5, pinning=2)), models=[trooper("foe", x)])
    assert (calls(ruling, "mishap")["drop"].answer, at(ruling)) == (is_mishap, (x - 2, 24))


def test_a_scatter_past_a_corner_of_the_table_is_a_mishap():
    dice = {"scatter": "south-west", "scatter-distance": 12}
    assert at(go(strike(2, 2, dice))) == (1.5, 1.5)


@pytest.mark.parametrize("spot", [[30, 24], [10.9, 24]])
def test_the_opponent_must_choose_a_legal_place_within_18_inches(spot):
    action = strike(dice=east(5), choices={"relocate": spot})
    scenario = {"models": [trooper("foe", 30.9)], "reserves": [DROP], "actions": [action]}
    assert "cannot go at" in problem({"game": "horus-heresy", **scenario}).message


@pytest.mark.parametrize(("x", "y"), [(1.49, 24), (44.5, 45), (29.6, 24)])
def test_the_first_model_is_placed_an_inch_from_every_hazard(x, y):
    ruin = box("ruin", "impassable", 31, 20, 33, 28)
    assert "cannot be placed" in refusals(go(strike(x, y), terrain=[ruin]))[1]


def test_six_models_pack_round_the_first():
    ruling = go(strike(dice={"scatter": "hit"}), reserves=[DROP | {"count": 7}])
    places = [model(ruling, f"drop-{n}").at for n in range(2, 8)]
    assert [math.dist(place, (24, 24)) for place in places] == pytest.approx([1] * 6)


def test_models_that_do_not_fit_are_lost():
    """The table has room for one 3" base, and no more."""
    big, table = DROP | {"count": 2, "base": '3"'}, {"width": 5, "height": 5}
    ruling = go(strike(2.5, 2.5, {"scatter": "hit"}), models=[], reserves=[big], table=table)
    assert removed(ruling) == {"drop-2"}


@pytest.mark.parametrize(("x", "pinned"), [(31, {"pinned"}), (31.01, set())])
def test_enemies_within_six_inches_test_for_pinning(x, pinned):
    dice = {"scatter": "hit"} | ({"pinning": 12} if pinned else {})
    assert status(go(strike(dice=dice), models=[trooper("foe", x)]), "foe") == pinned


def test_a_later_unit_lands_near_the_first_unless_the_opponent_places_it():
    first, reserves = strike(dice={"scatter": "hit"}), [DROP, DROP | {"id": "next"}]
    assert "within 12" in refusals(go(first, strike(10.9, model="next"), reserves=reserves))[2]
    orderly = strike(11, dice={"disordered": 2}, model="next")
    assert at(go(first, orderly, reserves=reserves), "next") == (11, 24)
    astray = orderly | {"dice": {"disordered": 1}, "choices": {"relocate": [2, 24]}}
    assert at(go(first, astray, reserves=reserves), "next") == (2, 24)


def mishap_chance(models, action, **rest):
    scenario = {"models": models, "reserves": [DROP], "actions": [action], **rest}
    odds = basecontact.odds({"game": "horus-heresy", **scenario}, precision=0.2)
    return odds.outcomes[1]["drop has a mishap"]


def over_rings(half_angle):
    return 2 / 3 * sum(p * half_angle(ring) / math.pi for ring, p in TWO_D6.chances.items())


def test_the_chance_of_a_mishap_is_exact():
    """By the law of cosines for an enemy 7" away, and by a chord for an edge."""
    enemy = over_rings(lambda ring: math.acos(min((ring**2 + 49 - 4) / (14 * ring), 1)))
    assert mishap_chance([trooper("foe", 31)], strike()) == pytest.approx(enemy, abs=1e-6)
    edge = over_rings(lambda ring: math.acos(min(4.5 / ring, 1)))
    assert mishap_chance([FAR_OFF], strike(6)) == pytest.approx(edge, abs=1e-6)


def get_out(**action):
    return {"do": "disembark", "model": "drop", **action}


@pytest.mark.parametrize(
    ("action", "start", "end"),
    [
        ({}, (21.5, 24), (19, 24)),
        ({"to": [24, 40]}, (24, 25.5), (24, 32.5)),
        ({"to": [30, 24], "access": "front"}, (26.5, 24), (30, 24)),
    ],
)
def test_a_model_is_placed_at_an_access_point_and_then_moves(action, start, end):
    ruling = go(get_out(**action), models=[TRUCK], reserves=[RIDERS])
    (moved,) = ruling.every(events.Moved)
    assert (tuple(moved.path[0]), at(ruling)) == (pytest.approx(start, abs=1e-5), end)


def test_difficult_terrain_slows_those_who_get_out():
    mud = [box("mud", "difficult", 0, 27, 48, 28)]
    ruling = go(get_out(to=[24, 40]), models=[TRUCK], reserves=[RIDERS], terrain=mud)
    assert at(ruling) == (24, 30.5)


def test_a_blocked_access_point_leaves_the_others_and_then_an_emergency():
    models = [TRUCK, trooper("foe", 20)]
    assert "left access point" in go(get_out(), models=models, reserves=[RIDERS]).outcome
    assert "no room" in refusals(go(get_out(access="rear"), models=models, reserves=[RIDERS]))[1]
    ruling = go(get_out(emergency=True, to=[25, 30]), models=models, reserves=[RIDERS])
    assert at(ruling) == (25, 25.5)


@pytest.mark.parametrize(("x", "may"), [(27.5, True), (27.6, False)])
def test_nobody_gets_out_at_cruising_speed(x, may):
    ruling = go(move(x, model="truck"), get_out(), models=[TRUCK], reserves=[RIDERS])
    assert bool(refusals(ruling)) != may


@pytest.mark.parametrize(
    ("abilities", "may"), [([], False), (["Deep Strike"], False), (["Assault Vehicle"], True)]
)
def test_only_an_assault_vehicle_lets_them_charge(abilities, may):
    charge = {"do": "charge", "by": "drop", "target": "foe"}
    charge |= {"dice": {"charge": 12}} if may else {}
    models = [TRUCK | {"abilities": abilities}, trooper("foe", 12)]
    ruling = go(get_out(), charge, models=models, reserves=[RIDERS])
    assert bool(refusals(ruling)) != may


@pytest.mark.parametrize(
    ("reserve", "message"),
    [
        (DROP | {"id": "truck"}, "already in use"),
        (DROP | {"at": [1, 1]}, "no `at`"),
        (DROP | {"aboard": "truk"}, "truk"),
    ],
)
def test_a_reserve_is_checked(reserve, message):
    found = problem({"game": "horus-heresy", "models": [TRUCK], "reserves": [reserve]})
    assert message in found.message


def test_a_model_in_reserve_cannot_act_and_one_on_the_table_cannot_arrive():
    charge = {"do": "charge", "by": "foe", "target": "drop"}
    ruling = go(move(3, model="drop"), charge, strike(model="foe"), get_out())
    assert list(refusals(ruling)) == [1, 2, 3, 4]


HIT = {"scatter": "hit"}
PAIR = [DROP | {"count": 2}]


@pytest.mark.parametrize(
    ("x", "others", "terrain"),
    [
        (1.5, [], []),
        (29.5, [], [box("ruin", "impassable", 31, 20, 33, 28)]),
        (30.5, [], [box("wall", "wall", 31, 20, 33, 28)]),
        (30, [trooper("pal", 31, side="red")], []),
        (32, [], [box("mud", "difficult", 31, 20, 33, 28)]),
    ],
)
def test_the_first_model_may_touch_a_friend_or_a_wall(x, others, terrain):
    assert at(go(strike(x, dice=HIT), models=[FAR_OFF, *others], terrain=terrain)) == (x, 24)


def test_landing_on_a_friend_is_a_mishap():
    ruling = go(strike(dice=east(5)), models=[trooper("pal", 29.8, side="red")])
    assert (at(ruling), calls(ruling, "mishap")["drop"].margin) == ((28.8, 24), pytest.approx(0.2))


def test_a_model_lands_under_a_floor_that_is_higher_than_it():
    floor = box("floor", "impassable", 20, 20, 28, 28, elevation=1.6, height=1)
    assert at(go(strike(dice=HIT), terrain=[floor])) == (24, 24)
    assert refusals(go(strike(), terrain=[floor], reserves=[DROP | {"height": 2}]))


def test_the_opponent_may_move_it_the_full_18_inches():
    action = strike(dice=east(5), choices={"relocate": [11, 24]})
    assert at(go(action, models=[trooper("foe", 30.9)])) == (11, 24)


def test_a_hit_may_list_its_distance():
    assert at(go(strike(dice=HIT | {"scatter-distance": 9}))) == (24, 24)


def test_the_model_that_is_named_lands_first():
    assert at(go(strike(dice=HIT, model="drop-2"), reserves=PAIR), "drop-2") == (24, 24)


def test_the_owner_places_the_rest_in_coherency():
    assert at(go(strike(dice=HIT, choices={"place": [27, 24]}), reserves=PAIR), "drop-2") == (
        27,
        24,
    )
    for spot in ([27.1, 24], [24.9, 24]):
        actions = [strike(dice=HIT, choices={"place": spot})]
        scenario = {
            "game": "horus-heresy",
            "models": [FAR_OFF],
            "reserves": PAIR,
            "actions": actions,
        }
        assert "drop-2 cannot go at" in problem(scenario).message


def test_a_unit_of_two_sizes_packs_without_overlap():
    sizes = {"a": 1, "b": 2, "c": 1, "d": 2}
    reserves = [DROP | {"id": n, "unit": "drop", "base": f'{d}"'} for n, d in sizes.items()]
    ruling = go(strike(dice=HIT), reserves=reserves)
    for one, other in combinations(sizes, 2):
        gap = (
            math.dist(model(ruling, one).at, model(ruling, other).at)
            - (sizes[one] + sizes[other]) / 2
        )
        assert gap == pytest.approx(0, abs=1e-5) if one == "a" else gap > -1e-5


def test_those_who_land_in_dangerous_terrain_test_for_it():
    mines = [
        box("mines", "dangerous", 24.4, 20, 28, 28),
        box("beside", "dangerous", 20, 20, 23.5, 28),
    ]
    assert removed(go(strike(dice=HIT | {"dangerous-terrain": [1]}), terrain=mines)) == {"drop"}


def test_friends_do_not_test_for_pinning():
    assert not status(go(strike(dice=HIT), models=[trooper("pal", 27, side="red")]), "pal")


def test_a_unit_that_arrives_has_moved():
    gun = {"id": "gun", "range": 48, "S": 4, "type": "Heavy 1"}
    fire = {"do": "shoot", "by": "drop", "target": "foe", "dice": {"to-hit": 1}}
    assert needed(go(strike(dice=HIT), fire, reserves=[DROP | {"weapons": [gun]}]), "to-hit") == [
        "6+"
    ]


THREE = [DROP, DROP | {"id": "next"}, DROP | {"id": "last"}]


def test_one_die_is_rolled_for_all_later_units_and_they_go_by_the_first():
    second, third = strike(11, dice={"disordered": 2}, model="next"), strike(37, model="last")
    ruling = go(strike(dice=HIT), second, third, reserves=THREE)
    assert (at(ruling, "last"), "with no scatter" in ruling.verdicts[2]) == ((37, 24), True)


def test_the_opponent_places_a_later_unit_within_24_inches():
    def astray(**choices):
        second = strike(20, dice={"disordered": 1}, model="next", choices=choices)
        actions = [strike(10, dice=HIT), second]
        return {"game": "horus-heresy", "models": [FAR_OFF], "reserves": THREE, "actions": actions}

    kind = basecontact.resolve(astray())
    assert (at(kind, "next"), list(kind.every(events.Moved))) == ((20, 24), [])
    assert at(basecontact.resolve(astray(relocate=[35, 24])), "next") == (35, 24)
    assert "cannot go at" in problem(astray(relocate=[35.1, 24])).message


@pytest.mark.parametrize(("between", "side"), [([{"do": "end-turn"}], "red"), ([], "blue")])
def test_another_turn_or_side_has_a_first_unit_of_its_own(between, side):
    reserves = [DROP, DROP | {"id": "next", "side": side}]
    ruling = go(strike(dice=HIT), *between, strike(5, 5, east(2), "next"), reserves=reserves)
    assert at(ruling, "next") == (7, 5)


def test_the_chances_of_a_deep_strike_sum_to_one():
    scenario = {
        "game": "horus-heresy",
        "models": [FAR_OFF],
        "reserves": [DROP],
        "actions": [strike(6)],
    }
    assert sum(basecontact.odds(scenario, precision=0.2).outcomes[1].values()) == pytest.approx(1)


def test_passengers_arrive_with_their_transport_and_cannot_charge_from_it():
    truck = {key: value for key, value in TRUCK.items() if key != "at"}
    reserves = [truck | {"abilities": "Assault Vehicle"}, RIDERS]
    charge = {"do": "charge", "by": "drop", "target": "foe"}
    actions = strike(), get_out(), strike(dice=HIT, model="truck"), get_out(), charge
    why = refusals(go(*actions, models=[trooper("foe", 12)], reserves=reserves))
    assert (list(why), "aboard" in why[1], "not on the table" in why[2]) == ([1, 2, 5], True, True)
    assert "disembarked" in why[5]


def test_a_unit_gets_out_of_one_transport():
    reserves = [RIDERS | {"id": "a", "unit": "drop"}, DROP | {"id": "b", "unit": "drop"}]
    assert "not all `aboard`" in refusals(go(get_out(), models=[TRUCK], reserves=reserves))[1]


@pytest.mark.parametrize(
    ("access", "place"),
    [("left", (24, 28)), ("right", (24, 20)), ("front", (29, 24)), ("rear", (19, 24))],
)
def test_with_no_point_given_it_stands_three_inches_out(access, place):
    assert at(go(get_out(access=access), models=[TRUCK], reserves=[RIDERS])) == place


def test_by_default_there_is_no_way_out_at_the_front():
    ruling = go(get_out(to=[40, 23.9]), models=[TRUCK], reserves=[RIDERS])
    assert "right access point" in ruling.outcome


def test_a_unit_gathers_round_its_point():
    ruling = go(get_out(to=[18, 24]), models=[TRUCK], reserves=[RIDERS | {"count": 3}])
    away = [math.dist(model(ruling, f"drop-{n}").at, (18, 24)) for n in (1, 2, 3)]
    assert away == pytest.approx([0, 1, 1], abs=1e-5)


def test_the_doorway_is_left_to_the_last_who_needs_it():
    ruling = go(get_out(to=[21.5, 24]), models=[TRUCK], reserves=[RIDERS | {"count": 2}])
    away = [math.dist(model(ruling, f"drop-{n}").at, (21.5, 24)) for n in (1, 2)]
    assert away == pytest.approx([1, 0], abs=1e-4)


@pytest.mark.parametrize(("count", "is_refused"), [(1, False), (2, True)])
def test_models_that_cannot_move_block_the_doorway(count, is_refused):
    riders = RIDERS | {"count": count, "stats": {"Move": 0}}
    assert bool(refusals(go(get_out(), models=[TRUCK], reserves=[riders]))) == is_refused


@pytest.mark.parametrize(
    ("piece", "card", "y"),
    [
        (box("mud", "difficult", 0, 27, 48, 28), {"abilities": "Move Through Cover"}, 32.5),
        (box("mud", "difficult", 0, 25.2, 48, 28), {"stats": {"Move": 1}}, 25.5),
        (box("mud", "difficult", 0, 33, 48, 34), {}, 32.5),
        (box("wood", "cover", 0, 27, 48, 28), {}, 32.5),
    ],
)
def test_what_terrain_costs_those_who_get_out(piece, card, y):
    ruling = go(get_out(to=[24, 40]), models=[TRUCK], reserves=[RIDERS | card], terrain=[piece])
    assert at(ruling) == (24, y)


@pytest.mark.parametrize("action", [{}, {"to": [21.5, 24]}, {"emergency": True}])
def test_those_who_get_out_into_dangerous_terrain_test_for_it(action):
    mines, dice = [box("mines", "dangerous", 20, 20, 21.5, 28)], {"dangerous-terrain": [1]}
    ruling = go(get_out(dice=dice, **action), models=[TRUCK], reserves=[RIDERS], terrain=mines)
    assert removed(ruling) == {"drop"}


def test_in_an_emergency_they_keep_together_and_those_with_no_room_are_lost():
    """The hull fills the table but for a strip behind it, which holds two bases."""
    table, truck = {"width": 5, "height": 2}, TRUCK | {"at": [3, 1]}
    ruling = go(
        get_out(emergency=True, to=[0, 0]),
        models=[truck],
        reserves=[RIDERS | {"count": 3}],
        table=table,
    )
    assert (at(ruling, "drop-1"), at(ruling, "drop-2")) == ((0.5, 0.5), (0.5, 1.5))
    assert removed(ruling) == {"drop-3"}


def test_in_an_emergency_they_stay_an_inch_from_an_enemy():
    ruling = go(get_out(emergency=True), models=[TRUCK, trooper("foe", 19.6)], reserves=[RIDERS])
    x, y = model(ruling, "drop").at
    assert (x, abs(y - 24)) == pytest.approx((21.5, math.sqrt(4 - 1.9**2)), abs=1e-4)


def test_only_an_emergency_gets_them_out_of_a_wreck_and_harm_to_them_is_named():
    gun = {"id": "gun", "range": 48, "S": 10, "type": "Heavy 1"}
    wreck = {"do": "shoot", "by": "foe", "target": "truck", "dice": {"to-hit": 6, "penetration": 3}}
    models = [TRUCK | {"health": 1}, trooper("foe", 40, weapons=[gun])]
    ruling = go(wreck, get_out(), get_out(emergency=True), models=models, reserves=[RIDERS])
    assert (list(refusals(ruling)), at(ruling)) == ([2], (21.5, 24))
    assert ruling.warnings == ["Any harm to those who were aboard truck is not applied."]


@pytest.mark.parametrize(
    ("reserves", "message"),
    [
        ([DROP, DROP], "already in use"),
        ([DROP, DROP | {"id": "other", "unit": "drop"}], "already in use"),
        ([DROP | {"id": "convoy"}], "already in use"),
        ([DROP | {"unit": "convoy"}], "already on the table"),
        ([DROP | {"elevation": 1}], "no `elevation`"),
        ([DROP, RIDERS | {"id": "other", "aboard": "drop"}], "no Vehicle 'drop'"),
        ([DROP | {"count": 0}], "1"),
        ([DROP | {"count": 101}], "100"),
        ([DROP | {"id": f"m{n}"} for n in range(51)], "50"),
    ],
)
def test_reserves_are_checked_against_the_rest_of_the_file(reserves, message):
    models = [TRUCK | {"unit": "convoy"}]
    found = problem({"game": "horus-heresy", "models": models, "reserves": reserves})
    assert message in found.message + found.fix


def test_the_most_that_may_wait_in_reserve():
    reserves = [DROP | {"count": 100}, *(DROP | {"id": f"m{n}"} for n in range(49))]
    cards = basecontact.load(
        {"game": "horus-heresy", "models": [TRUCK], "reserves": reserves}
    ).cards
    assert (len(cards), cards["drop-100"].unit, cards["drop-1"].entry_id, cards["m0"].entry_id) == (
        150,
        "drop",
        "drop",
        "m0",
    )


def test_a_unit_arrives_only_once():
    assert "not waiting" in refusals(go(strike(dice=HIT), strike(10)))[2]


@pytest.mark.parametrize(
    ("way", "x", "y"),
    [("north-east", 46.5, 46.5), ("north-west", 1.5, 46.5), ("south-east", 46.5, 1.5)],
)
def test_beyond_every_corner_is_off_the_table(way, x, y):
    dice, table = {"scatter": way, "scatter-distance": 12}, {"width": 48, "height": 48}
    assert at(go(strike(x, y, dice), models=[trooper("foe", 24)], table=table)) == (x, y)


def test_antigrav_tests_for_the_terrain_that_it_lands_in():
    rider, mines = (
        DROP | {"stats": {"type": "Cavalry (Antigrav)"}},
        box("mines", "dangerous", 20, 20, 28, 28),
    )
    assert removed(
        go(strike(dice=HIT | {"dangerous-terrain": 1}), reserves=[rider], terrain=[mines])
    ) == {"drop"}


def test_an_enemy_within_an_inch_is_a_mishap_though_a_friend_is_nearer():
    models = [trooper("pal", 29, 25.1, "red"), trooper("foe", 30.9)]
    assert calls(go(strike(dice=east(5, pinning=2)), models=models), "mishap")["drop"].answer


def test_a_small_model_is_placed_after_a_large_one_that_does_not_fit():
    reserves = [
        DROP | {"id": n, "unit": "drop", "base": f'{d}"'} for n, d in (("a", 1), ("b", 3), ("c", 1))
    ]
    ruling = go(
        strike(1.5, 1.5, HIT), models=[], reserves=reserves, table={"width": 3.5, "height": 3}
    )
    assert removed(ruling) == {"b"}


def test_models_that_are_crowded_out_of_their_ring_do_not_overlap():
    wall = box("wall", "wall", 24.5, 20, 26, 28)
    ruling = go(strike(dice=HIT), reserves=[DROP | {"count": 7}], terrain=[wall])
    places = [model(ruling, f"drop-{n}").at for n in range(1, 8)]
    assert min(math.dist(*pair) for pair in combinations(places, 2)) > 1 - 1e-5


def test_those_who_get_out_stop_an_inch_from_an_enemy_just_beyond_their_move():
    ruling = go(get_out(to=[24, 32.5]), models=[TRUCK, trooper("foe", 24, 34.4)], reserves=[RIDERS])
    assert at(ruling) == (24, 32.4)


def test_those_who_get_out_pass_through_their_own_unit():
    reserves = [
        RIDERS | {"id": n, "unit": "drop", "stats": {"Move": m}} for n, m in (("a", 1), ("b", 3))
    ]
    ruling = go(get_out(to=[24, 40]), models=[TRUCK], reserves=reserves)
    assert (at(ruling, "a"), at(ruling, "b")) == ((24, 26.5), (24, 28.5))
