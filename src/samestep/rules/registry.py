"""Every cause and rule. A module under `rules/` joins by being there."""

from __future__ import annotations

import functools
import importlib
import inspect
import pkgutil
from collections.abc import Callable, Iterable

import samestep.rules
from samestep.evidence.base import Missing
from samestep.evidence.store import Evidence
from samestep.rules.finding import Cause, Finding, Layer

Rule = Callable[[Evidence], Iterable[Finding | Missing]]

_causes: dict[str, Cause] = {}
_rules: list[Rule] = []


def cause(code: str, title: str, layer: Layer, explanation: str, *, explains: Iterable[str] = ()) -> Cause:
    """Declare a finding code. The explanation feeds `samestep explain` and the findings reference."""
    if code in _causes:
        raise ValueError(f"two causes are called {code!r}")
    _causes[code] = Cause(code, title, layer, inspect.cleandoc(explanation), tuple(explains))
    return _causes[code]


def rule(function: Rule) -> Rule:
    """Register a rule. It sees the evidence of every command, and says nothing when its facts are absent."""
    _rules.append(function)
    return function


def all_causes() -> dict[str, Cause]:
    _import_all()
    return dict(sorted(_causes.items()))


def all_rules() -> list[Rule]:
    _import_all()
    return sorted(_rules, key=lambda function: function.__module__)


@functools.cache
def _import_all() -> None:
    for module in pkgutil.walk_packages(samestep.rules.__path__, "samestep.rules."):
        importlib.import_module(module.name)
