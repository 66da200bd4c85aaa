// life_transpose: takes matrices of words row by row, and gives them column by column.
//
// The words go round a ring in LUT RAM, and only the order of reading differs.
// Timing: valid_i has no gaps. The first word leaves LAG + 1 clocks after it came.

module life_transpose #(
  parameter integer WIDTH   = 202,
  parameter integer ROWS    = 2,
  parameter integer COLUMNS = 12
) (
  input  wire              clk_i,
  input  wire              clear_i,

  input  wire              valid_i,
  input  wire  [WIDTH-1:0] word_i,

  output logic             valid_o,
  output logic [WIDTH-1:0] word_o
);

  // The bottom left word is the furthest behind its new place, and the top right one as far ahead.
  localparam integer LAG  = (ROWS - 1) * (COLUMNS - 1) + 1;
  localparam integer BITS = $clog2(2 * LAG);

  localparam integer ROW_BITS    = life_pkg::index_bits(ROWS);
  localparam integer COLUMN_BITS = life_pkg::index_bits(COLUMNS);

  (* ramstyle = "MLAB, no_rw_check" *) logic [WIDTH-1:0] ring[0:2**BITS-1];

  logic [BITS-1:0]        write_q, read_q;
  logic [ROW_BITS-1:0]    row_q;
  logic [COLUMN_BITS-1:0] column_q;
  logic                   reading_q;

  always_ff @(posedge clk_i) begin
    word_o        <= ring[read_q];
    ring[write_q] <= word_i;
  end

  wire ends_column = row_q == ROW_BITS'(ROWS - 1);
  wire ends_matrix = ends_column && column_q == COLUMN_BITS'(COLUMNS - 1);

  localparam [BITS-1:0] DOWN = BITS'(COLUMNS), TO_NEXT_COLUMN = BITS'(1 - (ROWS - 1) * COLUMNS);

  always_ff @(posedge clk_i) begin
    write_q <= valid_i ? write_q + 1'b1 : '0;
    if (write_q == BITS'(LAG - 1)) reading_q <= 1'b1;
    if (!valid_i || clear_i) reading_q <= 1'b0;
    valid_o <= reading_q && !clear_i;

    read_q <= ends_matrix ? read_q + 1'b1 : ends_column ? read_q + TO_NEXT_COLUMN : read_q + DOWN;
    row_q  <= ends_column ? '0 : row_q + 1'b1;
    if (ends_column) column_q <= ends_matrix ? '0 : column_q + 1'b1;
    if (!reading_q) {read_q, row_q, column_q} <= '0;
  end

endmodule
