"""A step's question in a player's words, for the window and the page. The terminal keeps ids."""

import re
from dataclasses import replace

from basecontact.lessons import goals
from basecontact.lessons.lesson import AIM, Step
from basecontact.lessons.questions import PickModels, PickPlace, Question, question_of
from basecontact.rules.verdict.retelling import Voice


def voice_of(step: Step) -> Voice:
    return Voice(event for table in step.tables for event in table.ruling.events)


def ask_of(step: Step) -> str:
    """What the step asks, with ids. It is empty if there is only something to watch."""
    if step.teaching.ask:
        return step.teaching.ask
    if task := step.teaching.drag_task:
        return goals.default_ask(task, step.tables[0])
    return question.ask if (question := question_of(step)) else ""


def told_ask(step: Step) -> str:
    """What the lesson's author wrote is left as it is."""
    if step.teaching.ask:
        return step.teaching.ask
    voice = voice_of(step)
    ask = voice.say(ask_of(step))
    # A voice leaves an id that may be an ordinary word. These are known to be names.
    for id_ in _asked_about(step):
        if id_ in voice.names and (name := voice.names[id_]) not in ask:
            ask = re.sub(rf"\b{re.escape(id_)}\b", name.replace("\\", "\\\\"), ask, count=1)
    return ask


def told_question(step: Step) -> Question | None:
    if (question := question_of(step)) is None:
        return None
    voice, ask = voice_of(step), told_ask(step)
    if isinstance(question, PickModels):
        about = {model: voice.say(why) for model, why in question.about.items()}
        return replace(question, ask=ask, about=about)
    why = [voice.say(line) for line in question.why]
    if isinstance(question, PickPlace):
        return replace(question, ask=ask, why=why, model=voice.names[question.model])
    return replace(question, ask=ask, why=why)


def _asked_about(step: Step) -> list[str]:
    teaching, names = step.teaching, list[str | None]()
    if teaching.predict:
        names += teaching.predict.where, teaching.predict.of
    if teaching.compare:
        names.append(teaching.compare.of)
    if teaching.attempt:
        names += (name for name in teaching.attempt.drag if name != AIM)
    for condition in teaching.drag_task.goal if teaching.drag_task else ():
        names += condition.of, condition.near
    return [name for name in names if name]
