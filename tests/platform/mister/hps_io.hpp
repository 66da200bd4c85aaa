// The framework's hps_io, seen from both sides: a call by the firmware moves the design's wires.
//
// The calls take simulated time, so only the firmware's thread may make them. Each is as fast as
// the framework allows, which is faster than a real ARM.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <systemc>
#include <vector>

#include "wires.hpp"

namespace life::test {

inline constexpr int fastest_clocks_a_byte = 8;
inline constexpr std::size_t block_bytes = 512;
inline constexpr std::size_t largest_transfer = 16384;

struct BlockRequest {
  bool writes = false;
  std::size_t offset = 0;  // these two in bytes
  std::size_t size = 0;
};

struct MousePacket {
  bool left = false;
  bool right = false;
  bool middle = false;
  int rightwards = 0;  // these two are -255 to 255
  int downwards = 0;
  int wheel = 0;  // -63 to 63; towards the user is positive
};

// What ioctl_wait did to the latest download.
struct DownloadRecord {
  std::vector<std::int64_t> stalls;  // in clocks
  int bytes_despite_wait = 0;

  // The sum of all but the first, which is the wait for the frame boundary that starts the load.
  [[nodiscard]] std::int64_t later_stalls() const;
};

class HpsIo : public sc_core::sc_module {
 public:
  HpsIo(const sc_core::sc_module_name& name, Wires& wires);

  void pass_clocks(std::int64_t count);

  void write_status(std::uint64_t status);
  // Each is the design's latest request, if it has made one since the last call.
  [[nodiscard]] std::optional<std::uint64_t> read_status_request();
  [[nodiscard]] std::optional<std::uint32_t> read_message_request();

  void show_menu(bool open);
  void hold_user_button(bool down);
  // `code` is of scan code set 2, with bit 8 for an E0 prefix.
  void send_key(std::uint32_t code, bool pressed);
  void send_mouse(const MousePacket& packet);
  void set_joystick(int player, std::uint32_t held);

  void begin_download(int index);
  void send_byte(char byte);
  void end_download();
  [[nodiscard]] const DownloadRecord& download() const { return download_; }

  void mount(std::size_t size, bool read_only);
  // These throw if the design breaks the handshake.
  [[nodiscard]] std::optional<BlockRequest> read_block_request();
  [[nodiscard]] std::string take_blocks(std::size_t size);
  void give_blocks(std::string_view bytes);

 private:
  // ioctl_wait holds up every kind of traffic.
  void exchange_word();
  // Returns the clocks that it took.
  std::int64_t wait_while_held();
  void end_transfer();

  void capture_status() { status_request_ = wires_.status_in.read(); }
  void capture_message() { message_request_ = wires_.info.read(); }

  Wires& wires_;
  std::optional<std::uint64_t> status_request_;
  std::optional<std::uint32_t> message_request_;
  DownloadRecord download_;
};

}  // namespace life::test
