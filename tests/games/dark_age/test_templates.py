"""Blasts, jets, explosions, clouds, shard fields and Puds."""

import math

import pytest

from basecontact.rules import events

from support.dark_age import (
    HIT,
    MISS,
    SAVE,
    WOUND,
    arms,
    at_most,
    attack,
    blow,
    do,
    fight,
    fighter,
    laid,
    linger,
    shoot,
    state,
    steps,
)
from support.play import MM, box, hits, needed, refusals

SAVES = {"save": f"always {SAVE}"}


def throw(aim, die=HIT, **dice):
    return attack({"to-hit": die, **SAVES, **dice}, target=None, aim=aim)


@pytest.mark.parametrize(
    ("y", "reading", "struck"),
    [(12.49, "overlap", 1), (12.5, "overlap", 0), (12.5, "tangent", 1), (12.51, "tangent", 0)],
)
def test_a_blast_is_a_radius(y, reading, struck):
    assert (
        len(hits(shoot(throw([14, y]), has="BL 2", readings={"template-touch": reading}))) == struck
    )


@pytest.mark.parametrize(
    ("die", "distance", "y"), [(8, [], 16), (9, 1, 16), (9, 5, 18), (9, 20, 18)]
)
def test_a_miss_drifts_half_a_d20_up_to_half_the_throw(die, distance, y):
    dice = {"scatter": "always north", "scatter-distance": distance}
    ruling = shoot(throw([10, 16], die, **dice), has="Smoke Cloud (BL 1)")
    assert needed(ruling, "to-hit") == at_most(8)
    assert ruling.to_dict()["markers"] == [{"rule": "smoke-cloud", "at": [10, y]}]


def test_a_blast_that_malfunctions_hits_only_its_user():
    assert list(hits(shoot(throw([14, 10], 18), has="BL 3", weapon={"MAL": 18}))) == ["attacker"]


def test_a_blast_is_no_critical_hit_and_sets_survivors_alight():
    others = [fighter("frail", "red", [14, 12], health=1)]
    ruling = shoot(throw([14, 11], 1, save=[WOUND, SAVE]), has=["BL 2", "Fire 9"], others=others)
    assert (state(ruling).health, state(ruling).counters) == (3, {"fire": 1})
    assert (state(ruling, "frail").removed, state(ruling, "frail").counters) == (True, {})


def test_a_blast_knocks_back_from_its_centre_and_the_furthest_first():
    dice = {"knock-back": "always 2", "knock-back-distance": "always 4"}
    others = [fighter("inner", "blue", [14, 11.1]), fighter("outer", "blue", [14, 12.2])]
    ruling = shoot(throw([14, 10], **dice), has=["BL 3", "KB 9"], others=others)
    ends = [state(ruling, name).at for name in ("target", "inner", "outer")]
    assert ends == [pytest.approx(at) for at in ((16, 10), (14, 13.1), (14, 14.2))]


@pytest.mark.parametrize(("power", "saves"), [(9, [7, 9, 9]), ("9x2", [7, 7, 9, 9, 9])])
def test_conduction_gives_the_best_armour_one_more_save(power, saves):
    others = [fighter("plated", "blue", [14, 12], stats={"AR": 18})]
    blast = throw([14, 10.5], save=f"always {WOUND}")
    heals = [do("heal"), do("heal", "plated")]
    ruling = shoot(blast, *heals, has=["BL 2", "Conduction"], weapon={"PW": power}, others=others)
    assert needed(ruling, "save") == at_most(*saves)
    assert (state(ruling).health, state(ruling, "plated").health) == (3, 2)


def test_the_attacker_settles_a_tie_for_conduction():
    blast = throw([14, 10.5], save={"target": SAVE, "twin": [SAVE, SAVE]}) | {
        "choices": {"conduction": "twin"}
    }
    ruling = shoot(blast, has=["BL 2", "Conduction"], others=[fighter("twin", "blue", [14, 12])])
    assert len(needed(ruling, "save")) == 3


