"""The parts of a charge that a pursuit shares: the side, the move into contact, and failing."""

from collections import Counter

from basecontact import sim
from basecontact.rules import words
from basecontact.rules.ninth_age.cards import Trooper
from basecontact.rules.ninth_age.formations import regiments, unit_arcs
from basecontact.rules.ninth_age.formations.regiments import Regiment, regiment
from basecontact.rules.ninth_age.game import GAME
from basecontact.rules.ninth_age.moving import contact, dangerous_terrain, pace, steps
from basecontact.rules.ninth_age.moving.charge_paths import IN_THE_WAY, Route, Search
from basecontact.rules.ninth_age.moving.field import Field
from basecontact.rules.referee import Referee
from basecontact.rules.rule import Assumption, Reading, Rule
from basecontact.rules.values import Size
from basecontact.rules.verdict import Clause
from basecontact.sim.moves.docking import wheel_towards
from basecontact.sim.shapes import arcs
from basecontact.sim.shapes.solving import last_clear

_NO_TURN = 1e-7  # degrees

CHARGED_SIDE = Reading(
    "charged-side",
    "Which arc is a charger in?",
    {
        "midpoint": "The one that holds the middle of its front.",
        "most-models": "The one that holds most of its front rank.",
    },
)
CHARGE_MOVE = GAME.rule(
    Rule(
        "charge-move",
        "The charge move",
        "public",
        "The charger goes any distance forwards, with one wheel of at most 90°, until its front "
        "touches the side whose arc it was in. It then turns flush about that point, and an "
        "unengaged target turns for as much as it cannot. It must touch the fewest other enemies, "
        "then turn the target least, then bring the most models into contact. A war machine is "
        "touched anywhere. This is from the second edition.",
        readings=(CHARGED_SIDE,),
        questions=(IN_THE_WAY,),
    )
)
SHORT_OF_ENEMIES = Assumption[float](
    "failed-charge-gap",
    Size,
    lambda gap: f"A failed charge halts {words.inches(gap)} from an enemy, so as not to engage it.",
    0.1,
)
FAILED_CHARGE = GAME.rule(
    Rule(
        "failed-charge",
        "Failed charge",
        "public",
        "The unit moves its highest die. It wheels towards the target's centre until it faces that "
        "or is stopped, and goes straight on with the rest. This is from the second edition.",
        assumes=(SHORT_OF_ENEMIES,),
    )
)


