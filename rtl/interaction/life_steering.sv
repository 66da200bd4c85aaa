// life_steering: zoom, view and cursor (docs/spec/interaction.md, "The view and the cursor").
//
// Timing: after the plan it goes through life_pkg's phases, and done_o follows within 136 clocks.
//         At a boundary that does not act, the phases change nothing.

module life_steering #(
  parameter integer XL       = 0,
  parameter integer H_ACTIVE = 1920,
  parameter integer V_ACTIVE = 1080,
  parameter integer PATIENCE = 128,
  parameter integer TICKS    = 1
) (
  input  wire                           clk_i,
  input  wire                           rst_i,

  input  wire  [life_regs::OP_LAST:1]   given_i,
  input  wire  [31:0]                   argument_i,
  input  wire                           apply_i,
  input  wire  [life_regs::BUTTONS-1:0] down_i,
  input  wire  [life_regs::BUTTONS-1:0] acts_i,
  input  wire                           glides_i,

  input  life_pkg::plan_t               plan_i,
  input  life_pkg::controls_t           controls_i,
  input  life_pkg::show_t               show_i,
  input  wire                           follow_i,  // the setting
  input  wire                           loaded_i,  // a file is to be framed
  input  life_bus::box_t                box_i,

  output wire                           by_hand_o,
  output logic                          frames_o,
  output logic                          done_o,
  output life_bus::view_t               view_o,
  output life_pkg::cursor_t             cursor_o,
  output life_bus::cell_t               start_o  // the cell under the cursor before it moved
);

  localparam integer PHASES = life_pkg::PHASES;

  logic [PHASES-1:0] phase_q, commit_q;
  logic [2:0]        clock_q;
  logic              phase_ends_q;

  always_ff @(posedge clk_i) begin
    clock_q      <= plan_i.planned ? '0 : clock_q + 1'b1;
    phase_ends_q <= clock_q == 3'd6 && !plan_i.planned;
    commit_q     <= clock_q == 3'd6 && plan_i.acts ? phase_q : '0;
    done_o       <= phase_ends_q && phase_q[PHASES-1];
    if (phase_ends_q || plan_i.planned) phase_q <= {phase_q[PHASES-2:0], plan_i.planned};
    if (rst_i) phase_q <= '0;
  end

  life_bus::size_t cells_middle;

  // The pairs, as plain vectors that the loop over the two directions can cut.
  wire [45:0] corner;
  wire [31:0] start, on_cell;
  wire [29:0] size = controls_i.size, pattern_middle = cells_middle;
  wire [23:0] pixel;
  wire [1:0]  wanders = show_i.wanders, turns = show_i.turns, backwards = show_i.backwards;

  wire       torus = controls_i.edges[life_pkg::EDGES_TORUS_BIT];
  wire [3:0] zoom;
  wire       pointed;
  wire [1:0] view_given;

  wire pointer_given = given_i[life_regs::OP_POINTER];
  wire nudge_given   = given_i[life_regs::OP_NUDGE];

  life_request #(.WIDTH(3)) commands (
    .clk_i, .rst_i, .apply_i,
    .given_i({given_i[life_regs::OP_VIEW_Y:life_regs::OP_VIEW_X], pointer_given || nudge_given}),
    .asked_o({view_given, pointed})
  );

  wire zooms_in  = acts_i[life_regs::BUTTON_ZOOM_IN];
  wire zooms_out = acts_i[life_regs::BUTTON_ZOOM_OUT];
  wire mouse     = down_i[life_regs::BUTTON_GRAB:life_regs::BUTTON_DRAW] != '0;

  logic by_hand_q, steered_q, drags_q, new_board_q, framed_q, wakes_cursor_q, cursor_shown_q;

  wire [3:0] fitting_zoom;
  wire no_cells, straddles, follows, follows_in, follows_out;

  // The XL core knows the box of a refused file, but not that of the board which it spared.
  life_framer #(.XL(XL), .H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE)) framer (
    .clk_i, .take_i(plan_i.planned), .box_i, .board_i(controls_i.size),
    .lost_i(XL != 0 ? plan_i.load_ended && !plan_i.load_succeeded : plan_i.load_aborted),
    .empty_o(no_cells), .straddles_o(straddles), .middle_o(cells_middle), .zoom_o(fitting_zoom)
  );

  life_follower #(.PATIENCE(PATIENCE)) follower (
    .clk_i, .rst_i, .commit_i(commit_q[life_pkg::PHASE_HOME]), .wanted_i(follow_i), .show_i,
    .has_cells_i(!no_cells && !new_board_q), .straddles_i(straddles && torus),
    .fitting_zoom_i(fitting_zoom), .zoom_i(zoom), .glides_o(follows), .zooms_in_o(follows_in),
    .zooms_out_o(follows_out)
  );

  life_zoom #(.XL(XL), .H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE)) zoomer (
    .clk_i, .rst_i, .zoom_given_i(given_i[life_regs::OP_ZOOM]),
    .far_zoom_given_i(given_i[life_regs::OP_FAR_ZOOM]), .argument_i(argument_i[4:0]), .apply_i,
    .sets_i(commit_q[life_pkg::PHASE_SET]), .homes_i(commit_q[life_pkg::PHASE_HOME]),
    .pivots_i(commit_q[life_pkg::PHASE_PIVOT]), .framed_i(framed_q), .pattern_zoom_i(fitting_zoom),
    .show_i, .restart_i(controls_i.restart), .follows_in_i(follows_in), .follows_out_i(follows_out),
    .zooms_in_i(zooms_in), .zooms_out_i(zooms_out), .size_i(size), .zoom_o(zoom)
  );

  assign by_hand_o = by_hand_q || acts_i[life_regs::BUTTON_CENTRE];

  assign view_o   = {torus, size, zoom, corner};
  assign cursor_o = {cursor_shown_q, pixel, on_cell};
  assign start_o  = start;

  always_ff @(posedge clk_i) begin
    by_hand_q <= zooms_in || zooms_out || mouse || down_i[life_regs::BUTTON_PAN_RIGHT+:4] != '0;
    steered_q <= by_hand_q || show_i.on;
    framed_q  <= loaded_i || (acts_i[life_regs::BUTTON_FIT] && !no_cells);
    frames_o  <= commit_q[life_pkg::PHASE_HOME] && (framed_q || follows) && view_given == '0;
    drags_q   <= down_i[life_regs::BUTTON_GRAB] && !acts_i[life_regs::BUTTON_GRAB];
    if (plan_i.planned) new_board_q <= plan_i.new_board;

    wakes_cursor_q <= pointed || mouse || down_i[life_regs::BUTTON_CURSOR_RIGHT+:4] != '0 ||
                      down_i[life_regs::BUTTON_MIRROR:life_regs::BUTTON_TOOL] != '0;

    if (commit_q[life_pkg::PHASE_SET]) begin
      cursor_shown_q <= (cursor_shown_q || wakes_cursor_q) && !show_i.on;
    end
    if (rst_i) cursor_shown_q <= 1'b0;
  end

  localparam integer STRIDE = life_pkg::by_layout(H_ACTIVE, V_ACTIVE, 8, 4, 2);

  genvar axis;
  generate
    for (axis = 0; axis < 2; axis = axis + 1) begin : g_axis
      localparam integer PICTURE = axis == 0 ? H_ACTIVE : V_ACTIVE;

      wire [15:0] asked_view;
      wire [12:0] way_back;

      life_shadow_register #(.WIDTH(16)) view_command (
        .clk_i, .rst_i, .given_i(given_i[life_regs::OP_VIEW_X+axis]), .argument_i(argument_i[15:0]),
        .apply_i, .change_i(1'b0), .changed_i(16'd0), .value_o(asked_view)
      );

      life_cursor_axis #(.PICTURE(PICTURE), .STRIDE(STRIDE * TICKS)) cursor (
        .clk_i, .rst_i, .pointer_given_i(pointer_given), .nudge_given_i(nudge_given),
        .argument_i(argument_i[16*axis+:16]), .apply_i,
        .pressed_i(acts_i[life_regs::BUTTON_CURSOR_RIGHT+2*axis+:2]),
        .down_i(down_i[life_regs::BUTTON_CURSOR_RIGHT+2*axis+:2]), .glides_i, .zoom_i(zoom),
        .move_i(commit_q[life_pkg::PHASE_START]), .cursor_o(pixel[12*axis+:12]),
        .way_back_o(way_back)
      );

      life_view_axis #(.PICTURE(PICTURE), .STRIDE(STRIDE * TICKS), .LAG(32 * STRIDE)) view (
        .clk_i, .rst_i, .phase_i(phase_q), .commit_i(commit_q), .board_i(size[15*axis+:15]),
        .zoom_i(zoom), .cursor_i(pixel[12*axis+:12]), .torus_i(torus),
        .steered_i(steered_q), .framed_i(framed_q), .pattern_middle_i(pattern_middle[15*axis+:15]),
        .to_middle_i(controls_i.restart || controls_i.resized || show_i.moves_on),
        .view_given_i(view_given[axis]), .view_i(asked_view), .glides_i(follows),
        .go_home_i(acts_i[life_regs::BUTTON_CENTRE]), .new_board_i(new_board_q),
        .pan_i(down_i[life_regs::BUTTON_PAN_RIGHT+2*axis+:2]), .fast_i(down_i[life_regs::BUTTON_FAST]),
        .drag_i(drags_q ? way_back : '0), .wanders_i(wanders[axis]), .turns_i(turns[axis]),
        .backwards_i(backwards[axis]),
        .start_o(start[16*axis+:16]), .end_o(on_cell[16*axis+:16]),
        .corner_o(corner[23*axis+:23])
      );
    end
  endgenerate

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    if (plan_i.planned) assert (phase_q == '0);
    assert ((phase_q & (phase_q - 1'b1)) == '0);
  end
`endif

endmodule
