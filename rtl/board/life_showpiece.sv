// life_showpiece: the cells of a board with a showpiece in its middle, in row order.
//
// Timing: alive_o is the cell that next_i took four clocks ago. The showpiece and the size hold still
//         from three clocks before restart_i falls.

module life_showpiece (
  input  wire             clk_i,
  input  wire [3:0]       showpiece_i,  // from 1
  input  life_bus::size_t size_i,
  input  wire             restart_i,
  input  wire             next_i,
  output wire             alive_o
);

  // Counted from the corner of the ROM's 64x32 cells, and so negative at first on most boards.
  logic [14:0] column_q, row_q, first_column_q;
  logic [14:0] left_q, row_length_q;  // cells, less two, so that the sign marks a row's last
  logic [2:0]  index_q;

  wire ends_row = left_q[14];

  always_ff @(posedge clk_i) begin
    index_q        <= 3'(showpiece_i - 1'b1);
    first_column_q <= 15'd32 - (size_i.x >> 1);
    row_length_q   <= size_i.x - 15'd2;

    if (next_i) {column_q, left_q} <= {column_q + 1'b1, left_q - 1'b1};
    if (next_i && ends_row) row_q <= row_q + 1'b1;
    if ((next_i && ends_row) || restart_i) {column_q, left_q} <= {first_column_q, row_length_q};
    if (restart_i) row_q <= 15'd16 - (size_i.y >> 1);
  end

  wire [63:0] cells;
  wire [5:0]  column;
  wire alive, in_rom;

  life_showpiece_rom rom (.clk_i, .index_i(index_q), .row_i(row_q[4:0]), .cells_o(cells));
  life_delay #(.WIDTH(6), .CLOCKS(2)) beside_rom (.clk_i, .value_i(column_q[5:0]), .value_o(column));
  life_lane_picker #(.LANES(64), .LANE_BITS(6)) picker (
    .clk_i, .cells_i(cells), .lane_i(~column), .cells_o(alive)
  );
  life_delay #(.CLOCKS(4)) beside_both (
    .clk_i, .value_i(column_q[14:6] == '0 && row_q[14:5] == '0), .value_o(in_rom)
  );

  assign alive_o = alive && in_rom;

endmodule
