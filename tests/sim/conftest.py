import random

import pytest


@pytest.fixture
def rng(request):
    """See `support.oracle.seeded`."""
    return random.Random(request.param)
