// The ports of a Verilated life_core.
#pragma once

#include "rtl/status_ports.hpp"
#include "rtl/verilated_device.hpp"

namespace life::sim {

template <typename Model>
class VerilatedCore : public VerilatedDevice<Model, CoreDevice> {
 public:
  // `geometry` holds the parameters that Model was built with.
  VerilatedCore(const Geometry& geometry, const RtlOptions& options)
      : VerilatedDevice<Model, CoreDevice>(options), geometry_(geometry) {
    if (geometry.xl) this->ddr3().emplace(options.memory);
  }

  [[nodiscard]] const Geometry& geometry() const override { return geometry_; }

  void set(const CoreInputs& inputs) override {
    Model& m = this->model();
    m.command_valid_i = inputs.command.has_value();
    if (inputs.command) {
      m.command_i = static_cast<std::uint8_t>(inputs.command->op);
      m.argument_i = inputs.command->argument & max_generation;
    }
    m.load_valid_i = inputs.load_valid;
    m.load_byte_i = inputs.load_byte;
    m.load_end_i = inputs.load_end;
    m.load_kind_i = static_cast<std::uint8_t>(inputs.load_kind);
    m.save_ready_i = inputs.save_ready;
  }

  [[nodiscard]] CoreHandshakes handshakes() const override {
    const Model& m = this->model();
    return {m.load_ready_o != 0, m.save_valid_o != 0, m.save_cell_o != 0};
  }

  [[nodiscard]] Status status() const override { return status_port().status(); }
  [[nodiscard]] CoreReport report() const override { return status_port().report(); }
  [[nodiscard]] Ddr3* memory() override { return this->ddr3() ? &*this->ddr3() : nullptr; }

 private:
  [[nodiscard]] StatusPort status_port() const { return StatusPort(this->model().status_o.data()); }

  Geometry geometry_;
};

}  // namespace life::sim
