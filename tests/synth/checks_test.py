"""make synth's estimate and limits, on netlists small enough to work out by hand."""

import itertools
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools" / "synth"))

import area  # noqa: E402
import checks  # noqa: E402
from netlist import ADDER, FLIP_FLOP, M10K, MLAB, Cell, Netlist  # noqa: E402
from timing import Timing  # noqa: E402

CLOCK, HALF_RATE_CLOCK = 0, 1


class Circuit(unittest.TestCase):
    def setUp(self):
        self.cells, self.names, self.nets = [], {}, itertools.count(2)

    def add(self, kind, output, name, **ports):
        net = next(self.nets)
        self.names[net] = name
        self.cells.append(Cell(kind, {output: [net], **ports}))
        return net

    def register(self, *data, name="end", clock=CLOCK, enable=()):
        return self.add(FLIP_FLOP, "Q", name, CLK=[clock], DATAIN=list(data), ENA=list(enable))

    def luts(self, net, count=1):
        for _ in range(count):
            net = self.add("MISTRAL_ALUT2", "Q", "lut", A=[net])
        return net

    def m10k(self, *address):
        return self.add(M10K, "B1DATA", "ram", CLK1=[CLOCK], B1ADDR=list(address))

    def mlab_bits(self, address, count):
        for _ in range(count):
            self.add(MLAB, "B1DATA", "ring", CLK1=[CLOCK], A1ADDR=[], A1EN=[], B1ADDR=[address])

    def enables(self, net, count):
        for _ in range(count):
            self.register(enable=[net])

    def netlist(self):
        return Netlist(self.cells, self.names, {}, {})

    def slowest(self):
        return max(path.ns for path in Timing(self.netlist()).paths(None))

    def faults(self):
        timing = Timing(self.netlist())
        return checks.faults(timing, timing.paths(HALF_RATE_CLOCK), 6.7)


class Estimate(Circuit):
    def test_a_luts_wire_to_its_only_register_is_free(self):
        self.register(self.luts(self.register(), 2))
        self.assertAlmostEqual(self.slowest(), 0.55 + 0.55 + 0.35 + 0.55 + 0.35)

    def test_a_wire_grows_with_its_loads(self):
        self.enables(self.luts(self.register()), 16)
        self.assertAlmostEqual(self.slowest(), 0.55 + 0.55 + 0.35 + 0.55 + 4 * 0.27)

    def test_a_carry_chain(self):
        carry = self.add(ADDER, "CO", "carry", A=[self.register()])
        for _ in range(10):
            carry = self.add(ADDER, "CO", "carry", CI=[carry])
        self.register(self.add(ADDER, "SO", "sum", CI=[carry]))
        self.assertAlmostEqual(self.slowest(), 0.55 + 0.55 + 1.05 + 10 * 0.035 + 0.37)

    def test_an_m10k_is_slow_and_counts_as_ten_loads(self):
        address = self.m10k()
        self.m10k(address)
        self.enables(address, 6)
        self.assertAlmostEqual(self.slowest(), 1.0 + 0.55 + 4 * 0.27)

    def test_twenty_mlab_bits_are_one_block_and_one_load(self):
        address = self.register()
        self.mlab_bits(address, 41)
        self.mlab_bits(self.register(), 1)
        self.assertEqual(Timing(self.netlist()).loads[address], 3)
        self.assertEqual(area.count_mlabs(self.netlist()), 4)


class Limits(Circuit):
    def test_loads_on_a_register(self):
        start = self.register(name="start")
        self.enables(start, 256)
        self.assertEqual(self.faults(), [])
        self.enables(start, 1)
        self.assertEqual(self.faults(), ["over 256 loads: 257 on start"])

    def test_loads_on_a_lut(self):
        gated = self.luts(self.register(name="start"))
        self.enables(gated, 64)
        self.assertEqual(self.faults(), [])
        self.enables(gated, 1)
        self.assertEqual(self.faults(), ["over 64 loads: 65 on a LUT from start to end"])

    def test_m10ks_on_a_net(self):
        address = self.register(name="address")
        for _ in range(16):
            self.m10k(address)
        self.assertEqual(self.faults(), [])
        self.m10k(address)
        self.assertEqual(self.faults(), ["over 16 M10Ks: 17 on address"])

    def test_luts_after_an_m10k(self):
        self.register(self.luts(self.m10k()))
        self.assertEqual(self.faults(), [])
        self.register(self.luts(self.m10k(), 2), name="late")
        self.assertEqual(self.faults(), ["over 1 LUT after an M10K: 2 before late"])

    def test_depth(self):
        self.register(self.luts(self.register(), 4))
        self.assertEqual(self.faults(), [])
        self.register(self.luts(self.register(), 5), name="deep")
        self.assertEqual(self.faults(), ["over 4 LUTs deep: 5 before deep"])

    def slow_path(self, from_clock, to_clock):
        """8.12 ns, within every other limit."""
        net = self.register(name="start", clock=from_clock)
        for _ in range(3):
            for _ in range(31):
                self.luts(net)
            net = self.luts(net)
        for _ in range(2):
            self.register(enable=[net], clock=to_clock)

    def test_a_slow_path_is_named(self):
        self.slow_path(CLOCK, CLOCK)
        self.assertEqual(self.faults(), [
            "over 6.7 ns: 8.12 ns, start (32 loads) > LUT (32) > LUT (32) > LUT (2) > end"])

    def test_only_a_path_within_the_half_rate_clock_has_two_periods(self):
        for clocks in itertools.product((CLOCK, HALF_RATE_CLOCK), repeat=2):
            self.setUp()
            self.slow_path(*clocks)
            self.assertEqual(len(self.faults()), CLOCK in clocks, clocks)


if __name__ == "__main__":
    unittest.main()
