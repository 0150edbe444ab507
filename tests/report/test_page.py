"""report.html, as a real browser lays it out."""

import re

import pytest

from tests.report.samples import page_of, racing_kernel, rank0_barrier, ring


def test_the_verdict_and_the_fix_are_on_the_first_screen(browser, tmp_path):
    browser.open(page_of(tmp_path, rank0_barrier(16)))
    assert browser.texts("#verdict") == ["problem found"]
    assert "only rank 0 calls barrier() at train.py:5" in browser.texts(".finding h2")[0]
    assert "on every rank" in browser.texts(".fix")[0]
    assert browser.evaluate("document.querySelector('.fix').getBoundingClientRect().bottom < innerHeight")


def test_it_loads_nothing_else(browser, tmp_path):
    page = page_of(tmp_path, rank0_barrier(16) + ring(4, bad=1))
    browser.open(page)
    assert [event["request"]["url"] for event in browser.happened("Network.requestWillBeSent")] == [page.as_uri()]
    assert browser.happened("Log.entryAdded") == []  # where a refused request would show


def test_the_odd_rank_stands_out_in_each_figure(browser, tmp_path):
    browser.open(page_of(tmp_path, rank0_barrier(16)))
    assert browser.texts("#waits .box.bad") == ["rank 0 gpu0 waiting in barrier at train.py:5"]
    assert browser.texts("#waits .box:not(.bad)") == ["ranks 1-15 gpu[0-1] waiting in all_reduce at train.py:3"]
    assert browser.evaluate("document.querySelectorAll('#waits .arrow').length") == 2
    assert browser.texts("#stacks .branch.bad mark") == ["5 dist.barrier()"]
    assert "4 if rank == 0:" in browser.texts("#stacks .branch.bad .source")[0]
    assert browser.texts("#collectives td.bad") == ["≠ barrier train.py:5"]


@pytest.mark.parametrize("hosts", [4, 1024])
def test_the_matrix_shows_the_bad_host(browser, tmp_path, hosts):
    browser.open(page_of(tmp_path, ring(hosts, bad=hosts - 1)))
    assert browser.texts("#matrix td.bad") == ["✗ black hole MTU 1460"] * 2
    assert "✓ ok MTU 1500 9.4 Gbit/s" in browser.texts("#matrix td.good")
    assert f"n{hosts - 1}" in browser.texts("#matrix th")
    assert browser.evaluate("(wide => wide.scrollWidth <= wide.clientWidth)(document.querySelector('#matrix .wide'))")


def test_two_runs_are_shown_down_to_the_operator(browser, tmp_path):
    browser.open(page_of(tmp_path, racing_kernel()))
    assert browser.texts("#runs .steps td") == ["1-33 =", *(f"{step} =" for step in range(34, 40)), "40 ≠"]
    assert browser.texts("#runs .values tr")[1:] == ["loss loss 0.25 = 0.25", "gradient emb.weight 11aa ≠ 22bb"]
    assert "aten.index_add at train.py:7 gave another output" in browser.texts("#runs .operator")[0]
    assert browser.texts("#experiments tr")[3].endswith("= run 4")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_can_be_read(browser, tmp_path, scheme):
    browser.open(page_of(tmp_path, rank0_barrier(16) + ring(4, bad=1) + racing_kernel()), scheme)
    pairs = browser.evaluate("""[...document.querySelectorAll('body *')].map(element => {
        let behind = element;
        while (getComputedStyle(behind).backgroundColor == 'rgba(0, 0, 0, 0)') behind = behind.parentElement;
        return [getComputedStyle(element).color, getComputedStyle(behind).backgroundColor];
    })""")
    for ink, paper in pairs:
        assert (_luminance(paper) < 0.2) == (scheme == "dark")
        darker, lighter = sorted(map(_luminance, (ink, paper)))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, (ink, paper)  # WCAG's level AA


def _luminance(colour):
    channels = [int(value) / 255 for value in re.findall(r"\d+", colour)]
    linear = [value / 12.92 if value < 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in channels]
    return sum(weight * value for weight, value in zip((0.2126, 0.7152, 0.0722), linear))


def test_it_fits_a_narrow_window(browser, tmp_path):
    browser.open(page_of(tmp_path, rank0_barrier(16) + ring(12, bad=1)), width=420)
    assert browser.evaluate("document.documentElement.scrollWidth") <= 420


@pytest.mark.parametrize("size", [1000, pytest.param(10_000, marks=pytest.mark.full)])
def test_it_stays_small_with_many_ranks_that_all_differ(browser, tmp_path, size):
    page = page_of(tmp_path, rank0_barrier(size, line_of=lambda rank: 10 + rank))
    assert page.stat().st_size < 200_000
    browser.open(page)
    assert browser.evaluate("document.documentElement.scrollHeight") < 5000
    assert f"{size - 16} ranks with other stacks" in browser.texts("#stacks")[0]
    assert browser.texts("#not-checked") == []
