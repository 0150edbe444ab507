"""Flight Recorder's dump, reduced to the fields of a `CollectiveLog`. The probe imports this."""

from __future__ import annotations

import functools
import json
from typing import Any, Mapping, Sequence

_DONE_IN_ALL = 20_000  # finished collectives of one group, over all ranks


def done_to_keep(ranks: int) -> int:
    return min(max(_DONE_IN_ALL // max(ranks, 1), 8), 400)


def folded(members: Sequence[int]) -> Sequence[int]:
    """A range where the members form one, as nearly all do. Lists would grow with the square of the job's size."""
    if len(members) > 8 and members[1] > members[0]:
        regular = range(members[0], members[-1] + 1, members[1] - members[0])
        if len(regular) == len(members) and list(regular) == list(members):
            return regular
    return members


def summarize(dump: Mapping[str, Any], done_kept: int = 400) -> dict[str, Any]:
    """Keeps every unfinished entry, and the latest finished ones of each group."""
    sites: dict[tuple[tuple[str, int, str], ...], int] = {}
    kept: dict[str, int] = {}
    entries = []
    backend = ""
    for raw in reversed(dump.get("entries") or []):
        group = str((raw.get("process_group") or [raw.get("pg_id", "")])[0])
        # Gloo's `state` stays "scheduled" for ever; only `retired` changes.
        done = bool(raw.get("retired")) or raw.get("state") == "completed"
        kept[group] = kept.get(group, 0) + done
        if done and kept[group] > done_kept:
            continue
        backend, _, op = str(raw.get("profiling_name", "")).rpartition(":")
        site = tuple((frame["filename"], frame["line"], frame["name"]) for frame in raw.get("frames") or ())
        p2p = bool(raw.get("is_p2p"))
        entries.append(
            {
                "group": group,
                "seq": int(raw.get("p2p_seq_id" if p2p else "collective_seq_id", raw.get("seq_id", 0))),
                "op": op,
                "done": done,
                "sizes": [list(size) for size in raw.get("input_sizes") or ()],
                "dtypes": list(raw.get("input_dtypes") or ()),
                "site": sites.setdefault(site, len(sites)) if site else None,
                "p2p": p2p,
            }
        )
    return {
        "backend": backend,
        "entries": entries[::-1],
        "groups": _groups(dump.get("pg_config") or {}),
        "sites": [[{"file": file, "line": line, "function": name} for file, line, name in site] for site in sites],
    }


def _groups(config: Mapping[str, Any]) -> dict[str, Sequence[int]]:
    # Gloo files every group under the empty name.
    return {str(name): members for name, group in config.items() if name and (members := members_of(group))}


def members_of(group: Mapping[str, Any]) -> Sequence[int]:
    ranks = group.get("ranks") or "[]"
    return _parsed(ranks) if isinstance(ranks, str) else folded([int(rank) for rank in ranks])


@functools.lru_cache(maxsize=64)
def _parsed(ranks: str) -> Sequence[int]:
    return folded([int(rank) for rank in json.loads(ranks)])
