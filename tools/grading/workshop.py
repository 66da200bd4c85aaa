"""A copy of the sources with its own build folder, in which one fault at a time is tried."""

import hashlib
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from benches import ROOT, RTL_FOLDERS, Bench, read_benches
from faults import Fault

COPIED = ("CMakeLists.txt", "LICENSE", "README.md", "art", "cpp_model", "docs", "examples",
          "packaging", "sim", "tests", "tools", *RTL_FOLDERS)

# Of the processor, so that a busy machine does not pass for a hang. A sound bench takes a fifth.
MOST_SECONDS = 400


@dataclass(frozen=True)
class Verdict:
    outcome: str  # "caught", "survived" or "does not compile"
    by: str = ""


def source_files(names: tuple[str, ...]) -> list[Path]:
    paths = (path for name in names for path in (ROOT / name, *(ROOT / name).rglob("*")))
    return sorted(path for path in paths if path.is_file())


def digest(files: list[Path]) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


class Workshop:
    def __init__(self, folder: Path) -> None:
        self.sources = folder / "sources"
        self.build = folder / "build"
        self.log = folder / "latest.log"
        self.copy_sources()
        self.must("cmake", "-S", str(self.sources), "-B", str(self.build), "-G", "Ninja",
                  "-DLIFE_TESTS=ON", "-DLIFE_INSTRUMENT=mutant", "-DLIFE_GPU=OFF")
        self.benches = read_benches(self.build)
        self.must(*self.make("small_benches"))
        self.sound_code = {bench.name: self.code(bench) for bench in self.benches if bench.model}

    def copy_sources(self) -> None:
        """Only those that differ, so that little is rebuilt."""
        for file in source_files(COPIED):
            copy = self.sources / file.relative_to(ROOT)
            if not copy.exists() or copy.read_bytes() != file.read_bytes():
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file, copy)

    def succeeds(self, *command: str) -> bool:
        with self.log.open("w") as log:
            return subprocess.run(command, stdout=log, stderr=log).returncode == 0

    def must(self, *command: str) -> None:
        if not self.succeeds(*command):
            raise SystemExit(f"{command[0]} fails with no fault planted: see {self.log}")

    def make(self, target: str) -> list[str]:
        return ["cmake", "--build", str(self.build), "--parallel", "1", "--target", target]

    def test(self, bench: Bench) -> list[str]:
        return ["prlimit", f"--cpu={MOST_SECONDS}", "--core=0", *bench.command(self.build)]

    def code(self, bench: Bench) -> str:
        return digest(sorted(Path(bench.parts).glob("*.cpp")))

    def try_fault(self, fault: Fault) -> Verdict:
        file = self.sources / fault.file
        sound = file.read_text()
        file.write_text(fault.plant(sound))
        try:
            return self.judge(fault.file)
        finally:
            file.write_text(sound)

    def failed_test(self) -> str | None:
        """The last one started, even if it crashed. Those skipped after it are announced too."""
        before_failure = self.log.read_text(errors="replace").partition("[  FAILED  ]")[0]
        started: list[str] = re.findall(r"\[ RUN +\] (\S+)", before_failure)
        return started[-1] if started else None

    def judge(self, file: str) -> Verdict:
        def suits(bench: Bench) -> bool:
            return bool(bench.suits and re.search(bench.suits, file))

        in_a_core = False
        for bench in sorted(self.benches, key=lambda bench: not suits(bench)):
            if not suits(bench) and (not bench.model or (bench.outer and in_a_core)):
                continue
            if bench.model:
                if not self.succeeds(*self.make(bench.model)):
                    return Verdict("does not compile")
                if self.code(bench) == self.sound_code[bench.name]:
                    continue
                in_a_core |= not bench.outer
            if not self.succeeds(*self.make(bench.target)):
                return Verdict("does not compile")
            if not self.succeeds(*self.test(bench)):
                return Verdict("caught", self.failed_test() or bench.target)
        return Verdict("survived")
