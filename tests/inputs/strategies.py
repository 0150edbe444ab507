"""The ways in which editors, shells and copying change a text file without changing what it says."""

from hypothesis import settings
from hypothesis import strategies as st

SEEDED = settings(derandomize=True, max_examples=100, deadline=None, database=None)
ENCODINGS = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
LINE_ENDS = st.sampled_from(["\n", "\r\n", "\r"])


@st.composite
def saved(draw, lines, encodings=ENCODINGS):
    end = draw(LINE_ENDS)
    return (end.join(lines) + draw(st.sampled_from(["", end]))).encode(draw(encodings))


def mostly(usual, *rare):
    """So that a fair share of the examples has no flaw, or only one."""
    return st.sampled_from([usual] * 3 * len(rare) + list(rare))
