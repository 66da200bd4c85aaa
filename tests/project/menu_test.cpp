// The MiSTer menu strings: the firmware can read them, and their bits reach the RTL.
#include <map>
#include <set>
#include <utility>

#include "platform/mister/string_parameter.hpp"
#include "project/text.hpp"

namespace life::test {
namespace {

struct Sources {
  std::string package = without_verilog_comments(source("mister/rtl/life_menu.sv"));
  std::string emu = without_verilog_comments(source("mister/Life.sv"));
};

enum class Core { on_chip, xl };

std::string menu_of(const Sources& sources, Core core) {
  return string_parameter(sources.package, core == Core::xl ? "XL_ITEMS" : "ITEMS") +
         captures(sources.emu, R"-(CONF_STR = \{life_menu::ITEMS, "([^"]*)", `BUILD_DATE\};)-")
             .at(0) +
         "YYMMDD";
}

// Reads a menu as the firmware does, and notes whatever it would misread or cut short.
class Menu {
 public:
  struct Control {
    int low;
    int width;
  };

  explicit Menu(const std::string& text) {
    require(text.size() <= 10'239, "more than 10,239 bytes");
    Strings items = split(text, ';');
    if (items.back().empty()) items.pop_back();
    require(is(items.at(0), R"(\w+)"), "the core's name must suit a folder");
    require(is(items.at(1), "(SS[0-9A-F]+:[0-9A-F]+)?"), "item 1 must be empty");
    for (std::size_t n = 2; n < items.size(); ++n) read_item(items[n]);
  }

  Strings problems;
  std::map<std::string, Control> controls;  // by label
  Strings messages;

 private:
  static constexpr std::size_t columns = 28;

  static bool is(const std::string& text, const std::string& pattern) {
    return !matches(text, "^(" + pattern + ")$").empty();
  }

  void require(bool holds, const std::string& problem) {
    if (!holds) problems.push_back(problem + ", at \"" + item_.substr(0, 40) + "\"");
  }

  void read_item(const std::string& item) {
    item_ = item;
    require(!item.empty(), "an empty item ends the menu");
    require(item.size() <= 2048, "an item of more than 2,048 bytes");
    const Strings fields = split(item, ',');
    if (is(fields[0], "J|jn|I|V|v")) {
      read_unseen_item(fields);
    } else if (!item.empty()) {
      require(!after_unseen_, "a visible item after J, jn, I, V or v");
      read_row(fields);
    }
  }

  void read_unseen_item(const Strings& fields) {
    after_unseen_ = true;
    if (fields[0] == "v") require(is(item_, "v,[0-9]{1,2}"), "a settings version past 99");
    if (fields[0] != "I") return;
    messages.assign(fields.begin() + 1, fields.end());
    for (const std::string& message : messages) {
      for (const std::string& line : split(message, '\n')) {
        require(line.size() <= columns, "a message wider than 28 columns");
      }
    }
  }

  void read_row(const Strings& fields) {
    const Strings head = matches(fields[0], "^([HhDd][0-9A-F])*(P[1-9])?(.*)$").at(0);
    const std::string& kind = head[3];
    const bool opens_page = kind.empty() && !head[2].empty();
    if (kind != "-") require(++rows_[opens_page ? "" : head[2]] != 64, "more than 63 rows");

    std::string label = fields.size() > 1 ? fields[1] : "";
    if (is(kind, R"(O\[[0-9]+(:[0-9]+)?\])") && fields.size() >= 4) {
      read_control(kind, label, {fields.begin() + 2, fields.end()});
    } else if (is(kind, R"([TR]\[[0-9]+\])") && fields.size() == 2) {
      read_control(kind, label, {});
    } else if (is(kind, "(FS?|S)C?[0-9]") && fields.size() == 3) {
      require(is(label, "([A-Z0-9* ]{3}){1,4}"), "extensions must be 1 to 4 groups of 3");
      label = fields[2];
    } else {
      require((kind == "-" || opens_page) && fields.size() <= 2, "not an item");
    }
    require(label.size() <= columns, "a label wider than 28 columns");
  }

  void read_control(const std::string& kind, const std::string& label, const Strings& values) {
    const Strings ends = captures(kind, "([0-9]+)");
    const int high = std::stoi(ends.front());
    const int low = std::stoi(ends.back());
    const int width = high - low + 1;
    require(ends.size() == 1 || high > low, "a range must run downwards");
    require(width <= 8, "more than 8 bits");
    require(high / 16 == low / 16, "bits in two words");
    require(high < 128, "a bit past 127");
    require(low > 0 || values.empty(), "bit 0 is the reset");
    require(width < 1 || width > 8 || values.size() <= 1U << width, "more values than bits");
    for (int bit = low; bit <= high; ++bit) require(bits_.insert(bit).second, "a bit used twice");
    for (const std::string& value : values) {
      require(!value.empty(), "an empty value");
      require(label.size() + value.size() <= columns - 2, "name and value wider than 26 columns");
    }
    controls[label] = {low, width};
  }

  std::string item_;
  bool after_unseen_ = false;
  std::map<std::string, int> rows_;  // by page
  std::set<int> bits_;
};

// The RTL's bit numbers are generated with the strings. What is left to check is by hand in emu.
Strings wiring_problems(const Sources& sources, Core core) {
  Strings problems;
  const int echo_bit = std::stoi(captures(sources.package, "ECHO_BIT += ([0-9]+)").at(0));
  const int top_bit = std::stoi(captures(sources.emu, R"(\.status_i\(status\[([0-9]+):0)").at(0));
  if (echo_bit > top_bit) problems.emplace_back("ECHO_BIT: emu does not pass it");
  for (const auto& [label, control] : Menu(menu_of(sources, core)).controls) {
    if (control.low + control.width <= echo_bit) continue;
    problems.push_back(label + ": the firmware must write the echo bit last");
  }
  return problems;
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST(Menu, ObeysTheFirmware) {
  EXPECT_TRUE(none(Menu(menu_of({}, Core::on_chip)).problems));
  EXPECT_TRUE(none(Menu(menu_of({}, Core::xl)).problems));
}

TEST(Menu, ReachesTheRtlBeforeItsEcho) {
  EXPECT_TRUE(none(wiring_problems({}, Core::on_chip)));
  EXPECT_TRUE(none(wiring_problems({}, Core::xl)));
}

TEST(Menu, TooLargeNamesTheXlCore) {
  const std::string xl_name = split(menu_of({}, Core::xl), ';').at(0);
  EXPECT_EQ(xl_name, "LifeXL");
  const std::string message = Menu(menu_of({}, Core::on_chip)).messages.at(4);
  EXPECT_TRUE(contains(message, "too large"));
  EXPECT_TRUE(contains(message, xl_name));
}

TEST(Menu, WhatTheFirmwareWouldMisreadIsFound) {
  EXPECT_TRUE(none(Menu("A;;P1,Page;H0P1O[2:1],B,a,b,c;-,Label;F1,CE*LI ,Load;J,Fire;").problems));
  EXPECT_TRUE(names(Menu("A/B;;").problems, "the core's name"));
  EXPECT_TRUE(names(Menu("A;T[1],B;").problems, "item 1"));

  const std::string wide(29, 'x');
  for (const auto& [items, problem] : std::vector<std::pair<std::string, const char*>>{
           {repeated("-," + wide.substr(1) + ";", 340), "10,239 bytes"},
           {"I" + repeated(",x", 1024), "2,048 bytes"},
           {repeated("F1,RLE,Load;", 64), "63 rows"},
           {"-;;-", "an empty item"},
           {"V,v1;T[1],B", "a visible item after"},
           {"v,100", "past 99"},
           {"I,one\n" + wide, "a message wider"},
           {"T[1]," + wide, "a label wider"},
           {"O[1],B,a," + wide.substr(3), "wider than 26"},
           {"O[1],B,a,", "an empty value"},
           {"O[1],B,a,b,c", "more values"},
           {"O[3:3],B,a,b", "downwards"},
           {"O[9:1],B,a,b", "8 bits"},
           {"O[16:15],B,a,b", "two words"},
           {"T[128],B", "past 127"},
           {"O[0],B,a,b", "the reset"},
           {"O[2:1],B,a,b;T[2],C", "used twice"},
           {"F1,LIFE,Load", "groups of 3"},
           {"F1,AAABBBCCCDDDEEE,Load", "groups of 3"},
           {"F10,RLE,Load", "not an item"},
           {"P1H0T[1],B", "not an item"},
           {"T[1],Save, then quit", "not an item"},
           {"J1,Fire", "not an item"}}) {
    EXPECT_TRUE(names(Menu("A;;" + items).problems, problem));
  }
}

TEST(Menu, ABitThatCannotReachTheRtlIsFound) {
  Sources narrow;
  narrow.emu = replaced(narrow.emu, "status[63:0]", "status[62:0]");
  EXPECT_TRUE(names(wiring_problems(narrow, Core::on_chip), "ECHO_BIT: emu does not pass"));

  Sources late;
  late.package = replaced(late.package, "O[42],", "O[64],");
  EXPECT_TRUE(names(wiring_problems(late, Core::on_chip), "Mirror stamp: the firmware must write"));
}

}  // namespace
}  // namespace life::test
