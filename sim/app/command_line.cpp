#include "app/command_line.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <functional>
#include <limits>
#include <sstream>

#include "app/commands.hpp"
#include "app/console.hpp"
#include "app/file_commands.hpp"
#include "app/given_options.hpp"
#include "app/values.hpp"
#include "life/identify.hpp"
#include "machine/video_modes.hpp"

namespace life::app {
namespace {

using Text = const std::string&;

constexpr std::uint64_t most_frames = 1'000'000'000;
constexpr std::uint64_t most_threads = 1024;
constexpr std::uint64_t most_clocks = std::uint64_t{1} << 60;
// In MB/s. The port moves 8 bytes a clock at most.
constexpr std::uint64_t least_memory_rate = 50;
constexpr std::uint64_t most_memory_rate = 1188;
constexpr std::uint64_t least_memory_latency_ns = 10;
constexpr std::uint64_t most_memory_latency_ns = 5000;

constexpr const char* examples = R"(Examples:
  life view gun.rle --engine rtl
  life run gun.rle --gens 1000 --out later.rle
  life record --soup 7 --density 30% --frames 60 --out soup.gif
  life verify gun.rle --frames 8 --speed max
  life identify acorn.rle
  life convert breeder.mc.gz breeder.rle

'life COMMAND --help' lists a command's options.)";

const OptionValue a_file{.name = "FILE", .kind = OptionValue::Kind::file};
const OptionValue a_folder{.name = "DIR", .kind = OptionValue::Kind::folder};

std::string engine_list() {
  std::string text = "Engines:\n";
  for (const EngineChoice& engine : all_engines()) {
    text += fmt::format("  {:<28}{}\n", engine.name, engine.help);
  }
  return text;
}

class Parser {
 public:
  // Scripts call `run` many times, and defining the other commands would add a sixth to a short
  // one.
  explicit Parser(bool only_run = false) {
    app_.set_version_flag("--version", "life " LIFE_VERSION);
    app_.require_subcommand(0, 1);
    if (only_run) {
      add_run();
      return;
    }

    CLI::App& viewing = add_command("view", view, "Watch a pattern or a soup in a window");
    add_frames(viewing, "With no display: the frames to record (default 4)");
    add_out(viewing, a_folder, "With no display: their folder (default life-frames)");

    add_run();

    CLI::App& recording =
        add_command("record", record, "Save frames as a GIF animation or as PNG pictures");
    add_frames(recording, "How many frames")->required();
    add_out(recording, {.name = "OUT", .kind = OptionValue::Kind::file},
            "A .gif file, or the folder for frame-0000.png and on")
        ->required();

    CLI::App& verifying =
        add_command("verify", verify, "Compare the RTL with the model on every pixel clock");
    add_frames(verifying, "How many frames after loading")->required();
    add_out(verifying, a_folder, "The folder for pictures of a difference (default life-mismatch)");

    CLI::App& describing =
        add_file_command("info", info, "Print a file's format, rule, size and population");
    add_input(describing, "FILE", "A pattern file, or - for standard input")->required();

    CLI::App& identifying = add_file_command(
        "identify", identify, "Say whether a pattern dies, oscillates, moves or settles");
    add_input(identifying, "FILE", "A pattern file, or - for standard input")->required();
    add_generations(
        identifying, "LIMIT",
        fmt::format("Give up after this many generations (default {})", Search{}.limit));
    add_threads(identifying);

    CLI::App& converting = add_file_command(
        "convert", convert, "Write a pattern in another format, or fill an SD card");
    add_input(converting, "IN", "A pattern file, - for standard input, or a folder")->required();
    add(converting, "OUT", {},
        fmt::format("An {} file, with any .gz; - prints RLE; or a folder. One named LifeXL is for "
                    "that core, and one named games for both",
                    written_extensions()),
        [this](Text value) { options_.out = value; })
        ->required();

    app_.footer(engine_list() + "\n" + examples);  // last, or the commands would inherit it
  }

