// life_ddr_scheduler: chooses the memory's next task. They run one at a time.
//
// In order of urgency: erase the board, edit a cell for the pen, serve the job, run a pass. That is
// also the order in which they were asked for, since a clear throws the pen's cells away and no
// boundary acts during a job.
// Timing: chosen_o starts a task, and life_ddr_descriptor answers with described_i. running_o comes
//         when busy_i has had time to rise, and lasts until that is low.

module life_ddr_scheduler (
  input  wire             clk_i,
  input  wire             rst_i,
  input  wire             held_i,  // see life_ddr_arbiter

  input  life_bus::job_t  job_i,
  input  wire             stroke_left_i,
  input  wire             cell_waits_i,
  output logic            ready_o,  // for a pass
  input  wire             launch_i,

  output life_bus::task_t task_o,
  output logic            for_job_o,    // it is a seeding's or a load's fill
  output logic            job_fills_o,  // it takes the job's words; once this falls, dead ones

  output logic            chosen_o,
  input  wire             described_i,
  output logic            running_o,
  input  wire             busy_i,
  output logic            done_o,
  output wire             awake_o
);

  logic [3:0] starting_q;       // one bit goes along
  logic [7:0] stroke_lately_q;  // its last cell takes some clocks to get here
  logic erase_waits_q, job_waits_q, was_saving_q, idle_q;

  wire waits  = erase_waits_q || cell_waits_i || job_waits_q;
  wire ends   = running_o && !busy_i;
  wire serves = idle_q && job_waits_q && !erase_waits_q && !cell_waits_i;

  assign awake_o = !idle_q || waits || stroke_left_i || job_i.saving != was_saving_q || job_i.rewind;

  always_ff @(posedge clk_i) begin
    stroke_lately_q <= {stroke_lately_q[6:0], stroke_left_i};
    was_saving_q    <= job_i.saving;
    ready_o         <= idle_q && !waits && stroke_lately_q == '0 && !job_i.hidden && !job_i.saving;

    chosen_o   <= idle_q && (waits || launch_i);
    starting_q <= {starting_q[2:0], described_i};
    running_o  <= starting_q[3] || (running_o && busy_i);
    done_o     <= ends;
    idle_q     <= (idle_q && !waits && !launch_i) || done_o;

    if (idle_q) begin
      task_o.fills  <= erase_waits_q || (serves && !job_i.saving);
      task_o.edits  <= cell_waits_i && !erase_waits_q;
      task_o.saves  <= serves && job_i.saving;
      task_o.passes <= launch_i;
      erase_waits_q <= 1'b0;
    end
    if (serves) {job_waits_q, for_job_o} <= 2'b01;
    if (starting_q[0] && task_o.fills) job_fills_o <= for_job_o;

    // A load that ends with a fault leaves its fill unfinished, or not yet begun.
    if (!job_i.hidden || job_i.rewind) {for_job_o, job_fills_o} <= '0;
    if (!job_i.hidden && !job_i.saving) job_waits_q <= 1'b0;
    if (job_i.rewind || (job_i.saving && !was_saving_q)) job_waits_q <= 1'b1;
    if (job_i.erase) erase_waits_q <= 1'b1;

    if (held_i) {task_o, starting_q, chosen_o, running_o, idle_q, done_o} <= 12'd1;
    if (rst_i) {erase_waits_q, job_waits_q, idle_q} <= '0;
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i(rst_i || held_i), .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    // ready_o is some clocks old by the time that a pass is launched.
    if (launch_i) assert (idle_q && !waits);
    if (described_i) assert ($onehot(task_o) && !running_o);
  end
`endif

endmodule
