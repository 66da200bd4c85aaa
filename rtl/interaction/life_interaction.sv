// life_interaction: buttons, show, view and pen (docs/spec/interaction.md); this file is their wiring.
//
// After a boundary, each part starts the next:
//
//   applies_i --> buttons --act--> confirmation, show --decided--> life_sequencer
//                                                                        | planned
//                                               pen <--steered-- steering

module life_interaction #(
  parameter integer XL        = 0,
  parameter integer H_ACTIVE  = 1920,
  parameter integer V_ACTIVE  = 1080,
  parameter integer PATIENCE  = 128,
  parameter integer TICKS     = 1,  // sixtieths of a second in a frame
  parameter integer PEN_CELLS = 1240
) (
  input  wire                          clk_i,
  input  wire                          rst_i,
  input  wire [life_regs::OP_LAST:1]   given_i,
  input  wire [life_regs::BUTTONS-1:0] argument_i,
  input  wire                          applies_i,
  input  life_pkg::plan_t              plan_i,

  input  life_regs::settings_t         settings_i,
  input  life_pkg::controls_t          controls_i,
  input  life_bus::reply_t             reply_i,
  input  life_bus::box_t               box_i,
  input  wire                          conway_i,

  // Of the frame before.
  input  wire                          stepped_i,
  input  wire [23:0]                   population_i,
  input  life_pkg::action_t            action_i,

  output life_pkg::user_t              user_o,
  output wire [life_regs::BUTTONS-1:0] acts_o,  // with user_o.act
  output life_pkg::show_t              show_o,
  output life_bus::view_t              view_o,
  output life_pkg::cursor_t            cursor_o,
  output life_bus::paint_t             paint_o
);

  life_bus::cell_t start_cell;

  wire [life_regs::BUTTONS-1:0] down, pressed;
  wire glides, users_board, button_reseeds, show_reseeds;

  // Too many registers hear these for one to drive them all.
  wire rst, view_rst, apply;

  life_copy reset (.clk_i, .value_i(rst_i), .value_o(rst));
  life_copy view_reset (.clk_i, .value_i(rst_i), .value_o(view_rst));
  life_copy turn (.clk_i, .value_i(applies_i), .value_o(apply));

  logic framed_q;

  always_ff @(posedge clk_i) if (apply) framed_q <= plan_i.load_succeeded && !settings_i.restoring;

  wire loaded = apply && plan_i.load_succeeded;

  assign user_o.next_soup   = button_reseeds || show_reseeds;
  assign user_o.stroke_left = paint_o.stroke_left;

  life_buttons #(.TICKS(TICKS)) buttons (
    .clk_i, .rst_i(rst), .keys_given_i(given_i[life_regs::OP_BUTTONS]),
    .pad_given_i(given_i[life_regs::OP_PAD]), .levels_i(argument_i), .apply_i(apply),
    .act_o(user_o.act), .down_o(down), .pressed_o(pressed), .acts_o, .glides_o(glides)
  );

  life_confirmation #(.PATIENCE(PATIENCE)) confirmation (
    .clk_i, .rst_i(rst),
    .loaded_i(loaded && !settings_i.restoring), .restored_i(loaded && settings_i.restoring),
    .wiped_i(plan_i.new_board || (apply && plan_i.load_aborted)),
    .drawn_on_i(plan_i.planned && plan_i.pen_works), .users_board_o(users_board),
    .drawn_on_o(user_o.drawn_on), .act_i(user_o.act), .pressed_i(pressed), .clear_o(user_o.clear),
    .reseed_o(button_reseeds), .asks_clear_o(user_o.asks_clear), .asks_reseed_o(user_o.asks_reseed)
  );

  life_show #(.PATIENCE(PATIENCE), .TICKS(TICKS)) show (
    .clk_i, .rst_i(rst), .given_i, .argument_i(argument_i[0]), .apply_i(apply), .act_i(user_o.act),
    .down_i(down), .button_pressed_i(pressed[life_regs::BUTTON_SHOW]),
    .load_ended_i(plan_i.load_ended), .settings_i, .controls_i, .conway_i, .users_board_i(users_board),
    .question_i(user_o.asks_clear || user_o.asks_reseed), .stepped_i, .population_i, .action_i,
    .decided_o(user_o.decided), .next_soup_o(show_reseeds), .next_piece_o(user_o.next_piece),
    .new_group_o(user_o.new_group), .show_o
  );

  life_steering #(
    .XL(XL), .H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE), .PATIENCE(PATIENCE), .TICKS(TICKS)
  ) steering (
    .clk_i, .rst_i(view_rst), .given_i, .argument_i(argument_i[31:0]), .apply_i(apply),
    .down_i(down), .acts_i(acts_o), .glides_i(glides), .plan_i, .controls_i, .show_i(show_o),
    .follow_i(settings_i.follow), .loaded_i(framed_q), .box_i, .by_hand_o(user_o.by_hand),
    .frames_o(user_o.frames), .done_o(user_o.steered), .view_o, .cursor_o, .start_o(start_cell)
  );

  life_pen #(.CELLS(PEN_CELLS)) pen (
    .clk_i, .rst_i(rst), .down_i(down[2:0]), .pressed_i(pressed[1:0]), .wanted_o(user_o.pen_wanted),
    .settings_i, .view_i(view_o), .start_i(start_cell), .end_i(cursor_o.on_cell),
    .go_i(user_o.steered && plan_i.pen_works), .new_stroke_i(plan_i.acts),
    .room_i(reply_i.paint_room), .paint_o
  );

endmodule
