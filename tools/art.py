#!/usr/bin/env python3
"""Turns the font and the help page in art/ into the two ROMs of rtl/text/.

Yosys 0.23 cannot initialise an M10K, so each ROM is logic. One `case` gives a whole glyph or a
whole column of text, and two more stages narrow it down. That keeps every stage shallow.
"""

import argparse
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CHARACTERS = [chr(code) for code in range(0x21, 0x7F)]
HELP_COLUMNS = 96
HELP_ROWS = 22

FONT = """\
// life_font: one row of a character's dots. A code with no glyph is blank.
//
// Generated from art/font.txt: edit the art, then run tools/art.py.
// Timing: dots_o follows its inputs by three clocks.
`default_nettype none

module life_font (
  input  wire        clk_i,
  input  wire  [6:0] code_i,
  input  wire  [3:0] row_i,
  output logic [7:0] dots_o   // bit 7 is the leftmost
);

  logic [127:0] glyph_q;      // row 0 is the lowest byte
  logic [3:0]   row_q;
  logic [31:0]  four_rows_q;
  logic [1:0]   row_of_four_q;

  always_ff @(posedge clk_i) begin
    case (code_i)
@CASES@
      default: glyph_q <= '0;
    endcase
  end

  always_ff @(posedge clk_i) begin
    dots_o        <= four_rows_q[{row_of_four_q, 3'd0}+:8];
    four_rows_q   <= glyph_q[{row_q[3:2], 5'd0}+:32];
    row_of_four_q <= row_q[1:0];
    row_q         <= row_i;
  end

endmodule

`default_nettype wire
"""

HELP = """\
// life_help_text: one character of the help page. Outside the text it is a space.
//
// Generated from art/help.txt: edit the art, then run tools/art.py.
// Timing: code_o follows its inputs by three clocks.
`default_nettype none

module life_help_text (
  input  wire        clk_i,
  input  wire  [6:0] column_i,
  input  wire  [4:0] row_i,
  output logic [6:0] code_o
);

  localparam logic [7:0] SPACE = 8'h20;

  logic [175:0] column_q;     // row 0 is the lowest byte
  logic [4:0]   row_q;
  logic [63:0]  eight_rows_q;
  logic [2:0]   row_of_eight_q;

  always_ff @(posedge clk_i) begin
    case (column_i)
@CASES@
      default: column_q <= {22{SPACE}};
    endcase
  end

  always_ff @(posedge clk_i) begin
    code_o <= eight_rows_q[{row_of_eight_q, 3'd0}+:7];
    case (row_q[4:3])
      2'd0:    eight_rows_q <= column_q[63:0];
      2'd1:    eight_rows_q <= column_q[127:64];
      2'd2:    eight_rows_q <= {{2{SPACE}}, column_q[175:128]};
      default: eight_rows_q <= {8{SPACE}};
    endcase
    row_of_eight_q <= row_q[2:0];
    row_q          <= row_i;
  end

endmodule

`default_nettype wire
"""


def read(name: str) -> str:
    # A stray byte becomes a character that the checks below refuse, naming its place.
    return (ROOT / name).read_text(encoding="ascii", errors="replace")


def case_item(label: int, register: str, rows: bytes) -> str:
    return f"      7'd{label}:".ljust(15) + f"{register} <= {8 * len(rows)}'h{rows[::-1].hex()};"


def font_rom(art: str) -> str:
    glyphs = art.split("\n\n")
    if len(glyphs) != len(CHARACTERS):
        raise ValueError(f"art/font.txt has {len(glyphs)} glyphs, not {len(CHARACTERS)}")
    items = []
    for character, glyph in zip(CHARACTERS, glyphs):
        if not re.fullmatch(rf"char {re.escape(character)}(\n[.#]{{8}}){{16}}\n?", glyph):
            raise ValueError(f"art/font.txt: expected `char {character}` and 16 rows of 8 dots")
        rows = glyph.replace("#", "1").replace(".", "0").splitlines()[1:]
        items.append(case_item(ord(character), "glyph_q", bytes(int(row, 2) for row in rows)))
    return FONT.replace("@CASES@", "\n".join(items))


def help_rom(art: str) -> str:
    lines = art.splitlines()
    if len(lines) != HELP_ROWS:
        raise ValueError(f"art/help.txt has {len(lines)} lines, not {HELP_ROWS}")
    for number, line in enumerate(lines, 1):
        if len(line) > HELP_COLUMNS or not set(line) <= {" ", *CHARACTERS}:
            raise ValueError(f"art/help.txt:{number}: at most {HELP_COLUMNS} of the font's glyphs")
    columns = ["".join(column) for column in zip(*(line.ljust(HELP_COLUMNS) for line in lines))]
    items = [
        case_item(number, "column_q", column.encode())
        for number, column in enumerate(columns)
        if column.strip()
    ]
    return HELP.replace("@CASES@", "\n".join(items))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only fail if a ROM is out of date")
    options = parser.parse_args()
    try:
        roms = {
            "rtl/text/life_font.sv": font_rom(read("art/font.txt")),
            "rtl/text/life_help_text.sv": help_rom(read("art/help.txt")),
        }
    except (OSError, ValueError) as error:
        print(error, file=sys.stderr)
        return 1

    stale = [name for name in roms if not (ROOT / name).exists() or read(name) != roms[name]]
    for name in stale:
        if options.check:
            print(f"{name} is out of date: run tools/art.py", file=sys.stderr)
        else:
            (ROOT / name).write_text(roms[name])
    return 1 if options.check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
