"""Templates on the table: where each was aimed, how it drifted, and where it lies."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import partial
from itertools import cycle

from basecontact import sim
from basecontact.render.scene import symbols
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
from basecontact.render.table import scenery
from basecontact.render.table.canvas import KEY_LINE, KEY_RING, Canvas
from basecontact.render.table.ground import outline_of
from basecontact.render.table.labels import MEASUREMENT, NOTE, Label
from basecontact.render.timing.movements import travelled
from basecontact.render.timing.timeline import Moment
from basecontact.rules import words
from basecontact.rules.log import events
from basecontact.rules.log.state import Marker

_LOBE = Font(15, bold=True)
_TURNS = sorted(range(-45, 46, 5), key=abs)


def draw_lasting(canvas: Canvas, moment: Moment) -> None:
    """Draw the markers that stay on the table. They go under the bases."""
    theme, state, gone = canvas.theme, moment.state, _gone(moment)
    markers = (*gone, *state.markers.values())
    outlines = [outline_of(canvas, marker.template) for marker in markers]
    boxes = [Box.around(outline) for outline in outlines]
    for marker, outline, box in zip(markers, outlines, boxes, strict=True):
        colour = theme.ground(marker.kinds)
        fill, pen = colour.faded(0.6), Pen(colour.mixed(theme.ink, 0.5), 2)
        if marker in gone:
            fill, pen = colour.faded(0.25), pen._replace(dashed=True)
        canvas.draw([Area(outline, fill, pen)])
        as_terrain = events.Scenery(marker.id, marker.kinds, marker.template)
        if not theme.is_plain and marker not in gone and (look := scenery.look_of(as_terrain)):
            canvas.draw([*scenery.props(as_terrain, look, canvas.camera)])
        if box.overlap(canvas.camera.view):
            lines = [(words.title(marker.id) + (", gone" if marker in gone else ""), NOTE)]
            is_round = isinstance(marker.template, sim.Circle)
            others = [other for other in boxes if other is not box]
            canvas.labels.append(Label(lines, theme.ink, box, 4, is_round, rivals=others))


def draw_outlines(canvas: Canvas, moment: Moment, over_bases: bool = False) -> None:
    """Draw zones: the tint under the bases, and the edge over them to show who is inside."""
    theme = canvas.theme
    colours = cycle((theme.measure, theme.passed, theme.refused))
    labels = dict.fromkeys(e.label for e in moment.whole if isinstance(e, events.Outlined))
    colour_of = dict(zip(labels, colours, strict=False))
    latest = {e.label: e for e, _ in moment.shown if isinstance(e, events.Outlined)}
    # On a board a zone is a dot in each square, which must not show through a base.
    is_edge_here = over_bases != bool(moment.state.layout.board)
    for label, event in latest.items():
        colour = colour_of.get(label, theme.measure)
        # A dark tint would turn the grass to mud.
        fill = colour.faded(0.08) if theme.is_plain else colour.mixed(theme.paper, 0.85).faded(0.25)
        pen = Pen(colour.mixed(theme.table, 0.15), 1.8, dashed=True)
        outlines = (outline_of(canvas, area) for area in event.areas)
        areas = [
            Area(o, None if over_bases else fill, pen if is_edge_here else None) for o in outlines
        ]
        canvas.draw(areas, label, _key(event.areas[0], fill, pen) if areas else ())


def draw_templates(canvas: Canvas, moment: Moment, over_bases: bool = False) -> None:
    """The tint goes under the bases, which keep their colours. The edges and names go over."""
    draw = partial(_draw_edges if over_bases else _draw_tints, canvas)
    theme, laid = canvas.theme, dict[int, sim.Template]()
    aimed, lifted, order = [], [], []
    for event, progress in moment.shown:
        match event:
            case events.MarkerPlaced(aiming=True):
                aimed.append(event.template)
            case events.MarkerPlaced(stays=False):
                laid[event.marker] = event.template
                order.append(event)
            case events.MarkerMoved(template=sim.Circle() | sim.Cluster() as moved):
                at = travelled((event.start, moved.at), progress)[-1]
                laid[event.marker] = replace(moved, at=at)
            case events.MarkerLifted() if event.marker in laid:
                lifted.append(laid.pop(event.marker))

    edge = theme.template_edge
    left = [m.template for m in (*moment.state.markers.values(), *_gone(moment))]
    aimed = [template for template in aimed if template not in (*laid.values(), *left)]
    # Once a cluster is down, a second set of circles would only be clutter.
    aimed = [t for t in aimed if not (order and isinstance(t, sim.Cluster))]
    draw(aimed, "aimed here", theme.template.faded(0.06), Pen(edge, 2, dashed=True))
    draw(lifted, "taken off", theme.ghost.faded(0.12), Pen(theme.ghost, 2))
    live = [template for template in dict.fromkeys(laid.values()) if template not in left]
    clusters = [template for template in live if isinstance(template, sim.Cluster)]
    plain = [template for template in live if template not in clusters]
    # Once some of a cluster's circles are struck, the rest recede.
    tint, pen = (0.03, Pen(edge.mixed(theme.table, 0.3), 1.2)) if plain else (0.11, Pen(edge, 1.8))
    draw([*clusters], "marker", theme.template.faded(tint), pen)
    draw(plain, "template", theme.template.faded(0.42), Pen(edge, 2.5))
    if not over_bases:
        return
    for cluster in clusters:
        _name_lobes(canvas, cluster, unless_in=plain)
    _name_markers(canvas, order, laid)


def draw_drift(canvas: Canvas, event: events.MarkerMoved, progress: float) -> None:
    path = canvas.camera.pixels(travelled((event.start, event.template.at), progress))
    pen = Pen(canvas.theme.template_edge, 3)
    canvas.draw(symbols.halo(symbols.arrow(path, pen), canvas.theme.paper))
    canvas.draw(symbols.arrow(path, pen), "scatter", symbols.arrow(KEY_LINE, pen, 10))
    canvas.keep_clear(path)
    text, middle = words.inches(event.distance), (path[0] + path[-1]) / 2
    is_said = any(n.lines[0][0] == text and n.about.holds(middle) for n in canvas.labels)
    if progress == 1 and not is_said:
        canvas.note(text, middle, pen.colour, rank=2)


def _gone(moment: Moment) -> list[Marker]:
    """The lasting markers that are shown being taken off."""
    lifts = (event.marker for event, _ in moment.shown if isinstance(event, events.MarkerLifted))
    return [moment.state.lifted[marker] for marker in lifts if marker in moment.state.lifted]


def _draw_tints(
    canvas: Canvas, templates: list[sim.Template], _meaning: str, fill: Colour, _pen: Pen
) -> None:
    for template in dict.fromkeys(templates):
        canvas.draw([Area(outline_of(canvas, part), fill) for part in parts_of(template)])


def _draw_edges(
    canvas: Canvas, templates: list[sim.Template], meaning: str, fill: Colour, pen: Pen
) -> None:
    theme = canvas.theme
    for template in dict.fromkeys(templates):
        if not pen.dashed and pen.width > 2:
            canvas.draw(_rims(canvas, template, Pen(theme.template, pen.width + 3)))
        cross = symbols.cross(canvas.camera.pixel(template.at), 8, theme.ink, turn=0)
        edges = [*_rims(canvas, template, pen), *symbols.halo(cross, theme.paper), *cross]
        canvas.draw(edges, meaning, _key(template, fill, pen))


def _rims(canvas: Canvas, template: sim.Template, pen: Pen) -> list[Shape]:
    """A disc is ten times as quick to paint as a polygon, but cannot be dashed."""
    camera = canvas.camera
    return [
        Disc(camera.pixel(part.at), part.diameter / 2 * camera.scale, pen=pen)
        if isinstance(part, sim.Circle) and not pen.dashed
        else Area(outline_of(canvas, part), pen=pen)
        for part in parts_of(template)
    ]


def _key(template: sim.Template, fill: Colour, pen: Pen) -> list[Shape]:
    is_line = isinstance(template, sim.Line) and not template.width
    return [Stroke(KEY_LINE, pen) if is_line else Area(KEY_RING, fill, pen)]


def _name_markers(
    canvas: Canvas, order: list[events.MarkerPlaced], laid: dict[int, sim.Template]
) -> None:
    """Markers that lie exactly on one another share a label."""
    stacks = defaultdict(list)
    for action in dict.fromkeys(event.action for event in order):
        markers = [event for event in order if event.action == action]
        numbered = markers[1:] and not any(event.label for event in markers)
        for number, event in enumerate(markers, 1):
            if (label := f"marker {number}" if numbered else event.label) and event.marker in laid:
                stacks[laid[event.marker]].append(label)
    for template, labels in stacks.items():
        counted = (f"{name} x{n}" if n > 1 else name for name, n in Counter(labels).items())
        text = ", ".join(counted)
        if text.count("marker ") > 1:
            text = f"markers {text.replace('marker ', '')}"
        if isinstance(template, sim.Circle):
            _name_circle(canvas, template, text)
        else:
            canvas.note(text, canvas.camera.pixel(template.at), canvas.theme.template_edge, rank=2)


def _name_lobes(canvas: Canvas, cluster: sim.Cluster, unless_in: list[sim.Template]) -> None:
    """Each name goes on its circle's rim: on the outer side, and where it hides the least."""
    colour, occupied = canvas.theme.template_edge, canvas.occupied
    for lobe, circle in zip(cluster.lobes, cluster.circles, strict=True):
        outwards = 90 if circle.at == cluster.at else sim.bearing(cluster.at, circle.at)
        rim = (sim.scatter(circle.at, outwards + turn, circle.diameter / 2) for turn in _TURNS)
        names = (centred(lobe.label, at, _LOBE, colour) for at in canvas.camera.pixels(rim))
        free = [name for name in names if not occupied.taken.touching(name.box.grown(3))]
        if lobe.label and free and circle not in unless_in:
            name = min(free, key=lambda name: occupied.boxes.overlap(name.box))
            plate = Area(symbols.rounded(name.box.grown(3), 6), canvas.theme.paper, Pen(colour, 1))
            canvas.draw([plate, name])
            occupied.taken.append(name.box.grown(3))


def _name_circle(canvas: Canvas, circle: sim.Circle, text: str) -> None:
    """Label a circle outside its rim, so that the label hides no model under it."""
    if (box := Box.around(outline_of(canvas, circle))).overlap(canvas.camera.view):
        colour = canvas.theme.template_edge
        canvas.labels.append(
            Label([(text, MEASUREMENT)], colour, box, 2, is_round=True, boxed=True)
        )
