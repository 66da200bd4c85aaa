"""A flat Cyclone V netlist, as Yosys writes it in JSON."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

ADDER = "MISTRAL_ALUT_ARITH"
MLAB = "MISTRAL_MLAB"  # one bit of a block
FLIP_FLOP = "MISTRAL_FF"
M10K = "MISTRAL_M10K"
LUTS = {"MISTRAL_NOT"} | {f"MISTRAL_ALUT{inputs}" for inputs in range(2, 7)}
MULTIPLIERS = {"MISTRAL_MUL9X9", "MISTRAL_MUL18X18", "MISTRAL_MUL27X27"}

OUTPUT_PORTS = {"Q", "SO", "CO", "Y", "B1DATA"}
CLOCK_PORTS = {"CLK", "CLK1"}
MLAB_BITS = 20
MLAB_SHARED_PORTS = ("A1ADDR", "A1EN", "B1ADDR")


@dataclass(frozen=True)
class Cell:
    kind: str
    ports: dict[str, list[int]]  # the nets on each port, without constants

    def input_pins(self) -> list[tuple[str, int]]:
        """Port and net, for all but the clock."""
        return [(port, net) for port, nets in self.ports.items()
                if port not in OUTPUT_PORTS and port not in CLOCK_PORTS for net in nets]

    def inputs(self) -> set[int]:
        return {net for _, net in self.input_pins()}

    def output_pins(self) -> list[tuple[str, int]]:
        return [(port, net) for port in OUTPUT_PORTS for net in self.ports.get(port, [])]

    def clock(self) -> int | None:
        return next((net for port in CLOCK_PORTS for net in self.ports.get(port, [])), None)

    def shared_pins(self) -> tuple[tuple[int, ...], ...]:
        """What all the bits of one MLAB have in common."""
        return tuple(tuple(self.ports[port]) for port in MLAB_SHARED_PORTS)


@dataclass(frozen=True)
class Netlist:
    cells: list[Cell]
    names: dict[int, str]
    inputs: dict[str, list[int]]
    outputs: dict[str, list[int]]

    def count(self, *kinds: str) -> int:
        return sum(cell.kind in kinds for cell in self.cells)


def name_rank(name: str, bits: int) -> tuple[int, int, int]:
    """Of a net's names, the least is the one to look for in the RTL."""
    if "$" in name or "MISTRAL" in name:
        return 3, 0, len(name)
    if name.endswith("_q"):
        return 0, 0, -name.count(".")
    # A register's own output is narrower than the bundles that pass it on.
    return (1, bits, -name.count(".")) if name.endswith("_o") else (2, 0, len(name))


def label(name: str, place: int) -> str:
    """Yosys may keep only a bundle's name for a register. Its bit then tells which member it is."""
    if "_MISTRAL" in name:
        return re.sub("_MISTRAL.*", " (logic)", name)
    return name if name.endswith("_q") or place == 0 else f"{name}[{place}]"


def read_netlist(path: Path, top: str) -> Netlist:
    def nets(bits: list[int | str]) -> list[int]:
        return [bit for bit in bits if isinstance(bit, int)]

    module = json.loads(path.read_text())["modules"][top]
    cells = [Cell(cell["type"], {port: nets(bits) for port, bits in cell["connections"].items()})
             for cell in module["cells"].values()]
    # An unknown kind could hide logic from every figure.
    unknown = {cell.kind for cell in cells} - LUTS - MULTIPLIERS - {ADDER, MLAB, FLIP_FLOP, M10K}
    if unknown:
        raise ValueError(f"cells of unknown kinds: {', '.join(sorted(unknown))}")

    bits = {name: entry["bits"] for name, entry in module["netnames"].items()}
    worst_first = sorted(bits, key=lambda name: name_rank(name, len(bits[name])), reverse=True)
    names = {net: label(name, place) for name in worst_first
             for place, net in enumerate(bits[name]) if isinstance(net, int)}
    inputs, outputs = ({name: nets(port["bits"]) for name, port in module["ports"].items()
                        if port["direction"] == direction} for direction in ("input", "output"))
    return Netlist(cells, names, inputs, outputs)
