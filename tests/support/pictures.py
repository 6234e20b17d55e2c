"""Reading the words in a picture."""

from itertools import combinations

from basecontact.render.scene.drawing import Box, Text


def texts(scene):
    return [shape for layer in scene.layers for shape in layer.shapes if isinstance(shape, Text)]


def written(scene):
    return " ".join(text.text for text in texts(scene))


def assert_readable(scene):
    words = [text for text in texts(scene) if not text.text.lstrip("xS").isdigit()]
    for one, other in combinations(words, 2):
        assert not one.box.grown(-1).overlap(other.box.grown(-1)), (one.text, other.text)
    page = Box(0, 0, scene.width, scene.height).grown(1)
    assert all(page.holds(corner) for text in words for corner in text.box.corners)
