#!/usr/bin/env python3
"""Runs the small benches and the library's tests, and counts the lines that they reach."""

import argparse
import json
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benches import ROOT, read_benches, rtl_files

LEAST_PERCENT = {"RTL": 98, "cpp_model": 95}
LIBRARY_TESTS = ("engines/engine_tests", "files/file_tests", "model/model_tests", "fuzz/fuzz_tests")

Lines = dict[tuple[str, int], bool]  # by file and number: whether it was reached


def run_tests(build: Path, folder: Path, jobs: int) -> None:
    def run(command: list[str]) -> None:
        log = folder / f"{Path(command[0]).name}.log"
        with log.open("w") as file:
            if subprocess.run(command, cwd=folder, stdout=file, stderr=file).returncode != 0:
                raise SystemExit(f"A test failed: see {log}")

    commands = [bench.command(build) for bench in read_benches(build) if bench.model]
    commands += [[str(build / "tests" / name), "--gtest_filter=-Long*"] for name in LIBRARY_TESTS]
    with ThreadPoolExecutor(jobs) as pool:
        list(pool.map(run, commands))


def rtl_lines(folder: Path) -> Lines:
    """A line counts only if each of its branches was taken, by any instance in any bench."""
    taken: dict[str, bool] = {}
    for file in folder.glob("*.counts"):
        for entry in file.read_text().splitlines()[1:]:
            point, _, count = entry.rpartition(" ")
            taken[point] = taken.get(point, False) or count != "0"
        file.unlink()

    branches: dict[tuple[str, ...], bool] = {}
    for point, reached in taken.items():
        fields = dict(re.findall("\x01(\\w+)\x02([^\x01']*)", point))
        branch = (fields["f"], fields.get("S", fields["l"]), fields["n"], fields["o"])
        branches[branch] = branches.get(branch, False) or reached

    names = {str(ROOT / name): name for name in rtl_files()}
    lines: Lines = {}
    for (path, spans, *_), reached in branches.items():
        for first, last in re.findall(r"(\d+)-?(\d*)", spans) if path in names else []:
            for number in range(int(first), int(last or first) + 1):
                lines[names[path], number] = lines.get((names[path], number), True) and reached
    return lines


def library_lines(build: Path) -> Lines:
    report = subprocess.run(
        ["gcovr", "--json", "--root", ROOT, "--filter", "cpp_model/", build / "cpp_model"],
        cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    return {(file["file"], line["line_number"]): line["count"] > 0
            for file in json.loads(report)["files"] for line in file["lines"]
            if not line.get("gcovr/noncode") and not line.get("gcovr/excluded")}


def judge(name: str, lines: Lines, listing: Path) -> bool:
    missed = sorted(place for place, reached in lines.items() if not reached)
    listing.write_text("".join(
        f"{file}:{number}: {(ROOT / file).read_text().splitlines()[number - 1].strip()}\n"
        for file, number in missed))
    percent = 100 - 100 * len(missed) / len(lines)
    print(f"{name}: {percent:.1f}% of {len(lines)} lines (at least {LEAST_PERCENT[name]}%). "
          f"The other {len(missed)} are in {listing}")
    return percent >= LEAST_PERCENT[name]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    build = options.build.resolve()
    folder = build / "report"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for old_counts in build.rglob("*.gcda"):
        old_counts.unlink()

    run_tests(build, folder, options.jobs)
    results = {"RTL": rtl_lines(folder), "cpp_model": library_lines(build)}
    passed = [judge(name, lines, folder / f"{name}-missed.txt") for name, lines in results.items()]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
