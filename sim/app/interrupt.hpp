// Ctrl-C and its like. The stack unwinds first, which removes temporary files, and then the
// program dies by the signal, which tells a calling script to stop too.
#pragma once

namespace life::app {

struct Interrupted {};

// Until this is called, a signal ends the program at once: right while there is nothing to tidy.
void defer_interrupts();
// Ends the deferring, for work that cannot look up often and has nothing to tidy.
void heed_interrupts_at_once();
// Throws Interrupted if a signal has come.
void check_interrupt();
void die_if_interrupted();

// A closed pipe or a limit on file size then fails the write, and is reported like a full disk.
void turn_write_signals_into_errors();

}  // namespace life::app
