// life_pen: chooses a stroke or stamp from the buttons, and deals out its visits, CELLS to a frame.
//
// Timing: a visit every life_pkg::VISIT_CLOCKS, from go_i on. Its cell holds still until the next.
`default_nettype none

module life_pen #(
  parameter integer CELLS = 1240
) (
  input  wire         clk_i,
  input  wire         rst_i,

  input  wire  [2:0]  down_i,     // {grab, erase, draw}
  input  wire  [1:0]  pressed_i,  // {erase, draw}
  output logic        wanted_o,

  input  wire  [2:0]  tool_i,
  input  wire  [2:0]  brush_i,
  input  wire  [2:0]  orientation_i,
  input  wire  [31:0] start_i,  // {y, x}
  input  wire  [31:0] end_i,
  input  wire  [29:0] size_i,
  input  wire         torus_i,

  input  wire         go_i,
  input  wire         new_stroke_i,  // with go_i
  output wire         stroke_left_o,

  input  wire         room_i,  // low ends this frame's visits
  output logic        paint_o,
  output logic [15:0] x_o,
  output logic [15:0] y_o,
  output logic        alive_o
);

  localparam integer CLOCKS = life_pkg::VISIT_CLOCKS;
  localparam integer BITS   = life_pkg::index_bits(CELLS);

  wire draws = down_i[life_pkg::BUTTON_DRAW], erases = down_i[life_pkg::BUTTON_ERASE];
  wire with_brush = erases || tool_i == life_pkg::TOOL_BRUSH;

  logic [31:0] from_q;
  logic [2:0]  tool_q;
  logic        in_place_q;

  always_ff @(posedge clk_i) begin
    wanted_o   <= !down_i[life_pkg::BUTTON_GRAB] &&
                  (with_brush ? draws || erases : pressed_i[life_pkg::BUTTON_DRAW]);
    in_place_q <= pressed_i[erases];
    tool_q     <= erases ? life_pkg::TOOL_BRUSH : tool_i;
    from_q     <= in_place_q ? end_i : start_i;
    alive_o    <= !erases;
  end

  logic [CLOCKS-2:0] pace_q;  // one bit goes round, by way of visit_q
  logic [BITS:0]     left_q;  // visits in this frame, less one
  logic in_columns_q, in_rows_q, begin_q, visit_q;
  wire  [15:0] x, y;
  wire         paints;

  life_stroke stroke (
    .clk_i, .rst_i, .tool_i(tool_q), .brush_i, .orientation_i, .from_i(from_q), .to_i(end_i),
    .begin_i(begin_q), .next_i(visit_q), .busy_o(stroke_left_o),
    .x_o(x), .y_o(y), .paints_o(paints)
  );

  always_ff @(posedge clk_i) begin
    // Unsigned, so that a negative place counts as beyond the far edge.
    in_columns_q <= x < 16'(size_i[14:0]);
    in_rows_q    <= y < 16'(size_i[29:15]);

    begin_q <= go_i && new_stroke_i;
    pace_q  <= rst_i ? '0 : {pace_q[CLOCKS-3:0], visit_q || go_i};
    visit_q <= pace_q[CLOCKS-2] && stroke_left_o && !left_q[BITS] && room_i;
    paint_o <= visit_q && paints && (torus_i || (in_columns_q && in_rows_q));
    if (visit_q) {x_o, y_o, left_q} <= {x, y, left_q - 1'b1};
    if (go_i) left_q <= (BITS + 1)'(CELLS - 1);
  end

endmodule

`default_nettype wire
