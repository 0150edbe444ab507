"""The Pythons on this machine: pyenv's, those on PATH, and those that MORE_PYTHONS lists, separated by colons."""

import glob
import os
import re
import sys

import pytest


def _by_minor_version():
    root = os.environ.get("PYENV_ROOT") or os.path.expanduser("~/.pyenv")
    folders = [folder for folder in os.get_exec_path() if not folder.endswith("/shims")]
    folders += sorted(glob.glob(f"{root}/versions/3.*/bin"))
    paths = [path for folder in folders for path in sorted(glob.glob(f"{glob.escape(folder)}/python3.*"))]
    paths += [os.path.realpath(path) for path in os.environ.get("MORE_PYTHONS", "").split(":") if path]
    found = {int(match[1]): path for path in paths if (match := re.search(r"/python3\.(\d+)$", path))}
    return {**found, sys.version_info.minor: sys.executable}


def each_python(since, quick=()):
    """Parameters from 3.`since` on. Only the minor versions in `quick`, and the newest with them, run in CI."""
    found = _by_minor_version()
    quick = (*quick, max(found)) if quick else ()
    return [
        pytest.param(path, id=f"3.{minor}", marks=() if minor in quick else pytest.mark.full)
        for minor, path in sorted(found.items())
        if minor >= since
    ]
