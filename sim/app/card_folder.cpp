#include "app/card_folder.hpp"

#include <algorithm>
#include <cctype>
#include <system_error>

#include "app/input.hpp"
#include "output/atomic_file.hpp"

namespace life::app {
namespace {

namespace fs = std::filesystem;

std::string folded(std::string name) {
  for (char& c : name) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return name;
}

// With _ for each character that FAT and exFAT forbid.
std::string name_for_card(std::string name) {
  const auto is_forbidden = [](unsigned char c) {
    return c < ' ' || std::string_view(R"("*:<>?\|)").find(c) != std::string_view::npos;
  };
  std::ranges::replace_if(name, is_forbidden, '_');
  if (name.ends_with('.') || name.ends_with(' ')) name.back() = '_';
  return name;
}

std::string stem_for_card(const fs::path& source) {
  // Leaves room within a name's 255 bytes for a number, the extension and a temporary file's marks.
  constexpr std::size_t longest = 200;
  const fs::path unpacked = folded(source.extension()) == ".gz" ? source.stem() : source;
  std::string stem = unpacked.stem();
  std::size_t length = std::min(stem.size(), longest);
  while (length > 1 && (stem[length] & 0xC0) == 0x80) --length;  // not within a UTF-8 character
  return name_for_card(stem.substr(0, length));
}

std::string numbered(const std::string& name, int number) {
  return number == 1 ? name : name + "-" + std::to_string(number);
}

bool has_bytes(const fs::path& file, const std::string& bytes) {
  return fs::is_regular_file(file) && fs::file_size(file) == bytes.size() &&
         read_input(file).bytes == bytes;
}

}  // namespace

fs::path CardFolder::store(const fs::path& source, const PatternFile& file) {
  fs::path folder = root_;
  for (const fs::path& part : source.parent_path()) {
    folder = make_folder(folder, name_for_card(part));
  }
  Listing& listing = listing_of(folder);
  for (int number = 1;; ++number) {
    const std::string name =
        numbered(stem_for_card(source), number) + (file.kind == FileKind::rle ? ".rle" : ".mem");
    const auto [place, is_new] = listing.try_emplace(folded(name), Entry{folder / name});
    Entry& entry = place->second;
    if (is_new) {
      sim::AtomicFile out(entry.path);
      out.write(file.bytes);
      out.commit();
    } else if (entry.claimed || !has_bytes(entry.path, file.bytes)) {
      continue;
    }
    entry.claimed = true;
    return entry.path;
  }
}

CardFolder::Listing& CardFolder::listing_of(const fs::path& folder) {
  const auto [place, is_new] = listings_.try_emplace(folder);
  if (is_new) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw std::system_error(error, folder.string() + ": cannot make this folder");
    for (const fs::path& path : fs::directory_iterator(folder)) {
      place->second.try_emplace(folded(path.filename()), Entry{path});
    }
  }
  return place->second;
}

fs::path CardFolder::make_folder(const fs::path& parent, const std::string& name) {
  Listing& listing = listing_of(parent);
  for (int number = 1;; ++number) {
    const std::string candidate = numbered(name, number);
    const auto [place, is_new] = listing.try_emplace(folded(candidate), Entry{parent / candidate});
    if (!is_new && !fs::is_directory(place->second.path)) continue;
    listing_of(place->second.path);
    return place->second.path;
  }
}

}  // namespace life::app
