"""The maximums in protocol.md on expenses, receipts and bank files."""

import os
from base64 import b64decode, b64encode
from pathlib import Path

from limit import MEBIBYTE, Limit, batch, identifier
from server import Json, Server, expect
from trial import STORE_NAME, connect


def _create(server: Server, **fields: object) -> str:
    return str(server.call("transaction/create", **{"title": "Tea", "amount": "1", **fields})["transaction"]["id"])


def _splits(server: Server, _: Path, size: int) -> None:
    _create(server, amount=size, splits=[{"amount": "1"}] * size)


def _tree(server: Server, _: Path, size: int) -> None:
    parents = [None, *map(identifier, range(size - 1))]
    batch(server, "category/create", ({"id": identifier(n), "name": "c", "parentId": p} for n, p in enumerate(parents)))


def _attach(server: Server, size: int, source: Json) -> None:
    receipt = server.call("receipt/attach", transactionId=_create(server), fileName="scan", **source)["receipt"]
    expect(b64decode(server.call("receipt/read", id=receipt["id"])["dataBase64"]) == bytes(size), "it comes back wrong")
    server.call("receipt/delete", id=receipt["id"])
    server.call("history/undo")


def _receipt_file(server: Server, folder: Path, size: int) -> None:
    (folder / "scan").write_bytes(bytes(size))
    _attach(server, size, {"path": str(folder / "scan")})


def _receipt_inline(server: Server, _: Path, size: int) -> None:
    _attach(server, size, {"dataBase64": b64encode(bytes(size)).decode()})


def _sparse_statement(server: Server, folder: Path, size: int) -> None:
    path = folder / "statement.csv"
    path.write_text("Date,Payee,Amount\n")
    os.truncate(path, size)
    server.call("import/run", path=str(path))


def _imported_categories(server: Server, folder: Path, size: int) -> None:
    path = folder / "statement.qif"
    path.write_text("!Type:Bank\n" + "".join(f"D03/14/2026\nT-1.50\nPShop\nLKind {n}\n^\n" for n in range(size)))
    server.call("import/run", path=str(path))
    expect(server.call("category/list")["summary"]["count"] == size, "categories are missing")


def _rules(server: Server, folder: Path, size: int) -> None:
    # Plain SQL makes all but the last, because each rule/create reads every rule.
    with connect(folder / STORE_NAME) as connection:
        connection.execute("BEGIN")
        rows = [(number, f"shop {number}") for number in range(size - 1)]
        connection.executemany("INSERT INTO rules (position, title_contains, new_title) VALUES (?, ?, 'Shop')", rows)
        connection.commit()
    server.call("rule/create", match={"titleContains": "tea"}, set={"title": "Tea"})


EXPENSE_LIMITS = [
    Limit("length of a title", 1000, 1001, lambda server, _, size: _create(server, title="é" * size)),
    Limit("length of notes", 100_000, 100_001, lambda server, _, size: _create(server, notes="é" * size)),
    Limit("tags", 100, 101, lambda server, _, size: _create(server, tags=[f"t{n}" for n in range(size)])),
    Limit("digits of an amount", 13, 14, lambda server, _, size: _create(server, amount="9" * (size - 2) + ".99")),
    Limit("splits", 500, 501, _splits),
    Limit("depth of the category tree", 100, 101, _tree),
    Limit("receipt from a file", 32 * MEBIBYTE, 32 * MEBIBYTE + 1, _receipt_file, is_heavy=True),
    Limit("receipt in a message", 32 * MEBIBYTE, 32 * MEBIBYTE + 1, _receipt_inline, is_heavy=True),
    Limit("bytes in a bank file", None, 1024 * MEBIBYTE + 1, _sparse_statement),
    Limit("categories from one import", 2000, 2001, _imported_categories, is_heavy=True),
    Limit("rules", 5000, 5001, _rules, is_heavy=True),
]
