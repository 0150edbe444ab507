"""Collects one process's fingerprints, divides them into steps and hands them on in chunks."""

from __future__ import annotations

import itertools
import linecache
import threading
from typing import Any, Callable, Sequence

from samestep.evidence.entry_kinds import Kind, Label
from samestep.evidence.redact import mask
from samestep.probe.fingerprint import digest, values
from samestep.probe.fingerprint.digest import Digest, Print
from samestep.probe.patches import Patches, Site
from samestep.probe.record.generators import generator_states

CHUNK_ENTRIES = 2000
# Inputs of changing shape make new layouts for ever, so their numbers are reused.
MAX_LAYOUTS = 512
# A program that never trains has no steps of its own; this many calls of its model count as one.
CALLS_PER_STEP = 100


class Recorder:
    """A step stays open after its update until the next one begins.

    That way it takes in whatever else changes the state: a second optimizer, clipping of weights, a moving average.
    """

    def __init__(self, patches: Patches) -> None:
        self.patches = patches
        self.at_close: list[Callable[[bool], None]] = []
        """Called as a step ends, to add the state that it left; the argument says whether the program is ending."""
        self.after_close: list[Callable[[int], None]] = []
        self.at_start: list[Callable[[], None]] = []
        self.storage_of: Callable[[Any], int] = lambda value: 0
        self.reset()

    def reset(self) -> None:
        """Start a new recording, as a forked process must."""
        self.step = 1
        self.active = True
        self.started = False
        self.updated = False
        self.trains = False
        self.manual = False
        self._thread = threading.get_ident()
        self._calls = 0
        self._once: set[str] = set()
        self._entries: list[tuple[Label, Digest]] = []
        self._layouts: dict[tuple[Label, ...], int] = {}
        self._quoted: set[Site] = {("", 0)}
        self._chunks = 0

    def listening(self) -> bool:
        """Only the training thread is recorded: when a prefetching thread runs is chance, and harmless."""
        return self.active and threading.get_ident() == self._thread

    def claim_thread(self) -> None:
        if not self.trains:
            self._thread = threading.get_ident()
            self.trains = True

    def add(self, kind: str, name: str, found: Print | None, site: Site, storage: int = 0) -> None:
        if found is not None:
            self._entries.append(((kind, name, found.form, site[0], site[1], storage), found.digest))
            if len(self._entries) >= CHUNK_ENTRIES:
                self.flush()

    def add_value(self, kind: str, name: str, value: Any, site: Site) -> None:
        self.add(kind, name, values.of_leaf(value), site, self.storage_of(value))

    def add_number(self, kind: str, name: str, number: float, site: Site) -> None:
        self.add(kind, name, Print("number", digest.of_number(number)), site)

    def add_nest(self, kind: str, name: str, nest: Any, site: Site) -> None:
        """Add the arrays and numbers in `nest`. Text is left out: it holds scratch paths as often as data."""
        for path, leaf in values.leaves(nest, name):
            first = leaf[0] if isinstance(leaf, (list, tuple)) and leaf else leaf
            if not isinstance(first, (str, bytes, type(None))):
                self.add_value(kind, path, leaf, site)

    def first_time(self, event: str) -> bool:
        """Whether this is the first time in the current step that anyone asks about `event`."""
        fresh = event not in self._once
        self._once.add(event)
        return fresh

    def add_generators(self, moment: str, site: Site) -> None:
        for name, state in generator_states():
            self.add(Kind.GENERATOR, f"{name} {moment}", Print("state", state), site)

    def begin(self) -> None:
        """New work is starting, which ends the current step if its update is done."""
        if self.updated and not self.manual:
            self.close()

    def count_call(self) -> None:
        self._calls += 1
        if self._calls >= CALLS_PER_STEP and not self.trains:
            self.updated = True

    def mark(self, name: str, value: Any, site: Site) -> None:
        """Add a value that the user chose. The same name again, after an update, belongs to the next step."""
        found = list(values.contents(value, name))
        if not self.first_time(f"mark {name}"):
            self.begin()
            self.first_time(f"mark {name}")
        for path, part in found:
            self.add(Kind.MARK, path, part, site)

    def end_step(self) -> None:
        """The user says where steps end, and from now on nothing else does."""
        self.manual = self.updated = True
        self.close()

    def close(self, ending: bool = False) -> None:
        for callback in self.at_close:
            callback(ending)
        self.flush(closes=self.updated, ends=ending)
        if ending:
            self.active = False
            return
        self.step += 1
        self.updated = False
        self._calls = 0
        self._once.clear()
        for after in self.after_close:
            after(self.step - 1)

    def finish(self) -> None:
        if self.active and (self.started or self._entries):
            self.close(ending=True)

    def declare_replicas(self, ranks: Sequence[int], basis: str, names: list[str]) -> None:
        self._start()
        self.patches.emit("recorded-replicas", ranks=ranks, basis=basis, names=names)

    def _start(self) -> None:
        if not self.started:
            self.started = True
            for callback in self.at_start:
                callback()

    def flush(self, closes: bool = False, ends: bool = False) -> None:
        entries, self._entries = self._entries, []
        self._start()
        if len(self._layouts) > MAX_LAYOUTS:
            self._layouts.clear()
        digests = "".join(digest.resolve([found for _, found in entries]))
        new: dict[str, tuple[Label, ...]] = {}
        numbers = []
        # One layout for each run of a kind, so that a batch of a new shape does not resend the weights' names.
        for _, run in itertools.groupby((label for label, _ in entries), key=lambda label: label[0].partition("-")[0]):
            layout = tuple(run)
            number = self._layouts.get(layout)
            if number is None:
                number = self._layouts[layout] = len(self._layouts)
                new[str(number)] = layout
            numbers.append(number)
        sites = {(label[3], label[4]) for layout in new.values() for label in layout} - self._quoted
        self._quoted |= sites
        self._chunks += 1
        self.patches.emit(
            "recorded-chunk",
            number=self._chunks,
            step=self.step,
            layouts=new,
            sources={f"{file}:{line}": mask(linecache.getline(file, line).strip(), 200) for file, line in sites},
            parts=numbers,
            digests=digests,
            closes=closes,
            ends=ends,
        )
