// life_mister_start_zoom: the zoom at which a game starts, so that the scaler loses no cell.
//
// The scaler shrinks a picture by dropping rows and columns. A cell survives that if it is still at
// least a pixel wide and high.
// Timing: code_o is right two clocks after send_o or chosen_i.

module life_mister_start_zoom #(
  parameter integer H_ACTIVE = 1920,
  parameter integer V_ACTIVE = 1080
) (
  input  wire         clk_i,
  input  wire         rst_i,
  input  wire  [11:0] hdmi_width_i,  // 0 if there is no scaler
  input  wire  [11:0] hdmi_height_i,

  input  wire         starting_i,  // the user's reset, during which saved settings arrive
  input  wire         reseeds_i,   // a pulse: the core is sent that reset, and goes to zoom 1
  input  wire         chosen_i,    // a pulse: the menu's Zoom has changed
  input  wire  [3:0]  chosen_code_i,

  output wire         send_o,  // a pulse, which stands in for any chosen_i
  output logic [2:0]  code_o   // for the `zoom` command, whichever of the two sends it
);

  localparam [11:0] LAST_X = 12'(H_ACTIVE - 1), LAST_Y = 12'(V_ACTIVE - 1);

  logic [11:0] width_q, height_q;
  logic [3:0]  too_small_q;  // bit n: for a zoom of 2^n
  logic [2:0]  least_q, least_before_q;
  logic        saved_q, overrides_q;

  integer n;

  always_ff @(posedge clk_i) begin
    {width_q, height_q} <= {hdmi_width_i, hdmi_height_i};
    for (n = 0; n < 4; n = n + 1) begin
      too_small_q[n] <= height_q != '0 && (width_q <= (LAST_X >> n) || height_q <= (LAST_Y >> n));
    end
    least_q <= too_small_q[3] ? 3'd5 : too_small_q[2] ? 3'd4 : too_small_q[1] ? 3'd3 :
               too_small_q[0] ? 3'd2 : 3'd1;
    least_before_q <= least_q;
  end

  assign send_o = least_q != 3'd1 &&
                  (reseeds_i || (starting_i && (chosen_i || least_q != least_before_q)));

  wire keeps_saved = saved_q && $signed(chosen_code_i) > $signed({1'b0, least_q});

  always_ff @(posedge clk_i) begin
    saved_q     <= starting_i && (saved_q || chosen_i) && !rst_i;
    overrides_q <= (send_o || (overrides_q && !chosen_i)) && !rst_i;
    code_o      <= overrides_q && !keeps_saved ? least_q : chosen_code_i[2:0];
  end

endmodule
