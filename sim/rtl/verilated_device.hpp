// Clocks a Verilated model, and records a waveform of part of its run.
#pragma once

#include <verilated.h>
#include <verilated_fst_c.h>

#include <memory>
#include <optional>
#include <span>
#include <stdexcept>

#include "rtl/counted.hpp"
#include "rtl/device.hpp"
#include "rtl/engines.hpp"

namespace life::sim {

// `Model` is a class that Verilator made; `Interface` is Device or derives from it.
template <typename Model, typename Interface>
class VerilatedDevice : public Interface {
 public:
  explicit VerilatedDevice(const RtlOptions& options) : request_(options.trace) {
    context_.threads(1);
    context_.randReset(2);  // junk, as on a chip, so that a missing reset shows
    context_.randSeed(static_cast<int>(options.power_on_seed % 0x7FFFFFFF) + 1);  // 0 means "any"
    context_.traceEverOn(request_.has_value());
    model_ = std::make_unique<Counted<Model>>(&context_);
  }

  VerilatedDevice(const VerilatedDevice&) = delete;
  VerilatedDevice& operator=(const VerilatedDevice&) = delete;

  ~VerilatedDevice() override {
    claim_thread();
    finish_trace();
    model_->final();
  }

  void power_on() override {
    constexpr int reset_clocks = 16;
    model_->rst_i = 1;
    model_->eval();  // gives the outputs their initial values
    for (int clock = 0; clock < reset_clocks; ++clock) tick();
    model_->rst_i = 0;
  }

  void run(std::span<Pins> pins) override {
    claim_thread();
    if (request_ && clock_ + pins.size() > request_->first_clock.value_or(0)) {
      for (Pins& out : pins) out = traced_tick();
      return;
    }
    for (Pins& out : pins) out = tick();
    clock_ += pins.size();
  }

 protected:
  [[nodiscard]] Model& model() const { return *model_; }
  [[nodiscard]] std::optional<Ddr3>& ddr3() { return ddr3_; }

 private:
  // Verilator takes the latest context that the thread made for every model's, even once it is
  // gone.
  void claim_thread() { Verilated::threadContextp(&context_); }

  Pins tick() {
    clock_memory();
    if constexpr (requires { one_clock(*model_); }) {
      one_clock(*model_);
    } else {
      set_clock(false);
      set_clock(true);
    }
    return outputs();
  }

  void set_clock(bool level) {
    model_->clk_i = level;
    model_->eval();
  }

  // Both sides of the port are registers, so the coming edge can be dealt with beforehand.
  void clock_memory() {
    if constexpr (requires { model_->ddr_busy_i; }) {
      if (!ddr3_) return;
      Model& m = *model_;
      m.ddr_busy_i = ddr3_->reply().busy;
      m.ddr_read_valid_i = ddr3_->reply().read_valid;
      m.ddr_read_data_i = ddr3_->reply().data;
      ddr3_->clock({m.ddr_read_o != 0, m.ddr_write_o != 0, m.ddr_address_o, m.ddr_burst_o,
                    m.ddr_write_data_o});
    }
  }

  [[nodiscard]] Pins outputs() const {
    const Model& m = *model_;
    Pins pins = Pins{m.red_o} << 16 | Pins{m.green_o} << 8 | m.blue_o | m.hsync_o * pin_hsync |
                m.vsync_o * pin_vsync | m.de_o * pin_de;
    if constexpr (requires { m.stepping_o; }) pins |= m.stepping_o * pin_stepping;
    return pins;
  }

  // life_classic steps in every frame in which it is not told otherwise.
  [[nodiscard]] bool is_stepping() const {
    if constexpr (requires { model_->stepping_o; }) {
      return model_->stepping_o != 0;
    } else {
      return model_->reseed_i == 0 && model_->pause_i == 0;
    }
  }

  // In the waveform, clock n rises at time 10n + 5.
  Pins traced_tick() {
    const std::uint64_t clock = clock_++;
    if (!request_) return tick();
    if (!request_->first_clock && is_stepping()) request_->first_clock = clock;
    if (!request_->first_clock || clock < *request_->first_clock) return tick();
    if (!waveform_) open_waveform();
    clock_memory();
    set_clock(false);
    waveform_->dump(10 * clock);
    set_clock(true);
    waveform_->dump(10 * clock + 5);
    if (request_->clocks ? clock_ - *request_->first_clock >= *request_->clocks : !is_stepping()) {
      finish_trace();
    }
    return outputs();
  }

  void open_waveform() {
    if constexpr (requires { model_->trace(waveform_.get(), 99); }) {
      waveform_ = std::make_unique<VerilatedFstC>();
      model_->trace(waveform_.get(), 99);
      waveform_->open(request_->file.c_str());
    } else {
      throw std::logic_error("this model was built without waveforms");
    }
  }

  void finish_trace() {
    if (waveform_) waveform_->close();
    waveform_.reset();
    request_.reset();
  }

  VerilatedContext context_;
  std::unique_ptr<Counted<Model>> model_;
  std::optional<Ddr3> ddr3_;
  std::uint64_t clock_ = 0;
  std::optional<TraceRequest> request_;
  std::unique_ptr<VerilatedFstC> waveform_;
};

}  // namespace life::sim
