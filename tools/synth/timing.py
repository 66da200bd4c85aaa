"""How fast a netlist may be, judged without a placement (docs/spec/timing.md, "The estimate")."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from graphlib import TopologicalSorter

from netlist import (ADDER, FLIP_FLOP, LUTS, M10K, MLAB, MLAB_BITS, MLAB_SHARED_PORTS, Cell,
                     Netlist)

REGISTER_NS = 0.55
M10K_NS = 1.0
LUT_NS = 0.35
CARRY_ENTRY_NS = 1.05
CARRY_BIT_NS = 0.035
CARRY_SUM_NS = 0.37
MULTIPLIER_NS = 3.5
WIRE_NS = 0.55
WIRE_NS_A_DOUBLING = 0.27
LOADS_AN_M10K = 10  # for the wire's delay: the blocks lie far apart


@dataclass(frozen=True)
class Arc:
    """From an input net of a cell to an output, without a clock."""
    source: int
    ns: float
    luts: int  # a whole carry chain is one


@dataclass(frozen=True)
class TimedPath:
    ns: float
    periods: int  # of the main clock, that it may take
    nets: tuple[int, ...]
    end: str


def arcs_to(cell: Cell, output: str) -> list[Arc]:
    if cell.kind in (FLIP_FLOP, M10K):
        return []
    if cell.kind == MLAB:
        return [Arc(net, LUT_NS, 1) for net in cell.ports["B1ADDR"]]
    if cell.kind == ADDER:
        carried, entering = ((CARRY_BIT_NS, CARRY_ENTRY_NS) if output == "CO"
                             else (CARRY_SUM_NS, CARRY_ENTRY_NS + CARRY_SUM_NS))
        return [Arc(net, carried, 0) if port == "CI" else Arc(net, entering, 1)
                for port, net in cell.input_pins()]
    return [Arc(net, LUT_NS if cell.kind in LUTS else MULTIPLIER_NS, 1) for net in cell.inputs()]


class Timing:
    """Raises graphlib.CycleError on a combinational loop."""

    def __init__(self, netlist: Netlist) -> None:
        self.netlist = netlist
        self.drivers: dict[int, Cell] = {}
        self.arcs: dict[int, list[Arc]] = {}
        for cell in netlist.cells:
            for port, net in cell.output_pins():
                self.drivers[net] = cell
                self.arcs[net] = arcs_to(cell, port)
        for nets in netlist.inputs.values():
            self.arcs.update((net, []) for net in nets)
        self.order = list(TopologicalSorter(
            {net: [arc.source for arc in arcs] for net, arcs in self.arcs.items()}).static_order())

        self.loads: Counter[int] = Counter()
        self.m10ks: Counter[int] = Counter()  # among the loads
        self.local: set[int] = set()  # nets that need no wire, if they have no other load
        self.count_loads()

    def count_loads(self) -> None:
        mlab_bits: dict[int, int] = defaultdict(int)
        for cell in self.netlist.cells:
            shared = {net for port, net in cell.input_pins()
                      if cell.kind == MLAB and port in MLAB_SHARED_PORTS}
            for net in shared:
                mlab_bits[net] += 1
            self.loads.update(cell.inputs() - shared)
            if cell.kind == M10K:
                self.m10ks.update(cell.inputs())
            self.local.update(cell.ports.get("CI", []))
            self.local.update(net for net in cell.ports.get("DATAIN", []) if self.is_logic(net))
        self.loads.update({net: -(-bits // MLAB_BITS) for net, bits in mlab_bits.items()})
        self.loads.update(net for nets in self.netlist.outputs.values() for net in nets)

    def is_logic(self, net: int) -> bool:
        return bool(self.arcs[net])

    def is_from_m10k(self, net: int) -> bool:
        return net in self.drivers and self.drivers[net].kind == M10K

    def wire_ns(self, net: int) -> float:
        loads = self.loads[net] + (LOADS_AN_M10K - 1) * self.m10ks[net]
        if loads == 0 or (loads == 1 and net in self.local):
            return 0
        return WIRE_NS + WIRE_NS_A_DOUBLING * math.log2(loads)

    def depths(self, starts: set[int]) -> dict[int, int]:
        """The most LUTs between any of `starts` and each net that they reach."""
        depths = dict.fromkeys(starts, 0)
        for net in self.order:
            reached = [depths[arc.source] + arc.luts
                       for arc in self.arcs[net] if arc.source in depths]
            if reached:
                depths[net] = max(reached)
        return depths

    def starts(self) -> set[int]:
        return {net for net in self.order if not self.is_logic(net)}

    def ends(self) -> Iterator[tuple[int, str, int | None]]:
        """Each net that ends a path, the name of what takes it, and that one's clock."""
        for cell in self.netlist.cells:
            if cell.kind in (FLIP_FLOP, M10K, MLAB):
                name = self.netlist.names[cell.output_pins()[0][1]]
                for port, net in cell.input_pins():
                    if cell.kind != MLAB or port != "B1ADDR":
                        yield net, name, cell.clock()
        for name, nets in self.netlist.outputs.items():
            yield from ((net, name, None) for net in nets)

    def arrivals(self, starts: set[int]) -> dict[int, tuple[float, tuple[int, ...]]]:
        """When a change from any of `starts` is at each net's loads, and by which way."""
        arrivals: dict[int, tuple[float, tuple[int, ...]]] = {
            net: ((M10K_NS if self.is_from_m10k(net) else REGISTER_NS) + self.wire_ns(net), (net,))
            for net in starts}
        for net in self.order:
            ways = [(arrivals[arc.source][0] + arc.ns, arrivals[arc.source][1])
                    for arc in self.arcs[net] if arc.source in arrivals]
            if ways:
                ns, way = max(ways)
                arrivals[net] = ns + self.wire_ns(net), (*way, net)
        return arrivals

    def paths(self, half_rate_clock: int | None) -> list[TimedPath]:
        """The slowest path to each end. Between two clocks, one has the shorter period."""
        def is_slow(clock: int | None) -> bool:
            # A port is taken to be on the clock at the path's other end.
            return half_rate_clock is not None and clock in (half_rate_clock, None)

        starts = self.starts()
        slow = {net for net in starts
                if is_slow(self.drivers[net].clock() if net in self.drivers else None)}
        from_fast, from_slow = self.arrivals(starts - slow), self.arrivals(slow)
        return [TimedPath(arrivals[net][0], periods, arrivals[net][1], name)
                for net, name, clock in self.ends()
                for arrivals, periods in ((from_fast, 1), (from_slow, 2 if is_slow(clock) else 1))
                if net in arrivals]

    def describe(self, path: TimedPath) -> str:
        first, *rest = path.nets
        steps = [f"{self.netlist.names[first]} ({self.loads[first]} loads)"]
        for net in rest:
            kind = "adder" if self.drivers[net].kind == ADDER else "LUT"
            if net not in self.drivers[net].ports.get("CO", []):
                steps.append(f"{kind} ({self.loads[net]})")
        return " > ".join([*steps, path.end])
