#include "output/streamed_file.hpp"

#include <array>
#include <streambuf>

#include "output/atomic_file.hpp"

namespace life::sim {
namespace {

class FileBuffer final : public std::streambuf {
 public:
  FileBuffer(AtomicFile& file, const std::function<void()>& poll) : file_(file), poll_(poll) {
    empty_block();
  }

 private:
  void empty_block() { setp(block_.data(), block_.data() + block_.size()); }

  int sync() override {
    poll_();
    file_.write({pbase(), pptr()});
    empty_block();
    return 0;
  }

  int_type overflow(int_type next) override {
    sync();
    return next == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(next));
  }

  AtomicFile& file_;
  const std::function<void()>& poll_;
  std::array<char, 1 << 16> block_{};
};

}  // namespace

void write_streamed(const std::filesystem::path& file,
                    const std::function<void(std::ostream&)>& write,
                    const std::function<void()>& poll) {
  AtomicFile replacement(file);
  FileBuffer buffer(replacement, poll);
  std::ostream out(&buffer);
  out.exceptions(std::ios::badbit);  // or the stream would swallow what the buffer throws
  write(out);
  out.flush();
  replacement.commit();
}

}  // namespace life::sim
