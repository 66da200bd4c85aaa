#!/usr/bin/env python3
"""Plants seeded random faults in the RTL, and counts those that the tests catch.

A run that was stopped goes on where it was, unless the sources have changed.
"""

import argparse
import json
import re
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path
from threading import Lock

from benches import ROOT, RTL_FOLDERS
from faults import Fault, random_faults
from workshop import Verdict, Workshop, digest, source_files

FAULTS = 200
LEAST_PERCENT = 95
EQUIVALENTS = ROOT / "tests" / "grading" / "equivalent_faults.txt"


class Journal:
    """The verdicts so far, by the fault's number."""

    def __init__(self, path: Path) -> None:
        graded = source_files(("art", "cpp_model", "sim", "tests", *RTL_FOLDERS))
        self.path = path
        self.sources = digest([file for file in graded if file != EQUIVALENTS])
        saved = json.loads(path.read_text()) if path.exists() else {}
        verdicts = saved["verdicts"] if saved.get("sources") == self.sources else {}
        self.verdicts = {int(number): Verdict(**entry) for number, entry in verdicts.items()}

    def add(self, number: int, verdict: Verdict) -> None:
        self.verdicts[number] = verdict
        verdicts = {number: asdict(verdict) for number, verdict in self.verdicts.items()}
        draft = self.path.with_suffix(".new")
        draft.write_text(json.dumps({"sources": self.sources, "verdicts": verdicts}, indent=1))
        draft.replace(self.path)

    def numbers(self, outcome: str) -> list[int]:
        return sorted(n for n, verdict in self.verdicts.items() if verdict.outcome == outcome)

    def untried(self) -> Iterator[int]:
        """Each fault that does not compile is replaced by one more."""
        number = 0
        while number < FAULTS + len(self.numbers("does not compile")):
            if number not in self.verdicts:
                yield number
            number += 1


def equivalence_reasons() -> dict[tuple[str, str, str], str]:
    entries = re.findall(r"^(\S+)\n  - (.*)\n  \+ (.*)\n  (\S.*)", EQUIVALENTS.read_text(), re.M)
    return {(file, before, after): reason for file, before, after, reason in entries}


def open_workshops(out: Path, jobs: int, check: bool) -> list[Workshop]:
    def open_one(job: int) -> Workshop:
        workshop = Workshop(out / f"job{job}")
        # A bench that failed anyway would catch everything.
        for bench in workshop.benches[job::jobs] if check else []:
            workshop.must(*workshop.test(bench))
        return workshop

    print("Building and running the benches with no fault", flush=True)
    with ThreadPoolExecutor(jobs) as pool:
        return list(pool.map(open_one, range(jobs)))


def try_faults(workshops: list[Workshop], faults: list[Fault], numbers: Iterator[int],
               journal: Journal | None) -> None:
    lock = Lock()

    def work(workshop: Workshop) -> None:
        while True:
            with lock:
                number = next(numbers, None)
            if number is None:
                return
            began = time.monotonic()
            verdict = workshop.try_fault(faults[number])
            with lock:
                if journal:
                    journal.add(number, verdict)
                print(f"{number:3} {faults[number].file}:{faults[number].line}: {verdict.outcome}"
                      f" {verdict.by} ({time.monotonic() - began:.0f} s)", flush=True)

    with ThreadPoolExecutor(len(workshops)) as pool:
        list(pool.map(work, workshops))


def report(journal: Journal, faults: list[Fault]) -> bool:
    reasons = equivalence_reasons()
    caught = len(journal.numbers("caught"))
    missed = equivalent = 0
    for number in journal.numbers("survived"):
        fault = faults[number]
        reason = reasons.get((fault.file, fault.before, fault.after))
        print(f"\nSurvivor {number}, {fault}" + (f"\n  Equivalent: {reason}" if reason else ""))
        equivalent += reason is not None
        missed += reason is None
    percent = 100 * caught / (caught + missed)
    print(f"\nCaught {caught}, missed {missed}: {percent:.1f}% (at least {LEAST_PERCENT}%). Not "
          f"counted: {equivalent} equivalent, {len(journal.numbers('does not compile'))} that do "
          "not compile.")
    return percent >= LEAST_PERCENT


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("only", type=int, nargs="*", help="try just these, and keep no score")
    options = parser.parse_args()
    out = options.out.resolve()
    faults = list(random_faults(options.seed))
    if options.only:
        try_faults(open_workshops(out, options.jobs, False), faults, iter(options.only), None)
        return 0

    journal = Journal(out / f"seed{options.seed}.json")
    workshops: list[Workshop] = []
    while next(journal.untried(), None) is not None:
        workshops = workshops or open_workshops(out, options.jobs, not journal.verdicts)
        try_faults(workshops, faults, journal.untried(), journal)
    return 0 if report(journal, faults) else 1


if __name__ == "__main__":
    sys.exit(main())
