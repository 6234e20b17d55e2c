"""Geometry on a pymunk space. It knows no game and rolls no dice."""

from basecontact.sim.arcs import Arc, arc_of
from basecontact.sim.bases import Base
from basecontact.sim.blocks import Ranks
from basecontact.sim.board import Board, Square
from basecontact.sim.concave import clearance, nearest_piece
from basecontact.sim.contact import Separation, separation
from basecontact.sim.convex import Convex, disc, hull, wrap
from basecontact.sim.covering import Goal, Placing
from basecontact.sim.placing import (
    circle_on_rim,
    circle_within,
    cluster_turned,
    teardrop_against,
    teardrop_ends,
    teardrop_touching,
    teardrop_within,
)
from basecontact.sim.plane import ORIGIN, Point, Vector, bearing, heading, scatter, vector
from basecontact.sim.pushes import Jam, Push, Shift, push_clear, shove
from basecontact.sim.sectors import sector
from basecontact.sim.shadows import Shade, shade
from basecontact.sim.sight import Sight, sees
from basecontact.sim.slides import Encounter, slide
from basecontact.sim.table import Coverage, Table, Thing, Which, is_base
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
from basecontact.sim.track import OnTrack, Track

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
    "Goal",
    "Jam",
    "Line",
    "Lobe",
    "OnTrack",
    "Placing",
    "Point",
    "Polygon",
    "Push",
    "Ranks",
    "Separation",
    "Shade",
    "Shift",
    "Sight",
    "Square",
    "Sweep",
    "Table",
    "Teardrop",
    "Template",
    "Thing",
    "Track",
    "Vector",
    "Which",
    "arc_of",
    "bearing",
    "circle_on_rim",
    "circle_within",
    "clearance",
    "cluster_turned",
    "disc",
    "heading",
    "hull",
    "id_order",
    "is_base",
    "nearest_first",
    "nearest_piece",
    "push_clear",
    "round_down",
    "round_up",
    "scatter",
    "sector",
    "sees",
    "separation",
    "shade",
    "shove",
    "slide",
    "teardrop_against",
    "teardrop_ends",
    "teardrop_touching",
    "teardrop_within",
    "vector",
    "wrap",
]
