// life_ddr_pictures: keeps track of the three pictures in memory, and of what each one shows.
//
// One is being drawn, one is the newest whole one, and one is being copied into the chip. So a
// pass never waits for the beam.
`default_nettype none

module life_ddr_pictures (
  input  wire         clk_i,
  input  wire         rst_i,
  input  wire         hidden_i,  // forget them all, even one that is finished afterwards

  input  wire         begins_i,
  input  wire         finished_i,
  input  wire  [80:0] view_i,    // {torus, size, zoom, corner}, with finished_i
  input  wire  [76:0] counts_i,  // {generation, population}, likewise
  output logic [1:0]  drawn_place_o,
  output logic [7:0]  begun_o,

  input  wire         may_copy_i,  // a pulse, in mid-frame
  output logic        copies_o,    // likewise
  output logic [1:0]  copied_place_o,
  output wire  [9:0]  copied_rows_o,  // {zoom, the corner's 64ths down}

  input  wire         turn_i,  // a pulse, once the frame's view is known
  input  wire  [80:0] present_view_i,
  output logic [8:0]  shown_o,  // {there is one, its number}
  output logic [80:0] shown_view_o,
  output logic [76:0] shown_counts_o
);

  logic [165:0] newest_q, copied_q;  // {number, counts, view}
  logic [7:0]   number_q;
  logic [1:0]   newest_place_q;
  logic wanted_q, has_newest_q, has_copied_q, may_copy_q;
  logic takes_q, turns_q, shows_copied_q, was_reset_q;  // the wide registers' enables, and a clear

  assign copied_rows_o = {copied_q[49:46], copied_q[28:23]};

  wire copies = may_copy_q && has_newest_q && !finished_i;

  always_ff @(posedge clk_i) begin
    if (begins_i) {wanted_q, number_q, begun_o} <= {1'b1, begun_o, begun_o + 1'b1};

    may_copy_q <= may_copy_i || (may_copy_q && finished_i);
    takes_q    <= copies;
    copies_o   <= takes_q;

    if (finished_i) begin
      {drawn_place_o, newest_place_q} <= {newest_place_q, drawn_place_o};
      {has_newest_q, newest_q} <= {wanted_q, number_q, counts_i, view_i};
    end
    if (copies) begin
      {copied_place_o, newest_place_q} <= {newest_place_q, copied_place_o};
      {has_newest_q, has_copied_q}     <= 2'b01;
    end
    if (takes_q) copied_q <= newest_q;

    was_reset_q    <= rst_i;
    turns_q        <= turn_i || rst_i;
    shows_copied_q <= (turn_i && has_copied_q) || rst_i;
    if (shows_copied_q) shown_counts_o <= was_reset_q ? '0 : copied_q[157:81];
    if (turns_q) begin
      {shown_o, shown_view_o} <= was_reset_q ? '0 :
          shows_copied_q ? {1'b1, copied_q[165:158], copied_q[80:0]} : {9'd0, present_view_i};
    end

    if (hidden_i || rst_i) {wanted_q, has_newest_q, has_copied_q} <= '0;
    if (rst_i) begin
      {drawn_place_o, newest_place_q, copied_place_o} <= {2'd0, 2'd1, 2'd2};
      begun_o <= '0;
    end
  end

endmodule

`default_nettype wire
