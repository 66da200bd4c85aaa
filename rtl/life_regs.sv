// life_regs: the codes on life_core's command port, and its settings and status as structs.
//
// Generated from settings.toml by `make generate`.

/* verilator lint_off UNUSEDPARAM */  // no one top uses them all
package life_regs;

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
  localparam integer OP_FAR_ZOOM     = 33;
  localparam integer OP_RATE         = 34;
  localparam integer OP_BOARD        = 35;
  localparam integer OP_HOLD         = 36;
  localparam integer OP_TRAILS       = 37;
  localparam integer OP_FOLLOW       = 38;
  localparam integer OP_FRAMED       = 39;
  localparam integer OP_LAST         = 39;

  // Bit n: that core knows command n.
  localparam [OP_LAST:1] ON_CHIP_COMMANDS = 39'h78FFFFFFFF;
  localparam [OP_LAST:1] XL_COMMANDS      = 39'h7FFFFFFFFF;

  // The bits of OP_BUTTONS.
  localparam integer BUTTON_DRAW         = 0;
  localparam integer BUTTON_ERASE        = 1;
  localparam integer BUTTON_GRAB         = 2;
  localparam integer BUTTON_FAST         = 3;
  localparam integer BUTTON_CURSOR_RIGHT = 4;
  localparam integer BUTTON_CURSOR_LEFT  = 5;
  localparam integer BUTTON_CURSOR_DOWN  = 6;
  localparam integer BUTTON_CURSOR_UP    = 7;
  localparam integer BUTTON_PAN_RIGHT    = 8;
  localparam integer BUTTON_PAN_LEFT     = 9;
  localparam integer BUTTON_PAN_DOWN     = 10;
  localparam integer BUTTON_PAN_UP       = 11;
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
  localparam integer BUTTON_TRAILS       = 34;
  localparam integer BUTTON_FIT          = 35;
  localparam integer BUTTON_FOLLOW       = 36;
  localparam integer BUTTONS             = 37;

  // The bits of OP_PAD, and the columns that X, Y and Select choose.
  localparam integer PAD_RIGHT  = 0;
  localparam integer PAD_LEFT   = 1;
  localparam integer PAD_DOWN   = 2;
  localparam integer PAD_UP     = 3;
  localparam integer PAD_A      = 4;
  localparam integer PAD_B      = 5;
  localparam integer PAD_X      = 6;
  localparam integer PAD_Y      = 7;
  localparam integer PAD_L      = 8;
  localparam integer PAD_R      = 9;
  localparam integer PAD_SELECT = 10;
  localparam integer PAD_START  = 11;
  localparam [1:0] ALONE = 2'd0, WITH_X = 2'd1, WITH_Y = 2'd2, WITH_SELECT = 2'd3;

  /* verilator lint_off UNUSEDSIGNAL */  // the three that choose the column
  function automatic [BUTTONS-1:0] pad_buttons(input [1:0] column, input [11:0] pad);
    pad_buttons = '0;
    pad_buttons[BUTTON_DRAW] = pad[PAD_A] && column == ALONE;
    pad_buttons[BUTTON_ERASE] = pad[PAD_B] && column == ALONE;
    pad_buttons[BUTTON_CURSOR_RIGHT] = pad[PAD_RIGHT] && column == ALONE;
    pad_buttons[BUTTON_CURSOR_LEFT] = pad[PAD_LEFT] && column == ALONE;
    pad_buttons[BUTTON_CURSOR_DOWN] = pad[PAD_DOWN] && column == ALONE;
    pad_buttons[BUTTON_CURSOR_UP] = pad[PAD_UP] && column == ALONE;
    pad_buttons[BUTTON_ZOOM_IN] = pad[PAD_R] && column == ALONE;
    pad_buttons[BUTTON_ZOOM_OUT] = pad[PAD_L] && column == ALONE;
    pad_buttons[BUTTON_PLAY] = pad[PAD_START] && column == ALONE;
    pad_buttons[BUTTON_PAN_RIGHT] = pad[PAD_RIGHT] && column == WITH_X;
    pad_buttons[BUTTON_PAN_LEFT] = pad[PAD_LEFT] && column == WITH_X;
    pad_buttons[BUTTON_PAN_DOWN] = pad[PAD_DOWN] && column == WITH_X;
    pad_buttons[BUTTON_PAN_UP] = pad[PAD_UP] && column == WITH_X;
    pad_buttons[BUTTON_CENTRE] = pad[PAD_A] && column == WITH_X;
    pad_buttons[BUTTON_BORDERS] = pad[PAD_B] && column == WITH_X;
    pad_buttons[BUTTON_THEME] = pad[PAD_L] && column == WITH_X;
    pad_buttons[BUTTON_STATUS_LINE] = pad[PAD_R] && column == WITH_X;
    pad_buttons[BUTTON_FIT] = pad[PAD_START] && column == WITH_X;
    pad_buttons[BUTTON_STEP] = pad[PAD_A] && column == WITH_Y;
    pad_buttons[BUTTON_FASTER] = pad[PAD_R] && column == WITH_Y;
    pad_buttons[BUTTON_SLOWER] = pad[PAD_L] && column == WITH_Y;
    pad_buttons[BUTTON_FAST_FORWARD] = pad[PAD_B] && column == WITH_Y;
    pad_buttons[BUTTON_TOOL] = pad[PAD_DOWN] && column == WITH_Y;
    pad_buttons[BUTTON_BRUSH] = pad[PAD_UP] && column == WITH_Y;
    pad_buttons[BUTTON_TURN] = pad[PAD_RIGHT] && column == WITH_Y;
    pad_buttons[BUTTON_MIRROR] = pad[PAD_LEFT] && column == WITH_Y;
    pad_buttons[BUTTON_FOLLOW] = pad[PAD_START] && column == WITH_Y;
    pad_buttons[BUTTON_CLEAR] = pad[PAD_B] && column == WITH_SELECT;
    pad_buttons[BUTTON_RESEED] = pad[PAD_A] && column == WITH_SELECT;
    pad_buttons[BUTTON_EDGES] = pad[PAD_L] && column == WITH_SELECT;
    pad_buttons[BUTTON_HELP] = pad[PAD_START] && column == WITH_SELECT;
    pad_buttons[BUTTON_SHOW] = pad[PAD_R] && column == WITH_SELECT;
    pad_buttons[BUTTON_TRAILS] = pad[PAD_UP] && column == WITH_SELECT;
  endfunction
  /* verilator lint_on UNUSEDSIGNAL */

  // The showpieces' names.
  localparam [95:0] SHOWPIECE_0 = "Gosper gun";
  localparam [95:0] SHOWPIECE_1 = "acorn";
  localparam [95:0] SHOWPIECE_2 = "copperhead";
  localparam [95:0] SHOWPIECE_3 = "puffer train";
  localparam [95:0] SHOWPIECE_4 = "pulsar";
  localparam [95:0] SHOWPIECE_5 = "R-pentomino";
  localparam [95:0] SHOWPIECE_6 = "Simkin gun";
  localparam [95:0] SHOWPIECE_7 = "spaceship";

  // The settings' named values.
  localparam [2:0] THEME_DARK      = 3'd0;
  localparam [2:0] THEME_LIGHT     = 3'd1;
  localparam [2:0] THEME_AMBER     = 3'd2;
  localparam [2:0] THEME_BLUEPRINT = 3'd3;
  localparam [2:0] THEME_NEON      = 3'd4;
  localparam [2:0] THEME_CONTRAST  = 3'd5;
  localparam [2:0] TOOL_BRUSH       = 3'd0;
  localparam [2:0] TOOL_GLIDER      = 3'd1;
  localparam [2:0] TOOL_SPACESHIP   = 3'd2;
  localparam [2:0] TOOL_R_PENTOMINO = 3'd3;
  localparam [2:0] TOOL_ACORN       = 3'd4;
  localparam [2:0] TOOL_GOSPER_GUN  = 3'd5;

  typedef struct packed {
    logic         fast_forward;
    logic [31:0]  seed;
    logic [8:0]   density;
    logic         plain;
    logic [2:0]   theme;
    logic         borders;
    logic         status_line;
    logic         help;
    logic         show;
    logic [2:0]   tool;
    logic [2:0]   brush;
    logic [1:0]   turn;
    logic         mirror;
    logic         restoring;
    logic [15:0]  rate;
    logic         hold;
    logic         trails;
    logic         follow;
    logic         framed;
  } settings_t;

  // A flag for each setting.
  typedef struct packed {
    logic fast_forward;
    logic seed;
    logic density;
    logic plain;
    logic theme;
    logic borders;
    logic status_line;
    logic help;
    logic show;
    logic tool;
    logic brush;
    logic turn;
    logic mirror;
    logic restoring;
    logic rate;
    logic hold;
    logic trails;
    logic follow;
    logic framed;
  } setting_flags_t;

  // docs/spec/core.md, "Status", says what the members mean.
  typedef struct packed {
    settings_t    settings;
    logic [1:0]   activity;
    logic [1:0]   mode;
    logic [3:0]   speed;
    logic [3:0]   zoom;
    logic [1:0]   edges;
    logic         showing;
    logic [3:0]   showpiece;
    logic [2:0]   theme;
    logic [5:0]   fade;
    logic         drawn_on;
    logic         asks_clear;
    logic         asks_reseed;
    logic         pen_works;
    logic         loaded_blank;
    logic         widened;
    logic [2:0]   fault;
    logic [2:0]   family;
    logic [8:0]   birth;
    logic [8:0]   survival;
    logic [233:0] letters;
    logic [47:0]  generation;
    logic [28:0]  population;
    logic         waiting;
    logic [14:0]  board_width;
    logic [14:0]  board_height;
    logic [47:0]  board_generation;
    logic [22:0]  shown_x;
    logic [22:0]  shown_y;
    logic [3:0]   shown_zoom;
    logic [7:0]   pictures_begun;
    logic [8:0]   picture_shown;
    logic         picture_late;
  } status_t;

endpackage
/* verilator lint_on UNUSEDPARAM */

// Icarus 11 finds a port's type only if it is imported.
`ifdef __ICARUS__
import life_regs::settings_t, life_regs::setting_flags_t, life_regs::status_t;
`endif
