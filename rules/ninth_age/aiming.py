"""What a machine can see, and what it may not aim at."""

from functools import cache

from basecontact import sim
from basecontact.rules import calls, words
from basecontact.rules.ninth_age.cards import HEIGHTS, Trooper
from basecontact.rules.ninth_age.hooks import Shot
from basecontact.rules.referee import Referee
from basecontact.rules.rule import Refusal


def is_engaged(ref: Referee[Trooper], model: str) -> bool:
    """Whether any model of its unit touches an enemy."""
    unit = ref.state.unit_of(model)
    members = {member.id for member in unit}

    def touches_enemy(member: str) -> bool:
        near = ref.table.near(ref.table[member].outline, sim.TYPED_CONTACT)
        others = (thing.id for thing in near if thing.kind == "base" and thing.id not in members)
        return any(
            ref[o].is_enemy_of(ref[member]) and ref.table.in_contact(member, o) for o in others
        )

    return any(map(touches_enemy, members))


def require_clear_of_protected(ref: Referee[Trooper], shot: Shot, template: sim.Template) -> None:
    """No template may be aimed over a friend, or over a unit in close combat."""
    machine = ref[shot.machine.id]
    unit_is_engaged = cache(lambda name: is_engaged(ref, ref.state.members(name)[0]))

    def is_protected(model: str) -> bool:
        return ref[model].is_friend_of(machine) or unit_is_engaged(ref[model].unit_id)

    if covered := calls.protected_under(ref, template, is_protected):
        why = "a friend" if ref[covered[0]].is_friend_of(machine) else "a unit in close combat"
        raise Refusal(
            f"the template may not be aimed over {why}, and it covers {words.names(covered)}"
        )


def beneath(ref: Referee[Trooper], point: sim.Point) -> list[str]:
    """The bases that a point is on, edges included, with the nearest centre first."""
    found = ref.table.within(sim.disc(point), sim.TOLERANCE, lambda thing: thing.kind == "base")
    ids = (base.id for base, _ in found)
    return sim.nearest_first(ids, lambda model: sim.vector(point).get_distance(ref[model].at), str)


def sees_aim(ref: Referee[Trooper], shot: Shot) -> bool:
    """Terrain blocks sight, and so does a base that is taller than both ends."""

    def height(model: str) -> int:
        return HEIGHTS.index(ref.card(model).stats.height)

    machine = ref[shot.machine.id]
    tallest_end = max(map(height, (machine.id, *beneath(ref, shot.aim))))

    def blocks(thing: sim.Thing) -> bool:
        if thing.kind != "base":
            return calls.stops_sight(thing)
        own_unit = machine.unit is not None and ref[thing.id].unit == machine.unit
        return height(thing.id) > tallest_end and not own_unit

    aim = sim.disc(shot.aim)
    return calls.in_sight(ref, machine.id, aim, machine.id, "the aim point", blocks, shot.visible)
