// life_row_merger: ORs together the rows of the board that share a row of the picture.
//
// It takes every row of a pass out of a queue. When a row of the picture is complete, it waits
// while life_row_reducer reads it.

module life_row_merger (
  input  wire         clk_i,
  input  wire         run_i,  // the next five hold still from a clock before
  input  wire  [15:0] more_rows_i,  // in the pass, less one
  input  wire  [16:0] top_i,        // where the view starts among them; signed
  input  wire  [15:0] more_view_rows_i,
  input  wire  [2:0]  halvings_i,
  input  wire  [7:0]  last_word_i,
  output logic        done_o,

  input  wire         has_word_i,
  output logic        take_o,
  input  wire  [63:0] cells_i,  // life_bus::FIFO_LATENCY clocks after take_o

  output logic        merged_o,  // a pulse
  output logic [10:0] picture_row_o,
  input  wire         reduced_i,
  input  wire  [7:0]  word_i,   // otherwise 0
  output logic [63:0] cells_o   // three clocks after word_i
);

  localparam integer MERGE_LATENCY = life_bus::FIFO_LATENCY + 2;  // from take_o to merged_q

  logic [17:0] place_q;  // of this row in the view
  logic [15:0] rows_left_q;
  logic [7:0]  word_q, address_q;
  logic [3:0]  rows_in_pixel_q;
  // One bit goes along between two rows, while the last word is written.
  logic [MERGE_LATENCY:0] between_q;
  logic was_running_q, in_row_q, ends_row_q, in_view_q, ends_pixel_q, last_row_q, first_of_pixel_q;

  wire row_ends = between_q[MERGE_LATENCY];
  wire complete = in_view_q && (ends_pixel_q || last_row_q);
  wire goes_on  = (row_ends && !complete) || reduced_i;

  always_ff @(posedge clk_i) begin
    was_running_q   <= run_i;
    rows_in_pixel_q <= ~(4'hF << halvings_i);
    ends_row_q      <= word_q == last_word_i;
    in_view_q       <= !life_pkg::is_below(18'(more_view_rows_i), place_q);
    ends_pixel_q    <= (~place_q[3:0] & rows_in_pixel_q) == '0;
    last_row_q      <= rows_left_q == '0;
    picture_row_o   <= 11'(place_q[14:0] >> halvings_i);

    take_o    <= in_row_q && has_word_i && !take_o;
    between_q <= {between_q[MERGE_LATENCY-1:0], take_o && ends_row_q};
    merged_o  <= row_ends && complete;

    if (take_o) word_q <= ends_row_q ? '0 : word_q + 1'b1;
    if (take_o && ends_row_q) in_row_q <= 1'b0;
    if (goes_on) begin
      {place_q, rows_left_q} <= {place_q + 1'b1, rows_left_q - 1'b1};
      {in_row_q, done_o}     <= {!last_row_q, last_row_q};
      first_of_pixel_q       <= !in_view_q || ends_pixel_q;
    end

    if (!was_running_q) begin
      {place_q, rows_left_q} <= {18'd0 - {top_i[16], top_i}, more_rows_i};
      {word_q, between_q, take_o, merged_o, done_o} <= '0;
      {in_row_q, first_of_pixel_q} <= {run_i, 1'b1};
    end
  end

  logic [63:0] shown_q, merged_q;
  wire  [63:0] stored;
  wire  [7:0]  merged_word;
  wire         merges;

  life_delay #(.WIDTH(9), .CLOCKS(MERGE_LATENCY)) until_merged (
    .clk_i, .value_i({take_o, word_q}), .value_o({merges, merged_word})
  );
  life_ram #(.WIDTH(64), .DEPTH(256), .ADDRESS_BITS(8)) row (
    .clk_i, .write_i(merges), .write_address_i(merged_word), .data_i(merged_q),
    .read_i(1'b1), .read_address_i(address_q), .data_o(stored)
  );

  always_ff @(posedge clk_i) begin
    address_q <= word_q | word_i;
    cells_o   <= stored;
    shown_q   <= cells_i;
    merged_q  <= first_of_pixel_q ? shown_q : shown_q | cells_o;
  end

endmodule
