"""The search's quick gaps, against the exact ones."""

import pytest

from basecontact import sim
from basecontact.sim.aiming.gauges import Sketch, gauge

from support.oracle import near, random_base, random_point, seeded

TEMPLATES = [
    sim.Circle((50, 50), 3),
    sim.Cluster((50, 50), (sim.Lobe((0, 0), 3), sim.Lobe((3, 1), 2)), 40),
    sim.Teardrop((47, 48), 35, 8, 3, 0.5),
]


@pytest.mark.parametrize("template", TEMPLATES)
@seeded(2)
def test_a_gauge_is_exact_for_a_round_base_and_never_overstates_another(template, rng):
    gap_to = gauge(template, 1)
    for shape in ("round", "round", "rectangle", "hull", "rectangle") * 5 + ("oval",):
        base = random_base(rng, (shape,)).placed(random_point(rng, 5), rng.uniform(0, 360))
        exact, quick = sim.nearest_piece(template.pieces(), base).gap, gap_to(Sketch.of(base))
        if exact < 0:
            assert quick < 0.01
            assert shape != "round" or quick == near(exact)
        elif shape == "round" or exact < 1:
            assert quick == near(exact, 1e-6 if shape == "round" else 0.01)
        else:
            assert 1 < quick <= exact + 0.05
