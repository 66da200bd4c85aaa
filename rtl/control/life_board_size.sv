// life_board_size: the XL core's chosen size, and the size that its board has.

module life_board_size #(
  parameter integer WIDTH  = 2240,
  parameter integer HEIGHT = 1125
) (
  input  wire             clk_i,
  input  wire             rst_i,
  input  wire             given_i,
  input  wire  [21:0]     argument_i,  // {rows, words}, each less one
  input  wire             apply_i,

  input  life_pkg::plan_t plan_i,
  input  life_bus::size_t file_size_i,
  input  wire             new_board_i,  // a clear or a reseed starts

  output life_bus::size_t chosen_o,
  output life_bus::size_t size_o,
  output logic            resized_o  // by either of those or an aborted load, since apply_i
);

  wire [7:0]  more_words;
  wire [13:0] more_rows;

  life_shadow_register #(.WIDTH(22), .INITIAL({14'(HEIGHT - 1), 8'(WIDTH / 64 - 1)})) choice (
    .clk_i, .rst_i, .given_i, .argument_i, .apply_i,
    .change_i(1'b0), .changed_i(22'd0), .value_o({more_rows, more_words})
  );

  logic differs_q, takes_q, takes_chosen_q;

  // A load ends before the boundary's commands take effect, so it gets the size from before them.
  wire takes_chosen = new_board_i || (apply_i && plan_i.load_aborted);

  always_ff @(posedge clk_i) begin
    chosen_o  <= {15'(more_rows) + 1'b1, 9'(more_words) + 1'b1, 6'd0};
    differs_q <= chosen_o != size_o;

    takes_q        <= takes_chosen || (apply_i && plan_i.load_succeeded) || rst_i;
    takes_chosen_q <= takes_chosen || rst_i;
    if (takes_q) size_o <= takes_chosen_q ? chosen_o : file_size_i;

    resized_o <= (resized_o && !apply_i) || (takes_chosen && differs_q);
  end

endmodule
