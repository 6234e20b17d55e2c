"""What passes and leaves no mark: shots in flight, blasts, flashes, and models lifted off."""

import math
from typing import assert_never

from basecontact import sim
from basecontact.render.scene import symbols
from basecontact.render.scene.artwork import OUTLINE
from basecontact.render.scene.drawing import (
    Area,
    Box,
    Colour,
    Disc,
    Font,
    Pen,
    Shape,
    Stroke,
    parts_of,
)
from basecontact.render.scene.lettering import centred
from basecontact.render.table import figures
from basecontact.render.table.canvas import Canvas
from basecontact.render.table.ground import outline_of
from basecontact.render.table.miniatures import SHADOW
from basecontact.render.timing import cues
from basecontact.render.timing.movements import Movement
from basecontact.render.timing.timeline import Moment
from basecontact.sim import Vector

_GLARE, _FLAME, _EMBER = Colour(255, 251, 214), Colour(255, 196, 40), Colour(232, 88, 16)
_LOSS = Font(24, bold=True)
_TAIL = 60  # pixels


def draw_effects(canvas: Canvas, moment: Moment) -> None:
    camera = canvas.camera
    for movement, share in moment.movements:
        if movement.lead.how == "slide" and not movement.is_turn and share < 1:
            canvas.draw(_streaks(canvas, movement, share))
    for effect, share in moment.effects:
        match effect:
            case cues.Flight():
                canvas.draw(_flight(canvas, effect, share))
            case cues.Blast(template=template):
                parts = parts_of(template)
                draw = _blast if effect.is_fiery else _ripple
                canvas.cover([shape for part in parts for shape in draw(canvas, part, share)])
            case cues.Flash():
                size = min(max(camera.scale * 0.6, 17), 34)
                canvas.cover(_flash(camera.pixel(effect.at), size * _swell(share)))
            case cues.Lunge():
                canvas.draw(_swing(canvas, effect, share))
            case cues.Loss():
                _draw_loss(canvas, effect, share)
            case cues.Passing():
                start, end = camera.pixels((effect.start, effect.end))
                way = [start, start.interpolate_to(end, min(2.5 * share, 1))]
                arrow = symbols.arrow(way, Pen(canvas.theme.refused, 4), 16)
                canvas.draw([*symbols.halo(arrow, canvas.theme.paper), *arrow])
            case cues.Lift():
                figures.draw_aloft(canvas, effect.model, share)
            case cues.SetDown():
                figures.draw_aloft(canvas, effect.model, 1 - share)
            case cues.Fall() | cues.Tumble() | cues.CloseUp():
                pass  # these are for the figures, the dice and the camera
            case _:
                assert_never(effect)


def _streaks(canvas: Canvas, movement: Movement, share: float) -> list[Shape]:
    """Lines behind a thrown base, which shorten as it slows."""
    figure = figures.figure_of(canvas, movement.posed(share)[0])
    start, *_, now = canvas.camera.pixels(movement.track(share))
    back, radius = (start - now).normalized(), figure.radius
    length = min(start.get_distance(now), 2.5 * radius * math.sqrt(1 - share))
    heads = (
        figure.centre + back.rotated_degrees(turn) * (radius + 4) for turn in (-55, -22, 22, 55)
    )
    return [Stroke([head, head + back * length], Pen(_GLARE, 3)) for head in heads]


def _swell(share: float) -> float:
    """Quickly up to 1, and slowly back to 0."""
    return math.sin(math.pi * math.sqrt(share))


def _flash(at: Vector, radius: float) -> list[Shape]:
    return [Area(symbols.star(at, radius, 8, 0.4), _GLARE, Pen(_EMBER, 2))]


