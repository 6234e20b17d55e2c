"""A ruling in writing: the verdict, the steps, then close calls and assumptions."""

import textwrap
from collections.abc import Iterable, Iterator

from basecontact.rules import words
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling, Step
from basecontact.rules.verdict.retelling import NO_TABLE, Retold

Line = tuple[str, str]
"""A line's prefix and its text. A heading has no prefix."""

_WIDTH = 100
_PROVENANCE = {
    "sheet": "",
    "ours": "",
    "public": ", secondary source",
    "assumed": ", assumed",
    "house": ", house rule",
}


def report(ruling: Ruling) -> str:
    heading = [("", line) for line in (ruling.title, ruling.edition) if line]
    parts = (
        "\n".join(wrapped(text, lead) if lead else text for lead, text in part)
        for part in (heading, *paragraphs(ruling))
    )
    return "\n\n".join(parts).replace("\0", " ")


def paragraphs(ruling: Ruling) -> list[list[Line]]:
    """The report below its title, not yet wrapped. A null is a space that must not break."""
    parts = [_verdict(ruling), _steps(ruling), *_notes(ruling)]
    return [part for part in map(list, parts) if part]


def wrapped(text: str, first: str = "") -> str:
    rest = " " * len(first)
    return textwrap.fill(
        text, _WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )


def _verdict(ruling: Ruling) -> Iterator[Line]:
    close_call, otherwise = ruling.doubt or ("", "")
    if close_call or len(ruling.verdicts) > 1:
        yield ("Verdict: ", close_call) if close_call else ("", "Verdict")
        for number, verdict in enumerate(ruling.verdicts, 1):
            yield f"  Action {number}: " if ruling.verdicts[1:] else "  As measured: ", verdict
    else:
        yield "Verdict: ", ruling.outcome
    if otherwise:
        yield "  ", otherwise
    for caveat in ruling.caveats:
        yield "  ", caveat


def _steps(ruling: Ruling) -> Iterator[Line]:
    declared = {event.action: event.caption for event in ruling.every(events.Declared)}
    for number, step in enumerate(ruling.numbered_steps, 1):
        if (action := step.said.action) in declared:
            yield f"Action {action}: ", declared.pop(action)
        cited = ruling.rules[step.said.rule]
        citation = f"[{cited.heading}{_PROVENANCE[cited.provenance]}]".replace(" ", "\0")
        yield f"{number:3}. ", f"{step.said.caption} {citation}"
        yield from ((" " * 7, line) for line in _evidence(step, isinstance(ruling, Retold)))


def _evidence(step: Step, is_retold: bool) -> Iterator[str]:
    for rolls in step.dice:
        first = rolls[0]
        values = ", ".join(
            words.face(roll.value) + ("" if roll.scripted else "*") for roll in rolls
        )
        name = words.title(first.name) if is_retold else first.name
        line = f"{name} ({first.die}): {NO_TABLE.label(values) if is_retold else values}"
        if first.needs:
            passes = sum(bool(roll.passed) for roll in rolls)
            outcome = (
                f"{passes} of {len(rolls)} pass" if rolls[1:] else "passes" if passes else "fails"
            )
            line += f", needing {first.needs}: {outcome}"
        yield line
    for event in step.evidence:
        is_proof = isinstance(event, events.Called) and event.decisive
        is_news = event.caption.rstrip(".") not in step.said.caption
        if isinstance(event, events.Chose) or (is_proof and is_news):
            yield event.caption


def _notes(ruling: Ruling) -> Iterator[Iterator[Line]]:
    calls = ruling.every(events.Called)
    many = len(ruling.verdicts) > 1

    # With one close call, the verdict has already said how it would go the other way.
    weighed = ruling.every(events.Reconsidered) if ruling.close_calls[1:] else []
    otherwise = {id(calls[each.call]): each.caption for each in weighed}

    def caption_of(call: events.Called) -> str:
        caption = f"{call.caption} {otherwise.get(id(call), '')}".strip()
        return f"Action {call.action}: {caption}" if many else caption

    yield _section("Close calls", map(caption_of, ruling.close_calls))
    yield _section("Overruled", (caption_of(call) for call in calls if call.overruled))
    yield _section("Warnings", (warned.caption for warned in ruling.every(events.Warned)))
    yield _section("Not used", ruling.unused)
    read, is_retold = ruling.every(events.Consulted), isinstance(ruling, Retold)
    yield _section("Readings", (each.caption if is_retold else _reading(each) for each in read))
    assumed = ruling.assumptions
    if any(not roll.scripted for roll in ruling.every(events.Rolled)):
        how = "by the referee" if is_retold else f"from seed {ruling.seed}"
        assumed.append(f"Dice marked * were not given, and were rolled {how}.")
    yield _section("Assumed", assumed)


def _reading(read: events.Consulted) -> str:
    others = f"or {words.listing(read.others, 'or')}" if read.others else "fixed"
    return f"{read.caption} ({read.reading}: {read.option}; {others})"


def _section(heading: str, lines: Iterable[str]) -> Iterator[Line]:
    if unique := dict.fromkeys(lines):
        yield "", heading
        yield from (("  - ", line) for line in unique)
