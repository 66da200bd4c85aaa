"""Turns the show's patterns in examples/ into a ROM."""

import re

from description import GENERATED, Description, require
from tree import read

COUNT, WIDTH, HEIGHT, NAME_LENGTH = 8, 64, 32, 12

ROM = """\
// life_showpiece_rom: one row of a showpiece, which lies in the middle of 64x32 cells.
//
// {generated}
// Timing: cells_o follows its inputs by two clocks.

module life_showpiece_rom (
  input  wire         clk_i,
  input  wire  [2:0]  index_i,
  input  wire  [4:0]  row_i,
  output logic [63:0] cells_o   // bit 63 is the leftmost
);

{pieces}
  logic [2:0] index_q;

  always_ff @(posedge clk_i) begin
    index_q <= index_i;
    case (index_q)
{choices}
    endcase
  end

endmodule
"""

PIECE = """\
  // {name}
  (* romstyle = "logic" *) logic [{top}:0] row_{index}_q;

  always_ff @(posedge clk_i) begin
    case (row_i)
{cases}
      default: row_{index}_q <= '0;
    endcase
  end
"""


def runs(file: str) -> str:
    """The cells of an example, as RLE with no header."""
    header, *lines = (line for line in read(f"examples/{file}").splitlines() if line[:1] != "#")
    require(header.endswith("B3/S23"), f"the showpiece {file} is not of B3/S23")
    return "".join(lines)


def rows(file: str) -> list[str]:
    cells = re.sub(r"(\d+)(.)", lambda run: run[2] * int(run[1]), runs(file))
    lines = cells.rstrip("!").translate(str.maketrans("bo", "01")).split("$")
    width = max(map(len, lines))
    require(width <= WIDTH and len(lines) <= HEIGHT, f"the showpiece {file} is too large")
    return [line.ljust(width, "0") for line in lines]


def files(core: Description) -> dict[str, str]:
    require(len(core.showpieces) == COUNT, f"there must be {COUNT} showpieces")
    pieces, choices = [], []
    for index, (name, file) in enumerate(core.showpieces.items()):
        require(len(name) <= NAME_LENGTH, f"the name `{name}` is too long")
        lines = rows(file)
        width, top = len(lines[0]), HEIGHT // 2 - len(lines) // 2
        cases = (f"      5'd{top + y}:".ljust(15) + f"row_{index}_q <= {width}'b{line};"
                 for y, line in enumerate(lines))
        pieces.append(PIECE.format(name=name, index=index, top=width - 1, cases="\n".join(cases)))
        right = WIDTH // 2 - (width + 1) // 2
        choices.append(f"      3'd{index}: cells_o <= 64'(row_{index}_q) << {right};")
    return {"rtl/board/life_showpiece_rom.sv": ROM.format(
        generated=GENERATED, pieces="\n".join(pieces), choices="\n".join(choices))}
