// life_shape: the brush or a stamp, turned and mirrored (docs/spec/interaction.md, "The pen").
//
// Timing: a cell on every clock, and covers_o five later. The tool changes rarely: allow it four
//         clocks to settle.

module life_shape (
  input  wire         clk_i,
  input  wire  [2:0]  tool_i,
  input  life_regs::settings_t settings_i,  // for the brush and the orientation
  output logic [5:0]  width_o,
  output logic [5:0]  height_o,

  input  wire  [15:0] across_i,  // from the box's top left corner; a negative one reads as too far
  input  wire  [15:0] down_i,
  output logic        covers_o
);

  // {width, height}, before any turn.
  function automatic [11:0] size(input [2:0] tool, input [5:0] side);
    case (tool)
      3'd1:    size = {6'd3, 6'd3};
      3'd2:    size = {6'd5, 6'd4};
      3'd3:    size = {6'd3, 6'd3};
      3'd4:    size = {6'd7, 6'd3};
      3'd5:    size = {6'd36, 6'd9};
      default: size = {side, side};
    endcase
  endfunction

  // A row as it looks, so its last cell is bit 0. The first digit is the tool, the second the row.
  function automatic [35:0] stamp_row(input [6:0] tool_and_row);
    case (tool_and_row)
      7'h10:   stamp_row = 36'b010;
      7'h11:   stamp_row = 36'b001;
      7'h12:   stamp_row = 36'b111;

      7'h20:   stamp_row = 36'b10010;
      7'h21:   stamp_row = 36'b00001;
      7'h22:   stamp_row = 36'b10001;
      7'h23:   stamp_row = 36'b01111;

      7'h30:   stamp_row = 36'b011;
      7'h31:   stamp_row = 36'b110;
      7'h32:   stamp_row = 36'b010;

      7'h40:   stamp_row = 36'b0100000;
      7'h41:   stamp_row = 36'b0001000;
      7'h42:   stamp_row = 36'b1100111;

      7'h50:   stamp_row = 36'b000000000000000000000000100000000000;
      7'h51:   stamp_row = 36'b000000000000000000000010100000000000;
      7'h52:   stamp_row = 36'b000000000000110000001100000000000011;
      7'h53:   stamp_row = 36'b000000000001000100001100000000000011;
      7'h54:   stamp_row = 36'b110000000010000010001100000000000000;
      7'h55:   stamp_row = 36'b110000000010001011000010100000000000;
      7'h56:   stamp_row = 36'b000000000010000010000000100000000000;
      7'h57:   stamp_row = 36'b000000000001000100000000000000000000;
      7'h58:   stamp_row = 36'b000000000000110000000000000000000000;
      default: stamp_row = '0;
    endcase
  endfunction

  wire on_its_side = settings_i.turn[0];
  wire from_right  = settings_i.turn[1] == settings_i.mirror;  // as stamp_row's bits are numbered
  wire from_bottom = settings_i.turn[1] != settings_i.turn[0];

  logic [5:0] own_width_q, own_height_q, last_column_q;
  logic [3:0] last_row_q;

  always_ff @(posedge clk_i) begin
    {own_width_q, own_height_q} <= size(tool_i, 6'd1 << settings_i.brush);
    {width_o, height_o} <= on_its_side ? {own_height_q, own_width_q} : {own_width_q, own_height_q};
    last_column_q       <= own_width_q - 1'b1;
    last_row_q          <= own_height_q[3:0] - 1'b1;
  end

  logic [5:0]  column_q, bit_q, late_bit_q;
  logic [3:0]  row_q, stamp_row_q;
  logic [35:0] cells_q;
  logic [2:0]  in_box_q;
  logic in_columns_q, in_rows_q, alive_q;

  always_ff @(posedge clk_i) begin
    in_columns_q <= across_i < 16'(width_o);
    in_rows_q    <= down_i < 16'(height_o);
    column_q     <= on_its_side ? down_i[5:0] : across_i[5:0];
    row_q        <= on_its_side ? across_i[3:0] : down_i[3:0];

    bit_q       <= from_right ? last_column_q - column_q : column_q;
    stamp_row_q <= from_bottom ? last_row_q - row_q : row_q;

    cells_q    <= stamp_row({tool_i, stamp_row_q});
    late_bit_q <= bit_q;

    alive_q  <= late_bit_q < 6'd36 && cells_q[late_bit_q];
    in_box_q <= {in_box_q[1:0], in_columns_q && in_rows_q};

    covers_o <= in_box_q[2] && (alive_q || tool_i == life_regs::TOOL_BRUSH);
  end

endmodule
