// life_i2c_writer: writes one register of an I2C device, at a little under 100 kHz.
//
// A write is 31 slots: bus free, start, three bytes with their acknowledges, and two for the stop.
// A slot has four phases: SCL falls, SDA moves, SCL is let go, SDA is read. The device may stretch
// the clock. The lines are open drain: an output of 1 pulls its line low.

module life_i2c_writer #(
  parameter integer CLOCK_HZ = 148_500_000
) (
  input  wire       clk_i,
  input  wire       rst_i,

  // The three values hold still from start_i to done_o.
  input  wire       start_i,
  input  wire [6:0] device_i,
  input  wire [7:0] register_i,
  input  wire [7:0] value_i,
  output logic      done_o,
  output logic      refused_o,  // with done_o: a byte was not acknowledged

  input  wire       scl_i,  // may change at any time
  input  wire       sda_i,
  output logic      scl_low_o,
  output logic      sda_low_o
);

  // The first slot is the highest bit.
  localparam [30:0] CLOCKED      = {2'b00, {28{1'b1}}, 1'b0};
  localparam [30:0] ACKNOWLEDGES = {2'b00, {3{9'd1}}, 2'b00};
  localparam [4:0]  BUS_FREE = 5'd30, STOP = 5'd1;

  wire [30:0] levels = {2'b10, device_i, 2'b01, register_i, 1'b1, value_i, 1'b1, 2'b01};

  wire scl, sda, quarter;

  life_synchroniser #(.WIDTH(2)) lines (.clk_i, .levels_i({scl_i, sda_i}), .levels_o({scl, sda}));

  // Time stands still while SCL has been let go but is not yet high.
  life_ticker #(.PERIOD(CLOCK_HZ / 400_000 + 1)) ticker (
    .clk_i, .restart_i(rst_i || (!scl_low_o && !scl)), .tick_o(quarter)
  );

  logic [4:0] slot_q;
  logic [3:0] phase_q;  // one bit is set, or none when idle
  logic level_q, clocked_q, acknowledge_q, bus_free_q, stuck_q;

  always_ff @(posedge clk_i) begin
    level_q       <= levels[slot_q];
    clocked_q     <= CLOCKED[slot_q] || stuck_q;
    acknowledge_q <= ACKNOWLEDGES[slot_q];
    bus_free_q    <= slot_q == BUS_FREE;
    done_o        <= 1'b0;

    if (quarter) begin
      phase_q <= {phase_q[2:0], phase_q[3] && slot_q != '0};
      if (phase_q[0]) scl_low_o <= clocked_q;
      if (phase_q[1]) sda_low_o <= !level_q;
      if (phase_q[2]) scl_low_o <= 1'b0;
      if (phase_q[3]) begin
        // A device that our reset left in mid-byte holds SDA low. Clock it until it lets go.
        stuck_q <= bus_free_q && !sda;
        if (acknowledge_q && sda) {slot_q, refused_o} <= {STOP, 1'b1};
        else if (!bus_free_q || sda) slot_q <= slot_q - 1'b1;
        done_o <= slot_q == '0;
      end
    end

    if (start_i) {slot_q, phase_q, refused_o, clocked_q} <= {BUS_FREE, 4'b0001, 2'b00};
    if (rst_i) {slot_q, phase_q, stuck_q, scl_low_o, sda_low_o} <= '0;
  end

endmodule
