"""Facing: front and rear, and who is within an arc."""

from basecontact import sim
from basecontact.rules import calls, verbs, words
from basecontact.rules.dark_age.hooks import Ref
from basecontact.rules.referee import Finding
from basecontact.rules.rule import Question, Reading, Refusal
from basecontact.sim.reach import halo

IN_REAR = Question("in-rear")

_FACED = "has chosen a facing"


def is_rear(ref: Ref, point: sim.Point, of: str) -> bool:
    return _arc(ref, point, of).side == "rear"


def is_behind(
    ref: Ref, model: str, of: str, about: str | None = None, needed: bool = False
) -> bool:
    """Whether a model's centre is in the rear arc of another, as may be `needed` to attack."""
    arc = _arc(ref, ref[model].at, of)
    label = f"{words.inches(arc.margin)} inside the {arc.side} arc"
    caption = f"{model}'s centre is {label} of {of}."
    found = Finding(arc.side == "rear", arc.margin, caption, arc.line, label, needed)
    behind = ref.call(IN_REAR, about or of, found)
    if behind == found.answer:  # or else a judge has decided, and not the facing
        if behind or needed:
            warn_of_facing(ref, of, f"puts {model} in its {arc.side} arc")
        elif _is_guessed(ref, of):
            ref.assume(f"{of} has no facing given, so it faces east.")
    return behind


def warn_of_facing(ref: Ref, model: str, effect: str) -> None:
    """Call this where a model's facing decides something."""
    if _is_guessed(ref, model):
        ref.warn(f"{model} has no `facing` given. It is taken to face east, which {effect}.")


def turn(ref: Ref, model: str, facing: float) -> None:
    if _is_guessed(ref, model):
        verbs.note(ref, model, _FACED, True)
    verbs.turn(ref, model, facing)


def in_arc(
    ref: Ref, model: str, inches: float, target: str | None, all_round: bool = False
) -> list[str]:
    """The models in one's arc, nearest first. It is refused if a `target` is not among them."""
    me, outline = ref[model], ref.table[model].outline
    zone = halo(outline, inches, None if all_round else me.facing)
    verbs.outline(ref, f"within {words.inches(inches)}{'' if all_round else ', in front'}", zone)
    near = within(ref, model, inches)
    caught = [other for other in near if all_round or not is_behind(ref, other, model, other)]
    if target and target not in caught:
        raise Refusal(f"{target} is not in {model}'s arc, which reaches {words.inches(inches)}")
    return caught


def within(
    ref: Ref, model: str, inches: float, touch: Reading | None = None, but: str = ""
) -> list[str]:
    """Edge to edge, nearest first. Exactly that far is within, unless `touch` says otherwise."""
    near = ref.table.within(
        ref.table[model].outline,
        inches + sim.NEAR_MISS,
        lambda t: t.kind == "base" and t.id not in (model, but),
    )
    ranked = sim.nearest_first(near, lambda pair: pair[1].gap, lambda pair: pair[0].id)
    inside = sum(apart.gap <= inches + sim.TOLERANCE for _, apart in ranked)
    caught = []
    for place, (other, apart) in enumerate(ranked):
        spare, gap = inches - apart.gap, words.inches(max(apart.gap, 0))
        is_in = spare >= -sim.TOLERANCE
        if touch and abs(spare) <= sim.TOLERANCE:
            is_in = ref.reading(touch) == "tangent"
        verdict = f"{'within' if is_in else 'not within'} {words.inches(inches)}"
        caption = f"{other.id} is {gap} from {model}: {verdict}."
        is_telling = place in (inside - 1, inside) and apart.gap > sim.TYPED_CONTACT
        found = Finding(is_in, abs(spare), caption, apart.line, gap, is_telling)
        caught += [other.id] * ref.call(calls.COVERED, other.id, found)
    return caught


def _arc(ref: Ref, point: sim.Point, of: str) -> sim.Arc:
    return sim.arc_of(point, ref[of].base, ref[of].at, ref[of].facing, "halves")


def _is_guessed(ref: Ref, model: str) -> bool:
    return "facing" not in ref.card(model).model_fields_set and _FACED not in ref[model].notes
