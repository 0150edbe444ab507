"""The manual agrees with the code: its links, command lines, options and finding codes, and its generated parts."""

import argparse
import importlib
import re
import shlex

import pytest

from samestep.cli.main import COMMANDS, main
from samestep.rules.registry import all_causes
from tests.manual import generate
from tests.manual.pages import PAGES, REPOSITORY, anchors, blocks, prose, spans

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.mark.parametrize("name", generate.GENERATED)
def test_generated_parts_are_current(name):
    assert (generate.DOCS / name).read_text() == generate.page(name), "run `make docs`"


@each_page
def test_links_resolve(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists() and (not anchor or anchor in anchors(target)), link


@each_page
def test_files_that_it_names_exist(page):
    for name in re.findall(r"(?<![\w/.])(?:examples|tests|benchmarks)/[\w/.-]*\w", page.read_text()):
        assert (REPOSITORY / name).exists(), name


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"](docs/{page.name})" not in PAGES[0].read_text()] == []


def command_lines(page):
    """The words of each samestep command that stands in a block, or in backticks with its arguments."""
    texts = [text for language, text in blocks(page) if language in ("", "sh", "console")]
    lines = "".join(texts).replace("\\\n", " ").splitlines()
    start = r"(?:^|^\$ |&& |\| |\$\()samestep (?=[a-z]+(?: |$|\)))"
    found = [rest for line in lines for rest in re.split(start, line)[1:]]
    found += [span[len("samestep ") :] for span in spans(page) if re.match(r"samestep [a-z]+ ", span)]
    for text in found:
        lexer = shlex.shlex(text, posix=True, punctuation_chars=True)
        lexer.whitespace_split = True
        words = []
        for word in lexer:
            if set(word) <= set("&|;<>()"):
                break
            words.append(word)
        yield words


@pytest.fixture
def parse_only(monkeypatch):
    for name in COMMANDS:
        monkeypatch.setattr(importlib.import_module(f"samestep.cli.{name}"), "execute", lambda args: 0)


@each_page
def test_command_lines_parse(page, parse_only, capsys):
    for words in command_lines(page):
        try:
            assert main(words) == 0
        except SystemExit:
            pytest.fail(f"samestep {shlex.join(words)}\n{capsys.readouterr().err}")


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_and_option_is_documented(name):
    parser = argparse.ArgumentParser(add_help=False)
    importlib.import_module(f"samestep.cli.{name}").configure(parser)
    options = set(re.findall(r"^  (--[\w-]+)", parser.format_help(), re.MULTILINE))
    written = {word for page in PAGES for word in re.findall(r"--[\w-]+", page.read_text())}
    assert options <= written
    assert name in {words[0] for page in PAGES for words in command_lines(page)}


@each_page
def test_finding_codes_exist(page):
    """In examples of output, and in the columns of tables that list findings."""
    codes = set(re.findall(r"(?:error\[|warning\[|info\[|samestep explain )([a-z-]+)", page.read_text()))
    for table in re.findall(r"(?:^\|.*\n)+", prose(page), re.MULTILINE):
        head, _, *rows = [re.split(r"(?<!\\)\|", line) for line in table.splitlines()]
        columns = [index for index, title in enumerate(head) if title.strip() in ("Finding", "Findings", "Codes")]
        codes.update(code for row in rows for index in columns for code in re.findall(r"`(.+?)`", row[index]))
    assert codes <= set(all_causes())
