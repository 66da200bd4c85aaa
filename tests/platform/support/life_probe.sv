// life_probe: tells CoreProbe (core_probe.hpp) what crosses life_core's ports. It drives nothing.
`default_nettype none

module life_probe (
  input wire         clk_i,
  input wire         rst_i,

  input wire         command_valid_i,
  input wire [7:0]   command_i,
  input wire [47:0]  argument_i,

  input wire         load_valid_i,
  input wire         load_ready_o,
  input wire [7:0]   load_byte_i,
  input wire         load_end_i,
  input wire [1:0]   load_kind_i,

  input wire         save_valid_o,
  input wire         save_ready_i,
  input wire         save_cell_o,

  input life_regs::status_t status_o
);

  import "DPI-C" function bit life_probe_frame_is_over();
  import "DPI-C" function void life_probe_status(bit [$bits(status_o)-1:0] status);
  import "DPI-C" function void life_probe_command(int code, longint argument);
  import "DPI-C" function void life_probe_beat(int kind, int value, bit is_end);
  import "DPI-C" function void life_probe_cell(bit alive, int width, height);
  import "DPI-C" function void life_probe_clock(bit reset, bit load_valid);

  // An edge sees the inputs of its own clock, and the outputs of the clock before.
  always @(posedge clk_i) begin
    if (life_probe_frame_is_over()) life_probe_status(status_o);
    if (command_valid_i) life_probe_command(32'(command_i), 64'(argument_i));
    if (load_valid_i && load_ready_o) begin
      life_probe_beat(32'(load_kind_i), 32'(load_byte_i), load_end_i);
    end
    if (save_valid_o && save_ready_i) begin
      life_probe_cell(save_cell_o, 32'(status_o.board_width), 32'(status_o.board_height));
    end
    life_probe_clock(rst_i, load_valid_i);
  end

endmodule

bind life_core life_probe probe (.*);

`default_nettype wire
