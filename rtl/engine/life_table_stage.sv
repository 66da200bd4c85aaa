// life_table_stage: one generation of any two-state rule, LANES cells a clock.
//
// The stream ports are those of life_fixed_stage. Each pair of lanes has its own copy of a table
// that takes a 3x4 window to the two cells in its middle; 4096 x 2 bits is exactly one M10K.
// An address is {above[3:0], middle[3:0], below[3:0]}, with the leftmost cell lowest.
//
// Under a B0 rule the board is held with an empty background. inverts_i turns that into the true
// cells for the table, and back (docs/spec/core.md, "Rules").

module life_table_stage #(
  parameter integer LANES     = 200,
  parameter integer ROW_WORDS = 12,
  parameter integer WORD_BITS = 4,
  parameter integer HALF_RATE = 0  // see life_line_buffers
) (
  input  wire                  clk_i,
  input  wire                  run_i,
  input  wire                  torus_i,
  input  wire                  open_i,
  input  wire  [1:0]           inverts_i,  // {the table's answers, the cells that it is shown}
  input  wire  [WORD_BITS-1:0] last_word_i,

  input  life_bus::table_t     table_i,  // writes all the copies; never during a pass

  input  wire                  valid_i,
  input  wire  [LANES-1:0]     cells_i,
  input  wire                  on_board_i,

  output wire                  valid_o,
  output logic [LANES-1:0]     cells_o,
  output wire                  on_board_o
);

  localparam integer PAIRS = (LANES + 1) / 2;
  localparam integer SPAN  = 2 * PAIRS + 2;

  // Table writes are handed from group to group, so that no register drives a hundred RAMs.
  // At most eight groups keep the chain within life_clock_gate's 16 clocks.
  localparam integer GROUP_PAIRS = PAIRS > 104 ? 32 : 13;
  localparam integer GROUPS      = (PAIRS + GROUP_PAIRS - 1) / GROUP_PAIRS;

  wire clear, torus, is_open, primed;
  wire inverts_answers, inverts_cells, rows_are_inverted;
  wire [LANES-1:0] above, middle;
  wire [2:0]       on_board;

  // The stages lie all over the chip.
  life_copy #(.WIDTH(3)) settings (
    .clk_i, .value_i({!run_i, torus_i, open_i}), .value_o({clear, torus, is_open})
  );
  life_copy #(.WIDTH(2)) inverts (
    .clk_i, .value_i(inverts_i), .value_o({inverts_answers, inverts_cells})
  );
  life_copy inverted_rows (.clk_i, .value_i(inverts_i[0]), .value_o(rows_are_inverted));

  wire [LANES-1:0] below = cells_i ^ {LANES{inverts_cells}};

  // Without gaps this is constant, and the wide registers need no enable.
  wire moves = HALF_RATE == 0 || valid_i;

  life_line_buffers #(
    .WIDTH(LANES), .ROW_WORDS(ROW_WORDS), .WORD_BITS(WORD_BITS), .HALF_RATE(HALF_RATE)
  ) buffers (
    .clk_i, .clear_i(clear), .last_word_i, .valid_i, .cells_i(below), .on_board_i,
    .primed_o(primed), .cells_o({middle, above}), .on_board_o(on_board[1:0])
  );

  assign on_board[2] = on_board_i;

  // A word, with the column to its left, waits for the column to its right.
  logic [LANES:0] above_q, middle_q, below_q;
  logic waiting_q, on_board_q;

  always_ff @(posedge clk_i) begin
    if (moves) begin
      above_q    <= {above, above_q[LANES]};
      middle_q   <= {middle, middle_q[LANES]};
      below_q    <= {below, below_q[LANES]};
      waiting_q  <= primed;
      on_board_q <= on_board[1];
    end
    if (clear) waiting_q <= 1'b0;
  end

  wire [SPAN-1:0] window_above  = SPAN'({above[0], above_q});
  wire [SPAN-1:0] window_middle = SPAN'({middle[0], middle_q});
  wire [SPAN-1:0] window_below  = SPAN'({below[0], below_q});

  (* altera_attribute = "-name AUTO_SHIFT_REGISTER_RECOGNITION OFF" *)
  logic [15*GROUPS-1:0] writes_q;

  always_ff @(posedge clk_i) begin
    writes_q <= (15 * GROUPS)'({writes_q, table_i.write, table_i.address, table_i.cells});
  end

  /* verilator lint_off UNUSEDSIGNAL */
  wire [2*PAIRS-1:0] looked_up;  // one too many if LANES is odd
  /* verilator lint_on UNUSEDSIGNAL */

  genvar pair;
  generate
    for (pair = 0; pair < PAIRS; pair = pair + 1) begin : g_pair
      wire [14:0] write = writes_q[15*(pair/GROUP_PAIRS)+:15];

      life_ram #(.WIDTH(2), .DEPTH(4096), .ADDRESS_BITS(12)) table_copy (
        .clk_i,
        .write_i(write[14]), .write_address_i(write[13:2]), .data_i(write[1:0]),
        .read_i(1'b1),
        .read_address_i(
            {window_above[2*pair+:4], window_middle[2*pair+:4], window_below[2*pair+:4]}),
        .data_o(looked_up[2*pair+:2])
      );
    end
  endgenerate

  wire [LANES-1:0] doomed;

  life_open_edges #(.LANES(LANES)) edges (
    .clk_i, .open_i(is_open), .moves_i(moves), .waiting_on_board_i(on_board_q), .on_board_i(on_board),
    .lanes_o(doomed)
  );

  logic [LANES-1:0] looked_up_q, dies_q, dies_late_q;
  logic [1:0] outside_q;

  always_ff @(posedge clk_i) begin
    dies_q      <= doomed & (middle_q[LANES:1] ^ {LANES{rows_are_inverted}});
    dies_late_q <= dies_q;
    looked_up_q <= looked_up[LANES-1:0];
    outside_q   <= {outside_q[0], !on_board_q && !torus};
    cells_o     <= outside_q[1] ? '0 : (looked_up_q ^ {LANES{inverts_answers}}) & ~dies_late_q;
  end

  life_delay #(.WIDTH(2), .CLOCKS(3)) flags (
    .clk_i,
    .value_i({valid_i && waiting_q && !clear, on_board_q}),
    .value_o({valid_o, on_board_o})
  );

endmodule