@pytest.mark.parametrize(
    ("shape", "inside", "outside"),
    [
        ("Spray", [18.99, 10], [19.01, 10]),
        ("Spray", [17, 11.99], [17, 12.01]),
        ("Stream", [20.99, 10], [21.01, 10]),
        ("Stream", [17, 10.99], [17, 11.01]),
    ],
)
def test_sprays_and_streams_start_at_the_base(shape, inside, outside):
    for at, struck in ((inside, ["target", "m"]), (outside, ["target"])):
        ruling = shoot(attack(SAVES), weapon={"RN": shape}, others=[fighter("m", "red", at)])
        assert list(hits(ruling)) == struck


@pytest.mark.parametrize(("choice", "struck"), [("spray", "wide"), ("stream", "far")])
def test_a_nozzle_chooses(choice, struck):
    others = [fighter("wide", "blue", [17, 11.5]), fighter("far", "blue", [20, 10])]
    ruling = shoot(
        attack(SAVES, choices={"nozzle": choice}),
        has="Nozzle",
        weapon={"RN": "Spray"},
        others=others,
    )
    assert list(hits(ruling)) == ["target", struck]


def test_a_scenario_can_replace_an_assumed_size():
    far = {"weapon": {"RN": "Spray"}, "others": [fighter("far", "blue", [20, 10])]}
    ruling = shoot(attack(SAVES), assume={"Spray": {"Length": "25cm"}}, **far)
    assert "far" in hits(ruling)
    assert (
        'A Spray is a teardrop 9.84" long and 3" wide (the scenario\'s spray).'
        in ruling.assumptions
    )


@pytest.mark.parametrize(("die", "struck"), [(17, "target"), (18, "attacker")])
def test_a_jet_rolls_only_for_mal(die, struck):
    assert list(
        hits(shoot(attack({"to-hit": die, **SAVES}), weapon={"RN": "Stream", "MAL": 18}))
    ) == [struck]


KEG = {"weapons": [arms("Kaboom 15", PW=7)]}


@pytest.mark.parametrize(("die", "struck"), [(14, [4]), (15, [4, 7])])
def test_kaboom_on_any_hit(die, struck):
    assert hits(shoot(blow(f"always {SAVE}", kaboom=die), target=KEG)) == {"target": struck}


@pytest.mark.parametrize(
    ("reading", "caught"), [("diameter-3", 0), ("radius-2", 1), ("radius-3", 2)]
)
def test_the_size_of_a_kaboom(reading, caught):
    others = [fighter("near", "blue", [14, 12.4]), fighter("far", "blue", [14, 7.4])]
    ruling = shoot(
        blow(f"always {SAVE}", kaboom=15), target=KEG, others=others, readings={"kaboom": reading}
    )
    assert len(hits(ruling)) - 1 == caught


def test_a_long_chain_of_kabooms_ends_with_each_exploding_once():
    kegs = [fighter(f"keg-{n}", "blue", [14 + 2 * n, 10], **KEG) for n in range(1, 400)]
    chain = blow(f"always {SAVE}", kaboom="always 20")
    ruling = shoot(chain, target=KEG, others=kegs, table={"width": 900, "height": 48})
    assert len(needed(ruling, "kaboom")) == 400
    assert hits(ruling)["keg-200"] == [7, 7, 7]


def test_a_dead_bearer_still_explodes_and_so_does_a_malfunction():
    assert hits(fight(blow(f"always {WOUND}", kaboom=15), target=KEG | {"health": 1}))[
        "attacker"
    ] == [7]
    jam = attack({"to-hit": 18, "kaboom": 15, **SAVES})
    assert hits(fight(jam, has="Kaboom 15", weapon={"MAL": 18})) == {
        "attacker": [4, 4],
        "target": [4],
    }


@pytest.mark.parametrize(
    ("at", "reading", "needs"),
    [
        ([14, 11.99], "centre-line", 5),
        ([14, 12], "centre-line", 9),
        ([14, 12.49], "corridor", 5),
        ([14, 12.5], "corridor", 9),
        ([20.4, 10], "centre-line", 5),
    ],
)
def test_smoke_screens_a_shot(at, reading, needs):
    ruling = shoot(MISS, gap=7, readings={"smoke-line": reading}, **laid("smoke-bomb", at))
    assert needed(ruling, "to-hit") == at_most(needs)


