"""Measurements and their Markdown table."""

import math
import statistics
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


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1e3:.2f} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.0f} µs"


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
            f"{theirs.median / ours.median:,.1f}×" if ours and theirs else "",
            self.target,
            {True: "yes", False: "**no**", None: ""}[self.holds],
        ]
        return f"| {' | '.join(cells)} |"


def under(work: str, timing: Timing, milliseconds: int) -> Row:
    return Row(work, timing, f"under {milliseconds} ms", timing.median * 1e3 < milliseconds)


def within(work: str, timing: Timing, mib: int) -> Row:
    return Row(work, timing, f"{mib} MiB", timing.peak_mib <= mib)


def faster(work: str, timing: Timing, factor: int, command: str, ledger: Timing) -> Row:
    return Row(work, timing, f"{factor:,}× `ledger {command}`", ledger.median >= factor * timing.median, ledger)
