"""Rows that only plain SQL can write give an error or a finding, never a crash."""

import shutil
import sqlite3

import tour
from ledger import filled
from server import expect
from trial import Trial, connect

LARGEST, SMALLEST = "9223372036854775807", "(-9223372036854775807 - 1)"
ODD_VALUES = {
    "INTEGER": (LARGEST, SMALLEST, "-1", "0"),
    "TEXT": ("''", "CAST(x'41ff00c3' AS TEXT)", "'('"),
    "BLOB": ("x''", "x'ffffff'"),
}

# Breaks that docs/storage.md says store/check reports.
REPORTED = (
    "UPDATE splits SET amount = amount - 1",
    "UPDATE transactions SET transfer_key = NULL WHERE transfer_key < key",
    "UPDATE transactions SET amount = -amount WHERE transfer_key < key",
)
TOLERATED = (
    "UPDATE categories SET parent_key = 2 WHERE key = 1",
    "UPDATE transactions SET transfer_key = key",
    "UPDATE transactions SET date = '0001-01-01'",
    "UPDATE transactions SET date = '9999-12-31', amount = -9999999999999",
    f"INSERT INTO transactions (key, title, amount, date) VALUES ({LARGEST}, 'Last', -1, '2026-03-02')",
    "INSERT INTO transactions (key, title, amount, date) VALUES (-1, 'First', -1, '2026-03-02')",
    "INSERT INTO accounts (name, currency) VALUES ('Odd', 'ZZZ')",
    "INSERT INTO tags (name) VALUES ('é'), ('É')",
    "INSERT INTO categories (name) VALUES ('é'), ('É')",
    "DELETE FROM settings",
    "DELETE FROM currencies",
    "DROP TABLE splits",
)


def run(trial: Trial) -> None:
    original = trial.folder / "original.sqlite"
    filled(trial, original, rows=3)
    tour.furnish(trial, original)
    with connect(original) as connection:
        others = [each for each in (*TOLERATED, *_column_edits(connection)) if _is_accepted(connection, each)]
    for statement in (*REPORTED, *others) if trial.is_long else (REPORTED[0], *trial.random.sample(others, 2)):
        with trial.case(statement) as store:
            shutil.copy(original, store)
            with connect(store) as connection:
                connection.execute(statement)
            outcome = tour.take(trial, store)
            trial.counts[outcome] += 1
            expect(statement not in REPORTED or outcome == "reported by store/check", "store/check misses it")


def _column_edits(connection: sqlite3.Connection) -> list[str]:
    columns = connection.execute(
        """SELECT t.name, c.name, c.type FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
           WHERE t.type = 'table' AND t.name NOT GLOB 'outlay_*' AND t.name NOT GLOB 'sqlite_*'"""
    ).fetchall()
    return [
        f'UPDATE {table} SET "{column}" = {value} WHERE rowid = (SELECT min(rowid) FROM {table})'
        for table, column, kind in columns
        for value in ODD_VALUES.get(kind, ())
    ]


def _is_accepted(connection: sqlite3.Connection, statement: str) -> bool:
    connection.execute("BEGIN")
    try:
        return connection.execute(statement).rowcount != 0
    except sqlite3.Error:
        return False
    finally:
        connection.rollback()
