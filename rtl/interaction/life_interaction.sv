// life_interaction: buttons, show, view and pen (docs/interaction.md); this file is their wiring.
//
// Timing, in clocks after `apply`:
//   6   act_o: the buttons act
//   7   a clear or a new soup, if the guard allows it
//   11  a new soup, if the show wants one
//   13  planned_i: the view is steered, and then the pen works
`default_nettype none

module life_interaction #(
  parameter integer XL        = 0,
  parameter integer H_ACTIVE  = 1920,
  parameter integer V_ACTIVE  = 1080,
  parameter integer PATIENCE  = 128,
  parameter integer TICKS     = 1,  // sixtieths of a second in a frame
  parameter integer PEN_CELLS = 1240
) (
  input  wire                         clk_i,
  input  wire                         rst_i,
  input  wire [life_pkg::OP_LAST:1]   given_i,
  input  wire [life_pkg::BUTTONS-1:0] argument_i,

  // From life_sequencer.
  input  wire                         applies_i,  // a clock early
  input  wire                         boundary_acts_i,
  input  wire                         load_ended_i,
  input  wire                         load_succeeded_i,
  input  wire                         load_spoiled_i,
  input  wire                         planned_i,
  input  wire                         new_board_i,  // with planned_i
  input  wire                         pen_works_i,

  // To and from the settings.
  output wire                         act_o,
  output wire [life_pkg::BUTTONS-1:0] acts_o,
  output wire                         clear_o,
  output wire                         next_soup_o,
  input  wire                         new_board_due_i,
  input  wire                         restart_i,
  input  wire                         reset_held_i,
  input  wire                         restoring_i,
  input  wire                         playing_i,
  input  wire                         torus_i,
  input  wire                         show_i,
  input  wire [2:0]                   tool_i,
  input  wire [2:0]                   brush_i,
  input  wire [2:0]                   orientation_i,

  // About the board.
  input  wire [29:0]                  size_i,
  input  wire                         resized_i,
  input  wire [29:0]                  file_board_size_i,
  input  wire                         file_empty_i,
  input  wire [55:0]                  file_extent_i,
  input  wire                         ran_i,
  input  wire [23:0]                  population_i,

  output wire                         showing_o,
  output wire                         drawn_on_o,
  output wire                         asks_clear_o,
  output wire                         asks_reseed_o,
  output wire                         steered_o,  // a pulse: the view and the cursor are in place
  output wire [3:0]                   zoom_o,
  output wire [45:0]                  corner_o,  // {y, x}, like all the pairs here
  output wire                         cursor_shown_o,
  output wire [23:0]                  cursor_o,
  output wire [31:0]                  cursor_cell_o,

  output wire                         pen_wanted_o,
  output wire                         stroke_left_o,
  input  wire                         paint_room_i,
  output wire                         paint_o,
  output wire [31:0]                  paint_cell_o,
  output wire                         paint_alive_o
);

  wire [life_pkg::BUTTONS-1:0] down, pressed;
  wire [31:0] start_cell;
  wire [29:0] pattern_middle;
  wire [3:0]  pattern_zoom;
  wire [1:0]  wanders;
  wire glides, users_board, button_reseeds, show_reseeds;

  // Too many registers hear these for one to drive them all.
  wire rst, view_rst, apply;

  life_copy reset (.clk_i, .value_i(rst_i), .value_o(rst));
  life_copy view_reset (.clk_i, .value_i(rst_i), .value_o(view_rst));
  life_copy turn (.clk_i, .value_i(applies_i), .value_o(apply));

  logic framed_q;

  always_ff @(posedge clk_i) if (apply) framed_q <= load_succeeded_i && !restoring_i;

  wire loaded = apply && load_succeeded_i;

  assign next_soup_o = button_reseeds || show_reseeds;

  life_delay #(.CLOCKS(6)) acting (.clk_i, .value_i(apply), .value_o(act_o));

  life_buttons #(.TICKS(TICKS)) buttons (
    .clk_i, .rst_i(rst), .keys_given_i(given_i[life_pkg::OP_BUTTONS]),
    .pad_given_i(given_i[life_pkg::OP_PAD]), .levels_i(argument_i), .apply_i(apply),
    .down_o(down), .pressed_o(pressed), .acts_o, .glides_o(glides)
  );

  life_guard #(.PATIENCE(PATIENCE)) guard (
    .clk_i, .rst_i(rst), .loaded_i(loaded && !restoring_i), .restored_i(loaded && restoring_i),
    .wiped_i(new_board_i || (apply && load_spoiled_i)), .drawn_on_i(planned_i && pen_works_i),
    .users_board_o(users_board), .drawn_on_o, .act_i(act_o), .pressed_i(pressed),
    .clear_o, .reseed_o(button_reseeds), .asks_clear_o, .asks_reseed_o
  );

  life_show #(.PATIENCE(PATIENCE), .TICKS(TICKS)) show (
    .clk_i, .rst_i(rst), .given_i, .argument_i(argument_i[0]), .apply_i(apply),
    .act_i(act_o), .down_i(down),
    .button_pressed_i(pressed[life_pkg::BUTTON_SHOW]), .load_ended_i, .reset_held_i,
    .enabled_i(show_i), .playing_i, .users_board_i(users_board), .new_board_due_i, .ran_i,
    .population_i, .on_o(showing_o), .reseed_o(show_reseeds),
    .wanders_across_o(wanders[0]), .wanders_down_o(wanders[1])
  );

  life_framer #(.XL(XL), .H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE)) framer (
    .clk_i, .take_i(apply), .board_size_i(file_board_size_i), .empty_i(file_empty_i),
    .left_i(file_extent_i[55:42]), .right_i(file_extent_i[41:28]),
    .top_i(file_extent_i[27:14]), .bottom_i(file_extent_i[13:0]),
    .middle_x_o(pattern_middle[14:0]), .middle_y_o(pattern_middle[29:15]), .zoom_o(pattern_zoom)
  );

  life_steering #(.XL(XL), .H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE), .TICKS(TICKS)) steering (
    .clk_i, .rst_i(view_rst), .given_i, .down_i(down), .acts_i(acts_o),
    .argument_i(argument_i[31:0]), .apply_i(apply), .glides_i(glides), .planned_i, .boundary_acts_i,
    .new_board_i, .done_o(steered_o), .size_i, .resized_i,
    .torus_i, .restart_i, .showing_i(showing_o), .wanders_i(wanders), .framed_i(framed_q),
    .pattern_middle_i(pattern_middle), .pattern_zoom_i(pattern_zoom),
    .zoom_o, .cursor_shown_o, .cursor_o, .start_o(start_cell), .end_o(cursor_cell_o), .corner_o
  );

  life_pen #(.CELLS(PEN_CELLS)) pen (
    .clk_i, .rst_i(rst), .down_i(down[2:0]), .pressed_i(pressed[1:0]), .wanted_o(pen_wanted_o),
    .tool_i, .brush_i, .orientation_i, .start_i(start_cell), .end_i(cursor_cell_o), .size_i,
    .torus_i, .go_i(steered_o && pen_works_i), .new_stroke_i(boundary_acts_i),
    .stroke_left_o, .room_i(paint_room_i), .paint_o, .x_o(paint_cell_o[15:0]),
    .y_o(paint_cell_o[31:16]), .alive_o(paint_alive_o)
  );

endmodule

`default_nettype wire
