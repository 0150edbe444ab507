"""Small files that people type: hostfiles, env files and launcher configs."""

from __future__ import annotations

import codecs
import re

from samestep.errors import UsageError

MAX_BYTES = 16 * 2**20


def read_bytes(path: str, what: str) -> bytes:
    try:
        with open(path, "rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UsageError(f"cannot read the {what} {path}: {error.strerror}") from None
    if len(content) > MAX_BYTES:
        raise UsageError(f"the {what} {path} is larger than {MAX_BYTES // 2**20} MB")
    return content


def as_meant(content: bytes) -> list[str]:
    """The lines as the writer saw them, whatever byte order mark, encoding or line ending the editor chose."""
    encoding = "utf-16" if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    return _lines(content.decode(encoding, errors="replace").rstrip("\0\x1a"))


def as_python_reads(content: bytes) -> list[str]:
    """The lines as a launcher's plain `open()` gives them. Raises UnicodeDecodeError where that would."""
    return _lines(content.decode("utf-8"))


def _lines(text: str) -> list[str]:
    lines = re.split(r"\r\n|\r|\n", text)
    return lines if lines[-1] else lines[:-1]
