// life_mister_download: from hps_io's download to life_core's loader.
//
// The queue takes the byte that may still come after ioctl_wait rises, and lets the host go on
// while the loader fills a row. Only the loader, which always moves on, can hold ioctl_wait high.

module life_mister_download (
  input  wire        host_clk_i,
  input  wire        host_rst_i,

  input  wire        ioctl_download_i,
  input  wire  [5:0] ioctl_index_i,
  input  wire        ioctl_wr_i,
  input  wire  [7:0] ioctl_dout_i,
  output wire        ioctl_wait_o,

  input  wire        clk_i,
  input  wire        rst_i,
  output wire        valid_o,
  input  wire        ready_i,
  output wire  [7:0] byte_o,
  output wire        end_o,
  output wire  [1:0] kind_o,
  output logic [1:0] last_kind_o  // of the latest beat that the loader has taken
);

  localparam [1:0] KIND_MEM_RUN_LENGTH = 2'd2;

  logic [7:0] byte_q;
  logic [1:0] kind_q, downloading_q;
  logic write_q, end_q, at_start_q, in_torn_q;

  // The end waits a clock, in case the last byte comes with it.
  wire ends = downloading_q == 2'b10;

  // A save that was cut short may have left a torn text, with a whole spare behind it.
  wire comes   = ioctl_wr_i && downloading_q[0];
  wire is_torn = at_start_q ? ioctl_dout_i == life_sav::TORN && kind_q == life_pkg::KIND_TEXT :
                 in_torn_q && ioctl_dout_i != life_sav::SPARE;

  always_ff @(posedge host_clk_i) begin
    downloading_q <= host_rst_i ? '0 : {downloading_q[0], ioctl_download_i};
    write_q       <= (comes && !is_torn) || ends;
    end_q         <= ends;
    byte_q        <= in_torn_q ? life_sav::WHOLE : ioctl_dout_i;

    if (comes) {at_start_q, in_torn_q} <= {1'b0, is_torn};
    if (!downloading_q[0]) {at_start_q, in_torn_q} <= 2'b10;

    if (ioctl_download_i) begin
      kind_q <= ioctl_index_i == life_menu::INDEX_MEM ? KIND_MEM_RUN_LENGTH :
                ioctl_index_i == life_menu::INDEX_RAW_MEM ? life_pkg::KIND_MEM_RAW :
                life_pkg::KIND_TEXT;
    end
  end

  wire [10:0] beat;
  wire        queued, may_cross;

  life_fifo #(.WIDTH(11), .ADDRESS_BITS(9)) queue (
    .clk_i(host_clk_i), .rst_i(host_rst_i),
    .write_i(write_q), .value_i({kind_q, end_q, byte_q}), .nearly_full_o(ioctl_wait_o),
    .valid_o(queued), .ready_i(may_cross), .value_o(beat)
  );

  life_mister_crossing #(.WIDTH(11)) to_core (
    .from_clk_i(host_clk_i), .send_i(queued && may_cross), .ready_o(may_cross), .value_i(beat),
    .to_clk_i(clk_i), .valid_o, .ready_i(ready_i || rst_i), .value_o({kind_o, end_o, byte_o})
  );

  always_ff @(posedge clk_i) if (valid_o && ready_i) last_kind_o <= kind_o;

endmodule
