"""Edits, and what they leave of the user's file."""

import json
import math
import random
from itertools import combinations

import pytest

import basecontact
from basecontact import sim
from basecontact.editing import actions, dice, forms, position
from basecontact.editing.draft import Draft
from basecontact.editing.edits import edited_text
from basecontact.editing.entities import entities_in, renamed
from basecontact.editing.options import options_for
from basecontact.editing.scattering import scatter_handles
from basecontact.files import library
from basecontact.files.cleanup import parse_data
from basecontact.rules.log import events

from support.oracle import Figure, overlap
from support.play import MM, hits

MINE = """\
# Saturday's argument
Game: dark-age
title: 'Who said "010"?'   # as the judge put it
models:
- id: no          # a name, not a flag
  side: red
  at: [10, 10]
  stats: &plain {DF: 4, AR: 16}
  weapons: [grenade]
- {id: first, side: blue, at: 5" from no at east, stats: *plain}
# the second one is what the row was about
- {id: second, side: blue, at: touching first at north, stats: *plain}
actions:
- {do: attack, by: no, with: grenade, aim: [16, 10], dice: {to-hit: 2, save: [19, 2]}}
expect:
  models: {first: {removed: true}}
"""


@pytest.fixture
def draft():
    return Draft(MINE, "mine")


def thing(draft, name):
    return next(each for each in entities_in(draft.version) if each.id == name)


def move(draft, name, by, snap=0.0):
    carry = position.Mover(draft.version, thing(draft, name), snap)
    draft.change(carry.moved(sim.vector(by)), keep_dice=True)


def start(draft, name):
    return draft.version.start.models[name].at


def fill(draft, name, label, text):
    parts = forms.form_of(draft.version, thing(draft, name))
    field = [field for part in parts for field in part.fields if field.label == label][-1]
    draft.change(forms.filled_in(draft.version, thing(draft, name), field, text))


def test_an_edit_changes_only_its_own_line(draft):
    move(draft, "second", (0, 0.5))
    changed = [
        new
        for old, new in zip(MINE.splitlines(), draft.text.splitlines(), strict=True)
        if old != new
    ]
    assert changed == ["- {id: second, side: blue, at: [16.18, 11.68], stats: *plain}"]


def test_what_is_measured_from_a_moved_model_stays_put(draft):
    before = start(draft, "second")
    move(draft, "first", (0, -1))
    assert start(draft, "second") == pytest.approx(before)


def test_a_shared_value_is_changed_for_one_model_alone(draft):
    fill(draft, "first", "AR", "18")
    assert [card.stats.AR for card in draft.version.scenario.cards.values()] == [16, 18, 16]


def test_a_built_in_weapon_can_be_changed(draft):
    fill(draft, "no", "PW", "7x2")
    assert "{profile: grenade, PW: 7x2}" in draft.text
    assert hits(draft.shown) == {"first": [7], "second": [7]}


def test_a_larger_base_makes_room_for_itself(draft):
    fill(draft, "second", "base", "50mm")
    assert math.dist(start(draft, "first"), start(draft, "second")) == pytest.approx(40 * MM)


def test_deleting_keeps_the_comments_and_drops_what_named_it(draft):
    draft.change(position.deleted(draft.version, thing(draft, "first")))
    assert "first" not in draft.text
    assert "# the second one is what the row was about\n- {id: second" in draft.text
    draft.change(position.deleted(draft.version, thing(draft, "no")))
    assert draft.version.scenario.actions == ()


def test_renaming_follows_the_name_everywhere(draft):
    before = draft.shown.verdict
    draft.change(renamed(draft.version, thing(draft, "first"), "Zoë: 1"))
    assert draft.shown.state.models["Zoë: 1"].removed
    assert "Zoë: 1" in draft.version.scenario.expect.models
    assert len(draft.shown.verdict) == len(before) + before.count("first")


def test_a_die_stays_with_its_model_when_a_drag_changes_the_order(draft):
    (handle,) = actions.handles(draft.version)
    draft.change(handle.moved_to((16, 11.5)), keep_dice=True)
    assert list(hits(draft.shown)) == ["second", "first"]
    assert [name for name, m in draft.shown.state.models.items() if m.removed] == ["first"]
    assert basecontact.resolve(draft.version.data).verdict == draft.shown.verdict


