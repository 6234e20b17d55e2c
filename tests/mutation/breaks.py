"""The places where a source file can be broken, as Cosmic Ray finds them."""

from dataclasses import dataclass
from pathlib import Path

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator

# Slips that a programmer might make. The rest, such as `+` to `>>`, mostly crash, and catching
# those would flatter the tests.
ARITHMETIC = ("Add_Sub", "Sub_Add", "Mul_Div", "Div_Mul", "FloorDiv_Div", "Mod_FloorDiv")
COMPARISONS = (
    "Lt_LtE",
    "LtE_Lt",
    "Gt_GtE",
    "GtE_Gt",
    "Eq_NotEq",
    "NotEq_Eq",
    "Is_IsNot",
    "IsNot_Is",
)
OPERATORS = {
    name: get_operator(f"core/{name}")()
    for name in (
        *(f"ReplaceBinaryOperator_{swap}" for swap in ARITHMETIC),
        *(f"ReplaceComparisonOperator_{swap}" for swap in COMPARISONS),
        "ReplaceUnaryOperator_Delete_USub",
        "ReplaceUnaryOperator_Delete_Not",
        "AddNot",
        "ReplaceTrueWithFalse",
        "ReplaceFalseWithTrue",
        "ReplaceAndWithOr",
        "ReplaceOrWithAnd",
        "ReplaceBreakWithContinue",
        "ReplaceContinueWithBreak",
        "NumberReplacer",
        "ZeroIterationForLoop",
    )
}

# Arguments to `dataclass` and `zip` that only guard against our own mistakes.
GUARDS = {"frozen", "slots", "kw_only", "strict"}


@dataclass(frozen=True)
class Break:
    file: Path
    operator: str
    occurrence: int
    line: int
    statement: range
    on_import: bool

    def applied_to(self, source):
        return mutate_code(source, OPERATORS[self.operator], self.occurrence)


def breaks_in(file):
    nodes = list(ast_nodes(get_ast(file.read_text("utf-8"))))
    for name, operator in OPERATORS.items():
        places = [(node, at) for node in nodes for at, _ in operator.mutation_positions(node)]
        for occurrence, (node, (line, _)) in enumerate(places):
            if not node.search_ancestor("fstring") and not _is_guard(node):
                yield Break(file, name, occurrence, line, _statement(node, line), _on_import(node))


def _is_guard(node):
    return node.parent.type == "argument" and node.parent.get_first_leaf().value in GUARDS


def _statement(node, line):
    """Coverage records only some of the lines of a long statement."""
    whole = node.search_ancestor("simple_stmt")
    return range(whole.start_pos[0], whole.end_pos[0]) if whole else range(line, line + 1)


def _on_import(node):
    """True outside any function's body, where coverage cannot tell which tests depend on it."""
    function = node.search_ancestor("funcdef")
    return function is None or node.start_pos < function.get_suite().start_pos
