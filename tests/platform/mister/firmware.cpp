#include "firmware.hpp"

#include <algorithm>
#include <stdexcept>

#include "platform/support/seed.hpp"

namespace life::test {
namespace {

constexpr std::uint64_t reset_bit = 1;
constexpr int main_loop_clocks = 500;            // of the host, like all here
constexpr int frames_between_message_polls = 6;  // 100 ms
constexpr int longest_user_delay = 6000;         // at 60 Hz, more than a small frame

std::string stem_of(const std::string& path) {
  const std::size_t name = path.rfind('/') + 1;
  return path.substr(name, path.rfind('.') - name);
}

}  // namespace

Firmware::Firmware(const sc_core::sc_module_name& name, Wires& wires, const Geometry& geometry)
    : sc_module(name),
      menu(geometry.xl),
      wires_(wires),
      hps_io_("hps_io", wires),
      random_(test_seed()),
      message_period_(wires.clock.period() * geometry.raster.frame_clocks() *
                      frames_between_message_polls) {
  SC_HAS_PROCESS(Firmware);
  SC_THREAD(run);
}

// The core is held in reset while it gets its settings and any boot.rom.
void Firmware::start_core(const Settings& saved) {
  actions_.emplace_back([this, saved] {
    set_status(reset_bit);
    pause_up_to(longest_user_delay);
    std::uint64_t status = reset_bit;
    for (const auto& [option, value] : saved) {
      const StatusItem item = menu.status_item(option);
      status = item.with_entry(status, item.entry_named(value));
    }
    set_status(status);
    pause_up_to(longest_user_delay);

    const std::string rom = "games/" + menu.core_name() + "/boot.rom";
    if (card.contains(rom)) send_file(0, rom, false);
    set_status(status_ & ~reset_bit);
    started_ = true;
  });
}

// The only way to a value is through those before it.
void Firmware::choose(const std::string& option, const std::string& value) {
  const StatusItem item = menu.status_item(option);
  actions_.emplace_back([this, item, wanted = item.entry_named(value)] {
    const bool was_open = menu_open_;
    set_menu_open(true);
    while (item.entry_in(status_) != wanted) {
      set_status(item.with_entry(status_, (item.entry_in(status_) + 1) % item.values.size()));
    }
    set_menu_open(was_open);
  });
}

void Firmware::select(const std::string& button) {
  actions_.emplace_back([this, item = menu.status_item(button)] {
    const bool was_open = menu_open_;
    set_menu_open(true);
    set_status(item.with_entry(status_, 1));
    set_status(item.with_entry(status_, 0));
    set_menu_open(was_open && item.kind != 'R');
  });
}

void Firmware::load(const std::string& item, const std::string& path) {
  const FileItem entry = menu.file_item(item);
  if (!entry.lists(path)) throw std::runtime_error(item + " does not list " + path);
  actions_.emplace_back([this, entry, path] {
    set_menu_open(true);
    set_menu_open(false);
    send_file(entry.index, path, entry.mounts_save);
  });
}

void Firmware::show_menu(bool open) {
  actions_.emplace_back([this, open] { set_menu_open(open); });
}

void Firmware::hold(Key key, bool down) {
  actions_.emplace_back([this, key, down] {
    if (!menu_open_) hps_io_.send_key(static_cast<std::uint32_t>(key), down);
  });
}

void Firmware::type(Key key) {
  hold(key, true);
  hold(key, false);
}

void Firmware::tap(Key key) {
  actions_.emplace_back([this, key] {
    wait(wires_.vsync.negedge_event());  // far from a boundary
    wait(wires_.host_clock.negedge_event());
    for (const bool down : {true, false}) hps_io_.send_key(static_cast<std::uint32_t>(key), down);
  });
}

void Firmware::use_mouse(const MousePacket& packet) {
  actions_.emplace_back([this, packet] {
    if (!menu_open_) hps_io_.send_mouse(packet);
  });
}

void Firmware::hold_pad(const std::vector<std::string>& buttons, int player) {
  std::uint32_t held = 0;
  for (const std::string& button : buttons) held |= 1U << menu.joystick_bit(button);
  actions_.emplace_back([this, held, player] { hps_io_.set_joystick(player, held); });
}

void Firmware::hold_user_button(bool down) {
  actions_.emplace_back([this, down] { hps_io_.hold_user_button(down); });
}

std::string Firmware::value_of(const std::string& option) const {
  const StatusItem item = menu.status_item(option);
  return item.values.at(item.entry_in(status_));
}

// It acts only while the clock is low, so that no edge races a wire.
void Firmware::run() {
  wait(wires_.host_clock.negedge_event());
  for (;;) {
    const bool user_acts = !actions_.empty();
    pause_up_to(user_acts ? longest_user_delay : main_loop_clocks);
    if (started_) poll();
    if (user_acts) {
      actions_.front()();
      actions_.pop_front();
    }
    hps_io_.pass_clocks(1);
  }
}

void Firmware::poll() {
  follow_status_request();
  if (const std::optional request = hps_io_.read_block_request()) {
    request->writes ? write_to_save(*request) : read_from_save(*request);
  }

  if (sc_core::sc_time_stamp() < next_message_poll_) return;
  next_message_poll_ = sc_core::sc_time_stamp() + message_period_;
  const std::optional number = hps_io_.read_message_request();
  if (number && *number != 0 && !menu_open_) messages.push_back(menu.message(*number));
}

void Firmware::follow_status_request() {
  if (!follows_requests) return;
  if (const std::optional request = hps_io_.read_status_request()) {
    ++status_requests;
    set_status(*request & ~reset_bit);
  }
}

// Like the real one, it tells the design nothing of a write that it drops.
void Firmware::write_to_save(const BlockRequest& request) {
  if (save_path_.empty() || read_only_files.contains(save_path_)) {
    throw std::runtime_error("a block was written with no file to take it");
  }
  buffered_offset_.reset();
  buffer_.replace(0, request.size, hps_io_.take_blocks(request.size));
  if (request.offset > 0 && !card.contains(save_path_)) return;

  std::string& file = card[save_path_];
  for (std::size_t done = 0; done < request.size; done += block_bytes) {
    const std::size_t offset = request.offset + done;
    if (offset > file.size() || offset + block_bytes > largest_file) return;
    file.replace(offset, block_bytes, buffer_, done, block_bytes);
    if (keeps_history) save_history.push_back(file);
  }
}

// It reads ahead, and a read that meets the file's end leaves the rest of the buffer as it was.
void Firmware::read_from_save(const BlockRequest& request) {
  if (!buffered_offset_ || request.offset < *buffered_offset_ ||
      request.offset + request.size > *buffered_offset_ + buffer_.size()) {
    const auto file = card.find(save_path_);
    if (file != card.end() && request.offset < file->second.size()) {
      file->second.copy(buffer_.data(), buffer_.size(), request.offset);
      buffered_offset_ = request.offset;
    } else {
      std::ranges::fill(buffer_, file == card.end() ? '\xFF' : '\0');
      buffered_offset_.reset();
    }
  }
  const std::size_t start = request.offset - buffered_offset_.value_or(request.offset);
  hps_io_.give_blocks(std::string_view(buffer_).substr(start, request.size));
}

void Firmware::send_file(int index, const std::string& path, bool mounts_save) {
  hps_io_.begin_download(index);
  for (const char byte : card.at(path)) {
    hps_io_.send_byte(byte);
    pause_up_to(longest_gap);
  }
  follow_status_request();
  if (mounts_save) {
    save_path_ = "saves/" + menu.core_name() + "/" + stem_of(path) + ".sav";
    buffered_offset_.reset();
    hps_io_.mount(card.contains(save_path_) ? card[save_path_].size() : 0,
                  read_only_files.contains(save_path_));
  }
  hps_io_.end_download();
}

void Firmware::set_status(std::uint64_t status) {
  status_ = status;
  hps_io_.write_status(status);
}

void Firmware::set_menu_open(bool open) {
  menu_open_ = open;
  hps_io_.show_menu(open);
}

void Firmware::pause_up_to(int clocks) {
  hps_io_.pass_clocks(static_cast<std::int64_t>(random_() % (clocks + 1)));
}

}  // namespace life::test