def _flight(canvas: Canvas, flight: cues.Flight, share: float) -> list[Shape]:
    """A shot from beyond the picture spends its time in the part that is seen."""
    ends = canvas.camera.pixels((flight.start, flight.end))
    start, end = canvas.camera.view.grown(20).clip(*ends) or ends
    length = start.get_distance(end)

    def at(share: float) -> Vector:
        height = min(length * 0.2, 70) * math.sin(math.pi * share) * flight.is_lobbed
        return start.interpolate_to(end, share) - (0, height)

    head, tail = at(share), at(max(share - _TAIL / max(length, 1), 0))
    radius = 5 + 4 * math.sin(math.pi * share) * flight.is_lobbed
    aside = (head - tail).perpendicular_normal() * radius
    shapes: list[Shape] = [Area([head + aside, tail, head - aside], _FLAME, Pen(_EMBER, 1.5))]
    if flight.is_lobbed:
        shadow = Area(symbols.ring(start.interpolate_to(end, share), 6, 12), SHADOW.faded(0.3))
        shapes = [shadow, *shapes, Disc(head, radius, OUTLINE, Pen(_GLARE, 1.5))]
    else:
        shapes.append(Disc(head, radius, _GLARE, Pen(_EMBER, 2)))
    return [*_flash(ends[0], 18 * _swell(2 * share)), *shapes] if share < 0.5 else shapes


def _blast(canvas: Canvas, template: sim.Template, share: float) -> list[Shape]:
    """It spreads to the template's edge and no further, and then fades."""
    origin, outline = canvas.camera.pixel(template.at), outline_of(canvas, template)
    spread, opacity = 1 - (1 - min(2 * share, 1)) ** 2, min(2 - 2 * share, 1)
    if isinstance(template, sim.Line):
        head = origin.interpolate_to(max(outline, key=origin.get_distance), share)
        return [Stroke([origin, head], Pen(_EMBER, 5)), Disc(head, 7, OUTLINE, Pen(_GLARE, 1.5))]
    layers = ((_EMBER, 1, 1), (_FLAME, 0.85, 0.75), (_GLARE, 0.5, 0.6))
    return [
        Area(
            [
                origin.interpolate_to(point, spread * size * (ragged if n // 4 % 2 else 1))
                for n, point in list(enumerate(outline))[:: 4 if len(outline) > 24 else 1]
            ],
            colour.faded(0.75 * opacity),
        )
        for colour, size, ragged in layers
    ]


def _ripple(canvas: Canvas, template: sim.Template, share: float) -> list[Shape]:
    origin, outline = canvas.camera.pixel(template.at), outline_of(canvas, template)
    pen = Pen(_GLARE, 1 + 6 * (1 - share))
    return [
        Area([origin.interpolate_to(at, share * n) for at in outline], pen=pen) for n in (1, 0.6)
    ]


def _swing(canvas: Canvas, lunge: cues.Lunge, share: float) -> list[Shape]:
    """A crescent that sweeps across the attacker's front."""
    attacker, target = figures.figure_of(canvas, lunge.model), canvas.camera.pixel(lunge.at)
    way = target - attacker.centre
    reach = min(way.length, 2.2 * attacker.radius)
    first, last = (min(max(2 * share - lag, 0), 1) for lag in (0.9, 0.2))
    steps = [n / 10 for n in range(11)]
    rays = [sim.heading(way.angle_degrees - 50 + 100 * (first + (last - first) * n)) for n in steps]
    outer = [attacker.centre + ray * reach for ray in rays]
    inner = [attacker.centre + r * reach * (1 - 0.25 * n) for r, n in zip(rays, steps, strict=True)]
    return [Area([*outer, *reversed(inner)], _GLARE, Pen(_EMBER, 1.5))] if last > first else []


def _draw_loss(canvas: Canvas, loss: cues.Loss, share: float) -> None:
    theme, figure = canvas.theme, figures.figure_of(canvas, loss.model)
    text = centred(f"-{loss.health}", figure.centre - (0, 26 * share), _LOSS, theme.paper)
    plate = Box.centred(text.box.centre, text.box.width + 14, _LOSS.line_height)
    if canvas.camera.view.holds(figure.centre) and not canvas.occupied.taken.touching(plate):
        canvas.cover([Area(symbols.rounded(plate, 12), theme.refused, Pen(theme.paper, 2)), text])
        canvas.occupied.taken.append(plate)