def test_one_die_is_changed_and_the_others_are_kept(draft):
    second_save = draft.shown.every(events.Rolled)[-1]
    draft.change(dice.with_die(draft.version, second_save, 18))
    assert [roll.value for roll in draft.shown.every(events.Rolled)] == [2, 19, 18]


def test_an_impossible_edit_is_refused_whole(draft):
    with pytest.raises(basecontact.ScenarioError, match="overlaps"):
        fill(draft, "second", "at", "[10, 10.5]")
    assert (draft.text, draft.is_unsaved) == (MINE, False)


@pytest.mark.parametrize(("gap", "touches"), [(0.1, True), (0.2, False)])
def test_a_dragged_base_snaps_into_contact(draft, gap, touches):
    move(draft, "second", (0, gap), snap=0.15)
    assert draft.version.start.build_table().in_contact("first", "second") == touches


@pytest.mark.parametrize("name", ["wedge", "stone-on-a-seam", "jammed-shove"])
def test_no_drag_or_turn_leaves_an_overlap(name):
    draft, rng = Draft.open(name), random.Random(1)
    for _ in range(12):
        held, onto = rng.sample([t for t in entities_in(draft.version) if not t.is_terrain] * 2, 2)
        carry = position.Mover(draft.version, held, 0.1)
        towards = onto.centre - held.centre + sim.heading(rng.uniform(0, 360)) * rng.random()
        edits = carry.moved(towards) if rng.random() < 0.7 else carry.turned(rng.uniform(0, 360))
        draft.change(edits)
        shapes = [
            Figure(m.id, m.base, m.at, m.facing).shape().buffer(-1e-4)
            for m in draft.version.start.in_play()
        ]
        assert not any(overlap(one, other) for one, other in combinations(shapes, 2))


@pytest.mark.parametrize("name", library.rulings())
def test_every_built_in_ruling_can_be_edited_without_losing_a_comment(name):
    draft = Draft.open(name)
    comments = [line for line in draft.text.splitlines() if "#" in line]
    for handle in (*actions.handles(draft.version), *scatter_handles(draft.version)):
        assert handle.moved_to(handle.at)
    parts = forms.action_forms(draft.version)
    assert parts
    for field in (field for part in parts for field in part.fields):
        assert all(option.text for option in options_for(draft.version, field))
    assert all(forms.form_of(draft.version, each) for each in entities_in(draft.version))
    edited = edited_text(draft.text, [(("title",), "Another")])
    assert parse_data(edited, name)[0] == draft.version.data | {"title": "Another"}
    assert all(line.strip() in edited for line in comments)


def test_saving_keeps_line_ends_and_json_stays_json(tmp_path):
    (tmp_path / "a.yaml").write_bytes(MINE.replace("\n", "\r\n").encode())
    draft = Draft.open(str(tmp_path / "a.yaml"))
    move(draft, "second", (0, 1))
    draft.save(draft.path)
    assert draft.path.read_bytes().count(b"\r\n") == MINE.count("\n")
    draft.save(tmp_path / "b.json")
    move(draft, "second", (0, 1))
    draft.save(draft.path)
    assert json.loads(draft.path.read_text())["models"][2]["at"] == [16.18, 13.18]


def test_a_save_that_fails_leaves_the_work_unsaved(draft, tmp_path):
    (tmp_path / "file").write_text("")
    move(draft, "second", (0, 1))
    with pytest.raises(basecontact.ScenarioError, match="cannot be written"):
        draft.save(tmp_path / "file" / "a.yaml")
    assert (draft.is_unsaved, draft.path) == (True, None)


@pytest.mark.parametrize(
    "models",
    [
        "  -\n    id: a\n    at: [5, 5]\n",
        "  # red side:\n- id: a\n  at: [5, 5]\n",
        "    # red side:\n  - {id: a, at: [5, 5]}\n",
    ],
)
def test_any_layout_of_a_list_can_be_edited(models):
    draft = Draft(f"game: sandbox\nmodels:\n{models}", "a.yaml")
    draft.change([(("models", 0, "at"), [7, 5])])
    assert draft.version.ruling.state.models["a"].at == (7, 5)


