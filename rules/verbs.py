"""The things that any game's rules do to models and markers."""

from dataclasses import replace
from typing import Any

from basecontact.rules import events, words
from basecontact.rules.referee import Referee
from basecontact.sim import Circle, Template, scatter


def hit(ref: Referee[Any], model: str, strength: int | None) -> None:
    how_hard = "" if strength is None else f" at strength {strength}"
    ref.log(events.Hit(model=model, strength=strength, caption=f"{model} is hit{how_hard}."))


def damage(ref: Referee[Any], model: str, amount: int) -> int:
    """Take health, down to nothing, and say how much was lost. Removal is up to the game."""
    card = ref.card(model)
    stat = card.stats.health_stat
    if card.health is None:
        getattr(ref.stats(card), stat)  # owns up to a plain trooper's health
    lost = min(amount, ref[model].health)
    if lost:
        left = ref[model].health - lost
        caption = f"{model} loses {lost} {stat}, leaving {left}."
        ref.log(events.Damaged(model=model, lost=lost, health=left, caption=caption))
    return lost


def set_status(ref: Referee[Any], model: str, status: str, on: bool = True, cue: float = 1) -> None:
    if (status in ref[model].status) != on:
        caption = f"{model} is {'now' if on else 'no longer'} {status}."
        ref.log(
            events.StatusChanged(model=model, status=status, on=on, cue=float(cue), caption=caption)
        )


def set_counter(ref: Referee[Any], model: str, counter: str, count: int) -> None:
    if ref[model].counters.get(counter, 0) != count:
        caption = f"{model} has {words.count(count, f'{counter} counter')}."
        ref.log(events.CounterChanged(model=model, counter=counter, count=count, caption=caption))


def remove(ref: Referee[Any], model: str) -> None:
    if not ref[model].removed:
        ref.log(events.Removed(model=model, caption=f"{model} is removed."))


def spent(ref: Referee[Any], model: str, resource: str) -> int:
    """How much of something a model has used this turn."""
    return ref[model].spent.get(resource, 0)


def spend(ref: Referee[Any], model: str, resource: str, amount: int = 1) -> None:
    if amount:
        total = spent(ref, model, resource) + amount
        caption = f"{model} has used {total} {resource} this turn."
        ref.log(events.Spent(model=model, resource=resource, total=total, caption=caption))


def place_marker(
    ref: Referee[Any], template: Template, stays: bool = False, aiming: bool = False
) -> int:
    marker = len(ref.events)
    caption = (
        f"A {template.shape} is {'aimed' if aiming else 'laid'} at {words.point(template.at)}."
    )
    ref.log(
        events.MarkerPlaced(
            marker=marker, template=template, stays=stays, aiming=aiming, caption=caption
        )
    )
    return marker


def lift_marker(ref: Referee[Any], marker: int) -> None:
    ref.log(events.MarkerLifted(marker=marker, caption="The marker is taken off."))


def drift(
    ref: Referee[Any], marker: int, aimed: Circle, direction: float, distance: float
) -> tuple[Circle, str]:
    """Scatter a marker. Gives it where it lands, and in words: `scatters 3" north`."""
    if not distance:
        return aimed, "lands on target"
    landed = replace(aimed, at=scatter(aimed.at, direction, distance))
    told = f"scatters {words.inches(distance)} {words.direction(direction)}"
    ref.log(
        events.MarkerMoved(
            marker=marker,
            template=landed,
            start=aimed.at,
            distance=float(distance),
            caption=f"The marker {told}.",
        )
    )
    return landed, told
