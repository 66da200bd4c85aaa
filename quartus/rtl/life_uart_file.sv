// life_uart_file: cuts the UART's bytes into files, at 250 ms of silence, and tells how each went.
//
// Nothing can stop the sender, so bytes queue while the core finishes a soup or waits for the next
// frame. If one is lost all the same, or garbled, the rest of the file is dropped and a line that
// no pattern can hold takes its place. So the loader refuses the file rather than misread it.

module life_uart_file #(
  parameter integer QUEUE_BITS = 11
) (
  input  wire        clk_i,
  input  wire        rst_i,
  input  wire        millisecond_i,

  input  wire        received_i,
  input  wire  [7:0] byte_i,
  input  wire        broken_i,

  output wire        load_valid_o,
  input  wire        load_ready_i,
  output wire  [7:0] load_byte_o,
  output wire        load_end_o,
  input  wire        loading_i,
  input  wire  [2:0] fault_i,

  output logic       ended_o,   // one clock
  output logic [2:0] outcome_o  // life_core's fault codes, and the two below; holds until the next
);

  localparam [2:0] OVERRUN = 3'd6, FRAMING = 3'd7;

  logic [8:0] quiet_q;     // milliseconds to go; negative when the file is over
  logic [2:0] trouble_q;
  logic [2:0] to_queue_q;  // a line end, a zero byte, the file's end
  logic [2:0] end_trouble_q;
  logic [8:0] beat_q;
  logic in_file_q, falls_quiet_q, write_q;
  wire nearly_full;

  wire ending    = to_queue_q[0];  // the end is always the last to go
  wire file_over = falls_quiet_q && !received_i;
  wire no_room   = nearly_full || ending;

  always_ff @(posedge clk_i) begin
    write_q       <= 1'b0;
    falls_quiet_q <= in_file_q && quiet_q[8] && !ending && !received_i && !falls_quiet_q;
    if (millisecond_i && !quiet_q[8]) quiet_q <= quiet_q - 1'b1;

    if (received_i) begin
      {in_file_q, quiet_q} <= {1'b1, 9'd250};
      if (trouble_q == life_pkg::FAULT_NONE) begin
        {write_q, beat_q} <= {!broken_i && !no_room, 1'b0, byte_i};
        if (broken_i) trouble_q <= FRAMING;
        else if (no_room) trouble_q <= OVERRUN;
      end
    end else if (ending && !nearly_full) begin
      // The end carries the trouble in place of a byte, to keep it with its own file.
      write_q    <= 1'b1;
      beat_q     <= to_queue_q[2] ? 9'h00A : to_queue_q[1] ? 9'h000 : {6'b100000, end_trouble_q};
      to_queue_q <= to_queue_q >> 1;
    end

    if (file_over) begin
      to_queue_q    <= trouble_q == life_pkg::FAULT_NONE ? 3'b001 : 3'b111;
      end_trouble_q <= trouble_q;
      trouble_q     <= life_pkg::FAULT_NONE;
      in_file_q     <= 1'b0;
    end

    if (rst_i) {in_file_q, falls_quiet_q, trouble_q, to_queue_q, write_q} <= '0;
  end

  life_fifo #(.WIDTH(9), .ADDRESS_BITS(QUEUE_BITS)) queue (
    .clk_i, .rst_i, .write_i(write_q), .value_i(beat_q), .nearly_full_o(nearly_full),
    .valid_o(load_valid_o), .ready_i(load_ready_i), .value_o({load_end_o, load_byte_o})
  );

  logic [2:0] load_trouble_q;
  logic       was_loading_q;

  wire load_ended = was_loading_q && !loading_i;

  always_ff @(posedge clk_i) begin
    if (load_valid_o && load_ready_i) load_trouble_q <= load_byte_o[2:0];
    was_loading_q <= loading_i;
    ended_o       <= load_ended;
    if (load_ended) outcome_o <= load_trouble_q != life_pkg::FAULT_NONE ? load_trouble_q : fault_i;
    if (rst_i) {was_loading_q, ended_o, outcome_o} <= '0;
  end

endmodule
