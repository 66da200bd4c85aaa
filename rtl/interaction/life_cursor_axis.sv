// life_cursor_axis: the cursor's place in one direction, in pixels.
//
// Timing: the other inputs hold still from six clocks before move_i.

module life_cursor_axis #(
  parameter integer PICTURE = 1920,
  parameter integer STRIDE  = 8  // pixels a frame
) (
  input  wire         clk_i,
  input  wire         rst_i,

  input  wire         pointer_given_i,
  input  wire         nudge_given_i,
  input  wire  [15:0] argument_i,
  input  wire         apply_i,

  input  wire  [1:0]  pressed_i,  // {back, forward}
  input  wire  [1:0]  down_i,
  input  wire         glides_i,
  input  wire  [3:0]  zoom_i,

  input  wire         move_i,
  output logic [11:0] cursor_o,
  output logic [12:0] way_back_o  // the old place less the new
);

  localparam [11:0] LAST  = 12'(PICTURE - 1);
  localparam [6:0]  GLIDE = 7'(STRIDE);

  // The sum is a clock late, so that the adder is fed straight from registers.
  logic [15:0] addend_q, waiting_q, asked_q;
  logic restarts_q, applies_q, pointed_at_q, waits_absolute_q, absolute_q;

  always_ff @(posedge clk_i) begin
    addend_q     <= pointer_given_i || nudge_given_i ? argument_i : '0;
    restarts_q   <= apply_i || pointer_given_i || rst_i;
    applies_q    <= apply_i;
    pointed_at_q <= pointer_given_i;

    waiting_q <= restarts_q ? addend_q : waiting_q + addend_q;
    if (restarts_q) waits_absolute_q <= pointed_at_q;
    if (applies_q) {absolute_q, asked_q} <= {waits_absolute_q, waiting_q};
  end

  logic [6:0]  cell_pixels_q, forward_q, back_q;
  logic [7:0]  by_buttons_q;
  logic [16:0] pointed_q, wanted_q;
  logic [11:0] next_q;
  logic        beyond_q;

  always_ff @(posedge clk_i) begin
    cell_pixels_q <= life_pkg::zoom_magnifies(zoom_i) ? 7'((8'd1 << zoom_i[2:0]) >> 1) : 7'd1;
    forward_q     <= pressed_i[0] ? cell_pixels_q : down_i[0] && glides_i ? GLIDE : '0;
    back_q        <= pressed_i[1] ? cell_pixels_q : down_i[1] && glides_i ? GLIDE : '0;
    by_buttons_q  <= {1'b0, forward_q} - {1'b0, back_q};

    pointed_q <= {asked_q[15], asked_q} + (absolute_q ? '0 : 17'(cursor_o));
    wanted_q  <= pointed_q + {{9{by_buttons_q[7]}}, by_buttons_q};
    beyond_q  <= wanted_q[15:0] > 16'(LAST);
    next_q    <= wanted_q[16] ? '0 : beyond_q ? LAST : wanted_q[11:0];

    if (move_i) begin
      cursor_o   <= next_q;
      way_back_o <= {1'b0, cursor_o} - {1'b0, next_q};
    end
    if (rst_i) cursor_o <= 12'(PICTURE / 2);
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    if (move_i) assert (next_q <= LAST && (next_q == '0 || next_q == LAST || 17'(next_q) == wanted_q));
  end
`endif

endmodule