def test_clouds_and_cover_do_not_add_up():
    both = laid("smoke-bomb", [12, 10], [13, 10])
    both["others"][0]["weapons"].append("gas-bomb")
    both["markers"].append({"at": [16, 10], "by": "owner", "with": "gas-bomb"})
    assert needed(
        shoot(MISS, terrain=[box("wall", "wall", 12, 9, 12.5, 11)], **both), "to-hit"
    ) == at_most(6)


@pytest.mark.parametrize(("x", "needs"), [(11.5, 6), (11.51, 10)])
def test_smoke_hampers_an_assault_from_wholly_inside(x, needs):
    assert needed(fight(MISS, **laid("smoke-bomb", [x, 10])), "to-hit") == at_most(needs)


def test_a_cloud_clears_on_11():
    ruling = fight(linger(smoke_cloud=[10, 11]), **laid("smoke-bomb", [20, 20], [30, 20]))
    assert [marker["at"] for marker in ruling.to_dict()["markers"]] == [[20, 20]]


@pytest.mark.parametrize(
    ("dice", "told"),
    [
        ([10, 10], "nothing changes"),
        ([10, 11], "smoke 2 is taken off"),
        ([11, 11], "smoke 1 and smoke 2 are taken off"),
    ],
)
def test_the_verdict_names_the_clouds_that_clear(dice, told):
    ruling = fight(linger(smoke_cloud=dice), **laid("smoke-bomb", [20, 20], [30, 20]))
    assert ruling.outcome == f"Lingering Effects: {told}."


HARDY = {"stats": {"HP": 9, "MV": 2, "AP": 5}}


@pytest.mark.parametrize(
    ("cloud", "actions", "poison"),
    [
        ([17, 12.5], [do("move", to=[20, 10])], 0),
        ([17, 12.49], [do("move", to=[20, 10])], 1),
        ([18, 10], [do("move", to=[24, 10])], 3),  # in from 1.5" to 6.5": AP 2 and 3 stay inside
        ([17.5, 10], [do("move", to=[22, 10])], 3),  # AP 3 ends just as it leaves, at 6"
        ([14, 10], [do("activate")], 1),
        ([14, 10], [do("aim"), do("hold")], 3),
        ([14, 10], [do("move", to=[18, 10])], 2),  # it activates, and then its first AP stays
    ],
)
def test_a_toxic_cloud_poisons(cloud, actions, poison):
    ruling = shoot(*actions, target=HARDY, **laid("gas-bomb", cloud))
    assert state(ruling).counters.get("poison", 0) == poison


@pytest.mark.parametrize(
    "trait", ["Non-Living", "Toxic Cult", "Enviro Filters", "Immunity to Poison"]
)
def test_who_can_breathe_in_a_toxic_cloud(trait):
    assert (
        state(shoot(do("aim"), target={"abilities": trait}, **laid("gas-bomb", [14, 10]))).counters
        == {}
    )


def test_an_ap_spent_between_two_clouds_gives_no_poison():
    # It activates in one, stays there for its first AP, and enters the other in its fourth.
    ruling = shoot(do("move", to=[22, 10]), target=HARDY, **laid("gas-bomb", [14, 10], [23, 10]))
    assert state(ruling).counters == {"poison": 3}


def test_a_field_is_laid_against_the_base_and_never_in_a_melee():
    shards = {"has": "Scatter Shards", "weapon": {"MAL": 20}}
    ruling = fight(attack({"to-hit": 19}, target=None, aim=[10, 20]), gap=3, **shards)
    assert ruling.to_dict()["markers"] == [{"rule": "scatter-shards", "at": [10, 11.5]}]
    assert "engaged" in refusals(fight(attack(target=None), **shards))[1]


def cross(*dice):
    return do("move", to=[23, 10], dice={"scatter-shards": list(dice), **SAVES})


