"""Evidence from system calls: a reply follows its sync, and a checkpoint runs under the write lock."""

import re
from pathlib import Path

import strace
from ledger import EVERYDAY_WRITES, Ledger
from server import expect
from trial import Trial

CALLS = "pwrite64,fdatasync,fsync,write,writev,fcntl"

# SQLite's file format fixes both: the first is in the -shm file, the second in the database.
WRITE_LOCK_BYTE = 120
SHARED_LOCK_BYTE = 0x4000_0002


def run(trial: Trial) -> None:
    log = trial.folder / "trace"
    kinds = (*EVERYDAY_WRITES, "checkpoint", "create") * trial.size(1, 5)
    with trial.case("traced run") as store:
        ledger = Ledger(trial, store)
        with trial.serve(store, under=strace.tracing(log, CALLS)) as server:
            server.call("store/info")
            ledger.write(server, *kinds)
            server.finish()
        expect(_synced_replies(log) == len(kinds), "the trace does not show every reply")
        trial.counts["replies after their sync"] += len(kinds)
        guarded = guarded_pages(log, store)
        expect(guarded, "the trace shows no checkpoint under the write lock")
        trial.counts["pages checkpointed under the lock"] += guarded


def _synced_replies(log: Path) -> int:
    calls = strace.calls(log)
    replies = [call for call in calls if call.name.startswith("write") and "jsonrpc" in call.text]
    on_log = [call for call in calls if call.file.endswith("-wal")]
    for previous, reply in zip(replies, replies[1:], strict=False):
        between = [call for call in on_log if previous.start < call.start < reply.start]
        writes = [call.end for call in between if call.name == "pwrite64"]
        syncs = [call for call in between if call.name.endswith("sync") and call.text.endswith("= 0")]
        expect(writes, "a reply comes before its write")
        expect(any(writes[-1] < sync.start and sync.end < reply.start for sync in syncs), "a reply precedes its sync")
    return len(replies) - 1


def guarded_pages(log: Path, store: Path) -> int:
    """Counts pages written to the main file under the write lock. The last process to close locks the whole file."""
    main = str(store.resolve())
    lock_bytes = {f"{main}-shm": WRITE_LOCK_BYTE, main: SHARED_LOCK_BYTE}
    held = dict.fromkeys(lock_bytes, False)
    pages = 0
    for call in strace.calls(log):
        lock = re.search(r"F_SETLKW?, \{l_type=(\w+), l_whence=SEEK_SET, l_start=(\d+), l_len=(\d+).*= 0$", call.text)
        if lock and call.file in held:
            start, length, byte = int(lock[2]), int(lock[3]), lock_bytes[call.file]
            if start <= byte and (length == 0 or byte < start + length):
                held[call.file] = lock[1] == "F_WRLCK"
        elif call.name == "pwrite64" and call.file == main:
            expect(any(held.values()), "a checkpoint ran without the write lock")
            pages += held[f"{main}-shm"]
    return pages
