"""From a photograph to a ruling, in the window."""

import math
from pathlib import Path

import pygame
import pytest
from PIL import Image

import basecontact
from basecontact.editing.draft import Draft
from basecontact.editing.photograph import text_of
from basecontact.photos.tracing import TracedBase, Tracing
from basecontact.render.scene.drawing import Box, Text
from basecontact.render.scene.theme import load_theme
from basecontact.rules.log import events
from basecontact.sim import vector
from basecontact.window.editor import Editor
from basecontact.window.gallery import Gallery
from basecontact.window.photo.marks import marks_of
from basecontact.window.photo.screen import PhotoScreen, opened

from support.studio import MM, Lens, Standing, gap, shoot
from support.window import User

pytestmark = pytest.mark.usefixtures("display")

LENS = Lens(tilt=38, roll=3, across=16, size=(1280, 960))
MODELS = [
    Standing(-4, -2.5),
    Standing(3.5, -1.5),
    Standing(-1, 0.5),
    Standing(1.8, 3, 40),
    Standing(-3.8, 3.5),
]


class Photographer(User):
    clicks = 0

    def post(self, kind, **fields):
        self.clicks += kind == pygame.MOUSEBUTTONDOWN
        super().post(kind, **fields)

    def click(self, *points):
        """Points of the real table, where the photograph shows them."""
        for point in points:
            self.drag_pixels(self.window.view.place(LENS.pixel(*point[:2])))

    def reject(self, point):
        pixel = self.point_at(self.window.view.place(LENS.pixel(*point[:2])))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=pixel, button=pygame.BUTTON_RIGHT)


@pytest.fixture(scope="module")
def picture():
    return shoot(LENS, MODELS, 5).picture


def exact(model):
    ring = LENS.ring(model.x, model.y, 0, model.millimetres * MM / 2, 6).tolist()
    return TracedBase((*map(tuple, ring),), model.millimetres * MM, "red", is_fitted=True)


def marking(tracing):
    return Photographer(PhotoScreen(tracing, (1280, 1100), "light", lambda d: Editor(d, None)))


@pytest.fixture
def user(picture, display):
    picture.save("table.jpg", quality=92)
    return marking(opened(Path("table.jpg")))


@pytest.fixture
def traced(picture, display):
    """An editor on exact rims of the first two models, which are then the only rulers."""
    picture.save("table.jpg")
    models = [
        {"id": name, "base": "32mm", "rim": LENS.ring(x, y, 0, 16 * MM, 6).round(2).tolist()}
        for name, (x, y, _) in zip("ab", MODELS, strict=False)
    ]
    wood = {"id": "wood", "kind": "cover"}
    wood["pixels"] = [[*LENS.pixel(*corner)] for corner in ((-1, -1), (1, -1), (0, 1))]
    data = {"game": "sandbox", "photo": {"file": "table.jpg"}, "models": models, "terrain": [wood]}
    return User(Draft.of_photograph(text_of(data, ()), Path("table.jpg").absolute()))


def test_five_models_to_an_exported_ruling_in_25_clicks(user):
    user.click(MODELS[0])
    user.press("32mm", "Blue")
    user.click(MODELS[1])
    user.press("32mm")
    user.wait(0.1)
    assert sorted(offer.size for offer in user.window.offers) == ["32mm", "32mm", "40mm"]
    user.press("Accept all", "Scatter die")
    user.click((1, -3), (2, -2))
    user.press("Done", "horus-heresy", "Action", "shoot")
    red, blue = (vector(user.models[name].at) for name in ("red1", "blue1"))
    user.drag(red, blue)
    user.press("sample-launcher")
    user.set_die("scatter-distance", 6)
    user.press("Export", "Diagram (PNG)", "Export")

    assert user.clicks <= 25
    assert len(user.models) == 5
    assert math.dist(red, blue) - 32 * MM == pytest.approx(gap(*MODELS[:2]), abs=0.1)
    (drift,) = user.workspace.ruling.every(events.MarkerMoved)
    turn = (blue - red).get_angle_degrees_between(vector(drift.template.at) - drift.start)
    assert turn == pytest.approx(45 - math.degrees(math.atan2(1, 7.5)), abs=2)
    assert "# For the scatter die" not in user.workspace.draft.text
    assert user.workspace.ruling.backdrop and Image.open("table-ruling.png").width > 500


def test_offers_are_accepted_and_rejected_one_by_one(picture):
    user = marking(Tracing(picture, Path("table.jpg"), bases=(*map(exact, MODELS[:2]),)))
    user.wait(0.1)
    user.click(MODELS[3])
    user.reject(MODELS[2])
    assert [base.size for base in user.window.tracing.bases] == ["32mm", "32mm", "40mm"]
    assert len(user.window.offers) == 1
    user.press("Undo", "Undo")
    assert (len(user.window.tracing.bases), len(user.window.offers)) == (2, 3)


def test_a_handle_is_dragged_under_the_magnifier(user):
    user.click(MODELS[0])
    user.press("Another size")
    user.type("25x50mm")
    assert not user.window.tracing.bases
    user.type("32mm")
    view, (before,) = user.window.view, user.window.tracing.bases
    start, corner = view.place(before.rim[0]), (view.rect.right - 60, view.rect.top + 60)
    user.picture()
    plain = user.window.pixels.get_at(corner)
    user.drag_pixels(start, start + (10, 0))
    user.picture()
    (after,) = user.window.tracing.bases
    assert after.rim[0][0] - before.rim[0][0] == pytest.approx(10 / view.zoom)
    assert after.rim[1:] == before.rim[1:] and user.window.pixels.get_at(corner) != plain
    assert user.window.tracing.scenario["photo"]["error"] == 2


