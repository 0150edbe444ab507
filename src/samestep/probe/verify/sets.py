"""Finds the places in the user's source where the order of a set, or a hash, can reach the program."""

from __future__ import annotations

import ast
import functools
import inspect
from types import FrameType
from typing import Any, Iterator, NamedTuple

_KEEP_ORDER = {"list", "tuple", "enumerate", "zip", "iter", "map", "filter", "sum", "deque"}
_KEEP_ORDER_METHODS = {"join", "extend", "fromkeys", "fromiter", "chain", "product", "islice", "sample"}
_DROP_ORDER = {"sorted", "set", "frozenset", "len", "min", "max", "any", "all", "print"}
_SET_METHODS = {"union", "intersection", "difference", "symmetric_difference"}
_UNKNOWN = object()


class Use(NamedTuple):
    iterated: ast.expr
    is_set: bool
    """The source alone shows that this is a set or a hash. Otherwise only its value can."""


@functools.lru_cache(maxsize=None)
def uses_by_line(file: str) -> dict[int, list[Use]]:
    try:
        with open(file, "rb") as source:
            tree = ast.parse(source.read())
    except (OSError, SyntaxError, ValueError, RecursionError):
        return {}
    names: set[str] = set()
    for _ in range(2):  # a name may be given a set by way of another
        names |= {name for name, value in _definitions(tree) if _is_set(value, names)}
    uses: dict[int, list[Use]] = {}
    for node in _iterated(tree):
        is_set = _is_set(node, names) or _called(node) == "hash"
        uses.setdefault(node.lineno, []).append(Use(node, is_set))
    return uses


def _last_name(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def _called(node: ast.AST) -> str:
    return _last_name(node.func) if isinstance(node, ast.Call) else ""


def _definitions(tree: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            yield from ((_last_name(target), node.value) for target in node.targets if _last_name(target))
        elif isinstance(node, ast.AnnAssign) and node.value and _last_name(node.target):
            yield _last_name(node.target), node.value
        elif isinstance(node, ast.FunctionDef):
            returns = (inner for inner in ast.walk(node) if isinstance(inner, ast.Return))
            yield from ((f"{node.name}()", inner.value) for inner in returns if inner.value)


def _is_set(node: ast.AST, names: set[str]) -> bool:
    if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.BitOr, ast.BitAnd, ast.BitXor, ast.Sub)):
        return any(_is_set(side, names) or _called(side) == "keys" for side in (node.left, node.right))
    if isinstance(node, ast.Call):
        return _called(node) in {"set", "frozenset", *_SET_METHODS} or f"{_called(node)}()" in names
    return isinstance(node, (ast.Set, ast.SetComp)) or _last_name(node) in names


def _iterated(node: ast.AST, order_dropped: bool = False) -> Iterator[ast.expr]:
    """The expressions that are gone through in order, except where the order is thrown away at once."""
    name = _called(node)
    if name == "hash" and isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        yield node
    elif not order_dropped:
        if isinstance(node, ast.For):
            yield node.iter
        elif isinstance(node, (ast.ListComp, ast.DictComp, ast.GeneratorExp)):
            yield from (generator.iter for generator in node.generators)
        elif isinstance(node, ast.Starred):
            yield node.value
        elif isinstance(node, ast.Call) and name in _KEEP_ORDER | _KEEP_ORDER_METHODS:
            yield from node.args
        elif isinstance(node, ast.Call) and name == "pop" and not node.args and isinstance(node.func, ast.Attribute):
            yield node.func.value
    # Ties under a sort key keep the order in which they came.
    drops = name in _DROP_ORDER and not any(keyword.arg == "key" for keyword in getattr(node, "keywords", ()))
    if name in ("sorted", "min", "max") and not drops and isinstance(node, ast.Call):
        yield from node.args[:1]
    for child in ast.iter_child_nodes(node):
        yield from _iterated(child, drops or (order_dropped and name in _KEEP_ORDER))


def depends_on_hashes(use: Use, frame: FrameType) -> bool:
    """Whether the line that `frame` is about to run goes through a set whose order depends on the hash seed."""
    value = _value(use.iterated, frame)
    if value is _UNKNOWN and _called(use.iterated) in ("set", "frozenset"):
        source = next((_value(argument, frame) for argument in getattr(use.iterated, "args", ())), _UNKNOWN)
        return not isinstance(source, (list, tuple, range)) or _has_hashed(source)
    if value is _UNKNOWN:
        return use.is_set
    return isinstance(value, (set, frozenset)) and len(value) > 1 and _has_hashed(value)


def _has_hashed(items: Any) -> bool:
    """Numbers hash to themselves."""
    return not isinstance(next(iter(items), 0), (int, float))


def _value(node: ast.AST, frame: FrameType) -> Any:
    """The value of a name or attribute, where it can be read without running any of the program."""
    if isinstance(node, ast.Name):
        return frame.f_locals.get(node.id, frame.f_globals.get(node.id, _UNKNOWN))
    if isinstance(node, ast.Attribute):
        owner = _value(node.value, frame)
        found = _UNKNOWN if owner is _UNKNOWN else inspect.getattr_static(owner, node.attr, _UNKNOWN)
        return _UNKNOWN if hasattr(type(found), "__get__") else found
    return _UNKNOWN
