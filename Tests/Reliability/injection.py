"""The Nth write or sync fails: once, as on a bad disk, or from then on, as on a full one."""

from pathlib import Path

import strace
from ledger import Ledger
from server import Gone, expect
from trial import Trial

# Each run also creates the file, and checkpoints it as it exits.
SMALL_RUN = ("create", "batch", "import", "undo")
CHECKPOINT_RUN = ("checkpoint", "create")


def run(trial: Trial) -> None:
    _sweep(trial, SMALL_RUN, "pwrite64", "EIO", samples=None if trial.is_long else 3)
    _sweep(trial, SMALL_RUN, "fdatasync", "EIO", samples=None if trial.is_long else 3)
    _sweep(trial, SMALL_RUN, "pwrite64", "ENOSPC", samples=trial.size(2, 30), lasts=True)
    if trial.is_long:
        _sweep(trial, SMALL_RUN, "fdatasync", "ENOSPC", samples=None, lasts=True)
        _sweep(trial, CHECKPOINT_RUN, "fdatasync", "EIO", samples=None)
        _sweep(trial, CHECKPOINT_RUN, "pwrite64", "EIO", samples=20)


def _sweep(
    trial: Trial, kinds: tuple[str, ...], name: str, error: str, samples: int | None, lasts: bool = False
) -> None:
    log = trial.folder / "trace"
    with trial.case(f"{name} with no fault") as store:
        _exercise(trial, store, kinds, strace.tracing(log, name))
    numbers = range(1, strace.most_by_one_thread(log) + 1)
    expect(numbers, f"the run makes no {name} call")
    for number in numbers if samples is None else trial.random.sample(numbers, samples):
        fault = f"error={error}:when={number}{'+' * lasts}"
        with trial.case(f"{name}:{fault} in {'/'.join(kinds)}") as store:
            _exercise(trial, store, kinds, strace.injecting(log, name, fault))
            trial.counts[f"{name} {error}"] += "(INJECTED)" in log.read_text()
    expect(trial.counts[f"{name} {error}"], f"strace failed no {name} call")


def _exercise(trial: Trial, store: Path, kinds: tuple[str, ...], under: list[str]) -> None:
    ledger = Ledger(trial, store, rows=2)
    with trial.serve(store, under=under) as server:
        try:
            for kind in kinds:
                if not ledger.attempt(server, kind):
                    ledger.compare(server)
            if server.finish() != 0:
                server.expect_clear_exit()
        except Gone:
            server.expect_clear_exit()
            trial.counts["clear exits"] += 1
    ledger.verify()
