"""Building a dispute with pickers, switches and the selection, and typing in any script."""

import math
from itertools import pairwise

import pygame
import pytest
from pygame_gui.elements import UIButton, UITextEntryLine

import basecontact
from basecontact.editing.draft import Draft
from basecontact.render.scene.drawing import Box
from basecontact.rules.log import events
from basecontact.window.common import monitor
from basecontact.window.editor import Editor

from support.play import MM, hits
from support.window import User

CTRL, SHIFT = pygame.KMOD_CTRL, pygame.KMOD_SHIFT

pytestmark = pytest.mark.usefixtures("display")

THREE = """\
game: dark-age
models:
  - {id: a, side: red, at: [20, 20], base: 30mm, abilities: [tough-as-nails]}
  - {id: b, side: red, at: 1 from a at east, base: 30mm}
  - {id: c, side: blue, at: [26, 24], base: 30mm}
"""


def at_table(text=THREE):
    user = User(Draft(text, "table"))
    user.window.view.frame(Box(14, 14, 32, 30))
    return user


def card(user, name):
    return user.workspace.version.scenario.cards[name]


def widgets(user, kind):
    return [
        e for e in user.window.widgets.manager.get_sprite_group().sprites() if isinstance(e, kind)
    ]


def test_a_blast_dispute_is_built_with_no_yaml(tmp_path):
    user = User(Draft.empty("horus-heresy"))
    user.window.view.frame(Box(12, 16, 34, 32))
    user.press("Base", "blue")
    user.drag((28, 24))
    user.key("escape")
    user.drag((28, 24))
    user.press_beside("base", "…")
    user.type("40")
    user.key("c", CTRL)
    for place in ((28, 27), (31, 27)):
        user.point_at(user.window.view.pixel(place))
        user.key("v", CTRL)
    user.press("Base", "red")
    user.drag((14, 24))
    user.press("Action", "shoot")
    user.drag((14, 24), (28, 24))
    user.type("sample-launcher")
    user.set_die("scatter", "S")
    user.set_die("scatter-distance", 6)

    # It really came down 3" away at 70°. That is a roll of 7, less a Ballistic Skill of 4.
    landed = 28 + 3 * math.cos(math.radians(70)), 24 + 3 * math.sin(math.radians(70))
    user.drag((28, 22), (29, 25), landed)
    rolls = {roll.name: roll.value for roll in user.workspace.ruling.every(events.Rolled)}
    assert (rolls["scatter"], rolls["scatter-distance"]) == (pytest.approx(70, abs=0.6), 7)
    assert set(hits(user.workspace.ruling)) == {"blue2", "blue3"}

    # The dot on its rim swings the arrow, and leaves the distance.
    user.drag(user.workspace.handles[-1].at, (24, 28))
    assert user.workspace.ruling.every(events.MarkerMoved)[0].template.at == pytest.approx(
        (28 - 3 / math.sqrt(2), 24 + 3 / math.sqrt(2)), abs=0.04
    )
    user.key("s", CTRL)
    user.type("dispute")
    saved = basecontact.resolve(tmp_path / "dispute.yaml")
    assert (hits(saved), saved.start.models["blue3"].base.width) == ({}, pytest.approx(40 * MM))


def test_abilities_are_searched_for_added_with_their_values_and_removed():
    user = at_table()
    user.drag((20, 20))
    user.press("Add weapon")
    user.type("ram")
    user.press_beside("abilities", "+", "Remove tough-as-nails")
    user.press_beside("abilities", "+")
    user.type("living")
    user.press_beside("abilities", "+", nth=1)
    user.type("knock prone")
    user.type("12")
    user.press_beside("status", "+", "prone")
    user.press_beside("size", "…", "large")
    entry = user.workspace.version.data["models"][0]
    assert (entry["abilities"], entry["status"], entry["stats"]) == (
        "non-living",
        "prone",
        {"size": "large"},
    )
    assert entry["weapons"][0]["abilities"][-1] == "knock-prone (12)"


def test_a_switch_is_set_and_a_second_click_clears_it():
    user = at_table("game: sandbox\nmodels: [{id: a, at: [20, 20]}]")
    user.drag((20, 20))
    seen = []
    for answer in ("Yes", "No", "No"):
        user.press_beside("blocks-sight", answer)
        seen.append(card(user, "a").blocks_sight)
    assert seen == [True, False, None]


def test_a_choice_that_the_ruling_met_can_be_picked():
    user = at_table(
        "game: horus-heresy\nmodels:\n"
        "  - {id: gunner, side: red, at: [16, 20], weapons: [sample-launcher]}\n"
        "  - {id: near, side: blue, unit: squad, at: [24, 20]}\n"
        "  - {id: far, side: blue, unit: squad, at: [27, 20]}\n"
        "actions:\n"
        "  - {do: shoot, by: gunner, with: sample-launcher, target: near,\n"
        "     dice: {scatter: hit, wound: always 6}}\n"
    )
    user.press("Actions")
    user.press_beside("allocate", "…", "far")
    assert [(e.option, e.scripted) for e in user.workspace.ruling.every(events.Chose)] == [
        ("far", True)
    ]


