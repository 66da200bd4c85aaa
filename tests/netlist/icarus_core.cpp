#include "netlist/icarus_core.hpp"

#include <Vungated.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

#include "rtl/verilated_core.hpp"
#include "support/disk.hpp"
#include "support/process.hpp"

namespace life::test {
namespace {

// Up to 64 bits of a port.
struct Port {
  std::string name;
  std::function<std::uint64_t()> get;
  std::function<void(std::uint64_t)> set;
};

template <typename Word>
Port port(std::string name, Word& word) {
  return {std::move(name), [&word] { return word; }, [&word](std::uint64_t to) { word = to; }};
}

#define PORT(name) port(#name, name)

std::string parameters_of(const Geometry& geometry) {
  const auto& [h, v, frame_rate, pixel_clocks, sync_high] = geometry.raster;
  return fmt::format(".XL({:d}), .WIDTH({}), .HEIGHT({}), .LANES({}), .STAGES({}), ", geometry.xl,
                     geometry.board.width, geometry.board.height, geometry.lanes, geometry.stages) +
         fmt::format(".RULE({}), .TRAILS({:d}), .PATIENCE({}), ", geometry.rule, geometry.trails,
                     geometry.patience) +
         fmt::format(".H_FRONT({}), .H_SYNC({}), .H_BACK({}), .H_ACTIVE({}), ", h.front, h.sync,
                     h.back, h.active) +
         fmt::format(".V_FRONT({}), .V_SYNC({}), .V_BACK({}), .V_ACTIVE({}), ", v.front, v.sync,
                     v.back, v.active) +
         fmt::format(".PIXEL_CLOCKS({}), .SYNC_HIGH({:d}), .FRAME_RATE({})", pixel_clocks,
                     sync_high, frame_rate);
}

// Keeps its ports in a Verilated model, which never runs, so that the usual testbench can drive it.
// Each rising clock is one line to vvp and one line back.
class IcarusModel : public Vungated {
 public:
  explicit IcarusModel(VerilatedContext* context) : Vungated(context) {
    for (int word = 0; 32 * word < sim::status_layout::width; ++word) {
      const int top = std::min(32 * word + 32, sim::status_layout::width) - 1;
      outputs_.push_back(port(fmt::format("status_o[{}:{}]", top, 32 * word), status_o[word]));
    }
    for (const auto* ports : {&inputs_, &outputs_}) {
      for (const Port& each : *ports) each.set(0);
    }
  }

  void start(const Geometry& geometry) {
    const std::string folder = folder_.path();
    write_file(folder + "/bench.sv", bench(geometry));
    ::mkfifo((folder + "/inputs").c_str(), 0600);
    ::mkfifo((folder + "/outputs").c_str(), 0600);
    const Outcome compiled = Process({"iverilog", "-g2012", "-s", "bench", "-o", folder + "/bench",
                                      "-c", "files.f", folder + "/bench.sv"},
                                     LIFE_RTL_DIR)
                                 .wait();
    // It warns that each input is cut down from 64 bits.
    if (compiled.status != 0) throw std::runtime_error(compiled.err);
    vvp_.emplace(Words{"vvp", "-n", "bench"}, folder, [&] {
      lift_time_limit();
      ::dup2(::open((folder + "/outputs").c_str(), O_WRONLY), STDOUT_FILENO);
    });
    from_vvp_.open(folder + "/outputs");
    to_vvp_.open(folder + "/inputs");
  }

  void eval() {
    if (std::exchange(clock_was_high_, clk_i != 0) || clk_i == 0) return;
    for (const Port& input : inputs_) to_vvp_ << std::hex << input.get() << ' ';
    to_vvp_ << std::endl;

    std::string unknown;
    for (const Port& output : outputs_) {
      std::string digits;
      if (!(from_vvp_ >> digits))
        throw std::runtime_error("vvp has stopped: " + vvp_->errors_so_far());
      char* end = nullptr;
      output.set(std::strtoull(digits.data(), &end, 16));
      if (*end != 0) unknown += fmt::format(" {}={}", output.name, digits);
    }
    clocks_ = rst_i != 0 ? 0 : clocks_ + 1;
    if (rst_i == 0 && !unknown.empty()) {
      throw std::runtime_error(fmt::format("unknown on clock {}:{}", clocks_ - 1, unknown));
    }
  }

 private:
  [[nodiscard]] std::string bench(const Geometry& geometry) const {
    std::string wires, connections, reads, writes;
    for (const Port& input : inputs_) {
      wires += fmt::format("reg [63:0] {};\n", input.name);
      connections += fmt::format(", .{0}({0})", input.name);
      reads += fmt::format("if ($fscanf(file, \"%h\", {}) != 1) $finish;\n", input.name);
    }
    for (const Port& output : outputs_) writes += "$write(\"%h \", core." + output.name + ");\n";
    return fmt::format(
        "module bench;\nreg clock = 0;\ninteger file;\n{}"
        "life_core #({}) core (.clk_i(clock){});\n"
        "initial begin\nfile = $fopen(\"inputs\", \"r\");\n"
        "forever begin\n{}#1 clock = 1;\n#1 clock = "
        "0;\n{}$display;\n$fflush;\nend\nend\nendmodule\n",
        wires, parameters_of(geometry), connections, reads, writes);
  }

  std::vector<Port> inputs_{PORT(rst_i),      PORT(command_valid_i),  PORT(command_i),
                            PORT(argument_i), PORT(load_valid_i),     PORT(load_byte_i),
                            PORT(load_end_i), PORT(load_kind_i),      PORT(save_ready_i),
                            PORT(ddr_busy_i), PORT(ddr_read_valid_i), PORT(ddr_read_data_i)};
  std::vector<Port> outputs_{PORT(load_ready_o),  PORT(save_valid_o), PORT(save_cell_o),
                             PORT(red_o),         PORT(green_o),      PORT(blue_o),
                             PORT(hsync_o),       PORT(vsync_o),      PORT(de_o),
                             PORT(stepping_o),    PORT(ddr_read_o),   PORT(ddr_write_o),
                             PORT(ddr_address_o), PORT(ddr_burst_o),  PORT(ddr_write_data_o)};

  TempFolder folder_;
  std::optional<Process> vvp_;
  std::ifstream from_vvp_;
  std::ofstream to_vvp_;  // closed first, which ends vvp
  std::uint64_t clocks_ = 0;
  bool clock_was_high_ = false;
};

class IcarusCore final : public sim::VerilatedCore<IcarusModel> {
 public:
  explicit IcarusCore(const Geometry& geometry) : VerilatedCore(geometry, {}) {
    model().start(geometry);
  }
};

}  // namespace

std::unique_ptr<sim::CoreDevice> make_icarus_core(const Geometry& geometry) {
  return std::make_unique<IcarusCore>(geometry);
}

}  // namespace life::test
