// life_status: gathers life_core's status (docs/spec/core.md, "Status").

module life_status (
  input  wire                  clk_i,
  input  wire                  rst_i,
  input  life_bus::slot_t      slot_i,

  input  life_regs::settings_t settings_i,
  input  life_pkg::controls_t  controls_i,
  input  life_pkg::rule_t      rule_i,
  input  life_pkg::user_t      user_i,
  input  life_pkg::show_t      show_i,
  input  life_pkg::plan_t      plan_i,
  input  wire [3:0]            speed_i,
  input  wire [3:0]            zoom_i,
  input  wire [47:0]           generation_i,  // of the board

  input  life_bus::view_t      shown_view_i,
  input  life_bus::counts_t    shown_counts_i,
  input  life_bus::pictures_t  pictures_i,
  output life_regs::status_t   status_o,
  output logic                 stepped_o  // the generation differs from that of the frame before
);

  // The counts are those of the board that the top band shows.
  life_bus::counts_t counts_q;
  logic [2:0] differs_q;  // in thirds, which keeps the logic shallow
  logic takes_counts_q, was_reset_q;

  wire [47:0] change = plan_i.hidden ? '0 : counts_q.generation ^ shown_counts_i.generation;

  always_ff @(posedge clk_i) begin
    was_reset_q    <= rst_i;
    takes_counts_q <= (slot_i.first_band && !plan_i.hidden) || rst_i;
    if (takes_counts_q) counts_q <= was_reset_q ? '0 : shown_counts_i;

    if (slot_i.first_band) differs_q <= {|change[47:32], |change[31:16], |change[15:0]};
    stepped_o <= differs_q != '0;
  end

  assign status_o.settings         = settings_i;
  assign status_o.activity         = {plan_i.loading || plan_i.saving, plan_i.seeding || plan_i.saving};
  assign status_o.mode             = controls_i.mode;
  assign status_o.speed            = speed_i;
  assign status_o.zoom             = zoom_i;
  assign status_o.edges            = controls_i.edges;
  assign status_o.showing          = show_i.on;
  assign status_o.showpiece        = show_i.showpiece;
  assign status_o.theme            = show_i.theme;
  assign status_o.fade             = show_i.fade;
  assign status_o.drawn_on         = user_i.drawn_on;
  assign status_o.asks_clear       = user_i.asks_clear;
  assign status_o.asks_reseed      = user_i.asks_reseed;
  assign status_o.pen_works        = plan_i.pen_works;
  assign status_o.loaded_blank     = controls_i.loaded_blank;
  assign status_o.widened          = controls_i.widened;
  assign status_o.fault            = plan_i.fault;
  assign status_o.family           = rule_i.family;
  assign status_o.birth            = rule_i.birth;
  assign status_o.survival         = rule_i.survival;
  assign status_o.letters          = rule_i.letters;
  assign status_o.generation       = counts_q.generation;
  assign status_o.population       = counts_q.population;
  assign status_o.waiting          = !plan_i.acts;
  assign status_o.board_generation = generation_i;
  assign status_o.shown_zoom       = shown_view_i.zoom;
  assign status_o.pictures_begun   = pictures_i.begun;
  assign status_o.picture_shown    = pictures_i.shown;
  assign status_o.picture_late     = pictures_i.late;

  assign {status_o.board_height, status_o.board_width} = controls_i.size;
  assign {status_o.shown_y, status_o.shown_x}          = shown_view_i.corner;

endmodule
