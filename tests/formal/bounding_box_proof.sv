// Claim, for any board, any first row, any gaps between its words and any junk in the registers: when
// busy_o has fallen, the box is the least that holds every live cell.
`default_nettype none

module bounding_box_proof #(
  parameter integer WORDS  = 2,
  parameter integer HEIGHT = 3,
  parameter integer LANES  = 18,
  parameter integer CLOCKS = 24
) (
  input wire clk_i,
  input wire pause_i
);

  localparam integer WIDTH = WORDS * LANES, BOARD_WORDS = WORDS * HEIGHT;

  (* anyconst *) wire [WIDTH*HEIGHT-1:0] stream;  // from first_row on
  (* anyconst *) wire [3:0]              first_row;

  logic [7:0] clock_q = '0, sent_q = '0;

  // The last clocks are left for the search.
  wire valid = clock_q >= 3 && sent_q < BOARD_WORDS && (!pause_i || clock_q >= 7);
  wire busy;

  life_bus::box_t box;

  life_bounding_box #(.LANES(LANES)) dut (
    .clk_i, .rst_i(clock_q == 0), .restart_i(clock_q == 2), .width_i(15'(WIDTH)),
    .first_row_i(14'(first_row)), .last_row_i(14'(HEIGHT - 1)), .valid_i(valid),
    .cells_i(LANES'(stream >> LANES * sent_q)), .last_i(sent_q == BOARD_WORDS - 1), .busy_o(busy),
    .box_o(box)
  );

  always_ff @(posedge clk_i) {clock_q, sent_q} <= {clock_q + 1'b1, sent_q + 8'(valid)};

  logic [13:0] left, right, top, bottom, row;

  integer x, y;
  always @* begin
    {left, right, top, bottom} = {14'h3FFF, 14'd0, 14'h3FFF, 14'd0};
    for (y = 0; y < HEIGHT; y = y + 1) for (x = 0; x < WIDTH; x = x + 1) begin
      row = first_row + y < HEIGHT ? first_row + y : first_row + y - HEIGHT;
      if (stream[y*WIDTH+x]) begin
        if (x < left) left = x;
        if (x > right) right = x;
        if (row < top) top = row;
        if (row > bottom) bottom = row;
      end
    end
  end

  always @* begin
    assume (first_row < HEIGHT);
    if (sent_q == BOARD_WORDS && !busy) begin
      assert (box.empty == (stream == '0));
      if (stream != '0) assert ({box.left, box.right, box.top, box.bottom} == {left, right, top, bottom});
    end
    if (clock_q == CLOCKS - 1) begin
      assert (sent_q == BOARD_WORDS && !busy);
      cover (!box.empty && box.left > 16 && box.top > 0);
    end
  end

endmodule

`default_nettype wire
