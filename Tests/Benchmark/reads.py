"""Queries on expense stores."""

from collections.abc import Iterator
from decimal import Decimal
from time import perf_counter

import ledger
from client import Json, Server, decode, encode
from data import CATEGORIES, LAST_MONTH
from table import Row, Timing, faster, under, within
from workspace import Workspace

MONTHLY: Json = {"groupBy": ["month", "category"]}
PAGES: dict[str, Json] = {
    "by date": {"sort": "date"},
    "by amount": {"sort": "amount"},
    "by title": {"sort": "title"},
    "of one category": {"filter": {"categoryName": CATEGORIES[0]}},
}
LAST_YEAR: Json = {"startDate": f"{LAST_MONTH[:4]}-01-01"}
SLOW: dict[str, tuple[str, Json]] = {
    "Report by title for a year": ("report/spending", {"groupBy": ["title"], "filter": LAST_YEAR}),
    "Report by month and category with `monthStartDay`": ("report/spending", {**MONTHLY, "monthStartDay": 25}),
    "`transaction/suggest`": ("transaction/suggest", {"prefix": "caf"}),
    "`transfer/suggestions`": ("transfer/suggestions", {}),
    "`store/check`": ("store/check", {}),
}


def totals(space: Workspace) -> Iterator[Row]:
    with space.serve(space.store(space.small)) as server:
        rows = server.call("report/spending", MONTHLY)["rows"]
    ours = {(row["month"], row["categoryName"]): Decimal(row["spent"]) for row in rows}
    if ours != ledger.spending(space.journal()):
        raise RuntimeError("outlay and ledger disagree on spending by month and category")
    yield Row("Totals by month and category", target="equal to `ledger`'s", holds=True, figure=f"{len(ours):,} sums")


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
    yield faster(f"Spawn, newest 50 of {space.small:,}, exit", timing, 40, "reg --tail 50", theirs)


def spawn_report(space: Workspace) -> Iterator[Row]:
    timing = one_shot(space, "report/spending", MONTHLY)
    theirs = ledger.timing(space.journal(), "reg", "-M")
    yield faster(f"Spawn, report by month and category of {space.small:,}, exit", timing, 60, "reg -M", theirs)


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


def pages(space: Workspace) -> Iterator[Row]:
    for name, query in PAGES.items():
        with space.serve(space.store(space.large)) as server:
            timing = Timing(walk(server, query), server.peak_mib())
        # The target is for any page, and a median would hide slow ones at one end.
        yield Row(f"Page of 50 of {space.large:,} by cursor, {name}", timing, "p99 under 5 ms", timing.p99 < 0.005)


def search(space: Workspace) -> Iterator[Row]:
    for kind, text in (("common", "cafe"), ("rare", "zurich 417"), ("absent", "zeppelin")):
        with space.serve(space.store(space.small)) as server:
            seconds = server.repeat("transaction/list", {"limit": 50, "filter": {"text": text}}, 15)
            yield under(f"Search {space.small:,} for {kind} text, with totals", Timing(seconds, server.peak_mib()), 30)


def memory(space: Workspace) -> Iterator[Row]:
    with space.serve(space.store(space.large)) as server:
        server.open_views({"report/spending": MONTHLY, "budget/status": {"month": LAST_MONTH}, "account/list": {}})
        for query in (*PAGES.values(), {"filter": {"text": "cafe"}}):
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
