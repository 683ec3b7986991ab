"""A first page under every sort, with every filter and every pair of filters."""

import statistics
from collections.abc import Iterator
from itertools import combinations

from client import Json
from household import GROCERIES, LAST_DAY, MERCHANTS, TAGS
from table import Row, Timing, duration
from workspace import Workspace

SORTS = ("date", "amount", "title")
PASSES = 3
# The month and the year are far from both ends of a list by date.
YEAR = LAST_DAY.year - 4
FILTERS: dict[str, Json] = {
    "common search": {"search": "cafe"},
    "rare search": {"search": MERCHANTS[2000].name.lower()},
    "text": {"text": "market"},
    "account": {"accountName": "Joint"},
    "leaf category": {"categoryName": GROCERIES},
    "parent category": {"categoryName": "Home"},
    "uncategorised": {"categoryId": None},
    "tag": {"tag": TAGS[0]},
    "amount range": {"minAmount": "50", "maxAmount": "200"},
    "exact amount": {"minAmount": "18.40", "maxAmount": "18.40"},
    "direction": {"direction": "in"},
    "statuses": {"statuses": ["pending"]},
    "transfer": {"transfer": True},
    "month": {"startDate": f"{YEAR}-06-01", "endDate": f"{YEAR}-06-30"},
    "year": {"startDate": f"{YEAR}-01-01", "endDate": f"{YEAR}-12-31"},
}


def filters() -> Iterator[tuple[str, Json]]:
    """Two that set the same member, as a month and a year do, make no pair."""
    yield "no filter", {}
    yield from FILTERS.items()
    for (first_name, first), (second_name, second) in combinations(FILTERS.items(), 2):
        if subjects(first).isdisjoint(subjects(second)):
            yield f"{first_name} and {second_name}", first | second


def subjects(members: Json) -> set[str]:
    return {member.removesuffix("Name").removesuffix("Id") for member in members}


def pages(space: Workspace) -> Iterator[Row]:
    queries = {
        f"{name}, by {sort}": {"filter": members, "sort": sort, "limit": 50}
        for name, members in filters()
        for sort in SORTS
    }
    seconds: dict[str, list[float]] = {name: [] for name in queries}
    with space.serve(space.copy(space.store(space.large))) as server:
        server.build_scan_index()
        # Whole passes, so that no query follows itself and one stall cannot decide a median.
        for _ in range(PASSES):
            for name, params in queries.items():
                seconds[name] += server.repeat("transaction/list", params, 1)
        found = sum(bool(server.call("transaction/list", params)["rows"]) for params in queries.values())
        if found < len(queries) / 2:
            raise RuntimeError(f"only {found} of {len(queries)} pages have rows")
        medians = {name: statistics.median(times) for name, times in seconds.items()}
        timing = Timing(list(medians.values()), server.peak_mib())
    name = max(medians, key=medians.__getitem__)
    work = f"Page of 50 of {space.large:,}, in {len(queries)} mixes of filters and sort"
    yield Row(work, timing, f"slowest under 50 ms (is {duration(medians[name])}: {name})", medians[name] < 0.05)
