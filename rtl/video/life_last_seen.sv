// life_last_seen: whether a column, or a row, was in the picture of the frame before.
//
// Timing: seen_o follows cell_i by one clock.

module life_last_seen (
  input  wire        clk_i,
  input  wire        new_frame_i,
  input  wire [16:0] first_i,  // with it: that of pixel 0. All are signed
  input  wire        draw_i,
  input  wire [16:0] cell_i,
  output wire        seen_o
);

  logic [16:0] first_q, last_q, old_first_q, old_last_q;
  logic before_q, after_q;

  function automatic is_less(input [16:0] a, input [16:0] b);
    is_less = life_pkg::is_below({1'b0, !a[16], a[15:0]}, {1'b0, !b[16], b[15:0]});
  endfunction

  assign seen_o = !before_q && !after_q;

  always_ff @(posedge clk_i) begin
    if (new_frame_i) {first_q, old_first_q, old_last_q} <= {first_i, first_q, last_q};
    if (draw_i) last_q <= cell_i;

    before_q <= is_less(cell_i, old_first_q);
    after_q  <= is_less(old_last_q, cell_i);
  end

endmodule
