"""Running `samestep check` on lab hosts, applying the fixes that it prints, and running the real job."""

import json
import re

from samestep.cluster.ranges import expand


class Report:
    def __init__(self, process):
        assert process.stdout.startswith("{"), process
        self.status = process.returncode
        self.document = json.loads(process.stdout)
        self.findings = self.document["findings"]
        assert not any("a bug in samestep" in item["why"] for item in self.document["not_checked"]), self

    def names(self, code, hosts, severity="error"):
        """Assert which finding comes first, and return it."""
        assert self.findings, self
        first = self.findings[0]
        assert (first["code"], sorted(first["hosts"]), first["severity"]) == (code, expand(hosts), severity), self
        assert self.status == (1 if severity == "error" else 0), self
        return first

    def is_clean(self):
        assert (self.status, self.findings) == (0, []), self

    def has_no_error(self):
        assert self.status == 0, self

    def __repr__(self):
        return json.dumps(self.document, indent=1)


def check(host, *arguments, env=None, quick=True):
    options = ["--json", "--out", host.lab.root / "report", *(["--quick"] if quick else [])]
    return Report(host.run("samestep", "check", *options, *arguments, env=env))


def apply_fix(lab, finding):
    """Run the lines "on HOSTS: COMMAND" of a printed fix, as printed."""
    commands = re.findall(r"^on (\S+): (.*)", finding["fix"], re.MULTILINE)
    assert commands, finding
    for hosts, command in commands:
        for name in expand(hosts):
            lab.hosts[name].sh(command)
