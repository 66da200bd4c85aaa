// life_bus: the data path's bundles. Most join a board, on the chip or in DDR3, to the rest of
// life_core.
//
// A wide bundle holds signals of one clock only (see life_clock_gate). Otherwise the simulator would
// copy all of it whenever any of those clocks ran.
/* verilator lint_off UNUSEDPARAM */  // no one top uses them all
package life_bus;

  // ---- Latencies, in clocks

  localparam integer RAM_LATENCY    = 7;   // life_tiled_ram, from a read to its word
  localparam integer FIFO_LATENCY   = 2;   // life_word_fifo, likewise
  localparam integer MODULO_LATENCY = 17;  // life_modulo
  localparam integer PIXEL_LATENCY  = 7;   // either board, from a pixel's turn to its cells
  localparam integer PICTURE_LATENCY = PIXEL_LATENCY + 5;  // and to its colour on the pins

  // ---- Places

  typedef struct packed {logic [14:0] y, x;} size_t;    // of a board, in cells
  typedef struct packed {logic [15:0] y, x;} cell_t;    // signed; it may lie off the board
  typedef struct packed {logic [22:0] y, x;} corner_t;  // the view's top left: signed 64ths of a cell
  typedef struct packed {logic [11:0] y, x;} pixel_t;

  // The bounding box of some live cells. All four sides are inside it, unless it is empty.
  typedef struct packed {
    logic        empty;
    logic [13:0] left, right, top, bottom;
  } box_t;

  // ---- To a board

  // From life_slots. On the XL core a slot is one line.
  typedef struct packed {
    logic       opening;      // the frame's first slots, which are the pen's
    logic       fetch;        // a pulse: a band of lines is about to be shown
    logic       first_band;   // with the frame's first fetch
    logic       launch;       // a pulse: a pass starts
    logic       passing;      // from launch until the pass is done
    logic       stepping;     // likewise, unless it is a pass of no generations
    logic [6:0] generations;  // of that pass
  } slot_t;

  // What the frame asks of its passes. Each pass keeps the rule's three flags as at its launch.
  typedef struct packed {
    logic wanted;            // there are generations to make
    logic open_edges;
    logic empty_is_born;     // B0
    logic crowded_survives;  // S8
  } pass_t;

  // The job in hand.
  typedef struct packed {
    logic erase;      // a pulse: empty the board
    logic rewind;     // a pulse: a soup's or a file's words follow
    logic new_rule;   // a pulse: the rule's table is out of date
    logic hidden;     // a seeding or a load is under way
    logic loading;
    logic saving;
    logic pen_works;  // in this frame
  } job_t;

  // From life_table_filler. See life_table_stage.
  typedef struct packed {
    logic        busy;  // from the clock after reply_t's fill_table until the last write
    logic        write;
    logic [11:0] address;
    logic [1:0]  cells;
  } table_t;

  // One cell from the pen.
  typedef struct packed {
    logic  stroke_left;  // more are to come
    logic  valid;
    logic  alive;
    cell_t place;
  } paint_t;

  // All that a picture depends on, but for the cells.
  typedef struct packed {
    logic       torus;
    size_t      size;
    logic [3:0] zoom;
    corner_t    corner;
  } view_t;

  // From life_video. The board answers with a pixel's cells.
  typedef struct packed {
    logic [10:0] step;       // from one pixel to the next, in 64ths of a cell
    logic [2:0]  drawing;    // bit n: a pixel's turn was n + 1 clocks ago
    logic [1:0]  advance;    // with drawing[0]: cells to the next pixel, up to two
    logic        next_line;
  } beam_t;

  // ---- From a board

  typedef struct packed {
    logic awake;       // the board's clock is needed
    logic wants_pass;  // life_slots may launch one
    logic passed;      // that pass is done
    logic fetching;    // no pass may start
    logic fill_table;  // a pulse: start life_table_filler
    logic room;        // for a soup's or a file's words; two more may come after it falls
    logic full;        // the board has all of them
    logic boxed;       // and their bounding box is known
    logic paint_room;
    logic saved;
  } reply_t;

  typedef struct packed {
    logic [47:0] generation;
    logic [28:0] population;
  } counts_t;

  // The XL core's frame buffers: pictures_begun, picture_shown and picture_late of the status.
  typedef struct packed {
    logic [7:0] begun;
    logic [8:0] shown;  // {there is one, its number}
    logic       late;
  } pictures_t;

  // ---- The XL core's memory port

  typedef struct packed {
    logic        read;
    logic        write;
    logic [28:0] address;
    logic [7:0]  burst;
    logic [63:0] data;
  } ddr_request_t;

  typedef struct packed {
    logic        busy;
    logic        valid;
    logic [63:0] data;
  } ddr_reply_t;

  // ---- Inside life_in_ddr

  // What the memory is doing: at most one of these.
  typedef struct packed {logic fills, edits, saves, passes;} task_t;

  // Some rows of a board, which wrap at its last, and the same words of each.
  typedef struct packed {
    logic [13:0] first_row;
    logic [15:0] more_rows;  // after the first
    logic [13:0] last_row;   // of the board
    logic [7:0]  first_word;
    logic [7:0]  last_word;
  } transfer_t;

  // Where the view lies among the rows that a pass makes.
  typedef struct packed {
    logic        torus;
    logic [16:0] left;      // its first column; signed, and wrapped on a torus
    logic [16:0] top;       // its first row; signed
    logic [2:0]  halvings;  // a pixel's side is 2^this many cells
    logic [15:0] more_view_rows;
    logic [15:0] more_rows;  // of the pass, after the first
    logic [7:0]  last_word;
  } crop_t;

  // What a frame buffer shows.
  typedef struct packed {
    logic [7:0] number;
    counts_t    counts;
    box_t       box;
    view_t      view;
  } frame_t;

  // ---- life_loader

  // A byte of a text file, sorted once so that the parsers test single bits.
  typedef struct packed {
    logic [7:0] code;
    logic [7:0] lower;  // with A to Z in lower case
    logic       is_file_end;
    logic       is_line_end;  // LF, CR or the file's end
    logic       is_blank, is_digit, is_hash, is_comma, is_equals, is_colon, is_minus;
    logic       is_alive, is_dead, is_other_state, is_row_end, is_bang;  // among the cells
  } char_t;

  typedef struct packed {
    logic         done;
    logic [2:0]   fault;
    logic         touched;     // the old board is lost
    logic         has_rule;    // the next four mean something
    logic [2:0]   family;
    logic [233:0] letters;
    logic [1:0]   edges;
    logic         widened;
    logic [47:0]  generation;
    size_t        size;        // of the board that the file gets, from a clock after the rewind
  } load_t;

endpackage
/* verilator lint_on UNUSEDPARAM */

// Icarus 11 finds a port's type only if it is imported.
`ifdef __ICARUS__
import life_bus::size_t, life_bus::cell_t, life_bus::corner_t, life_bus::pixel_t, life_bus::box_t;
import life_bus::slot_t, life_bus::pass_t, life_bus::job_t, life_bus::table_t, life_bus::paint_t;
import life_bus::view_t, life_bus::beam_t, life_bus::reply_t, life_bus::counts_t, life_bus::pictures_t;
import life_bus::ddr_request_t, life_bus::ddr_reply_t, life_bus::task_t, life_bus::transfer_t;
import life_bus::crop_t, life_bus::frame_t, life_bus::char_t, life_bus::load_t;
`endif
