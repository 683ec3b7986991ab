"""The `outlay-web` command."""

import argparse
import asyncio
import signal
import sys
import threading
import webbrowser
from contextlib import ExitStack, suppress

from . import bridge, program


def main() -> None:
    options = parse_options()
    # Until the event loop takes the signals over, each of them unwinds like Ctrl-C, which removes the demo's store.
    for number in stop_signals():
        signal.signal(number, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt), ExitStack() as cleanup:
            outlay = program.find()
            db = cleanup.enter_context(program.demo_store(outlay)) if options.demo else options.db
            command = program.server_command(outlay, db)
            program.check(command)
            asyncio.run(serve_until_stopped(command, opens_browser=not options.no_browser))
    except program.ProgramError as error:
        sys.exit(f"outlay-web: {error}")


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="outlay-web",
        description="Shows Outlay in the browser, at an address that only this machine can reach.",
        epilog="The outlay program is $OUTLAY, or else the one on the PATH.",
    )
    store = parser.add_mutually_exclusive_group()
    store.add_argument("--demo", action="store_true", help="use a throwaway store with sample data")
    store.add_argument("--db", metavar="PATH", help="use this store in place of outlay's default")
    parser.add_argument("--no-browser", action="store_true", help="print the address without opening it")
    return parser.parse_args()


def stop_signals() -> list[signal.Signals]:
    """Leaves out SIGHUP under `nohup`."""
    outlasts_terminal = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    return [signal.SIGINT, signal.SIGTERM] + ([] if outlasts_terminal else [signal.SIGHUP])


async def serve_until_stopped(command: list[str], *, opens_browser: bool) -> None:
    stopped = asyncio.Event()
    for number in stop_signals():
        asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    async with bridge.serving(command) as guard:
        print(guard.url, flush=True)
        if opens_browser:
            # With some browsers, the call lasts until the user quits them.
            threading.Thread(target=webbrowser.open, args=[guard.issue_ticket()], daemon=True).start()
        await stopped.wait()


if __name__ == "__main__":
    main()
