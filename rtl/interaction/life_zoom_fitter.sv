// life_zoom_fitter: the largest zoom at which some cells fit the picture, clear of the status line.
//
// Timing: two clocks.

module life_zoom_fitter #(
  parameter integer XL       = 0,
  parameter integer H_ACTIVE = 1920,
  parameter integer V_ACTIVE = 1080
) (
  input  wire         clk_i,
  input  wire  [13:0] across_i,  // one less than the size
  input  wire  [13:0] down_i,
  output logic [3:0]  zoom_o
);

  localparam [3:0] LEAST = life_pkg::least_zoom(XL);

  // Bit n is for a zoom of 2^n / 16.
  localparam integer FIRST = XL != 0 ? 1 : 4;

  localparam integer CLEAR_LINES =
      life_pkg::by_layout(H_ACTIVE, V_ACTIVE, V_ACTIVE * 5 / 6, V_ACTIVE * 7 / 10, V_ACTIVE * 5 / 8);

  // The most cells that fit in so many pixels at zoom 2^n / 16. Magnified, they get room round them.
  function automatic [16:0] most_cells(input integer pixels, input integer n);
    integer cells;
    cells      = (16 * pixels >> n) - (n > 4 ? CLEAR_LINES / 32 : 0);
    most_cells = cells > 0 ? cells[16:0] : '0;
  endfunction

  logic [10:FIRST] fits_across_q, fits_down_q;

  integer n;
  always_ff @(posedge clk_i) begin
    zoom_o <= LEAST;
    for (n = FIRST; n <= 10; n = n + 1) begin
      /* verilator lint_off UNSIGNED */  // a tiny picture holds no cell at all at a large zoom
      fits_across_q[n] <= 17'(across_i) < most_cells(H_ACTIVE, n);
      fits_down_q[n]   <= 17'(down_i) < most_cells(CLEAR_LINES, n);
      /* verilator lint_on UNSIGNED */
      if (fits_across_q[n] && fits_down_q[n]) zoom_o <= n[3:0] + life_pkg::ZOOM_SIXTEENTH;
    end
  end

endmodule
