// life_writer: the one way into a board. It takes a whole board, word by word in row order.
//
// A pass, a soup, a file and a clear all arrive like that, so none of them has an address, and none can
// write outside the board: words that come after the last are dropped. Only the pen, which
// writes back a word that it has read, names its place. The sources take turns.
// Reset: the board counts as full.

module life_writer #(
  parameter integer LANES        = 200,
  parameter integer ADDRESS_BITS = 14
) (
  input  wire                     clk_i,
  input  wire                     rst_i,

  input  wire                     rewind_i,     // a new board follows, from the clock after next
  input  wire  [ADDRESS_BITS-1:0] last_word_i,  // of that board
  output logic                    full_o,       // from the clock after the last word

  input  wire                     pass_valid_i,
  input  wire  [LANES-1:0]        pass_cells_i,
  input  wire                     word_valid_i,  // of a soup or a file
  input  wire  [LANES-1:0]        word_cells_i,
  input  wire                     dead_valid_i,

  // Words of the on-chip board as a pass read them. They are for the spare rows past it, and all come
  // before the pass's first word. But if it makes no generation, they are its words.
  input  wire                     old_valid_i,
  input  wire  [LANES-1:0]        old_cells_i,
  input  wire                     rewrites_i,

  input  wire                     pen_valid_i,
  input  wire  [ADDRESS_BITS-1:0] pen_address_i,
  input  wire  [LANES-1:0]        pen_cells_i,

  output logic                    write_o,
  output logic [ADDRESS_BITS-1:0] address_o,
  output logic [LANES-1:0]        cells_o,
  output logic                    on_board_o,  // write_o, for a word of a whole board
  output logic                    rewound_o
);

  logic [ADDRESS_BITS-1:0] next_q, next_spare_q;
  logic [ADDRESS_BITS:0]   left_q;  // less two, so that the sign marks the last word

  wire spare_word = old_valid_i && !rewrites_i;
  wire offered    = pass_valid_i || word_valid_i || dead_valid_i || (old_valid_i && rewrites_i);
  wire board_word = offered && !full_o && !rewound_o;

  always_ff @(posedge clk_i) begin
    write_o    <= board_word || spare_word || pen_valid_i;
    on_board_o <= board_word;
    address_o  <= spare_word ? next_spare_q : pen_valid_i ? pen_address_i : next_q;
    cells_o    <= old_valid_i ? old_cells_i : pass_valid_i ? pass_cells_i :
                  pen_valid_i ? pen_cells_i : dead_valid_i ? '0 : word_cells_i;

    if (offered) begin
      next_q <= next_q + 1'b1;
      left_q <= left_q - 1'b1;
    end
    if (spare_word) next_spare_q <= next_spare_q + 1'b1;

    full_o    <= ((full_o || (board_word && left_q[ADDRESS_BITS])) && !rewind_i) || rst_i;
    rewound_o <= rewind_i;
    if (rewound_o) begin
      next_q       <= '0;
      next_spare_q <= last_word_i + 1'b1;
      left_q       <= {1'b0, last_word_i} - 1'b1;
    end
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    assert ($onehot0({pass_valid_i, word_valid_i, dead_valid_i, old_valid_i, pen_valid_i}));
    // The pen changes only whole boards.
    if (pen_valid_i) assert (full_o);
  end
`endif

endmodule
