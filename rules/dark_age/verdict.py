"""An action's verdict, read off its events so that it can leave nothing out."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from basecontact import sim
from basecontact.rules import events, telling, words
from basecontact.rules.dark_age.blows import PRONE
from basecontact.rules.dark_age.hooks import Ref
from basecontact.rules.state import ModelState, State

_Fate = tuple[str, str]
"""A verb in the singular, and the rest."""

_PLURALS = {"is": "are", "has": "have"}
_MOST_FATES = 5


def verdict(ref: Ref, lead: str, told: Collection[str] = (), or_else: str = "") -> str:
    """`lead`, and then what befell everyone. The hits of the `told` rules are in `lead`."""
    action = ref.so_far
    before = State(ref.events[: -len(action)]).models
    stories = defaultdict(list)
    for event in action:
        if isinstance(event, events.Change) and (model := getattr(event, "model", None)):
            stories[model].append(event)
    alike: dict[tuple[_Fate, ...], list[str]] = defaultdict(list)

    def rank(model: str) -> tuple[bool, ...]:
        """First whoever the lead names, and then those who were hit."""
        was_hit = any(isinstance(event, events.Hit) for event in stories[model])
        return not lead.endswith(f" {model}"), not lead.startswith(f"{model} "), not was_hit

    for model in sorted(stories, key=rank):
        if model in before and (
            fates := tuple(_fates(before[model], ref[model], stories[model], told))
        ):
            alike[fates].append(model)
    groups = list(alike.items())
    shown = groups if len(groups) <= _MOST_FATES else groups[: _MOST_FATES - 1]
    text = lead
    for fates, models in shown:
        # Without a hit, `which` would put down to the deed what only happened meanwhile.
        follows = text == lead and not all(rank(models[0])[1:])
        text += _clause(ref, lead if follows else None, models, fates)
    if untold := sum(len(models) for _, models in groups[len(shown) :]):
        text += f"; the steps tell of {untold} more"
    return f"{text.removeprefix('; ') or or_else}."


def _clause(ref: Ref, lead: str | None, models: list[str], fates: tuple[_Fate, ...]) -> str:
    """`lead` is given if the clause follows straight on from it."""
    verbs = (
        _PLURALS.get(verb, verb.removesuffix("s")) if models[1:] else verb for verb, _ in fates
    )
    befell = words.listing(
        f"{verb} {rest}".strip() for verb, (_, rest) in zip(verbs, fates, strict=True)
    )
    who = telling.roll_call(ref, models)
    if lead and lead.endswith(f" {who}") and not lead.endswith(f" and {who}"):
        return f", which {befell}"
    return f"; {'it' if lead and lead.startswith(f'{who} ') else who} {befell}"


def _fates(
    was: ModelState, now: ModelState, story: list[events.Change], told: Collection[str]
) -> Iterator[_Fate]:
    yield from _journey([event for event in story if isinstance(event, events.Moved)])
    if PRONE in now.status - was.status and not now.removed:
        yield "falls", "prone"
    hits = [event for event in story if isinstance(event, events.Hit)]
    if untold := [hit for hit in hits if hit.rule not in told]:
        cause = "" if untold[0].rule in ("attack", "close-assault") else f"{untold[0].rule} "
        yield (
            "takes",
            f"{len(untold)} hits" if untold[1:] else f"a PW {untold[0].strength} {cause}hit",
        )
    if now.removed:
        yield "is", "lost" if now.health else "killed"
        return
    if now.health > was.health:
        yield "gains", f"{now.health - was.health} HP"
    elif hits or now.health < was.health:
        yield "loses", f"{was.health - now.health or 'no'} HP"
    changes = {
        name: now.counters.get(name, 0) - was.counters.get(name, 0)
        for name in {**was.counters, **now.counters}
    }
    for verb, sign in (("gets", 1), ("sheds", -1)):
        if names := [
            words.count(n * sign, f"{name} counter")
            for name, n in sorted(changes.items())
            if n * sign > 0
        ]:
            yield verb, words.listing(names)


def _journey(moves: list[events.Moved]) -> Iterator[_Fate]:
    if slides := [move for move in moves if move.how == "slide"]:
        into = f" into {slides[-1].against}" if slides[-1].against else ""
        yield "is", f"knocked back {words.inches(sum(m.distance for m in slides))}{into}"
    if any(move.how == "push" and move.distance > sim.TOLERANCE for move in moves):
        yield "is", "pushed"
    if any(move.how == "evade" for move in moves):
        yield "evades", ""
    if fled := sum(move.distance for move in moves if move.how == "flee"):
        yield "runs", f"wild for {words.inches(fled)}"
