// life_edges: the edges in force (docs/spec/core.md, "Edges").
//
// A text file brings its own. A soup or a .MEM goes back to those that the user chose.

module life_edges (
  input  wire             clk_i,
  input  wire             rst_i,
  input  wire             given_i,
  input  wire  [1:0]      argument_i,
  input  wire             apply_i,
  input  wire             button_i,
  input  life_pkg::plan_t plan_i,
  input  life_bus::load_t file_i,
  output logic [1:0]      edges_o
);

  wire [1:0] next = edges_o == life_pkg::EDGES_OPEN ? life_pkg::EDGES_TORUS :
                    edges_o == life_pkg::EDGES_TORUS ? life_pkg::EDGES_DEAD : life_pkg::EDGES_OPEN;
  wire [1:0] chosen;
  wire       commanded;

  life_shadow_register #(.WIDTH(2), .INITIAL(life_pkg::EDGES_TORUS)) choice (
    .clk_i, .rst_i, .given_i, .argument_i(argument_i[1] ? life_pkg::EDGES_OPEN : argument_i),
    .apply_i, .change_i(button_i), .changed_i(next), .value_o(chosen)
  );
  life_request command (.clk_i, .rst_i, .given_i, .apply_i, .asked_o(commanded));

  logic applied_q, returns_q;

  always_ff @(posedge clk_i) begin
    applied_q <= apply_i;
    returns_q <= (applied_q && commanded) || button_i || plan_i.soup_starts || rst_i;

    if (apply_i && plan_i.load_succeeded) edges_o <= file_i.has_rule ? file_i.edges : chosen;
    if (returns_q) edges_o <= chosen;
  end

endmodule
