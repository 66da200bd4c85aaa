#!/usr/bin/env python3
"""Synthesises the design for Cyclone V with Yosys, and checks its size and logic depth.

Writes OUT/<top>.json. Quartus maps differently, so the figures are estimates.
"""

import argparse
import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import netlist

ROOT = Path(__file__).resolve().parents[2]
DEFAULT_SIZE = {"WIDTH": 2200, "HEIGHT": 1125, "LANES": 200, "STAGES": 16}
DEVICE = {"alms": 41_910, "m10k": 553}
BOARD_BUDGET = {"alms": 21_000, "m10k": 430}
XL_BUDGET = {"alms": 26_000, "m10k": 450}
MAX_LUT_DEPTH = 4


@dataclass(frozen=True)
class Top:
    module: str
    source_lists: tuple[str, ...]
    budget: dict[str, int]  # at the default size; any other must only fit the device
    xl: bool = False


TOPS = {
    "core": Top("life_core", ("rtl/files.f",), {"alms": 20_000, "m10k": 420}),
    "mister": Top("life_mister", ("rtl/files.f", "mister/files.f"), BOARD_BUDGET),
    "de10_nano": Top("life_de10_nano", ("rtl/files.f", "quartus/files.f"), BOARD_BUDGET),
    "mister_xl": Top("life_mister", ("rtl/files.f", "mister/files.f"), XL_BUDGET, xl=True),
}


def parameters_of(top: Top, size: dict[str, int]) -> dict[str, int]:
    """The XL core's board is chosen at run time, so of `size` it takes only the stages."""
    if not top.xl:
        return size
    return {"XL": 1, "WIDTH": 2240, "HEIGHT": 1125, "LANES": 64, "STAGES": min(size["STAGES"], 32)}


def run_yosys(top: Top, size: dict[str, int], out: Path) -> Path:
    lists = [ROOT / name for name in top.source_lists]
    sources = [file.parent / name for file in lists for name in file.read_text().split()]
    parameters = " ".join(f"-set {name} {value}" for name, value in size.items())
    script = [
        "read_verilog -sv -defer " + " ".join(f'"{source}"' for source in sources),
        f"chparam {parameters} $abstract\\{top.module}",
        f"hierarchy -check -top {top.module}",
        "proc",
        "select -assert-none t:$*latch* t:$sr",
        # The Conway stages are all alike: mapping one in place of all saves minutes.
        "setattr -mod -set keep_hierarchy 1 *life_conway_stage",
        f"synth_intel_alm -family cyclonev -noiopad -noclkbuf -top {top.module}",
        "setattr -mod -unset keep_hierarchy",
        "flatten",
        "check -assert",
        "write_json netlist.json",
    ]
    out.mkdir(parents=True, exist_ok=True)
    # Yosys only warns of some constructs that it does not connect.
    options = ["-q", "-e", "implicitly declared", "-l", "yosys.log"]
    subprocess.run(["yosys", *options, "-p", "; ".join(script)], cwd=out, check=True)
    return out / "netlist.json"


def report(name: str, size: dict[str, int], out: Path) -> bool:
    top = TOPS[name]
    result = out / f"{name}.json"
    result.unlink(missing_ok=True)
    parameters = parameters_of(top, size)
    design = netlist.read_netlist(run_yosys(top, parameters, out / name), top.module)
    depths = netlist.lut_depths(design)
    figures = {
        "alms": netlist.estimate_alms(design),
        "m10k": design.count(netlist.M10K),
        "lut_depth": max(depths.values()),
        "lanes": parameters["LANES"],
        "stages": parameters["STAGES"],
        "flip_flops": design.count(netlist.FLIP_FLOP),
        "multipliers": design.count(*netlist.MULTIPLIERS),
    }
    result.write_text(json.dumps(figures, indent=2) + "\n")
    print(f"{name} (estimated): " + ", ".join(f"{key} {value}" for key, value in figures.items()))

    limits = (top.budget if size == DEFAULT_SIZE else DEVICE) | {"lut_depth": MAX_LUT_DEPTH}
    broken = [key for key, limit in limits.items() if figures[key] > limit]
    for key in broken:
        print(f"{name}: {key} is {figures[key]}, over its limit of {limits[key]}", file=sys.stderr)
    for register, depth in sorted(netlist.register_depths(design, depths).items()):
        if depth > MAX_LUT_DEPTH:
            print(f"  depth {depth} before {register}", file=sys.stderr)
    return not broken


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--top", choices=TOPS, action="append", help="default: all")
    for name, default in DEFAULT_SIZE.items():
        parser.add_argument(f"--{name.lower()}", type=int, default=default)
    options = parser.parse_args()
    size = {name: getattr(options, name.lower()) for name in DEFAULT_SIZE}
    try:
        passed = [report(name, size, options.out) for name in options.top or TOPS]
    except subprocess.CalledProcessError:
        return 1  # Yosys has said why
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
