// life_debouncer: takes the keys' and switches' levels once they have held still for 10 ms.

module life_debouncer #(
  parameter integer WIDTH = 6
) (
  input  wire              clk_i,
  input  wire              rst_i,
  input  wire              millisecond_i,
  input  wire  [WIDTH-1:0] contacts_i,  // may change at any time
  output logic [WIDTH-1:0] levels_o
);

  wire  [WIDTH-1:0] contacts;
  logic [WIDTH-1:0] before_q;
  logic [3:0]       still_for_q;

  life_synchroniser #(.WIDTH(WIDTH)) synchroniser (
    .clk_i, .levels_i(contacts_i), .levels_o(contacts)
  );

  // The first tick may come at once, so it takes eleven.
  wire settled = still_for_q == 4'd11;

  always_ff @(posedge clk_i) begin
    before_q <= contacts;
    if (millisecond_i && !settled) still_for_q <= still_for_q + 1'b1;
    if (contacts != before_q || rst_i) still_for_q <= '0;
    if (settled || rst_i) levels_o <= before_q;
  end

endmodule
