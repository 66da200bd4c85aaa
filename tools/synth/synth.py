#!/usr/bin/env python3
"""Synthesises the design for Cyclone V with Yosys, and checks its size and its wires.

Writes OUT/<top>.json. Quartus maps differently, so the figures are estimates.
"""

import argparse
import json
import math
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import area
import checks
import netlist
from timing import Timing

ROOT = Path(__file__).resolve().parents[2]
DEFAULT_SIZE = {"WIDTH": 2200, "HEIGHT": 1125, "LANES": 200, "STAGES": 16, "TRAILS": 1,
                "RULE": 6152}
DEVICE = {"alms": 41_910, "m10k": 553}
BOARD_BUDGET = {"alms": 22_500, "m10k": 450}
XL_BUDGET = {"alms": 27_500, "m10k": 450}
# Yosys's own script but for -t, which gives every path its least depth. Without it, a path may grow
# as deep as the deepest to save a LUT, and a function of three bits can end up four LUTs deep.
MAPPING = "+&scorr;&sweep;&dc2;&dch,-f;&if,-W,600,-t;&mfs"
HALF_RATE_CLOCK = "host_clk_i"
MODES = ROOT / "rtl" / "video_modes.txt"


@dataclass(frozen=True)
class Top:
    module: str
    source_lists: tuple[str, ...]
    budget: dict[str, int]  # at the default size; any other must only fit the device
    xl: bool = False

    def sources(self) -> list[Path]:
        lists = [ROOT / name for name in self.source_lists]
        return [file.parent / name for file in lists for name in file.read_text().split()]

    def parameters(self) -> list[str]:
        source = next(file for file in self.sources() if file.stem == self.module)
        return re.findall(r"parameter integer (\w+)", source.read_text())


TOPS = {
    "core": Top("life_core", ("rtl/files.f",), {"alms": 21_500, "m10k": 440}),
    "mister": Top("life_mister", ("rtl/files.f", "mister/files.f"), BOARD_BUDGET),
    "de10_nano": Top("life_de10_nano", ("rtl/files.f", "quartus/files.f"), BOARD_BUDGET),
    "mister_xl": Top("life_mister", ("rtl/files.f", "mister/files.f"), XL_BUDGET, xl=True),
}


def mode_values(top: Top, video: str) -> dict[str, int]:
    ask = "mister" if top.module == "life_mister" else "values"
    answer = subprocess.check_output(["awk", "-v", f"mode={video}", "-v", f"ask={ask}", "-f",
                                      ROOT / "tools/boards/video_mode.awk", MODES], text=True)
    return {name: int(value) for name, value in re.findall(r"(\w+)=(\d+)", answer)}


def parameters_of(top: Top, size: dict[str, int], mode: dict[str, int]) -> dict[str, int]:
    """The XL core's board is chosen at run time, so of `size` it takes only the stages' part."""
    if top.xl:
        size = {"XL": 1, "WIDTH": 2240, "HEIGHT": 1125, "LANES": 64,
                "STAGES": min(size["STAGES"], 32), "RULE": size["RULE"]}
    return size | {name: value for name, value in mode.items() if name in top.parameters()}


def run_yosys(top: Top, size: dict[str, int], out: Path) -> Path:
    parameters = " ".join(f"-set {name} {value}" for name, value in size.items())
    script = [
        "read_verilog -sv -defer " + " ".join(f'"{source}"' for source in top.sources()),
        f"chparam {parameters} $abstract\\{top.module}",
        f"hierarchy -check -top {top.module}",
        "proc",
        "select -assert-none t:$*latch* t:$sr",
        # These come many times over: mapping one of each in place of all saves minutes.
        "setattr -mod -set keep_hierarchy 1 *life_fixed_stage *life_ram_tile",
        f"scratchpad -set abc9.script {MAPPING}",
        f"synth_intel_alm -family cyclonev -noiopad -noclkbuf -top {top.module}",
        "setattr -mod -unset keep_hierarchy",
        "flatten",
        "check -assert",
        "write_json netlist.json",
    ]
    out.mkdir(parents=True, exist_ok=True)
    # Yosys only warns of some constructs that it does not connect.
    options = ["-q", "-e", "implicitly declared", "-l", "yosys.log"]
    (out / "synth.ys").write_text("\n".join(script) + "\n")
    subprocess.run(["yosys", *options, "synth.ys"], cwd=out, check=True)
    return out / "netlist.json"


def report(name: str, size: dict[str, int], video: str, out: Path) -> bool:
    top = TOPS[name]
    result = out / f"{name}.json"
    result.unlink(missing_ok=True)
    mode = mode_values(top, video)
    if name == "de10_nano" and mode["VIC"] == 0:
        print(f"{name}: left out, since {video} is not an HDMI mode", flush=True)
        return True
    parameters = parameters_of(top, size, mode)
    design = netlist.read_netlist(run_yosys(top, parameters, out / name), top.module)

    timing = Timing(design)
    has_two_clocks = mode.get("HOST_HZ", mode["CLOCK_HZ"]) != mode["CLOCK_HZ"]
    paths = timing.paths(design.inputs[HALF_RATE_CLOCK][0] if has_two_clocks else None)
    slowest = max(paths, key=lambda path: path.ns / path.periods)
    figures = {
        "alms": area.estimate_alms(design),
        "m10k": design.count(netlist.M10K),
        "mlabs": area.count_mlabs(design),
        "lut_depth": max(timing.depths(timing.starts()).values()),
        "estimated_ns": round(slowest.ns / slowest.periods, 2),
        "lanes": parameters["LANES"],
        "stages": parameters["STAGES"],
        "flip_flops": design.count(netlist.FLIP_FLOP),
        "multipliers": design.count(*netlist.MULTIPLIERS),
    }
    result.write_text(json.dumps(figures, indent=2) + "\n")
    print(f"{name} (estimated): " + ", ".join(f"{key} {value}" for key, value in figures.items())
          + f"\n  slowest: {timing.describe(slowest)}", flush=True)

    period_ns = math.floor(1e10 / mode["CLOCK_HZ"]) / 10
    faults = [f"{key} is {figures[key]}, over its limit of {limit}"
              for key, limit in (top.budget if size == DEFAULT_SIZE else DEVICE).items()
              if figures[key] > limit]
    faults += checks.faults(timing, paths, period_ns)
    sys.stderr.write("".join(f"{name}: {fault}\n" for fault in faults))
    return not faults


def main() -> int:
    modes = re.findall(r"^\d\S*", MODES.read_text(), re.M)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--top", choices=TOPS, action="append", help="default: all")
    parser.add_argument("--video", choices=modes, default=modes[0])
    parser.add_argument("--jobs", type=int, default=1)
    for name, default in DEFAULT_SIZE.items():
        parser.add_argument(f"--{name.lower()}", type=int, default=default)
    options = parser.parse_args()
    size = {name: getattr(options, name.lower()) for name in DEFAULT_SIZE}
    try:
        with ThreadPoolExecutor(options.jobs) as pool:
            passed = list(pool.map(lambda name: report(name, size, options.video, options.out),
                                   options.top or TOPS))
    except subprocess.CalledProcessError:
        return 1  # Yosys has said why
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
