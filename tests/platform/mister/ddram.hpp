// The framework's DDRAM port: sim::Ddr3, behind what the framework does to it during RESET.
//
// RESET lets the command or burst under way finish. After that no command reaches the memory, yet
// BUSY still does reach the core, so they seem to be taken.
#pragma once

#include <systemc>

#include "rtl/ddr3.hpp"
#include "wires.hpp"

namespace life::test {

// A broken rule of the port throws from whichever call runs the simulation.
class Ddram : public sc_core::sc_module {
 public:
  Ddram(const sc_core::sc_module_name& name, Wires& wires, const sim::Ddr3Timing& timing);

  sim::Ddr3 memory;
  int swallowed_reads = 0;

 private:
  void clock();

  Wires& wires_;
  int beats_left_ = 0;  // of a write burst
  bool command_held_ = false;
};

}  // namespace life::test
