// life_stroke: the cells that the pen visits, in order (docs/spec/interaction.md, "The pen").
//
// After the whole shape at the first place, a moving brush need only paint its leading edges.
// Timing: the inputs hold still from eight clocks before begin_i until busy_o falls. The outputs
//         describe a visit within nine clocks of begin_i or next_i.

module life_stroke (
  input  wire                  clk_i,
  input  wire                  rst_i,
  input  wire [2:0]            tool_i,
  input  life_regs::settings_t settings_i,
  input  life_bus::cell_t      from_i,
  input  life_bus::cell_t      to_i,

  input  wire                  begin_i,
  input  wire                  next_i,
  output logic                 busy_o,
  output life_bus::cell_t      place_o,
  output wire                  paints_o
);

  logic [14:0] steps_q, steps_left_q;
  logic [5:0]  across_q, down_q, last_across_q, last_down_q;  // within the shape
  logic [5:0]  next_across_q, next_down_q;
  logic [2:0]  next_part_q;
  logic further_down_q, at_right_q, at_bottom_q, arrived_q, row_due_q;
  logic step_q;
  logic in_box_q, in_column_q;  // otherwise in the leading row

  wire [15:0] left, top;
  wire [14:0] distance_x, distance_y;
  wire [5:0]  width, height, leading_column, leading_row;
  wire moves_x, moves_y;

  life_shape shape (
    .clk_i, .tool_i, .settings_i, .width_o(width), .height_o(height),
    .across_i(16'(across_q)), .down_i(16'(down_q)), .covers_o(paints_o)
  );
  life_stroke_axis sideways (
    .clk_i, .from_i(from_i.x), .to_i(to_i.x), .size_i(width), .distance_o(distance_x),
    .steps_i(steps_q), .begin_i, .step_i(step_q), .moves_o(moves_x), .leading_o(leading_column),
    .corner_o(left)
  );
  life_stroke_axis upright (
    .clk_i, .from_i(from_i.y), .to_i(to_i.y), .size_i(height), .distance_o(distance_y),
    .steps_i(steps_q), .begin_i, .step_i(step_q), .moves_o(moves_y), .leading_o(leading_row),
    .corner_o(top)
  );

  logic goes_right_q, goes_down_q;

  wire ends_place = next_i && !goes_right_q && !goes_down_q && !row_due_q;

  always_ff @(posedge clk_i) begin
    further_down_q <= distance_y > distance_x;
    steps_q        <= further_down_q ? distance_y : distance_x;
    last_across_q  <= width - 1'b1;
    last_down_q    <= height - 1'b1;
    at_right_q     <= across_q == last_across_q;
    at_bottom_q    <= down_q == last_down_q;
    arrived_q      <= steps_left_q == '0;
    place_o.x      <= left + 16'(across_q);
    place_o.y      <= top + 16'(down_q);

    // There is time between two visits to work out the next, so next_i only has to take it.
    goes_right_q <= !in_column_q && !at_right_q;
    goes_down_q  <= (in_column_q || (in_box_q && at_right_q)) && !at_bottom_q;

    next_part_q <= {in_box_q, in_column_q, row_due_q};
    if (goes_right_q) begin
      {next_across_q, next_down_q} <= {across_q + 1'b1, down_q};
    end else if (goes_down_q) begin
      {next_across_q, next_down_q} <= {in_box_q ? 6'd0 : across_q, down_q + 1'b1};
    end else if (moves_x && !row_due_q) begin
      {next_across_q, next_down_q, next_part_q} <= {leading_column, 6'd0, 2'b01, moves_y};
    end else begin
      {next_across_q, next_down_q, next_part_q} <= {6'd0, leading_row, 3'b000};
    end

    if (next_i) begin
      {across_q, down_q}                 <= {next_across_q, next_down_q};
      {in_box_q, in_column_q, row_due_q} <= next_part_q;
    end

    step_q <= ends_place && !arrived_q;
    if (ends_place && arrived_q) busy_o <= 1'b0;
    if (step_q) steps_left_q <= steps_left_q - 1'b1;

    if (begin_i) begin
      {busy_o, in_box_q, in_column_q, row_due_q} <= 4'b1100;
      {across_q, down_q} <= '0;
      steps_left_q <= steps_q;
    end
    if (rst_i) busy_o <= 1'b0;
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    if (begin_i) assert (!busy_o);
    // There has been time since the last visit to work out this one.
    if (next_i) assert (busy_o && place_o == {top + 16'(down_q), left + 16'(across_q)});
    if (next_i) assert (across_q < width && down_q < height);
  end
`endif

endmodule
