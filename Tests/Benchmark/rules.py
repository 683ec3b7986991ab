"""Applying the rules to every transaction while another process writes."""

import select
from collections.abc import Iterator
from time import perf_counter

from client import PATIENCE_SECONDS, BusyError, decode, encode
from live import EXPENSE
from table import Row, Timing, duration
from workspace import Workspace

PAUSE_SECONDS = 0.05


def apply(space: Workspace) -> Iterator[Row]:
    store, refusals, longest_wait = space.copy(space.store(space.large)), 0, 0.0
    with space.serve(store) as server, space.serve(store) as writer:
        server.call("store/info", {})
        writer.call("transaction/create", EXPENSE)
        start = perf_counter()
        server.send(encode("rule/apply", {}))
        while not select.select([server.output], [], [], PAUSE_SECONDS)[0]:
            sent = perf_counter()
            if sent - start > PATIENCE_SECONDS:
                raise TimeoutError("outlay did not answer")
            try:
                writer.call("transaction/create", EXPENSE)
            except BusyError:
                refusals += 1
            longest_wait = max(longest_wait, perf_counter() - sent)
        timing = Timing([perf_counter() - start], server.peak_mib())
        updated = decode(server.receive())["updated"]
    work = f"`rule/apply` changes {updated:,} of {space.large:,} while another process writes"
    target = f"under 10 s, never `busy` (is {refusals} times; longest write {duration(longest_wait)})"
    yield Row(work, timing, target, timing.median < 10 and not refusals)
