// life_ddr_pen_queue: keeps the pen's cells until no pass is under way.

module life_ddr_pen_queue (
  input  wire              clk_i,
  input  wire              forget_i,

  input  life_bus::paint_t paint_i,
  output wire              room_o,

  output wire              waits_o,
  output life_bus::cell_t  place_o,  // with waits_o
  input  wire              take_i,
  output logic             alive_o   // of the cell that was last taken
);

  wire [32:0] oldest;
  wire [1:0]  waits, nearly_full;

  wire [32:0] newest = {paint_i.alive, paint_i.place};
  wire        unused = waits[1] || nearly_full[1];

  assign {room_o, waits_o, place_o} = {!nearly_full[0], waits[0], oldest[31:0]};

  always_ff @(posedge clk_i) if (take_i) alive_o <= oldest[32];

  // Two queues in step, so that no address has to reach seventeen RAM blocks.
  genvar half;
  generate
    for (half = 0; half < 2; half = half + 1) begin : g_half
      localparam integer WIDTH = 16 + half;

      wire [WIDTH-1:0] value;
      wire             write;

      life_copy #(.WIDTH(WIDTH + 1)) beside (
        .clk_i, .value_i({paint_i.valid, newest[16*half+:WIDTH]}), .value_o({write, value})
      );
      life_fifo #(.WIDTH(WIDTH), .ADDRESS_BITS(12)) cells (
        .clk_i, .rst_i(forget_i), .write_i(write), .value_i(value), .nearly_full_o(nearly_full[half]),
        .valid_o(waits[half]), .ready_i(take_i), .value_o(oldest[16*half+:WIDTH])
      );
    end
  endgenerate

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i(forget_i), .armed_o(armed));

  always @(posedge clk_i) if (armed && take_i) assert (waits == 2'b11);
`endif

endmodule
