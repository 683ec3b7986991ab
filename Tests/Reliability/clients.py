"""Clients that stall, leave, stop half way or flood. Memory stays bounded and other processes go on."""

from concurrent.futures import ThreadPoolExecutor

from ledger import Ledger, filled
from server import Refused, Server, expect, request
from trial import Trial

MOST_MEBIBYTES = 256


def run(trial: Trial) -> None:
    for behaviour in _never_read, _close_output, _send_half, _flood, _send_endless_line:
        with trial.case(behaviour.__name__.strip("_")) as store:
            ledger = filled(trial, store, rows=20)
            with trial.serve(store) as server:
                behaviour(ledger, server)
            ledger.verify()
            trial.counts["clients"] += 1


def _never_read(ledger: Ledger, server: Server) -> None:
    server.call("view/open", viewId="v", query="transaction/list")
    chunk = (b" " * 1000 + request("transaction/list", {})) * 1000
    offered = 0
    while server.offer(chunk, patience=ledger.trial.size(1, 3) / 2) == len(chunk):
        offered += len(chunk)
        expect(offered < MOST_MEBIBYTES << 20, "the server reads without bound")
    with ledger.trial.serve(ledger.store) as other:
        ledger.write(other, "create", "checkpoint", "create")
    _expect_bounded(ledger.trial, server)


def _close_output(ledger: Ledger, server: Server) -> None:
    ledger.write(server, "create")
    server.output.close()
    server.send(request("transaction/list", {}))
    if server.finish() != 0:
        server.expect_clear_exit()


def _send_half(ledger: Ledger, server: Server) -> None:
    write = ledger.plan("batch")
    message = request(write.method, write.params)
    server.send(message[: ledger.trial.random.randrange(1, len(message) - 2)])
    with ledger.trial.serve(ledger.store) as other:
        ledger.write(other, "create")
    server.input.close()
    expect(server.receive().get("error", {}).get("code") == -32700, "half a message is not a parse error")
    expect(server.finish() == 0, f"half a message ends the server: {server.errors()}")


def _flood(ledger: Ledger, server: Server) -> None:
    total = ledger.trial.size(1000, 100_000)
    with ThreadPoolExecutor(2) as pool, ledger.trial.serve(ledger.store) as other:
        sending = pool.submit(server.send, b"".join(request("settings/get", {}, number) for number in range(total)))
        writing = pool.submit(ledger.write, other, "create", "batch")
        answered = [server.receive()["id"] for _ in range(total)]
        sending.result()
        writing.result()
    expect(answered == list(range(total)), "replies to a flood are missing or out of order")
    ledger.trial.counts["flood requests"] += total
    _expect_bounded(ledger.trial, server)


def _send_endless_line(ledger: Ledger, server: Server) -> None:
    for _ in range(ledger.trial.size(2, 600)):
        server.send(b"x" * (1 << 20))
    server.send(b"\n")
    try:
        server.result()
    except Refused:
        ledger.write(server, "create")
    else:
        expect(False, "a line of noise has a result")
    _expect_bounded(ledger.trial, server)


def _expect_bounded(trial: Trial, server: Server) -> None:
    peak = server.peak_mebibytes()
    trial.counts["peak MiB"] = max(trial.counts["peak MiB"], peak)
    expect(peak < MOST_MEBIBYTES, f"the server grew to {peak} MiB")
