"""Importing a bank's file into a store with no transactions."""

import os
from collections.abc import Iterator
from pathlib import Path

import household
import ledger
from client import Call, Server
from live import EXPENSE
from table import Row, Timing, duration, faster, pooled, within
from workspace import Workspace

# Enough that the import's step is dropped from the last 1,000, and its log is pruned.
SMALL_WRITES = 1100


def time_import(server: Server, source: Path, rows: int) -> Timing:
    server.call("store/info", {})
    seconds, result = server.timed("import/run", {"path": str(source)})
    if result["added"] != rows:
        raise RuntimeError(f"imported {result['added']} of {rows} rows")
    return Timing([seconds], server.peak_mib())


def time_after(space: Workspace, setup: list[Call]) -> Timing:
    with space.serve(space.unused_store()) as server:
        if setup:
            server.batch(setup)
        return time_import(server, space.csv(space.small), space.small)


def small(space: Workspace) -> Iterator[Row]:
    rules = [*household.categories(), *household.rules()]
    # In turns, so that a drift in the machine's speed falls on both.
    runs = [(time_after(space, []), time_after(space, rules)) for _ in range(3)]
    plain, ruled = map(pooled, zip(*runs, strict=True))
    options = ("--account", "Assets:Main", "--input-date-format", "%Y-%m-%d")
    theirs = ledger.timing(Path(os.devnull), "convert", str(space.csv(space.small)), *options)
    yield faster(f"Import {space.small:,} CSV rows, durably, with undo", plain, 1.25, "convert", theirs)
    growth = ruled.median / plain.median
    work = f"The same under {household.RULE_COUNT} rules"
    yield Row(work, ruled, f"at most 1.3× the above (is {growth:.2f}×)", growth <= 1.3)


def large(space: Workspace) -> Iterator[Row]:
    with space.serve(space.unused_store()) as server:
        yield within(f"Import {space.large:,} CSV rows", time_import(server, space.csv(space.large), space.large), 200)
        timing = Timing(server.repeat("transaction/create", EXPENSE, SMALL_WRITES), server.peak_mib())
    slowest = max(timing.seconds)
    target = f"slowest under 50 ms (is {duration(slowest)})"
    yield Row(f"{SMALL_WRITES:,} small writes after it", timing, target, slowest < 0.05)
