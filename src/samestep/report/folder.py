"""The folder that a command leaves behind."""

from __future__ import annotations

import contextlib
import errno
import os
import tempfile
import time
from pathlib import Path

from samestep.errors import UsageError

DEFAULT_PARENT = Path(".samestep")
_DISK_FAULTS = (errno.EROFS, errno.ENOSPC, errno.EDQUOT, errno.EIO, errno.ESTALE)


def create(out: str | None, command: str) -> Path:
    """`--out`, or a new folder under `.samestep/`; under the temporary folder where this one is full or read-only."""
    folder, trouble = create_if_possible(out, command)
    if trouble:
        raise UsageError(trouble)
    return folder


def create_if_possible(out: str | None, command: str) -> tuple[Path, str]:
    """The folder, and what keeps its disk from taking files just now. Only a mistake in `--out` is an error."""
    if out:
        return Path(out), _create_named(out)
    prefix = f"{time.strftime('%Y%m%d-%H%M%S')}-{command}-"
    try:
        _try_writing(DEFAULT_PARENT if DEFAULT_PARENT.exists() else Path())
        if not DEFAULT_PARENT.exists():
            DEFAULT_PARENT.mkdir(exist_ok=True)
            (DEFAULT_PARENT / ".gitignore").write_bytes(b"*\n")
        owner = DEFAULT_PARENT.lstat().st_uid  # who could swap a folder inside it; Windows has no user ids
        if hasattr(os, "getuid") and owner not in (0, os.getuid()):
            raise PermissionError(errno.EPERM, "it is another user's")
        return DEFAULT_PARENT / Path(tempfile.mkdtemp(prefix=prefix, dir=DEFAULT_PARENT)).name, ""
    except OSError as error:
        with contextlib.suppress(OSError):
            return Path(tempfile.mkdtemp(prefix=f"samestep-{prefix}")), ""
        trouble = f"cannot write to {DEFAULT_PARENT} ({error.strerror}) or to any temporary folder"
        return DEFAULT_PARENT / f"{prefix}{os.getpid()}", trouble


def _create_named(out: str) -> str:
    action = "create"
    try:
        os.makedirs(out, exist_ok=True)
        action = "write to"
        _try_writing(Path(out))
    except OSError as error:
        trouble = f"cannot {action} --out {out}: {error.strerror}"
        if error.errno not in _DISK_FAULTS:
            raise UsageError(trouble) from error
        return trouble
    return ""


def _try_writing(folder: Path) -> None:
    """A full disk still takes folders and empty files."""
    with tempfile.TemporaryFile(buffering=0, dir=folder) as file:
        file.write(b"\n")
