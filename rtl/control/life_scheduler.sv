// life_scheduler: what each frame does, and when. This file is its wiring.
//
//   sequencer: which job --> pacer: how many generations --> slots: when each pass runs

module life_scheduler #(
  parameter integer XL             = 0,
  parameter integer STAGES         = 16,
  parameter integer FRAME_RATE     = 60,
  parameter integer SEEDING_FRAMES = 2,
  parameter integer SLOT_LINES     = 7,
  parameter integer SLOTS          = 160,
  parameter integer VBLANK_SLOTS   = 6,
  parameter integer PEN_SLOTS      = 1
) (
  input  wire                  clk_i,
  input  wire                  control_clk_i,  // the same clock: see life_clock_gate
  input  wire                  rst_i,
  input  life_pkg::raster_t    raster_i,

  input  life_regs::settings_t settings_i,
  input  life_pkg::controls_t  controls_i,
  input  life_pkg::rule_t      rule_i,
  input  life_pkg::user_t      user_i,
  input  wire                  file_offered_i,
  input  wire                  file_rewinds_i,
  input  life_bus::load_t      file_i,
  input  life_bus::reply_t     reply_i,

  output wire                  applies_o,  // the waiting commands take effect on the next clock
  output life_pkg::plan_t      plan_o,
  output wire                  pause_o,
  output wire [3:0]            speed_o,
  output wire [47:0]           generation_o,  // of the board

  output life_bus::job_t       job_o,
  output life_bus::pass_t      pass_o,
  output life_bus::slot_t      slot_o
);

  wire [6:0] next_generations;
  wire       rst;

  life_copy reset (.clk_i(control_clk_i), .value_i(rst_i), .value_o(rst));

  life_sequencer #(.SEEDING_FRAMES(SEEDING_FRAMES)) sequencer (
    .clk_i(control_clk_i), .rst_i(rst), .boundary_i(raster_i.boundary), .controls_i,
    .new_rule_i(rule_i.changed), .user_i, .file_offered_i, .file_i, .reply_i, .applies_o, .plan_o
  );

  life_pacer #(
    .XL(XL), .STAGES(STAGES), .VBLANK_SLOTS(VBLANK_SLOTS), .FRAME_RATE(FRAME_RATE)
  ) pacer (
    .clk_i(control_clk_i), .rst_i(rst), .frame_start_i(raster_i.frame_start), .plan_i(plan_o),
    .settings_i, .controls_i, .fixed_i(rule_i.fixed), .generation_i(generation_o),
    .speed_o, .pause_o, .work_o(pass_o.wanted),
    .generations_o(next_generations), .launch_i(slot_o.launch && slot_o.stepping)
  );

  life_slots #(
    .XL(XL), .SLOT_LINES(SLOT_LINES), .SLOTS(SLOTS), .VBLANK_SLOTS(VBLANK_SLOTS), .PEN_SLOTS(PEN_SLOTS)
  ) slots (
    .clk_i, .rst_i(rst), .raster_i, .pen_works_i(plan_o.pen_works), .reply_i,
    .steps_i(pass_o.wanted), .generations_i(next_generations), .slot_o
  );

  life_counter #(.BITS(48), .AMOUNT_BITS(8)) generations (
    .clk_i(control_clk_i), .set_i(plan_o.renumbers),
    .value_i(plan_o.new_board ? '0 : file_i.generation),
    .add_i(slot_o.launch), .amount_i({1'b0, slot_o.generations}), .count_o(generation_o)
  );

  assign pass_o.open_edges       = controls_i.edges[life_pkg::EDGES_OPEN_BIT];
  assign pass_o.empty_is_born    = rule_i.empty_is_born;
  assign pass_o.crowded_survives = rule_i.crowded_survives;

  assign job_o.erase     = plan_o.erase;
  assign job_o.rewind    = plan_o.soup_starts || file_rewinds_i;
  assign job_o.new_rule  = plan_o.planned && plan_o.acts && rule_i.changed;
  assign job_o.hidden    = plan_o.hidden;
  assign job_o.loading   = plan_o.loading;
  assign job_o.saving    = plan_o.saving;
  assign job_o.pen_works = plan_o.pen_works;

endmodule
