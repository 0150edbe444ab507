"""A job that imports samestep gets the staged copy, which is deleted if samestep is killed. Its own then takes over."""

from __future__ import annotations

import os
import sys
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any


def fall_back_from(stage: str) -> None:
    sys.meta_path.append(_Finder(stage))


class _Finder:
    def __init__(self, stage: str) -> None:
        self._stage = stage

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if not name.startswith("samestep.") or not any(folder.startswith(self._stage) for folder in path or ()):
            return None
        package = PathFinder.find_spec("samestep")
        roots = (package and package.submodule_search_locations) or ()
        return PathFinder.find_spec(name, [os.path.join(root, *name.split(".")[1:-1]) for root in roots])
