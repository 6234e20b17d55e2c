"""Power and spells. Here zap costs 3, and takes 4 Wounds from a monster or a Warrior."""

import pytest

from basecontact.rules.log import events

from support.play import hits, model, needed, refusals
from support.warhammer_quest import (
    BOW,
    END,
    MISSES,
    activate,
    arena,
    attack,
    card,
    cast,
    chosen,
    counters,
    do,
    heal,
    lost,
    move,
    rolled,
    shoot,
    told,
)

SPELLS = [{"id": "zap", "casting": 3, "damage": 7}, {"id": "mend", "casting": 1, "heal": 2}]


def duel(*actions, power=6, picture="A.mn", tokens=0, wizard=(), **cards):
    held = [f"power x{power}", f"power-token x{tokens}"]
    return arena(picture, *actions, A=card(spells=SPELLS, counters=held, **dict(wizard)), **cards)


@pytest.mark.parametrize(
    ("power", "tokens", "wounds", "left"),
    [(2, 0, 0, {"power": 2}), (3, 0, 4, {}), (2, 2, 4, {"power-token": 1})],
)
def test_a_spell_is_paid_for_in_power_and_then_tokens(power, tokens, wounds, left):
    ruling = duel(cast("A", "zap", "m"), power=power, tokens=tokens)
    assert (lost(ruling, "m"), counters(ruling, "A")) == (wounds, left)


def test_power_lasts_a_turn_and_tokens_keep():
    roll = do("power-phase", power=5)
    assert counters(duel(roll, power=0, tokens=1), "A") == {"power": 5, "power-token": 1}
    assert counters(duel(roll, END, power=0, tokens=1), "A") == {"power-token": 1}


@pytest.mark.parametrize(
    ("ability", "dice", "cost"),
    [
        ("Fear 5", {"fear": 4}, 4),
        ("Fear 5", {"fear": 5}, 3),
        ("Terror 5", {"terror": 4}, 5),
        ("Greater Daemon 5", {"greater_daemon": 4}, 5),
        ("Large Monster", {}, 5),
    ],
)
def test_surcharges(ability, dice, cost):
    ruling = duel(cast("A", "zap", "m", **dice), m=card(ability, level=2, footprint="1x1"))
    assert counters(ruling, "A")["power"] == 6 - cost


def test_a_wizard_whom_fear_puts_past_his_means_pays_nothing():
    ruling = duel(cast("A", "zap", "m", fear=1), power=3, m=card("Fear 5"))
    assert (lost(ruling, "m"), counters(ruling, "A")["power"]) == (0, 3)


def test_the_daemons_surcharge_outlasts_the_freeze():
    actions = do("power-phase", power=2, greater_daemon=1), END, do("power-phase", power=6)
    ruling = duel(*actions, cast("A", "zap", "m"), m=card("Greater Daemon 5"))
    assert counters(ruling, "A")["power"] == 1


@pytest.mark.parametrize(("dice", "wounds"), [([4, 4], 4), ([4, 5], 0), ([5], 0)])
def test_each_monster_may_dispel_and_the_power_is_spent(dice, wounds):
    cards = dict.fromkeys("mn", card("Magic Dispel 5+"))
    ruling = duel(cast("A", "zap", "m", magic_dispel=dice), **cards)
    assert (lost(ruling, "m"), counters(ruling, "A")) == (wounds, {"power": 3})


@pytest.mark.parametrize(("die", "left"), [(3, {"power": 5}), (4, {})])
def test_drain_is_rolled_once_at_the_best_rating(die, left):
    cards = {"m": card("Magic Drain 6+"), "n": card("Magic Drain 4+")}
    assert counters(duel(do("power-phase", power=5, magic_drain=die), **cards), "A") == left


