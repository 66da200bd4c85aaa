// life_run_packer: packs runs of cells into the words of a board.
//
// A run fills the word from where it starts to the end, and the next run overwrites the
// excess. So a run takes three clocks, and two more for each word that it finishes.

module life_run_packer #(
  parameter integer LANES = 200
) (
  input  wire              clk_i,
  input  wire              clear_i,

  input  wire              run_valid_i,
  output logic             run_ready_o,
  input  wire              run_alive_i,
  input  wire  [14:0]      run_length_i,

  input  wire              room_i,  // low asks for a pause; one more word may come
  input  wire              full_i,  // the board has all its words
  output logic             valid_o,
  output logic [LANES-1:0] cells_o,

  output logic             overflow_o,  // a whole word too many
  output wire              exact_o      // a clock after run_ready_o: the board is exactly full
);

  localparam integer LANE_BITS = life_pkg::index_bits(LANES);

  logic [LANE_BITS-1:0] lane_q;    // where the run starts
  logic [15:0]          end_q;     // where it ends, counted from the start of this word
  logic [16:0]          beyond_q;  // and from the start of the next
  logic alive_q, whole_word_q, packing_q, deciding_q;

  wire take        = run_valid_i && run_ready_o;
  wire word_done   = deciding_q && !beyond_q[16];
  wire run_done    = deciding_q && beyond_q[16];
  wire word_leaves = word_done && (room_i || full_i);

  // The lanes from lane_q on, by groups of sixteen, so that each cell's choice fits a LUT.
  localparam integer GROUPS = (LANES + 15) / 16;
  localparam integer GROUP  = LANES < 16 ? LANES : 16;

  logic [GROUP-1:0]  in_group_q;
  logic [GROUPS-1:0] group_q, later_group_q;
  wire  [LANES-1:0]  from_lane;

  always_ff @(posedge clk_i) begin
    in_group_q    <= {GROUP{1'b1}} << (13'(lane_q) & 13'd15);
    group_q       <= GROUPS'(1) << (13'(lane_q) >> 4);
    later_group_q <= {GROUPS{1'b1}} << 1 << (13'(lane_q) >> 4);
  end

  genvar group;
  generate
    for (group = 0; group < GROUPS; group = group + 1) begin : g_group
      localparam integer WIDTH = LANES - 16 * group < 16 ? LANES - 16 * group : 16;

      assign from_lane[16*group+:WIDTH] = {WIDTH{later_group_q[group]}} |
                                          {WIDTH{group_q[group]}} & in_group_q[WIDTH-1:0];
    end
  endgenerate

  assign exact_o = full_i && group_q[0] && in_group_q[0] && !overflow_o;

  always_ff @(posedge clk_i) begin
    run_ready_o <= run_done || (run_ready_o && !run_valid_i);
    packing_q  <= take || word_leaves;
    deciding_q  <= packing_q || (word_done && !word_leaves);
    valid_o     <= word_leaves && !full_i;
    if (word_leaves && full_i) overflow_o <= 1'b1;

    if (run_ready_o) begin
      alive_q      <= run_alive_i;
      end_q        <= 16'(lane_q) + 16'(run_length_i);
      whole_word_q <= 1'b0;
    end
    if (packing_q) begin
      if (whole_word_q) cells_o <= {LANES{alive_q}};
      else cells_o <= alive_q ? cells_o | from_lane : cells_o & ~from_lane;
      beyond_q <= {1'b0, end_q} - 17'(LANES);
    end
    if (word_done) end_q <= beyond_q[15:0];
    if (word_leaves) whole_word_q <= 1'b1;
    if (run_done) lane_q <= end_q[LANE_BITS-1:0];

    if (clear_i) begin
      run_ready_o <= 1'b1;
      {lane_q, packing_q, deciding_q, overflow_o} <= '0;
    end
  end

endmodule
