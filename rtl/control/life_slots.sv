// life_slots: shares the board RAM among picture, passes and pen (docs/spec/core.md, "Schedule").
//
// In each slot the next band is fetched, if the picture is near enough to need it, and then one
// pass runs, if there is work. Whole-frame speeds and fast-forward differ only in how much work
// there is.

module life_slots #(
  parameter integer XL           = 0,
  parameter integer SLOT_LINES   = 7,
  parameter integer SLOTS        = 160,
  parameter integer VBLANK_SLOTS = 6,
  parameter integer PEN_SLOTS    = 1
) (
  input  wire               clk_i,
  input  wire               rst_i,
  input  life_pkg::raster_t raster_i,
  input  wire               pen_works_i,
  input  life_bus::reply_t  reply_i,
  input  wire               steps_i,  // otherwise the next pass has no generations
  input  wire [6:0]         generations_i,
  output life_bus::slot_t   slot_o
);

  localparam integer LINE_BITS = life_pkg::index_bits(SLOT_LINES);
  localparam integer SLOT_BITS = life_pkg::index_bits(SLOTS + 1);

  logic [LINE_BITS-1:0] line_q;
  logic [SLOT_BITS-1:0] slot_q;
  logic slot_start_q, open_q;

  wire last_line = line_q == LINE_BITS'(SLOT_LINES - 1);
  wire launch    = open_q && reply_i.wants_pass && !slot_o.passing && !slot_o.fetch &&
                   !reply_i.fetching && !(slot_o.opening && (pen_works_i || XL != 0));

  always_ff @(posedge clk_i) begin
    {slot_start_q, slot_o.fetch, slot_o.first_band} <= '0;

    if (raster_i.line_start) begin
      line_q       <= last_line || raster_i.frame_start ? '0 : line_q + 1'b1;
      slot_start_q <= last_line && !raster_i.frame_start;
      if (last_line) slot_q <= slot_q + 1'b1;
    end

    slot_o.launch <= launch;
    if (reply_i.passed && !slot_o.launch) {slot_o.passing, slot_o.stepping} <= '0;
    if (launch) begin
      open_q             <= 1'b0;
      slot_o.passing     <= 1'b1;
      slot_o.stepping    <= steps_i;
      slot_o.generations <= steps_i ? generations_i : '0;
    end

    // Slot 0 opens at the boundary, when nothing is left of the last frame's work.
    if (raster_i.boundary) open_q <= 1'b1;
    if (slot_start_q) begin
      if (slot_q == SLOT_BITS'(PEN_SLOTS)) slot_o.opening <= 1'b0;
      slot_o.fetch      <= slot_q >= SLOT_BITS'(VBLANK_SLOTS);
      slot_o.first_band <= slot_q == SLOT_BITS'(VBLANK_SLOTS);
      open_q            <= slot_q != SLOT_BITS'(SLOTS);  // the frame's last lines are no whole slot
    end

    if (raster_i.frame_start || rst_i) begin
      slot_q         <= '0;
      slot_o.opening <= 1'b1;
      open_q         <= 1'b0;
    end
    if (rst_i) {slot_o.passing, slot_o.stepping} <= '0;
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  // On the chip, a slot is long enough for its fetch and its pass.
  always @(posedge clk_i) if (armed && raster_i.line_start) begin
    if (XL == 0 && last_line) assert (!slot_o.passing && !reply_i.fetching);
  end
`endif

endmodule
