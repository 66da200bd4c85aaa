// life_menu: life_mister's menu strings, and the meaning of each status bit and message number.
//
// Users' saved settings hold these bits, so an entry never moves: new ones go after the last.
// Entry 0 of each option is the setting at power-up.

/* verilator lint_off UNUSEDPARAM */  // only emu reads the strings
package life_menu;

  // What both cores' menus have, cut where they differ.
  localparam UP_TO_SPEEDS = {
    "FS1,RLECE*SAV,Load pattern;",
    "FS2,MEM,Load MEM;",
    "FS3,MEM,Load raw MEM;",
    "R[27],Save;",
    "-;",
    "O[4],State,Running,Paused;",
    "T[24],Step;",
    "O[9:6],Speed,1,2,4,8,16,32,64,1/64,1/32,1/16,1/8,1/4,1/2"
  };
  localparam UP_TO_BOARD = {
    "O[10],Fast-forward,Off,On;",
    "-;"
  };
  localparam UP_TO_ZOOM = {
    "T[26],Random soup;",
    "O[13:11],Density,50%,65%,80%,5%,10%,20%,30%,40%;",
    "T[25],Clear;",
    "-;",
    "O[20:16],Rule,Life,HighLife,Day and Night,Seeds,Life without Death,Maze,Morley,2x2,",
    "Diamoeba,Replicator,Coral,Anneal,From file;",
    "O[5],Edges,Torus,Dead;",
    "O[48],Open edges,Off,On;",
    "O[15],Show mode,On,Off;",
    "-;",
    "P1,Picture;"
  };
  localparam UP_TO_TOPOLOGY = {
    "P1O[31:29],Theme,Dark,Light,Amber,Blueprint,Neon,Contrast;",
    "P1O[32],Cell borders,On,Off;",
    "P1O[33],Status line,On,Off;",
    "P1-;",
    "P1O[3:1],Aspect ratio,16:9,4:3,Full screen,[ARC1],[ARC2];",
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
    "I,",
    "Refused: format\nNot RLE or plaintext\nor it is damaged,",
    "Refused: rule\nMisspelt or not supported,",
    "Refused: topology\n"
  };
  localparam UP_TO_TOO_LARGE = {
    "Refused: state\nCells can only live or die,",
    "Refused: too large\nIt does not fit the board\n"
  };
  localparam THE_REST = {
    "Refused: format\nNot a run-length MEM\nTry Load raw MEM,",
    "Refused: format\nNot a raw MEM\nTry Load MEM,",
    "Saving,",
    "Saved,",
    "Nowhere to save yet\nLoad blank.rle once: the\nboard stays. Then Save,",
    "Not saved\nThe .sav file is read-only,",
    "Not saved\nA load interrupted it,",
    "Not saved\nThe card is full or faulty,",
    "Saved\nThe name has changed to that\nof the last file chosen,",
    "The name has changed to that\nof the last file chosen\nSave again to overwrite\nthe .sav of that name,",
    "The drawing is not saved\nReset again to discard it,",
    "The board is not saved\nSave it now or\nload again to discard it,",
    "Centred on 2240x1125\nIts board was 2200x1125,",
    "An earlier drawing has this\nname. Save again to\noverwrite it;",
    "v,1;"
  };

  // emu adds the version item, which holds the build date.
  localparam ITEMS = {
    "Life;;",
    UP_TO_SPEEDS, ";",
    UP_TO_BOARD,
    UP_TO_ZOOM, "P1O[23:21],Zoom,1,2,4,8,16,32,64,1/2;",
    UP_TO_TOPOLOGY, "The grid is not this board's,",
    UP_TO_TOO_LARGE, "Try the LifeXL core,",
    THE_REST
  };
  localparam XL_ITEMS = {
    "LifeXL;;",
    UP_TO_SPEEDS, ",192 a second;",
    UP_TO_BOARD, "O[23:21],New board size,2240x1125,4096x4096,8192x8192,10240x7168,16384x16384,",
    "256x256,1024x1024,1920x1080;",
    UP_TO_ZOOM, "P1O[46:43],Zoom,1,2,4,8,16,32,64,1/16,1/8,1/4,1/2;",
    UP_TO_TOPOLOGY, "A grid's width must be a\nmultiple of 64 and its\nsides at most 16384,",
    UP_TO_TOO_LARGE, "Try a larger New board size,",
    THE_REST
  };

  // The lowest status bit of each item.
  localparam integer BIT_RESET        = 0;
  localparam integer BIT_ASPECT       = 1;
  localparam integer BIT_PAUSED       = 4;
  localparam integer BIT_DEAD_EDGES   = 5;
  localparam integer BIT_SPEED        = 6;
  localparam integer BIT_FAST_FORWARD = 10;
  localparam integer BIT_DENSITY      = 11;
  localparam integer BIT_SCALER       = 14;
  localparam integer BIT_NO_SHOW      = 15;
  localparam integer BIT_RULE         = 16;
  localparam integer BIT_ZOOM         = 21;
  localparam integer BIT_STEP         = 24;
  localparam integer BIT_CLEAR        = 25;
  localparam integer BIT_RESEED       = 26;
  localparam integer BIT_SAVE         = 27;
  localparam integer BIT_HELP         = 28;
  localparam integer BIT_THEME        = 29;
  localparam integer BIT_NO_BORDERS   = 32;
  localparam integer BIT_NO_STATUS    = 33;
  localparam integer BIT_TOOL         = 34;
  localparam integer BIT_BRUSH        = 37;
  localparam integer BIT_TURNS        = 40;
  localparam integer BIT_MIRRORED     = 42;
  localparam integer BIT_OPEN_EDGES   = 48;  // saved settings may have 47 set, for no item

  // The XL core has a settings file of its own. Its zoom needs four bits, and leaves three free.
  localparam integer BIT_XL_BOARD = 21;
  localparam integer BIT_XL_ZOOM  = 43;

  // No item has this one, and the firmware writes none after it: see life_mister_options.
  localparam integer ECHO_BIT    = 63;
  localparam integer STATUS_BITS = 64;

  // The width of the option whose lowest bit this is, or 0.
  function automatic integer option_bits(input integer xl, input integer low);
    case (low)
      BIT_PAUSED, BIT_DEAD_EDGES, BIT_FAST_FORWARD, BIT_SCALER:          option_bits = 1;
      BIT_NO_SHOW, BIT_NO_BORDERS, BIT_NO_STATUS, BIT_MIRRORED:          option_bits = 1;
      BIT_OPEN_EDGES:                                                    option_bits = 1;
      BIT_TURNS:                                                         option_bits = 2;
      BIT_ASPECT, BIT_DENSITY, BIT_ZOOM, BIT_THEME, BIT_TOOL, BIT_BRUSH: option_bits = 3;
      BIT_SPEED:                                                         option_bits = 4;
      BIT_RULE:                                                          option_bits = 5;
      BIT_XL_ZOOM:                                                       option_bits = xl != 0 ? 4 : 0;
      default:                                                           option_bits = 0;
    endcase
  endfunction

  function automatic in_option(input integer xl, input integer place);
    integer low;
    in_option = 1'b0;
    for (low = 0; low <= place; low = low + 1) begin
      if (low + option_bits(xl, low) > place) in_option = 1'b1;
    end
  endfunction

  // The digit of each load item. Any other index, such as boot.rom's 0, is text.
  localparam [5:0] INDEX_MEM     = 6'd2;
  localparam [5:0] INDEX_RAW_MEM = 6'd3;

  // Messages 1 to 5 are life_core's fault codes.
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
      4'd1:    named_rule = {9'b000001100, 9'b001001000};  // B36/S23
      4'd2:    named_rule = {9'b111011000, 9'b111001000};  // B3678/S34678
      4'd3:    named_rule = {9'b000000000, 9'b000000100};  // B2/S
      4'd4:    named_rule = {9'b111111111, 9'b000001000};  // B3/S012345678
      4'd5:    named_rule = {9'b000111110, 9'b000001000};  // B3/S12345
      4'd6:    named_rule = {9'b000110100, 9'b101001000};  // B368/S245
      4'd7:    named_rule = {9'b000100110, 9'b001001000};  // B36/S125
      4'd8:    named_rule = {9'b111100000, 9'b111101000};  // B35678/S5678
      4'd9:    named_rule = {9'b010101010, 9'b010101010};  // B1357/S1357
      4'd10:   named_rule = {9'b111110000, 9'b000001000};  // B3/S45678
      4'd11:   named_rule = {9'b111101000, 9'b111010000};  // B4678/S35678
      default: named_rule = {9'b000001100, 9'b000001000};  // B3/S23
    endcase
  endfunction

  // The XL core's last entry of Speed, in generations a second.
  localparam [3:0]  RATE_ENTRY = 4'd13;
  localparam [15:0] RATE       = 16'd192;

  // The entries start at one generation a frame: 1 to 64, then 1/64 to 1/2. Behind the rate stands
  // the nearest speed, 4, which is where the keys for faster and slower start from.
  function automatic [3:0] speed_code(input [3:0] entry);
    speed_code = entry < 4'd7 ? entry + 4'd6 : entry == RATE_ENTRY ? 4'd8 : entry - 4'd7;
  endfunction

  function automatic [3:0] speed_entry(input [3:0] code);
    speed_entry = code < 4'd6 ? code + 4'd7 : code - 4'd6;
  endfunction

  // Likewise from zoom 1: up to 64, then from the core's least zoom to 1/2.
  localparam [3:0] LEAST_ZOOM_ENTRY = 4'd7;

  function automatic [3:0] least_zoom(input integer xl);
    least_zoom = xl != 0 ? life_pkg::ZOOM_SIXTEENTH : life_pkg::ZOOM_HALF;
  endfunction

  function automatic [3:0] zoom_code(input integer xl, input [3:0] entry);
    zoom_code = entry < LEAST_ZOOM_ENTRY ? entry + life_pkg::ZOOM_ONE :
                entry + (least_zoom(xl) - LEAST_ZOOM_ENTRY);
  endfunction

  function automatic [3:0] zoom_entry(input integer xl, input [3:0] code);
    zoom_entry = code[3] || code == life_pkg::ZOOM_HALF ? code + (LEAST_ZOOM_ENTRY - least_zoom(xl)) :
                 code - life_pkg::ZOOM_ONE;
  endfunction

  // The argument of life_core's board command.
  function automatic [29:0] board(input integer width, input integer height);
    board = {14'(height - 1), 16'(width / 64 - 1)};
  endfunction

  // Entry 0 of New board size is the core's own at power-on.
  function automatic [29:0] named_board(input [2:0] entry, input [29:0] first);
    case (entry)
      3'd1:    named_board = board(4096, 4096);
      3'd2:    named_board = board(8192, 8192);
      3'd3:    named_board = board(10240, 7168);
      3'd4:    named_board = board(16384, 16384);
      3'd5:    named_board = board(256, 256);
      3'd6:    named_board = board(1024, 1024);
      3'd7:    named_board = board(1920, 1080);
      default: named_board = first;
    endcase
  endfunction

  // In 256ths.
  function automatic [8:0] density(input [2:0] entry);
    case (entry)
      3'd0:    density = 9'd128;
      3'd1:    density = 9'd166;
      3'd2:    density = 9'd205;
      3'd3:    density = 9'd13;
      3'd4:    density = 9'd26;
      3'd5:    density = 9'd51;
      3'd6:    density = 9'd77;
      default: density = 9'd102;
    endcase
  endfunction

endpackage
/* verilator lint_on UNUSEDPARAM */
