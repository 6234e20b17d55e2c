"""What rules do to models."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise, starmap
from typing import Any

from basecontact.rules import words
from basecontact.rules.log import events
from basecontact.rules.referee import Referee
from basecontact.sim import Point


def hit(ref: Referee[Any], model: str, strength: int | None, stat: str = "S") -> None:
    """Record a hit, for `expect`, lessons and the odds. It does no damage.

    `stat` is what pictures write before the strength.
    """
    caption = f"{model} is hit{'' if strength is None else f' at strength {strength}'}."
    ref.log(events.Hit, model=model, strength=strength, stat=stat, caption=caption)


def damage(ref: Referee[Any], model: str, amount: int) -> int:
    """Take health, down to 0, and give the amount lost. It does not remove the model."""
    card = ref.card(model)
    stat = card.stats.health_stat
    if card.health is None:
        getattr(ref.stats(card), stat)  # reading it lists a default as assumed
    lost = min(amount, ref[model].health)
    if lost:
        left = ref[model].health - lost
        caption = f"{model} loses {lost} {stat}, leaving {left}."
        ref.log(events.Damaged, model=model, lost=lost, health=left, caption=caption)
    return lost


def heal(ref: Referee[Any], model: str, amount: int, capped: bool = True) -> int:
    """Add health, up to its full health if `capped`, and give the amount gained."""
    health = ref[model].health
    gained = max(min(amount, ref[model].full_health - health), 0) if capped else amount
    if gained:
        stat = ref.card(model).stats.health_stat
        caption = f"{model} gains {gained} {stat}, and has {health + gained}."
        ref.log(events.Healed, model=model, gained=gained, health=health + gained, caption=caption)
    return gained


def set_status(ref: Referee[Any], model: str, status: str, on: bool = True, cue: float = 1) -> None:
    """`status` is one of `Model.statuses`. `cue` is when it shows in the step, from 0 to 1."""
    if (status in ref[model].status) != on:
        caption = f"{model} is {'now' if on else 'no longer'} {status}."
        ref.log(
            events.StatusChanged, model=model, status=status, on=on, cue=float(cue), caption=caption
        )


def set_counter(ref: Referee[Any], model: str, counter: str, held: int) -> None:
    """Set how many of a counter the model has."""
    _change_counter(ref, model, counter, held, ())


def set_tokens(ref: Referee[Any], model: str, counter: str, tokens: Iterable[events.Token]) -> None:
    """Like `set_counter`, with one `Token` for each counter."""
    held = tuple(tokens)
    _change_counter(ref, model, counter, len(held), held)


def note(ref: Referee[Any], model: str | None, name: str, value: events.Note) -> None:
    """Store a value in a model's `notes`, or with no model in `ref.state.notes`.

    None deletes it.
    """
    if (ref[model].notes if model else ref.state.notes).get(name) != value:
        told = "nothing" if value is None else value
        caption = f"Noted{f' for {model}' if model else ''}, as {name}: {told}."
        ref.log(events.Noted, model=model, name=name, value=value, caption=caption)


def tally(ref: Referee[Any], model: str, name: str, more: int = 0) -> int:
    """Add `more` to a note that is a number, and give the total."""
    total = int(str(ref[model].notes.get(name, 0))) + more
    note(ref, model, name, total or None)
    return total


def move(
    ref: Referee[Any],
    model: str,
    path: Sequence[Point],
    how: str = "move",
    short_of: Point | None = None,
    distance: float | None = None,
) -> float:
    """Carry a base through some points, from where it stands, and give the distance.

    Nothing is checked: see `sliding.require_clear`. `short_of` is where it was meant to end.
    Give `distance` if the points only sample a curve.
    """
    points = (ref[model].at, *path)
    distance = distance or sum(starmap(math.dist, pairwise(points)))
    caption = f"{model} moves {words.inches(distance)}."
    ref.log(
        events.Moved,
        model=model,
        how=how,
        path=points,
        distance=distance,
        short_of=short_of,
        caption=caption,
    )
    return distance


def turn(ref: Referee[Any], model: str, facing: float, is_chosen: bool = True) -> None:
    """Set its facing. `is_chosen` is false if it only turned the way that it moved."""
    if ref[model].facing != facing % 360 or (is_chosen and not ref[model].has_facing):
        caption = f"{model} turns to face {words.direction(facing).removeprefix('towards ')}."
        ref.log(
            events.Turned, model=model, facing=facing % 360, is_chosen=is_chosen, caption=caption
        )


def remove(ref: Referee[Any], model: str, how: str = "") -> None:
    """Take it off the table. `how` replaces `Wording.removed` in the verdict, like `wrecked`."""
    if not ref[model].removed:
        ref.log(events.Removed, model=model, how=how, caption=f"{model} is removed.")


def spent(ref: Referee[Any], model: str, resource: str) -> int:
    """How much of something a model has used this turn."""
    return ref[model].spent.get(resource, 0)


def spend(ref: Referee[Any], model: str, resource: str, amount: int = 1) -> None:
    """Use up something, such as a shot, until `end-turn`. The rule checks any limit."""
    if amount:
        total = spent(ref, model, resource) + amount
        caption = f"{model} has used {total} {resource} this turn."
        ref.log(events.Spent, model=model, resource=resource, total=total, caption=caption)


def _change_counter(
    ref: Referee[Any], model: str, counter: str, held: int, tokens: tuple[events.Token, ...]
) -> None:
    before = ref[model].counters.get(counter, 0), ref[model].tokens.get(counter, ())
    if before != (held, tokens):
        caption = f"{model} has {words.count(held, f'{counter} counter')}."
        ref.log(
            events.CounterChanged,
            model=model,
            counter=counter,
            count=held,
            tokens=tokens,
            caption=caption,
        )
