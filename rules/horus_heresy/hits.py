"""Logging hits, and putting them into words."""

from collections.abc import Sequence

from basecontact.rules import telling, verbs, words
from basecontact.rules.horus_heresy.hooks import Ref
from basecontact.rules.horus_heresy.records import Strike


def announce(ref: Ref, lead: str, strikes: Sequence[Strike]) -> None:
    """Log some hits, and say who took them, zone by zone."""
    for strike in strikes:
        verbs.hit(ref, strike.model, strike.S)
    told = []
    for zone in dict.fromkeys(strike.zone for strike in strikes):
        models = telling.roll_call(ref, (s.model for s in strikes if s.zone == zone))
        told.append(models + (f" in its {zone} zone" if zone else ""))
    ref.say(f"{lead} {'; '.join(told) or 'nobody'}.")


def score(ref: Ref, strikes: Sequence[Strike]) -> str:
    """`3 hits, on sgt and medic`."""
    hits = words.count(len(strikes), "hit")
    return f"{hits}, on {telling.roll_call(ref, (s.model for s in strikes))}" if strikes else hits
