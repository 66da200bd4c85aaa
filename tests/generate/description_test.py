"""settings.toml keeps what was released, and a mistake in it is refused by name."""

import re
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools" / "generate"))

import description  # noqa: E402
import help_page  # noqa: E402
import mister  # noqa: E402
from tree import read  # noqa: E402

# Programs send these numbers, and MiSTer saves these bits. The lists may only grow.
COMMANDS = """pause play step run_to speed fast_forward clear reseed seed density rule edges view_x
    view_y plain save reset zoom theme borders status_line help show tool brush orientation buttons
    pad pointer nudge rule_data restoring far_zoom rate board""".split()
BUTTONS = """draw erase grab fast cursor_right cursor_left cursor_down cursor_up pan_right pan_left
    pan_down pan_up step faster slower zoom_in zoom_out play fast_forward clear reseed edges centre
    borders dark light theme status_line help show tool brush turn mirror""".split()
# The lowest bit in the argument, the width, and the value at power-on.
SETTINGS = {"fast_forward": (0, 1, 0), "seed": (0, 32, 1), "density": (0, 9, 128),
            "plain": (0, 1, 0), "theme": (0, 3, 0), "borders": (0, 1, 1), "status_line": (0, 1, 1),
            "help": (0, 1, 0), "show": (0, 1, 0), "tool": (0, 3, 0), "brush": (0, 3, 0),
            "turn": (0, 2, 0), "mirror": (2, 1, 0), "restoring": (0, 1, 0), "rate": (0, 16, 0)}
MENU = ["v,1", "R[0],Reset", "T[24],Step", "T[25],Clear", "T[26],Random soup", "R[27],Save",
        "R[28],Help", "O[3:1],Aspect ratio,Original,4:3,Full screen,[ARC1],[ARC2]",
        "O[4],State,Running,Paused", "O[5],Edges,Torus,Dead",
        "O[9:6],Speed,1,2,4,8,16,32,64,1/64,1/32,1/16,1/8,1/4,1/2", "O[10],Fast-forward,Off,On",
        "O[13:11],Density,50%,65%,80%,5%,10%,20%,30%,40%", "O[14],Analog output,Native,Scaler",
        "O[15],Show mode,On,Off",
        "O[20:16],Rule,Life,HighLife,Day and Night,Seeds,Life without Death,Maze,Morley,2x2,"
        "Diamoeba,Replicator,Coral,Anneal,From file",
        "O[31:29],Theme,Dark,Light,Amber,Blueprint,Neon,Contrast", "O[32],Cell borders,On,Off",
        "O[33],Status line,On,Off",
        "O[36:34],Tool,Brush,Glider,Spaceship,R-pentomino,Acorn,Gosper gun",
        "O[39:37],Brush size,1,2,4,8,16", "O[41:40],Turn stamp,0,90,180,270",
        "O[42],Mirror stamp,Off,On", "O[48],Open edges,Off,On"]
MENUS = {"chip": [*MENU, "O[23:21],Zoom,1,2,4,8,16,32,64,1/2"],
         "xl": [*MENU, "1/4,1/2,192 a second", "O[46:43],Zoom,1,2,4,8,16,32,64,1/16,1/8,1/4,1/2",
                "O[23:21],New board size,2240x1125,4096x4096,8192x8192,10240x7168,16384x16384,"
                "256x256,1024x1024,1920x1080"]}


class Released(unittest.TestCase):
    core = description.load()

    def test_command_numbers(self):
        numbers = {command.name: command.number for command in self.core.commands}
        self.assertEqual([numbers[name] for name in COMMANDS], list(range(1, len(COMMANDS) + 1)))

    def test_button_bits(self):
        self.assertEqual([self.core.buttons[name].bit for name in BUTTONS],
                         list(range(len(BUTTONS))))

    def test_settings(self):
        for name, released in SETTINGS.items():
            setting = self.core.settings[name]
            self.assertEqual((setting.low, setting.width, setting.reset), released, name)

    def test_menu_bits_and_entries(self):
        for kind, items in MENUS.items():
            for item in items:
                self.assertRegex(mister.menu_string(self.core, kind), re.escape(item) + "[,;]")


class Mistakes(unittest.TestCase):
    def test_each_is_named(self):
        for sound, faulty, message in [
                ("command = 20", "command = 19", "command number 19 is used twice"),
                ("command = 20", "command = 64", "commands are 1 to 63"),
                ("command = 20", "comand = 20", "comand"),
                ("command = 20", "command = ", "line"),
                ("low = 2", "low = 1", "orientation: argument bit 1 is used twice"),
                ("bits = 32", "bits = 49", "seed is wider than an argument"),
                ("bits = 32", "bits = 33", "seed is wider than 32 bits"),
                ("reset = 128", "reset = 512", "density has no value 512"),
                ('"--mirror"', '"--turn"', "option --turn is used twice"),
                ("{ bit = 33,", "{ bit = 32,", "button bit 32 is used twice"),
                ("{ bit = 33,", "{ bit = 47,", "must count up"),
                ('keys = ["M"]', 'keys = ["Q"]', "key Q is used twice"),
                ('keys = ["M"]', 'keys = ["Meta"]', "no scan code for the key Meta"),
                ('"Y+Left"', '"Y+Right"', "pad button Y+Right is used twice"),
                ('"Y+Left"', '"L+Left"', "the pad has no L+Left"),
                ('steps = "mirror"', 'steps = "flip"', "there is no setting flip"),
                ('steps = "mirror"', 'steps = "seed"', "cannot step a number"),
                ('buttons = ["mirror"]', 'buttons = ["flip"]', "there is no button flip"),
                ('"Mirror it"', '"Mirror the whole stamp"', "no room for `Mirror the whole"),
                ('setting = "mirror"', 'setting = "seed"', "a menu needs a switch"),
                ("bit = 42,", "bit = 41,", "menu bit 41 is used twice"),
                ("bit = 42,", "bit = 44,", "menu bit 44 is used twice"),
                ("bit = 42,", "bit = 47,", "that bit is reserved"),
                ("Coral =", "Reef =", "Rule's entries")]:
            with self.subTest(faulty), self.assertRaisesRegex(ValueError, re.escape(message)):
                core = description.parse(read("settings.toml").replace(sound, faulty, 1))
                help_page.pages(core)
                mister.files(core)


if __name__ == "__main__":
    unittest.main()