def test_four_corners_fix_the_scale_and_terrain_is_traced(user):
    user.press("Done", "sandbox")
    assert "Nothing fixes" in user.reads
    user.press("Go back", "Four corners")
    user.click((-5, -4), (5, -4), (5, 4), (-5, 4))
    user.type('10" x 8"')
    user.wait(0.1)
    assert len(user.window.offers) == 5
    user.press("Terrain")
    user.click((0, -3), (2, -3), (2, -1), (0, -3))
    user.press("cover", "Done", "sandbox")
    (piece,) = user.workspace.ruling.start.layout.terrain
    corners = [value for corner in sorted(piece.outline.points, key=sum) for value in corner]
    assert corners == pytest.approx([5, 1, 7, 1, 7, 3], abs=0.05)


def test_marks_are_not_lost_without_asking(picture):
    user = marking(Tracing(picture, Path("table.jpg"), bases=(exact(MODELS[0]),)))
    user.click(MODELS[0])
    user.press("Blue side")
    user.post(pygame.QUIT)
    assert user.window.is_open and "rim:" in user.window.unsaved
    user.press("Cancel")
    assert user.window.tracing.bases


def test_a_label_hides_no_neighbour(picture):
    bases = exact(Standing(0, 0)), exact(Standing(0, -1.3))
    shapes = marks_of(Tracing(picture, Path("t.jpg"), bases=bases), [], [], load_theme(), vector)
    labels = [shape.box for shape in shapes if isinstance(shape, Text)]
    assert len(labels) == 2
    assert not any(label.overlap(Box.around(base.rim)) for label in labels for base in bases)


def test_the_scenario_is_offered_a_place_beside_its_photograph(tmp_path):
    (folder := tmp_path / "My Pictures").mkdir()
    user = User(Draft.of_photograph("game: sandbox\n", folder / "table.jpg"))
    user.key("s", pygame.KMOD_CTRL)
    user.key("return")
    assert (folder / "table-ruling.yaml").is_file()


def test_a_photograph_is_opened_from_the_welcome():
    Image.new("RGB", (40, 30)).save("table.png")
    user = User(gallery := Gallery((1000, 600), "light"))
    user.drag_pixels(next(s for s in gallery.slots if s.card.name == "dispute").rect.center)
    user.press("From a photograph")
    user.type("table.png")
    assert user.window.tracing.picture.size == (40, 30)


def test_a_photograph_is_dropped_on_the_editor(picture):
    picture.save("table.webp")
    Path("table.heic").write_bytes(b"\0\0\0\x18ftypheic")
    user = User(Draft.empty("sandbox"))
    user.post(pygame.DROPFILE, file="table.heic")
    assert "HEIC" in user.workspace.notice.lines[0]
    user.post(pygame.DROPFILE, file="table.webp")
    assert user.window.tracing.picture.size == LENS.size


def test_dragging_a_traced_model_moves_nothing_else_and_keeps_its_error(traced):
    a, b = (vector(traced.models[name].at) for name in "ab")
    traced.drag(a, a + (1, 2))
    traced.drag(a + (1, 2), a + (1, 3))
    assert traced.models["a"].at == pytest.approx(a + (1, 3), abs=0.03)
    assert traced.models["b"].at == pytest.approx(b, abs=1e-5)
    data = traced.workspace.version.data
    assert "pixel" in data["models"][0] and len(data["photo"]["rims"]) == 1 and "table" not in data


def test_a_traced_model_is_copied_and_deleted_and_terrain_is_dragged(traced):
    a, b = (vector(traced.models[name].at) for name in "ab")
    traced.drag(b)
    traced.key("c", pygame.KMOD_CTRL)
    traced.key("v", pygame.KMOD_CTRL)
    traced.drag(b)
    traced.key("delete")
    assert [*traced.models] == ["a", "b2"]
    assert traced.models["a"].at == pytest.approx(a, abs=1e-5)
    wood = next(entity for entity in traced.workspace.entities if entity.is_terrain)
    traced.drag(wood.centre)
    traced.drag(wood.centre, wood.centre + (0, 1))
    moved = next(entity for entity in traced.workspace.entities if entity.is_terrain)
    assert moved.centre == pytest.approx(wood.centre + (0, 1), abs=0.03)
    assert "pixels" in traced.workspace.version.data["terrain"][0]


@pytest.mark.parametrize("is_taken", [False, True])
def test_saving_elsewhere_takes_the_photograph_and_replaces_nothing(traced, is_taken):
    draft, folder = traced.workspace.draft, Path("elsewhere")
    folder.mkdir()
    if is_taken:
        (folder / "table.jpg").write_text("mine")
    assert draft.is_unsaved
    draft.change([(("title",), "A dispute")])
    draft.save(folder / "game.yaml")
    name = basecontact.resolve(folder / "game.yaml").start.layout.photograph.file
    assert (folder / name).read_bytes() == Path("table.jpg").read_bytes()
    assert not is_taken or (folder / "table.jpg").read_text() == "mine"
    assert draft.shown.backdrop and not draft.is_unsaved
    draft.undo()
    assert draft.shown.backdrop and not draft.shown.title
