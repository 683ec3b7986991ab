"""The maximums in protocol.md and docs/models.md on models, contexts and predicates."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

from limit import MEBIBYTE, NO_START, Limit
from server import Json, Server

NODE: Json = {
    "name": "Node",
    "attributes": [{"name": "text", "type": "string"}],
    "relationships": [
        {"name": "up", "destination": "Node", "inverse": "down"},
        {"name": "down", "destination": "Node", "toMany": True},
    ],
}


def _model(folder: Path, entities: list[Json], padded_to: int = 0) -> list[str]:
    path = folder / "model.json"
    path.write_text(json.dumps({"entities": entities}).ljust(padded_to))
    return ["--model", str(path)]


def _inheritance(folder: Path, size: int) -> list[str]:
    return _model(folder, [{"name": "E0"}, *({"name": f"E{n}", "parent": f"E{n - 1}"} for n in range(1, size))])


def _describe(server: Server, _: Path, size: int) -> None:
    server.call("model/describe")


def _contexts(server: Server, _: Path, size: int) -> None:
    for number in range(size):
        server.call("context/open", contextId=str(number))


def _nested_contexts(server: Server, _: Path, size: int) -> None:
    for number in range(size):
        server.call("context/open", contextId=str(number), parentId=str(number - 1) if number else None)
    server.call("object/create", entity="Node", contextId=str(size - 1))


def _select(server: Server, _: Path, size: int) -> None:
    select: list[object] = ["text"]
    for _level in range(size):
        select = [{"key": "up", "select": select}]
    server.call("object/fetch", entity="Node", select=select)


def _fetching(predicate: Callable[[int], str], text: str = "a") -> Callable[[Server, Path, int], None]:
    def reach(server: Server, _: Path, size: int) -> None:
        server.call("object/create", entity="Node", values={"text": text})
        server.call("object/fetch", entity="Node", predicate=predicate(size))

    return reach


def _logic(size: int) -> str:
    predicate = "text == 'a'"
    for level in range(size):
        predicate = f"text == 'b' {'AND' if level % 2 else 'OR'} ({predicate})"
    return predicate


def _slow_pattern(server: Server, _: Path, size: int) -> None:
    server.call("object/create", entity="Node", values={"text": "a" * size})
    server.call("object/fetch", entity="Node", predicate="text MATCHES '(a+)+b'")


_on_nodes = partial(Limit, options=lambda folder, _: _model(folder, [NODE]))

MODEL_LIMITS = [
    Limit(
        "bytes in a model",
        16 * MEBIBYTE,
        16 * MEBIBYTE + 1,
        _describe,
        codes=(NO_START,),
        is_heavy=True,
        options=lambda folder, size: _model(folder, [NODE], size),
    ),
    Limit("chain of entities", 32, 33, _describe, codes=(NO_START,), options=_inheritance),
    _on_nodes("open contexts", 256, 257, _contexts),
    _on_nodes("nested contexts", 32, 33, _nested_contexts),
    _on_nodes("depth of a select", 8, 9, _select),
    _on_nodes("predicate bytes", 10**6, 10**6 + 1, _fetching(lambda n: f"text == '{'a' * (n - 10)}'"), is_heavy=True),
    _on_nodes("parentheses", 100, 101, _fetching(lambda n: "(" * n + "text == 'a'" + ")" * n)),
    _on_nodes("levels of logic", 16, 17, _fetching(_logic)),
    _on_nodes("steps in a key path", 24, 25, _fetching(lambda n: "up." * (n - 1) + "text == 'a'")),
    _on_nodes("slow regular expression", 10, 60, _slow_pattern, is_heavy=True),
    _on_nodes(
        "work of a LIKE", 900, 1200, _fetching(lambda n: f"text LIKE '*{'a?' * (n // 2)}b'", "a" * 10**5), is_heavy=True
    ),
]
