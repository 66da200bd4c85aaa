// loader_pins: life_loader, with a port for each result that hardware_loader.hpp reads.
`default_nettype none

module loader_pins #(
  parameter integer XL    = 0,
  parameter integer LANES = 10
) (
  input  wire             clk_i,
  input  wire             run_i,
  input  wire [14:0]      chosen_width_i,
  input  wire [14:0]      chosen_height_i,

  input  wire             valid_i,
  output wire             ready_o,
  input  wire [7:0]       byte_i,
  input  wire             end_i,
  input  wire [1:0]       kind_i,

  output wire             rewind_o,
  input  wire             room_i,
  input  wire             full_i,
  output wire             word_valid_o,
  output wire [LANES-1:0] word_cells_o,

  output wire             done_o,
  output wire [2:0]       fault_o,
  output wire             touched_o,
  output wire             has_rule_o,
  output wire [2:0]       family_o,
  output wire [233:0]     letters_o,
  output wire [1:0]       edges_o,
  output wire [47:0]      generation_o,
  output wire [14:0]      width_o,
  output wire [14:0]      height_o
);

  life_bus::load_t result;

  life_loader #(.XL(XL), .LANES(LANES)) loader (
    .chosen_size_i({chosen_height_i, chosen_width_i}), .result_o(result), .*
  );

  assign {done_o, fault_o, touched_o}      = {result.done, result.fault, result.touched};
  assign {has_rule_o, family_o, letters_o} = {result.has_rule, result.family, result.letters};
  assign {edges_o, generation_o}           = {result.edges, result.generation};
  assign {height_o, width_o}               = result.size;

endmodule

`default_nettype wire
