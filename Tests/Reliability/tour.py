"""Reads and writes a bit of everything in a store that may be broken."""

from pathlib import Path

from server import Fault, Gone, Json, Refused, Server, expect
from trial import Trial

FOOD = "00000000-0000-4000-8000-00000000f00d"
FIRST = "00000000-0000-4000-8000-000000000001"
SECOND = "00000000-0000-4000-8000-000000000002"

FURNISHINGS: list[tuple[str, Json]] = [
    ("category/create", {"id": FOOD, "name": "Food"}),
    ("category/create", {"name": "Fruit", "parentId": FOOD}),
    ("transaction/create", {"title": "Pears", "amount": "2", "categoryName": "Fruit", "date": "2026-03-02"}),
    ("account/create", {"name": "Card"}),
    ("transfer/create", {"fromAccountName": "Main", "toAccountName": "Card", "amount": "5"}),
    ("budget/set", {"categoryId": FOOD, "amount": "60", "startMonth": "2026-01"}),
    ("rule/create", {"match": {"titlePattern": "e"}, "set": {"categoryId": FOOD, "addTags": ["ruled"]}}),
    ("receipt/attach", {"transactionId": FIRST, "fileName": "till.txt", "dataBase64": "NDIuMDA="}),
]
STATEMENT = "RGF0ZSxQYXllZSxBbW91bnQKMjAyNi0wMy0xNCxUZWEsLTQuNTAK"


def furnish(trial: Trial, store: Path) -> None:
    with trial.serve(store) as server:
        for method, params in FURNISHINGS:
            server.call(method, **params)
        server.finish()


def take(trial: Trial, store: Path) -> str:
    """Returns how Outlay met the file. A crash, a hang or an internal error is a fault."""
    with trial.serve(store) as server:
        try:
            server.call("initialize")
        except Gone:
            server.expect_clear_exit()
            return "refused at start"
        findings = _visit(server, "store/check", {})
        for method, params in _stops(store.parent):
            _visit(server, method, params)
        expect(server.finish() == 0, f"the server fails to exit: {server.errors()}")
    return "passed store/check" if findings and findings["ok"] else "reported by store/check"


def _visit(server: Server, method: str, params: Json) -> Json | None:
    try:
        return server.call(method, **params)
    except Refused as error:
        expect(error.kind is not None, f"{method}: {error}")
        return None
    except (Gone, Fault, ValueError) as error:
        raise Fault(f"{method}: {error}") from None


def _stops(folder: Path) -> list[tuple[str, Json]]:
    lists = ("transaction", "category", "account", "tag", "rule", "history")
    groups = (["month", "category"], ["tag", "account"], ["year", "title"])
    return [
        *((f"{name}/list", {}) for name in lists),
        *(("report/spending", {"groupBy": group, "monthStartDay": 25}) for group in groups),
        ("view/open", {"viewId": "v", "query": "transaction/list", "params": {"sort": "amount", "limit": 2}}),
        ("transaction/list", {"sort": "title", "filter": {"text": "a", "categoryId": FOOD}}),
        ("transaction/suggest", {"prefix": ""}),
        ("transfer/suggestions", {}),
        ("budget/status", {"month": "2026-03"}),
        ("export/run", {"format": "csv", "path": str(folder / "out.csv")}),
        ("export/run", {"format": "journal", "path": str(folder / "out.journal")}),
        ("history/undo", {}),
        ("history/redo", {}),
        ("transaction/create", {"title": "Tea", "amount": "3", "categoryId": FOOD, "tags": ["a"]}),
        ("transaction/update", {"id": FIRST, "title": "Changed", "tags": ["b", "a"]}),
        ("rule/create", {"match": {"titleContains": "z"}, "set": {"title": "Z"}}),
        ("import/run", {"dataBase64": STATEMENT}),
        ("rule/apply", {}),
        ("category/delete", {"id": FOOD, "rule": "cascade"}),
        ("transaction/delete", {"ids": [SECOND]}),
        ("history/undo", {}),
        ("store/backup", {"path": str(folder / "backup.sqlite")}),
    ]
