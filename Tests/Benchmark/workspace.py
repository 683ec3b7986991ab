"""The files and stores of a run, each made when first needed."""

import os
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import household
from client import Server
from filling import fill
from formats import write_csv, write_journal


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
        return self.file(f"{category or 'household'}-{rows}.csv", lambda path: write_csv(path, rows, category))

    def journal(self) -> Path:
        return self.file(f"household-{self.small}.journal", lambda path: write_journal(path, self.small))

    def store(self, rows: int) -> Path:
        def make(path: Path) -> None:
            with self.serve(path) as server:
                server.batch([*household.accounts(), *household.categories()])
                server.batch([*household.rules(), *household.budgets(), *household.schedules()])
            fill(path, rows)

        return self.file(f"household-{rows}.sqlite", make)