@pytest.mark.parametrize(
    ("abilities", "needs"),
    [
        (["Magic Resistance 5+ (amulet)"], 5),
        (["Chaos Armour"], 5),
        (["Petrify"], 4),
        (["Ring of Resistance"], 6),
        (["Ring of Resistance", "Magic Resistance 4+", "Chaos Armour"], 3),
    ],
)
def test_each_target_resists_for_itself(abilities, needs):
    spell = cast("A", "zap", ["m", "n"], magic_resistance=[needs - 1, needs])
    ruling = duel(spell, **dict.fromkeys("mn", card(*abilities)))
    assert (lost(ruling, "m"), lost(ruling, "n")) == (4, 0)


@pytest.mark.parametrize(("choice", "dice", "wounds"), [(True, {"petrify": 5}, 5), (False, {}, 0)])
def test_a_six_to_resist_may_petrify_the_caster(choice, dice, wounds):
    spell = cast("A", "zap", "m", {"petrify": choice}, magic_resistance=6, **dice)
    ruling = duel(spell, m=card("Petrify"))
    assert (lost(ruling, "A"), "petrify" in counters(ruling, "A")) == (wounds, choice)


@pytest.mark.parametrize(("die", "wounds"), [(3, [0, 4]), (4, [0, 0]), (5, [0, 0]), (6, [4, 0])])
def test_the_power_of_tzeentch_shields_its_minions(die, wounds):
    ruling = duel(cast("A", "zap", "n", power_of_tzeentch=die), m=card("Power of Tzeentch"))
    assert [lost(ruling, name) for name in "An"] == wounds


@pytest.mark.parametrize(("die", "wounds"), [(3, [0, 4]), (4, [0, 0]), (5, [4, 0])])
def test_the_power_of_tzeentch_resists_and_reflects(die, wounds):
    spell = cast("A", "zap", "m", power_of_tzeentch=1, magic_resistance=die)
    ruling = duel(spell, m=card("Power of Tzeentch"))
    assert [lost(ruling, name) for name in "Am"] == wounds


def test_the_power_of_tzeentch_steals_healing():
    spell = cast("A", "mend", "A", power_of_tzeentch=6)
    ruling = duel(spell, wizard={"health": 5}, m=card("Power of Tzeentch", health=5))
    assert [model(ruling, name).health for name in "Am"] == [5, 7]


@pytest.mark.parametrize(
    ("drained", "choices", "wounds"),
    [(6, {}, 0), (9, {"drain-power": True}, 1), (9, {"drain-power": False}, 3)],
)
def test_power_that_cannot_be_drained_is_paid_in_wounds(drained, choices, wounds):
    phase = do("monsters-phase", choices=choices, drain_power=drained)
    assert lost(duel(phase, picture="A#m", tokens=2, m=card("Drain Power")), "A") == wounds


def test_a_monster_casts_its_number_of_spells_and_is_harder_to_shoot():
    cards = {"m": card("Magic (dark, 2)", spells=SPELLS, health=5), "A": card(weapons=[BOW])}
    actions = cast("m", "zap", "A"), activate("m", magic="mend"), cast("m", "zap", "A")
    ruling = arena("A..m", *actions, shoot("A", "m", to_hit=5), **cards)
    assert (lost(ruling, "A"), lost(ruling, "m"), list(refusals(ruling))) == (4, 3, [3])


def test_a_caster_with_no_spells_is_owned_up_to():
    assert "not applied" in arena("A..m", activate("m"), m=card("Magic (dark, 2)")).warnings[0]


@pytest.mark.parametrize(("more", "wounds"), [([], 0), (["Greater Daemon 9"], 4)])
def test_only_a_greater_daemon_draws_again_after_a_failed_spell(more, wounds):
    caster = card("Magic (chaos)", *more, spells=[SPELLS[0], {"id": "fizzle"}])
    turn = activate("m", magic="fizzle", greater_daemon="always 2")
    assert lost(arena("A..m", turn, m=caster), "A") == wounds


def test_magic_drain_can_ambush():
    drainer, wizard = card("Magic Drain 4+", "Ambush A (magic-drain)"), card(wizard=True)
    actions = do("power-phase", power=5), do("place", magic_drain=4)
    assert counters(arena("A..", *actions, m=drainer, A=wizard), "A") == {}


