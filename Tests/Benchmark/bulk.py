"""Work on many rows at once: export, cascades and an upgrade."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from time import perf_counter

from client import Call
from data import transactions
from table import Row, Timing, within, worst
from workspace import Workspace

FORMAT_1_STORE = Path(__file__).resolve().parents[1] / "Released/format-1/expenses.sqlite"


def export(space: Workspace) -> Iterator[Row]:
    path, timings = space.scratch / "export", []
    for kind in ("csv", "journal"):
        with space.serve(space.store(space.large)) as server:
            seconds, result = server.timed("export/run", {"format": kind, "path": str(path)})
            assert result["exported"] == space.large
            timings.append(Timing([seconds], server.peak_mib()))
        path.unlink()
    yield within(f"Export {space.large:,} as CSV or journal, the slower", worst(timings), 200)


def delete_and_undo(space: Workspace, work: str, store: Path, options: list[str], delete: Call, count: Call) -> Row:
    with space.serve(store, *options) as server:
        before = server.call(*count)["summary"]["count"]
    timings = []
    for call, left in ((delete, before - space.small), (("history/undo", {}), before)):
        # A process for each, because peak memory never falls.
        with space.serve(store, *options) as server:
            server.call("store/info", {})
            timings.append(Timing(server.repeat(*call, 1), server.peak_mib()))
            assert server.call(*count)["summary"]["count"] == left
    timing = worst(timings)
    holds = timing.median < 3 and timing.peak_mib < 64
    return Row(f"{work} or its undo, the slower", timing, "under 3 s and 64 MiB", holds)


def cascade(space: Workspace) -> Iterator[Row]:
    store = space.unused_store()
    with space.serve(store) as server:
        server.call("import/run", {"path": str(space.csv(space.small, "Everything"))})
        category = server.call("category/list", {})["rows"][0]["id"]
    delete = ("category/delete", {"id": category, "rule": "cascade"})
    work = f"Cascade delete of {space.small:,} transactions"
    yield delete_and_undo(space, work, store, [], delete, ("transaction/list", {"limit": 0}))


def upgrade(space: Workspace) -> Iterator[Row]:
    store = space.copy(FORMAT_1_STORE)
    rows = ((str(row.day), row.title, row.amount) for row in transactions(space.large))
    with closing(sqlite3.connect(store)) as database, database:
        database.execute("PRAGMA cache_size = -500000")
        database.executemany("INSERT INTO transactions (date, title, amount) VALUES (?, ?, ?)", rows)
    start = perf_counter()
    with space.serve(store) as server:
        assert server.call("store/info", {})["formatVersion"] > 1
        timing = Timing([perf_counter() - start], server.peak_mib())
    work = f"Upgrade {space.large:,} from format 1"
    yield Row(work, timing, "under 60 s and 200 MiB", timing.median < 60 and timing.peak_mib < 200)
