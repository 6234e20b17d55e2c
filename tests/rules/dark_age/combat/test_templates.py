"""Blasts, jets and explosions."""

import pytest

from support.dark_age import (
    MISS,
    SAVE,
    SAVES,
    WOUND,
    arms,
    at_most,
    attack,
    blow,
    do,
    fight,
    fighter,
    shoot,
    state,
    steps,
    throw,
)
from support.play import box, hits, needed, refusals

KEG = {"weapons": [arms("Kaboom 15", PW=7)]}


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
    kegs = [fighter(f"keg-{n}", "blue", [14 + 2 * n, 10], **KEG) for n in range(1, 200)]
    chain = blow(f"always {SAVE}", kaboom="always 20")
    ruling = shoot(chain, target=KEG, others=kegs, table={"width": 500, "height": 48})
    assert len(needed(ruling, "kaboom")) == 200
    assert hits(ruling)["keg-100"] == [7, 7, 7]


def test_a_dead_bearer_still_explodes_and_so_does_a_malfunction():
    assert hits(fight(blow(f"always {WOUND}", kaboom=15), target=KEG | {"health": 1}))[
        "attacker"
    ] == [7]
    jam = attack({"to-hit": 18, "kaboom": 15, **SAVES})
    assert hits(fight(jam, has="Kaboom 15", weapon={"MAL": 18})) == {
        "attacker": [4, 4],
        "target": [4],
    }


@pytest.mark.parametrize("has", ["Throwing Puds", "Smoke Cloud 2"])
def test_a_malfunction_with_no_power_leaves_nothing_and_hurts_nobody(has):
    sling = {"id": "weapon", "AS": 6, "RN": 8, "MAL": 18, "abilities": has}
    ruling = shoot(throw([10, 14], 18), attacker={"weapons": [sling]})
    assert (len(ruling.state.models), ruling.state.markers) == (2, {})
    assert steps(ruling) == ["weapon malfunctions on 18. It has no PW, so it hurts nobody."]


def test_an_ability_with_no_hit_to_ride_on_is_named():
    assert (
        "bleed is not applied" in shoot(throw([10, 14]), has=["Smoke Cloud 2", "Bleed"]).warnings[0]
    )


def test_crush_adds_nothing_to_a_blast():
    ruling = shoot(throw([14, 10]), throw([14, 10]), has=["BL 2", "Crush"])
    assert needed(ruling, "to-hit") == at_most(9, 9)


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
        ([], {"others": [fighter("screen", "blue", [13, 10])]}, 7),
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


def test_kaboom_is_rolled_for_each_hit_even_once_it_has_exploded_and_never_for_a_miss():
    actions = [MISS, blow(kaboom=14), *[blow([SAVE, SAVE], kaboom=15)] * 2]
    ruling = shoot(*actions, target=KEG, attacker={"stats": {"AP": 4}})
    assert hits(ruling) == {"target": [4, 4, 7, 4, 7]}


@pytest.mark.parametrize(
    ("reading", "radius"), [("diameter-3", 1.5), ("radius-2", 2), ("radius-3", 3)]
)
def test_the_rim_of_a_kaboom(reading, radius):
    others = [fighter("in", "red", [14, 10.49 + radius]), fighter("out", "red", [14, 9.5 - radius])]
    boom = blow(f"always {SAVE}", kaboom=15)
    ruling = shoot(boom, target=KEG, others=others, readings={"kaboom": reading})
    assert list(hits(ruling)) == ["target", "in"]


@pytest.mark.parametrize(
    ("die", "distance", "told"),
    [(2, [], 'hits a point 5.5" away'), (19, 3, "half of 3,"), (19, 20, 'half of the 5.5" thrown')],
)
def test_a_throw_says_what_set_its_drift(die, distance, told):
    lob = throw([10, 16], die, scatter="always north", scatter_distance=distance)
    assert told in steps(shoot(lob, has="BL 1"))[0]


def test_a_point_on_the_tables_very_edge_can_be_aimed_at():
    assert refusals(shoot(throw([10, 0]), has="BL 1")) == {}


@pytest.mark.parametrize(("x", "assumed"), [(15.99, True), (16, False)])
def test_terrain_that_a_template_only_touches_assumes_nothing(x, assumed):
    ruling = shoot(throw([14, 10]), has="BL 2", terrain=[box("rock", "impassable", x, 9, 17, 11)])
    assert ("Terrain shields nobody from a template." in ruling.assumptions) == assumed


def test_the_base_under_the_aim_gives_it_no_cover():
    assert needed(shoot(throw([14.3, 10]), has="BL 1"), "to-hit") == at_most(9)
