#include "rtl/random_files.hpp"

#include <algorithm>
#include <string>

#include "rtl/rule_texts.hpp"

#include "life/core/loader.hpp"

namespace life::test {
namespace {

// Writes one RLE file. Every choice is its own statement, since C++ leaves open the order in which
// the operands of + are worked out.
class RleWriter {
 public:
  RleWriter(Dice& dice, Size board)
      : dice_(dice), board_(board), newline_(dice.pick({"\n", "\n", "\r\n", "\r"})) {}

  std::string write() {
    const bool whole_board = dice_.one_in(4);
    box_.width = whole_board ? board_.width : dice_.between(1, std::min(board_.width, 40));
    box_.height = whole_board ? board_.height : dice_.between(1, std::min(board_.height, 12));

    if (dice_.one_in(8)) add("\xEF\xBB\xBF");
    for (int lines = dice_.between(0, 3); lines > 0; --lines) hash_line();
    if (!dice_.one_in(8)) header();
    cells();
    return text_;
  }

 private:
  void add(const std::string& text) { text_ += text; }
  void add_one_of(std::initializer_list<const char*> texts) { add(dice_.pick(texts)); }
  void blanks() { add_one_of({"", "", "", " ", " ", "\t", "  "}); }

  void spaced(std::initializer_list<const char*> texts) {
    blanks();
    add_one_of(texts);
    blanks();
  }

  void number(std::int64_t usual) {
    if (dice_.one_in(40)) {
      add_one_of({"0", "007", "32768", "65536", "65537", "4294967295", "4294967296",
                  "281474976710655", "281474976710656", "99999999999999999999999"});
    } else {
      add(std::to_string(usual));
    }
  }

  void hash_line() {
    blanks();
    const int kind = dice_.between(0, 5);
    if (kind < 3) {
      position();
    } else if (kind == 3) {
      spaced({"#r"});
      rule();
    } else {
      add_one_of({"", "#", "#C x = 1, y = 1 3o!", "#R 5 5", "#P -1 -1", "#N \xC3\xA9",
                  "#CXRL Gen=4", "#C #r 9", "#Life is short", "#C Pos=1,1"});
      if (dice_.one_in(20)) add("#Life 1.05");
    }
    add(newline_);
  }

  void position() {
    add_one_of({"#CXRLE ", "#CXRLE ", "#CXRLE", "#CXRLE Posture Gene PPos "});
    for (int parts = dice_.between(1, 3); parts > 0; --parts) {
      const bool is_position = !dice_.one_in(3);
      add(is_position ? "Pos" : "Gen");
      spaced({"="});
      if (is_position) {
        coordinate(board_.width, box_.width);
        spaced({","});
        coordinate(board_.height, box_.height);
      } else {
        number(dice_.pick<std::int64_t>({0, 250, (1 << 24) - 3, max_generation - 5}));
      }
      blanks();
    }
  }

  // Often the last that fits, or the first that does not.
  void coordinate(int board, int box) {
    const int anywhere = dice_.between(0, board - box);
    number(dice_.pick({anywhere, anywhere, 0, -1, board - box, board - box + 1}) - board / 2);
  }

  void header() {
    spaced({"x", "x", "X"});
    spaced({"="});
    number(dice_.one_in(12) ? dice_.pick({0, 1, board_.width + 1}) : box_.width);
    spaced({",", ",", ""});
    spaced({"y", "y", "Y"});
    spaced({"="});
    number(dice_.one_in(12) ? dice_.pick({0, 1, board_.height + 1}) : box_.height);
    spaced({",", ",", ""});
    if (!dice_.one_in(4)) {
      spaced({"rule", "rule", "RULE"});
      spaced({"="});
      rule();
    }
    add(newline_);
  }

  void rule() {
    history_ = dice_.one_in(8);
    if (history_) {
      add_one_of({"LifeHistory", "life history"});
    } else if (dice_.one_in(3)) {
      add_one_of({"B3/S23", "B3/S23", "23/3", "Life", "LIFE", "b3 / s23", "S32B3"});
    } else {
      add(random_rule_text(dice_));
    }
    if (dice_.one_in(3)) grid();
  }

  void grid() {
    spaced({":T", ":T", ":P", ":t", ":p", ": P"});
    if (dice_.one_in(8)) {
      add_one_of({"", "30+5,20", "5,5,5", "0,", "0", "0:", "K"});
      return;
    }
    number(dice_.one_in(5) ? dice_.pick({0, board_.height, board_.width + 65536}) : board_.width);
    if (dice_.one_in(10)) return;
    spaced({","});
    number(dice_.one_in(5) ? dice_.pick({0, board_.height + 1}) : board_.height);
  }

  void cells() {
    const int longest_run = std::max(3, box_.width / dice_.pick({1, 3, 8}));
    const int overshoot = dice_.one_in(10) ? 1 : 0;
    for (int y = 0; y < box_.height + overshoot;) {
      for (int x = 0; x < box_.width && !dice_.one_in(20);) {
        const int run = dice_.between(1, std::min(longest_run, box_.width + overshoot - x));
        cell_item(run);
        x += run;
      }
      if (dice_.one_in(20)) item(dice_.pick({board_.width, 32767, 32769, 70000}), "b");
      const int rows = dice_.one_in(4) ? dice_.between(2, 2 + box_.height / 4) : 1;
      y += rows;
      if (y < box_.height + overshoot || dice_.one_in(3)) item(rows, "$");
    }
    if (dice_.one_in(10)) item(dice_.pick({board_.height, 32768, 65537}), "$");
    add_one_of({"!", "!\n", "!\n", "", "3!", "!5o$ x = 1\n\xFF", "\n#C", "4294967295b!"});
  }