@pytest.mark.parametrize(
    ("y", "dice", "struck"), [(11.5, [], {}), (11.49, [6], {}), (11.49, [7], {"target": [6]})]
)
def test_passing_a_field_tests_the_best_skill(y, dice, struck):
    ruling = shoot(cross(*dice), **laid("shard-pouch", [17, y]))
    assert (hits(ruling), len(ruling.state.markers), state(ruling).at) == (
        struck,
        not struck,
        (23, 10),
    )


def test_fields_crossed_together_are_one_test_and_apart_are_two():
    assert hits(shoot(cross(7), **laid("shard-pouch", [17, 10], [18, 10]))) == {"target": [6]}
    assert hits(shoot(cross(7, 7), **laid("shard-pouch", [17, 10], [21, 10]))) == {"target": [6, 6]}


@pytest.mark.parametrize(("y", "left"), [(12, 0), (12.01, 1)])
def test_touching_fields_chain_and_hurt_even_a_shard_walker(y, left):
    walker = [fighter("walker", "blue", [17, 13], abilities="Shard Walk")]
    ruling = shoot(cross(7), **laid("shard-pouch", [17, 10], [17, y], others=walker))
    assert (len(ruling.state.markers), "walker" in hits(ruling)) == (left, not left)
    assert not hits(
        shoot(cross(), target={"abilities": "Shard Walk"}, **laid("shard-pouch", [17, 10]))
    )


def test_a_model_in_a_chain_of_fields_is_judged_once():
    inside = [fighter("inside", "blue", [17, 12.2])]
    ruling = shoot(cross(7), **laid("shard-pouch", [17, 10], [17, 11.5], others=inside))
    covered = [call for call in ruling.every(events.Called) if call.question == "covered"]
    assert [(call.model, call.answer) for call in covered] == [("inside", True)]


def test_a_field_that_has_gone_up_with_another_needs_no_test():
    arch = laid("shard-pouch", [17, 11.4], [18.3, 12.5], [19.6, 11.4])
    assert hits(shoot(cross(7), **arch)) == {"target": [6]}


def test_a_field_that_floors_the_mover_stops_it_there():
    mine = {"id": "mine", "PW": 6, "abilities": ["Scatter Shards", "KP 12"]}
    move = do("move", to=[23, 10], dice={"scatter-shards": 7, "knock-prone": 2, **SAVES})
    after = state(shoot(move, **laid(mine, [17, 10])))
    assert (after.at, after.spent["AP"]) == (pytest.approx((15.5, 10)), 1)


@pytest.mark.parametrize(
    ("dice", "left"),
    [
        ({"scatter-shards": 13}, 1),
        ({"scatter-shards": 12, "to-hit": 10}, 1),
        ({"scatter-shards": 12, "to-hit": 9}, 0),
    ],
)
def test_a_shot_sets_a_field_off_after_a_psyche_test(dice, left):
    ruling = shoot(attack(dice, target=None, aim=[10, 14]), **laid("shard-pouch", [10, 14]))
    assert len(ruling.state.markers) == left


@pytest.mark.parametrize(("size", "needs"), [("medium", 9), ("large", 7)])
def test_reach_passes_over_an_equal_to_set_a_field_off(size, needs):
    between = [fighter("between", "red", [10.7, 11.5], stats={"size": size})]
    prod = attack({"scatter-shards": 12, "to-hit": 19}, target=None, aim=[10, 13])
    ruling = fight(prod, has="RE 3", **laid("shard-pouch", [10, 13.5], others=between))
    assert needed(ruling, "to-hit") == at_most(needs)


@pytest.mark.parametrize(
    ("has", "left"), [("BL 2", []), ("Smoke Cloud 2", ["scatter-shards", "smoke-cloud"])]
)
def test_only_a_damaging_template_sets_a_field_off(has, left):
    ruling = shoot(throw([10, 14]), has=has, **laid("shard-pouch", [10, 16.9]))
    assert [marker.rule for marker in ruling.state.markers.values()] == left


