// life_follower: decides when the view glides after the live cells, and when it zooms
// (docs/spec/interaction.md, "Following").
//
// Timing: the inputs hold still from five clocks before commit_i, and the outputs follow them by three.

module life_follower #(
  parameter integer PATIENCE = 128
) (
  input  wire             clk_i,
  input  wire             rst_i,
  input  wire             commit_i,

  input  wire             wanted_i,  // by the setting
  input  life_pkg::show_t show_i,
  input  wire             has_cells_i,
  input  wire             straddles_i,  // the seam of a torus
  input  wire  [3:0]      fitting_zoom_i,
  input  wire  [3:0]      zoom_i,

  output logic            glides_o,
  output logic            zooms_in_o,
  output logic            zooms_out_o
);

  localparam integer  BITS = $clog2(PATIENCE);
  localparam [BITS:0] LONGEST_WAIT = (BITS + 1)'(PATIENCE - 1);

  logic [BITS:0] seam_wait_q, zoom_wait_q;  // boundaries, less one; negative when it is over
  logic [4:0]    doublings_q;               // from the zoom to the fitting one; signed
  logic follows_q, straddles_q, too_small_q, too_large_q;

  wire show_follows = show_i.showpiece != '0 && life_pkg::zoom_is_four_up(fitting_zoom_i);
  wire glides       = follows_q && (!straddles_q || seam_wait_q[BITS]);

  always_ff @(posedge clk_i) begin
    follows_q   <= has_cells_i && (show_i.on ? show_follows : wanted_i);
    straddles_q <= straddles_i;
    doublings_q <= {fitting_zoom_i[3], fitting_zoom_i} - {zoom_i[3], zoom_i};
    too_small_q <= !doublings_q[4] && doublings_q != '0;
    too_large_q <= doublings_q[4];

    glides_o    <= glides;
    zooms_in_o  <= glides && too_small_q && zoom_wait_q[BITS];
    zooms_out_o <= glides && too_large_q;

    if (commit_i) begin
      if (!seam_wait_q[BITS]) seam_wait_q <= seam_wait_q - 1'b1;
      if (!straddles_q) seam_wait_q <= LONGEST_WAIT;
      if (glides_o && !zoom_wait_q[BITS]) zoom_wait_q <= zoom_wait_q - 1'b1;
      if (glides_o && !too_small_q) zoom_wait_q <= LONGEST_WAIT;
    end
    if ((commit_i && !follows_q) || rst_i) {seam_wait_q, zoom_wait_q} <= '1;
  end

endmodule
