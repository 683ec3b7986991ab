"""The register, balances, budgets and what lies ahead, at the large size."""

from collections.abc import Iterator

from client import Json
from household import FIRST_DAY, LAST_DAY, LAST_MONTH, LAST_YEAR, MAIN, SCHEDULE_COUNT
from table import Row, Timing, under
from workspace import Workspace

NEXT_YEAR = LAST_DAY.year + 1
REPORTS: dict[str, tuple[str, Json]] = {
    "Ten years of monthly balances": (
        "report/balance",
        {"startDate": str(FIRST_DAY), "endDate": str(LAST_DAY), "interval": "month"},
    ),
    "Twelve months of budgets": ("budget/status", {"month": f"{LAST_DAY:%Y}-01", "endMonth": LAST_MONTH}),
    "A year's converted report by category": (
        "report/spending",
        {"groupBy": ["category"], "filter": LAST_YEAR, "convert": True},
    ),
    f"What is due of {SCHEDULE_COUNT} schedules": ("schedule/due", {"endDate": f"{NEXT_YEAR}-01-31"}),
    "A year's forecast": ("report/forecast", {"startDate": f"{NEXT_YEAR}-01-01", "endDate": f"{NEXT_YEAR}-12-31"}),
}


def register(space: Workspace) -> Iterator[Row]:
    query: Json = {"filter": {"accountName": MAIN.name}, "runningBalance": True, "limit": 50}
    with space.serve(space.store(space.large)) as server:
        middle = {**query, "offset": server.call("transaction/list", query)["summary"]["count"] // 2}
        around = {**query, "around": {"id": server.call("transaction/list", middle)["rows"][0]["id"]}}
        for work, params in (
            (f"Page with `runningBalance` in the middle of an account, at {space.large:,}", middle),
            ("The same `around` a row", around),
        ):
            yield under(work, Timing(server.repeat("transaction/list", params, 15), server.peak_mib()), 16)


def reports(space: Workspace) -> Iterator[Row]:
    for work, (method, params) in REPORTS.items():
        with space.serve(space.store(space.large)) as server:
            assert server.call(method, params)["rows"]
            yield under(f"{work}, at {space.large:,}", Timing(server.repeat(method, params, 9), server.peak_mib()), 50)


def suggestions(space: Workspace) -> Iterator[Row]:
    seconds = []
    for _ in range(3):
        with space.serve(space.store(space.large)) as server:
            server.call("store/info", {})
            seconds += server.repeat("schedule/suggestions", {"date": str(LAST_DAY)}, 1)
            timing = Timing(seconds, server.peak_mib())
    yield under(f"A process's first `schedule/suggestions`, at {space.large:,}", timing, 500)