@pytest.mark.parametrize(
    ("reading", "test", "struck", "counters"),
    [("triggers", [7], [4, 6], {"poison": 1}), ("own-moves", [], [4], {})],
)
def test_a_knock_back_through_a_field_and_a_cloud(reading, test, struck, counters):
    both = laid("shard-pouch", [13.5, 10])
    both["others"][0]["weapons"].append("gas-bomb")
    both["markers"].append({"at": [17, 10], "by": "owner", "with": "gas-bomb"})
    kick = blow(f"always {SAVE}", knock_back=2, knock_back_distance=20, scatter_shards=test)
    ruling = fight(kick, has="KB 9", readings={"forced-move": reading}, **both)
    assert (hits(ruling), state(ruling).counters, state(ruling).at) == (
        {"target": struck},
        counters,
        (21, 10),
    )


PUDS, TOUCHING = {"has": "Throwing Puds"}, 0.5 + 15 * MM


def test_a_pud_lands_on_an_enemy_from_the_throwers_side_and_can_then_act():
    bite = attack({"to-hit": 19}, by="pud-1") | {"with": "bite"}
    ruling = shoot(throw([14.9, 10], save=[SAVE, 13]), bite, **PUDS)
    assert state(ruling, "pud-1").at == pytest.approx((14 - TOUCHING, 10))
    assert (hits(ruling), state(ruling).health, refusals(ruling)) == ({"target": [4]}, 2, {})


def test_a_pud_that_scatters_onto_a_friend_stops_on_that_side():
    stray = throw([14, 12], 19, scatter="south", scatter_distance=4)
    ruling = shoot(stray, target={"side": "red"}, **PUDS)
    assert (state(ruling, "pud-1").at, hits(ruling)) == (pytest.approx((14, 10 + TOUCHING)), {})


def test_a_pud_thrown_true_at_a_friend_stops_on_the_throwers_side():
    ruling = shoot(throw([14, 10.5]), target={"side": "red"}, **PUDS)
    assert state(ruling, "pud-1").at == pytest.approx((14 - TOUCHING, 10))


@pytest.mark.parametrize("has", ["Throwing Puds", "Smoke Cloud 2"])
def test_a_malfunction_with_no_power_leaves_nothing_and_hurts_nobody(has):
    sling = {"id": "weapon", "AS": 6, "RN": 8, "MAL": 18, "abilities": has}
    ruling = shoot(throw([10, 14], 18), attacker={"weapons": [sling]})
    assert (len(ruling.state.models), ruling.state.markers) == (2, {})
    assert steps(ruling) == ["weapon malfunctions on 18. It has no PW, so it hurts nobody."]


def test_a_pud_with_no_room_to_touch_its_victim_does_no_harm():
    ring = [fighter(f"m{n}", "blue", f'0.1" from target at {30 + 60 * n}') for n in range(6)]
    ruling = shoot(throw([14, 10], 2), others=ring, **PUDS)
    assert (hits(ruling), "pud-1" in ruling.state.models) == ({}, True)
    assert "A Pud with no room to touch target does nothing to it." in ruling.assumptions


def test_a_pud_is_kept_on_the_table_and_out_of_hazards():
    lost = throw([10, 1], 19, scatter="south", scatter_distance=8) | {
        "choices": {"pud-facing": "north"}
    }
    pud = state(shoot(lost, **PUDS), "pud-1")
    assert (pud.at, pud.facing) == (pytest.approx((10, 15 * MM)), 90)
    pit = [box("pit", "dangerous", 8, 14, 12, 18)]
    assert state(shoot(throw([11.5, 16]), terrain=pit, **PUDS), "pud-1").at == pytest.approx(
        (12 + 15 * MM, 16)
    )


def test_a_pud_on_a_oblong_base_is_given_room_to_face_any_way():
    edge = shoot(throw([10, 0.1]), assume={"pud": {"base": "30x40mm"}}, **PUDS)
    assert state(edge, "pud-1").at == pytest.approx((10, 25 * MM))  # half of its diagonal


def test_a_pud_is_never_thrown_into_a_melee_and_is_nobody_until_thrown():
    melee = [fighter("mate", "red", [15, 10])]
    ruling = shoot(attack(), do("aim", "pud-1"), others=melee, **PUDS)
    assert "melee" in refusals(ruling)[1]
    assert refusals(ruling)[2] == "pud-1 is not on the table"


