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
  localparam integer OP_LAST         = OP_RESET;

  // mode_o
  localparam [1:0] MODE_PAUSED     = 2'd0;
  localparam [1:0] MODE_PLAYING    = 2'd1;
  localparam [1:0] MODE_STEP       = 2'd2;
  localparam [1:0] MODE_RUNNING_TO = 2'd3;

  // activity_o
  localparam [1:0] ACTIVITY_LOADING = 2'd2;
  localparam [1:0] ACTIVITY_SAVING  = 2'd3;

  // load_kind_i; the other two values are run-length .MEM
  localparam [1:0] KIND_RLE     = 2'd0;
  localparam [1:0] KIND_MEM_RAW = 2'd1;

  // fault_o
  localparam [2:0] FAULT_NONE      = 3'd0;
  localparam [2:0] FAULT_FORMAT    = 3'd1;
  localparam [2:0] FAULT_RULE      = 3'd2;
  localparam [2:0] FAULT_TOPOLOGY  = 3'd3;
  localparam [2:0] FAULT_STATE     = 3'd4;
  localparam [2:0] FAULT_TOO_LARGE = 3'd5;

  // speed_o for one generation a frame
  localparam [3:0] SPEED_ONE = 4'd6;

  // Bit n is for n live neighbours.
  localparam [8:0] CONWAY_BIRTH    = 9'b000001000;
  localparam [8:0] CONWAY_SURVIVAL = 9'b000001100;

  // Clocks from a read request to its word.
  localparam integer STORE_LATENCY = 6;

  // Clocks from a pixel's turn in life_scanout to its colour on the pins.
  localparam integer SCANOUT_LATENCY = 6;

  // The width of an index into `count` things. Unlike $clog2, never 0.
  function automatic integer index_bits(input integer count);
    index_bits = count > 1 ? $clog2(count) : 1;
  endfunction

  // A pass ends at one of four taps: after stage 1, 4, 16 or the last. With few stages, some of
  // them are the same.
  function automatic integer tap_stages(input integer stages, input integer tap);
    tap_stages = tap < 3 && 4 ** tap < stages ? 4 ** tap : stages;
  endfunction

endpackage
/* verilator lint_on UNUSEDPARAM */
