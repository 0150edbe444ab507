"""Plays one scenario for real, and holds a report against what the scenario expects."""

import json
import re
import shutil
import sys
from pathlib import Path

from tests.lab.process import wait_until

PROGRAMS = Path(__file__).with_name("programs")
HANG_AFTER = "4"


def play(scenario, mode, request):
    """Returns the report, and the evidence behind it."""
    with scenario.stage(request) as stage:
        shutil.copytree(PROGRAMS, stage.work, dirs_exist_ok=True)
        report = (_under_run if mode == "run" else _under_why)(scenario, stage)
        return report, portable((stage.work / "report/evidence.jsonl").read_text(), stage.work)


def portable(evidence, work):
    """Without the folders of the machine that saved it."""
    evidence = evidence.replace(str(work), "/job").replace(str(work.parent), "/test")
    for folder, stand_in in ((sys.prefix, "/venv"), (sys.base_prefix, "/python"), (str(Path.cwd()), "/checkout")):
        evidence = evidence.replace(folder, stand_in)
    return evidence


def _under_why(scenario, stage):
    job = stage.host.start("bash", "-c", f"{scenario.command}; exit $?", env=stage.env, stdin=_open_input())
    job.wait_for("ready", scenario.ready, timeout=180)
    stage.strike()
    # A user asks after a while, not in the instant of the fault. The first answer is never the one that counts.
    which = stage.hosts or ("--pid", job.pid)
    for folder in ("too-early", "report"):
        why = stage.host.run("samestep", "why", *which, "--json", "--out", folder)
    assert why.stdout, why
    report = json.loads(why.stdout)
    assert why.returncode == {"ok": 0, "problem": 1, "unknown": 3}[report["verdict"]]
    if scenario.healthy:
        _release(stage, job)
    return report


def _under_run(scenario, stage):
    options = [*stage.hosts, "--out", "report", "--hang-after", HANG_AFTER if scenario.hangs else "600"]
    job = stage.host.start(
        "samestep", "run", *options, "--", "bash", "-c", scenario.command, env=stage.env, stdin=_open_input()
    )
    if scenario.hangs:
        job.wait_for("ready", scenario.ready, timeout=180)
        stage.strike()
    if scenario.code is None:
        _outlast_the_clock(stage)
    else:
        wait_until(lambda: _has_spoken(scenario, stage, job), lambda: f"a finding from {job!r}")
    if scenario.healthy:
        _release(stage, job)
        assert "error[" not in job.stderr, job
    return _report(stage)


def _has_spoken(scenario, stage, job):
    """On a loaded machine a rank may be called slow while it starts, and then go on."""
    ended = job.returncode is not None
    findings = _report(stage)["findings"] if (stage.work / "report/report.json").exists() else []
    current = [each for each in findings if "the job went on afterwards" not in each["consequences"]]
    return ended or any(each["severity"] == "error" or scenario.healthy for each in current)


def _outlast_the_clock(stage):
    """samestep counts a beat a second, so this waits for twice its patience by its own clock."""

    def beat():
        return sum(json.loads(path.read_text())["beat"] for path in stage.work.glob("report/nodes/*.json"))

    first = beat()
    wait_until(lambda: beat() > first + 2 * int(HANG_AFTER), "samestep's clock")


def _report(stage):
    return json.loads((stage.work / "report/report.json").read_text())


def _release(stage, job):
    (stage.work / "release").touch()
    assert job.wait() == 0, job


def _open_input():
    """An input that never ends and never has a line, like a terminal that nobody watches."""
    return open("/dev/ptmx", "rb")


def faults_of(report, scenario, mode):
    """How the report differs from what is expected; empty when it is right."""
    findings = [each for each in report["findings"] if each["severity"] != "info"]
    if scenario.healthy and (errors := [each["code"] for each in findings if each["severity"] == "error"]):
        return [f"false alarm: {errors}"]
    if scenario.code is None:
        return [] if report["verdict"] == "ok" else [f"verdict {report['verdict']}"]
    if not findings:
        return ["no finding"]
    first = findings[0]
    code, ranks = scenario.why if mode == "why" and scenario.why else (scenario.code, scenario.ranks)
    expected = {
        "code": code,
        "severity": "warning" if scenario.healthy else "error",
        "ranks": ranks,
        "hosts": scenario.hosts,
    }
    faults = [
        f"{key} is {first[key]}, not {value}" for key, value in expected.items() if value not in (None, first[key])
    ]
    named = {(Path(place["file"]).name, place["line"]) for place in first["locations"]}
    if missed := _marked_lines(scenario, mode) - named:
        faults.append(f"does not point to {sorted(missed)}")
    return faults


def _marked_lines(scenario, mode):
    if not scenario.marked:
        return set()
    program = re.search(r"\w+\.py", scenario.command)[0]
    marks = ("# <- here", "# <- here, under run") if mode == "run" else ("# <- here",)
    lines = (PROGRAMS / program).read_text().splitlines()
    return {(program, number) for number, line in enumerate(lines, start=1) if line.endswith(marks)}
