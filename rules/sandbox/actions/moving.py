"""Slides, turns and shoves, by a model or by a unit as one rigid body."""

from collections import defaultdict
from functools import partial
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, ValidationInfo

from basecontact import sim
from basecontact.rules import sliding, words
from basecontact.rules.common import spots
from basecontact.rules.common.amounts import Inches
from basecontact.rules.common.headings import DISTANCE, SCATTER, Heading, described, direction_of
from basecontact.rules.fields.entry import Id, ModelOrUnitId, OneOrMore, context, one_of, read_as
from basecontact.rules.fields.models import Model
from basecontact.rules.fields.places import Spot, Taped
from basecontact.rules.referee import Action, Referee
from basecontact.rules.rule import Question, Rule
from basecontact.rules.sandbox.game import GAME
from basecontact.rules.values import Angle, Written
from basecontact.rules.verdict import Clause, Summary

MEETS = Question("meets", can_be_overruled=False)
_PIVOTS = {
    "centre": "centre",
    "center": "centre",
    "frontleft": "front-left",
    "frontright": "front-right",
}
_MEETINGS = ("{} meets {}", "{} meets nothing")


def _known_bases(names: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
    if len(names) == 1 and words.fold(names[0]) in ("all", "smaller"):
        return (words.fold(names[0]),)
    return tuple(map(context(info).model_or_unit, names))


def _known_pivot(typed: object, info: ValidationInfo) -> object:
    named = _PIVOTS.get(words.fold(typed)) if isinstance(typed, str) else None
    return named or read_as(Spot, typed, context(info))


_Through = Annotated[
    tuple[Id, ...],
    Field(description="all, smaller, or the ids of the bases that it passes over."),
    OneOrMore,
    AfterValidator(_known_bases),
]
_Pivot = Annotated[
    str | sim.Point | Taped,
    Written(
        lambda typed: typed, "centre, front-left, front-right, or a point.", ("string", "array")
    ),
    AfterValidator(_known_pivot),
]


class _Move(Action[Model]):
    model: ModelOrUnitId

    def named(self) -> list[str]:
        return [self.model]


class _Stopping(_Move):
    """A move that stops at the first thing in its way."""

    through: _Through = ()

    def _move(self, ref: Referee[Model], motion: sim.Motion) -> Summary:
        passes = self._passes(ref)
        gone, stopper, why = sliding.move(ref, self.model, motion, passes=passes)
        if isinstance(motion, sim.Turning):
            going, short = words.turn(motion.turns_by(gone)), words.degrees(motion.extent - gone)
        else:
            going, short = _going(motion, gone), words.inches(motion.extent - gone)
        ref.outcome(f"{self.model} {f'meets {stopper.id}' if stopper else 'meets nothing'}")
        if stopper is None:
            return Summary([Clause(self.model, self.do, rest=f"the full {going}")])
        if why:
            return Summary([Clause(self.model, self.do, rest=f"only {going}. {why}")])
        stop = Clause(self.model, "stop at", stopper.id, f", {short} short")
        return Summary([Clause(self.model, self.do, rest=going), stop])

    def _passes(self, ref: Referee[Model]) -> sim.Which:
        if self.through == ("all",):
            return sim.is_base
        if self.through == ("smaller",):
            area = sliding.body_of(ref, self.model).outline.area
            return lambda thing: sim.is_base(thing) and thing.outline.area < area - sim.TOLERANCE
        listed = {model for name in self.through for model in ref.state.members(name)}
        return lambda thing: thing.id in listed


class _Straight(_Move):
    direction: Heading
    distance: Inches

    def describe(self) -> str:
        distance = f'{self.distance}"' if self.distance.dice else words.inches(self.distance.plus)
        return f"{self.model} is to {self.do} {distance} {described(self.direction)}."

    def _motion(self, ref: Referee[Model]) -> sim.Straight:
        centre = spots.find(ref, Taped(self.model))
        direction = direction_of(ref, self.direction, centre, self.model)
        return sim.Straight(direction, float(self.distance.inches(ref, DISTANCE, self.model)))


def _going(motion: sim.Straight, distance: float) -> str:
    return f"{words.inches(distance)} {words.direction(motion.direction)}"


@GAME.action
class Slide(_Straight, _Stopping):
    rule = Rule(
        "slide",
        "Slide",
        "ours",
        "A base or a unit slides in a straight line, and stops at the first base, impassable "
        "terrain, wall or table edge that it would otherwise enter. It passes over any bases that "
        "it may go `through`, and backs up if it would end on one.",
        rolls=(SCATTER, DISTANCE),
        questions=(sliding.BLOCKED,),
        outcomes=_MEETINGS,
    )
    do: Literal["slide"] = "slide"

    def resolve(self, ref: Referee[Model]) -> Summary:
        return self._move(ref, self._motion(ref))


@GAME.action
class Turn(_Stopping):
    rule = Rule(
        "turn",
        "Turn",
        "ours",
        "A base or a unit turns about its centre, a front corner or any point, and stops where a "
        "slide would. A curve is a turn about a distant point.",
        questions=(sliding.BLOCKED,),
        outcomes=_MEETINGS,
    )
    do: Literal["turn"] = "turn"
    angle: Angle
    about: _Pivot = "centre"

    def describe(self) -> str:
        about = f"its {self.about.replace('-', ' ')}" if isinstance(self.about, str) else "a point"
        return f"{self.model} is to turn {words.turn(self.angle)}, about {about}."

    def resolve(self, ref: Referee[Model]) -> Summary:
        return self._move(ref, sim.Turning(self._pivot(ref), self.angle))

    def _pivot(self, ref: Referee[Model]) -> sim.Point:
        if not isinstance(self.about, str):
            return spots.find(ref, self.about)
        if self.about == "centre":
            return spots.find(ref, Taped(self.model))
        front_right, front_left, *_ = sliding.body_of(ref, self.model).box.corners
        return front_left if self.about == "front-left" else front_right


@GAME.action
class Shove(_Straight):
    rule = Rule(
        "shove",
        "Shove",
        "ours",
        "A base or a unit slides, and carries the bases that it meets along the same way, in "
        "chains. With `push: contact` they give way along their contact normals instead. All stop "
        "when one of them jams against impassable terrain, a wall or the table's edge.",
        rolls=(SCATTER, DISTANCE),
        questions=(MEETS,),
        outcomes=("{} is pushed", "the shove jams against {}", "the shove is free"),
    )
    do: Literal["shove"] = "shove"
    push: Annotated[Literal["along", "contact"], one_of("push", "along", "contact")] = "along"

    def resolve(self, ref: Referee[Model]) -> Summary:
        table, motion = sliding.body_of(ref, self.model).table, self._motion(ref)
        shove = sim.plough if self.push == "contact" else sim.shove
        push = shove(table, self.model, *motion, sliding.is_solid)
        self._call_contacts(ref, table, motion, push)
        sliding.carry_out(ref, self.model, motion, push)
        for pushed in (shift.id for shift in push.shifts):
            ref.outcome(f"{pushed} is pushed")
        ref.outcome(f"the shove {f'jams against {push.jam.against.id}' if push.jam else 'is free'}")
        until = f", until {push.jam.id} jams against {push.jam.against.id}" if push.jam else ""
        pushing = f", pushing {sliding.pushed(push)}" if push.shifts else ""
        going = _going(motion, push.distance)
        return Summary([Clause(self.model, "slide", rest=going + pushing + until)])

    def _call_contacts(
        self, ref: Referee[Model], table: sim.Table, motion: sim.Straight, push: sim.Push
    ) -> None:
        """One call for each thing that was met or nearly met, on the base that decided it."""
        pushers = {shift.id: shift.by for shift in push.shifts}
        moves = {self.model: push.distance}
        if self.push == "along":  # otherwise the others go their own ways, which are not straight
            moves |= {shift.id: abs(shift.move) for shift in push.shifts}

        def can_meet(mover: str, thing: sim.Thing) -> bool:
            if thing.id in (self.model, *pushers):
                return pushers.get(thing.id) == mover
            return sliding.is_in_the_way(thing)

        meetings = defaultdict(list)
        for mover, distance in moves.items():
            # Looking as far as it was meant to go tells a jam from a lucky fit.
            intended = distance + motion.extent - push.distance
            for met in sim.slide(
                table, mover, motion.direction, intended, partial(can_meet, mover)
            ):
                if met.distance <= distance + sim.TOLERANCE:
                    meetings[met.thing.id].append((round(met.apart.gap, 6), mover, met))
        for thing, found in meetings.items():
            _, mover, met = min(found, key=lambda meeting: meeting[:2])
            ref.call(MEETS, thing, sliding.in_the_path(mover, met))