def test_an_ability_with_no_hit_to_ride_on_is_named():
    assert (
        "bleed is not applied" in shoot(throw([10, 14]), has=["Smoke Cloud 2", "Bleed"]).warnings[0]
    )


def test_crush_on_a_blast_is_named_as_not_applied():
    assert "Crush is not applied" in shoot(throw([14, 10]), has=["BL 2", "Crush"]).warnings[0]


def test_any_malfunction_can_set_off_a_kaboom():
    carried = [{"id": "weapon", "profile": "smoke-bomb", "MAL": 18}, arms("Kaboom 15", id="tank")]
    ruling = shoot(throw([10, 14], 18, kaboom=15), attacker={"weapons": carried})
    assert hits(ruling) == {"attacker": [4]}


@pytest.mark.parametrize(
    ("aim", "distance", "drift"), [(16.5, 20, 3), (16.49, 20, 2), (16.5, 3, 1), (12.49, 20, 0)]
)
def test_a_throw_is_measured_from_the_bases_edge(aim, distance, drift):
    stray = throw([10, aim], 19, scatter="east", scatter_distance=distance)
    (cloud,) = shoot(stray, has="Smoke Cloud 1").state.markers.values()
    assert cloud.template.at == pytest.approx((10 + drift, aim))


@pytest.mark.parametrize(
    ("before", "situation", "needs"),
    [
        ([], {}, 9),
        ([do("aim", "attacker")], {}, 11),
        ([], {"others": [fighter("screen", "blue", [12, 10])]}, 7),
        ([], {"terrain": [box("wall", "wall", 12, 9, 12.5, 11)]}, 5),
        ([], {"target": {"status": "prone", "stats": {"DF": 9}}}, 9),
    ],
)
def test_a_point_has_df_3_and_takes_aim_and_cover(before, situation, needs):
    ruling = shoot(*before, throw([14, 10], 2), has="BL 1", **situation)
    assert needed(ruling, "to-hit") == at_most(needs)


def test_a_blast_can_hit_its_thrower():
    assert list(hits(shoot(throw([12.4, 10]), has="BL 2"))) == ["target", "attacker"]


def test_a_jet_knocks_back_from_its_users_centre():
    dice = {"knock-back": 2, "knock-back-distance": 10, **SAVES}
    jet = attack(dice, target=None, aim=[14, 12.5])
    ruling = shoot(
        jet, gap=20, has="KB 9", weapon={"RN": "Spray"}, others=[fighter("m", "blue", [14, 13])]
    )
    assert state(ruling, "m").at == pytest.approx((18, 16))


def test_a_jet_is_not_fired_while_engaged():
    assert "engaged" in refusals(fight(attack(), weapon={"RN": "Spray"}))[1]


@pytest.mark.parametrize(("usual", "struck"), [("Spray", False), ("Stream", True)])
def test_a_nozzle_keeps_its_usual_shape_unless_told(usual, struck):
    ruling = shoot(attack(SAVES), gap=9, has="Nozzle", weapon={"RN": usual})
    assert bool(hits(ruling)) == struck


def test_conduction_goes_by_armour_as_rot_has_left_it():
    others = [fighter("rotten", "blue", [14, 12], stats={"AR": 17}, counters="Rot")]
    ruling = shoot(throw([14, 10.5]), has=["BL 2", "Conduction"], others=others)
    assert needed(ruling, "save") == at_most(12, 12, 11)


def test_kaboom_is_rolled_for_each_hit_until_it_explodes_and_never_for_a_miss():
    actions = [MISS, blow(kaboom=14), blow([SAVE, SAVE], kaboom=15), blow()]
    ruling = shoot(*actions, target=KEG, attacker={"stats": {"AP": 4}})
    assert hits(ruling) == {"target": [4, 4, 7, 4]}


@pytest.mark.parametrize(
    ("reading", "radius"), [("diameter-3", 1.5), ("radius-2", 2), ("radius-3", 3)]
)
def test_the_rim_of_a_kaboom(reading, radius):
    others = [fighter("in", "red", [14, 10.49 + radius]), fighter("out", "red", [14, 9.5 - radius])]
    boom = blow(f"always {SAVE}", kaboom=15)
    ruling = shoot(boom, target=KEG, others=others, readings={"kaboom": reading})
    assert list(hits(ruling)) == ["target", "in"]


