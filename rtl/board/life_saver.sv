// life_saver: reads the board out, a cell at a time (docs/spec/core.md, "Saving").
//
// Timing: at most one cell in two clocks, which keeps ready_i away from the wide shift register.

module life_saver #(
  parameter integer LANES        = 200,
  parameter integer ADDRESS_BITS = 14
) (
  input  wire                     clk_i,
  input  wire                     run_i,
  input  wire  [ADDRESS_BITS-1:0] last_word_i,  // of the board
  output logic                    done_o,

  output logic                    read_o,
  output logic [ADDRESS_BITS-1:0] address_o,
  input  wire                     read_taken_i,
  input  wire                     read_valid_i,
  input  wire  [LANES-1:0]        read_cells_i,

  output logic                    valid_o,
  input  wire                     ready_i,
  output wire                     cell_o
);

  localparam integer LANE_BITS = life_pkg::index_bits(LANES);

  logic [LANES-1:0]     word_q, cells_q;
  logic [LANE_BITS-1:0] lane_q;
  logic started_q, arrived_q, moves_q, sent_q, last_lane_q, last_word_q;

  assign cell_o = valid_o && cells_q[0];

  always_ff @(posedge clk_i) begin
    started_q   <= run_i;
    sent_q      <= valid_o && ready_i;
    arrived_q   <= read_valid_i;
    word_q      <= read_cells_i;
    moves_q     <= read_valid_i || (valid_o && ready_i);
    last_lane_q <= lane_q == LANE_BITS'(LANES - 1);
    last_word_q <= address_o == last_word_i;

    if (read_taken_i) read_o <= 1'b0;
    if (!started_q) read_o <= 1'b1;
    if (ready_i) valid_o <= 1'b0;

    if (moves_q) begin
      cells_q <= arrived_q ? word_q : cells_q >> 1;
      lane_q  <= arrived_q ? '0 : lane_q + 1'b1;
      valid_o <= arrived_q || !last_lane_q;
    end

    if (sent_q && last_lane_q) begin
      address_o <= address_o + 1'b1;
      read_o    <= !last_word_q;
      done_o    <= last_word_q;
    end

    if (!run_i) begin
      address_o <= '0;
      {read_o, valid_o, done_o} <= '0;
    end
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i(!run_i), .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    if (read_taken_i) assert (read_o && address_o <= last_word_i);
    // A word comes only when the one before has left.
    if (read_valid_i) assert (!read_o && !valid_o && !done_o);
  end
`endif

endmodule
