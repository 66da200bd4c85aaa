// life_mister_option: one option of the menu. Its entry is the user's choice, or else the core's.

module life_mister_option #(
  parameter integer WIDTH = 1
) (
  input  wire              clk_i,
  input  wire              rst_i,

  input  wire  [WIDTH-1:0] menu_i,
  output logic             chosen_o,  // a pulse; entry_o has the choice a clock later
  output logic [WIDTH-1:0] entry_o,

  input  wire              frame_i,  // a pulse in each frame whose boundary took the commands
  input  wire              follows_i,
  input  wire  [WIDTH-1:0] actual_i,

  output logic             menu_is_stale_o,
  input  wire              ask_i,
  input  wire              asking_i,  // from ask_i until the firmware's echo is over
  output logic [WIDTH-1:0] asked_o
);

  logic [WIDTH-1:0] menu_q;
  logic on_its_way_q;  // a choice may come after a frame's boundary but before its pulse

  wire is_echo = asking_i && menu_i == asked_o;

  always_ff @(posedge clk_i) begin
    menu_q          <= menu_i;
    chosen_o        <= menu_i != menu_q && !is_echo;
    menu_is_stale_o <= menu_q != entry_o && menu_i == menu_q && !chosen_o;  // not while it moves
    if (ask_i) asked_o <= entry_o;

    if (frame_i) on_its_way_q <= 1'b0;
    if (frame_i && follows_i && !on_its_way_q) entry_o <= actual_i;
    if (chosen_o) {entry_o, on_its_way_q} <= {menu_q, 1'b1};

    if (rst_i) {menu_q, chosen_o, entry_o, on_its_way_q} <= '0;
  end

endmodule
