// The MiSTer firmware with its SD card, and the user in front of it.
//
// Like the real one it does one thing at a time: while it sends a file it takes no block, shows no
// message and passes on no key.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <random>
#include <set>
#include <string>
#include <systemc>
#include <vector>

#include "hps_io.hpp"
#include "life/core/schedule.hpp"
#include "menu_string.hpp"

namespace life::test {

// Scan code set 2; bit 8 stands for the E0 prefix.
enum class Key : std::uint16_t {
  enter = 0x5A,
  keypad_enter = 0x15A,
  space = 0x29,
  tab = 0x0D,
  equals = 0x55,
  keypad_plus = 0x79,
  minus = 0x4E,
  keypad_minus = 0x7B,
  del = 0x171,
  left = 0x16B,
  right = 0x174,
  up = 0x175,
  down = 0x172,
  left_shift = 0x12,
  right_shift = 0x59,
  left_alt = 0x11,
  right_alt = 0x111,
  a = 0x1C,
  b = 0x32,
  c = 0x21,
  d = 0x23,
  g = 0x34,
  h = 0x33,
  i = 0x43,
  l = 0x4B,
  m = 0x3A,
  o = 0x44,
  p = 0x4D,
  q = 0x15,
  r = 0x2D,
  s = 0x1B,
  t = 0x2C,
  w = 0x1D,
  f1 = 0x05,
  slash = 0x4A,
  keypad_dot = 0x71,  // these two are Delete and Left without the prefix
  keypad_4 = 0x6B,
};

class Firmware : public sc_core::sc_module {
 public:
  using Settings = std::map<std::string, std::string>;  // the value of each named option

  Firmware(const sc_core::sc_module_name& name, Wires& wires, const Geometry& geometry);

  // These are queued. Each is carried out in turn, at a random time, as the simulation runs.
  void start_core(const Settings& saved = {});
  void choose(const std::string& option, const std::string& value);
  void select(const std::string& button);
  void load(const std::string& item, const std::string& path);
  void show_menu(bool open);
  void hold(Key key, bool down);
  void type(Key key);
  // So short that the key is down in one frame only.
  void tap(Key key);
  void use_mouse(const MousePacket& packet);
  // Holds these, as MenuString::joystick_bit() names them, and lets go of the rest.
  void hold_pad(const std::vector<std::string>& buttons, int player = 0);
  void hold_user_button(bool down);

  [[nodiscard]] bool idle() const { return actions_.empty(); }
  // What the menu would show for an option.
  [[nodiscard]] std::string value_of(const std::string& option) const;
  [[nodiscard]] const DownloadRecord& download() const { return hps_io_.download(); }

  const MenuString menu;
  std::map<std::string, std::string> card;  // the bytes at each path
  std::set<std::string> read_only_files;
  std::size_t largest_file = std::string::npos;  // the card is full when a save has grown to this
  // The save file after each block written to it: all that a loss of power could leave.
  std::vector<std::string> save_history;
  bool keeps_history = false;
  std::vector<std::string> messages;  // all that reached the screen
  int status_requests = 0;            // those of the design that it has carried out
  bool follows_requests = true;       // false makes it late with them
  int longest_gap = 0;                // clocks that it may add after each byte of a download

 private:
  void run();
  void poll();
  void follow_status_request();
  void write_to_save(const BlockRequest& request);
  void read_from_save(const BlockRequest& request);
  void send_file(int index, const std::string& path, bool mounts_save);
  void set_status(std::uint64_t status);
  void set_menu_open(bool open);
  void pause_up_to(int clocks);

  Wires& wires_;
  HpsIo hps_io_;
  std::mt19937 random_;
  std::deque<std::function<void()>> actions_;

  sc_core::sc_time message_period_;
  sc_core::sc_time next_message_poll_;
  std::uint64_t status_ = 0;
  bool started_ = false;
  bool menu_open_ = false;
  std::string save_path_;
  std::string buffer_ = std::string(largest_transfer, '\0');  // for every read and write
  std::optional<std::size_t> buffered_offset_;
};

}  // namespace life::test
