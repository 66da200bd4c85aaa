"""Turns the font in art/ and the help page into the two ROMs of rtl/text/.

Yosys 0.23 cannot initialise an M10K, so each ROM is logic. It is cut into banks of 32 glyphs, or
32 columns of text, so that each bit is one LUT. Two more stages narrow the banks' answers down.
"""

import re
from collections import defaultdict

from tree import read

CHARACTERS = [chr(code) for code in range(0x21, 0x7F)]
HELP_COLUMNS = 96
HELP_ROWS = 22
BANK_ENTRIES = 32

FONT = """\
// life_font: one row of a character's dots. A code with no glyph is blank.
//
// Generated from art/font.txt by `make generate`.
// Timing: dots_o follows its inputs by four clocks.

module life_font (
  input  wire        clk_i,
  input  wire  [6:0] code_i,
  input  wire  [3:0] row_i,
  output logic [7:0] dots_o   // bit 7 is the leftmost
);

  // Row 0 is the lowest byte.
@BANKS@
  logic [127:0] glyph_q;
  wire  [3:0]   row;
  wire  [1:0]   bank;

  life_delay #(.WIDTH(2), .CLOCKS(2)) to_bank (.clk_i, .value_i(code_i[6:5]), .value_o(bank));
  life_delay #(.WIDTH(4), .CLOCKS(3)) to_row (.clk_i, .value_i(row_i), .value_o(row));

  always_ff @(posedge clk_i) begin
    glyph_q <= bank[1] ? (bank[0] ? bank_3_q : bank_2_q) : (bank[0] ? bank_1_q : '0);
    dots_o  <= glyph_q[{row, 3'd0}+:8];
  end

endmodule
"""

HELP = """\
// life_help_text: one character of the help page. Outside the text it is a space.
//
// Generated from settings.toml by `make generate`.
// Timing: code_o follows its inputs by four clocks.

module life_help_text (
  input  wire        clk_i,
  input  wire  [6:0] column_i,
  input  wire  [4:0] row_i,
  output logic [6:0] code_o
);

  localparam logic [7:0] SPACE = 8'h20;

  // Row 0 is the lowest byte.
@BANKS@
  logic [255:0] column_q;
  wire  [4:0]   row;
  wire  [1:0]   bank;

  life_delay #(.WIDTH(2), .CLOCKS(2)) to_bank (.clk_i, .value_i(column_i[6:5]), .value_o(bank));
  life_delay #(.WIDTH(5), .CLOCKS(3)) to_row (.clk_i, .value_i(row_i), .value_o(row));

  always_ff @(posedge clk_i) begin
    column_q <= {{10{SPACE}}, bank[1] ? (bank[0] ? {22{SPACE}} : bank_2_q) :
                                        (bank[0] ? bank_1_q : bank_0_q)};
    code_o   <= column_q[{row, 3'd0}+:7];
  end

endmodule
"""

BANK = """\
  (* romstyle = "logic" *) logic [{top}:0] bank_{n}_q;
  wire [4:0] entry_{n};

  life_copy #(.WIDTH(5)) address_{n} (.clk_i, .value_i({address}[4:0]), .value_o(entry_{n}));

  always_ff @(posedge clk_i) begin
    case (entry_{n})
{cases}
      default: bank_{n}_q <= {blank};
    endcase
  end
"""


def banks(entries: dict[int, bytes], address: str, blank: str) -> str:
    """The entries are all of one length; those that are missing read as `blank`."""
    bits = 8 * len(next(iter(entries.values())))
    cases: dict[int, list[str]] = defaultdict(list)
    for number, rows in entries.items():
        n, entry = divmod(number, BANK_ENTRIES)
        label = f"      5'd{entry}:".ljust(15)
        cases[n].append(f"{label}bank_{n}_q <= {bits}'h{rows[::-1].hex()};")
    return "\n".join(
        BANK.format(n=n, top=bits - 1, address=address, cases="\n".join(lines), blank=blank)
        for n, lines in cases.items())


def font_rom(art: str) -> str:
    glyphs = art.split("\n\n")
    if len(glyphs) != len(CHARACTERS):
        raise ValueError(f"art/font.txt has {len(glyphs)} glyphs, not {len(CHARACTERS)}")
    entries = {}
    for character, glyph in zip(CHARACTERS, glyphs):
        if not re.fullmatch(rf"char {re.escape(character)}(\n[.#]{{8}}){{16}}\n?", glyph):
            raise ValueError(f"art/font.txt: expected `char {character}` and 16 rows of 8 dots")
        rows = glyph.replace("#", "1").replace(".", "0").splitlines()[1:]
        entries[ord(character)] = bytes(int(row, 2) for row in rows)
    return FONT.replace("@BANKS@", banks(entries, "code_i", "'0"))


def help_rom(art: str) -> str:
    lines = art.splitlines()
    if len(lines) != HELP_ROWS:
        raise ValueError(f"art/help.txt has {len(lines)} lines, not {HELP_ROWS}")
    for number, line in enumerate(lines, 1):
        if len(line) > HELP_COLUMNS or not set(line) <= {" ", *CHARACTERS}:
            raise ValueError(f"art/help.txt:{number}: at most {HELP_COLUMNS} of the font's glyphs")
    columns = ["".join(column) for column in zip(*(line.ljust(HELP_COLUMNS) for line in lines))]
    entries = {number: column.encode() for number, column in enumerate(columns)}
    return HELP.replace("@BANKS@", banks(entries, "column_i", "{22{SPACE}}"))


def files(help_page: str) -> dict[str, str]:
    return {"rtl/text/life_font.sv": font_rom(read("art/font.txt")),
            "rtl/text/life_help_text.sv": help_rom(help_page)}
