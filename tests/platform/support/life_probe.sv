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

  input wire [1:0]   activity_o,
  input wire [1:0]   mode_o,
  input wire [3:0]   speed_o,
  input wire         fast_forward_o,
  input wire [3:0]   zoom_o,
  input wire [2:0]   theme_o,
  input wire         borders_o,
  input wire         status_line_o,
  input wire         help_o,
  input wire         show_o,
  input wire         showing_o,
  input wire [2:0]   tool_o,
  input wire [2:0]   brush_o,
  input wire [2:0]   orientation_o,
  input wire [2:0]   family_o,
  input wire [233:0] letters_o,
  input wire [8:0]   birth_o,
  input wire [8:0]   survival_o,
  input wire         torus_o,
  input wire         open_edges_o,
  input wire [2:0]   fault_o,
  input wire [47:0]  generation_o,
  input wire [28:0]  population_o,
  input wire [15:0]  rate_o,

  input wire         waiting_o,
  input wire [47:0]  board_generation_o,
  input wire [14:0]  board_width_o,
  input wire [14:0]  board_height_o,
  input wire [7:0]   pictures_begun_o,
  input wire [8:0]   picture_shown_o,
  input wire         picture_late_o,
  input wire         drawn_on_o,
  input wire [45:0]  shown_corner_o,
  input wire [3:0]   shown_zoom_o
);

  import "DPI-C" function bit life_probe_frame_is_over();
  import "DPI-C" function void life_probe_status(
    byte unsigned activity, mode, speed, bit fast_forward, byte unsigned zoom, theme,
    bit borders, status_line, help, show, showing, byte unsigned tool, brush, orientation, family,
    bit [233:0] letters, shortint unsigned birth, survival, bit torus, open_edges,
    byte unsigned fault,
    longint unsigned generation, int unsigned population, shortint unsigned rate
  );
  import "DPI-C" function void life_probe_report(
    byte unsigned activity, bit waiting, longint unsigned generation, int width, height,
    byte unsigned pictures_begun, shortint unsigned picture_shown, bit picture_late, drawn_on,
    longint unsigned shown_corner, byte unsigned shown_zoom
  );
  import "DPI-C" function void life_probe_command(int code, longint argument);
  import "DPI-C" function void life_probe_beat(int kind, int value, bit is_end);
  import "DPI-C" function void life_probe_cell(bit alive, int width, height);
  import "DPI-C" function void life_probe_clock(bit reset, bit load_valid);

  // An edge sees the inputs of its own clock, and the outputs of the clock before.
  always @(posedge clk_i) begin
    if (life_probe_frame_is_over()) begin
      life_probe_report(
        8'(activity_o), waiting_o, 64'(board_generation_o), 32'(board_width_o), 32'(board_height_o),
        pictures_begun_o, 16'(picture_shown_o), picture_late_o, drawn_on_o, 64'(shown_corner_o),
        8'(shown_zoom_o)
      );
      life_probe_status(
        8'(activity_o), 8'(mode_o), 8'(speed_o), fast_forward_o, 8'(zoom_o), 8'(theme_o),
        borders_o, status_line_o, help_o, show_o, showing_o, 8'(tool_o), 8'(brush_o),
        8'(orientation_o), 8'(family_o), letters_o, 16'(birth_o), 16'(survival_o), torus_o,
        open_edges_o, 8'(fault_o), 64'(generation_o), 32'(population_o), rate_o
      );
    end
    if (command_valid_i) life_probe_command(32'(command_i), 64'(argument_i));
    if (load_valid_i && load_ready_o) begin
      life_probe_beat(32'(load_kind_i), 32'(load_byte_i), load_end_i);
    end
    if (save_valid_o && save_ready_i) begin
      life_probe_cell(save_cell_o, 32'(board_width_o), 32'(board_height_o));
    end
    life_probe_clock(rst_i, load_valid_i);
  end

endmodule

bind life_core life_probe probe (.*);

`default_nettype wire