  [[nodiscard]] CommandTable table() const { return table_of(app_, values_); }

  std::optional<Options> parse(const std::vector<std::string>& words) {
    check_command_name(words);
    try {
      app_.parse(std::vector<std::string>(words.rbegin(), words.rend() - 1));
    } catch (const CLI::Success& request) {
      std::ostringstream text;
      app_.exit(request, text);
      print(text.str());
      return std::nullopt;
    } catch (const CLI::ParseError& error) {
      const std::string command = words[1].starts_with('-') ? "" : words[1] + " ";
      throw Refusal(fmt::format("{}; see 'life {}--help'", error.what(), command));
    }
    if (options_.command == nullptr) throw Refusal("expected a command; see 'life --help'");
    options_.words = words;
    settle(given_, options_);
    return options_;
  }

 private:
  void add_run() {
    CLI::App& running = add_command("run", run, "Run a number of generations at full speed");
    add_generations(running, "N", "How many more generations, such as 500, 1e6 or 2^20")
        ->required();
    add_out(running, a_file,
            fmt::format("Save as {}, with any .gz; - prints RLE", written_extensions()));
  }

  // CLI11 only splits the words. Values are read by our own functions, since its numbers take 010
  // for eight and its messages do not say what would be right.
  CLI::Option* add(CLI::App& command, Text name, const OptionValue& takes, Text help,
                   const std::function<void(Text)>& take) {
    const auto take_or_refuse = [name, take](Text value) {
      try {
        if (value.empty()) throw Refusal("it is empty");
        take(value);
      } catch (const std::runtime_error& error) {
        throw Refusal(fmt::format("{} {}: {}", name, value.empty() ? "''" : value, error.what()));
      }
    };
    CLI::Option* option = command.add_option_function<std::string>(name, take_or_refuse, help);
    // The last value counts, so that a script or `make sim ARGS=...` can override an earlier one.
    if (option->nonpositional()) option->take_last();
    values_[option] = takes;
    return option->type_name(takes.name);
  }

  void add_setting_options(CLI::App& command, bool for_pen) {
    for (const SettingRow& setting : setting_rows) {
      if (!setting.option || setting.option->is_for_pen != for_pen) continue;
      setting.is_switch() ? add_switch(command, setting) : add_value(command, setting);
    }
  }

  void add_switch(CLI::App& command, const SettingRow& setting) {
    std::string names(setting.option->name);
    std::string help(setting.option->help);
    bool& on = given_.switches[&setting];
    on = setting.read(Settings{}) != 0;
    const bool is_follow = setting.op == Op::follow;
    if (on || is_follow) {
      names += ",!--no-" + names.substr(2);
      help += on ? " (default on)" : " (default: in the window, for a file on the plane)";
    }
    CLI::Option* const flag = command.add_flag(names, on, help);
    if (is_follow) flag->each([this](Text) { options_.names_follow = true; });
  }

  void add_value(CLI::App& command, const SettingRow& setting) {
    std::vector<std::string> words(setting.values.size());
    std::ranges::transform(setting.values, words.begin(), as_word);
    const std::uint64_t usual = setting.read(Settings{});
    std::string values = fmt::format("0 to {} (default {})", setting.count() - 1, usual);
    if (std::vector<std::string> shown = words; !shown.empty()) {
      shown[usual] += " (default)";
      values = listed(shown);
    }
    add(command, std::string(setting.option->name),
        {std::string(setting.option->value_name), words},
        fmt::format("{}: {}", setting.option->help, values), [this, &setting, words](Text value) {
          setting.write(options_.settings.core, words.empty()
                                                    ? parse_count(value, 0, setting.count() - 1)
                                                    : parse_choice(value, words));
        });
  }

  CLI::App& add_file_command(Text name, ExitStatus (*function)(const Options&), Text help) {
    CLI::App& command = *app_.add_subcommand(name, help);
    command.callback([this, function] { options_.command = function; });
    command.add_flag("--json", options_.json, "Print the result as one JSON object");
    add_board_options(command);
    command.option_defaults()->group("Options");
    return command;
  }

