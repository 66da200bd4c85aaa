// life_steering: zoom, view and cursor (docs/interaction.md, "The view and the cursor").
//
// Timing: after planned_i it goes through life_pkg's phases, and done_o follows within 128 clocks.
//         At a boundary that does not act, the phases change nothing.
`default_nettype none

module life_steering #(
  parameter integer XL       = 0,
  parameter integer H_ACTIVE = 1920,
  parameter integer V_ACTIVE = 1080,
  parameter integer TICKS    = 1
) (
  input  wire                          clk_i,
  input  wire                          rst_i,

  /* verilator lint_off UNUSEDSIGNAL */
  input  wire  [life_pkg::OP_LAST:1]   given_i,
  input  wire  [life_pkg::BUTTONS-1:0] down_i,
  input  wire  [life_pkg::BUTTONS-1:0] acts_i,
  /* verilator lint_on UNUSEDSIGNAL */
  input  wire  [31:0]                  argument_i,
  input  wire                          apply_i,
  input  wire                          glides_i,

  input  wire                          planned_i,
  input  wire                          boundary_acts_i,
  input  wire                          new_board_i,  // with planned_i
  output logic                         done_o,

  input  wire  [29:0]                  size_i,
  input  wire                          resized_i,
  input  wire                          torus_i,
  input  wire                          restart_i,
  input  wire                          showing_i,
  input  wire  [1:0]                   wanders_i,  // {y, x}, like all the pairs here
  input  wire                          framed_i,
  input  wire  [29:0]                  pattern_middle_i,
  input  wire  [3:0]                   pattern_zoom_i,

  output wire  [3:0]                   zoom_o,
  output logic                         cursor_shown_o,
  output wire  [23:0]                  cursor_o,
  output wire  [31:0]                  start_o,
  output wire  [31:0]                  end_o,
  output wire  [45:0]                  corner_o
);

  localparam integer PHASES = life_pkg::PHASES;

  logic [PHASES-1:0] phase_q, commit_q;
  logic [2:0]        clock_q;
  logic              phase_ends_q;

  always_ff @(posedge clk_i) begin
    clock_q      <= planned_i ? '0 : clock_q + 1'b1;
    phase_ends_q <= clock_q == 3'd6 && !planned_i;
    commit_q     <= clock_q == 3'd6 && boundary_acts_i ? phase_q : '0;
    done_o       <= phase_ends_q && phase_q[PHASES-1];
    if (phase_ends_q || planned_i) phase_q <= {phase_q[PHASES-2:0], planned_i};
    if (rst_i) phase_q <= '0;
  end

  wire       pointed;
  wire [1:0] view_given;

  wire pointer_given = given_i[life_pkg::OP_POINTER];
  wire nudge_given   = given_i[life_pkg::OP_NUDGE];

  life_request #(.WIDTH(3)) commands (
    .clk_i, .rst_i, .apply_i,
    .given_i({given_i[life_pkg::OP_VIEW_Y:life_pkg::OP_VIEW_X], pointer_given || nudge_given}),
    .asked_o({view_given, pointed})
  );

  wire zooms_in  = acts_i[life_pkg::BUTTON_ZOOM_IN];
  wire zooms_out = acts_i[life_pkg::BUTTON_ZOOM_OUT];
  wire mouse     = down_i[life_pkg::BUTTON_GRAB:life_pkg::BUTTON_DRAW] != '0;

  life_zoom #(.XL(XL), .H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE)) zoom (
    .clk_i, .rst_i, .zoom_given_i(given_i[life_pkg::OP_ZOOM]),
    .far_zoom_given_i(given_i[life_pkg::OP_FAR_ZOOM]), .argument_i(argument_i[4:0]), .apply_i,
    .sets_i(commit_q[life_pkg::PHASE_SET]), .homes_i(commit_q[life_pkg::PHASE_HOME]),
    .pivots_i(commit_q[life_pkg::PHASE_PIVOT]), .framed_i, .pattern_zoom_i, .restart_i, .showing_i,
    .zooms_in_i(zooms_in), .zooms_out_i(zooms_out), .size_i, .zoom_o
  );

  logic steered_q, drags_q, new_board_q, wakes_cursor_q;

  always_ff @(posedge clk_i) begin
    steered_q <= showing_i || zooms_in || zooms_out || mouse ||
                 down_i[life_pkg::BUTTON_PAN+:4] != '0;
    drags_q   <= down_i[life_pkg::BUTTON_GRAB] && !acts_i[life_pkg::BUTTON_GRAB];
    if (planned_i) new_board_q <= new_board_i;

    wakes_cursor_q <= pointed || mouse || down_i[life_pkg::BUTTON_CURSOR+:4] != '0 ||
                      down_i[life_pkg::BUTTON_MIRROR:life_pkg::BUTTON_TOOL] != '0;

    if (commit_q[life_pkg::PHASE_SET]) begin
      cursor_shown_o <= (cursor_shown_o || wakes_cursor_q) && !showing_i;
    end
    if (rst_i) cursor_shown_o <= 1'b0;
  end

  genvar axis;
  generate
    for (axis = 0; axis < 2; axis = axis + 1) begin : g_axis
      localparam integer PICTURE = axis == 0 ? H_ACTIVE : V_ACTIVE;

      wire [15:0] asked_view;
      wire [12:0] way_back;

      life_setting #(.WIDTH(16)) view_command (
        .clk_i, .rst_i, .given_i(given_i[life_pkg::OP_VIEW_X+axis]), .argument_i(argument_i[15:0]),
        .apply_i, .change_i(1'b0), .changed_i(16'd0), .value_o(asked_view)
      );

      life_cursor_axis #(.PICTURE(PICTURE), .TICKS(TICKS)) cursor (
        .clk_i, .rst_i, .pointer_given_i(pointer_given), .nudge_given_i(nudge_given),
        .argument_i(argument_i[16*axis+:16]), .apply_i,
        .pressed_i(acts_i[life_pkg::BUTTON_CURSOR+2*axis+:2]),
        .down_i(down_i[life_pkg::BUTTON_CURSOR+2*axis+:2]), .glides_i, .zoom_i(zoom_o),
        .move_i(commit_q[life_pkg::PHASE_START]), .cursor_o(cursor_o[12*axis+:12]),
        .way_back_o(way_back)
      );

      life_view_axis #(.PICTURE(PICTURE), .TICKS(TICKS)) view (
        .clk_i, .rst_i, .phase_i(phase_q), .commit_i(commit_q), .board_i(size_i[15*axis+:15]),
        .zoom_i(zoom_o), .cursor_i(cursor_o[12*axis+:12]), .torus_i, .steered_i(steered_q),
        .framed_i, .pattern_middle_i(pattern_middle_i[15*axis+:15]),
        .to_middle_i(restart_i || resized_i),
        .view_given_i(view_given[axis]), .view_i(asked_view),
        .go_home_i(acts_i[life_pkg::BUTTON_CENTRE]), .new_board_i(new_board_q),
        .pan_i(down_i[life_pkg::BUTTON_PAN+2*axis+:2]), .fast_i(down_i[life_pkg::BUTTON_FAST]),
        .drag_i(drags_q ? way_back : '0), .wanders_i(wanders_i[axis]),
        .start_o(start_o[16*axis+:16]), .end_o(end_o[16*axis+:16]),
        .corner_o(corner_o[23*axis+:23])
      );
    end
  endgenerate

endmodule

`default_nettype wire
