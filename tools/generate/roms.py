"""Turns the fonts in art/ and the help pages into the ROMs of rtl/text/.

Yosys 0.23 cannot initialise an M10K, so each ROM is logic. It is cut into banks of 32 glyphs, or
32 columns of text, so that each bit is one LUT. Two more stages narrow the banks' answers down.
"""

import re
from collections import defaultdict

from help_page import Page
from tree import read

CHARACTERS = [chr(code) for code in range(0x21, 0x7F)]
BANK_ENTRIES = 32

FONT = """\
// life_@NAME@: one row of a character's dots. A code with no glyph is blank.
//
// Generated from art/@NAME@.txt by `make generate`.
// Timing: dots_o follows its inputs by four clocks.

module life_@NAME@ (
  input  wire        clk_i,
  input  wire  [6:0] code_i,
  input  wire  [@ROW_TOP@:0] row_i,
  output logic [7:0] dots_o   // bit 7 is the leftmost
);

  // Row 0 is the lowest byte.
@BANKS@
  logic [@GLYPH_TOP@:0] glyph_q;
  wire  [@ROW_TOP@:0]   row;
  wire  [1:0]   bank;

  life_delay #(.WIDTH(2), .CLOCKS(2)) to_bank (.clk_i, .value_i(code_i[6:5]), .value_o(bank));
  life_delay #(.WIDTH(@ROW_BITS@), .CLOCKS(3)) to_row (.clk_i, .value_i(row_i), .value_o(row));

  always_ff @(posedge clk_i) begin
    glyph_q <= bank[1] ? (bank[0] ? bank_3_q : bank_2_q) : (bank[0] ? bank_1_q : '0);
    dots_o  <= glyph_q[{row, 3'd0}+:8];
  end

endmodule
"""

HELP = """\
// life_@NAME@: one character of the help page. Outside the text it is a space.
//
// Generated from settings.toml by `make generate`.
// Timing: code_o follows its inputs by four clocks.

module life_@NAME@ (
  input  wire        clk_i,
  input  wire  [6:0] column_i,
  input  wire  [4:0] row_i,
  output logic [6:0] code_o
);

  localparam logic [7:0] SPACE = 8'h20;
  localparam logic [@COLUMN_TOP@:0] BLANK = {@ROWS@{SPACE}};

  // Row 0 is the lowest byte.
@BANKS@
  logic [255:0] column_q;
  wire  [4:0]   row;
  wire  [@BANK_TOP@:0]   bank;

  life_delay #(.WIDTH(@BANK_BITS@), .CLOCKS(2)) to_bank (
    .clk_i, .value_i(column_i[5+:@BANK_BITS@]), .value_o(bank)
  );
  life_delay #(.WIDTH(5), .CLOCKS(3)) to_row (.clk_i, .value_i(@ROW@), .value_o(row));

  always_ff @(posedge clk_i) begin
    column_q <= {{@SPARE_ROWS@{SPACE}},
                 @CHOSEN_BANK@};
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


def filled(template: str, **values: object) -> str:
    return re.sub("@([A-Z_]+)@", lambda match: str(values[match[1].lower()]), template)


def font_rom(name: str, art: str, rows: int) -> str:
    glyphs = art.split("\n\n")
    if len(glyphs) != len(CHARACTERS):
        raise ValueError(f"art/{name}.txt has {len(glyphs)} glyphs, not {len(CHARACTERS)}")
    entries = {}
    for character, glyph in zip(CHARACTERS, glyphs):
        if not re.fullmatch(rf"char {re.escape(character)}(\n[.#]{{8}}){{{rows}}}\n?", glyph):
            raise ValueError(f"art/{name}.txt: expected `char {character}`, {rows} rows of 8 dots")
        dots = glyph.replace("#", "1").replace(".", "0").splitlines()[1:]
        entries[ord(character)] = bytes(int(row, 2) for row in dots)
    row_bits = (rows - 1).bit_length()
    return filled(FONT, name=name, banks=banks(entries, "code_i", "'0"), glyph_top=8 * rows - 1,
                  row_bits=row_bits, row_top=row_bits - 1)


def help_rom(name: str, page: Page) -> str:
    for line in page.lines:
        if not set(line) <= {" ", *CHARACTERS}:
            raise ValueError(f"the font has no glyph for a character of `{line.strip()}`")
    columns = zip(*(line.ljust(page.columns) for line in page.lines))
    entries = {number: "".join(column).encode() for number, column in enumerate(columns)}
    rows = len(page.lines)
    chosen, bank_bits, row = "bank[0] ? bank_1_q : bank_0_q", 1, "row_i"
    if page.columns > 2 * BANK_ENTRIES:
        chosen, bank_bits = f"bank[1] ? (bank[0] ? BLANK : bank_2_q) : ({chosen})", 2
    else:
        row += " | {5{column_i[6]}}"  # a spare row: blanking the bank would be a LUT of many loads
    return filled(HELP, name=name, banks=banks(entries, "column_i", "BLANK"), rows=rows,
                  spare_rows=32 - rows, column_top=8 * rows - 1, chosen_bank=chosen,
                  bank_bits=bank_bits, bank_top=bank_bits - 1, row=row)


def files(pages: dict[str, Page]) -> dict[str, str]:
    roms = {name: font_rom(name, read(f"art/{name}.txt"), rows)
            for name, rows in (("font_large", 16), ("font_small", 8))}
    roms |= {f"help_{width}": help_rom(f"help_{width}", page) for width, page in pages.items()}
    return {f"rtl/text/life_{name}.sv": text for name, text in roms.items()}
