"""The tests that models take for hurrying over dangerous ground."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, get_args

from pydantic import Field

from basecontact import sim
from basecontact.rules import words
from basecontact.rules.dice import D6, Roll, at_least
from basecontact.rules.fields.entry import one_of
from basecontact.rules.ninth_age.cards import MONSTROUS, Trooper
from basecontact.rules.ninth_age.damage.casualties import Casualties
from basecontact.rules.ninth_age.damage.wounds import is_warded
from basecontact.rules.ninth_age.formations.regiments import Regiment
from basecontact.rules.ninth_age.game import GAME
from basecontact.rules.referee import Referee
from basecontact.rules.rule import Assumption, Rule

DANGEROUS = Roll("dangerous-terrain", D6)

_Size = Literal["troops", "monstrous", "chariot", "monster"]
_SIZES: dict[str, _Size] = dict.fromkeys(MONSTROUS, "monstrous")
_SIZES |= {"chariot": "chariot", "monster": "monster", "ridden-monster": "monster"}
DICE = Assumption[Mapping[_Size, int]](
    "dangerous-dice",
    dict[
        Annotated[_Size, one_of("kind", *get_args(_Size))],
        Annotated[int, Field(ge=0, le=10)],
    ],
    lambda dice: (
        "Dice for dangerous terrain: "
        + ", ".join(f"{size} {count}" for size, count in dice.items())
        + "."
    ),
    {"troops": 1, "monstrous": 2, "chariot": 3, "monster": 3},
)
_Peril = Literal["terrain", "fleeing"]
FAILS_ON = Assumption[Mapping[_Peril, int]](
    "dangerous-rolls",
    dict[Annotated[_Peril, one_of("peril", *get_args(_Peril))], Annotated[int, Field(ge=1, le=5)]],
    lambda highest: (
        f"Dangerous terrain is passed on {highest['terrain'] + 1}+, and an enemy or impassable "
        f"terrain that is fled through on {highest['fleeing'] + 1}+."
    ),
    {"terrain": 1, "fleeing": 3},
)
DANGER = GAME.rule(
    Rule(
        "dangerous-terrain",
        "Dangerous terrain",
        "public",
        "A model that marches, charges, flees or pursues in dangerous terrain tests once for each "
        "piece, and bigger models roll more dice. So does one that flees through an enemy or "
        "impassable terrain. Each failure is a wound that armour cannot save. This is from the "
        "second edition. We remove the casualties when the move ends.",
        rolls=(DANGEROUS,),
        assumes=(DICE, FAILS_ON),
    )
)

Exposure = dict[tuple[str, _Peril], set[str]]
"""The models that must test, by what they cross."""


def on_the_way(ref: Referee[Trooper], moves: Iterable[tuple[Regiment, sim.Motion]]) -> Exposure:
    """For the parts of one move, each with the unit as that part finds it."""
    exposure: Exposure = {}
    for unit, motion in moves:
        if _met(ref, unit.first.id, unit.box, motion):
            for model, base in unit.bases.items():
                for piece in _met(ref, model, base, motion):
                    exposure.setdefault((piece, "terrain"), set()).add(model)
    return exposure


def in_flight(
    ref: Referee[Trooper], unit: Regiment, inches: float, obstacles: Iterable[sim.Thing]
) -> Exposure:
    """For a flight straight ahead, through these enemies and pieces of impassable terrain."""
    exposure, way = on_the_way(ref, [(unit, unit.ahead(inches))]), sim.heading(unit.facing)
    for thing in obstacles:
        exposure.pop((thing.id, "terrain"), None)
        for model, base in unit.bases.items():
            if sim.nearest_piece(thing.pieces, base.swept(way * inches)).overlaps:
                exposure.setdefault((thing.id, "fleeing"), set()).add(model)
    return exposure


def take_tests(ref: Referee[Trooper], exposure: Exposure) -> None:
    """Call it once the move is made."""
    if not exposure:
        return
    casualties = Casualties(ref)
    with ref.applying(DANGER):
        for (name, peril), exposed in sorted(exposure.items()):
            needs = at_least(ref.assumed(FAILS_ON)[peril] + 1)
            models = sorted(exposed, key=sim.id_order)
            dice = [model for model in models for _ in range(_dice_for(ref, model))]
            failed = [model for model in dice if not ref.test(DANGEROUS, model, needs).passed]
            hurt = [model for model in failed if not is_warded(ref, model)]
            for model in hurt:
                casualties.add(model, 1)
            who = f"{words.count(len(models), 'model')} of {ref[models[0]].unit_id}"
            wounds = words.count(len(hurt), "unsaved wound")
            ref.say(f"Crossing {name} is a test for {who}: {wounds}.")
    casualties.apply()


def _dice_for(ref: Referee[Trooper], model: str) -> int:
    return ref.assumed(DICE)[_SIZES.get(ref.stats(ref.card(model)).type, "troops")]


def _met(ref: Referee[Trooper], model: str, shape: sim.Convex, motion: sim.Motion) -> set[str]:
    """The dangerous pieces on a model's level that a shape starts in or enters."""
    table = ref.table
    which = table.level_with(model, lambda thing: "dangerous" in thing.traits)
    if isinstance(motion, sim.Turning):
        met = sim.turn(table, model, *motion, which, near=0.0, start=shape)
    else:
        met = sim.slide(table, model, *motion, which, near=0.0, start=shape)
    under = {thing.id for thing, apart in table.within(shape, 0.0, which) if apart.overlaps}
    return under | {each.thing.id for each in met if each.enters}