  CLI::App& add_command(Text name, ExitStatus (*function)(const Options&), Text help) {
    CLI::App& command = add_file_command(name, function, help);
    add_soup_options(command);
    command.option_defaults()->group("Options");
    add_input(command, "FILE", "A pattern file, or - for standard input; with none, a soup");
    add_engine_option(command);
    add_threads(command);
    add_picture_options(command);
    add_pen_options(command);
    add_memory_options(command);
    add_trace_options(command);
    return command;
  }

  void add_engine_option(CLI::App& command) {
    OptionValue takes{"E"};
    std::vector<std::string> shown;
    for (const EngineChoice& engine : all_engines()) {
      shown.push_back(takes.choices.emplace_back(engine.name));
      if (engine.name == automatic_engine) shown.back() += " (default)";
      if (engine.name == engine_to_verify) shown.back() += " (for verify)";
    }
    add(command, "--engine", takes, listed(shown),
        [this](Text value) { given_.engine = engine_named(value); });
  }

  void add_board_options(CLI::App& command) {
    command.option_defaults()->group("The board");
    add(command, "--board", {"WxH", {std::string(unbounded_word)}},
        "Its size, or unbounded (default: the file's grid, or the plane; a soup is 2200x1125)",
        [this](Text value) {
          options_.unbounded = value == unbounded_word;
          options_.overrides.board =
              options_.unbounded ? std::nullopt : std::optional(parse_board(value));
        });
    add(command, "--edges", {"E", {"torus", "dead", "open"}},
        "torus, dead, or open, which swallows gliders (default: the file's grid; a soup's is a "
        "torus)",
        [this](Text value) { options_.overrides.edges = parse_edges(value); });
    add(command, "--rule", {"R"}, "Such as B36/S23, B3/S2-i34q, HighLife or B3/S23:T64,64",
        [this](Text value) { given_.rule = parse_rule_option(value); });
    command.add_flag("--invert", options_.overrides.invert,
                     "Swap live and dead cells, in an image or on a bounded board");
  }

  void add_soup_options(CLI::App& command) {
    command.option_defaults()->group("The board");
    add(command, "--soup", {"SEED"}, "A random board in place of a file (default 1)",
        [this](Text value) {
          given_.seed = parse_count(value, 0, std::numeric_limits<std::uint32_t>::max());
        });
    add(command, "--density", {"P"}, "The soup's live cells, as 0.3 or 30% (default 50%)",
        [this](Text value) { given_.density = parse_density(value); });
  }

  void add_video_option(CLI::App& command) {
    OptionValue takes{"MODE"};
    for (const sim::VideoMode& mode : sim::video_modes) takes.choices.emplace_back(mode.name);
    std::vector<std::string> shown = takes.choices;
    shown.front() += " (default)";
    add(command, "--video", takes, listed(shown) + "; RTL has only the mode that it was built with",
        [this, names = takes.choices](Text value) {
          given_.video = sim::video_modes.at(parse_choice(value, names));
        });
  }

  void add_picture_options(CLI::App& command) {
    sim::SceneSettings& settings = options_.settings;
    command.option_defaults()->group("The picture");
    add_video_option(command);
    add(command, "--speed", {"G", {"4", "1/8", "192/s", "0", "max"}},
        "Generations a frame: 4, 1/8, 192/s (a second), 0 or max (default 1)",
        [&](Text value) { parse_speed(value, settings); });
    add(command, "--zoom", {"Z"},
        "Pixels a cell: a power of two up to 64, such as 1/8 (default: a FILE is framed)",
        [&](Text value) { settings.zoom = parse_zoom(value); });
    add(command, "--view", {"X,Y"}, "The cell at the top left (default: the pattern is centred)",
        [&](Text value) { settings.view = parse_view(value); });
    add_setting_options(command, /*for_pen=*/false);
  }

