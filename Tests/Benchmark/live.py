"""Writes, pushes and idling with views open."""

import json
import random
import signal
import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter, sleep

import ledger
from client import PATIENCE_SECONDS, Call, Json, Server, decode, encode
from household import GROCERIES, LAST_DAY, LAST_MONTH, LAST_YEAR
from table import Row, Timing, faster
from workspace import Workspace

VIEWS: dict[str, Json] = {"transaction/list": {"limit": 50}, "report/spending": {"groupBy": ["category"]}}
ALL_VIEWS: dict[str, Json] = {**VIEWS, "budget/status": {"month": LAST_MONTH}, "account/list": {}}
DASHBOARD: list[Call] = [
    ("transaction/list", {"limit": 50}),
    ("transaction/list", {"limit": 50, "filter": {"text": "coffee"}}),
    ("transaction/list", {"limit": 50, "filter": {"categoryId": None}}),
    ("report/spending", {"groupBy": ["month", "category"], "filter": LAST_YEAR}),
    ("report/spending", {"groupBy": ["tag"], "filter": LAST_YEAR}),
    ("report/spending", {"groupBy": ["title"], "filter": {"startDate": f"{LAST_MONTH}-01"}}),
    ("budget/status", {"month": LAST_MONTH}),
    ("account/list", {}),
    ("tag/list", {}),
    ("category/list", {}),
    ("transfer/suggestions", {"limit": 20}),
    ("history/list", {"limit": 20}),
]
EXPENSE: Json = {"title": "Coffee", "amount": "4.50", "date": str(LAST_DAY), "categoryName": GROCERIES}
INSERT = f"INSERT INTO transactions (title, amount, date) VALUES ('Tram', -280, '{LAST_DAY}');\n".encode()
IDLE_SECONDS = 10


def pushed(notifications: list[bytes]) -> set[str]:
    return {
        view["viewId"] for line in notifications for view in json.loads(line)["params"]["views"] if "splices" in view
    }


def time_writes(space: Workspace, rows: int, views: dict[str, Json]) -> Timing:
    with space.serve(space.copy(space.store(rows))) as server:
        server.open_views(views)
        seconds = []
        for _ in range(300):
            seconds.append(server.timed("transaction/create", EXPENSE)[0])
            assert pushed(server.pushes) == set(views)
        return Timing(seconds, server.peak_mib())


def write(space: Workspace) -> Iterator[Row]:
    small, large = time_writes(space, space.small, VIEWS), time_writes(space, space.large, ALL_VIEWS)
    theirs = ledger.timing(space.journal(), "reg", "-M")
    yield faster(f"One durable write at {space.small:,}, a list and a report pushed", small, 3000, "reg -M", theirs)
    growth = large.median / small.median
    work = f"The same at {space.large:,}, budget and accounts too"
    yield Row(work, large, f"at most 2× the above (is {growth:.2f}×)", growth <= 2)


def dashboard(space: Workspace) -> Iterator[Row]:
    with space.serve(space.copy(space.store(space.large))) as server:
        alone = Timing(server.repeat("transaction/create", EXPENSE, 100), server.peak_mib())
        for number, (query, params) in enumerate(DASHBOARD):
            server.call("view/open", {"viewId": str(number), "query": query, "params": params})
        watched = Timing(server.repeat("transaction/create", EXPENSE, 100), server.peak_mib())
    growth = watched.median / alone.median
    work = f"One durable write at {space.large:,}, under a dashboard of {len(DASHBOARD)} views"
    target = f"at most 12× its time alone (is {growth:.1f}×), and 64 MiB"
    yield Row(work, watched, target, growth <= 12 and watched.peak_mib <= 64)


def time_pushes(watcher: Server, writer: str, save: Callable[[], object], milliseconds: int) -> Row:
    """The clock starts when the save is asked for: the moment of its commit cannot be seen from outside."""
    rng, seconds = random.Random(1), []
    signal.alarm(PATIENCE_SECONDS)
    for _ in range(100):
        # Uneven pauses keep the saves from falling into step with a polling timer.
        sleep(rng.uniform(0.005, 0.03))
        start = perf_counter()
        save()
        line = watcher.receive()
        seconds.append(perf_counter() - start)
        assert pushed([line]) == set(VIEWS)
    timing = Timing(seconds, watcher.peak_mib())
    work = f"A save sent to {writer}, until the push"
    return Row(work, timing, f"p99 under {milliseconds} ms", timing.p99 * 1e3 < milliseconds)


def external(space: Workspace) -> Iterator[Row]:
    store, request = space.copy(space.store(space.small)), encode("transaction/create", EXPENSE)
    with space.serve(store) as watcher:
        with space.serve(store) as writer:
            writer.call("transaction/create", EXPENSE)
            watcher.open_views(VIEWS)
            yield time_pushes(watcher, "another Outlay", partial(writer.send, request), 10)
            decode(writer.receive())
        with subprocess.Popen(
            ["sqlite3", "-bail", "-cmd", ".timeout 5000", store], stdin=subprocess.PIPE, bufsize=0
        ) as shell:
            assert shell.stdin
            yield time_pushes(watcher, "the `sqlite3` shell", partial(shell.stdin.write, INSERT), 100)


def idle(space: Workspace) -> Iterator[Row]:
    with space.serve(space.store(space.small)) as server:
        server.open_views(ALL_VIEWS)
        before = server.cpu_seconds()
        sleep(IDLE_SECONDS)
        share = (server.cpu_seconds() - before) / IDLE_SECONDS
        timing = Timing([], server.peak_mib())
    yield Row("Idle with views open", timing, "under 0.5% of a core", share < 0.005, figure=f"{share:.1%}")
