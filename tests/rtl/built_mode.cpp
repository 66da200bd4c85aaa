// Enters the core that `life` is built with, so that `make test VIDEO=...` tests that one too.
#include "rtl/cores.hpp"

namespace life::test {
namespace {

const bool entered = cores().emplace("built", sim::make_built_core).second;

}  // namespace
}  // namespace life::test