  void cell_item(int run) {
    if (history_ && dice_.one_in(2)) {
      item(run, dice_.pick({"B", "C", "D", "E", "F"}));
    } else {
      item(run, dice_.one_in(2) ? dice_.pick({"o", "o", "A", "x", "y"}) : dice_.pick({"b", "."}));
    }
  }

  void item(int count, const char* symbol) {
    const std::string digits = count > 1 || dice_.one_in(20) ? std::to_string(count) : "";
    for (const char character : digits + symbol) {
      text_ += character;
      if (dice_.one_in(25)) add(dice_.pick<std::string>({" ", newline_, newline_ + " #o\n"}));
    }
  }

  Dice& dice_;
  Size board_;
  Size box_;
  std::string newline_;
  bool history_ = false;
  std::string text_;
};

// Often it just fills the room between its corner and the board's edges, or is just too large.
std::string random_plaintext(Dice& dice, Size board) {
  const auto side = [&](int of_board) {
    const int room = of_board - of_board / 4;
    const int some = dice.between(1, std::min(room, 12));
    return dice.pick({some, some, some, some, room, room, room + 1});
  };
  const int width = side(board.width);
  const int height = side(board.height);
  const std::string newline = dice.pick({"\n", "\n", "\r\n", "\r"});

  std::string text = dice.pick({"", "", "", "", "\xEF\xBB\xBF", "\n \t", "#C not here\n"});
  if (!dice.one_in(3)) text += "!Name: x = 1, y = 1 O*" + newline;
  if (dice.one_in(4))
    text += dice.pick(
                {"!Rule: B36/S23", "!Rule:B03/S1:P0,0", "!CXRLE Pos=1,1 Gen=9", "!Rule: B9", ""}) +
            newline;
  for (int y = 0; y < height; ++y) {
    if (dice.one_in(15)) text += dice.pick({"!", "! O.O", " !#"}) + newline;
    for (int x = dice.one_in(3) ? dice.between(0, width) : width; x > 0; --x) {
      text += dice.pick({'.', '.', '.', '.', 'O', 'O', 'o', '*'});
      if (dice.one_in(40)) text += dice.pick({' ', '\t'});
    }
    if (dice.one_in(30)) text.append(board.width, '.');
    if (y + 1 < height || dice.one_in(2)) text += newline;
  }
  if (dice.one_in(10)) text.append(board.height, '\n');
  return text;
}

std::string random_mem(Dice& dice, FileKind kind, Size board) {
  std::string bytes;
  for (int left = board.width * board.height; left > 0;) {
    const int run = kind == FileKind::mem_raw ? 1 : dice.between(1, std::min(left, 128));
    const int other_bits = dice.between(0, 255);
    bytes +=
        static_cast<char>(kind == FileKind::mem_raw ? other_bits : (other_bits & 128) + run - 1);
    left -= run;
  }
  return bytes;
}

void damage(Dice& dice, std::string& bytes) {
  static const std::string telling = "0019#$!=,:-/ \n\rxXybBoOGSsTpVHaz.*<rule\xEF\xBB";
  // Headers are short, so give the start of the file more than its share.
  const int size = static_cast<int>(bytes.size());
  const std::size_t at = dice.between(0, dice.one_in(2) ? size : std::min(size, 60));
  const char byte =
      dice.one_in(5) ? static_cast<char>(dice.bits()) : telling[dice.bits() % telling.size()];
  switch (dice.between(0, 6)) {
    case 0:
      bytes.resize(dice.one_in(8) ? 0 : at);
      break;
    case 1:
    case 2:
      bytes.erase(at, 1);
      break;
    case 3:
    case 4:
      bytes.replace(at, 1, 1, byte);
      break;
    case 5:
      bytes.insert(at, 1, byte);
      break;
    default:
      bytes.insert(at, dice.pick({"4294967296", "0", "B", "G", "Y"}));
  }
}

}  // namespace

PatternFile random_file(Dice& dice, Size board) {
  PatternFile file;
  if (dice.one_in(6)) {
    const bool raw = dice.one_in(3);
    file.kind = raw ? FileKind::mem_raw : static_cast<FileKind>(dice.between(2, 3));
    file.bytes = random_mem(dice, file.kind, board);
  } else if (dice.one_in(5)) {
    file.bytes = random_plaintext(dice, board);
  } else {
    file.bytes = RleWriter(dice, board).write();
  }
  while (dice.one_in(3)) damage(dice, file.bytes);
  if (dice.one_in(50)) file.kind = static_cast<FileKind>(dice.between(0, 2));
  return file;
}

PatternFile random_small_file(Dice& dice, const Geometry& geometry) {
  if (!geometry.xl) return random_file(dice, geometry.board);
  // Or each board would be larger than the one before.
  const Size board{std::min(geometry.board.width, 128), std::min(geometry.board.height, 40)};
  for (;;) {
    PatternFile file = random_file(dice, board);
    World world{Board(board)};
    const bool loads = load_into_xl(world, file, board).fault == Cause::none;
    const Size size = world.board.size();
    if (loads ? size.width * size.height < 100'000 : file.kind == FileKind::rle) return file;
  }
}

}  // namespace life::test
