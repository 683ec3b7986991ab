"""Ten years of a household's transactions and exchange rates, from a seed."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import accumulate

from household import ACCOUNTS, EXPENSES, FIRST_DAY, INCOMES, LAST_DAY, MAIN, MERCHANTS, PER_DOLLAR, TAGS, Account

DAYS = [FIRST_DAY + timedelta(offset) for offset in range((LAST_DAY - FIRST_DAY).days + 1)]
NOTES = ["With Ana", "Paid back in cash", "Receipt is in the blue folder", "For the café at work", "Ask about a refund"]
# A few merchants come up all the time and most are rare, as on a real statement.
MERCHANT_WEIGHTS = list(accumulate(1 / (rank + 5) for rank in range(len(MERCHANTS))))
ACCOUNT_WEIGHTS = list(accumulate(account.purchase_share for account in ACCOUNTS))


@dataclass(slots=True)
class Transaction:
    """Amounts are signed, in minor units. A transfer's leg in comes straight after its leg out."""

    day: date
    title: str
    amount: int
    account: Account
    category: str | None = None
    splits: tuple[tuple[str, int], ...] = ()
    tags: tuple[str, ...] = ()
    notes: str | None = None
    status: str = "cleared"
    is_automatic: bool = False
    is_typed: bool = False
    is_transfer: bool = False


def purchase(rng: random.Random, day: date) -> Transaction:
    (merchant,) = rng.choices(MERCHANTS, cum_weights=MERCHANT_WEIGHTS)
    (account,) = rng.choices(ACCOUNTS, cum_weights=ACCOUNT_WEIGHTS)
    is_typed, is_refund = rng.random() < 0.1, rng.random() < 0.01
    title = merchant.name if is_typed else f"{merchant.bank_name} #{int(merchant.branches ** rng.random()):04}"
    size = 10 + int(rng.lognormvariate(7.5, 1.1))
    row = Transaction(day, title, size if is_refund else -size, account, is_typed=is_typed)
    filing = rng.random()
    if filing < 0.03:
        part = row.amount // 3
        row.splits = ((merchant.category, row.amount - part), (rng.choice(EXPENSES), part))
    elif filing < 0.92:
        row.category, row.is_automatic = merchant.category, merchant.has_rule and not is_typed
    if rng.random() < 0.11:
        row.tags = tuple(rng.sample(TAGS, rng.choice((1, 1, 1, 2))))
    if rng.random() < 0.15:
        row.notes = rng.choice(NOTES)
    if (LAST_DAY - day).days < 14 and rng.random() < 0.5:
        row.status = "pending"
    return row


def income(rng: random.Random, day: date) -> Transaction:
    category = rng.choice(INCOMES)
    return Transaction(day, f"ACH {category.partition(':')[2].upper()}", rng.randint(20_000, 300_000), MAIN, category)


def transfer(rng: random.Random, day: date) -> list[Transaction]:
    target, sent = rng.choice(ACCOUNTS[1:]), rng.randint(2, 100) * 1000
    received = {"USD": sent, "EUR": sent * 9 // 10, "JPY": sent * 13 // 10}[target.currency]
    return [
        Transaction(day, f"Transfer to {target.name}", -sent, MAIN, is_transfer=True),
        Transaction(day, f"Transfer from {MAIN.name}", received, target, is_transfer=True),
    ]


def subscriptions(day: date, count: int) -> list[Transaction]:
    """Those of `count` monthly payments that fall on the day. None has a schedule."""
    numbers = range(day.day - 1, count, 28) if day.day <= 28 else ()
    return [Transaction(day, f"{MERCHANTS[-n].name} Club", -499 - 100 * n, MAIN, EXPENSES[n]) for n in numbers]


def transactions(count: int) -> Iterator[Transaction]:
    """Exactly `count`, oldest first."""
    rng, made = random.Random(1), 0
    for number, day in enumerate(DAYS, 1):
        rows = subscriptions(day, min(40, count // 2500))
        while made + len(rows) < number * count // len(DAYS):
            kind = rng.random()
            if kind < 0.015 and made + len(rows) + 2 <= count:
                rows += transfer(rng, day)
            else:
                rows.append(income(rng, day) if kind > 0.98 else purchase(rng, day))
        made += len(rows)
        yield from rows


def rates() -> Iterator[tuple[str, str, str]]:
    """Day, currency and what a dollar is worth in it, for every weekday."""
    rng = random.Random(1)
    for currency, rate in PER_DOLLAR.items():
        for day in DAYS:
            if day.weekday() < 5:
                yield str(day), currency, f"{rate * rng.uniform(0.95, 1.05):.4f}"
