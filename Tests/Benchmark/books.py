"""Matching, learning, the inbox and reconciling."""

from collections.abc import Iterator

from client import Json
from household import LAST_DAY, LAST_MONTH, MERCHANTS
from table import Row, Timing, under
from workspace import Workspace

QUERIES: dict[str, tuple[Json, int]] = {
    "category/suggest": ({"title": f"{MERCHANTS[300].bank_name} #0417", "amount": "4.50"}, 5),
    "inbox/list": ({}, 50),
    "duplicate/suggestions": ({}, 50),
    "reconcile/status": ({"accountName": "Main", "date": str(LAST_DAY), "balance": "0"}, 50),
}
STATEMENT_ROWS = 200


def queries(space: Workspace) -> Iterator[Row]:
    store, firsts = space.copy(space.store(space.small)), {}
    for method, (params, milliseconds) in QUERIES.items():
        with space.serve(store) as server:
            server.call("store/info", {})
            firsts[method] = Timing(server.repeat(method, params, 1), server.peak_mib())
            seconds = []
            for _ in range(15):
                server.call("transaction/create", {"title": "Café Lisboa", "amount": "4.50", "date": str(LAST_DAY)})
                seconds += server.repeat(method, params, 1)
            yield under(
                f"`{method}` at {space.small:,}, after a save", Timing(seconds, server.peak_mib()), milliseconds
            )
    slowest = max(firsts, key=lambda method: firsts[method].median)
    yield Row(f"The slowest of their first calls in a process: `{slowest}`", firsts[slowest])


def statements(space: Workspace) -> Iterator[Row]:
    """Half of each statement's rows were typed in before."""
    file, seconds = space.scratch / "statement.csv", []
    with space.serve(space.copy(space.store(space.small))) as server:
        for month in range(7):
            rows = [(f"{LAST_MONTH}-{1 + n % 28:02}", f"{9000 + n}.{month:02}") for n in range(STATEMENT_ROWS)]
            typed = [{"title": "Typed", "date": day, "amount": amount} for day, amount in rows[::2]]
            server.batch(("transaction/create", params) for params in typed)
            lines = [f"{day},SQ *BISTRO PARK #{amount},-{amount}\n" for day, amount in rows]
            file.write_text("date,payee,amount\n" + "".join(lines))
            elapsed, result = server.timed("import/run", {"path": str(file), "match": True, "learn": True})
            if result["matched"] != len(typed):
                raise RuntimeError(f"matched {result['matched']} of {len(typed)} rows")
            seconds.append(elapsed)
        work = f"Import {STATEMENT_ROWS} rows into {space.small:,} with `match` and `learn`"
        yield under(work, Timing(seconds, server.peak_mib()), 200)
