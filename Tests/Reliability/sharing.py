"""Eight processes write and watch one file from its creation on, while a long reader pins the log."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from threading import Event

import ordering
import strace
from ledger import CHECKPOINT_BYTES
from server import PATIENCE, Json, Refused, Server, expect
from trial import Trial, connect, expect_sound


class Writer:
    def __init__(self, server: Server, name: str) -> None:
        self.server, self.name = server, name
        self.acknowledged: set[str] = set()
        self.busy = 0
        self.rows: list[Json] = []
        self.has_written = Event()

    def work(self, stop: Event) -> None:
        try:
            self.rows = self.server.call("view/open", viewId="v", query="transaction/list", params={"limit": 5})["rows"]
            while not stop.wait(0.01):
                self.write()
                self.has_written.set()
        finally:
            self.has_written.set()

    def write(self, receipt: Path | None = None) -> None:
        title = f"{self.name} {len(self.acknowledged)}"
        try:
            made = self.server.call("transaction/create", title=title, amount="1")["transaction"]
            self.acknowledged.add(title)
            if receipt:
                self.server.call("receipt/attach", transactionId=made["id"], path=str(receipt))
        except Refused as error:
            expect(error.kind == "busy", f"a write fails: {error}")
            self.busy += 1

    def expect_current_view(self) -> None:
        current = self.server.call("transaction/list", limit=5)["rows"]
        for notification in self.server.notifications:
            for splice in notification["params"]["views"][0]["splices"]:
                self.rows[splice["index"] : splice["index"] + splice["remove"]] = splice["rows"]
        expect(self.rows == current, f"the view of {self.name} is stale")


def run(trial: Trial) -> None:
    seconds = trial.size(1, 60)
    receipt = trial.folder / "receipt"
    receipt.write_bytes(bytes(3 * CHECKPOINT_BYTES))
    traces = [trial.folder / f"trace {number}" for number in range(9)]
    with trial.case("eight processes") as store, ExitStack() as stack:
        servers = [stack.enter_context(trial.serve(store, under=strace.tracing(t, "pwrite64,fcntl"))) for t in traces]
        # The ninth makes sure that the log grows, however slow the other eight are.
        extra, *writers = [Writer(server, f"writer {number}") for number, server in enumerate(servers)]
        stop = Event()
        with ThreadPoolExecutor(len(writers)) as pool:
            results = [pool.submit(writer.work, stop) for writer in writers]
            try:
                for writer in writers:
                    writer.has_written.wait()
                time.sleep(seconds / 3)
                peak = _read_for_long(store, extra, receipt, seconds / 3)
                time.sleep(seconds / 3)
            finally:
                stop.set()
        for result in results:
            result.result()
        deadline = time.monotonic() + PATIENCE / 3
        while _log_size(store) >= receipt.stat().st_size:
            expect(time.monotonic() < deadline, "the log stays long after the reader has ended")
            extra.write()
        trial.counts["log MiB with the reader"], trial.counts["log MiB after"] = peak >> 20, _log_size(store) >> 20
        for writer in writers:
            writer.expect_current_view()
        _expect_all_there(trial, store, [*writers, extra])
        expect_sound(extra.server, store)
        for server in servers:
            expect(server.finish() == 0, f"a server fails to exit: {server.errors()}")
        guarded = sum(ordering.guarded_pages(trace, store) for trace in traces)
        expect(guarded, "the traces show no checkpoint under the write lock")
        trial.counts["pages checkpointed under the lock"] = guarded


def _read_for_long(store: Path, writer: Writer, receipt: Path, seconds: float) -> int:
    with connect(store) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM transactions").fetchall()
        while _log_size(store) < receipt.stat().st_size:
            writer.write(receipt)
        time.sleep(seconds)
        return _log_size(store)


def _log_size(store: Path) -> int:
    return Path(f"{store}-wal").stat().st_size


def _expect_all_there(trial: Trial, store: Path, writers: list[Writer]) -> None:
    acknowledged = [title for writer in writers for title in writer.acknowledged]
    with connect(store) as connection:
        found = [title for (title,) in connection.execute("SELECT title FROM transactions")]
    lost = len(set(acknowledged) - set(found))
    trial.counts["acknowledged writes"] = len(acknowledged)
    trial.counts["busy answers"] = sum(writer.busy for writer in writers)
    trial.counts["records lost"] = lost
    expect(sorted(found) == sorted(acknowledged), f"{lost} lost; {len(found)} found of {len(acknowledged)}")