def test_a_cure_is_not_told_as_having_no_effect():
    ruling = arena(
        "A.m", cast("A", "mend", "A"), A=card(spells=SPELLS, counters=["paralysis", "power"])
    )
    assert ruling.verdict == "A tries mend on A, who sheds 1 paralysis counter."


def test_spells_that_a_monster_cannot_cast_are_named():
    ruling = arena("A......m", cast("m", "zap", "A"), activate("m"), m=card(spells=SPELLS))
    assert "no Magic ability" in refusals(ruling)[1]
    assert ruling.warnings == ["m has no Magic ability, so its `spells` were not applied."]


SLEEP = {"id": "sleep", "casting": 2, "effect": "the target misses a turn"}
NOT_APPLIED = "This effect of sleep was not applied: the target misses a turn."


def lull(*actions, **cards):
    return arena("A.m", *actions, A=card(spells=[SLEEP], counters="power x6"), **cards)


def test_an_effect_that_neither_harms_nor_heals_is_paid_for_and_named():
    ruling = lull(cast("A", "sleep", "m"), m=card("Large Monster", level=3, footprint="1x1"))
    assert (counters(ruling, "A"), ruling.warnings) == ({"power": 6 - 2 - 3}, [NOT_APPLIED])
    assert ruling.verdict == "A tries sleep on m; its effect is not applied."


def test_a_dispelled_effect_is_not_owed():
    assert lull(cast("A", "sleep", "m", magic_dispel=6), m=card("Magic Dispel 6+")).warnings == []


def test_the_power_of_tzeentch_takes_any_spell_cast_on_a_friend():
    ruling = lull(cast("A", "sleep", "A", power_of_tzeentch=6), m=card("Power of Tzeentch"))
    assert "m takes sleep for itself." in told(ruling)


def test_an_unscripted_wizard_names_the_spells_that_he_never_casts():
    assert "never casts sleep" in lull(activate("A", to_hit=1)).warnings[0]


@pytest.mark.parametrize(
    ("spell", "warning"),
    [
        (SLEEP, NOT_APPLIED),
        (SLEEP | {"damage": 1}, NOT_APPLIED),
        ({"id": "hex"}, "The spell hex is given no effect, so it counts as a failed result."),
    ],
)
def test_what_a_monsters_spell_leaves_undone_is_named(spell, warning):
    caster = card("Magic (dark, 1)", spells=[spell])
    assert arena("A..m", activate("m"), m=caster).warnings == [warning]


def test_a_wizard_felled_by_drain_power_catches_its_plague():
    actions = do("monsters-phase", drain_power=18), heal("A", 1)
    ruling = duel(*actions, picture="A#m", m=card("Drain Power", "Plague"))
    assert counters(ruling, "A") == {"plague": 1}


def test_tokens_are_not_asked_for_when_the_turns_power_pays_the_drain():
    phase = do("monsters-phase", drain_power=6)
    ruling = duel(phase, picture="A#m", tokens=2, m=card("Drain Power"))
    assert (counters(ruling, "A"), ruling.every(events.Chose)) == ({"power-token": 2}, [])


def test_a_monster_heals_whichever_has_lost_most():
    healer = card("Magic (dark, 1)", spells=[SPELLS[1]], health=8)
    ruling = arena("A.#mn", activate("m"), m=healer, n=card(W=20, health=15))
    assert (lost(ruling, "m"), lost(ruling, "n")) == (2, 3)


DRAINED = do("power-phase", power=6, magic_drain=4)


@pytest.mark.parametrize(("option", "wounds", "tokens"), [("barred", 0, 4), ("usable", 4, 1)])
def test_a_drained_wizard_cannot_cast_from_tokens(option, wounds, tokens):
    rest = {"m": card("Magic Drain 4+"), "readings": {"drain-tokens": option}}
    ruling = duel(DRAINED, cast("A", "zap", "m"), tokens=4, **rest)
    assert (lost(ruling, "m"), counters(ruling, "A")) == (wounds, {"power-token": tokens})


