// life_ddr_frame_buffers: keeps track of the three frame buffers, and of the picture in each.
//
// One is being drawn, one has the newest whole picture, and one is being copied into the chip. So a
// pass never waits for the beam.

module life_ddr_frame_buffers (
  input  wire               clk_i,
  input  wire               rst_i,
  input  wire               hidden_i,  // forget all pictures, even one that is finished afterwards

  input  wire               begins_i,
  input  wire               finished_i,
  input  life_bus::view_t   view_i,  // these three with finished_i
  input  life_bus::counts_t counts_i,
  input  life_bus::box_t    box_i,
  output logic [1:0]        drawn_buffer_o,
  output logic [7:0]        begun_o,

  input  wire               may_copy_i,  // a pulse, in mid-frame
  output logic              copies_o,    // likewise
  output logic [1:0]        copied_buffer_o,
  output wire  [3:0]        copied_zoom_o,
  output wire  [5:0]        copied_fraction_o,  // of a cell, that lies above the first line

  input  wire               turn_i,  // a pulse, once the frame's view is known
  input  life_bus::view_t   present_view_i,
  output logic [8:0]        shown_o,  // {there is one, its number}
  output life_bus::view_t   shown_view_o,
  output life_bus::counts_t shown_counts_o,
  output life_bus::box_t    shown_box_o
);

  life_bus::frame_t newest_q, copied_q;

  logic [7:0] number_q;
  logic [1:0] newest_buffer_q;
  logic wanted_q, has_newest_q, has_copied_q, may_copy_q;
  logic takes_q, turns_q, shows_copied_q, was_reset_q;  // the wide registers' enables, and a clear

  assign copied_zoom_o     = copied_q.view.zoom;
  assign copied_fraction_o = copied_q.view.corner.y[5:0];

  wire copies = may_copy_q && has_newest_q && !finished_i;

  always_ff @(posedge clk_i) begin
    if (begins_i) {wanted_q, number_q, begun_o} <= {1'b1, begun_o, begun_o + 1'b1};

    may_copy_q <= may_copy_i || (may_copy_q && finished_i);
    takes_q    <= copies;
    copies_o   <= takes_q;

    if (finished_i) begin
      {drawn_buffer_o, newest_buffer_q} <= {newest_buffer_q, drawn_buffer_o};
      {has_newest_q, newest_q}          <= {wanted_q, number_q, counts_i, box_i, view_i};
    end
    if (copies) begin
      {copied_buffer_o, newest_buffer_q} <= {newest_buffer_q, copied_buffer_o};
      {has_newest_q, has_copied_q}       <= 2'b01;
    end
    if (takes_q) copied_q <= newest_q;

    was_reset_q    <= rst_i;
    turns_q        <= turn_i || rst_i;
    shows_copied_q <= (turn_i && has_copied_q) || rst_i;
    if (shows_copied_q) shown_counts_o <= was_reset_q ? '0 : copied_q.counts;
    if (turns_q) begin
      {shown_o, shown_view_o} <= was_reset_q ? '0 :
          shows_copied_q ? {1'b1, copied_q.number, copied_q.view} : {9'd0, present_view_i};
      shown_box_o <= copied_q.box;
      if (was_reset_q || !shows_copied_q) shown_box_o.empty <= 1'b1;
    end

    if (hidden_i || rst_i) {wanted_q, has_newest_q, has_copied_q} <= '0;
    if (rst_i) begin
      {drawn_buffer_o, newest_buffer_q, copied_buffer_o} <= {2'd0, 2'd1, 2'd2};
      begun_o <= '0;
    end
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  // No picture is drawn over while it is the newest, or is being copied.
  always @(posedge clk_i) if (armed) begin
    assert ((4'd1 << drawn_buffer_o | 4'd1 << newest_buffer_q | 4'd1 << copied_buffer_o) == 4'b0111);
  end
`endif

endmodule
