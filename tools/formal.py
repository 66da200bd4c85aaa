#!/usr/bin/env python3
"""Proves the claims of tests/formal/ with Yosys, yosys-smtbmc and z3, by induction.

Each proof leaves its logs, its cover traces and any counterexample in OUT/<name>/.
"""

import argparse
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
HARNESSES = ROOT / "tests" / "formal"


@dataclass(frozen=True)
class Proof:
    name: str
    harness: str
    clocks: int  # from power-on, and also the depth of the induction
    cover_clocks: int
    parameters: dict[str, int] = field(default_factory=dict)


PROOFS = [
    Proof("conway_stage", "conway_stage_proof", 6, 16),
    Proof("conway_stage_one_lane", "conway_stage_proof", 6, 16, {"LANES": 1}),
    Proof("conway_stage_xl", "conway_stage_proof", 6, 24, {"HALF_RATE": 1}),
    Proof("table_stage", "table_stage_proof", 7, 20),
    Proof("raster", "raster_proof", 20, 0),
    Proof("raster_tiny", "raster_proof", 20, 130,
          {"H_FRONT": 2, "H_SYNC": 3, "H_BACK": 11, "H_ACTIVE": 4,
           "V_FRONT": 1, "V_SYNC": 1, "V_BACK": 1, "V_ACTIVE": 2}),
]


def sources() -> list[Path]:
    """A file of tests/formal/ takes the place of its namesake in rtl/."""
    design = [ROOT / "rtl" / name for name in (ROOT / "rtl" / "files.f").read_text().split()]
    kept = [file for file in design if not (HARNESSES / file.name).exists()]
    return kept + sorted(HARNESSES.glob("*.sv"))


def write_model(proof: Proof) -> list[str]:
    parameters = "".join(f" -chparam {name} {value}" for name, value in proof.parameters.items())
    script = [
        "read_verilog -sv -formal -defer " + " ".join(f'"{file}"' for file in sources()),
        f"hierarchy -check -top {proof.harness}{parameters}",
        "proc",
        "memory_collect",
        "memory_map",
        # This joins a harness's `hierconn` wires to the design's wires of the same name.
        "flatten",
        # One that found no namesake would be left undriven.
        "check -assert",
        "setundef -anyseq",
        "opt -keepdc -fast -nosdff -nodffe",
        "wreduce -keepdc",
        "opt_clean",
        "write_smt2 -wires model.smt2",
    ]
    return ["yosys", "-q", "-p", "; ".join(script)]


def steps(proof: Proof) -> dict[str, list[str]]:
    def solve(*options: str) -> list[str]:
        return ["yosys-smtbmc", "-s", "z3", "--unroll", "--logic", "QF_BV", "--noprogress",
                *options, "model.smt2"]

    result = {"model": write_model(proof)}
    clocks = str(proof.clocks)
    result["start"] = solve("-t", clocks, "--dump-vcd", "counterexample.vcd")
    result["induction"] = solve("-i", "-t", clocks, "--dump-vcd", "induction.vcd")
    if proof.cover_clocks:
        result["cover"] = solve("-c", "-t", str(proof.cover_clocks), "--dump-vcd", "cover%.vcd")
    return result


def prove(proof: Proof, out: Path) -> bool:
    folder = out / proof.name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    began = time.monotonic()
    for step, command in steps(proof).items():
        log = folder / f"{step}.log"
        with log.open("w") as file:
            run = subprocess.run(command, cwd=folder, stdout=file, stderr=subprocess.STDOUT)
        if run.returncode != 0:
            last_lines = "\n".join(log.read_text().splitlines()[-12:])
            print(f"FAILED  {proof.name}: see {log}\n{last_lines}", flush=True)
            return False
    print(f"proved  {proof.name} ({time.monotonic() - began:.0f} s)", flush=True)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--only", choices=[proof.name for proof in PROOFS], action="append")
    options = parser.parse_args()
    chosen = [proof for proof in PROOFS if not options.only or proof.name in options.only]
    with ThreadPoolExecutor(options.jobs) as pool:
        proved = list(pool.map(lambda proof: prove(proof, options.out), chosen))
    return 0 if all(proved) else 1


if __name__ == "__main__":
    sys.exit(main())
