"""From hits to casualties: wound rolls, pools, allocation and armour saves."""

from collections import Counter, defaultdict

from basecontact import sim
from basecontact.rules import telling, verbs, words
from basecontact.rules.dice import D6, Roll, at_least
from basecontact.rules.horus_heresy.cards import Trooper
from basecontact.rules.horus_heresy.game import GAME
from basecontact.rules.horus_heresy.hooks import Strike
from basecontact.rules.referee import Referee
from basecontact.rules.rule import Choice, Reading, Rule

WOUND, SAVE = Roll("wound", D6), Roll("save", D6)
ALLOCATE = Choice("allocate")
ALLOCATION = Reading(
    "blast-allocation",
    "Who may be given a blast's wounds?",
    {"unit": "Any model of the unit, covered or not."},
)

WOUNDS = GAME.rule(
    Rule(
        "wound",
        "To wound",
        "public",
        "4+ if S equals T, one better for each point more, to 2+. 5+ at one less, 6 at two or "
        "three less, and impossible below that. A mixed unit uses its majority T, the higher on "
        "a tie. Hits on Vehicles are counted, but armour penetration is not built yet.",
        rolls=(WOUND,),
    )
)
SAVES = GAME.rule(
    Rule(
        "save",
        "Wound pools and armour saves",
        "public",
        "A unit's wounds of equal S and AP form a pool. The defender picks a model, a wounded one "
        "first unless it is a Character, and it takes wounds until it is dead. AP equal to the "
        "Save or better denies it. S of twice T kills outright. Invulnerable and cover saves are "
        "not built yet.",
        readings=(ALLOCATION,),
        rolls=(SAVE,),
        choices=(ALLOCATE,),
    )
)

_MAY_BE_COVER = ("cover", "wall", "impassable", "obscuring")


def wound_and_save(ref: Referee[Trooper], strikes: list[Strike]) -> str:
    """Resolve all the hits, unit by unit with the target's first. Gives the upshot."""
    by_unit = defaultdict(list)
    for strike in strikes:
        by_unit[ref[strike.model].unit_id].append(strike)
    before = {model.id: model.health for model in ref.state.in_play()}
    first = ref[strikes[0].shot.target].unit_id
    vehicles = {s.model: None for s in strikes if ref.card(s.model).stats.is_vehicle}
    for unit in sorted(by_unit, key=lambda unit: (unit != first, sim.id_order(unit))):
        if others := [strike for strike in by_unit[unit] if strike.model not in vehicles]:
            for pool in _roll_to_wound(ref, unit, others):
                _allocate(ref, unit, pool, [strike.model for strike in others])
    with ref.applying(WOUNDS):
        for vehicle in vehicles:
            ref.warn(f"The hit on {vehicle} is not resolved: armour penetration is not built yet.")
    upshot = telling.casualties(ref, before)
    unresolved = f"damage to {words.names(vehicles)} is not resolved" if vehicles else ""
    return ", and ".join(filter(None, (upshot, unresolved))) or "nobody is hurt"


def _troops(ref: Referee[Trooper], member: str) -> list[Trooper]:
    cards = (ref.card(model.id) for model in ref.state.unit_of(member))
    return [card for card in cards if not card.stats.is_vehicle]


def _needed_to_wound(strength: int, toughness: int) -> int | None:
    return None if toughness - strength >= 4 else min(max(4 + toughness - strength, 2), 6)


def _roll_to_wound(ref: Referee[Trooper], unit: str, strikes: list[Strike]) -> list[list[Strike]]:
    with ref.applying(WOUNDS):
        toughnesses = Counter(ref.stats(card).T for card in _troops(ref, strikes[0].model))
        toughness = max(toughnesses, key=lambda value: (toughnesses[value], value))
        if len(toughnesses) > 1:
            ref.assume(
                f"A mixed unit uses its majority T, the higher on a tie: T{toughness} for {unit}."
            )
        pools = defaultdict(list)
        for strike in strikes:
            weapon = strike.shot.weapon
            needed = _needed_to_wound(weapon.S or 0, toughness)
            if needed and ref.test(WOUND, strike.model, at_least(needed)).passed:
                pools[weapon.S, weapon.AP].append(strike)
        strengths = words.listing(dict.fromkeys(f"S{strike.shot.weapon.S}" for strike in strikes))
        wounds = words.count(sum(map(len, pools.values())), "wound")
        hits = words.count(len(strikes), "hit")
        ref.say(f"{unit} suffers {wounds} from {hits} ({strengths} against T{toughness}).")
        if len(pools) > 1:
            ref.assume("Wound pools are taken in the order in which they were rolled.")
        return list(pools.values())


def _allocate(ref: Referee[Trooper], unit: str, pool: list[Strike], covered: list[str]) -> None:
    with ref.applying(SAVES):
        victim: Trooper | None = None
        for place, wound in enumerate(pool):
            if victim is None or ref[victim.id].removed:
                victim = _pick_victim(ref, unit, covered)
            if victim is None:
                excess = words.count(len(pool) - place, "wound")
                ref.say(f"{unit} has nobody left to take the other {excess}.")
                return
            _take_wound(ref, victim, wound)


def _pick_victim(ref: Referee[Trooper], unit: str, covered: list[str]) -> Trooper | None:
    troops = _troops(ref, covered[0])
    hurt = [c for c in troops if ref[c.id].health < c.full_health and not c.stats.type.is_character]
    options = sorted((card.id for card in hurt or troops), key=sim.id_order)
    options.sort(key=lambda model: covered.index(model) if model in covered else len(covered))
    if len(troops) > 1:
        ref.reading(ALLOCATION)
        ref.assume("A wounded model that is no Character takes wounds first, and until it is dead.")
    if not options:
        return None
    return ref.card(ref.choose(ALLOCATE, unit, options, "nearest the marker's centre first"))


def _take_wound(ref: Referee[Trooper], victim: Trooper, wound: Strike) -> None:
    weapon, stats = wound.shot.weapon, ref.stats(victim)
    _name_any_cover(ref, wound.shot.firer.id, victim.id)
    if "AP" not in weapon.model_fields_set:
        ref.assume(f"{weapon.id} has no AP given, so it denies no save.")
    if stats.Save is None:
        why = "has no save"
    elif weapon.AP is not None and stats.Save >= weapon.AP:
        why = f"is denied its {stats.Save} save by AP{weapon.AP}"
    elif ref.test(SAVE, victim.id, at_least(max(stats.Save, 2))).passed:
        ref.say(f"{victim.id} makes its {stats.Save} save.")
        return
    else:
        why = f"fails its {stats.Save} save"
    outright = (weapon.S or 0) >= 2 * stats.T and ref[victim.id].health > 1
    if outright:
        ref.assume("An unsaved wound at twice a model's Toughness causes Instant Death.")
    verbs.damage(ref, victim.id, ref[victim.id].health if outright else 1)
    if ref[victim.id].health:
        ref.say(f"{victim.id} {why}, and loses 1 W.")
    else:
        verbs.remove(ref, victim.id)
        ref.say(f"{victim.id} {why}, and is removed{' by Instant Death' if outright else ''}.")


def _name_any_cover(ref: Referee[Trooper], firer: str, victim: str) -> None:
    if ref[firer].removed:
        return
    corridor = sim.wrap(ref.table[firer].outline, ref.table[victim].outline)
    between = ref.table.within(
        corridor, -sim.TOLERANCE, lambda t: not t.traits.isdisjoint(_MAY_BE_COVER)
    )
    for piece, _ in between:
        ref.warn(f"{piece.id} may give {victim} a cover save, which is not built yet.")