@pytest.mark.parametrize("release", [END, attack("A", "m", to_hit=6, damage=6)])
def test_tokens_work_again_once_the_turn_or_the_drainer_is_gone(release):
    actions = DRAINED, cast("A", "zap", "n"), release, cast("A", "zap", "n")
    ruling = duel(*actions, picture="Am..n", tokens=4, m=card("Magic Drain 4+", W=1))
    assert (list(refusals(ruling)), lost(ruling, "n")) == ([2], 4)


def test_a_monster_placed_before_the_power_roll_drains_it():
    ruling = duel(do("place"), DRAINED, picture="A..", power=0, m=card("Magic Drain 4+"))
    assert counters(ruling, "A") == {}


def test_a_drain_from_ambush_takes_a_power_roll_that_is_still_to_come():
    actions = do("place", magic_drain=4), do("power-phase", power=5)
    drainer = card("Magic Drain 4+", "Ambush A (magic-drain)")
    assert counters(duel(*actions, picture="A..", m=drainer), "A") == {}


def test_two_kinds_of_magic_add_their_spells_and_give_one_penalty():
    cards = {"m": card("Dark Magic 2", "Orc Magic 1", spells=SPELLS[:1]), "A": card(W=20, BS="3+")}
    cards["A"] |= {"weapons": [BOW]}
    ruling = arena("A..m", activate("m"), shoot("A", "m", to_hit=2), **cards)
    assert (lost(ruling, "A"), needed(ruling, "to-hit")) == (3 * 4, ["4+"])


@pytest.mark.parametrize(
    ("ignores", "wounds"),
    [([], 9 - 3 - 2), ("armour", 9 - 3), ("toughness", 9 - 2), (["armour", "toughness"], 9)],
)
def test_what_a_spell_ignores(ignores, wounds):
    wizard = card(spells=[{"id": "zap", "casting": 0, "damage": 9, "ignores": ignores}])
    ruling = arena("A.m", cast("A", "zap", ["m", "m"]), A=wizard, m=card(armour=2))
    assert (lost(ruling, "m"), hits(ruling)) == (wounds, {"m": [None]})


def test_a_harmful_spell_needs_an_enemy_on_his_feet_and_a_cure_does_not():
    cards = {"B": card(health=0), "m": card("Orc Magic", spells=SPELLS)}
    actions = cast("A", "zap", "B"), cast("m", "zap", "B"), cast("A", "mend", "B")
    ruling = duel(*actions, picture="AB.m", **cards)
    assert (list(refusals(ruling)), model(ruling, "B").health) == ([1, 2], 2)


def test_power_is_spent_before_tokens_and_a_new_roll_replaces_it():
    assert counters(duel(cast("A", "zap", "m"), power=4, tokens=2), "A") == {
        "power": 1,
        "power-token": 2,
    }
    assert counters(duel(do("power-phase", power=2), power=5), "A") == {"power": 2}


def test_every_wizard_and_nobody_else_gains_power():
    cards = {"B": card(wizard=True), "m": card("Orc Magic", spells=SPELLS, wizard=True)}
    ruling = duel(do("power-phase", power={"A": 4}), picture="ABC.m", power=0, **cards)
    assert [counters(ruling, name) for name in "ABCm"] == [{"power": 4}, {"power": 4}, {}, {}]


def test_a_large_monster_adds_nothing_to_a_cure_or_to_a_spell_on_another():
    giant = card("Large Monster", level=2, footprint="1x1")
    ruling = duel(cast("A", "mend", "m"), cast("A", "zap", "n"), m=giant)
    assert counters(ruling, "A") == {"power": 6 - 1 - 3}


def test_a_cure_is_not_resisted():
    ruling = duel(cast("A", "mend", "m"), m=card("Magic Resistance 2+", health=5))
    assert model(ruling, "m").health == 7


def test_a_spell_on_a_friend_and_an_enemy_is_resisted_by_the_enemy_alone():
    wizard = card("Magic Resistance 2+", spells=[SLEEP], counters="power x2")
    spell = cast("A", "sleep", ["A", "m"], magic_resistance={"m": 2})
    assert rolled(arena("A.m", spell, A=wizard, m=card("Magic Resistance 2+"))) == [
        "magic-resistance"
    ]


