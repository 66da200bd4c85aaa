// life_mem_margins: puts the runs of a .MEM in the middle of a larger board, for the XL core.
//
// Each row is a margin, 2200 cells and a margin. Above and below the file those cells are dead too.
// Runs that come after the last row pass as they are, so that life_run_packer finds the excess.
// Timing: the size follows chosen_i by two clocks. A run takes three.

module life_mem_margins (
  input  wire             clk_i,
  input  wire             clear_i,
  input  wire             run_i,     // from the file's first byte on
  input  life_bus::size_t chosen_i,
  output life_bus::size_t size_o,
  output wire             busy_o,

  input  wire             valid_i,
  output wire             ready_o,
  input  wire             alive_i,
  input  wire  [7:0]      length_i,

  output logic            valid_o,
  input  wire             ready_i,
  output logic            alive_o,
  output logic [14:0]     length_o
);

  localparam integer MEM_WIDTH = 2200, MEM_HEIGHT = 1125, LEAST_WIDTH = 2240;

  logic [14:0] margin_q, rows_left_q, row_q;  // the row is negative above the file
  logic [12:0] room_after_q;
  logic [11:0] room_q;  // in the row's middle part
  logic [7:0]  length_q;
  logic [1:0]  narrow_q;
  logic [3:0]  part_q;  // one is set: {past the last row, right, middle, left}
  logic [3:0]  warm_q;  // the loader needs some clocks to learn the size
  logic has_run_q, alive_q, in_file_q, no_room_q, last_row_q, steps_q, stepped_q;

  wire wants_run = part_q[3] || (part_q[1] && in_file_q && !no_room_q);
  wire runs_over = room_after_q[12] && !part_q[3];

  assign ready_o = !has_run_q;
  assign busy_o  = run_i && (has_run_q || !wants_run || valid_o || steps_q || stepped_q);

  always_ff @(posedge clk_i) begin
    narrow_q <= {chosen_i.y < 15'(MEM_HEIGHT), chosen_i.x < 15'(LEAST_WIDTH)};
    size_o.x <= narrow_q[0] ? 15'(LEAST_WIDTH) : chosen_i.x;
    size_o.y <= narrow_q[1] ? 15'(MEM_HEIGHT) : chosen_i.y;
    margin_q <= (size_o.x >> 1) - 15'(MEM_WIDTH / 2);

    in_file_q    <= row_q < 15'(MEM_HEIGHT);
    last_row_q   <= rows_left_q == 15'd1;
    no_room_q    <= room_q == '0;
    room_after_q <= {1'b0, room_q} - 13'(length_q);

    warm_q    <= {warm_q[2:0], 1'b1};
    stepped_q <= steps_q;
    steps_q   <= warm_q[3] && !steps_q && !stepped_q && !valid_o && (has_run_q || !wants_run);

    if (ready_i) valid_o <= 1'b0;
    if (!has_run_q) {has_run_q, alive_q, length_q} <= {valid_i, alive_i, length_i};

    if (steps_q) begin
      {valid_o, alive_o} <= {1'b1, alive_q && wants_run};
      if (wants_run && runs_over) begin
        {length_o, length_q, room_q} <= {15'(room_q), 8'(-room_after_q), 12'd0};
      end else if (wants_run) begin
        {length_o, has_run_q, room_q} <= {15'(length_q), 1'b0, room_after_q[11:0]};
      end else begin
        length_o <= part_q[1] ? 15'(room_q) : margin_q;
        room_q   <= 12'(MEM_WIDTH);
        part_q   <= part_q[2] && !last_row_q ? 4'b0001 : part_q << 1;
        if (part_q[2]) {row_q, rows_left_q} <= {row_q + 1'b1, rows_left_q - 1'b1};
      end
    end

    if (!run_i) {warm_q, valid_o, steps_q, part_q} <= 10'd1;
    if (!run_i) {row_q, rows_left_q} <= {15'(MEM_HEIGHT / 2) - (size_o.y >> 1), size_o.y};
    if (clear_i) has_run_q <= 1'b0;
  end

endmodule
