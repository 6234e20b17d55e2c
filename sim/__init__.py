"""Geometry on a pymunk space. It knows no game and rolls no dice."""

from basecontact.sim.arcs import Arc, arc_of
from basecontact.sim.bases import Base
from basecontact.sim.blocks import Ranks
from basecontact.sim.board import Board, Square
from basecontact.sim.concave import clearance, nearest_piece
from basecontact.sim.contact import Separation, separation
from basecontact.sim.convex import Convex, disc, hull, wrap
from basecontact.sim.plane import ORIGIN, Point, Vector, bearing, heading, scatter, vector
from basecontact.sim.pushes import Jam, Push, Shift, push_clear, shove
from basecontact.sim.sight import Sight, sees
from basecontact.sim.slides import Encounter, slide
from basecontact.sim.table import Coverage, Table, Thing, Which
from basecontact.sim.templates import (
    Circle,
    Cluster,
    Cone,
    Line,
    Lobe,
    Polygon,
    Sweep,
    Teardrop,
    Template,
)
from basecontact.sim.tolerance import (
    MM,
    NEAR_MISS,
    TOLERANCE,
    TYPED_CONTACT,
    id_order,
    nearest_first,
    round_down,
    round_up,
)

__all__ = [
    "MM",
    "NEAR_MISS",
    "ORIGIN",
    "TOLERANCE",
    "TYPED_CONTACT",
    "Arc",
    "Base",
    "Board",
    "Circle",
    "Cluster",
    "Cone",
    "Convex",
    "Coverage",
    "Encounter",
    "Jam",
    "Line",
    "Lobe",
    "Point",
    "Polygon",
    "Push",
    "Ranks",
    "Separation",
    "Shift",
    "Sight",
    "Square",
    "Sweep",
    "Table",
    "Teardrop",
    "Template",
    "Thing",
    "Vector",
    "Which",
    "arc_of",
    "bearing",
    "clearance",
    "disc",
    "heading",
    "hull",
    "id_order",
    "nearest_first",
    "nearest_piece",
    "push_clear",
    "round_down",
    "round_up",
    "scatter",
    "sees",
    "separation",
    "shove",
    "slide",
    "vector",
    "wrap",
]
