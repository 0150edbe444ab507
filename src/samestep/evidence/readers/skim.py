"""Finds the lines of a log that are worth reading, at nearly the speed of the disk and in bounded memory."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

BLOCK = 1 << 20
_FIRST_LINES = 2000
_LAST_LINES = 400
_LONGEST_LINE = 1 << 16
_DIGITS = b"0123456789"


def skim(blocks: Iterable[bytes], words: Iterable[str], wants_more: Callable[[], bool]) -> Iterator[tuple[int, str]]:
    """Numbered lines: those at either end, those with one of the words, and the next ones while `wants_more`."""
    needles = [word.encode() for word in words]
    number = 0
    for lines, is_last in _in_lines(blocks):
        marked = _marked(lines, needles)
        tail = len(lines) - _LAST_LINES if is_last else len(lines)
        if marked or is_last or number < _FIRST_LINES or wants_more():
            for index, line in enumerate(lines):
                if index in marked or index >= tail or number + index < _FIRST_LINES or wants_more():
                    kept = line if len(line) <= _LONGEST_LINE else line[:200] + b"\r" + line[-_LONGEST_LINE:]
                    yield number + index + 1, kept.decode("utf-8", "replace")
        number += len(lines)


def _marked(lines: list[bytes], needles: list[bytes]) -> set[int]:
    """Without their numbers, most lines of a log are the same few, and each of those is searched once."""
    shapes = b"\n".join(lines).translate(None, _DIGITS).split(b"\n")
    distinct = set(shapes)
    text = b"\n".join(distinct)
    present = [needle for needle in needles if needle in text]
    telling = {shape for needle in present for shape in distinct if needle in shape}
    return {index for index, shape in enumerate(shapes) if shape in telling} if telling else set()


def _in_lines(blocks: Iterable[bytes]) -> Iterator[tuple[list[bytes], bool]]:
    """Batches of whole lines, and whether each is the last. The last has the file's last lines, all of them."""
    held: list[bytes] = []
    rest = b""
    for block in blocks:
        *lines, rest = (rest + block).split(b"\n")
        if len(rest) > BLOCK:  # a progress bar that never ends its line
            rest = rest[:200] + b"\r" + rest[-_LONGEST_LINE:]
        if len(lines) >= _LAST_LINES or sum(map(len, held)) > 8 * BLOCK:
            yield held, False
            held = []
        held += lines
    yield [*held, rest] if rest else held, True
