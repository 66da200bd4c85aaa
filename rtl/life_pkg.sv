// life_pkg: the codes on life_core's ports (docs/core.md), and the few facts that modules share.

/* verilator lint_off UNUSEDPARAM */  // no one top uses them all
package life_pkg;

  // command_i
  localparam integer OP_PAUSE        = 1;
  localparam integer OP_PLAY         = 2;
  localparam integer OP_STEP         = 3;
  localparam integer OP_RUN_TO       = 4;
  localparam integer OP_SPEED        = 5;
  localparam integer OP_FAST_FORWARD = 6;
  localparam integer OP_CLEAR        = 7;
  localparam integer OP_RESEED       = 8;
  localparam integer OP_SEED         = 9;
  localparam integer OP_DENSITY      = 10;
  localparam integer OP_RULE         = 11;
  localparam integer OP_EDGES        = 12;
  localparam integer OP_VIEW_X       = 13;
  localparam integer OP_VIEW_Y       = 14;
  localparam integer OP_PLAIN        = 15;
  localparam integer OP_SAVE         = 16;
  localparam integer OP_RESET        = 17;
  localparam integer OP_ZOOM         = 18;
  localparam integer OP_THEME        = 19;
  localparam integer OP_BORDERS      = 20;
  localparam integer OP_STATUS_LINE  = 21;
  localparam integer OP_HELP         = 22;
  localparam integer OP_SHOW         = 23;
  localparam integer OP_TOOL         = 24;
  localparam integer OP_BRUSH        = 25;
  localparam integer OP_ORIENTATION  = 26;
  localparam integer OP_BUTTONS      = 27;
  localparam integer OP_PAD          = 28;
  localparam integer OP_POINTER      = 29;
  localparam integer OP_NUDGE        = 30;
  localparam integer OP_RULE_DATA    = 31;
  localparam integer OP_RESTORING    = 32;
  localparam integer OP_FAR_ZOOM     = 33;  // from here on, only for the XL core
  localparam integer OP_RATE         = 34;
  localparam integer OP_BOARD        = 35;
  localparam integer OP_LAST         = OP_BOARD;

  // The bits of OP_BUTTONS. Directions come in the order right, left, down, up.
  localparam integer BUTTON_DRAW         = 0;
  localparam integer BUTTON_ERASE        = 1;
  localparam integer BUTTON_GRAB         = 2;
  localparam integer BUTTON_FAST         = 3;
  localparam integer BUTTON_CURSOR       = 4;
  localparam integer BUTTON_PAN          = 8;
  localparam integer BUTTON_STEP         = 12;
  localparam integer BUTTON_FASTER       = 13;
  localparam integer BUTTON_SLOWER       = 14;
  localparam integer BUTTON_ZOOM_IN      = 15;
  localparam integer BUTTON_ZOOM_OUT     = 16;
  localparam integer BUTTON_PLAY         = 17;
  localparam integer BUTTON_FAST_FORWARD = 18;
  localparam integer BUTTON_CLEAR        = 19;
  localparam integer BUTTON_RESEED       = 20;
  localparam integer BUTTON_EDGES        = 21;
  localparam integer BUTTON_CENTRE       = 22;
  localparam integer BUTTON_BORDERS      = 23;
  localparam integer BUTTON_DARK         = 24;
  localparam integer BUTTON_LIGHT        = 25;
  localparam integer BUTTON_THEME        = 26;
  localparam integer BUTTON_STATUS_LINE  = 27;
  localparam integer BUTTON_HELP         = 28;
  localparam integer BUTTON_SHOW         = 29;
  localparam integer BUTTON_TOOL         = 30;
  localparam integer BUTTON_BRUSH        = 31;
  localparam integer BUTTON_TURN         = 32;
  localparam integer BUTTON_MIRROR       = 33;
  localparam integer BUTTONS             = 34;

  // mode_o
  localparam [1:0] MODE_PAUSED     = 2'd0;
  localparam [1:0] MODE_PLAYING    = 2'd1;
  localparam [1:0] MODE_STEP       = 2'd2;
  localparam [1:0] MODE_RUNNING_TO = 2'd3;

  // activity_o
  localparam [1:0] ACTIVITY_SEEDING = 2'd1;
  localparam [1:0] ACTIVITY_LOADING = 2'd2;
  localparam [1:0] ACTIVITY_SAVING  = 2'd3;

  // load_kind_i; the other two values are run-length .MEM
  localparam [1:0] KIND_TEXT    = 2'd0;
  localparam [1:0] KIND_MEM_RAW = 2'd1;

  // fault_o
  localparam [2:0] FAULT_NONE      = 3'd0;
  localparam [2:0] FAULT_FORMAT    = 3'd1;
  localparam [2:0] FAULT_RULE      = 3'd2;
  localparam [2:0] FAULT_TOPOLOGY  = 3'd3;
  localparam [2:0] FAULT_STATE     = 3'd4;
  localparam [2:0] FAULT_TOO_LARGE = 3'd5;

  // OP_EDGES: {open, torus}
  localparam [1:0] EDGES_DEAD  = 2'd0;
  localparam [1:0] EDGES_TORUS = 2'd1;
  localparam [1:0] EDGES_OPEN  = 2'd2;

  // speed_o for one generation a frame
  localparam [3:0] SPEED_ONE = 4'd6;

  // zoom_o, which is signed
  localparam [3:0] ZOOM_SIXTEENTH = 4'b1101;
  localparam [3:0] ZOOM_HALF      = 4'd0;
  localparam [3:0] ZOOM_ONE       = 4'd1;
  localparam [3:0] ZOOM_TWO       = 4'd2;
  localparam [3:0] ZOOM_MAX       = 4'd7;

  // tool_o; the others are stamps
  localparam [2:0] TOOL_BRUSH = 3'd0;

  // family_o
  localparam [2:0] FAMILY_TOTALISTIC  = 3'd0;
  localparam [2:0] FAMILY_VON_NEUMANN = 3'd1;
  localparam [2:0] FAMILY_HEXAGONAL   = 3'd2;
  localparam [2:0] FAMILY_ISOTROPIC   = 3'd3;
  localparam [2:0] FAMILY_TABLE       = 3'd4;

  // Hensel's letters, the first in the lowest byte, and which of them each count has, 13 bits each.
  localparam [8*13-1:0] LETTER_NAMES = "zywtrqnkjieca";
  localparam [116:0] ALL_LETTERS = {
    13'h0001, 13'h0006, 13'h006F, 13'h09FF, 13'h1FFF, 13'h09FF, 13'h006F, 13'h0006, 13'h0001
  };

  // Bit n is for n live neighbours.
  localparam [8:0] CONWAY_BIRTH    = 9'b000001000;
  localparam [8:0] CONWAY_SURVIVAL = 9'b000001100;

  // Clocks from a read request to its word.
  localparam integer STORE_LATENCY = 7;

  // Clocks from taking in a boundary's commands until the buttons and the show have had their say.
  localparam integer DECISION_CLOCKS = 12;

  // The pen's pace: long enough to read a word, change it and write it back.
  localparam integer VISIT_CLOCKS = 12;

  // Clocks from a pixel's turn in life_picture to its colour on the pins.
  localparam integer PICTURE_LATENCY = 11;

  // The colours of a theme, and the two that no theme changes.
  localparam [3:0] INK_LIVE = 4'd0, INK_DEAD = 4'd1, INK_BORDER = 4'd2, INK_OUTSIDE = 4'd3;
  localparam [3:0] INK_CURSOR = 4'd4, INK_GHOST = 4'd5, INK_PANEL = 4'd6, INK_TEXT = 4'd7;
  localparam [3:0] INK_LABEL = 4'd8, INK_ALERT = 4'd9, INK_BLACK = 4'd10, INK_WHITE = 4'd11;

  localparam integer STATUS_COLUMNS = 108;

  // What life_steering does, in order: docs/interaction.md, "The view and the cursor".
  localparam integer PHASE_SET       = 0;   // framing, reset and commands
  localparam integer PHASE_ORIGIN    = 1;   // from a view command's corner to the middle
  localparam integer PHASE_HOME      = 2;
  localparam integer PHASE_ON_BOARD  = 5;   // after two idle ones, for the division
  localparam integer PHASE_START     = 6;   // the pen's start; then the cursor moves
  localparam integer PHASE_NEAR_EDGE = 7;   // the show looks where the picture's edges lie
  localparam integer PHASE_FAR_EDGE  = 8;
  localparam integer PHASE_PAN       = 9;
  localparam integer PHASE_PIVOT     = 10;  // to the cursor; then the zoom changes
  localparam integer PHASE_UNPIVOT   = 11;
  localparam integer PHASE_HOLD      = 12;
  localparam integer PHASE_END       = 13;
  localparam integer PHASE_CORNER    = 14;
  localparam integer PHASES          = 15;

  // The width of an index into `count` things. Unlike $clog2, never 0.
  function automatic integer index_bits(input integer count);
    index_bits = count > 1 ? $clog2(count) : 1;
  endfunction

  // a < b as the sign of a difference: one carry chain, where Yosys may add a test for equality.
  function automatic is_below(input [17:0] a, input [17:0] b);
    /* verilator lint_off UNUSEDSIGNAL */
    logic [18:0] difference;
    /* verilator lint_on UNUSEDSIGNAL */
    difference = {1'b0, a} - {1'b0, b};
    is_below   = difference[18];
  endfunction

  // A pixel is 2^this many 64ths of a cell.
  function automatic [3:0] zoom_step_bits(input [3:0] zoom);
    zoom_step_bits = zoom ^ 4'b0111;
  endfunction

  // Zoom 2 or more.
  function automatic zoom_magnifies(input [3:0] zoom);
    zoom_magnifies = !zoom[3] && zoom > ZOOM_ONE;
  endfunction

  // A pixel's side is 2^this many cells, or less than one.
  function automatic [2:0] zoom_halvings(input [3:0] zoom);
    zoom_halvings = zoom_magnifies(zoom) ? 3'd0 : 3'(ZOOM_ONE - zoom);
  endfunction

  // The letters of a rule whose counts each have all or none.
  function automatic [116:0] whole_counts(input [8:0] counts);
    whole_counts = ALL_LETTERS & {
      {13{counts[8]}}, {13{counts[7]}}, {13{counts[6]}}, {13{counts[5]}}, {13{counts[4]}},
      {13{counts[3]}}, {13{counts[2]}}, {13{counts[1]}}, {13{counts[0]}}
    };
  endfunction

  // The counts that a family's birth and survival can name.
  function automatic [8:0] counts_of(input [2:0] family);
    case (family)
      FAMILY_VON_NEUMANN: counts_of = 9'b000011111;
      FAMILY_HEXAGONAL:   counts_of = 9'b001111111;
      FAMILY_TABLE:       counts_of = 9'b000000000;
      default:            counts_of = 9'b111111111;
    endcase
  endfunction

  // The pixels to a dot of text, as a power of two.
  function automatic integer text_scale_bits(input integer lines);
    text_scale_bits = lines >= 720 ? 1 : 0;
  endfunction

  // The status line's first row of pixels.
  function automatic integer status_top(input integer lines);
    status_top = lines - lines / 20 - 16 * 2 ** text_scale_bits(lines);
  endfunction

  // A pass ends at one of four taps: after stage 1, 4, 16 or the last. With few stages, some of
  // them are the same.
  function automatic integer tap_stages(input integer stages, input integer tap);
    tap_stages = tap < 3 && 4 ** tap < stages ? 4 ** tap : stages;
  endfunction

endpackage
/* verilator lint_on UNUSEDPARAM */
