"""Shared by the tests of `run` and `why`."""

import json
import shutil
import textwrap

from tests.scenarios.hang.play import PROGRAMS


def write(folder, name, text):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"))
    return path


def copy_programs(folder):
    shutil.copytree(PROGRAMS, folder, dirs_exist_ok=True)


def report_in(folder):
    return json.loads((folder / "report.json").read_text())


def why(host, *options, **keywords):
    result = host.run("samestep", "why", "--json", *options, **keywords)
    assert result.stdout, result
    return json.loads(result.stdout)


def serious(report):
    return [finding for finding in report["findings"] if finding["severity"] != "info"]


def lines(finding):
    return [(place["file"].rpartition("/")[2], place["line"]) for place in finding["locations"]]
