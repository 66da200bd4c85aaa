// life_status_words: what each piece of the status line says (docs/picture.md, "The status line").
//
// Timing: the outputs follow the inputs by three clocks.
`default_nettype none

module life_status_words (
  input  wire         clk_i,
  input  wire  [3:0]  piece_i,

  input  wire  [1:0]  activity_i,
  input  wire  [1:0]  mode_i,
  input  wire  [3:0]  speed_i,
  input  wire         fast_forward_i,
  input  wire         showing_i,
  input  wire         has_rate_i,
  input  wire  [3:0]  zoom_i,
  input  wire  [2:0]  tool_i,
  input  wire  [2:0]  brush_i,
  input  wire         asks_clear_i,
  input  wire         asks_reseed_i,
  input  wire  [2:0]  fault_i,
  input  wire  [1:0]  edges_i,

  output logic [95:0] text_o,    // zeros are no character
  output logic [6:0]  column_o,  // where its field starts; 0 if it goes on from the piece before
  output logic [3:0]  ink_o
);

  // A word is {group, number}. The powers of two are numbered like the speeds.
  localparam [1:0] POWERS = 2'd0, STATES = 2'd1, NAMES = 2'd2, ALERTS = 2'd3;
  localparam [5:0] MAX = {POWERS, 4'd13}, A_SECOND = {POWERS, 4'd14}, NOTHING = {POWERS, 4'd15};
  localparam [5:0] PAUSED = {STATES, 4'd4}, SHOW = {STATES, 4'd5}, FAST = {STATES, 4'd6};
  localparam [5:0] PLAYING = {STATES, 4'd7};
  localparam [5:0] GEN = {NAMES, 4'd8}, POP = {NAMES, 4'd9}, SPEED = {NAMES, 4'd10};
  localparam [5:0] ZOOM = {NAMES, 4'd11};
  localparam [5:0] REFUSED = {ALERTS, 4'd8}, AGAIN = {ALERTS, 4'd9}, TO_CLEAR = {ALERTS, 4'd10};
  localparam [5:0] TO_RESEED = {ALERTS, 4'd11};

  function automatic [95:0] text(input [5:0] word);
    case (word)
      {POWERS, 4'd0}:  text = "1/64";
      {POWERS, 4'd1}:  text = "1/32";
      {POWERS, 4'd2}:  text = "1/16";
      {POWERS, 4'd3}:  text = "1/8";
      {POWERS, 4'd4}:  text = "1/4";
      {POWERS, 4'd5}:  text = "1/2";
      {POWERS, 4'd6}:  text = "1";
      {POWERS, 4'd7}:  text = "2";
      {POWERS, 4'd8}:  text = "4";
      {POWERS, 4'd9}:  text = "8";
      {POWERS, 4'd10}: text = "16";
      {POWERS, 4'd11}: text = "32";
      {POWERS, 4'd12}: text = "64";
      MAX:             text = "max";
      A_SECOND:        text = "/s";

      {STATES, 4'd1}:  text = "seeding";
      {STATES, 4'd2}:  text = "loading";
      {STATES, 4'd3}:  text = "saving";
      PAUSED:          text = "paused";
      SHOW:            text = "show";
      FAST:            text = "fast-forward";
      PLAYING:         text = "playing";

      {NAMES, 4'd0}:   text = "brush ";
      {NAMES, 4'd1}:   text = "glider";
      {NAMES, 4'd2}:   text = "spaceship";
      {NAMES, 4'd3}:   text = "R-pentomino";
      {NAMES, 4'd4}:   text = "acorn";
      {NAMES, 4'd5}:   text = "Gosper gun";
      {NAMES, 4'd12}:  text = "dead edges";
      {NAMES, 4'd13}:  text = "torus";
      {NAMES, 4'd14}:  text = "open edges";
      GEN:             text = "gen ";
      POP:             text = "pop ";
      SPEED:           text = "speed ";
      ZOOM:            text = "zoom ";

      {ALERTS, 4'd1}:  text = "format";
      {ALERTS, 4'd2}:  text = "rule";
      {ALERTS, 4'd3}:  text = "topology";
      {ALERTS, 4'd4}:  text = "state";
      {ALERTS, 4'd5}:  text = "too large";
      REFUSED:         text = "refused: ";
      AGAIN:           text = "press again ";
      TO_CLEAR:        text = "to clear";
      TO_RESEED:       text = "to reseed";
      default:         text = '0;
    endcase
  endfunction

  localparam [3:0] TEXT = life_pkg::INK_TEXT, LABEL = life_pkg::INK_LABEL;
  localparam [3:0] ALERT = life_pkg::INK_ALERT;

  wire asks     = asks_clear_i || asks_reseed_i;
  wire is_brush = tool_i == life_pkg::TOOL_BRUSH;

  logic [5:0]  state_q, speed_q, unit_q, zoom_q, side_q, alert_q, cause_q;
  logic [16:0] piece_q;  // {word, column, ink}
  logic        has_alert_q;

  always_ff @(posedge clk_i) begin
    if (activity_i != '0) state_q <= {STATES, 4'(activity_i)};
    else if (mode_i == life_pkg::MODE_PAUSED || mode_i == life_pkg::MODE_STEP) state_q <= PAUSED;
    else if (showing_i) state_q <= SHOW;
    else state_q <= fast_forward_i || mode_i == life_pkg::MODE_RUNNING_TO ? FAST : PLAYING;

    speed_q     <= fast_forward_i ? MAX : has_rate_i ? NOTHING : {POWERS, speed_i};
    unit_q      <= has_rate_i ? A_SECOND : NOTHING;
    zoom_q      <= {POWERS, zoom_i + life_pkg::SPEED_ONE - life_pkg::ZOOM_ONE};
    side_q      <= is_brush ? {POWERS, 4'(brush_i) + life_pkg::SPEED_ONE} : NOTHING;
    has_alert_q <= asks || fault_i != life_pkg::FAULT_NONE;
    alert_q     <= asks ? AGAIN : REFUSED;
    cause_q     <= asks_clear_i ? TO_CLEAR : asks_reseed_i ? TO_RESEED : {ALERTS, 4'(fault_i)};

    case (piece_i)
      4'd0:    piece_q <= {state_q, 7'd1, life_pkg::INK_CURSOR};
      4'd1:    piece_q <= {GEN, 7'd15, LABEL};
      4'd3:    piece_q <= {POP, 7'd28, LABEL};
      4'd5:    piece_q <= {SPEED, 7'd41, LABEL};
      4'd6:    piece_q <= {speed_q, 7'd0, TEXT};
      4'd7:    piece_q <= {unit_q, 7'd0, TEXT};
      4'd8:    piece_q <= {ZOOM, 7'd53, LABEL};
      4'd9:    piece_q <= {zoom_q, 7'd0, TEXT};
      4'd10:   piece_q <= {NAMES, 4'(tool_i), 7'd63, is_brush ? LABEL : TEXT};
      4'd11:   piece_q <= {side_q, 7'd0, TEXT};
      4'd12:   piece_q <= has_alert_q ? {alert_q, 7'd76, ALERT} : {NAMES, 2'b11, edges_i, 7'd76, LABEL};
      4'd13:   piece_q <= {cause_q, 7'd0, ALERT};
      4'd14:   piece_q <= {NOTHING, 7'd76, TEXT};  // life_status_line adds the rule
      default: piece_q <= {NOTHING, 7'd0, TEXT};   // and the numbers
    endcase

    {text_o, column_o, ink_o} <= {text(piece_q[16:11]), piece_q[10:0]};
  end

endmodule

`default_nettype wire
