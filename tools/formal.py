#!/usr/bin/env python3
"""Proves the claims of tests/formal/ (docs/spec/verification.md).

Each proof leaves its logs, its cover traces and any counterexample in OUT/<name>/.
"""

import argparse
import re
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
HARNESSES = ROOT / "tests" / "formal"


class Failure(Exception):
    """Its argument is the log of the step that failed."""


def sources() -> list[Path]:
    """A file of tests/formal/ takes the place of its namesake in rtl/."""
    design = [ROOT / "rtl" / name for name in (ROOT / "rtl" / "files.f").read_text().split()]
    kept = [file for file in design if not (HARNESSES / file.name).exists()]
    return kept + sorted(HARNESSES.glob("*.sv"))


def run(folder: Path, step: str, *command: str, must_say: str = "") -> None:
    log = folder / f"{step}.log"
    with log.open("w") as file:
        status = subprocess.run(command, cwd=folder, stdout=file, stderr=file).returncode
    if status != 0 or not re.search(must_say, log.read_text(), re.M):
        raise Failure(log)


@dataclass(frozen=True)
class Proof:
    name: str
    harness: str
    clocks: int
    cover_clocks: int = 0  # none if another size of the same harness has the cover traces
    parameters: dict[str, int] = field(default_factory=dict)
    cut: tuple[str, ...] = ()  # modules whose instances give any value at all
    contracts: bool = True  # the design's own assertions, which what is cut may not keep

    def elaborate(self, folder: Path, defines: str, *then: str) -> None:
        values = "".join(f" -chparam {name} {value}" for name, value in self.parameters.items())
        defines += " -DLIFE_ASSERT" if self.contracts else ""
        script = [
            f"read_verilog -sv -formal -defer {defines} "
            + " ".join(f'"{f}"' for f in sources()),
            f"hierarchy -check -top {self.harness}{values}",
            "proc",
            "setattr -unset keep t:$dff",  # ABC drops unused copies, and the traces must agree
            *(f"cutpoint t:*life_{module}*" for module in self.cut),
            "memory_collect",
            "memory_map",
            # This joins a harness's `hierconn` wires to the design's wires of the same name.
            "flatten",
            "select -assert-none a:hierconn",
            "setundef -undriven -anyseq",
            "opt -keepdc -fast -nosdff -nodffe",
            "wreduce -keepdc",
            "opt_clean",
        ]
        run(folder, "model", "yosys", "-q", "-p", "; ".join([*script, *then]))

    def prove(self, folder: Path) -> None:
        raise NotImplementedError


class Induction(Proof):
    """The claims hold for `clocks` from power-on, and after any `clocks` in which they held."""

    def prove(self, folder: Path) -> None:
        def solve(step: str, *options: str) -> None:
            run(folder, step, "yosys-smtbmc", "-s", "z3", "--unroll", "--logic", "QF_BV",
                "--noprogress", *options, "--dump-vcd", f"{step}%.vcd", "model.smt2")

        self.elaborate(folder, "", "write_smt2 -wires model.smt2")
        solve("start", "-t", str(self.clocks))
        solve("induction", "--noincr", "-i", "-t", f"{self.clocks}:{self.clocks}")
        if self.cover_clocks:
            solve("cover", "-c", "-t", str(self.cover_clocks))


class GateProof(Proof):
    """For ABC, the prover that comes with Yosys, where z3 would take hours."""

    def write_gates(self, folder: Path, defines: str) -> None:
        def write(name: str) -> list[str]:
            return ["opt_clean", f"write_rtlil {name}.il",
                    f"write_aiger -I -B -zinit -map {name}.map {name}.aig"]

        to_gates = ["opt_clean", "aigmap", "techmap", "dffunmap", "setundef -anyseq", "aigmap"]
        # A cover trace is a counterexample to the claim that there is none.
        self.elaborate(folder, defines, "design -save both", "chformal -cover -remove", *to_gates,
                       *write("claims"), "design -load both", "chformal -assert -remove",
                       f"techmap -map {HARNESSES}/cover_to_assert.v", *to_gates, *write("cover"))

    def abc(self, folder: Path, step: str, model: str, commands: str, must_say: str) -> None:
        run(folder, step, "yosys-abc", "-c", f"read {model}.aig; fold; strash; {commands}",
            must_say=must_say)

    def trace(self, folder: Path, model: str, clocks: int) -> None:
        self.abc(folder, f"{model}-trace", model, f"bmc3 -F {clocks}; write_cex -a {model}.aiw",
                 "was asserted in frame")
        run(folder, f"{model}-waveform", "yosys", "-q", "-p", f"read_rtlil {model}.il; "
            f"sim -r {model}.aiw -map {model}.map -clock clk_i -vcd {model}.vcd")

    def decide(self, folder: Path, commands: str, proved: str, refuted: str) -> None:
        try:
            self.abc(folder, "claims", "claims", commands, proved)
        except Failure:
            if re.search(refuted, (folder / "claims.log").read_text(), re.M):
                self.trace(folder, "claims", self.clocks)
                raise Failure(folder / "claims-waveform.log") from None
            raise


