"""The folder that a command leaves behind."""

from __future__ import annotations

import os
import tempfile
import time
from pathlib import Path

from samestep.errors import UsageError

DEFAULT_PARENT = Path(".samestep")


def create(out: str | None, command: str) -> Path:
    """`--out`, or a new folder under `.samestep/`; under the temporary folder where this one is read-only."""
    if out:
        try:
            os.makedirs(out, exist_ok=True)
        except OSError as error:
            raise UsageError(f"cannot create --out {out}: {error.strerror}") from error
        if not os.access(out, os.W_OK | os.X_OK):
            raise UsageError(f"cannot write to --out {out}: permission denied")
        return Path(out)
    prefix = f"{time.strftime('%Y%m%d-%H%M%S')}-{command}-"
    try:
        if not DEFAULT_PARENT.exists():
            DEFAULT_PARENT.mkdir(exist_ok=True)
            (DEFAULT_PARENT / ".gitignore").write_text("*\n")
        return DEFAULT_PARENT / Path(tempfile.mkdtemp(prefix=prefix, dir=DEFAULT_PARENT)).name
    except OSError:
        return Path(tempfile.mkdtemp(prefix=f"samestep-{prefix}"))