@pytest.mark.parametrize(("y", "needs"), [(12.99, 6), (13, 10)])
def test_a_thrown_cloud_has_its_radius(y, needs):
    armed = {"weapons": [arms("Smoke Cloud 3", RN=12), arms(id="gun", RN=12)]}
    ruling = shoot(throw([12, y]), MISS | {"with": "gun"}, attacker=armed)
    assert needed(ruling, "to-hit") == at_most(9, needs)


def test_smoke_does_not_add_to_partial_cover():
    smoke = laid("smoke-bomb", [12, 10], others=[fighter("screen", "blue", [12, 10])])
    assert needed(shoot(MISS, **smoke), "to-hit") == at_most(6)


def test_a_toxic_cloud_hampers_gives_poison_4_and_clears_on_11():
    actions = [MISS, linger(poison=[2, 2], toxic_cloud=[10, 11])]
    ruling = fight(*actions, **laid("gas-bomb", [10, 10], [10, 11]))
    assert (needed(ruling, "to-hit"), needed(ruling, "poison")) == (at_most(6), at_most(16, 16))
    assert [marker["at"] for marker in ruling.to_dict()["markers"]] == [[10, 10]]


@pytest.mark.parametrize(
    ("weapon", "y", "counters"),
    [("gas-bomb", 12.49, {"poison": 1}), ("gas-bomb", 12.5, {}), ("smoke-bomb", 10, {})],
)
def test_only_a_base_partly_in_a_toxic_cloud_is_poisoned(weapon, y, counters):
    assert state(shoot(do("activate"), **laid(weapon, [14, y]))).counters == counters


@pytest.mark.parametrize(
    ("cloud", "way", "poison"),
    [
        ([16.5, 10], {"to": [16, 10]}, 1),  # it starts touching, so its first AP only enters
        ([18.5, 10], {"to": [18, 10]}, 1),  # and so does a second that begins at the rim
        ([14, 10], {"via": [[18, 10]], "to": [16, 10]}, 3),  # out, and in again
    ],
)
def test_the_ap_that_enters_a_toxic_cloud_is_not_also_spent_in_it(cloud, way, poison):
    ruling = shoot(do("move", **way), target=HARDY, **laid("gas-bomb", cloud))
    assert state(ruling).counters == {"poison": poison}


def test_a_model_that_is_pushed_into_a_cloud_is_poisoned():
    gas = laid(
        "gas-bomb", [16.4, 10], others=[fighter("pup", "blue", [13.5, 10], stats={"size": "small"})]
    )
    ruling = fight(blow(knock_back=2, knock_back_distance=4), has="KB 9", **gas)
    assert (state(ruling).counters, state(ruling, "pup").counters) == ({}, {"poison": 1})


@pytest.mark.parametrize(
    ("action", "at"),
    [
        (attack({"to-hit": 17}, target=None), [[10, 8.5]]),
        (attack({"to-hit": 17}), [[11.5, 10]]),
        (attack({"to-hit": 18, **SAVES}), []),
    ],
)
def test_a_field_is_laid_ahead_or_towards_a_target_unless_it_malfunctions(action, at):
    sapper = {"has": "Scatter Shards", "weapon": {"MAL": 18}, "attacker": {"facing": "south"}}
    assert [marker["at"] for marker in fight(action, gap=3, **sapper).to_dict()["markers"]] == at


@pytest.mark.parametrize(
    ("weapons", "needs"), [([arms(AS=3), arms(id="gun", AS=9, RN=9)], 9), ([], 6)]
)
def test_any_weapons_skill_gets_a_model_through_a_field(weapons, needs):
    ruling = shoot(cross(2), target={"weapons": weapons}, **laid("shard-pouch", [17, 10]))
    assert needed(ruling, "scatter-shards") == at_most(needs)


