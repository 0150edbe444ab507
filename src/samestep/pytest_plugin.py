"""The `assert_repeats` fixture. pytest loads this in every suite, so it imports nothing until the fixture is used."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import pytest


@pytest.fixture
def assert_repeats(tmp_path_factory: pytest.TempPathFactory) -> Callable[..., Any]:
    """`assert_repeats(function, *args, **kwargs)` fails unless each call computes the same bits.

    It compares the return value and every training step, and returns the first call's result.
    """
    from samestep.in_process import verify_function

    def check(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        result, complaint = verify_function(function, args, kwargs, tmp_path_factory.mktemp("samestep"))
        if complaint:
            raise AssertionError(complaint)
        return result

    return check
