"""The first code that the loader runs on a host: it makes the rest importable from memory."""

from __future__ import annotations

import sys
from importlib.machinery import ModuleSpec
from types import ModuleType


class BundleImporter:
    def __init__(self, sources: dict[str, str]) -> None:
        self._sources = sources

    def _path(self, name: str) -> str | None:
        stem = name.replace(".", "/")
        return next((path for path in (f"{stem}.py", f"{stem}/__init__.py") if path in self._sources), None)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        file = self._path(name)
        if file is None:
            return None
        return ModuleSpec(name, self, origin=file, is_package=file.endswith("__init__.py"))  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def get_source(self, name: str) -> str:
        return self._sources[self._path(name) or name]

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        exec(compile(self.get_source(name), f"<{name}>", "exec"), module.__dict__)


def start(sources: dict[str, str], drip: bool) -> None:
    sys.meta_path.insert(0, BundleImporter(sources))
    for name in [name for name in sys.modules if name.partition(".")[0] == "samestep"]:
        del sys.modules[name]
    from samestep.agent.serve import serve

    serve(drip)