def charged_side(ref: Referee[Trooper], charger: Regiment, target: Regiment) -> arcs.Side | None:
    """None for a target that may be touched anywhere."""
    if target.is_round or pace.is_machine(ref, target):
        return None
    point: sim.Point
    point, what = charger.edge("front").centre, f"The middle of the front of {charger.name}"
    if charger.is_round:
        point, what = charger.centre, f"The centre of {charger.name}"
    elif ref.reading(CHARGED_SIDE) == "most-models":
        rank = charger.block.ranks[0]
        held = {m: unit_arcs.arc_of(ref, charger.models[m].at, target.block) for m in rank}
        counts = Counter(arc.side for arc in held.values())
        side = max(counts, key=lambda side: (counts[side], unit_arcs.is_flank(side)))
        # The model whose place decides the count.
        deepest = sorted((m for m in rank if held[m].side == side), key=lambda m: -held[m].margin)
        model = deepest[min(len(rank) // 2, len(deepest) - 1)]
        point, what = charger.models[model].at, f"With {counts[side]} of the front rank, {model}"
    return unit_arcs.call_arc(ref, target.name, target.block, point, what)


def search_for(
    ref: Referee[Trooper], field: Field, charger: Regiment, target: Regiment, side: arcs.Side | None
) -> Search:
    return Search(ref, field, charger, target, side, may_turn=not contact.foes(ref, target))


def arrive(ref: Referee[Trooper], route: Route) -> list[Clause]:
    """Make the move. A fleeing target is caught, and any other is engaged."""
    unit, target = route.charger, route.target
    with ref.applying(CHARGE_MOVE):
        for leg in (legs := route.legs(ref)):
            leg.take(ref)
            ref.say(f"{unit.name} {leg}{f', and touches {target.name}' * (leg is legs[-1])}.")
            unit = leg.end
        moves = steps.moves(legs) if pace.is_fleeing(target) else route.moves(ref)
        dangerous_terrain.take_tests(ref, dangerous_terrain.on_the_way(ref, moves))
        if not (left := regiments.survivors(ref, unit)):
            return [Clause(unit.name, "be lost on the way to", target.name)]
        if pace.is_fleeing(target):
            ref.assume("A fleeing unit that a charger touches is destroyed.")
            regiments.remove(ref, target)
            ref.say(f"{target.name} is caught.")
            return [Clause(unit.name, "catch", target.name)]
        if route.door.extent > _NO_TURN:
            regiments.carry(ref, left, route.door)
            ref.say(f"{unit.name} closes the door, turning {words.turn(route.door.angle)}.")
        if (turn := route.targets_turn).extent > _NO_TURN:
            regiments.carry(ref, target, turn)
            ref.say(f"It has no room to close, so {target.name} turns {words.turn(turn.angle)}.")
    told = engage(ref, unit.name, target.name, route.side)
    if turn.extent > _NO_TURN:
        told.insert(1, Clause(target.name, "turn", rest=f"{words.degrees(turn.extent)} to meet it"))
    return told


def straight_on(ref: Referee[Trooper], unit: Regiment, inches: float, told: Clause | str) -> None:
    """Move it at speed, with nothing in the way."""
    regiments.carry(ref, unit, motion := unit.ahead(inches))
    ref.say(told)
    if inches:
        dangerous_terrain.take_tests(ref, dangerous_terrain.on_the_way(ref, [(unit, motion)]))


def engage(ref: Referee[Trooper], name: str, target: str, side: arcs.Side | None) -> list[Clause]:
    """Tell of a charge that has arrived."""
    unit = regiment(ref, name)
    others = [foe.name for foe in contact.foes(ref, unit) if foe.name != target]
    where = f"in the {unit_arcs.named(side)}" if side else ""
    also = f", and cannot help charging {words.names(others)} too" if others else ""
    return [Clause(name, "charge", target, where + also), *contact.tell_who_fights(ref, unit)]


def fail(ref: Referee[Trooper], unit: Regiment, towards: sim.Point, inches: int) -> float:
    """Make a failed charge's move, and give how far it went."""
    field, wanted = Field(ref, unit), wheel_towards(unit.box, towards)

    def room_for(unit: Regiment, motion: sim.Motion) -> float:
        wary = unit.footprint.grown(ref.assumed(SHORT_OF_ENEMIES, quietly=True))
        if enemy := field.first_met(wary, motion, lambda thing: field.is_enemy(thing.id)):
            ref.assumed(SHORT_OF_ENEMIES)
        stops = filter(None, (enemy, field.first_met(unit.footprint, motion)))
        return min((met.distance for met in stops), default=motion.extent)

    def left_after(share: float) -> float:
        return inches - steps.wheel_cost(ref, unit, wanted * share) if wanted else inches

    with ref.applying(FAILED_CHARGE):
        wanted = wanted if abs(wanted) > _NO_TURN else 0.0
        share = last_clear(left_after, 0, 1, 1e-12) if left_after(1) < 0 else 1.0
        if wanted:
            share = room_for(unit, unit.wheel(wanted * share)) / abs(wanted)
        wheeled, left = unit.after(unit.wheel(wanted * share)), left_after(share)
        ahead = room_for(wheeled, wheeled.ahead(left)) if left > sim.TOLERANCE else 0.0
        legs = steps.legs_of(ref, unit, [("wheel", wanted * share), ("forward", ahead)])
        for leg in legs:
            leg.take(ref)
            ref.say(f"{unit.name} {leg}.")
    dangerous_terrain.take_tests(ref, dangerous_terrain.on_the_way(ref, steps.moves(legs)))
    return inches - left + ahead


def closed_up(ref: Referee[Trooper], unit: Regiment, enemy: Regiment) -> Regiment:
    """Skirmishers shut their gaps on the model nearest the enemy. Others stay as they are."""
    if not pace.skirmishes(ref, unit) or unit.is_lone:
        return unit
    anchor = unit.nearest_first(to=enemy)[0]
    rank, file = ({m: n for n, row in enumerate(rows) for m in row} for rows in unit.block[:2])
    bases = [model.base for model in unit.models.values()]
    back = sim.heading(unit.outwards("rear")) * max(base.depth for base in bases)
    right = sim.heading(unit.outwards("right")) * max(base.width for base in bases)
    start = back * -rank[anchor] - right * file[anchor] + unit.models[anchor].at
    return unit.placed({m: start + back * rank[m] + right * file[m] for m in unit.models})
