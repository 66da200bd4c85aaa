// The one XL core that `life` is built with. CMake gives the same parameters to Verilator.
#include <Vlife_xl.h>

#include "life/core/xl.hpp"
#include "machine/video_modes.hpp"
#include "rtl/core_machine.hpp"
#include "rtl/verilated_core.hpp"

namespace life::sim {

Geometry built_xl_geometry() {
  return {.board = xl_default_size,
          .lanes = xl_word_cells,
          .stages = LIFE_STAGES,
          .raster = video_mode(LIFE_VIDEO).raster,
          .xl = true,
          .rule = LIFE_RULE};
}

std::unique_ptr<CoreDevice> make_built_xl(const RtlOptions& options) {
  RtlOptions at_this_clock = options;
  at_this_clock.memory.clock_hz = video_mode(LIFE_VIDEO).clock_hz;
  return std::make_unique<VerilatedCore<Vlife_xl>>(built_xl_geometry(), at_this_clock);
}

std::unique_ptr<Machine> make_xl_machine(const RtlOptions& options) {
  return make_core_machine(make_built_xl(options), options);
}

}  // namespace life::sim
