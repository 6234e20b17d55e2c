"""One model's looks: its base, the figure on it, and its shadow. All are about the origin."""

from functools import lru_cache
from typing import NamedTuple

from basecontact import sim
from basecontact.render.scene import artwork, symbols
from basecontact.render.scene.drawing import Area, Art, Box, Colour, Patch, Picture, Shape, shifted
from basecontact.render.scene.theme import SideStyle, Theme
from basecontact.render.table.casting import Role
from basecontact.sim import Vector
from basecontact.sim.shapes.polygons import clipped

SHADOW = Colour(20, 24, 16)
SUNLIGHT = Vector(0.2, 0.15)
"""Where a point one unit up casts its shadow, on screen."""

_LEAST_FIGURE = 5  # pixels of a base's radius
_LEAST_FIT = 1e-4
_USUAL_REACH = 92  # a figure is not enlarged to fill its base if it reaches less far than this


class Footprint(NamedTuple):
    """A base, in pixels from where it is at."""

    radius: float
    outline: list[Vector]
    front: list[Vector]
    box: Box


class Pose(NamedTuple):
    base: sim.Base
    facing: float
    scale: float
    """Pixels to the inch."""


@lru_cache(maxsize=256)
def footprint(pose: Pose) -> Footprint:
    base, facing, scale = pose
    least, _ = base.box(sim.ORIGIN, facing)
    radius = min(least.width, least.depth) * scale * (0.4 if base.shape == "squares" else 0.5)
    inches = base.placed(sim.ORIGIN, facing).outline(24 if radius < 20 else 48)
    outline = [Vector(x * scale, -y * scale) for x, y in inches]
    # The front is a dark band, since a pointer would be taken for the head of an arrow.
    ahead = sim.heading(-facing)
    aside, thickness = ahead.perpendicular(), min(max(radius * 0.16, 2.5), 7)
    edge = ahead * (max(map(ahead.dot, outline)) - thickness)
    front = clipped(outline, edge, edge + aside)
    for side in (1, -1):
        end = aside * (side * radius * 0.55)
        front = clipped(front, end, end + ahead * side)
    return Footprint(radius, outline, front, Box.around(outline))


def base_of(
    outline: list[Vector], style: SideStyle, theme: Theme, pale: bool = False
) -> list[Shape]:
    if theme.is_plain:
        return symbols.base(outline, style, theme, pale)
    return symbols.rimmed_base(outline, style, theme, pale)


class Stance(NamedTuple):
    """How a figure stands on its base."""

    fallen: float = 0
    """From 0, upright, to 1, lying on its side."""
    lean: Vector = sim.ORIGIN
    """In pixels."""


def miniature(
    pose: Pose, role: Role, style: SideStyle, theme: Theme, stance: Stance, has_front: bool
) -> Art:
    """The base's true edge is drawn last, so that nothing but a lunge covers it."""
    look = footprint(pose)
    *shapes, edge = base_of(look.outline, style, theme, stance.fallen > 0)
    if has_front and len(look.front) > 2:
        shapes.append(Area(look.front, theme.ink))
    if theme.is_plain or look.radius < _LEAST_FIGURE:
        return Art([*shapes, edge])
    body = shifted(figure(pose, role, style.colour, stance.fallen, theme.paper), stance.lean)
    return Art([*shapes, edge, *body] if any(stance.lean) else [*shapes, *body, edge])


def figure(
    pose: Pose, role: Role, colour: Colour, fallen: float = 0, faded_to: Colour = SHADOW
) -> list[Shape]:
    base, facing, scale = pose
    room, _ = base.box(sim.ORIGIN, facing)
    middle = _middle(base).rotated_degrees(facing)
    centre = footprint(pose).box.centre if base.shape == "squares" else _pixel(middle, scale)
    if base.shape == "squares":  # it has no facing: it looks along its length, or up the page
        across, along = sorted((base.width - 0.2, base.depth - 0.2))
        room, facing = sim.Base("oval", across, along), 90 * (base.width <= base.depth)
    if role.picture:
        return [Picture(centre, min(room.width, room.depth) * scale * 0.42, role.picture)]
    colours = artwork.paints(colour)
    forms = artwork.figure(role.figure)
    if fallen:
        colours = {name: paint.mixed(faded_to, 0.42 * fallen) for name, paint in colours.items()}
        forms = [d._replace(points=[_toppled(at, fallen) for at in d.points]) for d in forms]
    return artwork.drawn(forms, _fit(role.figure, room, base) * scale, facing, colours, centre)


def shadow(pose: Pose, height: float, elevation: float) -> Art:
    """A soft one round the base, and the figure's, which is longer the taller it is."""
    look, ray = footprint(pose), SUNLIGHT * pose.scale
    lift, middle = ray * elevation + Vector(1.5, 1.5), look.box.centre
    foot = [point + lift for point in look.outline]
    body = [middle.interpolate_to(point, 0.8) + lift for point in look.outline]
    head = [
        middle.interpolate_to(point, 0.6) + lift + ray * (1.5 * height) for point in look.outline
    ]
    cast = sim.hull([*body, *head])
    return Art(
        [
            Area(sim.hull(foot, 2).outline(24), SHADOW.faded(0.1 * (not pose.base.points))),
            Patch([foot[::-1], cast.outline()], SHADOW.faded(0.24)),
        ]
    )


def _toppled(point: Vector, fallen: float) -> Vector:
    """Tipped onto its side, a figure is seen flattened and askew."""
    return Vector(point.x, point.y * (1 - 0.4 * fallen)).rotated_degrees(-55 * fallen)


def _pixel(point: sim.Point, scale: float) -> Vector:
    return Vector(point[0] * scale, -point[1] * scale)


@lru_cache(maxsize=256)
def _fit(name: str, room: sim.Base, base: sim.Base) -> float:
    """The inches to each of a figure's units, at which it stays on its base."""
    points = [point for form in artwork.figure(name) for point in form.points]
    shares = [Vector(2 * x / room.depth, 2 * y / room.width) for x, y in points]
    is_round = base.shape in ("round", "oval", "squares")
    reach = max(abs(share) if is_round else max(map(abs, share)) for share in shares)
    fit = (0.96 if is_round else 0.9) / max(reach, 2 * _USUAL_REACH / max(room.depth, room.width))
    if base.points:
        corners, parts = sim.hull(points).corners, base.placed(-_middle(base)).parts
        while fit > _LEAST_FIT and any(
            sim.clearance(parts, sim.disc(c * fit)).gap > 0 for c in corners
        ):
            fit *= 0.95
    return fit


@lru_cache(maxsize=256)
def _middle(base: sim.Base) -> Vector:
    """Where a figure stands. A hull's origin may lie near its edge, or outside it."""
    parts = base.placed(sim.ORIGIN).parts if base.points else ()
    largest = max(parts, key=lambda part: part.area, default=None)
    return Box.around(list(largest.corners)).centre if largest else sim.ORIGIN