class Story(GateProof):
    """The harness tells a story that is over in `clocks`, all of which are unrolled."""

    def prove(self, folder: Path) -> None:
        self.write_gates(folder, "-DCONWAY_TABLES")
        self.decide(folder, f"frames -F {self.clocks} -i; orpos; iprove", "^UNSATISFIABLE",
                    "^SATISFIABLE")
        self.trace(folder, "cover", self.cover_clocks)


class GateInduction(GateProof):
    """As Induction."""

    def prove(self, folder: Path) -> None:
        self.write_gates(folder, "")
        self.decide(folder, f"bmc3 -F {self.clocks}", "^No output asserted", "was asserted in")
        self.abc(folder, "induction", "claims", f"orpos; ind -F {self.clocks}",
                 "^Networks are equivalent")
        self.trace(folder, "cover", self.cover_clocks)


def passes(name: str, clocks: int, taps: tuple[int, ...], **size: int) -> list[Proof]:
    return [Story(f"pass_{name}_{generations}_{edges}", "pass_proof", clocks, clocks,
                  size | {"CLOCKS": clocks, "GENERATIONS": generations, "EDGES": code},
                  cut=("bounding_box",))
            for generations in taps for code, edges in enumerate(("dead", "torus", "open"))]


PROOFS = [
    GateInduction("ddr_port", "ddr_port_proof", 10, 30),
    GateInduction("ddr_renderer", "ddr_renderer_proof", 30, 150, cut=("ram",)),
    GateInduction("ddr_stop", "ddr_stop_proof", 116, 40, contracts=False,
                  cut=("ram", "bursts", "word_fifo", "ddr_scheduler", "ddr_descriptor",
                       "ddr_writer", "ddr_renderer", "ddr_frame_buffers", "ddr_copier",
                       "ddr_scanout", "ddr_arbiter", "saver", "bounding_box")),
    Induction("ddr_queue", "ddr_queue_proof", 2, 14),
    Induction("ddr_reader", "ddr_reader_proof", 8, 20),
    Induction("ddr_writer", "ddr_writer_proof", 16, 20),
    Induction("loader", "loader_proof", 18),
    Induction("loader_tiny", "loader_proof", 18, 50, {"WIDTH": 8, "HEIGHT": 2, "LANES": 4}),
    Induction("loader_xl", "loader_proof", 26, 70, {"XL": 1, "LANES": 64}),
    Induction("fixed_stage", "fixed_stage_proof", 6, 16),
    Induction("fixed_stage_one_lane", "fixed_stage_proof", 6, 16, {"LANES": 1}),
    Induction("fixed_stage_xl", "fixed_stage_proof", 6, 24, {"HALF_RATE": 1}),
    # B1357/S02468 and B2468/S1357, so that each count is once in the rule and once not.
    Induction("fixed_stage_odd", "fixed_stage_proof", 6, 16, {"RULE": 0b101010101_010101010}),
    Induction("fixed_stage_even", "fixed_stage_proof", 6, 16, {"RULE": 0b010101010_101010100}),
    Induction("table_stage", "table_stage_proof", 7, 20),
    Induction("raster", "raster_proof", 20),
    Induction("raster_tiny", "raster_proof", 20, 130,
              {"H_FRONT": 2, "H_SYNC": 3, "H_BACK": 11, "H_ACTIVE": 4,
               "V_FRONT": 1, "V_SYNC": 1, "V_BACK": 1, "V_ACTIVE": 2}),
    Story("bounding_box", "bounding_box_proof", 24, 24),
    *passes("wide_halo", 200, (1, 4, 5), WORDS=2, HEIGHT=5, LANES=3, STAGES=5),
    *passes("shared_halo", 130, (1, 2), WORDS=2, HEIGHT=8, LANES=4, STAGES=2),
    *passes("pairs", 100, (3,), WORDS=1, HEIGHT=6, LANES=6, STAGES=3),
    *passes("one_word", 100, (3,), WORDS=1, HEIGHT=6, LANES=7, STAGES=3),
    *passes("one_lane", 140, (1,), WORDS=4, HEIGHT=4, LANES=1, STAGES=1),
]


def attempt(proof: Proof, out: Path) -> bool:
    folder = out / proof.name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    began = time.monotonic()
    try:
        proof.prove(folder)
    except Failure as failure:
        log = failure.args[0]
        last_lines = "\n".join(log.read_text().splitlines()[-12:])
        print(f"FAILED  {proof.name}: see {log}\n{last_lines}", flush=True)
        return False
    print(f"proved  {proof.name} ({time.monotonic() - began:.0f} s)", flush=True)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("only", nargs="*", help="just the proofs whose names start like these")
    options = parser.parse_args()
    chosen = [proof for proof in PROOFS if proof.name.startswith(tuple(options.only) or "")]
    if not chosen:
        parser.error("there is no such proof")
    with ThreadPoolExecutor(options.jobs) as pool:
        proved = list(pool.map(lambda proof: attempt(proof, options.out), chosen))
    return 0 if all(proved) else 1


if __name__ == "__main__":
    sys.exit(main())
