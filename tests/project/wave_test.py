"""The waveform of `make wave` agrees with its layout, and with what architecture.md says of it."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LAYOUT = (ROOT / "wave/glider.gtkw").read_text()
SHOWN = re.findall(r"^glider\..*", LAYOUT, re.MULTILINE)
MARKERS = dict(zip("ABCDE", map(int, re.findall(r"^\*.*", LAYOUT, re.MULTILINE)[0].split()[2:])))
CLOCK = 10
FRAME = 64 * CLOCK
GLIDER = [".#.", "..#", "###"]


def read_vcd(text):
    """Each signal's changes as (time, bits), by the name that GTKWave gives it."""
    scopes, by_code, by_name, time = [], {}, {}, 0
    for words in filter(None, map(str.split, text.splitlines())):
        first = words[0]
        if first == "$scope":
            scopes.append(words[2])
        elif first == "$upscope":
            scopes.pop()
        elif first == "$var":
            by_name[".".join(scopes + ["".join(words[4:-1])])] = by_code.setdefault(words[3], [])
        elif first[0] == "#":
            time = int(first[1:])
        elif first[0] == "b":
            by_code[words[1]].append((time, first[1:]))
        elif first[0] in "01xz" and first[1:] in by_code:
            by_code[first[1:]].append((time, first[0]))
    return by_name


class Wave(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        with tempfile.TemporaryDirectory() as build:
            cls.folder = str(Path(build).resolve() / "wave")
            cls.said = subprocess.check_output(
                ["make", "-C", ROOT, "wave", f"BUILD={build}"], text=True,
                env={"PATH": os.environ["PATH"]})
            cls.files = os.listdir(cls.folder)
            cls.signals = read_vcd(Path(cls.folder, "glider.vcd").read_text())

    def value(self, short_name, time):
        [name] = [name for name in SHOWN if re.search(rf"\.{short_name}(\[|$)", name)]
        return int([bits for when, bits in self.signals[name] if when <= time][-1], 2)

    def screen(self, time):
        return [self.value(f"screen_{y}", time).to_bytes(5, "big").decode() for y in range(5)]

    def test_with_no_display_it_says_how_to_open_the_files(self):
        self.assertIn(self.folder, self.said)
        self.assertCountEqual(re.findall(r"gtkwave (.*)", self.said)[0].split(),
                              set(self.files) - {"glider.vvp"})

    def test_every_signal_of_the_layout_is_there_and_defined(self):
        self.assertGreater(len(SHOWN), 10)
        for name in SHOWN:
            self.assertRegex("".join(bits for _, bits in self.signals[name]), "^[01]+$", name)

    def test_the_values_that_the_page_quotes(self):
        page = (ROOT / "docs/architecture.md").read_text()
        quotes = re.findall(r"^\| ([A-E]) \|(.*?)\|", page, re.MULTILINE)
        self.assertEqual([marker for marker, _ in quotes], list(MARKERS))
        for marker, text in quotes + re.findall(r"at ([A-E]), where (`.*?`)", page):
            for quote in text.split(","):
                name, value = quote.strip(" `").split(" = ")
                self.assertEqual(self.value(name, MARKERS[marker]),
                                 int(value, 2 if len(value) == 3 else 10), f"{name} at {marker}")

    def test_the_rows_and_the_window_show_the_glider(self):
        for row, cells in zip(["above", "middle", "below"], GLIDER):
            bits = [int(cell == "#") for cell in cells]
            self.assertEqual([self.value(f"row_{row}", MARKERS[m]) for m in "ABC"], bits)
            self.assertEqual([self.value(row, MARKERS["B"]) >> n & 1 for n in (2, 1, 0)], bits)

    def test_the_glider_moves_in_four_generations(self):
        self.assertEqual(self.screen(MARKERS["A"]),
                         ["....."] + [f".{row}." for row in GLIDER] + ["....."])
        self.assertEqual(self.screen(MARKERS["A"] + 4 * FRAME),
                         2 * ["....."] + [f"..{row}" for row in GLIDER])


if __name__ == "__main__":
    unittest.main()
