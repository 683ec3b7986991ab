"""Writes the transactions and rates into a store with plain SQL, as docs/storage.md describes."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import data
from household import TAGS

CATEGORY_KEYS = """
    SELECT parent.name || ':' || child.name, child.key
    FROM categories AS child JOIN categories AS parent ON parent.key = child.parent_key
"""
INSERT = """
    INSERT INTO transactions (key, title, amount, date, notes, status, account_key, category_key,
        automatic_category_key, origin, bank_title, transfer_key)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
"""


def insert_transactions(database: sqlite3.Connection, count: int) -> None:
    accounts = dict(database.execute("SELECT name, key FROM accounts"))
    categories = dict(database.execute(CATEGORY_KEYS))
    tags = dict(database.execute("SELECT name, key FROM tags"))
    splits: list[tuple[int, int, int]] = []
    taggings: list[tuple[int, int, int]] = []
    legs: list[tuple[int, int]] = []

    def values() -> Iterator[tuple[object, ...]]:
        for key, row in enumerate(data.transactions(count), 1):
            splits.extend((key, amount, categories[category]) for category, amount in row.splits)
            taggings.extend((key, tags[tag], position) for position, tag in enumerate(row.tags))
            leg_out = key - 1 if row.is_transfer and row.amount > 0 else None
            if leg_out:
                legs.append((key, leg_out))
            category = categories.get(row.category)
            filing = (accounts[row.account.name], category, category if row.is_automatic else None)
            source = ("typed", None) if row.is_typed else ("imported", row.title)
            yield key, row.title, row.amount, str(row.day), row.notes, row.status, *filing, *source, leg_out

    database.executemany(INSERT, values())
    database.executemany("UPDATE transactions SET transfer_key = ? WHERE key = ?", legs)
    database.executemany("INSERT INTO splits (transaction_key, amount, category_key) VALUES (?, ?, ?)", splits)
    database.executemany("INSERT INTO transaction_tags (transaction_key, tag_key, position) VALUES (?, ?, ?)", taggings)


def fill(store: Path, count: int) -> None:
    """The store must have the household's accounts and categories, and no transactions."""
    with closing(sqlite3.connect(store)) as database, database:
        database.execute("PRAGMA cache_size = -500000")
        # Each insert fires triggers, and so has a statement journal.
        database.execute("PRAGMA temp_store = MEMORY")
        known = {name for (name,) in database.execute("SELECT name FROM tags")}
        database.executemany("INSERT INTO tags (name) VALUES (?)", [(tag,) for tag in TAGS if tag not in known])
        database.executemany("INSERT INTO rates (date, base, quote, rate) VALUES (?, 'USD', ?, ?)", data.rates())
        insert_transactions(database, count)
