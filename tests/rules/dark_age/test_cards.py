"""What a card may say, and what it means by default."""

import pytest

from basecontact import load

from support.dark_age import arms, attack, do, fighter, shoot, throw
from support.play import problem


def card(**fields):
    return {"game": "dark-age", "models": [{"id": "a", **fields}]}


def armed(*abilities, **stats):
    return card(weapons=[arms(*abilities, **stats)])


def markers(count):
    laid = [{"at": [9, 9], "by": "a", "with": "smoke-bomb"}] * count
    return card(weapons=["smoke-bomb"]) | {"markers": laid}


def test_a_marker_can_be_placed_by_tape():
    taped = [{"at": '3" from target at north', "by": "attacker", "with": "weapon"}]
    (cloud,) = shoot(has="Smoke Cloud 1", markers=taped).state.markers.values()
    assert cloud.template.at == pytest.approx((14, 13.5))


def test_the_plain_trooper():
    stats = load(card()).cards["a"].stats
    plain = {"size": "medium", "AP": 3, "DF": 4, "AR": 14, "MV": 3, "PS": 12, "HP": 1}
    assert {name: getattr(stats, name) for name in plain} == plain


@pytest.mark.parametrize(
    ("scenario", "least", "most"),
    [
        pytest.param(lambda n: armed(f"ED ({n})"), 1, 20, id="extreme damage"),
        pytest.param(lambda n: armed(f"KP ({n})"), 1, 20, id="a target number"),
        pytest.param(lambda n: armed(f"Poison ({n})"), 1, 19, id="poison"),
        pytest.param(lambda n: card(counters=[f"Blood Pathogens ({n})"]), 1, 4, id="pathogens"),
        pytest.param(lambda n: armed(attacks=n), 1, 20, id="attacks"),
        pytest.param(
            lambda n: card(weapons=["club"], groups={"g": ["club"] * n}), 1, 20, id="group"
        ),
        pytest.param(lambda n: card(stats={"HP": 3}, health=n), 0, 3, id="health"),
        pytest.param(lambda n: card() | {"assume": {"aim": n}}, -20, 20, id="aim"),
    ],
)
def test_a_number_has_its_bounds(scenario, least, most):
    assert load(scenario(least)).cards.keys() == load(scenario(most)).cards.keys() == {"a"}
    assert problem(scenario(least - 1)).field == problem(scenario(most + 1)).field


@pytest.mark.parametrize(
    ("scenario", "most", "field"),
    [
        (markers, 200, "markers"),
        (lambda n: card() | {"actions": [do("move", "a", to=[9, 9], via=[[9, 9]] * n)]}, 50, "via"),
    ],
)
def test_a_list_has_its_limit(scenario, most, field):
    assert load(scenario(most)).cards.keys() == {"a"}
    assert problem(scenario(most + 1)).field.endswith(field)


@pytest.mark.parametrize(
    "ability", ["BL 2", "Smoke Cloud 2", "Throwing Puds", "FA 2", "Hook 8", "Ricochet"]
)
def test_what_is_thrown_or_shot_needs_a_range(ability):
    assert "needs a range" in problem(armed(ability)).message


@pytest.mark.parametrize(
    ("template", "reach"),
    [("BL 2", 8), ("Nozzle", "Spray"), ("Kaboom 9", "CA"), ("Scatter Shards", "CA")],
)
def test_any_template_can_carry_conduction(template, reach):
    (weapon,) = load(armed(template, "Conduction", RN=reach)).cards["a"].weapons
    assert "conduction" in [ability.rule.id for ability in weapon.rules]


def test_tremor_shares_a_weapon_only_with_a_close_assault():
    assert load(armed("Tremor", "Arc Attack")).cards["a"].weapons[0].is_close
    assert "each decide" in problem(armed("Tremor", "BL 2", RN=8)).message


def test_a_group_lists_only_the_models_own_weapons():
    assert problem(card(weapons=["club"], groups={"g": ["club", "axe"]})).field.endswith("g[2]")


def test_abilities_that_are_no_list_are_an_error():
    assert "abilities" in problem(card(weapons=[arms() | {"abilities": 5}])).field


@pytest.mark.parametrize(
    "weapon",
    [
        arms("FA 2", RN=8),
        arms("Numb", RN=8),
        arms("Point Blank", RN=8),
        *map(arms, ("RE 4", "Arc Attack", "Shock Wave")),
    ],
)
def test_an_attack_with_no_template_takes_no_aim(weapon):
    models = [
        fighter("attacker", "red", [10, 10], weapons=[weapon]),
        fighter("target", "blue", [12, 10]),
    ]
    found = problem({"game": "dark-age", "models": models, "actions": [attack(aim=[12, 10])]})
    assert "no template to aim" in found.message


def test_an_ability_that_we_lack_is_named_and_not_applied():
    (warning,) = shoot(attack({"to-hit": 19}), has="Berserk").warnings
    assert "Berserk" in warning


@pytest.mark.parametrize(
    ("ability", "is_idle"),
    [
        *((name, False) for name in ("Parry", "Burst", "Power Drain", "Shard Shatter", "Kaboom 9")),
        *((name, True) for name in ("Numb", "Stun")),
    ],
)
def test_only_an_ability_that_needs_a_hit_is_idle_on_a_weapon_that_hits_nobody(ability, is_idle):
    ruling = shoot(throw([10, 14]), has=["Smoke Cloud 2", ability], weapon={"MAL": 20})
    assert bool(ruling.warnings) == is_idle
