// The RTL avoids the SystemVerilog that simulators take, but that Quartus 17 rejects or is
// suspected to, or that a synthesiser is known to misread.
#include <initializer_list>
#include <string_view>
#include <utility>

#include "project/text.hpp"

namespace life::test {
namespace {

class Scanner {
 public:
  explicit Scanner(const std::string& verilog) {
    // Line ends become tokens, so that the pattern is compiled once.
    std::string text;
    for (const char c : without_verilog_comments(verilog))
      text += c == '\n' ? "\v\n" : std::string{c};
    int line = 1;
    for (std::string& word :
         captures(text, R"-(("[^"]*"|[0-9]*'[0-9A-Za-z_]+|[$`]?\w+|<<|>>|[^ ]))-")) {
      if (word == "\v") {
        ++line;
      } else {
        tokens_.push_back({std::move(word), line});
      }
    }
    for (at_ = 0; !at_end(); ++at_) check_token();
    for (at_ = 0; !at_end();) check_module_item();
  }

  Strings problems;

 private:
  struct Token {
    std::string word;
    int line;
  };
  using Choices = std::initializer_list<std::string_view>;

  [[nodiscard]] bool at_end() const { return at_ >= tokens_.size(); }

  [[nodiscard]] bool is(Choices choices, std::size_t ahead = 0) const {
    for (const std::string_view choice : choices) {
      if (at_ + ahead < tokens_.size() && tokens_[at_ + ahead].word == choice) return true;
    }
    return false;
  }

  bool take(Choices choices) {
    const bool found = is(choices);
    if (found) ++at_;
    return found;
  }

  void reject(bool found, const char* what) {
    if (!found) return;
    problems.push_back("line " + std::to_string(tokens_[std::min(at_, tokens_.size() - 1)].line) +
                       ": " + what);
  }

  void check_token() {
    reject(is({"inside"}), "inside");
    reject(is({"type"}), "a type parameter");
    reject(is({";"}) && is({";"}, 1), "two semicolons");
    reject(is({"("}) && is({"genvar"}, 1), "a genvar in a loop's header");
    reject(is({"{"}) && is({"<<", ">>"}, 1), "a streaming operator");
    reject(is({"$countones"}), "$countones");
    reject(is({")", "}"}) && is({"["}, 1), "bits of a call or a concatenation");
    reject(is({"ram_style"}), "ram_style, which Quartus calls ramstyle");

    const std::size_t start = at_;
    check_operator_before_cast();
    if (is({"parameter", "localparam"})) check_parameter();
    if (is({"enum"})) check_enum();
    if (is({"module"})) check_header();
    at_ = start;
  }

  // Yosys 0.23 applies the operator to the size, and so silently drops it.
  void check_operator_before_cast() {
    const bool unary =
        is({"~", "!"}, 1) || (is({"(", "{", ",", "=", "?", ":"}) && is({"-", "&", "|", "^"}, 1));
    reject(unary && is({"'"}, 3), "a unary operator straight before a cast");
  }

  // Yosys 0.23 makes such a parameter 1, not all ones.
  void check_parameter() {
    for (; !at_end() && !is({";"}); ++at_) reject(is({"'1"}), "'1 in a parameter");
  }

  void check_enum() {
    bool sized = false;
    for (; !at_end() && !is({"{"}); ++at_) sized |= is({"logic", "bit", "reg"});
    for (; !at_end() && !is({"}"}); ++at_) {
      if (!sized || !take({"="}) || at_end()) continue;
      const std::string& value = tokens_[at_].word;
      reject(!matches(value, "^([0-9_]+|'.*)$").empty() && !is({"'"}, 1),
             "an unsized value in a sized enum");
    }
  }

  void check_header() {
    at_ += 2;
    reject(is({"import"}), "an import in a module's header");
    if (take({"#"})) {
      const std::size_t start = at_;
      skip_group({"("}, {")"});
      const std::size_t end = std::exchange(at_, start);
      for (; at_ < end; ++at_) reject(is({"localparam"}), "a localparam in a module's header");
    }
    while (take({"(", ","})) {
      const bool is_bare_name = is({",", ")", "["}, 1) && !is({"logic", "wire", "reg", "bit"});
      reject(!is({"input", "output", "inout", "`include", ")"}) && !is_bare_name,
             "a typed port with no direction");
      while (!at_end() && !is({",", ")"})) is({"("}) ? skip_group({"("}, {")"}) : void(++at_);
    }
  }

  // With procedural code skipped, any `for`, `if` or `case` that is left is a generate construct.
  void check_module_item() {
    if (take({"always", "always_ff", "always_comb", "always_latch", "initial", "final"})) {
      skip_statement();
    } else if (is({"function", "task"})) {
      skip_group({"function", "task"}, {"endfunction", "endtask"});
    } else if (is({"for", "if", "case"})) {
      reject(!in_generate_, "a generate construct outside generate and endgenerate");
      const bool is_loop = is({"for"});
      ++at_;
      skip_group({"("}, {")"});
      reject(is_loop && !(is({"begin"}) && is({":"}, 1)), "a generate loop with no name");
    } else {
      if (is({"generate", "endgenerate"})) in_generate_ = is({"generate"});
      ++at_;
    }
  }

  void skip_statement() {
    take({"unique", "priority"});
    if (is({"begin"})) {
      skip_group({"begin"}, {"end"});
      if (take({":"})) ++at_;
    } else if (is({"case", "casez", "casex"})) {
      skip_group({"case", "casez", "casex"}, {"endcase"});
    } else if (is({"@", "if", "for", "while", "repeat"})) {
      const bool may_have_else = is({"if"});
      ++at_;
      skip_group({"("}, {")"});
      skip_statement();
      if (may_have_else && take({"else"})) skip_statement();
    } else {
      while (!at_end() && !take({";"})) ++at_;
    }
  }

  // Skips one token, or from an opener to its closer.
  void skip_group(Choices openers, Choices closers) {
    int depth = 0;
    do {
      depth += static_cast<int>(is(openers)) - static_cast<int>(is(closers));
      ++at_;
    } while (depth > 0 && !at_end());
  }

  std::vector<Token> tokens_;
  std::size_t at_ = 0;
  bool in_generate_ = false;
};

TEST(Quartus17, TheRtlUsesNothingThatItRejects) {
  for (const std::string folder : {"rtl/", "mister/", "quartus/"}) {
    const Strings files = files_under(repository() / folder, ".sv");
    EXPECT_FALSE(files.empty());
    for (const std::string& file : files) {
      EXPECT_TRUE(none(Scanner(source(folder + file)).problems)) << folder << file;
    }
  }
}

TEST(Quartus17, WhatOnlyLooksSimilarPasses) {
  EXPECT_TRUE(none(Scanner(R"(
    module m #(parameter integer N = f(1, 2)) (input wire [f(1, 2):0] a, b, output logic c);
      localparam TEXT = "inside;;";  // inside;;
      typedef enum logic [1:0] {A = 2'd0, B} sized_t;
      typedef enum {C = 1} plain_t;
      always_ff @(posedge a) if (a) c <= 1; else for (n = 0; n < 2; n++) if (b) c <= 0;
      assign c = a - 4'(b) | ~(4'(b)) | '1;
      always @* case (a) 0: if (b) c = 0; endcase
      function f(input x); if (x) f = 1; endfunction
      generate for (g = 0; g < 2; g++) begin : g_each if (N) assign c = a; end endgenerate
    endmodule)")
                       .problems));
}

TEST(Quartus17, EachRejectedConstructIsFound) {
  for (const auto& [verilog, problem] : std::initializer_list<std::pair<const char*, const char*>>{
           {"for (g = 0; g < 2; g++) begin : g_each end", "outside generate"},
           {"always_comb begin a = b; end if (N) assign c = a;", "outside generate"},
           {"generate endgenerate always @* a = b; case (N) endcase", "outside generate"},
           {"generate for (genvar g = 0; g < 2; g++) begin : g_each end endgenerate", "genvar"},
           {"generate for (g = 0; g < 2; g++) begin end endgenerate", "no name"},
           {"generate for (g = 0; g < 2; g++) assign a[g] = b; endgenerate", "no name"},
           {"/* two\nlines */\nalways_comb a = b inside {1, 2};", "line 3: inside"},
           {"module m #(parameter type T = logic) ();", "a type parameter"},
           {"enum logic [1:0] {A = 2'd0, B = 1} e;", "an unsized value"},
           {"module m (input wire a, logic [1:0] b);", "no direction"},
           {"module m #(parameter N = 1) (input wire a, word_t b);", "no direction"},
           {"assign a = b;\n;", "two semicolons"},
           {"module m #(parameter N = 1, localparam M = 2) ();", "a localparam"},
           {"module m import p::*; ();", "an import"},
           {"assign a = {<<{b}};", "streaming"},
           {"assign a = $countones(b);", "$countones"},
           {"assign a = b & ~4'(c);", "before a cast"},
           {"assign a = b ? -N'(c) : d;", "before a cast"},
           {"localparam [3:0] A = 0, B = '1;", "'1 in a parameter"},
           {"assign a = f(b)[0];", "bits of a call"},
           {"assign a = {b, c}[0];", "bits of a call"},
           {"(* ram_style = \"block\" *) logic a[4];", "ram_style"}}) {
    EXPECT_TRUE(names(Scanner(verilog).problems, problem)) << verilog;
  }
}

}  // namespace
}  // namespace life::test
