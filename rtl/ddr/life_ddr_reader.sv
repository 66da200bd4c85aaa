// life_ddr_reader: reads some rows of a board, and hands out their words.
//
// The memory's answer cannot be held up, so a burst is only asked for when its words have room.
// Timing: at most a word every other clock. It comes life_bus::FIFO_LATENCY clocks after taken_o.

module life_ddr_reader (
  input  wire                 clk_i,
  input  wire                 rst_i,

  // As for life_bursts.
  input  wire                 start_i,
  input  life_bus::transfer_t rows_i,
  input  wire                 halo_i,
  output logic                busy_o,  // from two clocks after start_i, until the last word is out

  output wire                 request_o,
  output wire  [21:0]         place_o,
  output wire  [5:0]          more_words_o,
  input  wire                 granted_i,
  input  wire                 arrived_i,
  input  wire  [63:0]         arrived_cells_i,

  input  wire                 wanted_i,
  output logic                taken_o,
  output wire                 valid_o,
  output wire  [63:0]         cells_o
);

  logic [8:0] claimed_q;  // asked for, and not yet handed out
  logic [7:0] change_q;
  logic       was_asking_q;
  wire  [9:0] count;
  wire        asking, burst_valid;

  life_bursts bursts (
    .clk_i, .rst_i, .start_i, .rows_i, .halo_i, .busy_o(asking), .valid_o(burst_valid), .place_o,
    .more_words_o, .taken_i(granted_i)
  );
  life_word_fifo words (
    .clk_i, .rst_i, .write_i(arrived_i), .cells_i(arrived_cells_i), .read_i(taken_o), .cells_o,
    .count_o(count)
  );
  life_delay #(.CLOCKS(life_bus::FIFO_LATENCY)) until_read (.clk_i, .value_i(taken_o), .value_o(valid_o));

  assign request_o = burst_valid && !claimed_q[8];

  always_ff @(posedge clk_i) begin
    change_q  <= granted_i ? 8'(more_words_o) + 8'(!taken_o) : {8{taken_o}};
    claimed_q <= claimed_q + {change_q[7], change_q};

    taken_o <= wanted_i && count != '0 && !taken_o;

    was_asking_q <= asking;
    busy_o       <= asking || was_asking_q || claimed_q != '0;

    if (rst_i) {change_q, claimed_q, taken_o} <= '0;
  end

endmodule
