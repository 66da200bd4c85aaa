// life_pen: chooses a stroke or stamp from the buttons, and deals out its visits, CELLS to a frame.
//
// Timing: a visit every life_pkg::VISIT_CLOCKS, from go_i on. Its cell holds still until the next.

module life_pen #(
  parameter integer CELLS = 1240
) (
  input  wire                  clk_i,
  input  wire                  rst_i,

  input  wire [2:0]            down_i,     // {grab, erase, draw}
  input  wire [1:0]            pressed_i,  // {erase, draw}
  output logic                 wanted_o,

  input  life_regs::settings_t settings_i,
  input  life_bus::view_t      view_i,
  input  life_bus::cell_t      start_i,
  input  life_bus::cell_t      end_i,

  input  wire                  go_i,
  input  wire                  new_stroke_i,  // with go_i
  input  wire                  room_i,        // low ends this frame's visits
  output life_bus::paint_t     paint_o
);

  localparam integer CLOCKS = life_pkg::VISIT_CLOCKS;
  localparam integer BITS   = life_pkg::index_bits(CELLS);

  wire draws = down_i[life_regs::BUTTON_DRAW], erases = down_i[life_regs::BUTTON_ERASE];
  wire with_brush = erases || settings_i.tool == life_regs::TOOL_BRUSH;

  life_bus::cell_t from_q, place, place_q;
  logic [2:0] tool_q;
  logic       in_place_q, alive_q;

  always_ff @(posedge clk_i) begin
    wanted_o   <= !down_i[life_regs::BUTTON_GRAB] &&
                  (with_brush ? draws || erases : pressed_i[life_regs::BUTTON_DRAW]);
    in_place_q <= pressed_i[erases];
    tool_q     <= erases ? life_regs::TOOL_BRUSH : settings_i.tool;
    from_q     <= in_place_q ? end_i : start_i;
    alive_q    <= !erases;
  end

  logic [CLOCKS-2:0] pace_q;  // one bit goes round, by way of visit_q
  logic [BITS:0]     left_q;  // visits in this frame, less one
  logic in_columns_q, in_rows_q, begin_q, visit_q, paints_q;
  wire  paints, stroke_left;

  assign paint_o = {stroke_left, paints_q, alive_q, place_q};

  life_stroke stroke (
    .clk_i, .rst_i, .tool_i(tool_q), .settings_i, .from_i(from_q), .to_i(end_i),
    .begin_i(begin_q), .next_i(visit_q), .busy_o(stroke_left), .place_o(place), .paints_o(paints)
  );

  always_ff @(posedge clk_i) begin
    // Unsigned, so that a negative place counts as beyond the far edge.
    in_columns_q <= place.x < {1'b0, view_i.size.x};
    in_rows_q    <= place.y < {1'b0, view_i.size.y};

    begin_q  <= go_i && new_stroke_i;
    pace_q   <= rst_i ? '0 : {pace_q[CLOCKS-3:0], visit_q || go_i};
    visit_q  <= pace_q[CLOCKS-2] && stroke_left && !left_q[BITS] && room_i;
    paints_q <= visit_q && paints && (view_i.torus || (in_columns_q && in_rows_q));
    if (visit_q) {place_q, left_q} <= {place, left_q - 1'b1};
    if (go_i) left_q <= (BITS + 1)'(CELLS - 1);
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    // A second bit in the ring would bring two visits too close for the board.
    if (go_i) assert (pace_q == '0 && !visit_q);
  end
`endif

endmodule
