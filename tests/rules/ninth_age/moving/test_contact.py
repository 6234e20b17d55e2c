"""Which units are engaged, and who may fight."""

import pytest

from support.ninth_age import said
from support.play import calls, refusals
from support.regiments import block, charge, having, lone, machine, move, orcs, rule, spears

ASK = {"do": "who-fights", "model": "spears"}


def test_models_fight_across_a_short_ranks_gap():
    ruling = rule([spears(), orcs(facing=90, count=7)], charge(3, 3))
    assert having(ruling, "fighting", "orcs") == {3, 4, 5, 6, 7}


@pytest.mark.parametrize(
    ("files", "abilities", "ranks"),
    [
        (5, [], 2),
        (5, ["Fight in Extra Rank"], 3),
        (10, [], 3),
        (10, ["Fight in Extra Rank"], 4),
        (5, ["Swiftstride"], 2),
    ],
)
def test_how_many_ranks_fight(files, abilities, ranks):
    units = [spears(count=5 * files, files=files, abilities=abilities), orcs(y=13, files=10)]
    ruling = rule(units, ASK)
    assert having(ruling, "fighting", "spears") == set(range(1, ranks * files + 1))


def test_the_marks_of_who_fights_end_with_the_turn():
    ruling = rule([spears(), orcs()], charge(3, 3), {"do": "end-turn"})
    assert not having(ruling, "fighting", "spears")


def test_a_round_charger_fights_across_a_gap():
    beast = {"id": "spears", "side": "red", "at": [25.2, 10], "base": '1"', "facing": 90}
    ruling = rule([orcs(facing=90, count=7)], charge(3, 3, offset=-1.5), models=[beast])
    assert having(ruling, "fighting", "orcs") == {4, 5}


def test_who_fights_answers_for_the_whole_combat():
    units = [spears(), orcs(y=12), block("guard", 24, 14, 270, side="red")]
    ruling = rule(units, ASK)
    assert having(ruling, "fighting", "guard") == set(range(1, 11))


@pytest.mark.parametrize(
    ("target", "ours", "theirs"),
    [
        (orcs(y=12.02), set(range(1, 11)), set(range(1, 11))),
        (orcs(y=12.03), set(), set()),
        (orcs(y=12, elevation=1), set(), set()),
        (orcs(y=10, elevation=3), set(), set()),
        (orcs(y=12, side="red"), set(), set()),
        (orcs(29, 12), {5, 10}, {5, 10}),
        (orcs(29.1, 12), set(), set()),
        (orcs(27.5, 10, 180), {5, 10}, {2, 3, 4, 7, 8, 9}),
        (orcs(24, 8, 90), {6, 7, 8, 9, 10}, set(range(1, 11))),
        (orcs(27.5, 13.5, 180), {5}, {1}),
        (orcs(24, 11 + 0.5**0.5, 45, count=1, files=1), {3, 8}, {1}),
    ],
)
def test_who_is_in_contact_and_only_a_front_has_support(target, ours, theirs):
    ruling = rule([spears(), target], ASK)
    assert (having(ruling, "fighting", "spears"), having(ruling, "fighting", "orcs")) == (
        ours,
        theirs,
    )
    assert ("touches no enemy" in ruling.outcome) == (not ours)


def test_a_typed_gap_is_contact_only_until_one_of_them_moves():
    step = move({"forward": 0.99}, calls={"too-close": False})
    ruling = rule([spears(), orcs(y=13)], step, ASK)
    assert (refusals(ruling), having(ruling, "fighting", "spears")) == ({}, set())


@pytest.mark.parametrize(
    ("kind", "files", "ranks", "attacks"),
    [
        ("infantry", 9, 2, "1 attack"),
        ("infantry", 10, 3, "1 attack"),
        ("monstrous-infantry", 5, 2, "up to 3 attacks"),
        ("monstrous-infantry", 6, 3, "up to 3 attacks"),
    ],
)
def test_a_horde_and_its_supporting_attacks(kind, files, ranks, attacks):
    units = [spears(count=4 * files, files=files, stats={"type": kind}), orcs(y=12.5, files=10)]
    ruling = rule(units, ASK)
    count, support = ranks * files, (ranks - 1) * files
    assert ruling.outcome.startswith(f"spears fights with {count} models ({support} in support)")
    assert said(ruling)[0].endswith(f"support with {attacks} each.")


@pytest.mark.parametrize(
    ("kind", "fighting"),
    [
        ("cavalry", {1, 2, 3, 4, 5, 6}),
        ("chariot", {1, 2}),
        ("monstrous-beast", {1, 2}),
        ("monster", {1}),
        ("ridden-monster", {1}),
    ],
)
def test_the_six_places_at_a_war_machine_go_to_the_nearest(kind, fighting):
    column = spears(count=8, files=1, stats={"type": kind})
    assert (
        having(rule([column], ASK, models=[machine("gun", 24, 15)]), "fighting", "spears")
        == fighting
    )


def test_a_unit_fights_a_war_machine_and_another_enemy_at_once():
    table = {"models": [machine("gun", 24, 15), lone("orc", 24, 5.5)]}
    ruling = rule([spears(count=8, files=1)], ASK, **table)
    assert having(ruling, "fighting", "spears") == {1, 2, 3, 4, 5, 6, 8}


def test_a_model_that_is_out_of_contact_loses_its_mark():
    ruling = rule([spears(status="fighting"), orcs(29, 12)], ASK)
    assert having(ruling, "fighting", "spears") == {5, 10}


@pytest.mark.parametrize(("y", "is_engaged"), [(14.5, True), (14.4, False)])
def test_units_that_fight_across_a_gap_are_engaged_for_moving_and_shooting(y, is_engaged):
    """The riders' rear is at y = 15, and the one in their rear rank is 3" to the west."""
    riders = orcs(facing=90, count=6, base='1x3"')
    bows = block("bows", 24, 30, 270, 1, 1, side="red", weapons=["bow"])
    shot = {"do": "shoot", "by": "bows", "with": "bow", "target": "orcs"}
    shot["dice"] = {"to-hit": "always 1"}
    ruling = rule(
        [riders, bows], move({"back": 1}), shot, models=[lone("spears", 26, y, side="red")]
    )
    assert list(refusals(ruling)) == [1, 2] * is_engaged
    assert [(c.margin, c.close) for c in calls(ruling, "engaged").values()] == [
        (0, False)
    ] * is_engaged


@pytest.mark.parametrize(
    ("kind", "others"), [("monster", 0), ("ridden-monster", 0), ("chariot", 3), ("infantry", 5)]
)
def test_the_places_that_a_leader_leaves_at_a_war_machine(kind, others):
    leader = lone("a", 24, 14.5, side="red", unit="spears", stats={"type": kind})
    ruling = rule([spears(count=8, files=1)], ASK, models=[leader, machine("gun", 24, 16)])
    marked = {model.id for model in ruling.state.in_play() if "fighting" in model.status}
    assert marked == {"gun", "a", *(f"spears-{n}" for n in range(1, others + 1))}


def test_a_horde_is_as_wide_as_its_front_rank():
    ruling = rule([spears(count=21, files=10), orcs(y=12.5, files=10, count=20)], ASK)
    assert len(having(ruling, "fighting", "spears")) == 21


def test_a_character_in_the_front_rank_counts_towards_a_horde():
    units = [spears(count=27, files=9), orcs(y=12, files=10)]
    assert (
        len(
            having(
                rule(units, ASK, models=[lone("a-0", 29, 11, side="red", unit="spears")]),
                "fighting",
                "spears",
            )
        )
        == 28
    )
