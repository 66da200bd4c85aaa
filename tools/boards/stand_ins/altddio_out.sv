// altddio_out: stands in for the vendor's double-rate output, so that its users can be linted.
`default_nettype none

/* verilator lint_off UNUSEDPARAM */
module altddio_out #(
  parameter integer width                  = 1,
  parameter         intended_device_family = "",
  parameter         oe_reg                 = "",
  parameter         extend_oe_disable      = "",
  parameter         invert_output          = "",
  parameter         power_up_high          = ""
) (
  input  wire             outclock,
  input  wire             outclocken,
  input  wire             oe,
  input  wire             aclr,
  input  wire             aset,
  input  wire             sclr,
  input  wire             sset,
  input  wire [width-1:0] datain_h,
  input  wire [width-1:0] datain_l,
  output wire [width-1:0] dataout
);

  wire unused_controls = &{outclocken, oe, aclr, aset, sclr, sset};

  assign dataout = outclock ? datain_h : datain_l;

endmodule
/* verilator lint_on UNUSEDPARAM */

`default_nettype wire
