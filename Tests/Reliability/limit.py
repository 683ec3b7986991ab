"""How a stated maximum is described to the `limits` scenario."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from server import Json, Server

MEBIBYTE = 1 << 20
VALIDATION, LIMIT = 1001, 1007
# Stands for a clear exit in place of an error code.
NO_START = 0


@dataclass
class Limit:
    name: str
    works_at: int | None
    refused_at: int
    # Sends input of the given size, with a folder for any file that takes.
    reach: Callable[[Server, Path, int], object]
    codes: tuple[int, ...] = (LIMIT,)
    # Too slow for a debug build.
    is_heavy: bool = False
    options: Callable[[Path, int], list[str]] = lambda folder, size: []


def batch(server: Server, method: str, params: Iterable[Json]) -> Json:
    return server.call("store/batch", operations=[{"method": method, "params": each} for each in params])


def identifier(number: int) -> str:
    return f"00000000-0000-4000-8000-{number:012}"
