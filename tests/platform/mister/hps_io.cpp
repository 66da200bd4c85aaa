#include "hps_io.hpp"

#include <numeric>
#include <stdexcept>
#include <utility>

namespace life::test {
namespace {

// After ioctl_wr. A wait that rises later does not hold back the next byte.
constexpr int last_clock_to_wait = 3;
// Blocks go without a handshake. The strobe's synchroniser and the answer take this long.
constexpr int clocks_a_block_byte = 3;

}  // namespace

std::int64_t DownloadRecord::later_stalls() const {
  return stalls.empty() ? 0 : std::reduce(stalls.begin() + 1, stalls.end());
}

HpsIo::HpsIo(const sc_core::sc_module_name& name, Wires& wires) : sc_module(name), wires_(wires) {
  SC_HAS_PROCESS(HpsIo);
  SC_METHOD(capture_status);
  sensitive << wires.status_set.posedge_event();
  dont_initialize();
  SC_METHOD(capture_message);
  sensitive << wires.info_req.posedge_event();
  dont_initialize();
}

void HpsIo::pass_clocks(std::int64_t count) {
  if (count > 0) sc_core::wait(static_cast<double>(count) * wires_.host_clock.period());
}

std::int64_t HpsIo::wait_while_held() {
  std::int64_t clocks = 0;
  for (; wires_.ioctl_wait.read(); ++clocks) pass_clocks(1);
  return clocks;
}

void HpsIo::exchange_word() {
  wait_while_held();
  pass_clocks(fastest_clocks_a_byte);
}

void HpsIo::write_status(std::uint64_t status) {
  exchange_word();
  for (const int low_bit : {0, 16, 32, 48}) {
    const std::uint64_t word = std::uint64_t{0xFFFF} << low_bit;
    wires_.status.write((wires_.status.read() & ~word) | (status & word));
    exchange_word();
  }
}

std::optional<std::uint64_t> HpsIo::read_status_request() {
  exchange_word();
  return std::exchange(status_request_, std::nullopt);
}

std::optional<std::uint32_t> HpsIo::read_message_request() {
  exchange_word();
  return std::exchange(message_request_, std::nullopt);
}

void HpsIo::show_menu(bool open) {
  wires_.osd_status.write(open);
  exchange_word();
}

void HpsIo::hold_user_button(bool down) {
  wires_.user_button.write(down);
  exchange_word();
}

void HpsIo::send_key(std::uint32_t code, bool pressed) {
  constexpr std::uint32_t toggle = 1U << 10;
  wires_.ps2_key.write((~wires_.ps2_key.read() & toggle) | (pressed ? 1U << 9 : 0) | code);
  exchange_word();
}

// A PS/2 packet, where up is positive. It comes a byte at a time, and the toggle last.
void HpsIo::send_mouse(const MousePacket& packet) {
  const int upwards = -packet.downwards;
  const int flags = (packet.left ? 0x01 : 0) | (packet.right ? 0x02 : 0) |
                    (packet.middle ? 0x04 : 0) | 0x08 | (packet.rightwards < 0 ? 0x10 : 0) |
                    (upwards < 0 ? 0x20 : 0);
  wires_.ps2_mouse_ext.write(packet.wheel & 0xFF);
  for (const auto& [low_bit, byte] : {std::pair{0, flags}, {8, packet.rightwards}, {16, upwards}}) {
    wires_.ps2_mouse.write((wires_.ps2_mouse.read() & ~(0xFF << low_bit)) | (byte & 0xFF)
                                                                                << low_bit);
    exchange_word();
  }
  wires_.ps2_mouse.write(wires_.ps2_mouse.read() ^ 1U << 24);
  exchange_word();
}

void HpsIo::set_joystick(int player, std::uint32_t held) {
  wires_.joystick.at(player).write(held);
  exchange_word();
}

void HpsIo::begin_download(int index) {
  download_ = {};
  wires_.ioctl_index.write(index);
  exchange_word();
  wires_.ioctl_download.write(true);
  exchange_word();
}

// The byte goes out whatever ioctl_wait says; only its acknowledgement is held.
void HpsIo::send_byte(char byte) {
  wires_.ioctl_dout.write(static_cast<std::uint8_t>(byte));
  pass_clocks(1);
  if (wires_.ioctl_wait.read()) ++download_.bytes_despite_wait;
  wires_.ioctl_wr.write(true);
  pass_clocks(1);
  wires_.ioctl_wr.write(false);
  pass_clocks(last_clock_to_wait - 1);
  if (const std::int64_t stall = wait_while_held()) download_.stalls.push_back(stall);
  pass_clocks(fastest_clocks_a_byte - last_clock_to_wait - 1);
}

void HpsIo::end_download() {
  wires_.ioctl_download.write(false);
  exchange_word();
}

void HpsIo::mount(std::size_t size, bool read_only) {
  wires_.img_size.write(size);
  exchange_word();
  wires_.img_readonly.write(read_only);
  wires_.img_mounted.write(true);
  exchange_word();
  wires_.img_mounted.write(false);
  exchange_word();
}

std::optional<BlockRequest> HpsIo::read_block_request() {
  exchange_word();
  const bool writes = wires_.sd_wr.read();
  if (!writes && !wires_.sd_rd.read()) return std::nullopt;
  if (writes && wires_.sd_rd.read()) throw std::runtime_error("sd_rd and sd_wr are both high");
  const std::size_t size = (wires_.sd_blk_cnt.read() + 1) * block_bytes;
  if (size > largest_transfer) throw std::runtime_error("sd_blk_cnt is too large");
  exchange_word();
  return BlockRequest{writes, wires_.sd_lba.read() * block_bytes, size};
}

std::string HpsIo::take_blocks(std::size_t size) {
  std::string bytes;
  wires_.sd_ack.write(true);
  for (std::uint32_t address = 0; address < size; ++address) {
    wires_.sd_buff_addr.write(address);
    // The last of these clocks takes the byte in.
    pass_clocks(clocks_a_block_byte - 1);
    bytes += static_cast<char>(wires_.sd_buff_din.read());
    pass_clocks(1);
  }
  end_transfer();
  return bytes;
}

void HpsIo::give_blocks(std::string_view bytes) {
  wires_.sd_ack.write(true);
  for (std::uint32_t address = 0; address < bytes.size(); ++address) {
    wires_.sd_buff_addr.write(address);
    wires_.sd_buff_dout.write(static_cast<std::uint8_t>(bytes[address]));
    pass_clocks(clocks_a_block_byte - 1);
    wires_.sd_buff_wr.write(true);
    pass_clocks(1);
    wires_.sd_buff_wr.write(false);
  }
  end_transfer();
}

void HpsIo::end_transfer() {
  if (wires_.sd_rd.read() || wires_.sd_wr.read()) {
    throw std::runtime_error("a request stays high after sd_ack");
  }
  wires_.sd_buff_addr.write(wires_.sd_buff_addr.read() + 1);
  wires_.sd_ack.write(false);
  exchange_word();
}

}  // namespace life::test
