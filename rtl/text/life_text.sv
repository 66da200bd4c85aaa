// life_text: draws the help and the status line (docs/spec/picture.md, "Text").
//
// Timing: covers_o and colour_o come nine clocks after the pixel.

module life_text #(
  parameter integer H_ACTIVE = 1920,
  parameter integer V_ACTIVE = 1080,
  parameter integer STATUS_COLUMNS = 108
) (
  input  wire         clk_i,
  input  wire         help_i,
  input  wire         status_line_i,
  input  wire         question_i,  // is in the status line
  input  wire  [4:0]  fade_i,      // of the status line

  // The status line's characters, from life_status_line.
  input  wire         write_i,
  input  wire  [7:0]  write_address_i,
  input  wire  [6:0]  write_code_i,
  input  wire  [3:0]  write_colour_i,

  input  wire  [23:0] pixel_i,
  output logic        covers_o,
  output logic [3:0]  colour_o
);

  localparam integer SCALE_BITS     = life_pkg::text_scale_bits(V_ACTIVE);
  localparam integer GLYPH_BITS     = life_pkg::by_layout(H_ACTIVE, V_ACTIVE, 4, 4, 3);
  localparam integer STATUS_ROWS    = life_pkg::by_layout(H_ACTIVE, V_ACTIVE, 1, 2, 4);
  localparam integer HELP_COLUMNS   = life_pkg::by_layout(H_ACTIVE, V_ACTIVE, 96, 72, 36);
  localparam integer HELP_ROWS      = life_pkg::by_layout(H_ACTIVE, V_ACTIVE, 22, 20, 27);

  localparam integer STATUS_TOP  = life_pkg::status_top(H_ACTIVE, V_ACTIVE);
  localparam integer HELP_WIDTH  = HELP_COLUMNS * 8 << SCALE_BITS;
  localparam integer HELP_HEIGHT = HELP_ROWS << (GLYPH_BITS + SCALE_BITS);
  localparam integer HELP_LEFT   = H_ACTIVE > HELP_WIDTH ? (H_ACTIVE - HELP_WIDTH) / 2 : 0;
  localparam integer HELP_TOP    = V_ACTIVE > HELP_HEIGHT ? (V_ACTIVE - HELP_HEIGHT) / 2 : 0;
  localparam [0:0]   BOTH_FIT    = HELP_TOP + HELP_HEIGHT <= STATUS_TOP;

  // Bit n: column n of the help names a control.
  localparam [127:0] LABELS = HELP_COLUMNS == 96 ? 128'({2{30'd0, {18{1'b1}}}}) :
                                                   128'({2{22'd0, {14{1'b1}}}});

  wire [6:0] help_column, help_dot, help_code, status_column, status_dot;
  wire [4:0] help_row;
  /* verilator lint_off UNUSEDSIGNAL */
  wire [4:0] status_row;
  /* verilator lint_on UNUSEDSIGNAL */
  wire in_help, in_status;

  wire shows_help = help_i && (BOTH_FIT || !question_i);

  // An ordered dither: blending would need multipliers.
  wire [1:0] x = pixel_i[1:0], y = pixel_i[13:12];
  logic unfaded_q;

  always_ff @(posedge clk_i) unfaded_q <= fade_i <= {x[0] ^ y[0], y[0], x[1] ^ y[1], y[1], 1'b0};

  life_text_window #(
    .LEFT(HELP_LEFT), .TOP(HELP_TOP), .COLUMNS(HELP_COLUMNS), .ROWS(HELP_ROWS),
    .GLYPH_BITS(GLYPH_BITS), .SCALE_BITS(SCALE_BITS)
  ) help_window (
    .clk_i, .shown_i(shows_help), .pixel_i,
    .column_o(help_column), .row_o(help_row), .dot_o(help_dot), .covers_o(in_help)
  );
  life_text_window #(
    .LEFT(H_ACTIVE / 20), .TOP(STATUS_TOP), .COLUMNS(STATUS_COLUMNS), .ROWS(STATUS_ROWS),
    .GLYPH_BITS(GLYPH_BITS), .SCALE_BITS(SCALE_BITS)
  ) status_window (
    .clk_i, .shown_i(status_line_i && unfaded_q && (BOTH_FIT || !shows_help)), .pixel_i,
    .column_o(status_column), .row_o(status_row), .dot_o(status_dot), .covers_o(in_status)
  );

  logic [7:0] status_address_q;
  logic [6:0] help_column_q;
  logic [4:0] help_row_q;
  wire [10:0] status_char;

  always_ff @(posedge clk_i) begin
    {help_column_q, help_row_q} <= {help_column, help_row};
    status_address_q <= life_pkg::status_address(STATUS_COLUMNS, status_row[1:0], status_column);
  end

  life_ram #(.WIDTH(11), .DEPTH(256), .ADDRESS_BITS(8)) status_text (
    .clk_i, .write_i, .write_address_i, .data_i({write_colour_i, write_code_i}),
    .read_i(1'b1), .read_address_i(status_address_q), .data_o(status_char)
  );

  // Clock 2 knows which text it is, and clock 4 which character.
  logic [6:0] help_dot_q, status_dot_q;
  logic [3:0] help_colour_q;

  /* verilator lint_off UNUSEDSIGNAL */
  wire [6:0] dot;
  /* verilator lint_on UNUSEDSIGNAL */
  wire [6:0] status_code;
  wire [3:0] colour;
  wire [2:0] dot_column;
  wire [7:0] dots;
  wire from_help, covers;

  always_ff @(posedge clk_i) begin
    {help_dot_q, status_dot_q} <= {help_dot, status_dot};
    help_colour_q <= help_row_q == 5'd1 ? life_pkg::COLOUR_CURSOR :
                     LABELS[help_column_q] ? life_pkg::COLOUR_LABEL : life_pkg::COLOUR_TEXT;

    covers_o <= covers;
    colour_o <= dots[~dot_column] ? colour : life_pkg::COLOUR_BACKDROP;
  end

  wire [3:0] help_colour, status_colour;

  life_delay #(.WIDTH(23), .CLOCKS(2)) to_character (
    .clk_i, .value_i({in_help, in_help ? help_dot_q : status_dot_q, help_colour_q, status_char}),
    .value_o({from_help, dot, help_colour, status_colour, status_code})
  );
  life_delay #(.WIDTH(7), .CLOCKS(4)) to_dots (
    .clk_i, .value_i({dot[2:0], from_help ? help_colour : status_colour}),
    .value_o({dot_column, colour})
  );
  life_delay #(.CLOCKS(6)) to_colour (.clk_i, .value_i(in_help || in_status), .value_o(covers));

  wire [6:0] code = from_help ? help_code : status_code;

  generate
    if (HELP_COLUMNS == 96) begin : g_wide
      life_help_wide help (.clk_i, .column_i(help_column), .row_i(help_row), .code_o(help_code));
      life_font_large font (.clk_i, .code_i(code), .row_i(dot[6:3]), .dots_o(dots));
    end else if (HELP_COLUMNS == 72) begin : g_medium
      life_help_medium help (.clk_i, .column_i(help_column), .row_i(help_row), .code_o(help_code));
      life_font_large font (.clk_i, .code_i(code), .row_i(dot[6:3]), .dots_o(dots));
    end else begin : g_narrow
      life_help_narrow help (.clk_i, .column_i(help_column), .row_i(help_row), .code_o(help_code));
      life_font_small font (.clk_i, .code_i(code), .row_i(dot[5:3]), .dots_o(dots));
    end
  endgenerate

endmodule
