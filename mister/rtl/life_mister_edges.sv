// life_mister_edges: what the menu's two options for edges should show.
//
// They follow the core, except to the open edges of a file with no grid. That is most files, and
// Save settings would make those edges the user's own.

module life_mister_edges (
  input  wire  clk_i,
  input  wire  rst_i,

  input  wire  chosen_i,  // a pulse
  input  wire  dead_entry_i,
  input  wire  open_entry_i,

  input  wire  frame_i,        // as for life_mister_option
  input  wire  text_loaded_i,  // a pulse before frame_i, and so before the entries follow
  input  wire  torus_i,
  input  wire  open_i,

  output wire  dead_o,
  output wire  open_o,
  output wire  dead_follows_o  // open edges say nothing about that option
);

  logic [1:0] files_q, users_q;
  logic       from_file_q;

  wire no_grid = from_file_q && files_q[1] && open_i;

  assign {open_o, dead_o} = no_grid ? users_q : {open_i, !torus_i};
  assign dead_follows_o   = no_grid || !open_i;

  always_ff @(posedge clk_i) begin
    if (!from_file_q) users_q <= {open_entry_i, dead_entry_i};
    if (text_loaded_i) {from_file_q, files_q} <= {1'b1, open_i, torus_i};
    if (chosen_i || (frame_i && files_q != {open_i, torus_i}) || rst_i) from_file_q <= 1'b0;
  end

endmodule
