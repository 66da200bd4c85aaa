// The RTL avoids the SystemVerilog that simulators take, but that Quartus 17 rejects or is
// suspected to, or that a synthesiser is reported to misread.
#include <algorithm>
#include <initializer_list>
#include <set>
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

  [[nodiscard]] bool is_cast() const { return is({"'"}) && is({"("}, 1); }

  // Constants are in capitals. Signals, types and keywords are not.
  [[nodiscard]] static bool is_lower_case_name(const std::string& word) {
    return word.front() >= 'a' && word.front() <= 'z';
  }

  // Visits each token from here to where `skip` would go, and comes back.
  template <typename Skip, typename Visit>
  void look_through(Skip skip, Visit visit) {
    const std::size_t start = at_;
    skip();
    const std::size_t end = std::min(at_, tokens_.size());
    for (std::size_t at = start; at < end; ++at) {
      at_ = at;
      visit();
    }
    at_ = start;
  }

  template <typename Visit>
  void look_through_statement(Visit visit) {
    look_through([&] { skip_statement(); }, visit);
  }

  template <typename Visit>
  void look_through_cast(Visit visit) {
    ++at_;
    look_through([&] { skip_group({"("}, {")"}); }, visit);
    --at_;
  }

  // If a declaration starts here, adds its words, short of any initial value.
  void note_declaration(std::set<std::string>& names) const {
    if (!is({"function", "genvar", "input", "integer", "int", "logic", "reg", "bit"}) &&
        !tokens_[at_].word.ends_with("_t")) {
      return;
    }
    for (std::size_t n = 0; at_ + n < tokens_.size() && !is({";", "="}, n); ++n) {
      names.insert(tokens_[at_ + n].word);
    }
  }

  // At a `for`.
  [[nodiscard]] std::string loop_variable() const {
    std::size_t ahead = 0;
    while (at_ + ahead + 1 < tokens_.size() && !is({"="}, ahead + 1)) ++ahead;
    return tokens_[at_ + ahead].word;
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
    reject(is({"foreach"}), "foreach");
    // Quartus stops at the first. The second would make the standard ask for it on a struct input.
    reject(is({"wire"}) && is({":"}, 2) && is({":"}, 3), "`wire` before a package's type");
    reject(is({"`default_nettype"}), "`default_nettype");

    if (is({"genvar"})) note_declaration(genvars_);
    if (is_cast()) check_cast();
    if (is({"for"}) && !genvars_.contains(loop_variable())) check_casts_in_loop();
    if (is({"function"})) check_function();
    if (is({"always_comb"})) check_loops_in_always_comb();

    const std::size_t start = at_;
    check_operator_before_cast();
    if (is({"parameter", "localparam"})) check_parameter();
    if (is({"enum"})) check_enum();
    if (is({"module"})) check_header();
    at_ = start;
  }

  // Quartus 17 made one bit of a signed cast of a size cast of an arithmetic shift, says
  // docs/mpeg1.md of owenb321/MiSTer_DVD. Nobody knows which part is to blame, so each is refused.
  void check_cast() {
    reject(at_ > 0 && is_lower_case_name(tokens_[at_ - 1].word), "a cast to a type or a sign");
    look_through_cast([&] {
      reject(is_cast(), "a cast inside a cast");
      reject(is({"$signed"}) || (is({">>"}) && is({">"}, 1)), "signed arithmetic inside a cast");
    });
  }

  // This and the next are reported by one MiSTer core, without proof, and cost nothing to avoid.
  void check_casts_in_loop() {
    const std::string variable = loop_variable();
    look_through_statement([&] {
      if (is_cast())
        look_through_cast([&] { reject(is({variable}), "a cast of a loop's variable"); });
    });
  }

  void check_function() {
    std::set<std::string> own{"begin", "end",   "if",      "else",   "for",         "while",
                              "case",  "casez", "endcase", "unique", "endfunction", "default"};
    look_through([&] { skip_group({"function"}, {"endfunction"}); },
                 [&] {
                   note_declaration(own);
                   const std::string& word = tokens_[at_].word;
                   if (is({"begin"}) && is({":"}, 1)) own.insert(tokens_.at(at_ + 2).word);
                   if (!is_lower_case_name(word) || own.contains(word)) return;
                   const bool is_call_or_package = is({"("}, 1) || (is({":"}, 1) && is({":"}, 2));
                   reject(!is_call_or_package && tokens_[at_ - 1].word != ".",
                          "a function that uses a signal of its module");
                 });
  }

  // Quartus 17 makes a latch of the variable when the loop may not run, and stops.
  void check_loops_in_always_comb() {
    std::set<std::string> own;
    ++at_;
    look_through_statement([&] {
      note_declaration(own);
      if (!is({"if", "case", "casez"})) return;
      look_through_statement([&] {
        note_declaration(own);
        reject(is({"for"}) && is({"="}, 3) && !own.contains(loop_variable()),
               "a conditional loop in always_comb over the module's variable");
      });
    });
    --at_;
  }

  // Yosys 0.23 applies the operator to the size, and so silently drops it. Quartus 17 stops.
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
  std::set<std::string> genvars_;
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
      genvar g;
      generate for (g = 0; g < 2; g++) begin : g_each if (N) assign c = 2'(g); end endgenerate
      assign c = N'(a >> 1) + (N + 1)'(b) + p::N'(b) + 4'(n) < $signed(a >>> 1);
      always @* for (n = 0; n < 2; n++) c[n] = 2'(a) == n[1:0];
      always_comb for (n = 0; n < 2; n++) if (a) c[n] = 1;
      always_comb begin : own integer k; if (a) for (k = 0; k < 2; k++) c[k] = 1; end
      always_comb if (a) for (int k = 0; k < 2; k++) c[k] = 1;
      function automatic [3:0] h(input [3:0] a, input p::pair_t pair);
        logic [3:0] low, high;
        begin : named high = a ? N : p::M; h = f(low) + p::g(high) + pair.first + 4'hf; end
      endfunction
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
           {"always_comb foreach (a[n]) a[n] = 0;", "foreach"},
           {"assign a = signed'(b);", "a type or a sign"},
           {"assign a = p::state_t'(b);", "a type or a sign"},
           {"assign a = 4'(b + (N'(c) >> 1));", "a cast inside a cast"},
           {"assign a = 4'(b >>> 2);", "signed arithmetic"},
           {"assign a = (N + 1)'($signed(b));", "signed arithmetic"},
           {"always @* for (n = 0; n < 2; n++) a[n] = b == 2'(n);", "a loop's variable"},
           {"always @* for (int n = 0; n < 2; n++) begin a = 0; b = N'(1 + n); end",
            "a loop's variable"},
           {"wire b; function f(input a); f = a & b; endfunction", "a signal of its module"},
           {"function f(input a); logic c = b; f = c; endfunction", "a signal of its module"},
           {"always_comb if (a) for (n = 0; n < 2; n++) b[n] = 1;", "a conditional loop"},
           {"always_comb begin b = 0; case (a) 1: for (n = 0; n < 2; n++) b[n] = 1; endcase end",
            "a conditional loop"},
           {"localparam [3:0] A = 0, B = '1;", "'1 in a parameter"},
           {"module m (input wire p::pair_t a);", "a package's type"},
           {"`default_nettype none", "`default_nettype"},
           {"assign a = f(b)[0];", "bits of a call"},
           {"assign a = {b, c}[0];", "bits of a call"},
           {"(* ram_style = \"block\" *) logic a[4];", "ram_style"}}) {
    EXPECT_TRUE(names(Scanner(verilog).problems, problem)) << verilog;
  }
}

}  // namespace
}  // namespace life::test
