"""A bag of facts, and its append-only file."""

from __future__ import annotations

import json
import threading
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import IO, Any, TypeVar

from samestep.errors import UsageError
from samestep.evidence.base import Missing
from samestep.evidence.codec import Malformed, decode_fact
from samestep.evidence.fact import plain

T = TypeVar("T")

SCHEMA = 1
FILE_NAME = "evidence.jsonl"


class Evidence:
    """All that was collected. With a `path`, each fact is appended there as it arrives."""

    def __init__(self, facts: Iterable[object] = (), path: Path | None = None) -> None:
        self._by_class: dict[type, list[Any]] = {}
        self._views: dict[Callable[[Evidence], Any], Any] = {}
        self._lock = threading.RLock()
        self._file: IO[str] | None = None
        if path:
            self._file = path.open("w", encoding="utf-8")
            self._save([{"schema": SCHEMA}])
        self.add(*facts)

    def add(self, *facts: object) -> None:
        with self._lock:
            for fact in facts:
                self._by_class.setdefault(type(fact), []).append(fact)
            self._views.clear()
            self._save(facts)

    def all(self, cls: type[T]) -> list[T]:
        """The facts of exactly this class, in the order they arrived."""
        return list(self._by_class.get(cls, ()))

    def last(self, cls: type[T]) -> T | None:
        facts: list[T] = self._by_class.get(cls, [])
        return facts[-1] if facts else None

    def view(self, derive: Callable[[Evidence], T]) -> T:
        """`derive(self)`, computed once for all the rules that need it."""
        with self._lock:
            if derive not in self._views:
                self._views[derive] = derive(self)
            value: T = self._views[derive]
            return value

    def __iter__(self) -> Iterator[object]:
        with self._lock:
            return iter([fact for facts in self._by_class.values() for fact in facts])

    def close(self) -> None:
        with self._lock:
            file, self._file = self._file, None
            try:
                if file:
                    file.close()
            except OSError:
                pass  # _save has recorded that the disk refuses

    def _save(self, records: Iterable[object]) -> None:
        if self._file is None:
            return
        try:
            self._file.writelines(map(_line, records))
            self._file.flush()
        except OSError as error:  # a full disk must not cost the verdict
            self.close()
            self.add(Missing("saving the evidence", str(error), blocking=False))


def to_text(facts: Iterable[object]) -> str:
    """A whole evidence file."""
    return "".join(map(_line, [{"schema": SCHEMA}, *facts]))


def _line(record: object) -> str:
    return json.dumps(record, default=plain, separators=(",", ":")) + "\n"


def read_facts(path: Path) -> Iterator[object]:
    """The facts in a saved file, up to the cut if it was cut short."""
    try:
        with path.open("rb") as file:
            _check_header(path, file.readline(4096))
            for number, line in enumerate(file, start=2):
                try:
                    fact = decode_fact(json.loads(line))
                except (Malformed, ValueError, RecursionError) as error:
                    if line.endswith(b"\n"):
                        raise UsageError(f"{path}:{number}: not a fact: {error}") from error
                    yield Missing(f"the end of {path.name}", "the file was cut short", blocking=False)
                    return
                if fact is not None:
                    yield fact
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from error


def _check_header(path: Path, line: bytes) -> None:
    try:
        schema = int(json.loads(line)["schema"])
    except (ValueError, TypeError, KeyError) as error:
        raise UsageError(f"{path} is not samestep's evidence: its first line names no schema") from error
    if schema > SCHEMA:
        raise UsageError(f"{path} has schema {schema}, and this samestep reads up to {SCHEMA}: upgrade samestep")
