"""Size and logic depth of a flat Cyclone V netlist, as Yosys writes it in JSON."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass
from graphlib import TopologicalSorter
from pathlib import Path

ADDER = "MISTRAL_ALUT_ARITH"
MLAB = "MISTRAL_MLAB"
FLIP_FLOP = "MISTRAL_FF"
M10K = "MISTRAL_M10K"
LUTS = {"MISTRAL_NOT"} | {f"MISTRAL_ALUT{inputs}" for inputs in range(2, 7)}
MULTIPLIERS = {"MISTRAL_MUL9X9", "MISTRAL_MUL18X18", "MISTRAL_MUL27X27"}
OUTPUT_PORTS = {"Q", "SO", "CO", "Y", "B1DATA"}


@dataclass(frozen=True)
class Cell:
    kind: str
    ports: dict[str, list[int]]  # the nets on each port, without constants

    def inputs(self) -> set[int]:
        return {
            net for port, nets in self.ports.items() if port not in OUTPUT_PORTS for net in nets
        }


@dataclass(frozen=True)
class Netlist:
    cells: list[Cell]
    names: dict[int, str]

    def count(self, *kinds: str) -> int:
        return sum(cell.kind in kinds for cell in self.cells)


def read_netlist(path: Path, top: str) -> Netlist:
    module = json.loads(path.read_text())["modules"][top]
    cells = [
        Cell(
            cell["type"],
            {
                port: [net for net in nets if isinstance(net, int)]
                for port, nets in cell["connections"].items()
            },
        )
        for cell in module["cells"].values()
    ]
    # An unknown kind could hide logic from both figures.
    unknown = {cell.kind for cell in cells} - LUTS - MULTIPLIERS - {ADDER, MLAB, FLIP_FLOP, M10K}
    if unknown:
        raise ValueError(f"cells of unknown kinds: {', '.join(sorted(unknown))}")
    longest_first = sorted(module["netnames"].items(), key=lambda item: -len(item[0]))
    names = {net: name for name, wire in longest_first for net in wire["bits"]}
    return Netlist(cells, names)


def logic_alms(luts: list[set[int]]) -> int:
    """An ALM holds one 6-input LUT, or two smaller ones with at most 8 inputs between them."""
    users: dict[int, list[int]] = defaultdict(list)
    for index, inputs in enumerate(luts):
        if len(inputs) in (4, 5):
            for net in inputs:
                users[net].append(index)

    # Only 5-input LUTs are choosy. They look for a partner that shares inputs.
    paired: set[int] = set()
    for index, inputs in enumerate(luts):
        if len(inputs) != 5 or index in paired:
            continue
        partners = (
            other
            for net in sorted(inputs, key=lambda net: len(users[net]))
            for other in users[net]
            if other != index and other not in paired and len(inputs | luts[other]) <= 8
        )
        partner = next(partners, None)
        if partner is not None:
            paired |= {index, partner}

    left = Counter(len(inputs) for index, inputs in enumerate(luts) if index not in paired)
    small = sum(left[size] for size in range(4))
    beside_fives = min(small, left[5])
    return len(paired) // 2 + left[6] + left[5] + (left[4] + small - beside_fives + 1) // 2


def estimate_alms(netlist: Netlist) -> int:
    """An ALM also holds two adder bits or two MLAB bits, and four flip-flops beside either."""
    logic = logic_alms([cell.inputs() for cell in netlist.cells if cell.kind in LUTS])
    halves = netlist.count(ADDER, MLAB)
    return max(logic + (halves + 1) // 2, (netlist.count(FLIP_FLOP) + 3) // 4)


def combinational_inputs(cell: Cell) -> dict[int, int]:
    """The nets that reach the cell's outputs without a clock, and the levels that each adds."""
    if cell.kind == MLAB:
        return dict.fromkeys(cell.ports["B1ADDR"], 1)
    if cell.kind in (FLIP_FLOP, M10K):
        return {}
    # A whole carry chain is one level.
    return dict.fromkeys(cell.inputs(), 1) | dict.fromkeys(cell.ports.get("CI", []), 0)


def lut_depths(netlist: Netlist) -> dict[int, int]:
    """LUT levels from a register or port to each net. Raises graphlib.CycleError on a loop."""
    sources = {
        net: combinational_inputs(cell)
        for cell in netlist.cells
        for port in OUTPUT_PORTS & cell.ports.keys()
        for net in cell.ports[port]
    }
    depths: dict[int, int] = {}
    for net in TopologicalSorter(sources).static_order():
        inputs = sources.get(net, {}).items()
        depths[net] = max((depths[source] + levels for source, levels in inputs), default=0)
    return depths


def register_depths(netlist: Netlist, depths: dict[int, int]) -> dict[str, int]:
    """The deepest logic before each named register."""
    result: dict[str, int] = defaultdict(int)
    for cell in netlist.cells:
        if cell.kind == FLIP_FLOP:
            name = netlist.names[cell.ports["Q"][0]]
            result[name] = max(result[name], *(depths.get(net, 0) for net in cell.inputs()))
    return result
