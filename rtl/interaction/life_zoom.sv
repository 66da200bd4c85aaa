// life_zoom: the zoom, as life_steering's phases change it.
//
// Timing: the inputs hold still from six clocks before each commit.

module life_zoom #(
  parameter integer XL       = 0,
  parameter integer H_ACTIVE = 1920,
  parameter integer V_ACTIVE = 1080
) (
  input  wire         clk_i,
  input  wire         rst_i,

  input  wire         zoom_given_i,
  input  wire         far_zoom_given_i,
  input  wire  [4:0]  argument_i,
  input  wire         apply_i,

  input  wire         sets_i,  // the commits of three phases
  input  wire         homes_i,
  input  wire         pivots_i,

  input  wire         framed_i,
  input  wire  [3:0]  pattern_zoom_i,
  input  wire         restart_i,
  input  life_pkg::show_t show_i,
  input  wire         follows_in_i,
  input  wire         follows_out_i,
  input  wire         zooms_in_i,
  input  wire         zooms_out_i,
  input  life_bus::size_t size_i,  // of the board
  output wire  [3:0]  zoom_o
);

  wire [3:0] asked_zoom, whole_board_zoom;
  wire       asked;

  wire       given    = zoom_given_i || far_zoom_given_i;
  wire [3:0] far_zoom = argument_i[4:2] != '0 ? life_pkg::ZOOM_SIXTEENTH :
                        life_pkg::ZOOM_HALF - 4'(argument_i[1:0]);

  life_request command (.clk_i, .rst_i, .apply_i, .given_i(given), .asked_o(asked));
  life_shadow_register #(.WIDTH(4)) argument (
    .clk_i, .rst_i, .given_i(given), .argument_i(far_zoom_given_i ? far_zoom : 4'(argument_i[2:0])),
    .apply_i, .change_i(1'b0), .changed_i(4'd0), .value_o(asked_zoom)
  );

  logic [13:0] across_q, down_q;
  logic [3:0]  zoom_q, by_buttons_q, by_following_q, step_bits_q;
  logic        at_most_half_q, shows_all_q;
  logic        at_most_q, too_small_q, goes_in_q, goes_out_q;

  life_zoom_fitter #(.XL(XL), .H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE)) fitter (
    .clk_i, .across_i(across_q), .down_i(down_q), .zoom_o(whole_board_zoom)
  );

  wire [3:0] whole_board_step_bits = life_pkg::zoom_step_bits(whole_board_zoom);

  assign zoom_o = {XL != 0 && zoom_q[3], zoom_q[2:0]};

  always_ff @(posedge clk_i) begin
    across_q <= size_i.x[13:0] - 1'b1;
    down_q   <= size_i.y[13:0] - 1'b1;

    step_bits_q    <= life_pkg::zoom_step_bits(zoom_o);
    at_most_half_q <= zoom_o[3] || zoom_o == life_pkg::ZOOM_HALF;
    shows_all_q    <= !life_pkg::is_below(18'(step_bits_q), 18'(whole_board_step_bits));

    at_most_q    <= zoom_o == life_pkg::ZOOM_MAX;
    too_small_q  <= show_i.on && !life_pkg::zoom_is_four_up(zoom_o);
    goes_in_q    <= zooms_in_i && !at_most_q;
    goes_out_q   <= zooms_out_i && !zooms_in_i && !(at_most_half_q && shows_all_q);
    by_buttons_q <= zoom_o + {{3{goes_out_q}}, goes_in_q || goes_out_q};

    by_following_q <= too_small_q ? life_pkg::ZOOM_FOUR :
                      zoom_o + {{3{follows_out_i}}, follows_in_i || follows_out_i};

    if (sets_i && framed_i) zoom_q <= pattern_zoom_i;
    if (sets_i && restart_i) zoom_q <= life_pkg::ZOOM_ONE;
    if (sets_i && show_i.moves_on) zoom_q <= life_pkg::ZOOM_FOUR;
    if (sets_i && asked) zoom_q <= asked_zoom;
    if (homes_i) zoom_q <= by_following_q;
    if (pivots_i) zoom_q <= by_buttons_q;
    if (rst_i) zoom_q <= life_pkg::ZOOM_ONE;
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    // The buttons start from the zoom that the earlier phases left.
    if (pivots_i && !goes_in_q && !goes_out_q) assert (by_buttons_q == zoom_o);
    assert (!zoom_q[3] || zoom_q >= life_pkg::ZOOM_SIXTEENTH);
  end
`endif

endmodule
