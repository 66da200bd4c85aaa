// life_ddr_dirty: says whether the newest picture is out of date, and whether a pass draws one.
//
// A small board can have many passes in a frame. Drawing them all would halve the speed, so only
// the first draws, and a pass of no generations follows the last.
// Timing: dirty_o follows its inputs by three clocks.

module life_ddr_dirty (
  input  wire             clk_i,
  input  wire             opening_i,
  input  wire             hidden_i,

  input  wire             chosen_i,  // any task; the next two hold still from then on
  input  wire             passes_i,
  input  wire             steps_i,
  output wire             draws_o,   // with chosen_i

  input  life_bus::view_t view_i,
  input  life_bus::view_t taken_view_i,  // as it was at chosen_i
  output logic            dirty_o
);

  logic [3:0] differs_q;
  logic       passed_q, changed_q;

  assign draws_o = passes_i && !(passed_q && steps_i);

  // A new size comes only with a new board, which changed_q notes.
  wire [51:0] changes = {1'b0, view_i.torus, view_i.zoom, view_i.corner} ^
                        {1'b0, taken_view_i.torus, taken_view_i.zoom, taken_view_i.corner};

  integer n;
  always_ff @(posedge clk_i) begin
    if (opening_i) passed_q <= 1'b0;
    if (chosen_i && passes_i) passed_q <= 1'b1;

    if (chosen_i) changed_q <= !draws_o;
    if (hidden_i) changed_q <= 1'b1;

    for (n = 0; n < 4; n = n + 1) differs_q[n] <= changes[13*n+:13] != '0;
    dirty_o <= changed_q || differs_q != '0;
  end

endmodule