  void add_pen_options(CLI::App& command) {
    command.option_defaults()->group("The pen");
    add_setting_options(command, /*for_pen=*/true);
    add(command, "--cursor", {"X,Y"}, "Shows the cursor at this pixel",
        [this](Text value) { options_.settings.cursor = parse_pixel(value); });
  }

  void add_memory_options(CLI::App& command) {
    command.option_defaults()->group("The simulated DDR3, with rtl-xl");
    add(command, "--memory-rate", {"MB_PER_S"},
        fmt::format("Reads and writes together: {} to {} (default {})", least_memory_rate,
                    most_memory_rate, sim::Ddr3Timing{}.megabytes_per_second),
        [this](Text value) {
          given_.memory_option = "--memory-rate";
          options_.memory.megabytes_per_second =
              parse_count(value, least_memory_rate, most_memory_rate);
        });
    add(command, "--memory-latency", {"NS"},
        fmt::format("The mean wait for a read: {} to {} (default {})", least_memory_latency_ns,
                    most_memory_latency_ns, sim::Ddr3Timing{}.latency_ns),
        [this](Text value) {
          given_.memory_option = "--memory-latency";
          options_.memory.latency_ns =
              parse_count(value, least_memory_latency_ns, most_memory_latency_ns);
        });
  }

  void add_trace_options(CLI::App& command) {
    command.option_defaults()->group("A waveform, with rtl, rtl-xl or classic");
    CLI::Option* file = add(command, "--trace", a_file,
                            "Write an FST waveform of the first generation being computed",
                            [this](Text value) { given_.trace.file = value; });
    add(command, "--trace-from", {"CLOCK"}, "Begin it at this clock instead, from power-on",
        [this](Text value) { given_.trace.first_clock = parse_count(value, 0, most_clocks); })
        ->needs(file);
    add(command, "--trace-clocks", {"N"},
        fmt::format("Its length (default: the generation, or {} with --trace-from)",
                    default_trace_clocks),
        [this](Text value) { given_.trace.clocks = parse_count(value, 1, most_clocks); })
        ->needs(file);
    command.option_defaults()->group("Options");
  }

  CLI::Option* add_input(CLI::App& command, Text name, Text help) {
    return add(command, name, {}, help, [this](Text value) { options_.file = value; });
  }

  void add_threads(CLI::App& command) {
    add(command, "--threads", {"N"}, "The most threads that an engine may use (default: all cores)",
        [this](Text value) { options_.threads = parse_count(value, 1, most_threads); });
  }

  CLI::Option* add_generations(CLI::App& command, Text name, Text help) {
    return add(command, "--gens", {name}, help,
               [this](Text value) { given_.generations = parse_count(value, 0, max_generation); });
  }

  CLI::Option* add_frames(CLI::App& command, Text help) {
    return add(command, "--frames", {"N"}, help,
               [this](Text value) { options_.frames = parse_count(value, 1, most_frames); });
  }

  CLI::Option* add_out(CLI::App& command, const OptionValue& takes, Text help) {
    return add(command, "--out", takes, help, [this](Text value) { options_.out = value; });
  }

  void check_command_name(const std::vector<std::string>& words) {
    std::string names;
    for (const CLI::App* command : app_.get_subcommands({})) {
      if (words.size() > 1 && words[1] == command->get_name()) return;
      names += (names.empty() ? "" : ", ") + command->get_name();
    }
    if (words.size() > 1 && words[1].starts_with('-')) return;
    throw Refusal(fmt::format("{}expected a command: {}; see 'life --help'",
                              words.size() > 1 ? words[1] + ": " : "", names));
  }

  CLI::App app_{"The Game of Life, on a simulated FPGA core or in software.", "life"};
  OptionValues values_;
  Options options_;
  GivenOptions given_;
};

}  // namespace

std::optional<Options> parse_command_line(const std::vector<std::string>& words) {
  return Parser(words.size() > 1 && words[1] == "run").parse(words);
}

CommandTable command_table() { return Parser().table(); }

}  // namespace life::app
