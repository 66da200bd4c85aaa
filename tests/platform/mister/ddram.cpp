#include "ddram.hpp"

namespace life::test {

Ddram::Ddram(const sc_core::sc_module_name& name, Wires& wires, const sim::Ddr3Timing& timing)
    : sc_module(name), memory(timing), wires_(wires) {
  SC_HAS_PROCESS(Ddram);
  SC_METHOD(clock);
  sensitive << wires.clock.posedge_event();
  dont_initialize();
}

void Ddram::clock() {
  sim::Ddr3Request request{.read = wires_.ddram_rd.read(),
                           .write = wires_.ddram_we.read(),
                           .address = wires_.ddram_addr.read(),
                           .burst = static_cast<int>(wires_.ddram_burstcnt.read()),
                           .data = wires_.ddram_din.read()};
  const bool busy = memory.reply().busy;
  if (wires_.reset.read() && beats_left_ == 0 && !command_held_) {
    if (request.read && !busy) ++swallowed_reads;
    request = {};
  }
  command_held_ = (request.read || request.write) && busy;
  if (request.write && !busy) beats_left_ = (beats_left_ == 0 ? request.burst : beats_left_) - 1;

  memory.clock(request);
  wires_.ddram_busy.write(memory.reply().busy);
  wires_.ddram_dout_ready.write(memory.reply().read_valid);
  wires_.ddram_dout.write(memory.reply().data);
}

}  // namespace life::test
