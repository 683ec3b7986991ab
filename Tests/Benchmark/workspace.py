"""The files and stores of a run, each made when first needed."""

import os
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import data
from client import Server
from table import Timing


@dataclass
class Workspace:
    binary: Path
    folder: Path
    scratch: Path
    small: int

    @property
    def large(self) -> int:
        return self.small * 10

    def serve(self, store: Path, *options: str) -> Server:
        return Server([str(self.binary), "--db", str(store), *options])

    def file(self, name: str, make: Callable[[Path], object]) -> Path:
        path = self.folder / name
        if not path.exists():
            # Made aside, so that an interrupted run leaves nothing half done for the next to reuse.
            draft = self.scratch / name
            make(draft)
            self.keep(draft, name)
        return path

    def keep(self, draft: Path, name: str) -> None:
        for suffix in ("-wal", "-shm", ""):
            source, target = Path(f"{draft}{suffix}"), self.folder / f"{name}{suffix}"
            target.unlink(missing_ok=True)
            if source.exists():
                source.rename(target)

    def copy(self, store: Path) -> Path:
        """A store to write to, so that every run starts from the same rows."""
        path = self.unused_store()
        for suffix in ("", "-wal"):
            if Path(f"{store}{suffix}").exists():
                with open(shutil.copyfile(f"{store}{suffix}", f"{path}{suffix}"), "rb") as file:
                    # Or else the first timed sync would pay for the copy.
                    os.fsync(file.fileno())
        return path

    def unused_store(self) -> Path:
        for path in self.scratch.glob("work.sqlite*"):
            path.unlink()
        return self.scratch / "work.sqlite"

    def csv(self, rows: int, category: str | None = None) -> Path:
        return self.file(f"{category or 'all'}-{rows}.csv", lambda path: data.write_csv(path, rows, category))

    def journal(self) -> Path:
        return self.file(f"all-{self.small}.journal", lambda path: data.write_journal(path, self.small))

    def store(self, rows: int, category: str | None = None) -> Path:
        return self.file(f"{category or 'all'}-{rows}.sqlite", lambda path: self.load(path, rows, category))

    def load(self, store: Path, rows: int, category: str | None = None) -> Timing:
        source = self.csv(rows, category)
        with self.serve(store) as server:
            server.call("store/info", {})
            seconds, result = server.timed("import/run", {"path": str(source)})
            if result["added"] != rows:
                raise RuntimeError(f"imported {result['added']} of {rows} rows")
            return Timing([seconds], server.peak_mib())

    def time_import(self, rows: int) -> Timing:
        """Keeps the store, since a second import of the large size would take much of the run."""
        store = self.unused_store()
        timing = self.load(store, rows)
        self.keep(store, f"all-{rows}.sqlite")
        return timing
