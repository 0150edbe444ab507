import json

import pytest

from samestep.cli.main import main


@pytest.fixture
def why(tmp_path, monkeypatch, capsys):
    """`samestep why` in a fresh folder. Takes paths, or files to write there first as {name: lines or bytes}."""
    monkeypatch.chdir(tmp_path)

    def run(*inputs):
        paths = []
        for each in inputs:
            for name, content in each.items() if isinstance(each, dict) else ():
                (tmp_path / name).write_bytes(
                    content if isinstance(content, bytes) else "\n".join([*content, ""]).encode()
                )
            paths += each if isinstance(each, dict) else [str(each)]
        status = main(["why", *paths, "--json", "--out", ".report"])
        report = json.loads(capsys.readouterr().out)
        assert status == {"ok": 0, "problem": 1, "unknown": 3}[report["verdict"]]
        assert "a bug in samestep" not in (tmp_path / ".report/report.html").read_text()
        return report

    return run
