"""Under a 512 MiB address space, input at each stated limit works and input past it is refused."""

import time
from pathlib import Path

from expense_limits import EXPENSE_LIMITS
from limit import NO_START, Limit
from model_limits import MODEL_LIMITS
from protocol_limits import PROTOCOL_LIMITS
from server import Gone, Refused, expect, ulimit
from trial import Trial

CAP = ulimit("-v", 512 * 1024)
# Loose enough for a loaded machine. The slowest refusal is printed.
MOST_SECONDS = 20


def run(trial: Trial) -> None:
    limits = [*PROTOCOL_LIMITS, *EXPENSE_LIMITS, *MODEL_LIMITS]
    for limit in limits if trial.is_long else trial.random.sample([each for each in limits if not each.is_heavy], 6):
        if limit.works_at is not None:
            with trial.case(f"{limit.name} at {limit.works_at}") as store:
                _try(trial, limit, limit.works_at, store)
                trial.counts["work at the limit"] += 1
        with trial.case(f"{limit.name} at {limit.refused_at}") as store:
            start = time.monotonic()
            try:
                _try(trial, limit, limit.refused_at, store)
            except Refused as error:
                expect(error.code in limit.codes, f"the wrong error: {error}")
            else:
                expect(False, "it is not refused")
            seconds = time.monotonic() - start
            expect(seconds < MOST_SECONDS, f"the refusal takes {seconds:.0f} s")
            trial.counts["refused past it"] += 1
            trial.counts["slowest refusal ms"] = max(trial.counts["slowest refusal ms"], round(seconds * 1000))


def _try(trial: Trial, limit: Limit, size: int, store: Path) -> None:
    with trial.serve(store, *limit.options(store.parent, size), under=CAP) as server:
        try:
            server.call("store/info")
        except Gone:
            server.expect_clear_exit()
            raise Refused({"code": NO_START, "message": server.errors()}) from None
        try:
            limit.reach(server, store.parent, size)
        except Refused:
            # The session must outlast a refusal.
            server.call("store/info")
            raise