def test_a_field_hits_those_partly_in_it_and_leaves_a_cloud_alone():
    others = [fighter("in", "red", [17, 11.49]), fighter("out", "red", [17, 8.5])]
    both = laid("shard-pouch", [17, 10], others=others)
    both["others"][0]["weapons"].append("smoke-bomb")
    both["markers"].append({"at": [17, 10], "by": "owner", "with": "smoke-bomb"})
    ruling = shoot(cross(7), **both)
    assert hits(ruling) == {"target": [6], "in": [6]}
    assert [marker.rule for marker in ruling.state.markers.values()] == ["smoke-cloud"]


@pytest.mark.parametrize(("fields", "left"), [([[10, 17]], 1), ([[10, 14], [10, 15]], 0)])
def test_a_blast_sets_off_each_field_that_it_overlaps_once(fields, left):
    inside = [fighter("inside", "blue", [10, 16.4])]
    ruling = shoot(throw([10, 14]), has="BL 2", **laid("shard-pouch", *fields, others=inside))
    assert (len(ruling.state.markers), hits(ruling)["inside"]) == (left, [4] if left else [4, 6])


@pytest.mark.parametrize(("die", "left", "struck"), [(9, 0, {}), (18, 1, {"attacker": [4]})])
def test_a_shot_at_the_rim_of_a_field_sets_it_off_unless_it_malfunctions(die, left, struck):
    shot = throw([10, 14], die, scatter_shards=2)
    ruling = shoot(shot, weapon={"MAL": 18}, **laid("shard-pouch", [10, 15]))
    assert (len(ruling.state.markers), hits(ruling)) == (left, struck)


@pytest.mark.parametrize("facing", ["west", "east"])
def test_a_pud_that_scatters_onto_an_enemy_still_comes_from_the_thrower(facing):
    stray = throw([14, 12], 19, scatter="south", scatter_distance=4)
    ruling = shoot(stray, target={"facing": facing}, **PUDS)
    pud = state(ruling, "pud-1")
    assert (pud.at, pud.facing, pud.side) == (pytest.approx((14 - TOUCHING, 10)), 0, "red")
    assert needed(ruling, "save") == at_most(12, 12)


@pytest.mark.parametrize(
    ("aim", "struck"),
    [
        ([14, 10.9], ["target"]),
        ([14, 11.1], ["a-mate"]),
        ([14, 10.01 - TOUCHING], ["target"]),
        ([14, 9.99 - TOUCHING], []),
    ],
)
def test_a_pud_lands_on_the_nearest_base_that_its_own_overlaps(aim, struck):
    mate = [fighter("a-mate", "blue", [14, 12])]
    assert list(hits(shoot(throw(aim, 2), others=mate, **PUDS))) == struck


def test_a_pud_keeps_to_the_arc_that_it_came_from_if_there_is_room():
    # The rock leaves room sooner to the south-west, which is the target's rear, than to the north.
    rock = [box("rock", "impassable", 12, 10.2, 13.45, 12, cover="none")]
    ruling = shoot(throw([14, 10], 2), target={"facing": 100}, terrain=rock, **PUDS)
    assert state(ruling, "pud-1").at[1] > 10


@pytest.mark.parametrize(("kind", "x"), [("impassable", 12 + 15 * MM), ("difficult", 11.5)])
def test_a_pud_is_moved_only_out_of_hazards_and_faces_the_way_that_it_flew(kind, x):
    piece = [box("piece", kind, 8, 11.2, 12, 18, cover="none")]
    pud = state(shoot(throw([11.5, 16]), terrain=piece, **PUDS), "pud-1")
    assert (*pud.at, pud.facing) == pytest.approx((x, 16, math.degrees(math.atan2(6, 1.5))))


def test_puds_with_no_room_are_not_placed_and_the_ruling_says_so():
    cramped = {"table": {"width": 12, "height": 12}, "assume": {"pud": {"base": '11"'}}}
    ruling = fight(linger(save=20), target={"counters": "Ingest"}, **cramped)
    assert list(ruling.state.models)[2:] == ["pud-1"]
    assert ruling.warnings == ["There is no room for 2 of the Puds from target."]
