"""SIGKILL at a random write of a model migration, which a timer would mostly miss."""

import json
import shutil
from pathlib import Path

import strace
from server import Json, expect
from trial import Trial, expect_sound

OLD: list[Json] = [{"name": "text", "type": "string"}]
NEW: list[Json] = [
    {"name": "body", "type": "string", "renamedFrom": "text", "indexed": True},
    {"name": "rank", "type": "integer", "optional": False, "default": 7},
]


def run(trial: Trial) -> None:
    old, new = _model(trial.folder / "old.json", OLD), _model(trial.folder / "new.json", NEW)
    texts = [f"note {number} " * 20 for number in range(trial.size(50, 500))]
    original, log = trial.folder / "original.sqlite", trial.folder / "trace"
    with trial.serve(original, *old) as server:
        values = [{"entity": "Note", "values": {"text": text}} for text in texts]
        server.call("store/batch", operations=[{"method": "object/create", "params": each} for each in values])
        server.finish()

    rehearsal = Path(shutil.copy(original, trial.folder / "rehearsal.sqlite"))
    with trial.serve(rehearsal, *new, under=strace.tracing(log, "pwrite64")) as server:
        server.finish()
    writes = strace.most_by_one_thread(log)

    for number in trial.random.sample(range(1, writes + 1), trial.size(2, 50)):
        with trial.case(f"killed at write {number}") as store:
            shutil.copy(original, store)
            with trial.serve(store, *new, under=strace.injecting(log, "pwrite64", f"signal=KILL:when={number}")) as one:
                expect(one.finish() == -9, "the kill missed")
            trial.counts["kills in migration"] += 1
            with trial.serve(store, *new) as server:
                found = [row["values"] for row in server.call("object/fetch", entity="Note", limit=1000)["rows"]]
                lost = sum({"body": text, "rank": 7} not in found for text in texts)
                trial.counts["records lost"] += lost
                expect(not lost and len(found) == len(texts), f"{lost} objects lost, {len(found)} found")
                expect_sound(server, store)


def _model(path: Path, attributes: list[Json]) -> list[str]:
    path.write_text(json.dumps({"entities": [{"name": "Note", "attributes": attributes}]}))
    return ["--model", str(path)]
