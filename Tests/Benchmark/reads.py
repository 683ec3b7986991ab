"""Queries on expense stores."""

from collections.abc import Iterator
from decimal import Decimal
from time import perf_counter

import ledger
from client import Call, Json, Server, decode, encode
from formats import UNCATEGORISED
from household import DIGITS, GROCERIES, LAST_MONTH, LAST_YEAR, MERCHANTS
from table import Row, Timing, faster, under, within, worst
from workspace import Workspace

MONTHLY: Json = {"groupBy": ["month", "category"]}
PAGES: list[Json] = [{"sort": "date"}, {"sort": "amount"}, {"sort": "title"}, {"filter": {"categoryName": GROCERIES}}]
SLOW: dict[str, Call] = {
    "Report by title for a year": ("report/spending", {"groupBy": ["title"], "filter": LAST_YEAR}),
    "`transfer/suggestions`": ("transfer/suggestions", {}),
    "`store/check`": ("store/check", {}),
}


def totals(space: Workspace) -> Iterator[Row]:
    with space.serve(space.store(space.small)) as server:
        rows = server.call("report/spending", MONTHLY)["rows"]
    for currency in DIGITS:
        # `ledger` prints no line for a sum of zero.
        ours = {
            (row["month"], row["categoryPath"] or UNCATEGORISED): -Decimal(row["net"])
            for row in rows
            if row["currency"] == currency and Decimal(row["net"])
        }
        if ours != ledger.spending(space.journal(), currency):
            raise RuntimeError(f"outlay and ledger disagree on {currency} by month and category")
    work = "Totals by month, category and currency"
    yield Row(work, target="equal to `ledger`'s", holds=True, figure=f"{len(rows):,} sums")


def one_shot(space: Workspace, method: str, params: Json) -> Timing:
    store, request, seconds = space.store(space.small), encode(method, params), []
    for _ in range(30):
        start = perf_counter()
        with space.serve(store) as server:
            server.send(request)
            reply = server.receive()
        seconds.append(perf_counter() - start)
        decode(reply)
    # A child's rusage starts from this process's size, so memory is read from a server that is still running.
    with space.serve(store) as server:
        server.call(method, params)
        return Timing(seconds, server.peak_mib())


def spawn_list(space: Workspace) -> Iterator[Row]:
    timing = one_shot(space, "transaction/list", {"limit": 50})
    theirs = ledger.timing(space.journal(), "reg", "--tail", "50")
    yield faster(f"Spawn, newest 50 of {space.small:,}, exit", timing, 100, "reg --tail 50", theirs)


def spawn_report(space: Workspace) -> Iterator[Row]:
    timing = one_shot(space, "report/spending", MONTHLY)
    theirs = ledger.timing(space.journal(), "reg", "-M")
    yield faster(f"Spawn, report by month and category of {space.small:,}, exit", timing, 200, "reg -M", theirs)


def walk(server: Server, query: Json) -> list[float]:
    """Pages from the start, middle and end of the list, in both directions."""
    count = server.call("transaction/list", {**query, "limit": 0})["summary"]["count"]
    seconds = []
    for ascending in (False, True):
        params = {**query, "ascending": ascending, "limit": 50}
        for offset in (0, count // 2, max(0, count - 1050)):
            page = server.call("transaction/list", {**params, "offset": offset})
            for _ in range(20):
                if cursor := page["summary"]["nextCursor"]:
                    elapsed, page = server.timed("transaction/list", {**params, "after": cursor})
                    seconds.append(elapsed)
    return seconds


def cursors(space: Workspace) -> Iterator[Row]:
    with space.serve(space.store(space.large)) as server:
        timings = [Timing(walk(server, query), server.peak_mib()) for query in PAGES]
    # The target is for any page, and a median would hide slow ones at one end.
    timing = max(timings, key=lambda each: each.p99)
    work = f"Page of 50 of {space.large:,} by cursor, the slowest of three sorts and a category"
    yield Row(work, timing, "p99 under 5 ms", timing.p99 < 0.005)


def search(space: Workspace) -> Iterator[Row]:
    timings = []
    with space.serve(space.copy(space.store(space.small))) as server:
        server.build_scan_index()
        for text in ("cafe", MERCHANTS[2000].name, "zeppelin"):
            seconds = server.repeat("transaction/list", {"limit": 50, "filter": {"text": text}}, 15)
            timings.append(Timing(seconds, server.peak_mib()))
    yield under(f"Search {space.small:,} with totals, the slowest of common, rare and absent text", worst(timings), 30)


def memory(space: Workspace) -> Iterator[Row]:
    with space.serve(space.copy(space.store(space.large))) as server:
        report = {**MONTHLY, "filter": LAST_YEAR}
        server.open_views({"report/spending": report, "budget/status": {"month": LAST_MONTH}, "account/list": {}})
        server.build_scan_index()
        for query in (*PAGES, {"filter": {"text": "cafe"}}):
            server.call("transaction/list", query)
        yield within(f"Serve {space.large:,}: views, every sort, a search", Timing([], server.peak_mib()), 48)


def slow(space: Workspace) -> Iterator[Row]:
    for name, (method, params) in SLOW.items():
        with space.serve(space.store(space.large)) as server:
            server.call("store/info", {})
            seconds = server.repeat(method, params, 1)
            if seconds[0] < 1:
                seconds += server.repeat(method, params, 2)
            yield Row(f"{name}, at {space.large:,}", Timing(seconds, server.peak_mib()))