def test_a_spell_that_is_turned_back_is_not_resisted_or_dispelled():
    cards = {"m": card("Power of Tzeentch"), "n": card("Magic Dispel 2+")}
    wizard = card("Magic Resistance 2+", spells=SPELLS, counters="power x3")
    assert (
        lost(arena("A.mn", cast("A", "zap", "n", power_of_tzeentch=6), A=wizard, **cards), "A") == 4
    )


def test_a_six_for_the_power_of_tzeentch_only_cancels_a_spell_on_the_daemon_alone():
    ruling = duel(cast("A", "zap", "m", power_of_tzeentch=6), m=card("Power of Tzeentch"))
    assert hits(ruling) == {}


@pytest.mark.parametrize("die", [4, 5])
def test_the_power_of_tzeentch_cancels_a_cure_without_taking_it(die):
    spell = cast("A", "mend", "A", power_of_tzeentch=die)
    ruling = duel(spell, wizard={"health": 5}, m=card("Power of Tzeentch", health=5))
    assert ruling.every(events.Healed) == []


def test_a_spell_is_not_reflected_at_a_wizard_who_has_fallen():
    cards = dict.fromkeys("mn", card("Power of Tzeentch"))
    spell = cast("A", "zap", ["m", "n"], power_of_tzeentch=[1, 1], magic_resistance=[5, 5])
    assert hits(duel(spell, wizard={"health": 1}, **cards)) == {"A": [None]}


@pytest.mark.parametrize(
    ("abilities", "needs"),
    [
        (["Magic Resistance 6+", "Petrify"], 4),
        (["Magic Resistance 3+", "Petrify"], 3),
        (["Magic Resistance 6+", "Power of Tzeentch"], 4),
        (["Magic Resistance 3+", "Power of Tzeentch"], 3),
        (["Magic Resistance 6+", "Chaos Armour"], 5),
        (["Magic Resistance 3+", "Magic Resistance 5+"], 3),
        (["Ring of Resistance", "Power of Tzeentch"], 3),
        (["Ring of Resistance", "Magic Resistance 2+"], 1),
        (["Ring of Resistance", "Magic Resistance 1+"], 1),
    ],
)
def test_the_best_resistance_counts(abilities, needs):
    spell = cast("A", "zap", "m", power_of_tzeentch="always 1", magic_resistance=4)
    assert needed(duel(spell, m=card(*abilities)), "magic-resistance") == [f"{needs}+"]


def test_only_a_six_to_resist_petrifies_and_unscripted_it_does():
    assert counters(duel(cast("A", "zap", "m", magic_resistance=5), m=card("Petrify")), "A") == {
        "power": 3
    }
    ruling = duel(cast("A", "zap", "m", magic_resistance=6, petrify=4), m=card("Petrify"))
    assert (lost(ruling, "A"), chosen(ruling)) == (4, [("petrify", False)])


def test_a_warrior_can_dispel_and_resist_a_monsters_spell():
    hero, caster = (
        card("Magic Dispel 5+", "Magic Resistance 5+"),
        card("Orc Magic 3", spells=SPELLS[:1]),
    )
    turn = activate("m", magic_dispel=[5, 4, 4], magic_resistance=[5, 4])
    assert lost(arena("A..m", turn, A=hero, m=caster), "A") == 4


def test_a_caster_draws_its_warrior_and_stops_when_none_is_standing():
    caster = card("Orc Magic 3", spells=SPELLS[:1])
    ruling = arena("AB.m", activate("m", draw="B"), m=caster, A=card(health=1), B=card(health=1))
    assert list(hits(ruling)) == ["B", "A"]


def test_a_caster_has_no_spells_left_after_its_turn_and_none_if_it_is_held():
    ruling = arena(
        "A..m", activate("m"), cast("m", "zap", "A"), m=card("Orc Magic", spells=SPELLS[:1])
    )
    assert (lost(ruling, "A"), refusals(ruling)) == (4, {2: "m can cast only 1 spell a turn"})
    held = card("Orc Magic", spells=SPELLS[:1], counters="frozen")
    assert hits(arena("A..m", activate("m"), m=held)) == {}


