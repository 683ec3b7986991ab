"""A file that cannot grow, cannot be written, or is taken away while it is open."""

import os
import shutil
from pathlib import Path

from ledger import filled
from server import Gone, expect, ulimit
from trial import Trial

NOBODY = 65534


def run(trial: Trial) -> None:
    for kibibytes in (16, 64, 300, 1000, 4000) if trial.is_long else (1000,):
        with trial.case(f"files capped at {kibibytes} KiB") as store:
            _cap_size(trial, store, kibibytes)
            trial.counts["size caps"] += 1
    for file_mode, folder_mode in (0o400, 0o700), (0o600, 0o500):
        with trial.case(f"file mode {file_mode:o}, folder mode {folder_mode:o}") as store:
            _make_read_only(trial, store, file_mode, folder_mode)
            trial.counts["read-only"] += 1
    for suffix in "", "-wal", "-shm":
        for action in trial.random.sample(("deleted", "replaced"), trial.size(1, 2)):
            with trial.case(f"store{suffix} {action} while open") as store:
                _take_away(trial, store, Path(f"{store}{suffix}"), action)
                trial.counts[action] += 1


def _cap_size(trial: Trial, store: Path, kibibytes: int) -> None:
    ledger = filled(trial, store)
    with trial.serve(store, under=ulimit("-f", 2 * kibibytes)) as server:
        try:
            ledger.attempt(server, "create")
            ledger.compare(server)
            expect(not ledger.attempt(server, "checkpoint"), "a write larger than the cap is acknowledged")
            ledger.compare(server)
            ledger.attempt(server, "create")
        except Gone:
            server.expect_clear_exit()
    ledger.verify()


def _make_read_only(trial: Trial, store: Path, file_mode: int, folder_mode: int) -> None:
    ledger = filled(trial, store)
    # Permissions do not bind root.
    user = NOBODY if os.geteuid() == 0 else None
    for path, mode in (store, file_mode), (store.parent, folder_mode):
        if user:
            os.chown(path, user, user)
        path.chmod(mode)
    with trial.serve(store, user=user) as server:
        try:
            expect(not ledger.attempt(server, "create"), "a write to a read-only store is acknowledged")
            ledger.compare(server)
        except Gone:
            server.expect_clear_exit()
    store.parent.chmod(0o700)
    for path in store.parent.iterdir():
        path.chmod(0o600)
    ledger.verify()


def _take_away(trial: Trial, store: Path, victim: Path, action: str) -> None:
    """What was in the victim may go with it. Nothing may be acknowledged afterwards and then lost."""
    ledger = filled(trial, store)
    backup = store.with_name("backup")
    shutil.copy(store, backup)
    with trial.serve(store) as server:
        ledger.compare(server)
        if action == "deleted":
            victim.unlink()
        else:
            os.replace(shutil.copy(victim, store.with_name("copy")), victim)
        if victim.name.endswith("-shm"):
            # A second process makes its own index, and no longer shares locks with the first.
            with trial.serve(store) as second:
                for each in second, server, second, server:
                    ledger.attempt(each, "create")
        else:
            expect(not ledger.attempt(server, "create"), "a write to a file that is gone is acknowledged")
        server.finish()
    if not store.exists():
        backup.replace(store)
    ledger.verify()
