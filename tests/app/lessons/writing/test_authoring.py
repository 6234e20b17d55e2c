"""Editing a lesson changes what was asked for, and leaves the rest of its file as it was."""

import json
from contextlib import suppress
from functools import partial

import pytest

from basecontact.api.rulings import clean_text
from basecontact.editing.edits import GONE
from basecontact.files import library
from basecontact.files.cleanup import parse_data
from basecontact.lessons.writing.authoring import StepDraft
from basecontact.lessons.writing.rewriting import rewritten
from basecontact.lessons.writing.step_form import StepForm, Words, faults_of
from basecontact.rules.problems import ScenarioError

from support.lessons import LESSON

HEAD = """\
# For Friday.
title: Ours
game: sandbox
models:
  - { id: a,    at: [10, 10] }   # lined up
  - { id: long, at: [14, 10] }
steps:
"""
FIRST = """\
  # Go slowly here.
  - say: >-
      One idea,
      on two lines.
    actions:
      - {do: slide, model: a,
         direction: north, distance: 2}
"""
SECOND = """\
  # They always miss this.
  - say: Two   # mine
    models:
      # The near one.
      - {id: a,   at: [1, 1]}
      - {id: b,   at: [5, 1]}  # far
"""
TAIL = "# The end.\n"
TEXT = f"{HEAD}{FIRST}\n{SECOND}{TAIL}"

TURN = """\
game: sandbox
models: [{id: a, at: [10, 10]}]
steps:
  - say: One
    actions: [{do: slide, model: a, direction: north, distance: 2}]
  - say: Two
    then: [{do: slide, model: a, direction: east, distance: 3}]
"""


def opened(text, place=0):
    draft = StepDraft(text, "ours.yaml")
    draft.show(place)
    return draft


def tables(draft):
    return [[table.data for table in step.tables] for step in draft.lesson.steps]


def test_a_step_moves_with_its_comments_and_its_layout():
    draft = opened(TEXT)
    draft.move_step(1)
    assert (draft.text, draft.place) == (f"{HEAD}{SECOND}\n{FIRST}{TAIL}", 1)


def test_an_edit_to_a_table_changes_only_its_own_line():
    draft = opened(TEXT, 1)
    draft.change([(("models", 0, "at"), [2, 2])])
    assert draft.text == TEXT.replace("{id: a,   at: [1, 1]}", "{id: a, at: [2, 2]}")


def test_a_wrapped_paragraph_is_wrapped_again():
    draft, say = opened(TEXT), " ".join(["a long thought"] * 20)
    draft.rewrite([(("steps", 0, "say"), say)])
    assert draft.step.teaching.say == say
    assert max(map(len, draft.text.splitlines())) <= 100


@pytest.mark.parametrize("say", ["", "5", "no", "a: b # c", "- x", "  y", '"it\'s"'])
def test_any_words_are_kept_as_words(say):
    for place in (0, 1):
        draft = opened(TEXT, place)
        draft.rewrite([(("steps", place, "say"), say)])
        assert draft.step.teaching.say == say.strip()


def test_a_shared_table_is_copied_into_the_step_that_changes_it():
    draft = opened(TEXT)
    draft.change([(("models", 1, "at"), [15, 10])])
    own = "    models:\n      - {id: a, at: [10, 10]}\n      - {id: long, at: [15, 10]}\n"
    assert draft.text == f"{HEAD}{FIRST}{own}\n{SECOND}{TAIL}"


def test_a_step_that_loses_its_last_model_does_not_inherit_the_lessons():
    draft = opened(TEXT, 1)
    draft.change([(("models", 1), GONE), (("models", 0), GONE)])
    assert not draft.version.start.models


def test_a_new_step_goes_after_the_one_on_show_and_undo_goes_back_to_the_text():
    draft = opened(TEXT)
    draft.add_step(draft.version)
    assert (draft.place, tables(draft)[1]) == (1, tables(draft)[0])
    assert draft.text.startswith(HEAD + FIRST)
    assert draft.text.endswith(f"\n{SECOND}{TAIL}")
    draft.undo()
    assert draft.text == TEXT


def test_a_deleted_step_leaves_its_comments():
    draft = opened(TEXT)
    draft.delete_step()
    assert draft.text == f"{HEAD}  # Go slowly here.\n{SECOND}{TAIL}"
    with pytest.raises(ScenarioError, match="at least one step"):
        draft.delete_step()


@pytest.mark.parametrize("as_json", [False, True])
def test_steps_that_share_an_anchor_keep_their_tables(as_json):
    draft = opened(json.dumps(parse_data(LESSON, "")[0]) if as_json else LESSON, 2)
    before = tables(draft)
    draft.move_step(1)
    assert tables(draft) == [before[n] for n in (0, 1, 3, 2, 4)]
    draft.show(2)
    draft.change([(("models", 1, "stats", "HP"), 5)])
    assert tables(draft)[3] == before[2]
    draft.delete_step()
    assert tables(draft) == [before[n] for n in (0, 1, 2, 4)]


def test_a_step_that_carries_on_is_edited_in_its_own_actions():
    draft = opened(TURN, 1)
    draft.change([(("actions", 1, "distance"), 4)])
    assert draft.text == TURN.replace("distance: 3", "distance: 4")
    for edit in ((("actions", 0, "distance"), 1), (("models", 0, "at"), [1, 1])):
        with pytest.raises(ScenarioError, match="carries on"):
            draft.change([edit])


def test_a_turn_is_not_split_until_its_step_has_a_table_of_its_own():
    draft = opened(TURN)
    for split in (draft.delete_step, lambda: draft.move_step(1)):
        with pytest.raises(ScenarioError, match="step 2 carries on from step 1"):
            split()
    draft.show(1)
    draft.rewrite(draft.standing_alone())
    draft.move_step(-1)
    assert draft.version.ruling.state.models["a"].at == pytest.approx((13, 12))


@pytest.mark.parametrize("name", list(library.lessons())[::5])
def test_a_built_in_lesson_is_rewritten_letter_for_letter(name):
    text = clean_text(name)
    assert rewritten(text, []) == text


@pytest.mark.parametrize(
    ("text", "place"), [(LESSON, 1), (LESSON, 3), (LESSON, 4), (TURN, 0), (TURN, 1)]
)
def test_every_control_of_the_form_works_or_refuses_and_can_be_undone(text, place):
    draft = opened(text, place)
    acts = []
    for row in StepForm(draft).rows():
        acts += list(getattr(row, "options", {}).values())[:5]
        acts += [partial(row.put, typed) for typed in ("", "3") if isinstance(row, Words)]
    others = tables(draft)[:place]
    for act in acts:
        with suppress(ScenarioError):
            act()
        assert list(StepForm(draft).rows())
        assert all(faults_of(draft.lesson, draft.place))
        assert tables(draft)[:place] == others
        draft.undo()
        draft.show(place)
        assert draft.text == text
