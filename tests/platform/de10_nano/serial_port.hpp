// A computer's serial port at 115200 8N1, with no flow control.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <systemc>

namespace life::test {

class SerialPort : public sc_core::sc_module {
 public:
  SC_HAS_PROCESS(SerialPort);

  explicit SerialPort(const sc_core::sc_module_name& name) : sc_module(name) {
    SC_THREAD(transmit);
    SC_THREAD(receive);
  }

  // Bytes follow each other with no gap.
  void send(std::string_view bytes) {
    for (const unsigned char byte : bytes) queue(byte, true);
  }
  void send_without_stop_bit(unsigned char byte) {
    queue(byte, false);
    levels_.push_back({true, 1});
  }
  void send_low(double bits) {
    levels_.push_back({false, bits});
    levels_.push_back({true, 1});
    queued_.notify(sc_core::SC_ZERO_TIME);
  }
  [[nodiscard]] bool sending() const { return !levels_.empty(); }

  sc_core::sc_signal<bool> tx{"tx", true};
  sc_core::sc_signal<bool> rx{"rx"};

  double rate_error = 0;  // 0.02 is 2% fast, in both directions
  std::string received;   // with a `?` for each byte that had no stop bit

 private:
  struct Level {
    bool high;
    double bits;
  };

  [[nodiscard]] sc_core::sc_time bit_time() const {
    return {1 / (115200 * (1 + rate_error)), sc_core::SC_SEC};
  }

  void queue(unsigned byte, bool stop_bit) {
    levels_.push_back({false, 1});
    for (int bit = 0; bit < 8; ++bit) levels_.push_back({(byte >> bit & 1U) != 0, 1});
    levels_.push_back({stop_bit, 1});
    queued_.notify(sc_core::SC_ZERO_TIME);
  }

  void transmit() {
    for (;;) {
      if (levels_.empty()) wait(queued_);
      tx.write(levels_.front().high);
      wait(levels_.front().bits * bit_time());
      levels_.pop_front();
    }
  }

  void receive() {
    for (;;) {
      wait(rx.negedge_event());
      wait(bit_time() / 2);
      if (rx.read()) continue;
      unsigned byte = 0;
      for (int bit = 0; bit < 8; ++bit) {
        wait(bit_time());
        byte |= static_cast<unsigned>(rx.read()) << bit;
      }
      wait(bit_time());
      received += rx.read() ? static_cast<char>(byte) : '?';
    }
  }

  std::deque<Level> levels_;
  sc_core::sc_event queued_;
};

}  // namespace life::test
