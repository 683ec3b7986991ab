"""Measurements and their Markdown table."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

HEADER = "| Work | Median | p99 | Peak MiB | `ledger` | Ratio | Target | Holds |\n|---|--:|--:|--:|--:|--:|---|---|"


@dataclass
class Timing:
    seconds: list[float]
    peak_mib: float

    @property
    def median(self) -> float:
        return statistics.median(self.seconds)

    @property
    def p99(self) -> float:
        return sorted(self.seconds)[math.ceil(len(self.seconds) * 0.99) - 1]


def pooled(timings: Sequence[Timing]) -> Timing:
    return Timing([each for timing in timings for each in timing.seconds], max(timing.peak_mib for timing in timings))


def worst(timings: Sequence[Timing]) -> Timing:
    """The times of the one with the highest median, and the highest peak of any."""
    return Timing(max(timings, key=lambda timing: timing.median).seconds, pooled(timings).peak_mib)


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1e3:.2f} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.0f} µs"


def ratio(factor: float) -> str:
    return f"{factor:.2f}×" if factor < 10 else f"{factor:,.0f}×"


@dataclass
class Row:
    work: str
    timing: Timing | None = None
    target: str = ""
    holds: bool | None = None
    ledger: Timing | None = None
    figure: str = ""

    def __str__(self) -> str:
        ours, theirs = self.timing, self.ledger
        cells = [
            self.work,
            self.figure or (duration(ours.median) if ours and ours.seconds else ""),
            duration(ours.p99) if ours and len(ours.seconds) >= 100 else "",
            f"{ours.peak_mib:.0f}" if ours else "",
            f"{duration(theirs.median)}, {theirs.peak_mib:.0f} MiB" if theirs else "",
            ratio(theirs.median / ours.median) if ours and theirs else "",
            self.target,
            {True: "yes", False: "**no**", None: ""}[self.holds],
        ]
        return f"| {' | '.join(cells)} |"


def under(work: str, timing: Timing, milliseconds: int) -> Row:
    return Row(work, timing, f"under {milliseconds} ms", timing.median * 1e3 < milliseconds)


def within(work: str, timing: Timing, mib: int) -> Row:
    return Row(work, timing, f"{mib} MiB", timing.peak_mib <= mib)


def faster(work: str, timing: Timing, factor: float, command: str, ledger: Timing) -> Row:
    return Row(work, timing, f"{factor:,}× `ledger {command}`", ledger.median >= factor * timing.median, ledger)
