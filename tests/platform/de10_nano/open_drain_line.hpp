// A wire with a pull-up resistor, which its devices may only pull low.
#pragma once

#include <systemc>

namespace life::test {

class OpenDrainLine : public sc_core::sc_module {
 public:
  SC_HAS_PROCESS(OpenDrainLine);

  explicit OpenDrainLine(const sc_core::sc_module_name& name) : sc_module(name) {
    SC_METHOD(follow);
    sensitive << wire_ << risen_;
  }

  // Each process that calls this is a driver of its own.
  void pull_low(bool low) { wire_.write(low ? sc_dt::SC_LOGIC_0 : sc_dt::SC_LOGIC_Z); }

  sc_core::sc_signal<bool> level{"level", true};

 private:
  // The slowest edge that I2C's fast mode allows.
  const sc_core::sc_time rise_time_{300, sc_core::SC_NS};

  void follow() {
    if (wire_.read() == sc_dt::SC_LOGIC_0) {
      risen_.cancel();
      level.write(false);
    } else if (wire_.event()) {
      risen_.notify(rise_time_);
    } else {
      level.write(true);
    }
  }

  sc_core::sc_signal_resolved wire_{"wire", sc_dt::SC_LOGIC_Z};
  sc_core::sc_event risen_;
};

}  // namespace life::test
