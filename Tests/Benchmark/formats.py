"""The transactions as a bank's CSV file and as a ledger journal."""

from decimal import Decimal
from pathlib import Path

from data import transactions
from household import DIGITS

CATEGORY_ROOT, UNCATEGORISED = "Categories:", "Uncategorised"


def write_csv(path: Path, count: int, only_category: str | None = None) -> None:
    """A bank's file has one account, so every amount is written as dollars, and no row is split."""
    with path.open("w", encoding="utf-8") as file:
        file.write("date,payee,amount,category\n")
        for row in transactions(count):
            file.write(f"{row.day},{row.title},{row.amount / 100:.2f},{only_category or row.category or ''}\n")


def write_journal(path: Path, count: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        for row in transactions(count):
            currency = row.account.currency
            file.write(f"{row.day} {'!' if row.status == 'pending' else '*'} {row.title}\n")
            if row.notes:
                file.write(f"    ; {row.notes}\n")
            if row.tags:
                file.write(f"    ; :{':'.join(row.tags)}:\n")
            for category, amount in row.splits or [(row.category or UNCATEGORISED, row.amount)]:
                account = "Transfers" if row.is_transfer else CATEGORY_ROOT + category
                file.write(f"    {account}  {Decimal(-amount).scaleb(-DIGITS[currency])} {currency}\n")
            file.write(f"    Assets:{row.account.name}\n\n")
