// life_pkg: the bundles and the few facts that life_core's modules share.
//
// life_regs has the commands and the status, and life_bus the bundles to and from a board.

/* verilator lint_off UNUSEDPARAM */  // no one top uses them all
package life_pkg;

  // ---- Bundles

  // From life_raster: pulses.
  typedef struct packed {
    logic line_start;
    logic frame_start;  // with the first line_start of a frame
    logic boundary;     // is sampled together with the inputs of clock 31
  } raster_t;

  // From life_controls.
  typedef struct packed {
    logic        clear;
    logic        reseed;
    logic        restart;  // that reseed is the user's reset's
    logic        save;
    logic        reset_held;
    logic        loaded_blank;
    logic        widened;
    logic        resized;  // by a clear, a reseed or an aborted load, at this boundary
    logic [1:0]  mode;
    logic [1:0]  edges;
    logic [3:0]  speed;  // as asked for
    logic [47:0] goal;
    logic [29:0] chosen_size, size;  // each a life_bus::size_t
  } controls_t;

  // From life_rule.
  typedef struct packed {
    logic         changed;  // at this boundary
    logic         conway;
    logic         fixed;  // it is that of the fixed stages
    logic         empty_is_born;     // B0
    logic         crowded_survives;  // S8, or the most that the family counts
    logic [2:0]   family;
    logic [8:0]   birth, survival;
    logic [233:0] letters;
  } rule_t;

  // From life_show.
  typedef struct packed {
    logic       on;
    logic [3:0] showpiece;  // these three as in the status
    logic [2:0] theme;
    logic [5:0] fade;
    // At this boundary. The pairs are {y, x}.
    logic       moves_on;
    logic [1:0] wanders;
    logic [1:0] turns;      // towards the action
    logic [1:0] backwards;  // which lies that way
  } show_t;

  // From life_interaction. The first eight are pulses, in the order in which they come.
  typedef struct packed {
    logic act;         // the buttons act
    logic clear;
    logic next_soup;   // from the button or the show
    logic next_piece;  // from the show
    logic decided;     // none of those three can follow any more
    logic new_group;   // the show counts its action afresh
    logic frames;      // the view is put on the live cells
    logic steered;     // the view and the cursor are in place
    logic by_hand;     // with `decided`: the user moves the view, or draws
    logic pen_wanted;
    logic stroke_left;
    logic drawn_on;
    logic asks_clear;
    logic asks_reseed;
  } user_t;

  // From life_action_meter: the action since the show's group began.
  typedef struct packed {
    logic       quiet;
    logic [1:0] leans;      // {y, x}: one half of the picture has had more
    logic [1:0] backwards;  // it is the first half
  } action_t;

  // Likewise.
  typedef struct packed {
    logic        shown;
    logic [23:0] pixel;    // a life_bus::pixel_t
    logic [31:0] on_cell;  // a life_bus::cell_t
  } cursor_t;

  // From life_sequencer.
  typedef struct packed {
    // From the boundary until the next.
    logic       acts;
    logic       load_ended;
    logic       load_succeeded;
    logic       load_aborted;  // it failed after it had begun to overwrite the board
    // Pulses, all on one clock.
    logic       planned;
    logic       erase;
    logic       soup_starts;
    logic       new_board;  // either of those two
    logic       renumbers;  // that, or a file has given the board its generation
    // From `planned` on.
    logic       still;
    logic       seeding;
    logic       loading;
    logic       saving;
    logic       hidden;  // seeding or loading
    logic       pen_works;
    logic [2:0] fault;
  } plan_t;

  // ---- Codes

  // status_o.mode
  localparam [1:0] MODE_PAUSED     = 2'd0;
  localparam [1:0] MODE_PLAYING    = 2'd1;
  localparam [1:0] MODE_STEP       = 2'd2;
  localparam [1:0] MODE_RUNNING_TO = 2'd3;

  // status_o.activity
  localparam [1:0] ACTIVITY_SEEDING = 2'd1;
  localparam [1:0] ACTIVITY_LOADING = 2'd2;
  localparam [1:0] ACTIVITY_SAVING  = 2'd3;

  // load_kind_i; the other two values are run-length .MEM
  localparam [1:0] KIND_TEXT    = 2'd0;
  localparam [1:0] KIND_MEM_RAW = 2'd1;

  // status_o.fault
  localparam [2:0] FAULT_NONE      = 3'd0;
  localparam [2:0] FAULT_FORMAT    = 3'd1;
  localparam [2:0] FAULT_RULE      = 3'd2;
  localparam [2:0] FAULT_TOPOLOGY  = 3'd3;
  localparam [2:0] FAULT_STATE     = 3'd4;
  localparam [2:0] FAULT_TOO_LARGE = 3'd5;

  // status_o.edges
  localparam [1:0] EDGES_DEAD  = 2'd0;
  localparam [1:0] EDGES_TORUS = 2'd1;
  localparam [1:0] EDGES_OPEN  = 2'd2;
  localparam integer EDGES_TORUS_BIT = 0, EDGES_OPEN_BIT = 1;

  // status_o.speed for one generation a frame
  localparam [3:0] SPEED_ONE = 4'd6;

  // status_o.zoom, which is signed
  localparam [3:0] ZOOM_SIXTEENTH = 4'b1101;
  localparam [3:0] ZOOM_HALF      = 4'd0;
  localparam [3:0] ZOOM_ONE       = 4'd1;
  localparam [3:0] ZOOM_TWO       = 4'd2;
  localparam [3:0] ZOOM_FOUR      = 4'd3;
  localparam [3:0] ZOOM_MAX       = 4'd7;

  // status_o.family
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
  localparam integer CONWAY        = {14'd0, CONWAY_SURVIVAL, CONWAY_BIRTH};  // as life_core's RULE

  // The pen's pace: long enough to read a word, change it and write it back.
  localparam integer VISIT_CLOCKS = 12;

  // A theme's colours, but for its cells', and the two that no theme changes.
  localparam [3:0] COLOUR_BLACK = 4'd0, COLOUR_WHITE = 4'd1, COLOUR_BORDER = 4'd2;
  localparam [3:0] COLOUR_OUTSIDE = 4'd3, COLOUR_CURSOR = 4'd4, COLOUR_GHOST = 4'd5;
  localparam [3:0] COLOUR_BACKDROP = 4'd6, COLOUR_TEXT = 4'd7, COLOUR_LABEL = 4'd8;
  localparam [3:0] COLOUR_ALERT = 4'd9;

  localparam [3:0] OLDEST = 4'd15;  // of a cell's ages

  // What life_steering does, in order: docs/spec/interaction.md, "The view and the cursor".
  localparam integer PHASE_SET       = 0;   // framing, reset and commands
  localparam integer PHASE_ORIGIN    = 1;   // from a view command's corner to the middle
  localparam integer PHASE_HOME      = 3;   // after an idle one, for life_glide
  localparam integer PHASE_ON_BOARD  = 6;   // after two idle ones, for the division
  localparam integer PHASE_START     = 7;   // the pen's start; then the cursor moves
  localparam integer PHASE_NEAR_EDGE = 8;   // the show looks where the picture's edges lie
  localparam integer PHASE_FAR_EDGE  = 9;
  localparam integer PHASE_PAN       = 10;
  localparam integer PHASE_PIVOT     = 11;  // to the cursor; then the zoom changes
  localparam integer PHASE_UNPIVOT   = 12;
  localparam integer PHASE_HOLD      = 13;
  localparam integer PHASE_END       = 14;
  localparam integer PHASE_CORNER    = 15;
  localparam integer PHASES          = 16;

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

  function automatic [3:0] least_zoom(input integer xl);
    least_zoom = xl != 0 ? ZOOM_SIXTEENTH : ZOOM_HALF;
  endfunction

  // A pixel is 2^this many 64ths of a cell.
  function automatic [3:0] zoom_step_bits(input [3:0] zoom);
    zoom_step_bits = zoom ^ 4'b0111;
  endfunction

  // Zoom 2 or more.
  function automatic zoom_magnifies(input [3:0] zoom);
    zoom_magnifies = !zoom[3] && zoom > ZOOM_ONE;
  endfunction

  function automatic zoom_is_four_up(input [3:0] zoom);
    zoom_is_four_up = !zoom[3] && zoom > ZOOM_TWO;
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

  // Of the three values, the one for this picture's layout: docs/spec/picture.md, "Text".
  function automatic integer by_layout(input integer pixels, input integer lines, input integer wide,
                                       input integer middle, input integer narrow);
    integer dots;
    dots      = pixels >> text_scale_bits(lines);
    by_layout = dots >= 960 || dots < 320 ? wide : dots >= 640 ? middle : narrow;
  endfunction

  // In pixels. The narrow layout's four rows are in the small font.
  function automatic integer status_height(input integer pixels, input integer lines);
    status_height = by_layout(pixels, lines, 16, 32, 32) << text_scale_bits(lines);
  endfunction

  function automatic integer status_top(input integer pixels, input integer lines);
    status_top = lines - lines / 20 - status_height(pixels, lines);
  endfunction

  // Where a character of the status line is kept.
  function automatic [7:0] status_address(input integer columns, input [1:0] row, input [6:0] column);
    status_address = columns > 64 ? {row[0], column} : {row, column[5:0]};
  endfunction

  // A pass ends at one of four taps: after stage 1, 4, 16 or the last. With few stages, some of
  // them are the same.
  function automatic integer tap_stages(input integer stages, input integer tap);
    tap_stages = tap < 3 && 4 ** tap < stages ? 4 ** tap : stages;
  endfunction

endpackage
/* verilator lint_on UNUSEDPARAM */

// Icarus 11 finds a port's type only if it is imported.
`ifdef __ICARUS__
import life_pkg::raster_t, life_pkg::controls_t, life_pkg::rule_t, life_pkg::user_t;
import life_pkg::show_t, life_pkg::action_t, life_pkg::cursor_t, life_pkg::plan_t;
`endif
