// life_ddr_agenda: chooses the memory's next task. They run one at a time.
//
// In order of urgency: erase the board, edit a cell for the pen, serve the job, run a pass. That is
// also the order in which they were asked for, since a clear throws the pen's cells away and no
// boundary acts during a job.
// Timing: chosen_o starts a task, and prepared_o follows a clock before life_ddr_sweep is ready.
//         running_o comes four clocks after that, and lasts until busy_i is low.
`default_nettype none

module life_ddr_agenda (
  input  wire  clk_i,
  input  wire  rst_i,
  input  wire  held_i,  // see life_ddr_port

  input  wire  erase_i,
  input  wire  stroke_left_i,
  input  wire  cell_waits_i,
  input  wire  hidden_i,  // a seeding or a load
  input  wire  new_board_i,  // either is about to send one
  input  wire  saving_i,
  output logic ready_o,  // for a pass
  input  wire  launch_i,

  // The task: at most one is high.
  output logic fills_o,
  output logic edits_o,
  output logic saves_o,
  output logic passes_o,
  output logic for_job_o,    // it is a seeding's or a load's fill
  output logic job_fills_o,  // once prepared: it takes the job's words; once this falls, dead ones

  output logic chosen_o,
  output wire  prepared_o,
  output logic running_o,
  input  wire  busy_i,
  output logic done_o,
  output wire  awake_o
);

  localparam integer SETUP_CLOCKS = 24;

  logic [SETUP_CLOCKS+2:0] setting_up_q;  // one bit goes along
  logic [7:0] stroke_lately_q;            // its last cell takes some clocks to get here
  logic erase_waits_q, job_waits_q, was_saving_q, idle_q;

  wire waits = erase_waits_q || cell_waits_i || job_waits_q;
  wire ends  = running_o && !busy_i;
  wire job   = idle_q && job_waits_q && !erase_waits_q && !cell_waits_i;

  assign prepared_o = setting_up_q[SETUP_CLOCKS-2];
  assign awake_o    = !idle_q || waits || stroke_left_i || saving_i != was_saving_q || new_board_i;

  always_ff @(posedge clk_i) begin
    stroke_lately_q <= {stroke_lately_q[6:0], stroke_left_i};
    was_saving_q    <= saving_i;
    ready_o         <= idle_q && !waits && stroke_lately_q == '0 && !hidden_i && !saving_i;

    chosen_o     <= idle_q && (waits || launch_i);
    setting_up_q <= {setting_up_q[SETUP_CLOCKS+1:0], chosen_o};
    running_o    <= setting_up_q[SETUP_CLOCKS+2] || (running_o && busy_i);
    done_o       <= ends;
    idle_q       <= (idle_q && !waits && !launch_i) || done_o;

    if (idle_q) begin
      fills_o       <= erase_waits_q || (job && !saving_i);
      edits_o       <= cell_waits_i && !erase_waits_q;
      saves_o       <= job && saving_i;
      passes_o      <= launch_i;
      erase_waits_q <= 1'b0;
    end
    if (job) {job_waits_q, for_job_o} <= 2'b01;
    if (setting_up_q[SETUP_CLOCKS-1] && fills_o) job_fills_o <= for_job_o;

    // A load that ends with a fault leaves its fill unfinished, or not yet begun.
    if (!hidden_i || new_board_i) {for_job_o, job_fills_o} <= '0;
    if (!hidden_i && !saving_i) job_waits_q <= 1'b0;
    if (new_board_i || (saving_i && !was_saving_q)) job_waits_q <= 1'b1;
    if (erase_i) erase_waits_q <= 1'b1;

    if (held_i) begin
      {setting_up_q, chosen_o, running_o, idle_q, done_o} <= {{SETUP_CLOCKS + 6{1'b0}}, 1'b1};
      {fills_o, edits_o, saves_o, passes_o} <= '0;
    end
    if (rst_i) {erase_waits_q, job_waits_q, idle_q} <= '0;
  end

endmodule

`default_nettype wire
