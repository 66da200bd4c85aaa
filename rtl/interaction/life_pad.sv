// life_pad: turns a gamepad's chords into buttons (docs/interaction.md, "The gamepad").
//
// Timing: the inputs hold still from a clock before update_i; the outputs are right after it.
`default_nettype none

module life_pad (
  input  wire                         clk_i,
  input  wire                         rst_i,
  input  wire                         update_i,
  input  wire [11:0]                  pressed_i,
  input  wire [11:0]                  down_i,
  output wire [life_pkg::BUTTONS-1:0] pressed_o,
  output wire [life_pkg::BUTTONS-1:0] down_o
);

  localparam integer RIGHT = 0, LEFT = 1, DOWN = 2, UP = 3, A = 4, B = 5, X = 6, Y = 7;
  localparam integer L = 8, R = 9, SELECT = 10, START = 11;
  localparam [1:0] ALONE = 2'd0, WITH_X = 2'd1, WITH_Y = 2'd2, WITH_SELECT = 2'd3;

  /* verilator lint_off UNUSEDSIGNAL */  // the three that choose the column
  function automatic [life_pkg::BUTTONS-1:0] buttons(input [1:0] column, input [11:0] pad);
    buttons = '0;
    case (column)
      ALONE: begin
        buttons[life_pkg::BUTTON_CURSOR+:4] = pad[UP:RIGHT];
        buttons[life_pkg::BUTTON_DRAW]      = pad[A];
        buttons[life_pkg::BUTTON_ERASE]     = pad[B];
        buttons[life_pkg::BUTTON_ZOOM_OUT]  = pad[L];
        buttons[life_pkg::BUTTON_ZOOM_IN]   = pad[R];
        buttons[life_pkg::BUTTON_PLAY]      = pad[START];
      end
      WITH_X: begin
        buttons[life_pkg::BUTTON_PAN+:4]      = pad[UP:RIGHT];
        buttons[life_pkg::BUTTON_CENTRE]      = pad[A];
        buttons[life_pkg::BUTTON_BORDERS]     = pad[B];
        buttons[life_pkg::BUTTON_THEME]       = pad[L];
        buttons[life_pkg::BUTTON_STATUS_LINE] = pad[R];
      end
      WITH_Y: begin
        buttons[life_pkg::BUTTON_TURN]         = pad[RIGHT];
        buttons[life_pkg::BUTTON_MIRROR]       = pad[LEFT];
        buttons[life_pkg::BUTTON_TOOL]         = pad[DOWN];
        buttons[life_pkg::BUTTON_BRUSH]        = pad[UP];
        buttons[life_pkg::BUTTON_STEP]         = pad[A];
        buttons[life_pkg::BUTTON_FAST_FORWARD] = pad[B];
        buttons[life_pkg::BUTTON_SLOWER]       = pad[L];
        buttons[life_pkg::BUTTON_FASTER]       = pad[R];
      end
      default: begin
        buttons[life_pkg::BUTTON_RESEED] = pad[A];
        buttons[life_pkg::BUTTON_CLEAR]  = pad[B];
        buttons[life_pkg::BUTTON_EDGES]  = pad[L];
        buttons[life_pkg::BUTTON_SHOW]   = pad[R];
        buttons[life_pkg::BUTTON_HELP]   = pad[START];
      end
    endcase
  endfunction
  /* verilator lint_on UNUSEDSIGNAL */

  logic [1:0]  chosen_q, column_q;
  logic [11:0] counting_q;  // down, and pressed in this column

  always_ff @(posedge clk_i) begin
    chosen_q <= down_i[SELECT] ? WITH_SELECT : down_i[Y] ? WITH_Y : down_i[X] ? WITH_X : ALONE;
    if (update_i) begin
      column_q   <= chosen_q;
      counting_q <= pressed_i | (chosen_q == column_q ? counting_q & down_i : '0);
    end
    if (rst_i) {column_q, counting_q} <= '0;
  end

  assign pressed_o = buttons(column_q, pressed_i);
  assign down_o    = buttons(column_q, counting_q);

endmodule

`default_nettype wire
