// life_menu: life_mister's menu strings and keys, and the meaning of each status bit and message.
//
// Generated from settings.toml by `make generate`.

/* verilator lint_off UNUSEDPARAM */  // only emu reads the strings
package life_menu;

  // emu adds the version item, which holds the build date.
  localparam ITEMS = {
    "Life;;",
    "FS1,RLECE*SAV,Load pattern;",
    "FS2,MEM,Load MEM;",
    "FS3,MEM,Load raw MEM;",
    "R[27],Save;",
    "-;",
    "O[4],State,Running,Paused;",
    "T[24],Step;",
    "O[9:6],Speed,1,2,4,8,16,32,64,1/64,1/32,1/16,1/8,1/4,1/2;",
    "O[10],Fast-forward,Off,On;",
    "-;",
    "T[26],Random soup;",
    "O[13:11],Density,50%,65%,80%,5%,10%,20%,30%,40%;",
    "T[25],Clear;",
    "-;",
    "O[20:16],Rule,Life,HighLife,Day and Night,Seeds,Life without Death,Maze,Morley,2x2,Diamoeba,Replicator,Coral,Anneal,From file;",
    "O[5],Edges,Torus,Dead;",
    "O[48],Open edges,Off,On;",
    "O[15],Show mode,On,Off;",
    "O[49],Pause when menu is open,Off,On;",
    "-;",
    "P1,Picture;",
    "P1O[23:21],Zoom,1,2,4,8,16,32,64,1/2;",
    "P1T[52],Zoom to fit;",
    "P1O[51],Keep in view,Off,On;",
    "P1O[31:29],Theme,Dark,Light,Amber,Blueprint,Neon,Contrast;",
    "P1O[50],Age and trails,On,Off;",
    "P1O[32],Cell borders,On,Off;",
    "P1O[33],Status line,On,Off;",
    "P1-;",
    "P1O[3:1],Aspect ratio,Original,4:3,Full screen,[ARC1],[ARC2];",
    "P1O[14],Analog output,Native,Scaler;",
    "P2,Drawing;",
    "P2O[36:34],Tool,Brush,Glider,Spaceship,R-pentomino,Acorn,Gosper gun;",
    "P2O[39:37],Brush size,1,2,4,8,16;",
    "P2O[41:40],Turn stamp,0,90,180,270;",
    "P2O[42],Mirror stamp,Off,On;",
    "-;",
    "R[28],Help;",
    "R[0],Reset;",
    "J,A,B,X,Y,L,R,Select,Start;",
    "jn,A,B,X,Y,L,R,Select,Start;",
    "I",
    ",Refused: format\nNot RLE or plaintext\nor it is damaged",
    ",Refused: rule\nMisspelt or not supported",
    ",Refused: topology\nThe grid is not this board's",
    ",Refused: state\nCells can only live or die",
    ",Refused: too large\nIt does not fit the board\nTry the LifeXL core",
    ",Refused: format\nNot a run-length MEM\nTry Load raw MEM",
    ",Refused: format\nNot a raw MEM\nTry Load MEM",
    ",Saving",
    ",Saved",
    ",Nowhere to save yet\nLoad blank.rle once: the\nboard stays. Then Save",
    ",Not saved\nThe .sav file is read-only",
    ",Not saved\nA load interrupted it",
    ",Not saved\nThe card is full or faulty",
    ",Saved\nThe name has changed to that\nof the last file chosen",
    ",The name has changed to that\nof the last file chosen\nSave again to overwrite\nthe .sav of that name",
    ",The drawing is not saved\nReset again to discard it",
    ",The board is not saved\nSave it now or\nload again to discard it",
    ",Centred on 2240x1125\nIts board was 2200x1125",
    ",An earlier drawing has this\nname. Save again to\noverwrite it",
    ";v,1;"
  };
  localparam XL_ITEMS = {
    "LifeXL;;",
    "FS1,RLECE*SAV,Load pattern;",
    "FS2,MEM,Load MEM;",
    "FS3,MEM,Load raw MEM;",
    "R[27],Save;",
    "-;",
    "O[4],State,Running,Paused;",
    "T[24],Step;",
    "O[9:6],Speed,1,2,4,8,16,32,64,1/64,1/32,1/16,1/8,1/4,1/2,192 a second;",
    "O[10],Fast-forward,Off,On;",
    "-;",
    "O[23:21],New board size,2240x1125,4096x4096,8192x8192,10240x7168,16384x16384,256x256,1024x1024,1920x1080;",
    "T[26],Random soup;",
    "O[13:11],Density,50%,65%,80%,5%,10%,20%,30%,40%;",
    "T[25],Clear;",
    "-;",
    "O[20:16],Rule,Life,HighLife,Day and Night,Seeds,Life without Death,Maze,Morley,2x2,Diamoeba,Replicator,Coral,Anneal,From file;",
    "O[5],Edges,Torus,Dead;",
    "O[48],Open edges,Off,On;",
    "O[15],Show mode,On,Off;",
    "O[49],Pause when menu is open,Off,On;",
    "-;",
    "P1,Picture;",
    "P1O[46:43],Zoom,1,2,4,8,16,32,64,1/16,1/8,1/4,1/2;",
    "P1T[52],Zoom to fit;",
    "P1O[51],Keep in view,Off,On;",
    "P1O[31:29],Theme,Dark,Light,Amber,Blueprint,Neon,Contrast;",
    "P1O[32],Cell borders,On,Off;",
    "P1O[33],Status line,On,Off;",
    "P1-;",
    "P1O[3:1],Aspect ratio,Original,4:3,Full screen,[ARC1],[ARC2];",
    "P1O[14],Analog output,Native,Scaler;",
    "P2,Drawing;",
    "P2O[36:34],Tool,Brush,Glider,Spaceship,R-pentomino,Acorn,Gosper gun;",
    "P2O[39:37],Brush size,1,2,4,8,16;",
    "P2O[41:40],Turn stamp,0,90,180,270;",
    "P2O[42],Mirror stamp,Off,On;",
    "-;",
    "R[28],Help;",
    "R[0],Reset;",
    "J,A,B,X,Y,L,R,Select,Start;",
    "jn,A,B,X,Y,L,R,Select,Start;",
    "I",
    ",Refused: format\nNot RLE or plaintext\nor it is damaged",
    ",Refused: rule\nMisspelt or not supported",
    ",Refused: topology\nA grid's width must be a\nmultiple of 64 and its\nsides at most 16384",
    ",Refused: state\nCells can only live or die",
    ",Refused: too large\nIt does not fit the board\nTry a larger New board size",
    ",Refused: format\nNot a run-length MEM\nTry Load raw MEM",
    ",Refused: format\nNot a raw MEM\nTry Load MEM",
    ",Saving",
    ",Saved",
    ",Nowhere to save yet\nLoad blank.rle once: the\nboard stays. Then Save",
    ",Not saved\nThe .sav file is read-only",
    ",Not saved\nA load interrupted it",
    ",Not saved\nThe card is full or faulty",
    ",Saved\nThe name has changed to that\nof the last file chosen",
    ",The name has changed to that\nof the last file chosen\nSave again to overwrite\nthe .sav of that name",
    ",The drawing is not saved\nReset again to discard it",
    ",The board is not saved\nSave it now or\nload again to discard it",
    ",Centred on 2240x1125\nIts board was 2200x1125",
    ",An earlier drawing has this\nname. Save again to\noverwrite it",
    ";v,1;"
  };

  // The lowest status bit of each item. The XL core has a settings file of its own.
  localparam integer BIT_SAVE          = 27;
  localparam integer BIT_PAUSED        = 4;
  localparam integer BIT_STEP          = 24;
  localparam integer BIT_SPEED         = 6;
  localparam integer BIT_FAST_FORWARD  = 10;
  localparam integer BIT_XL_BOARD      = 21;
  localparam integer BIT_RESEED        = 26;
  localparam integer BIT_DENSITY       = 11;
  localparam integer BIT_CLEAR         = 25;
  localparam integer BIT_RULE          = 16;
  localparam integer BIT_DEAD_EDGES    = 5;
  localparam integer BIT_OPEN_EDGES    = 48;
  localparam integer BIT_SHOW          = 15;
  localparam integer BIT_PAUSE_IN_MENU = 49;
  localparam integer BIT_ZOOM          = 21;
  localparam integer BIT_XL_ZOOM       = 43;
  localparam integer BIT_FIT           = 52;
  localparam integer BIT_FOLLOW        = 51;
  localparam integer BIT_THEME         = 29;
  localparam integer BIT_TRAILS        = 50;
  localparam integer BIT_BORDERS       = 32;
  localparam integer BIT_STATUS_LINE   = 33;
  localparam integer BIT_ASPECT        = 1;
  localparam integer BIT_SCALER        = 14;
  localparam integer BIT_TOOL          = 34;
  localparam integer BIT_BRUSH         = 37;
  localparam integer BIT_TURN          = 40;
  localparam integer BIT_MIRROR        = 42;
  localparam integer BIT_HELP          = 28;
  localparam integer BIT_RESET         = 0;

  // No item has this one, and the firmware writes none after it: see life_mister_options.
  localparam integer ECHO_BIT    = 63;
  localparam integer STATUS_BITS = 64;

  // The bits that belong to options, and not to push buttons.
  localparam [63:0] OPTIONS    = 64'h000F07FFE0FFFFFE;
  localparam [63:0] XL_OPTIONS = 64'h000B7FFFE0FFFFFE;

  // The width of the option whose lowest bit this is, or 0.
  function automatic integer option_bits(input integer xl, input integer low);
    option_bits = 0;
    if (low == BIT_PAUSED) option_bits = 1;
    if (low == BIT_SPEED && xl == 0) option_bits = 4;
    if (low == BIT_SPEED && xl != 0) option_bits = 4;
    if (low == BIT_FAST_FORWARD) option_bits = 1;
    if (low == BIT_XL_BOARD && xl != 0) option_bits = 3;
    if (low == BIT_DENSITY) option_bits = 3;
    if (low == BIT_RULE) option_bits = 5;
    if (low == BIT_DEAD_EDGES) option_bits = 1;
    if (low == BIT_OPEN_EDGES) option_bits = 1;
    if (low == BIT_SHOW) option_bits = 1;
    if (low == BIT_PAUSE_IN_MENU) option_bits = 1;
    if (low == BIT_ZOOM && xl == 0) option_bits = 3;
    if (low == BIT_XL_ZOOM && xl != 0) option_bits = 4;
    if (low == BIT_FOLLOW) option_bits = 1;
    if (low == BIT_THEME) option_bits = 3;
    if (low == BIT_TRAILS && xl == 0) option_bits = 1;
    if (low == BIT_BORDERS) option_bits = 1;
    if (low == BIT_STATUS_LINE) option_bits = 1;
    if (low == BIT_ASPECT) option_bits = 3;
    if (low == BIT_SCALER) option_bits = 1;
    if (low == BIT_TOOL) option_bits = 3;
    if (low == BIT_BRUSH) option_bits = 3;
    if (low == BIT_TURN) option_bits = 2;
    if (low == BIT_MIRROR) option_bits = 1;
  endfunction

  // The digit of each load item. Any other index, such as boot.rom's 0, is text.
  localparam [5:0] INDEX_TEXT    = 6'd1;
  localparam [5:0] INDEX_MEM     = 6'd2;
  localparam [5:0] INDEX_RAW_MEM = 6'd3;

  // Messages 1 to 5 are life_core's fault codes.
  localparam [4:0] INFO_FORMAT         = 5'd1;
  localparam [4:0] INFO_RULE           = 5'd2;
  localparam [4:0] INFO_TOPOLOGY       = 5'd3;
  localparam [4:0] INFO_STATE          = 5'd4;
  localparam [4:0] INFO_TOO_LARGE      = 5'd5;
  localparam [4:0] INFO_NOT_RUN_LENGTH = 5'd6;
  localparam [4:0] INFO_NOT_RAW        = 5'd7;
  localparam [4:0] INFO_SAVING         = 5'd8;
  localparam [4:0] INFO_SAVED          = 5'd9;
  localparam [4:0] INFO_NOWHERE        = 5'd10;
  localparam [4:0] INFO_READ_ONLY      = 5'd11;
  localparam [4:0] INFO_INTERRUPTED    = 5'd12;
  localparam [4:0] INFO_WRITE_FAILED   = 5'd13;
  localparam [4:0] INFO_SAVED_AS_OTHER = 5'd14;
  localparam [4:0] INFO_ASK_SAVE       = 5'd15;
  localparam [4:0] INFO_ASK_RESET      = 5'd16;
  localparam [4:0] INFO_ASK_LOAD       = 5'd17;
  localparam [4:0] INFO_WIDENED        = 5'd18;
  localparam [4:0] INFO_ASK_OVERWRITE  = 5'd19;

  // The entries of Rule before "From file".
  localparam integer NAMED_RULES = 12;

  // {survival, birth}; bit n is for n neighbours.
  function automatic [17:0] named_rule(input [3:0] entry);
    case (entry)
      4'd1:    named_rule = {9'b000001100, 9'b001001000};  // HighLife
      4'd2:    named_rule = {9'b111011000, 9'b111001000};  // Day and Night
      4'd3:    named_rule = {9'b000000000, 9'b000000100};  // Seeds
      4'd4:    named_rule = {9'b111111111, 9'b000001000};  // Life without Death
      4'd5:    named_rule = {9'b000111110, 9'b000001000};  // Maze
      4'd6:    named_rule = {9'b000110100, 9'b101001000};  // Morley
      4'd7:    named_rule = {9'b000100110, 9'b001001000};  // 2x2
      4'd8:    named_rule = {9'b111100000, 9'b111101000};  // Diamoeba
      4'd9:    named_rule = {9'b010101010, 9'b010101010};  // Replicator
      4'd10:   named_rule = {9'b111110000, 9'b000001000};  // Coral
      4'd11:   named_rule = {9'b111101000, 9'b111010000};  // Anneal
      default: named_rule = {9'b000001100, 9'b000001000};  // Life
    endcase
  endfunction

  // The XL core's last entry of Speed, in generations a second.
  localparam [3:0]  RATE_ENTRY = 4'd13;
  localparam [15:0] RATE       = 16'd192;

  // The argument of life_core's board command. Entry 0 is the core's own size at power-on.
  function automatic [29:0] named_board(input [2:0] entry, input [29:0] first);
    case (entry)
      3'd1:    named_board = {14'd4095, 16'd63};  // 4096x4096
      3'd2:    named_board = {14'd8191, 16'd127};  // 8192x8192
      3'd3:    named_board = {14'd7167, 16'd159};  // 10240x7168
      3'd4:    named_board = {14'd16383, 16'd255};  // 16384x16384
      3'd5:    named_board = {14'd255, 16'd3};  // 256x256
      3'd6:    named_board = {14'd1023, 16'd15};  // 1024x1024
      3'd7:    named_board = {14'd1079, 16'd29};  // 1920x1080
      default: named_board = first;  // 2240x1125
    endcase
  endfunction

  // In 256ths.
  function automatic [8:0] density(input [2:0] entry);
    case (entry)
      3'd1:    density = 9'd166;  // 65%
      3'd2:    density = 9'd205;  // 80%
      3'd3:    density = 9'd13;  // 5%
      3'd4:    density = 9'd26;  // 10%
      3'd5:    density = 9'd51;  // 20%
      3'd6:    density = 9'd77;  // 30%
      3'd7:    density = 9'd102;  // 40%
      default: density = 9'd128;  // 50%
    endcase
  endfunction

  // The core's buttons that the menu's push buttons hold.
  /* verilator lint_off UNUSEDSIGNAL */
  function automatic [life_regs::BUTTONS-1:0] menu_buttons(input [STATUS_BITS-1:0] status);
    menu_buttons = '0;
    menu_buttons[life_regs::BUTTON_STEP] = status[BIT_STEP];
    menu_buttons[life_regs::BUTTON_RESEED] = status[BIT_RESEED];
    menu_buttons[life_regs::BUTTON_CLEAR] = status[BIT_CLEAR];
    menu_buttons[life_regs::BUTTON_FIT] = status[BIT_FIT];
    menu_buttons[life_regs::BUTTON_HELP] = status[BIT_HELP];
  endfunction
  /* verilator lint_on UNUSEDSIGNAL */

  // The core's button that a key holds. The code is {E0 prefix, PS/2 set 2}.
  function automatic [life_regs::BUTTONS-1:0] key_buttons(input [8:0] code);
    key_buttons = '0;
    key_buttons[life_regs::BUTTON_PAN_RIGHT] = code == 9'h174;
    key_buttons[life_regs::BUTTON_PAN_LEFT] = code == 9'h16B;
    key_buttons[life_regs::BUTTON_PAN_DOWN] = code == 9'h172;
    key_buttons[life_regs::BUTTON_PAN_UP] = code == 9'h175;
    key_buttons[life_regs::BUTTON_STEP] = code == 9'h029;
    key_buttons[life_regs::BUTTON_FASTER] = code == 9'h055 || code == 9'h079;
    key_buttons[life_regs::BUTTON_SLOWER] = code == 9'h04E || code == 9'h07B;
    key_buttons[life_regs::BUTTON_ZOOM_IN] = code == 9'h043;
    key_buttons[life_regs::BUTTON_ZOOM_OUT] = code == 9'h044;
    key_buttons[life_regs::BUTTON_PLAY] = code == 9'h05A || code == 9'h15A;
    key_buttons[life_regs::BUTTON_FAST_FORWARD] = code == 9'h00D;
    key_buttons[life_regs::BUTTON_CLEAR] = code == 9'h171;
    key_buttons[life_regs::BUTTON_RESEED] = code == 9'h02D;
    key_buttons[life_regs::BUTTON_EDGES] = code == 9'h02C;
    key_buttons[life_regs::BUTTON_CENTRE] = code == 9'h021;
    key_buttons[life_regs::BUTTON_BORDERS] = code == 9'h032;
    key_buttons[life_regs::BUTTON_DARK] = code == 9'h023;
    key_buttons[life_regs::BUTTON_LIGHT] = code == 9'h04B;
    key_buttons[life_regs::BUTTON_THEME] = code == 9'h04D;
    key_buttons[life_regs::BUTTON_STATUS_LINE] = code == 9'h01B;
    key_buttons[life_regs::BUTTON_HELP] = code == 9'h005 || code == 9'h033 || code == 9'h04A;
    key_buttons[life_regs::BUTTON_SHOW] = code == 9'h01C;
    key_buttons[life_regs::BUTTON_TOOL] = code == 9'h034;
    key_buttons[life_regs::BUTTON_BRUSH] = code == 9'h01D;
    key_buttons[life_regs::BUTTON_TURN] = code == 9'h015;
    key_buttons[life_regs::BUTTON_MIRROR] = code == 9'h03A;
    key_buttons[life_regs::BUTTON_TRAILS] = code == 9'h035;
    key_buttons[life_regs::BUTTON_FIT] = code == 9'h01A;
    key_buttons[life_regs::BUTTON_FOLLOW] = code == 9'h042;
  endfunction

endpackage
/* verilator lint_on UNUSEDPARAM */
