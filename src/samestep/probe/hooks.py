"""The probe's two ways into other code: after an import, and around a function."""

from __future__ import annotations

import functools
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, Callable

from samestep.probe.guard import guarded, report

_waiting: dict[str, list[Callable[[Any], object]]] = {}


def after_import(name: str, callback: Callable[[Any], object]) -> None:
    """Call `callback(module)`, guarded, as soon as this module has been imported. It never imports it."""
    _waiting.setdefault(name, []).append(callback)
    if name in sys.modules:
        _notify(name, sys.modules[name])
    elif _FINDER not in sys.meta_path:
        sys.meta_path.insert(0, _FINDER)


def _notify(name: str, module: ModuleType) -> None:
    for callback in _waiting.pop(name, ()):
        with guarded(f"hook on {name}"):
            callback(module)


def wrap(
    owner: Any,
    name: str,
    before: Callable[..., Any] | None = None,
    after: Callable[[Any, Any, BaseException | None], object] | None = None,
) -> None:
    """Observe calls of `owner.name` without changing them. Both observers are guarded.

    `before` gets the call's arguments; `after` gets what `before` returned, the result and the exception.
    """
    original = getattr(owner, name)

    @functools.wraps(original)
    def observed(*args: Any, **kwargs: Any) -> Any:
        note = result = failure = None
        try:
            note = before(*args, **kwargs) if before else None
        except Exception as error:
            report(f"hook on {name}", error)
        try:
            result = original(*args, **kwargs)
            return result
        except BaseException as error:
            failure = hide_frame(error)
            raise
        finally:
            try:
                if after:
                    after(note, result, failure)
            except Exception as error:
                report(f"hook on {name}", error)
            failure = None  # it refers to this frame

    setattr(owner, name, observed)


def hide_frame(error: BaseException) -> BaseException:
    """Drop the catching frame from the traceback, so that a crash prints what it would without the probe."""
    return error.with_traceback(error.__traceback__ and error.__traceback__.tb_next)


class _Finder:
    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name not in _waiting:
            return None
        for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
            spec = finder.find_spec(name, path, target) if hasattr(finder, "find_spec") else None
            if spec is not None:
                if hasattr(spec.loader, "exec_module"):
                    spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
                return spec
        return None


class _Loader:
    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: Any) -> None:
        name = module.__spec__.name
        module.__spec__.loader = module.__loader__ = self._loader
        try:
            self._loader.exec_module(module)
        except BaseException as error:
            hide_frame(error)
            raise
        _notify(name, sys.modules.get(name, module))


_FINDER = _Finder()
