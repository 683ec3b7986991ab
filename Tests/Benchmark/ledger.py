"""Runs `ledger`, the yardstick."""

import os
import subprocess
from decimal import Decimal
from functools import cache
from pathlib import Path
from time import perf_counter

from formats import CATEGORY_ROOT
from table import Timing

# Without --args-only, the user's init file and environment would change the reports.
COMMAND = ["ledger", "--args-only", "--file"]
RUNS = 3


@cache
def timing(journal: Path, *arguments: str) -> Timing:
    result = Timing([], 0)
    for _ in range(RUNS):
        start = perf_counter()
        with subprocess.Popen([*COMMAND, str(journal), *arguments], stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
            result.seconds.append(perf_counter() - start)
        if status:
            raise RuntimeError(f"ledger {' '.join(arguments)} failed")
        result.peak_mib = max(result.peak_mib, usage.ru_maxrss / 1024)
    return result


def spending(journal: Path, currency: str) -> dict[tuple[str, str], Decimal]:
    """Less income, by month and category."""
    layout = '%(format_date(date, "%Y-%m")) %(account) %(quantity(amount))\n'
    arguments = ["reg", "-M", f"^{CATEGORY_ROOT}", "--limit", f'commodity == "{currency}"', "--format", layout]
    lines = map(str.split, subprocess.check_output([*COMMAND, str(journal), *arguments], text=True).splitlines())
    return {(month, account.removeprefix(CATEGORY_ROOT)): Decimal(amount) for month, account, amount in lines}


def version() -> str:
    return subprocess.check_output(["ledger", "--version"], text=True).split(",")[0]
