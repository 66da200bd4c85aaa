// Claims, for any board and any junk in the registers:
//   - a pass through the board RAM and the stages leaves the board so many textbook generations on;
//   - it never reads a word that it has replaced, or a spare word that it has not yet written, and
//     its reads and writes never collide;
//   - its words reach each stage without a gap, as life_line_buffers asserts.
//
// The story: a board is written, one pass runs, and the board is read back, all within CLOCKS.
`default_nettype none

module pass_proof #(
  parameter integer WORDS       = 2,
  parameter integer HEIGHT      = 4,
  parameter integer LANES       = 4,
  parameter integer STAGES      = 2,
  parameter integer GENERATIONS = 2,  // one of the taps
  parameter integer EDGES       = 1,  // as in the command
  parameter integer CLOCKS      = 80
) (
  input wire clk_i
);

  localparam integer WIDTH = WORDS * LANES, CELLS = WIDTH * HEIGHT, BOARD_WORDS = WORDS * HEIGHT;
  localparam integer DEPTH = WORDS * (HEIGHT + STAGES), ADDRESS_BITS = $clog2(DEPTH);
  localparam integer HALO_WORDS = 2 * STAGES <= LANES ? 1 : 2 * ((STAGES + LANES - 1) / LANES);
  localparam integer WORD_BITS = $clog2(WORDS + HALO_WORDS);
  localparam integer TORUS = EDGES == 1, OPEN = EDGES == 2;
  localparam integer WRITING = 8, LAUNCH = WRITING + BOARD_WORDS + 2;

  `include "textbook.svh"

  (* anyconst *) wire [CELLS-1:0] start;

  logic [ADDRESS_BITS-1:0] asked_q = '0, answered_q = '0;  // words read back
  logic [7:0] clock_q = '0;
  logic       passing_q = 1'b0, read_back_q = 1'b0;

  wire writing = clock_q >= WRITING && clock_q < WRITING + BOARD_WORDS;

  wire [ADDRESS_BITS-1:0] address;
  wire [LANES-1:0]        read_cells, pass_cells, spare_cells;
  wire read, pass_valid, spare_valid, full, back;

  wire asks = read_back_q && !read && asked_q < BOARD_WORDS;

  life_bus::pass_t pass;

  assign {pass.wanted, pass.empty_is_born, pass.crowded_survives} = '0;
  assign pass.open_edges = OPEN != 0;

  life_pass_reader #(
    .HEIGHT(HEIGHT), .WORDS(WORDS), .HALO_WORDS(HALO_WORDS), .STAGES(STAGES), .ADDRESS_BITS(ADDRESS_BITS)
  ) reader (
    .clk_i, .run_i(passing_q), .generations_i(7'(GENERATIONS)), .read_o(read), .address_o(address)
  );

  life_engine #(
    .LANES(LANES), .STAGES(STAGES), .WORDS(WORDS), .HALO_WORDS(HALO_WORDS), .WORD_BITS(WORD_BITS),
    .READ_LATENCY(life_bus::RAM_LATENCY)
  ) engine (
    .clk_i, .halo_clk_i(clk_i), .table_i(16'd0), .launch_i(clock_q == LAUNCH), .pass_i(pass), .odd_i(1'b0),
    .run_i(passing_q), .generations_i(7'(GENERATIONS)), .more_rows_i(16'(HEIGHT - 1)),
    .last_word_i(WORD_BITS'(WORDS - 1)), .torus_i(TORUS != 0), .read_i(read), .cells_i(read_cells),
    .old_copy_o(spare_valid), .old_cells_o(spare_cells), .valid_o(pass_valid), .cells_o(pass_cells)
  );

  life_board #(
    .HEIGHT(HEIGHT), .WORDS(WORDS), .LANES(LANES), .DEPTH(DEPTH), .ADDRESS_BITS(ADDRESS_BITS)
  ) board (
    .clk_i, .pen_clk_i(clk_i), .rst_i(clock_q == 0), .erase_i(1'b0), .full_o(full),
    .rewind_i(clock_q == WRITING - 2 || clock_q == LAUNCH),
    .pass_valid_i(pass_valid), .pass_cells_i(pass_cells),
    .old_valid_i(spare_valid), .old_cells_i(spare_cells), .rewrites_i(1'b0),
    .word_valid_i(writing), .word_cells_i(LANES'(start >> LANES * (clock_q - WRITING))),
    .pen_works_i(1'b0), .paint_i(35'd0),
    .pass_read_i(read), .pass_address_i(address),
    .fetch_read_i(asks), .fetch_address_i(asked_q), .fetch_valid_o(back),
    .save_read_i(1'b0), .save_address_i(asked_q), .cells_o(read_cells)
  );

  always_ff @(posedge clk_i) begin
    clock_q     <= clock_q + 1'b1;
    passing_q   <= clock_q == LAUNCH || (passing_q && !full);
    read_back_q <= read_back_q || (passing_q && full);
    if (asks) asked_q <= asked_q + 1'b1;
    if (read_back_q && back) answered_q <= answered_q + 1'b1;
  end

  // ---- The cells

  function automatic [CELLS-1:0] next_board(input [CELLS-1:0] cells);
    integer x, y, dx, dy;
    reg [8:0] block;
    for (y = 0; y < HEIGHT; y = y + 1) for (x = 0; x < WIDTH; x = x + 1) begin
      for (dy = -1; dy <= 1; dy = dy + 1) for (dx = -1; dx <= 1; dx = dx + 1) begin
        block[3*dy+dx+4] = cells[(y+dy+HEIGHT)%HEIGHT*WIDTH+(x+dx+WIDTH)%WIDTH] &&
                           (TORUS || (y + dy >= 0 && y + dy < HEIGHT && x + dx >= 0 && x + dx < WIDTH));
      end
      next_board[y*WIDTH+x] = lives_on(block[2:0], block[5:3], block[8:6]) &&
                              !(OPEN && block[4] && (x == 0 || y == 0 || x == WIDTH - 1 || y == HEIGHT - 1));
    end
  endfunction

  wire [CELLS*(GENERATIONS+1)-1:0] boards;

  assign boards[CELLS-1:0] = start;

  for (genvar n = 0; n < GENERATIONS; n = n + 1) begin : g_generation
    assign boards[CELLS*(n+1)+:CELLS] = next_board(boards[CELLS*n+:CELLS]);
  end

  always @* if (read_back_q && back) begin
    assert (read_cells == boards[CELLS*GENERATIONS+LANES*answered_q+:LANES]);
  end

  // ---- The board RAM, at its own pins

  (* hierconn *) wire \board.ram.g_tile[0].tile.g_bank[0].g_ram.ram.read_i ;
  (* hierconn *) wire \board.ram.g_tile[0].tile.g_bank[0].g_ram.ram.write_i ;
  (* hierconn *) wire [ADDRESS_BITS-1:0] \board.ram.g_tile[0].tile.g_bank[0].g_ram.ram.read_address_i ;
  (* hierconn *) wire [ADDRESS_BITS-1:0] \board.ram.g_tile[0].tile.g_bank[0].g_ram.ram.write_address_i ;

  wire reads  = passing_q && \board.ram.g_tile[0].tile.g_bank[0].g_ram.ram.read_i ;
  wire writes = clock_q > LAUNCH + 2 && \board.ram.g_tile[0].tile.g_bank[0].g_ram.ram.write_i ;

  wire [ADDRESS_BITS-1:0] read_place  = \board.ram.g_tile[0].tile.g_bank[0].g_ram.ram.read_address_i ;
  wire [ADDRESS_BITS-1:0] write_place = \board.ram.g_tile[0].tile.g_bank[0].g_ram.ram.write_address_i ;

  logic [DEPTH-1:0] written_q = '0;
  logic             hazard_q = 1'b0;

  always_ff @(posedge clk_i) begin
    if (writes) written_q <= written_q | DEPTH'(1) << write_place;
    if (reads && (read_place >= DEPTH || written_q[read_place] != (read_place >= BOARD_WORDS))) hazard_q <= 1'b1;
    if (reads && writes && read_place == write_place) hazard_q <= 1'b1;
  end

  always @* if (clock_q == CLOCKS - 1) begin
    assert (answered_q == BOARD_WORDS && !hazard_q && &written_q[BOARD_WORDS-1:0]);
    cover (read_cells != '0);
  end

endmodule

`default_nettype wire
