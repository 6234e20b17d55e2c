"""Enlarging part of a picture to fill a view."""

from basecontact.render.scene.drawing import (
    Area,
    Art,
    Box,
    Disc,
    Patch,
    Pen,
    Photo,
    Picture,
    Shape,
    Stamp,
    Stroke,
    bounds_of,
)
from basecontact.sim import ORIGIN, Vector


def zoomed(shapes: list[Shape], part: Box, view: Box) -> list[Shape]:
    """Text is left out."""
    factor, arts = view.width / part.width, dict[Art, Art]()

    def pen_of(pen: Pen) -> Pen:
        return pen._replace(width=pen.width * factor)

    def scaled(shapes: list[Shape], by: Vector) -> list[Shape]:
        def moved(*points: Vector) -> list[Vector]:
            return [Vector(x * factor + by.x, y * factor + by.y) for x, y in points]

        done: list[Shape] = []
        for shape in shapes:
            match shape:
                case Disc(centre, radius, fill, pen):
                    done.append(Disc(moved(centre)[0], radius * factor, fill, pen and pen_of(pen)))
                case Area(points, fill, pen):
                    done.append(Area(moved(*points), fill, pen and pen_of(pen)))
                case Patch(rings, fill):
                    done.append(Patch([moved(*ring) for ring in rings], fill))
                case Stroke(points, pen):
                    done.append(Stroke(moved(*points), pen_of(pen)))
                case Picture(centre, radius, png):
                    done.append(Picture(moved(centre)[0], radius * factor, png))
                case Photo(box, jpeg):
                    done.append(Photo(Box.around(moved(*box.corners)), jpeg))
                case Stamp(at, art):
                    if art not in arts:
                        arts[art] = Art(scaled(art.shapes, ORIGIN))
                    done.append(Stamp(moved(at)[0], arts[art]))
        return done

    seen = [shape for shape in shapes if bounds_of(shape).grown(4).overlap(part)]
    return scaled(seen, view.centre - part.centre * factor)
