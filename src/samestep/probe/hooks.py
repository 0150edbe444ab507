"""The probe's two ways into other code: after an import, and around a function."""

from __future__ import annotations

import functools
import os
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, Callable, TypeVar

from samestep.probe.guard import guarded, report

F = TypeVar("F", bound=Callable[..., Any])

_waiting: dict[str, list[Callable[[Any], object]]] = {}
_being_found: set[str] = set()
_OWN = os.path.dirname(__file__) + os.sep


def after_import(name: str, callback: Callable[[Any], object]) -> None:
    """Call `callback(module)`, guarded, as soon as this module has been imported. It never imports it."""
    _waiting.setdefault(name, []).append(callback)
    if name in sys.modules:
        _notify(name, sys.modules[name])
    elif _FINDER not in sys.meta_path:
        sys.meta_path.insert(0, _FINDER)


def after_internal_import(name: str, callback: Callable[[Any], object]) -> None:
    """`after_import` for a framework's module. If this version has no such module, that is reported."""
    framework, *inner = name.split(".")

    def require(package: Any) -> None:
        paths = [os.path.join(root, *inner) + ending for root in package.__path__ for ending in ("", ".py")]
        if name not in sys.modules and not any(map(os.path.exists, paths)):
            report(f"hook on {name}", ModuleNotFoundError(f"this version of {framework} has no such module"))

    after_import(name, callback)
    after_import(framework, require)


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

    @unseen_by_warnings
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

    setattr(owner, name, stand_in(owner, name, observed))


def stand_in(owner: Any, name: str, function: Callable[..., Any]) -> Any:
    """`function`, made to pass for `owner.name`, which it is about to replace."""
    original = getattr(owner, name)
    if not (isinstance(owner, ModuleType) and type(original) is type(len)):
        return functools.wraps(original)(function)

    class BuiltIn:
        """Like a built-in function, it does not turn into a method when kept in a class, and is pickled by name."""

        __call__ = staticmethod(function)

        def __reduce__(self) -> str:
            return name

        def __repr__(self) -> str:
            return repr(original)

    made = functools.wraps(original)(BuiltIn())
    made.__module__ = owner.__name__  # not `posix` for `os`, where pickle would find the original
    return made


def unseen_by_warnings(function: F) -> F:
    """`stacklevel` passes over frames whose file has these words in its name, so a warning keeps the user's line."""
    code = function.__code__
    function.__code__ = code.replace(co_filename=f"{code.co_filename} (like importlib._bootstrap)")
    return function


def hide_frame(error: BaseException) -> BaseException:
    """Drop the catching frame, and our frames below it, so that a crash prints what it would without the probe."""
    rest = error.__traceback__ and error.__traceback__.tb_next
    while rest and rest.tb_frame.f_code.co_filename.startswith(_OWN):
        rest = rest.tb_next
    error.with_traceback(rest)
    if sys.version_info < (3, 11) and not isinstance(error, SystemExit) and sys.exc_info()[1] is error:
        with guarded("tracebacks"):
            _set_handled(error)
    return error


def _set_handled(error: BaseException) -> None:
    """Before Python 3.11, a bare `raise` takes the traceback from the thread's state and not from the exception."""
    import ctypes

    parts = (type(error), error, error.__traceback__)
    take, keep = (
        ctypes.PYFUNCTYPE(None, *[ctypes.py_object] * count)((name, ctypes.pythonapi))
        for name, count in (("PyErr_SetExcInfo", 3), ("Py_IncRef", 1))
    )
    for part in parts:
        keep(part)  # the call below takes over one reference to each
    take(*parts)


class _Finder:
    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        # Another import hook may hand the search back to all finders but itself. The import lock is held here.
        if name not in _waiting or name in _being_found or self not in sys.meta_path:
            return None
        _being_found.add(name)
        try:
            for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
                spec = finder.find_spec(name, path, target) if hasattr(finder, "find_spec") else None
                if spec is not None:
                    if hasattr(spec.loader, "exec_module"):
                        spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
                    return spec
            return None
        finally:
            _being_found.discard(name)


class _Loader:
    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    @unseen_by_warnings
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
