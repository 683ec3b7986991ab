"""One `outlay` process."""

import asyncio
import os
import re
import signal
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Self

from .program import describe_exit

HEADER = re.compile(rb"Content-Length: (\d+)\r\n")
STDERR_TAIL_BYTES = 4096


class Server:
    """Messages are framed with LSP's headers, so that no byte in one can be taken for its end."""

    def __init__(self, process: Process) -> None:
        assert process.stdin and process.stdout and process.stderr
        self._process = process
        self._input = process.stdin
        self._output = process.stdout
        self._last_words = asyncio.create_task(read_tail(process.stderr))

    @classmethod
    async def start(cls, command: list[str]) -> Self:
        # In a session of its own, Ctrl-C at the terminal does not reach it, and so its writes can finish.
        process = await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, stderr=PIPE, start_new_session=True
        )
        return cls(process)

    async def send(self, message: bytes) -> None:
        """Waits while the server is not reading. Raises ConnectionError if it has gone."""
        self._input.write(b"Content-Length: %d\r\n\r\n%b" % (len(message), message))
        await self._input.drain()

    async def messages(self) -> AsyncIterator[bytes]:
        """Ends with the output, or at anything in it that is not a whole message."""
        with suppress(asyncio.IncompleteReadError, asyncio.LimitOverrunError):
            while header := HEADER.fullmatch(await self._output.readuntil(b"\n")):
                await self._output.readuntil(b"\n")
                yield await self._output.readexactly(int(header[1]))

    def close_input(self) -> None:
        """The server answers what it has been sent, and exits."""
        self._input.close()

    def kill(self) -> None:
        # The whole group, since $OUTLAY may be a script around the real program.
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)

    async def wait(self) -> str:
        """Drops the rest of the output, waits for the exit, and says why it came."""
        await read_tail(self._output)
        status = await self._process.wait()
        return await asyncio.shield(self._last_words) or describe_exit(status)


async def read_tail(stream: asyncio.StreamReader) -> str:
    tail = b""
    while chunk := await stream.read(65536):
        tail = (tail + chunk)[-STDERR_TAIL_BYTES:]
    return tail.decode(errors="replace").strip()
