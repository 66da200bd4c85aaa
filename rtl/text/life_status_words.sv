// life_status_words: what each piece of the status line says (docs/spec/picture.md, "The status line").
//
// Timing: the outputs follow the inputs by three clocks.

module life_status_words #(
  parameter integer COLUMNS = 108
) (
  input  wire                clk_i,
  input  wire  [3:0]         piece_i,
  input  life_regs::status_t status_i,
  input  wire                has_rate_i,

  output logic [95:0]        text_o,    // zeros are no character
  output logic [6:0]         column_o,  // where its field starts; 0 if it goes on from the piece before
  output logic [3:0]         colour_o
);

  // A word is {group, number}. The powers of two are numbered like the speeds.
  localparam [1:0] POWERS = 2'd0, STATES = 2'd1, NAMES = 2'd2, ALERTS = 2'd3;
  localparam [5:0] MAX = {POWERS, 4'd13}, A_SECOND = {POWERS, 4'd14}, NOTHING = {POWERS, 4'd15};
  localparam [5:0] PAUSED = {STATES, 4'd4}, SHOW = {STATES, 4'd5}, FAST = {STATES, 4'd6};
  localparam [5:0] PLAYING = {STATES, 4'd7};
  localparam [2:0] SHOWPIECES = {STATES, 1'b1};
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

      {SHOWPIECES, 3'd0}: text = life_regs::SHOWPIECE_0;
      {SHOWPIECES, 3'd1}: text = life_regs::SHOWPIECE_1;
      {SHOWPIECES, 3'd2}: text = life_regs::SHOWPIECE_2;
      {SHOWPIECES, 3'd3}: text = life_regs::SHOWPIECE_3;
      {SHOWPIECES, 3'd4}: text = life_regs::SHOWPIECE_4;
      {SHOWPIECES, 3'd5}: text = life_regs::SHOWPIECE_5;
      {SHOWPIECES, 3'd6}: text = life_regs::SHOWPIECE_6;
      {SHOWPIECES, 3'd7}: text = life_regs::SHOWPIECE_7;
      default:            text = '0;
    endcase
  endfunction

  localparam [3:0] TEXT = life_pkg::COLOUR_TEXT, LABEL = life_pkg::COLOUR_LABEL;
  localparam [3:0] ALERT = life_pkg::COLOUR_ALERT;

  // The column of each field. Column 1 starts a row.
  localparam [55:0] STARTS =
      COLUMNS == 108 ? {7'd1, 7'd15, 7'd28, 7'd41, 7'd53, 7'd63, 7'd76, 7'd76} :
      COLUMNS == 72 ? {2{7'd1, 7'd15, 7'd33, 7'd51}} : {4{7'd1, 7'd15}};
  localparam [6:0] AT_STATE = STARTS[55:49], AT_GEN = STARTS[48:42], AT_POP = STARTS[41:35];
  localparam [6:0] AT_SPEED = STARTS[34:28], AT_ZOOM = STARTS[27:21], AT_TOOL = STARTS[20:14];
  localparam [6:0] AT_EDGES = STARTS[13:7], AT_RULE = STARTS[6:0];

  wire [2:0] tool = status_i.settings.tool;
  wire [1:0] mode = status_i.mode;

  wire fast     = status_i.settings.fast_forward;
  wire held     = status_i.settings.hold && mode == life_pkg::MODE_PLAYING;
  wire asks     = status_i.asks_clear || status_i.asks_reseed;
  wire on_piece = status_i.showpiece != '0;
  wire is_brush = tool == life_regs::TOOL_BRUSH && !on_piece;

  logic [5:0]  state_q, speed_q, unit_q, zoom_q, tool_q, side_q, alert_q, cause_q;
  logic [3:0]  tool_colour_q;
  logic [16:0] piece_q;  // {word, column, colour}
  logic        has_alert_q;

  always_ff @(posedge clk_i) begin
    if (status_i.activity != '0) state_q <= {STATES, 2'd0, status_i.activity};
    else if (mode == life_pkg::MODE_PAUSED || mode == life_pkg::MODE_STEP || held) state_q <= PAUSED;
    else if (status_i.showing) state_q <= SHOW;
    else state_q <= fast || mode == life_pkg::MODE_RUNNING_TO ? FAST : PLAYING;

    speed_q     <= fast ? MAX : has_rate_i ? NOTHING : {POWERS, status_i.speed};
    unit_q      <= has_rate_i ? A_SECOND : NOTHING;
    zoom_q      <= {POWERS, status_i.zoom + life_pkg::SPEED_ONE - life_pkg::ZOOM_ONE};
    tool_q      <= on_piece ? {SHOWPIECES, status_i.showpiece[2:0] - 1'b1} : {NAMES, 4'(tool)};
    side_q      <= is_brush ? {POWERS, {1'b0, status_i.settings.brush} + life_pkg::SPEED_ONE} : NOTHING;
    has_alert_q <= asks || status_i.fault != life_pkg::FAULT_NONE;
    alert_q     <= asks ? AGAIN : REFUSED;
    cause_q     <= status_i.asks_clear ? TO_CLEAR : status_i.asks_reseed ? TO_RESEED :
                   {ALERTS, 1'b0, status_i.fault};

    tool_colour_q <= on_piece ? life_pkg::COLOUR_CURSOR : is_brush ? LABEL : TEXT;

    case (piece_i)
      4'd0:    piece_q <= {state_q, AT_STATE, life_pkg::COLOUR_CURSOR};
      4'd1:    piece_q <= {GEN, AT_GEN, LABEL};
      4'd3:    piece_q <= {POP, AT_POP, LABEL};
      4'd5:    piece_q <= {SPEED, AT_SPEED, LABEL};
      4'd6:    piece_q <= {speed_q, 7'd0, TEXT};
      4'd7:    piece_q <= {unit_q, 7'd0, TEXT};
      4'd8:    piece_q <= {ZOOM, AT_ZOOM, LABEL};
      4'd9:    piece_q <= {zoom_q, 7'd0, TEXT};
      4'd10:   piece_q <= {tool_q, AT_TOOL, tool_colour_q};
      4'd11:   piece_q <= {side_q, 7'd0, TEXT};
      4'd12:   piece_q <= has_alert_q ? {alert_q, AT_EDGES, ALERT} :
                          {NAMES, 2'b11, status_i.edges, AT_EDGES, LABEL};
      4'd13:   piece_q <= {cause_q, 7'd0, ALERT};
      4'd14:   piece_q <= {NOTHING, AT_RULE, TEXT};  // life_status_line adds the rule
      default: piece_q <= {NOTHING, 7'd0, TEXT};     // and the numbers
    endcase

    {text_o, column_o, colour_o} <= {text(piece_q[16:11]), piece_q[10:0]};
  end

endmodule
