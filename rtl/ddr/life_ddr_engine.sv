// life_ddr_engine: one pass over a board from memory, of any number of generations or none.
`default_nettype none

module life_ddr_engine #(
  parameter integer STAGES = 16
) (
  input  wire         clk_i,
  input  wire         engine_clk_i,  // one clock under another name: see life_clock_gate

  input  life_bus::table_t table_i,
  input  wire         launch_i,
  input  life_bus::pass_t pass_i,
  input  wire         odd_i,

  // See life_ddr_source.
  input  wire         run_i,
  input  wire  [6:0]  generations_i,
  input  wire  [15:0] more_rows_i,
  input  wire  [7:0]  last_word_i,
  input  wire         torus_i,
  input  wire         room_i,
  input  wire         reading_i,
  input  wire         read_valid_i,
  input  wire  [63:0] read_cells_i,

  output logic        valid_o,
  output logic [63:0] cells_o
);

  logic [8:0] last_ribbon_word_q;
  logic       steps_q;
  wire [63:0] ribbon_cells, stepped_cells;
  wire        ribbon_valid, ribbon_on_board, stepped_valid;

  life_ddr_source #(.STAGES(STAGES)) source (
    .clk_i, .run_i, .generations_i, .more_rows_i, .last_word_i, .torus_i, .room_i, .reading_i,
    .read_valid_i, .read_cells_i, .valid_o(ribbon_valid), .cells_o(ribbon_cells),
    .on_board_o(ribbon_on_board)
  );

  life_stages #(
    .LANES(64), .STAGES(STAGES), .ROW_WORDS(257), .WORD_BITS(9), .HALF_RATE(1)
  ) stages (
    .clk_i(engine_clk_i), .run_i, .generations_i, .torus_i, .launch_i, .pass_i, .odd_i,
    .last_word_i(last_ribbon_word_q), .table_i,
    .valid_i(ribbon_valid), .cells_i(ribbon_cells), .on_board_i(ribbon_on_board),
    .valid_o(stepped_valid), .cells_o(stepped_cells)
  );

  always_ff @(posedge clk_i) begin
    last_ribbon_word_q <= 9'(last_word_i) + 1'b1;
    steps_q            <= generations_i != '0;

    valid_o <= run_i && (steps_q ? stepped_valid : ribbon_valid && ribbon_on_board);
    cells_o <= steps_q ? stepped_cells : ribbon_cells;
  end

endmodule

`default_nettype wire
