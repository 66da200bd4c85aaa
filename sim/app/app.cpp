#include "app/app.hpp"

#include <exception>
#include <new>

#include "app/command_line.hpp"
#include "app/commands.hpp"
#include "app/console.hpp"
#include "app/interrupt.hpp"

namespace life::app {
namespace {

ExitStatus dispatch(const std::vector<std::string>& words) {
  const std::optional<Options> options = parse_command_line(words);
  return options ? options->command(*options) : ExitStatus::done;
}

}  // namespace

int run_program(const std::vector<std::string>& words) {
  turn_write_signals_into_errors();
  ExitStatus status = ExitStatus::refused;
  try {
    status = dispatch(words);
  } catch (const Interrupted&) {
    die_if_interrupted();
  } catch (const std::bad_alloc&) {
    note("out of memory: the cells need more than this computer gives the program");
  } catch (const std::exception& error) {
    die_if_interrupted();  // a system call that the signal cut short is no news
    note(error.what());
  }
  die_if_interrupted();
  return static_cast<int>(status);
}

}  // namespace life::app
