// The MiSTer menu strings: the firmware can read them, and the RTL gives them the same meaning.
#include <map>
#include <set>
#include <utility>

#include "platform/mister/string_parameter.hpp"
#include "project/text.hpp"

namespace life::test {
namespace {

struct Sources {
  Sources() {
    for (const std::string& name : files_under(repository() / "mister/rtl", ".sv")) {
      (name == "life_menu.sv" ? package : rtl) +=
          without_verilog_comments(source("mister/rtl/" + name));
    }
  }

  std::string package;
  std::string rtl;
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
    std::size_t values;  // 0 for a button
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
  std::map<std::string, int> loads;         // likewise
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
      loads[label] = kind.back() - '0';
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
    controls[label] = {low, width, values.size()};
  }

  std::string item_;
  bool after_unseen_ = false;
  std::map<std::string, int> rows_;  // by page
  std::set<int> bits_;
};

// What the RTL calls each item.
const std::map<std::string, std::string> constant_of{{"Reset", "BIT_RESET"},
                                                     {"Aspect ratio", "BIT_ASPECT"},
                                                     {"State", "BIT_PAUSED"},
                                                     {"Edges", "BIT_DEAD_EDGES"},
                                                     {"Open edges", "BIT_OPEN_EDGES"},
                                                     {"Speed", "BIT_SPEED"},
                                                     {"Fast-forward", "BIT_FAST_FORWARD"},
                                                     {"Density", "BIT_DENSITY"},
                                                     {"Analog output", "BIT_SCALER"},
                                                     {"Rule", "BIT_RULE"},
                                                     {"Step", "BIT_STEP"},
                                                     {"Clear", "BIT_CLEAR"},
                                                     {"Random soup", "BIT_RESEED"},
                                                     {"Save", "BIT_SAVE"},
                                                     {"Show mode", "BIT_NO_SHOW"},
                                                     {"Zoom", "BIT_ZOOM"},
                                                     {"Help", "BIT_HELP"},
                                                     {"Theme", "BIT_THEME"},
                                                     {"Cell borders", "BIT_NO_BORDERS"},
                                                     {"Status line", "BIT_NO_STATUS"},
                                                     {"Tool", "BIT_TOOL"},
                                                     {"Brush size", "BIT_BRUSH"},
                                                     {"Turn stamp", "BIT_TURNS"},
                                                     {"Mirror stamp", "BIT_MIRRORED"},
                                                     {"Load MEM", "INDEX_MEM"},
                                                     {"Load raw MEM", "INDEX_RAW_MEM"}};

const std::map<std::string, std::string> xl_constant_of{{"Zoom", "BIT_XL_ZOOM"},
                                                        {"New board size", "BIT_XL_BOARD"}};

// What option_bits() returns for each BIT_ constant that it names.
std::map<int, int> widths_by_bit(const Sources& sources, Core core,
                                 const std::map<std::string, int>& constants) {
  std::map<int, int> widths;
  for (const Strings& match :
       matches(sources.package, R"((BIT_.*): +option_bits = (xl != 0 \? )?([0-9]+))")) {
    if (!match[2].empty() && core != Core::xl) continue;
    for (const std::string& name : captures(match[1], R"((\w+))")) {
      widths[constants.at(name)] = std::stoi(match[3]);
    }
  }
  return widths;
}

Strings meaning_problems(const Sources& sources, Core core) {
  Strings problems;
  const auto require = [&](bool holds, const std::string& subject, const std::string& problem) {
    if (!holds) problems.push_back(subject + ": " + problem);
  };
  const Menu menu(menu_of(sources, core));
  std::map<std::string, int> constants;
  for (const Strings& match :
       matches(sources.package, R"(localparam .* (\w+) += ([0-9]+'d)?([0-9]+);)")) {
    constants[match[1]] = std::stoi(match[3]);
  }
  std::map<int, int> option_bits = widths_by_bit(sources, core, constants);

  // Each core leaves the other's constants alone.
  std::map<std::string, std::string> name_of = constant_of;
  for (const auto& [label, xl_name] : xl_constant_of) {
    constants.erase(core == Core::xl ? std::exchange(name_of[label], xl_name) : xl_name);
  }
  const auto take_constant = [&](const std::string& label) {
    const auto entry = constants.extract(name_of[label]);
    return entry ? std::pair(entry.key(), entry.mapped()) : std::pair(std::string("none"), -1);
  };
  const int top_bit = std::stoi(captures(sources.emu, R"(\.status_i\(status\[([0-9]+):0)").at(0));

  for (const auto& [label, control] : menu.controls) {
    const auto [name, low] = take_constant(label);
    require(option_bits[low] == (control.values > 0 ? control.width : 0), label,
            "option_bits() gives it another width");
    require(control.low + control.width <= constants["ECHO_BIT"], label,
            "the firmware must write the echo bit last");
    require(low == control.low, label, "the RTL has it on another bit");
    require(control.low + control.width - 1 <= top_bit, label, "emu does not pass its bits");
    bool is_read = false;
    // The other vectors of this layout hold one flag for each option.
    for (const Strings& use : matches(sources.rtl, R"((status_i|entries|actual_q)\[life_menu::)" +
                                                       name + R"((\+:([0-9]+))?\])")) {
      require((use[3].empty() ? 1 : std::stoi(use[3])) == control.width, label,
              "the RTL gives it another width");
      is_read |= use[1] != "actual_q";
    }
    require(is_read, label, "the RTL never reads it");
  }
  for (const auto& [label, index] : menu.loads) {
    if (!constant_of.contains(label)) continue;
    require(take_constant(label).second == index, label, "the RTL has another index");
  }
  require(constants["ECHO_BIT"] <= top_bit, "ECHO_BIT", "emu does not pass it");
  require(std::cmp_equal(menu.controls.at("Rule").values, constants["NAMED_RULES"] + 1), "Rule",
          "the RTL counts its entries otherwise");
  require(std::cmp_equal(menu.controls.at("Speed").values,
                         constants["RATE_ENTRY"] + (core == Core::xl ? 1 : 0)),
          "Speed", "the RTL has the rate at another entry");

  int last_message = 0;
  for (const auto& [name, value] : constants) {
    require(!name.starts_with("BIT_") && !name.starts_with("INDEX_"), name, "no item has it");
    if (name.starts_with("INFO_")) last_message = std::max(last_message, value);
  }
  require(std::cmp_equal(last_message, menu.messages.size()), "I",
          "the RTL counts its messages otherwise");
  for (const std::string& use :
       captures(sources.rtl, R"(\b((status_[io]|entries|chosen|actual_q|follows_q)\[[0-9]+))")) {
    require(false, use, "a status bit with no name");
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

TEST(Menu, MeansWhatTheRtlReads) {
  EXPECT_TRUE(none(meaning_problems({}, Core::on_chip)));
  EXPECT_TRUE(none(meaning_problems({}, Core::xl)));
}

TEST(Menu, TooLargeNamesTheXlCore) {
  const std::string xl_name = split(menu_of({}, Core::xl), ';').at(0);
  EXPECT_EQ(xl_name, "LifeXL");
  const std::string message = Menu(menu_of({}, Core::on_chip)).messages.at(4);
  EXPECT_TRUE(contains(message, "too large"));
  EXPECT_TRUE(contains(message, xl_name));
}

// Users' saved settings hold these, so they change only with the settings version.
TEST(Menu, KeepsTheStatusBitsOfSettingsVersion1) {
  const std::string menu = menu_of({}, Core::on_chip);
  const std::string xl_menu = menu_of({}, Core::xl);
  for (const char* item : {";v,1;", "O[3:1],Aspect ratio,16:9,4:3,Full screen,[ARC1],[ARC2]",
                           "O[4],State,Running,Paused", "O[5],Edges,Torus,Dead",
                           "O[9:6],Speed,1,2,4,8,16,32,64,1/64,", "O[10],Fast-forward,Off,On",
                           "O[13:11],Density,50%,65%,80%,5%,", "O[14],Analog output,Native,Scaler",
                           "O[48],Open edges,Off,On", "O[20:16],Rule,Life,HighLife,"}) {
    EXPECT_TRUE(contains(menu, item));
    EXPECT_TRUE(contains(xl_menu, item));
  }
  EXPECT_TRUE(contains(menu, "O[23:21],Zoom,1,2,4,8,16,32,64,1/2;"));
  EXPECT_TRUE(contains(xl_menu, "O[46:43],Zoom,1,2,4,8,16,32,64,1/16,"));
  EXPECT_TRUE(contains(xl_menu, "O[23:21],New board size,2240x1125,4096x4096,"));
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

TEST(Menu, ADisagreementWithTheRtlIsFound) {
  struct Fault {
    std::string Sources::*file;
    const char *from, *to, *problem;
    Core core = Core::on_chip;
  };
  const Sources sound;
  for (const auto& [file, from, to, problem, core] : {
           Fault{&Sources::package, "],Step;", "],Leap;", "BIT_STEP: no item"},
           {&Sources::package, "O[5],", "O[43],", "Edges: the RTL has it on another bit"},
           {&Sources::package, "FS2,", "FS4,", "Load MEM: the RTL has another index"},
           {&Sources::package, "Coral,", "", "counts its entries"},
           {&Sources::package, "\"Saved,", "\"Saved, well done,", "counts its messages"},
           {&Sources::rtl, "BIT_SPEED+:4", "BIT_SPEED+:3", "Speed: the RTL gives it another"},
           {&Sources::rtl, "entries[life_menu::BIT_SCALER]", "", "Analog output: the RTL never"},
           {&Sources::rtl, "endmodule", "wire x = status_i[30];", "status_i[30: a status bit"},
           {&Sources::emu, "status[63:0]", "status[15:0]", "Rule: emu does not pass"},
           {&Sources::emu, "status[63:0]", "status[62:0]", "ECHO_BIT: emu does not pass"},
           {&Sources::package, "O[42],", "O[64],", "Mirror stamp: the firmware must write"},
           {&Sources::package, "option_bits = 5", "option_bits = 4", "Rule: option_bits()"},
           {&Sources::package, "O[46:43]", "O[45:43]", "Zoom: option_bits()", Core::xl},
           {&Sources::package, "O[23:21],New", "O[45:43],New", "size: the RTL has it", Core::xl},
           {&Sources::package, ",192 a", ",60 a second,192 a", "the rate at another", Core::xl},
       }) {
    Sources sources = sound;
    sources.*file = replaced(sources.*file, from, to);
    EXPECT_TRUE(names(meaning_problems(sources, core), problem));
  }
}

}  // namespace
}  // namespace life::test
