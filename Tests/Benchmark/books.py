"""Matching, learning, the inbox and reconciling, on a store that a person has been filing."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from client import Json
from data import LAST_DAY, LAST_MONTH
from table import Row, Timing, under
from workspace import Workspace

QUERIES: dict[str, tuple[Json, int]] = {
    "category/suggest": ({"title": "SQ *CAFE LISBOA 0417", "amount": "4.50"}, 5),
    "inbox/list": ({}, 50),
    "duplicate/suggestions": ({}, 50),
    "reconcile/status": ({"accountName": "Main", "date": str(LAST_DAY), "balance": "0"}, 50),
}
STATEMENT_ROWS = 200


def filed_store(space: Workspace) -> Path:
    """Its categories are a person's. One transaction in 12 has none, and one in 10 was typed in."""
    store = space.copy(space.store(space.small))
    with closing(sqlite3.connect(store)) as database:
        database.executescript("""
            UPDATE transactions SET automatic_category_key = NULL, category_key = iif(key % 12 = 0, NULL, category_key);
            UPDATE transactions SET origin = 'typed', bank_title = NULL WHERE key % 10 = 0;
        """)
    return store


def queries(space: Workspace) -> Iterator[Row]:
    store = filed_store(space)
    for method, (params, milliseconds) in QUERIES.items():
        with space.serve(store) as server:
            server.call("store/info", {})
            first, _ = server.timed(method, params)
            seconds = []
            for _ in range(15):
                server.call("transaction/create", {"title": "Café Lisboa", "amount": "4.50", "date": str(LAST_DAY)})
                seconds += server.repeat(method, params, 1)
            yield under(
                f"`{method}` at {space.small:,}, after a save", Timing(seconds, server.peak_mib()), milliseconds
            )
            yield Row("Its first call in a process", Timing([first], server.peak_mib()))


def statements(space: Workspace) -> Iterator[Row]:
    """Half of each statement's rows were typed in before."""
    file, seconds = space.scratch / "statement.csv", []
    with space.serve(filed_store(space)) as server:
        for month in range(7):
            rows = [(f"{LAST_MONTH}-{1 + n % 28:02}", f"{9000 + n}.{month:02}") for n in range(STATEMENT_ROWS)]
            typed = [{"title": "Typed", "date": day, "amount": amount} for day, amount in rows[::2]]
            server.call("store/batch", {"operations": [{"method": "transaction/create", "params": p} for p in typed]})
            lines = [f"{day},SQ *BISTRO PARK #{amount},-{amount}\n" for day, amount in rows]
            file.write_text("date,payee,amount\n" + "".join(lines))
            elapsed, result = server.timed("import/run", {"path": str(file), "match": True, "learn": True})
            if result["matched"] != len(typed):
                raise RuntimeError(f"matched {result['matched']} of {len(typed)} rows")
            seconds.append(elapsed)
        work = f"Import {STATEMENT_ROWS} rows into {space.small:,} with `match` and `learn`"
        yield under(work, Timing(seconds, server.peak_mib()), 200)
