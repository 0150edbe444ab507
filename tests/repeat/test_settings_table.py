"""The table at the end of docs/determinism.md is made from the recipes. Run this file to write it again."""

from pathlib import Path

from samestep.recipes.settings import SETTINGS
from samestep.recipes.stack import VENDORS

PAGE = Path(__file__).parents[2] / "docs" / "determinism.md"
MARK = "<!-- generated from samestep.recipes.settings by tests/repeat/test_settings_table.py -->\n"


def applies(scope):
    bounds = [f"{word} {'.'.join(map(str, at))}" for word, at in (("from", scope.since), ("up to", scope.until)) if at]
    vendors = [] if scope.vendors == VENDORS else [f"on {' and '.join(scope.vendors)}"]
    return " ".join([*scope.packages, *bounds, *vendors]) or "always"


def page():
    rows = [f"| `{one}` | {applies(one.scope)} | {one.reason} | {one.source} |\n" for one in SETTINGS]
    head = "\n| Setting | Applies | Reason | Source |\n|---|---|---|---|\n"
    return PAGE.read_text().partition(MARK)[0] + MARK + head + "".join(rows)


def test_the_table_is_current():
    assert PAGE.read_text() == page()


if __name__ == "__main__":
    PAGE.write_text(page())
