"""Markup in a hostname, a path, a log line or an exception stays text in every form of the report."""

import pytest
from markdown_it import MarkdownIt

from samestep.cli.main import main
from tests.report.samples import racing_kernel, rank0_barrier, ring, save

HOST = "<b/id=planted>[red]`*h*`[x](y)"
PATH = '/job/"><img id=planted src=x>```/<i id=planted>.py'
TEXT = "<script id=planted>document.title='ran'</script>[/bold] ``` [link=x]y[/link] \u202e {{ 7*7 }} &lt;"
ESCAPE = "\x1b]0;title\x07\x1b[2J\x9b"


@pytest.fixture(params=["hang", "check", "verify", "log"])
def case(request, tmp_path):
    """The command, and what it must show literally."""
    if request.param == "log":
        log = tmp_path / "<u id=planted>`.log"
        lines = ["Traceback (most recent call last):", f'  File "{PATH}", line 3, in <module>', f"    x = '{TEXT}'"]
        lines += [f"ValueError: {TEXT}\x9b\x1bc", "```", "<h1 id=planted>"]
        log.write_text("".join(f"{HOST}: [rank1]: {line}\n" for line in lines))
        return ["why", str(log)], [HOST, "<i id=planted>.py", "<u id=planted>`.log", "[/bold]", "{{ 7*7 }} &lt;"]
    facts, shown = {
        "hang": (rank0_barrier(4, prefix=HOST + ESCAPE, script=PATH), "<i id=planted>.py"),
        "check": (ring(4, bad=1, prefix=HOST + ESCAPE), HOST),
        "verify": (racing_kernel(f"{ESCAPE}\n```\n{TEXT}"), "<script id=planted>"),
    }[request.param]
    return ["report", str(save(tmp_path / "saved", facts))], [shown]


def printed(case, tmp_path, capsys, *options):
    assert main([*case[0], "--out", str(tmp_path / "out"), *options]) == 1
    text = capsys.readouterr().out
    assert not set(text) & set("\x1b\x07\x9b\u202e")
    return text


def test_in_the_terminal(case, tmp_path, capsys):
    text = printed(case, tmp_path, capsys)
    assert [literal for literal in case[1] if literal not in text] == []


def test_in_markdown(case, tmp_path, capsys):
    blocks = MarkdownIt().parse(printed(case, tmp_path, capsys, "--format", "markdown"))
    tokens = [*blocks, *(child for block in blocks for child in block.children or ())]
    code = "".join(token.content for token in tokens if token.type in ("fence", "code_inline"))
    assert [literal for literal in case[1] if literal not in code] == []
    assert not {token.type for token in tokens} & {"html_inline", "html_block", "link_open", "image", "em_open"}
    assert not [token.content for token in tokens if token.type == "text" and "planted" in token.content]


def test_in_the_page(case, tmp_path, capsys, browser):
    printed(case, tmp_path, capsys)
    browser.open(tmp_path / "out/report.html")
    assert browser.evaluate("document.querySelectorAll('#planted, script, img').length") == 0
    text = browser.texts("body")[0]
    assert [literal for literal in case[1] if literal not in text] == []
    assert "\u202e" not in text and "a bug in samestep" not in text
