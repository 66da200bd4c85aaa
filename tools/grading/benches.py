"""The small benches of tests/grading/CMakeLists.txt, and the RTL that they are graded on."""

import json
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RTL_FOLDERS = ("rtl", "mister", "quartus")


@dataclass(frozen=True)
class Bench:
    name: str
    model: str  # the target that runs Verilator; empty if the tests run it themselves
    parts: str  # the folder that it writes to
    tests: str
    suits: str
    outer: bool

    @property
    def target(self) -> str:
        return f"{self.name}_bench"

    def command(self, build: Path) -> list[str]:
        program = build / "tests" / "grading" / self.target
        return [str(program), f"--gtest_filter={self.tests}", "--gtest_fail_fast"]


def read_benches(build: Path) -> list[Bench]:
    return [Bench(**entry) for entry in json.loads((build / "benches.json").read_text())]


def rtl_files() -> list[str]:
    """Paths from the top of the repository."""
    return [f"{folder}/{name}" for folder in RTL_FOLDERS
            for name in (ROOT / folder / "files.f").read_text().split()]
