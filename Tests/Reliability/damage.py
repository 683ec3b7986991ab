"""Truncated and overwritten files give an error or a finding, never a crash."""

import sqlite3
from pathlib import Path
from random import Random

import tour
from ledger import filled
from server import expect
from trial import Trial, connect

KINDS = ("truncated", "zeroed page", "random page", "copied page", "flipped bytes")


def run(trial: Trial) -> None:
    original = trial.folder / "original.sqlite"
    filled(trial, original, rows=trial.size(10, 60))
    tour.furnish(trial, original)
    for kind in KINDS * 20 if trial.is_long else trial.random.sample(KINDS, 3):
        data = bytearray(original.read_bytes())
        offset = _damage(data, kind, trial.random)
        with trial.case(f"{kind} at {offset}") as store:
            store.write_bytes(data)
            outcome = tour.take(trial, store)
            trial.counts[outcome] += 1
            store.with_name("untouched").write_bytes(data)
            if outcome == "passed store/check":
                expect(_is_intact(store.with_name("untouched")), "store/check misses damage that SQLite finds")


def _damage(data: bytearray, kind: str, random: Random) -> int:
    size = int.from_bytes(data[16:18])
    start, other = random.sample(range(0, len(data), size), 2)
    if kind == "truncated":
        start += random.choice((0, random.randrange(size))) or size // 2 * (start == 0)
        del data[start:]
    elif kind == "flipped bytes":
        # Records fill a page from its end.
        for _ in range(8):
            data[start + size - 1 - random.randrange(200)] = random.randrange(256)
    else:
        pages = {"zeroed page": bytes(size), "random page": random.randbytes(size), "copied page": data[other:][:size]}
        data[start : start + size] = pages[kind]
    return start


def _is_intact(store: Path) -> bool:
    try:
        with connect(store) as connection:
            return connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    except sqlite3.DatabaseError:
        return False
