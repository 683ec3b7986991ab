"""What a household keeps beside its transactions: accounts, categories, merchants, rules, budgets and schedules."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import product

from client import Call, Json

FIRST_DAY, LAST_DAY = date(2016, 1, 1), date(2025, 12, 31)
LAST_MONTH = f"{LAST_DAY:%Y-%m}"
LAST_YEAR: Json = {"startDate": f"{LAST_DAY:%Y}-01-01", "endDate": str(LAST_DAY)}
RULE_COUNT = SCHEDULE_COUNT = 200


@dataclass(frozen=True)
class Account:
    name: str
    kind: str
    currency: str
    purchase_share: int


MAIN = Account("Main", "checking", "USD", 30)
ACCOUNTS = [
    MAIN,
    Account("Visa", "credit", "USD", 32),
    Account("Joint", "checking", "USD", 14),
    Account("Wallet", "cash", "USD", 8),
    Account("Savings", "savings", "USD", 1),
    Account("Girokonto", "checking", "EUR", 8),
    Account("Travel card", "credit", "EUR", 4),
    Account("Yen", "cash", "JPY", 3),
]
DIGITS = {"USD": 2, "EUR": 2, "JPY": 0}
PER_DOLLAR = {"EUR": 0.9, "JPY": 130.0}

TREE = {
    "Food": "Groceries Bakery Coffee Restaurants Takeaway Lunch Drinks Butcher Sweets",
    "Home": "Rent Repairs Furniture Cleaning Appliances Decor Tools Linen Security",
    "Utilities": "Power Gas Water Internet Phone Waste Heating Television Postage",
    "Car": "Fuel Parking Tolls Service Tyres Wash Registration Fines Rental",
    "Transport": "Bus Train Taxi Bicycle Ferry Tram Metro Scooter Passes",
    "Health": "Doctor Dentist Pharmacy Optician Therapy Hospital Vitamins Tests Massage",
    "Children": "School Daycare Toys Lessons Camps Uniforms Allowance Sitter Parties",
    "Clothes": "Shoes Coats Shirts Trousers Sportswear Jewellery Bags Laundry Tailor",
    "Leisure": "Cinema Concerts Books Games Streaming Museums Theatre Music Crafts",
    "Sport": "Gym Swimming Skiing Running Climbing Tennis Yoga Football Gear",
    "Travel": "Flights Hotels Tours Visas Souvenirs Luggage Camping Cruises Guides",
    "Garden": "Plants Seeds Soil Mower Fencing Pots Compost Irrigation Trees",
    "Giving": "Birthdays Weddings Holidays Charity Flowers Cards Tips Church Relief",
    "Finance": "Fees Interest Insurance Tax Advice Legal Pension Dues Exchange",
    "Income": "Salary Bonus Freelance Dividends Lodger Benefits Sales Royalties Prizes",
}
LEAVES = {parent: [f"{parent}:{name}" for name in names.split()] for parent, names in TREE.items()}
INCOMES = LEAVES["Income"]
EXPENSES = [path for paths in LEAVES.values() for path in paths if path not in INCOMES]
GROCERIES = "Food:Groceries"
TAGS = ["work", "holiday", "shared", "gift", "deductible", "warranty", "reimbursed", "renovation"]

OWNERS = ["Alder", "Brandt", "Costa", "Dubois", "Eriksen", "Fuji", "García", "Heron", "Ivanov", "Jansen", "Kowalski"]
OWNERS += ["Lindqvist", "Müller", "Novak", "Okafor", "Patel", "Quinn", "Rossi"]
PLACES = ["Lisboa", "Zürich", "Central", "North", "Harbour", "Málaga", "Station", "Park", "Airport", "Riverside"]
PLACES += ["Plaza", "Corner", "Union", "Hill"]
SHOPS = ["Café", "Market", "Bäckerei", "Pharmacy", "Garage", "Crêperie", "Kiosk", "Bistro", "Depot", "Studio"]
SHOPS += ["Taquería", "Store", "Coffee"]


@dataclass(frozen=True)
class Merchant:
    name: str
    bank_name: str
    category: str
    branches: int
    has_rule: bool


def merchants() -> Iterator[Merchant]:
    """The most visited first. Those are the chains, and the ones that have a rule."""
    rng = random.Random(1)
    for rank, words in enumerate(rng.sample(list(product(OWNERS, PLACES, SHOPS)), 3000)):
        name = " ".join(words)
        bank_name = rng.choice(["", "", "", "SQ *", "POS "]) + name.upper()
        category = GROCERIES if rank < 3 else rng.choice(EXPENSES)
        yield Merchant(name, bank_name, category, 3 + 2000 // (rank + 5), rank < RULE_COUNT)


MERCHANTS = list(merchants())


def accounts() -> Iterator[Call]:
    for account in ACCOUNTS:
        if account is not MAIN:
            yield "account/create", {"name": account.name, "kind": account.kind, "currency": account.currency}


def categories() -> Iterator[Call]:
    for path in EXPENSES + INCOMES:
        yield "category/create", {"path": path, "kind": "income" if path in INCOMES else "expense"}


def rules() -> Iterator[Call]:
    """Each gives a category. A tenth are patterns, a fifth rename, and a tenth tag."""
    ruled = [merchant for merchant in MERCHANTS if merchant.has_rule]
    random.Random(2).shuffle(ruled)
    for index, merchant in enumerate(ruled):
        pattern = rf"^(SQ \*|POS )?{merchant.name} #\d+"
        match = {"titlePattern": pattern} if index % 10 == 0 else {"titleContains": merchant.name}
        effect: Json = {"categoryName": merchant.category}
        if index % 5 == 1:
            effect["title"] = merchant.name
        if index % 10 == 2:
            effect["addTags"] = [TAGS[index // 10 % len(TAGS)]]
        yield "rule/create", {"match": match, "set": effect}


def budgets() -> Iterator[Call]:
    """Two years old, on each group of expenses and its first two categories. A third of them carry over."""
    names = [name for parent, paths in LEAVES.items() if paths is not INCOMES for name in (parent, *paths[:2])]
    for index, name in enumerate(names):
        params = {"categoryName": name, "amount": "500", "startMonth": f"{LAST_DAY.year - 1}-01"}
        yield "budget/set", {**params, "rollover": "none" if index % 3 else "surplus"}


def schedules() -> Iterator[Call]:
    """They start where the transactions end."""
    rng = random.Random(3)
    for merchant in rng.sample(MERCHANTS, SCHEDULE_COUNT):
        params = {
            "title": merchant.name,
            "amount": str(rng.randint(5, 400)),
            "startDate": str(LAST_DAY + timedelta(rng.randint(1, 31))),
            "unit": rng.choices(["week", "month", "year"], [1, 8, 1])[0],
            "weekend": rng.choice(["keep", "before", "after"]),
            "accountName": rng.choice(ACCOUNTS).name,
            "categoryName": merchant.category,
        }
        yield "schedule/create", params