@pytest.mark.parametrize(
    ("spells", "dice", "wounds"),
    [
        ([SPELLS[0], SPELLS[1]], {"magic": "zap"}, 4),
        ([{"id": "fizzle"}], {}, 0),
        ([{"id": "fizzle"}, *SPELLS], {"magic": ["fizzle", "zap"]}, 4),
    ],
)
def test_a_greater_daemon_draws_again_only_among_spells_that_work(spells, dice, wounds):
    turn = activate("m", greater_daemon="always 6", **dice)
    assert (
        lost(arena("A..m", turn, m=card("Chaos Magic", "Greater Daemon 2", spells=spells)), "A")
        == wounds
    )


def test_a_caster_is_no_harder_to_hit_in_melee():
    assert needed(arena("Am", attack("A", "m", **MISSES), m=card("Orc Magic")), "to-hit") == ["4+"]


def test_nothing_is_drained_without_a_wizard_on_his_feet():
    assert rolled(arena("A#m", do("power-phase", power=3), m=card("Magic Drain 2+"))) == ["power"]
    assert (
        rolled(duel(activate("m"), picture="A#m", wizard={"health": 0}, m=card("Drain Power")))
        == []
    )


def test_a_drained_wizard_still_moves_and_fights():
    actions = DRAINED, move("A", [1, 0]), attack("A", "m", **MISSES)
    assert refusals(duel(*actions, m=card("Magic Drain 4+"))) == {}


@pytest.mark.parametrize("option", ["barred", "usable"])
def test_a_drained_wizard_with_no_tokens_casts_not_even_a_free_spell(option):
    wizard = card(spells=[{"id": "zap", "casting": 0, "damage": 7}])
    rest = {"A": wizard, "m": card("Magic Drain 4+"), "readings": {"drain-tokens": option}}
    assert list(refusals(arena("A.m", DRAINED, cast("A", "zap", "m"), **rest))) == [2]


def test_a_drain_from_ambush_is_at_the_ambushers_own_rating():
    cards = {"m": card("Magic Drain 2+"), "n": card("Magic Drain 5+", "Ambush A (magic-drain)")}
    assert needed(duel(do("place", magic_drain=1), picture="A.m", **cards), "magic-drain") == ["5+"]


def test_a_monster_that_came_late_drains_nothing_that_turn():
    cards = {"m": card("Magic Drain 5+"), "n": card("Magic Drain 2+")}
    actions = do("place", {"phase": "monsters"}), DRAINED
    assert needed(duel(*actions, picture="A.m", **cards), "magic-drain") == ["5+"]
    assert rolled(duel(actions[0], do("power-phase", power=3), picture="A..", n=cards["n"])) == [
        "power"
    ]


@pytest.mark.parametrize(
    ("drained", "wounds", "left"),
    [(3, 0, {"power": 3, "power-token": 2}), (7, 0, {"power-token": 1}), (18, 10, {})],
)
def test_unscripted_the_wizard_pays_a_drain_in_tokens(drained, wounds, left):
    ruling = duel(
        activate("m", drain_power=drained), picture="A#m", tokens=2, m=card("Drain Power")
    )
    assert (lost(ruling, "A"), counters(ruling, "A")) == (wounds, left)


def test_a_free_spell_costs_nothing():
    wizard = card(spells=[{"id": "zap", "casting": 0, "damage": 7}], counters="power x2")
    assert counters(arena("A.m", cast("A", "zap", "m"), A=wizard), "A") == {"power": 2}


def test_the_power_of_tzeentch_needs_a_four():
    ruling = duel(cast("A", "zap", "n", power_of_tzeentch=4), m=card("Power of Tzeentch"))
    assert needed(ruling, "power-of-tzeentch") == ["4+"]


def test_a_wizards_spell_with_no_effect_is_named():
    ruling = arena("A.m", cast("A", "hex", "m"), A=card(spells=[{"id": "hex", "casting": 0}]))
    assert ruling.warnings == ["The spell hex is given no effect, so none was applied."]
