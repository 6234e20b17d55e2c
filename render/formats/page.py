"""A ruling as one web page that needs no network.

`document` is the frame of any page, and `player` is a ruling that can be put in one.
"""

import base64
import json
import zlib
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import fields
from importlib import resources
from itertools import pairwise
from string import Template
from typing import NamedTuple

from basecontact.render.formats import svg
from basecontact.render.formats.raster import Progress, counted
from basecontact.render.formats.svg import as_text
from basecontact.render.layouts import dice, insets
from basecontact.render.layouts.film import Film
from basecontact.render.scene.drawing import Box, Colour, Shape
from basecontact.render.scene.theme import Theme
from basecontact.render.table.canvas import KEY_AT, Canvas
from basecontact.render.timing.timeline import at_rest, frame_times, names_of_beats
from basecontact.rules.log import events
from basecontact.rules.log.ruling import Ruling
from basecontact.rules.verdict.retelling import retold
from basecontact.sim import ORIGIN

_FRAME = 1 / 30
_INSET_WIDTH = 440
_DEEPEST_PLAIN = 2  # spaces; a line of the written ruling that is set further in is evidence


class Download(NamedTuple):
    kind: str
    name: str
    text: str
    command: str
    """What to type, to get the same ruling from it."""


def ruling_page(
    ruling: Ruling,
    theme: Theme,
    written: Iterable[Sequence[tuple[str, str]]],
    download: Download,
    progress: Progress = None,
) -> bytes:
    """`written` is the written ruling's paragraphs: each line's lead, and what hangs from it."""
    ruling = retold(ruling)
    body = filled(
        "ruling.html",
        verdict=_verdict(ruling),
        doubtful="doubtful" if ruling.doubt else "",
        player=player(ruling, theme, progress),
        written="".join(f"<div>{''.join(_line(*line) for line in part)}</div>" for part in written),
        kind=download.kind,
        name=as_text(download.name),
        file=base64.b64encode(download.text.encode(errors="replace")).decode(),
        command=as_text(download.command),
    )
    return document(ruling.title or "A ruling", ruling.edition, body, theme)


def document(title: str, subtitle: str, body: str, theme: Theme, *extras: str) -> bytes:
    """`body` is HTML, and each extra names a style and a script. Colours are style variables."""
    values = ((field.name, getattr(theme, field.name)) for field in fields(theme))
    colours = (f"--{name}:{svg.hex_of(c)};" for name, c in values if isinstance(c, Colour))
    styles = "".join(_asset(f"{name}.css") for name in ("page", *extras))
    scheme = "dark" if sum(theme.paper) < sum(theme.ink) else "light"
    return filled(
        "page.html",
        title=as_text(title),
        subtitle=as_text(subtitle),
        body=body,
        style=f":root{{color-scheme:{scheme};{''.join(colours)}}}\n{styles}",
        script="".join(_asset(f"{name}.js") for name in ("player", *extras)),
    ).encode()


def player(ruling: Ruling, theme: Theme, progress: Progress = None) -> str:
    """The animation and its controls. Until a script runs, it shows the verdict."""
    ruling = retold(ruling)
    film = Film(ruling, theme=theme)
    timeline, times = film.timeline, frame_times(film.timeline, _FRAME, most_moving=600)
    names = names_of_beats(ruling, timeline)
    firsts = [bisect_left(times, start) for start in timeline.starts]
    frames_of_beats = list(pairwise([*firsts, len(times)]))
    resting = {end - 1: beat for beat, (_, end) in enumerate(frames_of_beats)}

    # Each shape is kept once, however many frames show it, so what stands still costs nothing.
    pool: dict[str, int] = {}
    frames, views, beats = [], [], []
    for frame, time in enumerate(counted(times, progress)):
        canvas, seen = film.shot_at(time)
        views.append(svg.view_box(seen))
        drawn = svg.elements(canvas.shapes)
        frames.append([pool.setdefault(element, len(pool)) for element in drawn])
        if (beat := resting.get(frame)) is not None:
            beats.append(_beside(ruling, film, beat, canvas))
    reel = {
        "shapes": list(pool),
        "frames": frames,
        "views": views,
        "times": [round(time, 3) for time in times],
        "beats": [
            {"first": first, "last": end - 1, "name": name, **beside}
            for (first, end), name, beside in zip(frames_of_beats, names, beats, strict=True)
        ],
    }
    packed = zlib.compress(json.dumps(reel, separators=(",", ":")).encode(), 9)
    lines = [beat.captions[0] if beat.action else "" for beat in timeline.beats]
    return filled(
        "player.html",
        reel=base64.b64encode(packed).decode(),
        table=svg.picture(film.camera.view, drawn),
        shape=f"{film.camera.view.width / film.camera.view.height:.3f}",
        last=str(round(times[-1], 3)),
        steps="".join(
            f'<li><button type="button"><b>{name}</b> <span>{as_text(line)}</span></button></li>'
            for name, line in zip(names, lines, strict=True)
        ),
        **beats[-1],
    )


def _beside(ruling: Ruling, film: Film, place: int, canvas: Canvas) -> dict[str, str]:
    """What goes with a beat's table, as HTML."""
    beat, moment = film.timeline.beats[place], film.timeline.at(at_rest(film.timeline, place))
    key_box = Box.centred(KEY_AT, 32, 32)
    keys = (f"<li>{_icon(key_box, key)}{as_text(meaning)}</li>" for meaning, key in canvas.legend)
    lenses = insets.magnified(ruling, moment, canvas, _INSET_WIDTH)
    lens_box = Box(0, 0, lenses.width, lenses.bottom)
    return {
        "caption": f"<p>{as_text(beat.captions[0])}</p>" if beat.action else _verdict(ruling),
        "dice": "".join(_dice(rolls, canvas.theme) for rolls in beat.dice),
        "legend": "".join(keys),
        "insets": _icon(lens_box, lenses.shapes) if lenses.shapes else "",
    }


def _verdict(ruling: Ruling) -> str:
    close_call, otherwise = ruling.doubt or ("", "")
    verdicts = [f"Action {n}: {text}" for n, text in enumerate(ruling.verdicts, 1)]
    parts = [
        ("warning", close_call),
        *([("one-of-many", text) for text in verdicts] if verdicts[1:] else [("", ruling.outcome)]),
        *(("caveat", caveat) for caveat in (otherwise, *ruling.caveats)),
    ]
    said = "".join(f'<p class="{kind}">{as_text(text)}</p>' for kind, text in parts if text)
    return f'<div class="final">{said}</div>'


def _dice(rolls: list[events.Rolled], theme: Theme) -> str:
    box = Box(0, 0, dice.width_of_group(rolls), dice.ROW_HEIGHT - 8).grown(7)
    return _icon(box, dice.group(rolls, ORIGIN, theme))


def _icon(box: Box, shapes: list[Shape]) -> str:
    return svg.picture(box, svg.elements(shapes))


def _line(lead: str, text: str) -> str:
    if not lead:
        return f"<h3>{as_text(text)}</h3>"
    mark, text = as_text(lead.strip()), as_text(text)
    if mark[:1].isalpha():
        return f"<p><b>{mark}</b> {text}</p>"
    if mark:
        return f'<p class="hanging"><span>{mark}</span> {text}</p>'
    return f'<p class="evidence">{text}</p>' if len(lead) > _DEEPEST_PLAIN else f"<p>{text}</p>"


def filled(name: str, /, **values: str) -> str:
    return Template(_asset(name)).substitute(values)


def _asset(name: str) -> str:
    return (resources.files("basecontact.assets") / "page" / name).read_text("utf-8")