@pytest.mark.parametrize("name", ["7", "010", "True", "+3", "2026-01-02"])
def test_a_name_that_looks_like_a_number_stays_as_typed(name):
    lines = ["game: sandbox", "models:", f"  - {{id: {name}, at: [5, 5]}}"]
    draft = Draft("\n".join([*lines, f"expect: {{models: {{{name}: {{at: [5, 5]}}}}}}"]), "a.yaml")
    draft.change([(("seed",), 1)])
    assert draft.text.splitlines()[:3] == lines
    draft.change(renamed(draft.version, next(iter(entities_in(draft.version))), "x"))
    assert "expect: {models: {x: {at: [5, 5]}}}" in draft.text


@pytest.mark.parametrize(
    ("head", "tail"),
    [("", "---"), ("# mine\n---\n", "---\n# the end\n"), ("---\n---\n", "...\n--- # no more\n\n")],
)
def test_the_lines_that_mark_off_a_document_stay(head, tail):
    draft = Draft(f"{head}game: sandbox\n{tail}", "a.yaml")
    draft.change([(("seed",), 1)])
    assert draft.text.rstrip() == f"{head}game: sandbox\nseed: 1\n{tail}".rstrip()


def test_the_form_shows_and_changes_stats_under_their_printed_headings():
    card = "{id: a, at: [5, 5], stats: {M: 6, sv: 2+}, weapons: [{id: w, range: 9, Str: 5, AP: 4, "
    draft = Draft(f"game: horus-heresy\nmodels:\n  - {card}type: Assault 1}}]}}", "a.yaml")
    parts = forms.form_of(draft.version, thing(draft, "a"))
    shown = {field.label: field.text for part in parts for field in part.fields}
    assert (shown["M"], shown["Sv"], shown["Str"]) == ("6", "2+", "5")
    assert shown.keys().isdisjoint({"Move", "Save"})
    fill(draft, "a", "M", "8")
    fill(draft, "a", "Sv", "4+")
    assert "stats: {M: 8, sv: 4+}" in draft.text


@pytest.mark.parametrize("faces", [0, 6])
def test_a_scatter_die_is_rolled_again_with_the_hit_faces_of_the_scenario(faces):
    action = f"do: template, shape: circle, at: [9, 9], diameter: 3, hit-faces: {faces}"
    draft = Draft(f"game: sandbox\nactions: [{{{action}, scatter: D6}}]", "a")
    roll = next(roll for roll in draft.shown.every(events.Rolled) if roll.name == "scatter")
    thrown = [dice.rerolled(draft.version, roll) for _ in range(20)]
    assert thrown.count("hit") == 20 * faces / 6
    assert faces or len(set(thrown)) > 1


def test_a_new_id_leaves_a_name_and_a_figure_that_are_spelt_like_the_old_one():
    draft = Draft("game: dark-age\nmodels: [{id: orc, name: orc, figure: orc}]", "a")
    fill(draft, "orc", "id", "bob")
    assert "{id: bob, name: orc, figure: orc}" in draft.text


def test_a_cards_square_brackets_are_not_turned_into_a_list_by_the_form():
    weapon = "{id: w, type: catapult 3, range: 12-60, S: '3[9]', abilities: '[MW D3]'}"
    draft = Draft(f"game: ninth-age\nmodels: [{{id: a, at: [5, 5], weapons: [{weapon}]}}]", "a")
    parts = forms.form_of(draft.version, thing(draft, "a"))
    shown = [field.text for part in parts for field in part.fields if field.label == "abilities"]
    fill(draft, "a", "abilities", shown[-1].replace("D3", "D6"))
    assert draft.version.data["models"][0]["weapons"][0]["abilities"] == "[MW D6]"


def test_a_card_does_not_call_a_large_base_medium():
    draft = Draft("game: dark-age\nmodels: [{id: a, at: [5, 5], base: 40mm}]", "a.yaml")
    assert "size by base" in " ".join(forms.card_lines(draft.version, thing(draft, "a")))
