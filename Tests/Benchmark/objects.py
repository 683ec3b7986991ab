"""Fetches and cascades on a `--model` store."""

import random
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from uuid import UUID

from bulk import delete_and_undo
from client import Json
from household import PLACES, SHOPS
from table import Row, Timing, under, worst
from workspace import Workspace

MODEL = ["--model", str(Path(__file__).with_name("library.json"))]
BIG_PUBLISHER = "00000000-0000-4000-8000-000000000000"
FETCH: Json = {
    "entity": "Book",
    "sort": [{"key": "title"}],
    "select": ["title", "publisher.name", "reviews.@count"],
    "limit": 50,
}


def library(books: int) -> Iterator[Json]:
    """One publisher has half the books. They have no reviews, so that its cascade has a known size."""
    rng = random.Random(1)

    def new_id() -> str:
        return str(UUID(int=rng.getrandbits(128), version=4))

    others = [new_id() for _ in range(200)]
    for index, publisher in enumerate([BIG_PUBLISHER, *others]):
        yield {"entity": "Publisher", "id": publisher, "values": {"name": f"Press {index}"}}
    for index in range(books):
        book, publisher = new_id(), BIG_PUBLISHER if index % 2 else rng.choice(others)
        title = f"{rng.choice(SHOPS)} {rng.choice(PLACES)} {rng.randrange(books)}"
        values = {"title": title, "pages": rng.randint(40, 900), "publisher": publisher}
        yield {"entity": "Book", "id": book, "values": values}
        if index % 20 == 0:
            for _ in range(rng.randint(1, 3)):
                yield {"entity": "Review", "values": {"stars": rng.randint(1, 5), "book": book}}


def store(space: Workspace) -> Path:
    def load(path: Path) -> None:
        operations = (("object/create", params) for params in library(2 * space.small))
        with space.serve(path, *MODEL) as server:
            while batch := list(islice(operations, 2000)):
                server.batch(batch)

    return space.file(f"library-{2 * space.small}.sqlite", load)


def fetch(space: Workspace) -> Iterator[Row]:
    with space.serve(store(space), *MODEL) as server:
        saved = Timing(server.repeat("object/fetch", FETCH, 30), server.peak_mib())
        context = {"contextId": "form"}
        server.call("context/open", context)
        first, second, *_ = (row["id"] for row in server.call("object/fetch", FETCH)["rows"])
        server.call("object/update", {**context, "id": first, "values": {"title": "A new title"}})
        server.call("object/create", {**context, "entity": "Review", "values": {"book": first}})
        server.call("object/delete", {**context, "ids": [second]})
        edited = Timing(server.repeat("object/fetch", FETCH | context, 30), server.peak_mib())
    work = f"`--model`: 50 of {2 * space.small:,} with a path and an `@count`, with or without unsaved edits"
    yield under(work, worst([saved, edited]), 20)


def cascade(space: Workspace) -> Iterator[Row]:
    work = f"`--model`: cascade delete of {space.small:,} objects"
    delete, count = ("object/delete", {"ids": [BIG_PUBLISHER]}), ("object/fetch", {"entity": "Book", "limit": 1})
    yield delete_and_undo(space, work, space.copy(store(space)), MODEL, delete, count)
