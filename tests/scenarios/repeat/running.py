"""Runs samestep as a user would, in an empty folder, on the programs in programs/."""

import json
import os
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

PROGRAMS = Path(__file__).parent / "programs"
EXAMPLES = Path(__file__).parents[3] / "examples"
_UNSET = ("PYTHONHASHSEED", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "XLA_FLAGS", "PYTHONDONTWRITEBYTECODE")


@dataclass
class Result:
    status: int
    stdout: str
    stderr: str
    out: Path

    @property
    def report(self):
        return json.loads((self.out / "report.json").read_text())

    def codes(self, severity):
        return [finding["code"] for finding in self.report["findings"] if finding["severity"] == severity]

    def finding(self, code):
        found = [finding for finding in self.report["findings"] if finding["code"] == code]
        assert found, self
        return found[0]

    @property
    def not_checked(self):
        return "\n".join(f"{item['what']}: {item['why']}" for item in self.report["not_checked"])

    def __repr__(self):
        logs = "".join(f"\n--- {log}\n{log.read_text()[-1500:]}" for log in sorted(self.out.glob("run-*/*.log"))[-1:])
        return f"status {self.status}\n{self.stdout}\n{self.stderr[-4000:]}{logs}"


def environment(**variables):
    inherited = {name: value for name, value in os.environ.items() if name not in (*_UNSET, "PYTEST_ADDOPTS")}
    return {
        **inherited,
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(PROGRAMS),
        "GLOO_SOCKET_IFNAME": "lo",
        "DS_ACCELERATOR": "cpu",
        "TORCH_EXTENSIONS_DIR": str(Path(sys.prefix) / "lab-torch-extensions"),
        **variables,
    }


def execute(folder, *command, env=None):
    words = [str(word) for word in command]
    return subprocess.run(words, cwd=folder, env=environment(**env or {}), capture_output=True, text=True, timeout=1500)


def samestep(folder, name, *words, out="out", env=None):
    done = execute(folder, "samestep", name, "--out", out, *words, env=env)
    return Result(done.returncode, done.stdout, done.stderr, Path(folder) / out)


def launch(program, ranks=1):
    path = program if isinstance(program, Path) else PROGRAMS / f"{program}.py"
    if ranks == 1:
        return ["python", str(path)]
    return ["torchrun", "--standalone", "--local-addr=127.0.0.1", f"--nproc-per-node={ranks}", str(path)]


def script(folder, text):
    (folder / "job.py").write_text(textwrap.dedent(text))
    return ["python", "job.py"]


def marked_lines(program):
    """The lines that a right answer names."""
    lines = (PROGRAMS / f"{program}.py").read_text().splitlines()
    return {number for number, line in enumerate(lines, start=1) if line.endswith("# culprit")}


def named_lines(finding, program):
    name = str(PROGRAMS / f"{program}.py")
    return {location["line"] for location in finding["locations"] if location["file"] == name}
