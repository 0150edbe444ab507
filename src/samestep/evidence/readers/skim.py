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
    for text, is_last in _whole_lines(blocks):
        # Without their numbers, most lines of a log are the same few, and each of those is searched once.
        shapes = text.translate(None, _DIGITS).split(b"\n")
        telling = _holding(needles, set(shapes))
        tail = len(shapes) - _LAST_LINES * is_last
        if telling or is_last or number < _FIRST_LINES or wants_more():
            for index, (line, shape) in enumerate(zip(text.split(b"\n"), shapes)):
                if shape in telling or index >= tail or number + index < _FIRST_LINES or wants_more():
                    yield number + index + 1, _shortened(line).decode("utf-8", "replace")
        number += len(shapes)


def _holding(needles: list[bytes], shapes: set[bytes]) -> set[bytes]:
    text = b"\n".join(shapes)
    return {shape for needle in needles if needle in text for shape in shapes if needle in shape}


def _shortened(line: bytes) -> bytes:
    """Such a line is a progress bar that is drawn over and over. Its prefix and its end remain."""
    return line if len(line) <= _LONGEST_LINE else line[:200] + b"\r" + line[-_LONGEST_LINE:]


def _whole_lines(blocks: Iterable[bytes]) -> Iterator[tuple[bytes, bool]]:
    """Pieces that end where a line does, without that line break, and whether each is the last."""
    held = b""
    for block in blocks:
        held += block
        # Half a block stays behind, so that the last piece has all of the last lines.
        end = held.rfind(b"\n", 0, max(len(held) - BLOCK // 2, 0))
        if end >= 0:
            yield held[:end], False
            held = held[end + 1 :]
        elif len(held) > 2 * BLOCK:
            line, newline, rest = held.partition(b"\n")
            held = _shortened(line) + newline + rest
    if held:
        yield held.removesuffix(b"\n"), True
