// life_ddr_copier: copies a picture from memory into the chip, with a row for each line of pixels.
//
// It starts in mid-frame and never overtakes the beam, so the old picture stays whole until the
// frame ends. Each line then has half a frame or more to arrive.
// Timing: line_i comes a line before each line of pixels, and once more.

module life_ddr_copier #(
  parameter integer PICTURE_WORDS = 30,
  parameter integer V_ACTIVE      = 1080,
  parameter integer ADDRESS_BITS  = 15
) (
  input  wire                     clk_i,
  input  wire                     rst_i,
  input  wire                     opening_i,  // the frame's first lines
  input  wire                     line_i,

  output logic                    may_start_o,
  input  wire                     start_i,
  input  wire  [3:0]              zoom_i,
  input  wire  [5:0]              fraction_i,  // of a cell, that lies above the first line
  output logic                    busy_o,
  output logic                    late_o,      // in this frame

  output logic                    request_o,
  output wire  [10:0]             row_o,
  input  wire                     granted_i,
  input  wire                     arrived_i,
  output logic [ADDRESS_BITS-1:0] address_o  // in the chip, for the word that arrives
);

  localparam integer WORD_BITS = life_pkg::index_bits(PICTURE_WORDS);

  logic [16:0]          place_q;  // in 64ths of a row
  logic [11:0]          lines_begun_q, lines_asked_q = '0, lines_here_q, free_lines_q;
  logic [6:0]           step_q;
  logic [WORD_BITS-1:0] word_q;
  logic overdue_q;  // the picture's own frame has come
  logic all_asked_q, line_is_free_q, not_ahead_q;

  assign row_o = place_q[16:6];

  wire ends_line = word_q == WORD_BITS'(PICTURE_WORDS - 1);

  always_ff @(posedge clk_i) begin
    step_q <= life_pkg::zoom_magnifies(zoom_i) ? 7'(8'd128 >> zoom_i[2:0]) : 7'd64;

    if (line_i) {lines_begun_q, free_lines_q} <= {lines_begun_q + 1'b1, lines_begun_q - 1'b1};
    may_start_o <= line_i && lines_begun_q == 12'((V_ACTIVE + 1) / 2) && !busy_o;

    all_asked_q    <= lines_asked_q == 12'(V_ACTIVE);
    line_is_free_q <= overdue_q || lines_asked_q < free_lines_q;
    request_o      <= busy_o && line_is_free_q && !all_asked_q;
    if (granted_i) {lines_asked_q, place_q} <= {lines_asked_q + 1'b1, place_q + 17'(step_q)};

    if (arrived_i) begin
      address_o <= address_o + 1'b1;
      word_q    <= ends_line ? '0 : word_q + 1'b1;
      if (ends_line) lines_here_q <= lines_here_q + 1'b1;
    end
    if (lines_here_q == 12'(V_ACTIVE)) busy_o <= 1'b0;

    not_ahead_q <= lines_here_q <= lines_begun_q;
    if (line_i && busy_o && overdue_q && not_ahead_q) late_o <= 1'b1;
    if (opening_i) {overdue_q, late_o, lines_begun_q} <= {1'b1, 13'd0};

    if (start_i) begin
      {busy_o, overdue_q} <= 2'b10;
      {lines_asked_q, lines_here_q, word_q, address_o} <= '0;
      place_q <= 17'(fraction_i);
    end
    if (rst_i) busy_o <= 1'b0;
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    if (start_i) assert (!busy_o);
    if (arrived_i) assert (busy_o && lines_here_q < lines_asked_q);
  end
`endif

endmodule