@pytest.mark.parametrize(("answer", "is_refused"), [("Agree", False), ("Overrule", True)])
def test_a_close_call_is_settled_by_the_players(answer, is_refused):
    user = at_table(
        "game: dark-age\nmodels:\n"
        "  - {id: a, side: red, at: [20, 20], weapons: [club]}\n"
        "  - {id: b, side: blue, at: 1/64 from a at east}\n"
        "actions: [{do: attack, by: a, with: club, target: b, dice: {to-hit: 19}}]\n"
    )
    assert user.workspace.ruling.certainty < 1
    user.press("Actions", answer)
    assert (user.workspace.ruling.certainty, user.workspace.version.refuses(1)) == (1, is_refused)
    assert "Close calls" not in user.reads


def test_several_are_selected_moved_changed_and_deleted_together():
    user = at_table()
    user.drag((26, 24))
    with user.holding(SHIFT):
        user.drag((18, 18), (21, 22))
    user.drag((20, 20), (20, 17))
    user.press_beside("base", "…")
    user.type("50mm")
    assert [m.at[1] for m in user.models.values()] == pytest.approx([17, 20, 21], abs=0.04)
    assert [round(m.base.width / MM) for m in user.models.values()] == [50, 30, 50]
    user.key("delete")
    assert {name: m.at for name, m in user.models.items()} == {
        "b": pytest.approx((21 + 30 * MM, 20))
    }


def test_duplicates_keep_their_spacing_and_cards_and_overlap_nothing():
    user = at_table()
    user.key("a", CTRL)
    user.key("d", CTRL)
    models = user.models
    assert [entity.id for entity in user.workspace.selection] == ["a2", "b2", "c2"]
    assert math.dist(models["a2"].at, models["b2"].at) == pytest.approx(1 + 30 * MM)
    assert card(user, "a2").abilities == card(user, "a").abilities
    user.key("z", CTRL)
    assert user.workspace.draft.text == THREE


def test_a_duplicate_on_a_board_takes_a_free_floor_square():
    user = User(
        Draft(
            "game: warhammer-quest\nboard: ['..#']\nmodels: [{id: a, side: warriors, at: [1, 0]}]",
            "",
        )
    )
    user.drag((1, 0))
    user.key("d", CTRL)
    assert user.models["a2"].at == (0, 0)


def test_the_right_click_menu_cuts_and_pastes():
    user = at_table()
    user.right_click((26, 24))
    user.press("Cut")
    user.right_click((16, 26))
    user.press("Paste here")
    assert [m.at for m in user.models.values() if m.side == "blue"] == [(16, 26)]


@pytest.mark.parametrize("letter", ["я", "ζ"])
def test_ctrl_z_undoes_on_a_russian_or_a_greek_layout(letter):
    user = at_table()
    user.drag((26, 24), (28, 24))
    user.post(pygame.KEYDOWN, key=ord(letter), scancode=pygame.KSCAN_Z, mod=CTRL, unicode="")
    assert user.workspace.draft.text == THREE


def test_a_chinese_name_has_its_letters_in_a_field():
    user = at_table()
    user.drag((26, 24))
    user.fill(id="战士")
    (entry,) = (e for e in widgets(user, UITextEntryLine) if e.get_text() == "战士")
    one, other = (entry.font.render_premul(each, pygame.Color("black")) for each in "战士")
    assert pygame.image.tobytes(one, "RGBA") != pygame.image.tobytes(other, "RGBA")


def test_the_hint_is_gone_from_a_field_that_is_typed_in():
    user = at_table()
    user.drag((26, 24))
    entry = next(each for each in widgets(user, UITextEntryLine) if each.hint and not each.text)
    user.drag_pixels(entry.rect.center)
    user.post(pygame.TEXTINPUT, text="kn")
    assert entry.drawable_shape.text_box_layout.plain_text == "kn"


def test_a_tool_stays_lit_when_the_pointer_leaves_it():
    user = at_table()
    (select,) = (button for button in widgets(user, UIButton) if button.text == "Select")
    select.on_hovered()
    select.on_unhovered()
    user.wait()
    assert select.drawable_shape.active_state.state_id == "selected"


def test_a_dense_display_gets_every_pixel_and_the_pointer_still_lands():
    with monitor.opened(pygame.Surface((1, 1)), is_full=False, zoom=2):
        user = User(Editor(Draft(THREE, "table"), None))
        window = user.window
        assert window.pixels.size == (2 * window.screen.width, 2 * window.screen.height)
        user.drag_pixels(window.view.pixel((26, 24)) * 2)
        user.press_beside("side", "…", "red")
        assert user.models["c"].side == "red"
        # Enlarged letters would fade from ink to paper over two pixels or more.
        heading = window.widgets.pixels(pygame.Rect(0, window.strip.rect.top + 56, 300, 20))
        user.key("end")
        window.draw()
        shades = pygame.image.tobytes(window.pixels.subsurface(heading), "RGB")[::3]
        assert max(abs(a - b) for a, b in pairwise(shades)) > 0.8 * (255 - min(shades))


def test_every_button_fits_a_projector():
    user = User(Draft.open("push-chain"), (1024, 708))
    user.window._back = "Gallery", None
    user.window.lay_out()
    assert user.window.screen.size == (1024, 708)
    assert max(button.rect.right for button in widgets(user, UIButton)) <= 1024
