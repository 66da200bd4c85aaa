// life_stages: the table stage and the Conway stages in series, with a choice of where to stop.
//
// It takes a ribbon with margins (see life_source) and gives the board's own words, in order,
// generations_i later. It does not know where the board is kept.
`default_nettype none

module life_stages #(
  parameter integer LANES     = 200,
  parameter integer STAGES    = 16,
  parameter integer ROW_WORDS = 12,  // the longest row of the ribbon
  parameter integer WORD_BITS = 4,
  parameter integer HALF_RATE = 0  // see life_rows
) (
  input  wire                  clk_i,
  input  life_bus::table_t     table_i,  // never during a pass

  input  wire                  launch_i,  // takes the next two; at the latest with run_i's first clock
  input  life_bus::pass_t      pass_i,
  input  wire                  odd_i,     // the board's generation

  // The others hold still while run_i is high. Words may come from its third clock.
  input  wire                  run_i,
  input  wire  [6:0]           generations_i,  // one of the taps
  input  wire                  torus_i,
  input  wire  [WORD_BITS-1:0] last_word_i,

  input  wire                  valid_i,
  input  wire  [LANES-1:0]     cells_i,
  input  wire                  on_board_i,

  output logic                 valid_o,
  output logic [LANES-1:0]     cells_o
);

  logic [1:0] inverts_q;  // see life_table_stage
  logic run_q, torus_q, open_q;

  wire unused = table_i.busy || pass_i.wanted || pass_i.launched;

  // Under B0 the board holds the inverse of the true cells wherever their background is alive: always
  // with S8, and otherwise at odd generations.
  always_ff @(posedge clk_i) begin
    {run_q, torus_q} <= {run_i, torus_i};
    if (launch_i) begin
      open_q       <= pass_i.open_edges;
      inverts_q[0] <= pass_i.empty_is_born && (pass_i.crowded_survives || odd_i);
      inverts_q[1] <= pass_i.empty_is_born && (pass_i.crowded_survives || !odd_i);
    end
  end

  // Index n is the ribbon after n generations.
  wire             valid   [1:STAGES];
  wire             on_board[1:STAGES];
  wire [LANES-1:0] cells   [1:STAGES];

  life_table_stage #(
    .LANES(LANES), .ROW_WORDS(ROW_WORDS), .WORD_BITS(WORD_BITS), .HALF_RATE(HALF_RATE)
  ) table_stage (
    .clk_i, .run_i(run_q), .torus_i(torus_q), .open_i(open_q), .inverts_i(inverts_q), .last_word_i,
    .table_write_i(table_i.write), .table_address_i(table_i.address), .table_cells_i(table_i.cells),
    .valid_i, .cells_i, .on_board_i,
    .valid_o(valid[1]), .cells_o(cells[1]), .on_board_o(on_board[1])
  );

  wire [3:0]       tap_valid;
  wire [LANES-1:0] tap_cells[0:3];

  genvar n, tap;
  generate
    for (n = 2; n <= STAGES; n = n + 1) begin : g_stage
      life_conway_stage #(
        .LANES(LANES), .ROW_WORDS(ROW_WORDS), .WORD_BITS(WORD_BITS), .HALF_RATE(HALF_RATE)
      ) stage (
        .clk_i, .run_i(run_q), .torus_i(torus_q), .open_i(open_q), .last_word_i,
        .valid_i(valid[n-1]), .cells_i(cells[n-1]), .on_board_i(on_board[n-1]),
        .valid_o(valid[n]), .cells_o(cells[n]), .on_board_o(on_board[n])
      );
    end

    for (tap = 0; tap < 4; tap = tap + 1) begin : g_tap
      localparam integer AFTER = life_pkg::tap_stages(STAGES, tap);
      localparam [0:0] REPEATS = tap > 0 && 4 ** (tap - 1) >= STAGES;

      logic chosen_q;

      always_ff @(posedge clk_i) chosen_q <= !REPEATS && run_i && generations_i == 7'(AFTER);

      assign tap_valid[tap] = chosen_q && valid[AFTER] && on_board[AFTER];
      assign tap_cells[tap] = chosen_q ? cells[AFTER] : '0;
    end
  endgenerate

  always_ff @(posedge clk_i) begin
    valid_o <= tap_valid != '0;
    cells_o <= tap_cells[0] | tap_cells[1] | tap_cells[2] | tap_cells[3];
  end

endmodule

`default_nettype wire
