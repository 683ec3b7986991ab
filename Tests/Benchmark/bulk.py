"""Work on many rows at once: import, export, cascades and an upgrade."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from time import perf_counter

import ledger
from client import Json
from data import CATEGORIES, transactions
from table import Row, Timing, faster, within
from workspace import Workspace

FORMAT_1_STORE = Path(__file__).resolve().parents[1] / "Released/format-1/expenses.sqlite"


def costs(space: Workspace, rows: int, timing: Timing) -> Iterator[Row]:
    yield Row(f"Import time per row, at {rows:,}", figure=f"{timing.median / rows * 1e6:.1f} µs")
    yield Row(f"File size per transaction, at {rows:,}", figure=f"{space.store(rows).stat().st_size / rows:.0f} bytes")


def import_small(space: Workspace) -> Iterator[Row]:
    runs = [space.time_import(space.small) for _ in range(3)]
    timing = Timing([run.median for run in runs], max(run.peak_mib for run in runs))
    options = ("--account", "Assets:Main", "--input-date-format", "%Y-%m-%d")
    theirs = ledger.timing(Path(os.devnull), "convert", str(space.csv(space.small)), *options)
    yield faster(f"Import {space.small:,} CSV rows, durably, with undo", timing, 1, "convert", theirs)
    yield from costs(space, space.small, timing)


def import_large(space: Workspace) -> Iterator[Row]:
    timing = space.time_import(space.large)
    yield within(f"Import {space.large:,} CSV rows", timing, 200)
    yield from costs(space, space.large, timing)


def export(space: Workspace) -> Iterator[Row]:
    path = space.scratch / "export"
    for kind in ("csv", "journal"):
        with space.serve(space.store(space.large)) as server:
            seconds, result = server.timed("export/run", {"format": kind, "path": str(path)})
            assert result["exported"] == space.large
            yield within(f"Export {space.large:,} as {kind}", Timing([seconds], server.peak_mib()), 200)
        path.unlink()


def delete_and_undo(
    space: Workspace, work: str, store: Path, options: list[str], delete: tuple[str, Json], count: tuple[str, Json]
) -> Iterator[Row]:
    with space.serve(store, *options) as server:
        before = server.call(*count)["summary"]["count"]
    for name, call, left in ((work, delete, before - space.small), ("Its undo", ("history/undo", {}), before)):
        # A process for each, because peak memory never falls.
        with space.serve(store, *options) as server:
            server.call("store/info", {})
            timing = Timing(server.repeat(*call, 1), server.peak_mib())
            assert server.call(*count)["summary"]["count"] == left
        yield Row(name, timing, "under 3 s and 64 MiB", timing.median < 3 and timing.peak_mib < 64)


def cascade(space: Workspace) -> Iterator[Row]:
    store = space.copy(space.store(space.small, CATEGORIES[0]))
    with space.serve(store) as server:
        category = server.call("category/list", {})["rows"][0]["id"]
    delete = ("category/delete", {"id": category, "rule": "cascade"})
    work = f"Cascade delete of {space.small:,} transactions"
    yield from delete_and_undo(space, work, store, [], delete, ("transaction/list", {"limit": 0}))


def upgrade(space: Workspace) -> Iterator[Row]:
    store = space.copy(FORMAT_1_STORE)
    rows = ((str(day), title, -int(amount.replace(".", ""))) for day, title, amount, _ in transactions(space.large))
    with closing(sqlite3.connect(store)) as database, database:
        database.execute("PRAGMA cache_size = -500000")
        database.executemany("INSERT INTO transactions (date, title, amount) VALUES (?, ?, ?)", rows)
    start = perf_counter()
    with space.serve(store) as server:
        assert server.call("store/info", {})["formatVersion"] > 1
        timing = Timing([perf_counter() - start], server.peak_mib())
    work = f"Upgrade {space.large:,} from format 1"
    yield Row(work, timing, "under 60 s and 200 MiB", timing.median < 60 and timing.peak_mib < 200)
