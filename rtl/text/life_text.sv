// life_text: draws the help and the status line (docs/spec/picture.md, "Text").
//
// Timing: covers_o and colour_o come nine clocks after the pixel.

module life_text #(
  parameter integer H_ACTIVE = 1920,
  parameter integer V_ACTIVE = 1080
) (
  input  wire         clk_i,
  input  wire         help_i,
  input  wire         status_line_i,

  // The status line's characters, from life_status_line.
  input  wire         write_i,
  input  wire  [6:0]  write_column_i,
  input  wire  [6:0]  write_code_i,
  input  wire  [3:0]  write_colour_i,

  input  wire  [23:0] pixel_i,
  output logic        covers_o,
  output logic [3:0]  colour_o
);

  localparam integer SCALE_BITS   = life_pkg::text_scale_bits(V_ACTIVE);
  localparam integer HELP_COLUMNS = 96, HELP_ROWS = 22;
  localparam integer SPARE_WIDTH  = H_ACTIVE - (HELP_COLUMNS * 8 << SCALE_BITS);
  localparam integer SPARE_HEIGHT = V_ACTIVE - (HELP_ROWS * 16 << SCALE_BITS);

  // Bit n: column n of the help names a control.
  localparam [127:0] LABELS = 128'({2{30'd0, {18{1'b1}}}});

  wire [6:0] help_column, help_dot, help_code, status_column, status_dot;
  wire [4:0] help_row, unused_status_row;
  wire in_help, in_status;

  life_text_window #(
    .LEFT(SPARE_WIDTH > 0 ? SPARE_WIDTH / 2 : 0), .TOP(SPARE_HEIGHT > 0 ? SPARE_HEIGHT / 2 : 0),
    .COLUMNS(HELP_COLUMNS), .ROWS(HELP_ROWS), .SCALE_BITS(SCALE_BITS)
  ) help_window (
    .clk_i, .shown_i(help_i), .pixel_i,
    .column_o(help_column), .row_o(help_row), .dot_o(help_dot), .covers_o(in_help)
  );
  life_text_window #(
    .LEFT(H_ACTIVE / 20), .TOP(life_pkg::status_top(V_ACTIVE)),
    .COLUMNS(life_pkg::STATUS_COLUMNS), .ROWS(1), .SCALE_BITS(SCALE_BITS)
  ) status_window (
    .clk_i, .shown_i(status_line_i), .pixel_i,
    .column_o(status_column), .row_o(unused_status_row), .dot_o(status_dot), .covers_o(in_status)
  );

  logic [6:0] help_column_q, status_column_q;
  logic [4:0] help_row_q;
  wire [10:0] status_char;

  always_ff @(posedge clk_i) begin
    {help_column_q, help_row_q, status_column_q} <= {help_column, help_row, status_column};
  end

  life_help_text help_text (.clk_i, .column_i(help_column), .row_i(help_row), .code_o(help_code));

  life_ram #(.WIDTH(11), .DEPTH(128), .ADDRESS_BITS(7)) status_text (
    .clk_i, .write_i, .write_address_i(write_column_i), .data_i({write_colour_i, write_code_i}),
    .read_i(1'b1), .read_address_i(status_column_q), .data_o(status_char)
  );

  // Clock 2 knows which text it is, and clock 4 which character.
  logic [6:0] help_dot_q, status_dot_q;
  logic [3:0] help_colour_q;

  wire [6:0] dot, status_code;
  wire [3:0] colour;
  wire [2:0] dot_column;
  wire [7:0] dots;
  wire from_help, covers;

  always_ff @(posedge clk_i) begin
    {help_dot_q, status_dot_q} <= {help_dot, status_dot};
    help_colour_q <= help_row_q == 5'd1 ? life_pkg::COLOUR_CURSOR :
                  LABELS[help_column_q] ? life_pkg::COLOUR_LABEL : life_pkg::COLOUR_TEXT;

    covers_o <= covers;
    colour_o    <= dots[~dot_column] ? colour : life_pkg::COLOUR_BACKDROP;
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

  life_font font (
    .clk_i, .code_i(from_help ? help_code : status_code), .row_i(dot[6:3]), .dots_o(dots)
  );

endmodule
