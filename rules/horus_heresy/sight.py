"""What a firer can see."""

from basecontact import sim
from basecontact.rules import calls
from basecontact.rules.horus_heresy.hooks import Ref
from basecontact.rules.horus_heresy.records import Shot


def sees_target(ref: Ref, shot: Shot) -> bool:
    target, outline = shot.target, ref.table[shot.target].outline
    return calls.in_sight(ref, shot.firer.id, outline, target, target, ruled=shot.visible)


def is_in_view(ref: Ref, shot: Shot, model: str) -> bool:
    """For a model other than the target. No call is made, and `visible: true` holds for it too."""
    eye, base = ref.table[shot.firer.id].outline, ref.table[model].outline
    line = sim.sees(ref.table, eye, base, calls.stops_sight)
    if line.nearest and not shot.visible:
        ref.assume(calls.FLAT_SIGHT)
    return bool(shot.visible) or line.clear
