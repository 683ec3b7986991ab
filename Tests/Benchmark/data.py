"""Seeded transactions, as a bank's CSV file and as a ledger journal."""

import random
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

FIRST_DAY, LAST_DAY = date(2016, 1, 1), date(2025, 12, 31)
LAST_MONTH = f"{LAST_DAY:%Y-%m}"
CATEGORIES = [
    "Books",
    "Car",
    "Charity",
    "Children",
    "Clothes",
    "Dining",
    "Education",
    "Electronics",
    "Garden",
    "Gifts",
    "Groceries",
    "Health",
    "Hobbies",
    "Home",
    "Insurance",
    "Pets",
    "Sport",
    "Transport",
    "Travel",
    "Utilities",
]
SHOPS = [
    "Café",
    "Market",
    "Bäckerei",
    "Pharmacy",
    "Garage",
    "Crêperie",
    "Kiosk",
    "Bistro",
    "Depot",
    "Studio",
    "Taquería",
    "Store",
]
PLACES = [
    "Lisboa",
    "Zürich",
    "Central",
    "North",
    "Harbour",
    "Málaga",
    "Station",
    "Park",
    "Airport",
    "Riverside",
    "Plaza",
    "Corner",
    "Union",
    "Hill",
]


def transactions(count: int) -> Iterator[tuple[date, str, str, str]]:
    """Day, title, amount spent and category, oldest first."""
    rng = random.Random(1)
    days = (LAST_DAY - FIRST_DAY).days + 1
    for index in range(count):
        # A few payees recur all the time and most are rare, as on a real statement.
        title = f"{rng.choice(SHOPS)} {rng.choice(PLACES)} {int(500 ** rng.random())}"
        cents = 1 + int(rng.lognormvariate(7.5, 1.1))
        day = FIRST_DAY + timedelta(index * days // count)
        yield day, title, f"{cents // 100}.{cents % 100:02}", rng.choice(CATEGORIES)


def write_csv(path: Path, count: int, only_category: str | None = None) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write("date,payee,amount,category\n")
        for day, title, amount, category in transactions(count):
            file.write(f"{day},{title},-{amount},{only_category or category}\n")


def write_journal(path: Path, count: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        for day, title, amount, category in transactions(count):
            file.write(f"{day} {title}\n    Expenses:{category}  {amount} USD\n    Assets:Main\n\n")
