#include "support/patterns.hpp"

namespace life::test {
namespace {

std::filesystem::path shared_folder() {
  return (std::filesystem::path(LIFE_TESTS_DIR) / "../../shared/patterns").lexically_normal();
}

RealPattern shared_file(const char* name, const char* rule, Size size, std::uint64_t population,
                        std::optional<Size> grid = std::nullopt) {
  return {shared_folder() / name, true, rule, size, population, grid};
}

RealPattern shared_mem(const char* name, const char* rule, Box box, std::uint64_t population) {
  return {shared_folder() / name, true,      rule, narrowed(box.size), population,
          std::nullopt,           box.corner};
}

RealPattern golly_rle(const char* name, const char* rule, Size size, std::uint64_t population,
                      std::optional<Size> grid = std::nullopt) {
  return {golly_patterns / name, false, rule, size, population, grid};
}

}  // namespace

bool RealPattern::fits_default_core() const {
  const auto [width, height] = default_board_size;
  return !grid && size.width <= width && size.height <= height;
}

// The figures are those of the shared folder's README, and for the rest what bgolly reports.
std::vector<RealPattern> real_patterns() {
  return {
      shared_file("digital-clock.rle", "B3/S23", {10016, 6796}, 244596),
      shared_file("period-52-glider-gun.rle", "B3/S23", {126, 97}, 908),
      shared_file("Cordership-gun-p784.rle", "B3/S23", {1285, 1065}, 24976),
      shared_file("Turing-Machine-3-state.rle", "B3/S23", {1714, 1647}, 36549),
      shared_file("agar-p3.rle", "B3/S23", {72, 48}, 1296, Size{72, 48}),
      shared_file("lightspeed-bubble.rle", "B3/S23", {600, 136}, 21027, Size{600, 136}),
      shared_file("pulsars-in-tube.rle", "B3/S23", {2, 68}, 72, Size{0, 68}),
      shared_file("Day-and-Night-gun-and-antigun.rle", "B3678/S34678", {107, 80}, 3029),
      shared_file("HighLife-replicator-spaceship.rle", "B36/S23", {588, 601}, 820),
      shared_file("p168-knightship.rle", "B013568/S01", {7, 4}, 12),
      shared_file("breeder2.rle", "B368/S245", {337, 95}, 2066),
      shared_file("rabbits.lif", "B3/S23", {7, 3}, 9),
      shared_file("breeder.lif", "B3/S23", {749, 338}, 4060),
      shared_file("persian-rugs.lif", "B234/S", {2, 2}, 4),
      shared_file("infinite-Corderships-gun.rle.gz", "B3/S23", {960, 981}, 13151),
      shared_file("slow-salvo-MWSS-oscillator.rle.gz", "B3/S23", {12970, 13293}, 10849),
      shared_file("jagged.mc", "B3/S23", {125, 67}, 637),
      shared_file("wedge-grow.mc", "B3/S23", {16193, 15089}, 26),
      shared_file("hexadecimal.mc.gz", "B3/S23", {32768, 20480}, 2104670),
      shared_mem("turingmachine-rle.mem", "B3/S23", {{103, 0}, {1489, 1125}}, 22188),
      shared_mem("primer-rle.mem", "B3/S23", {{740, 415}, {440, 294}}, 2953),
      shared_mem("breeder1-rle.mem", "B3/S23", {{585, 393}, {749, 338}}, 4060),
      shared_mem("6enginecordershipgun-rle.mem", "B3/S23", {{317, 30}, {1285, 1065}}, 24976),
      shared_mem("gunstar-rle.mem", "B3/S23", {{885, 488}, {149, 149}}, 736),
      shared_mem("bomber.mem", "B36/S23", {{0, 555}, {2199, 15}}, 19),
      golly_rle("Life/Guns/2c5-spaceship-gun-p416.rle", "B3/S23", {990, 979}, 26614),
      golly_rle("Life/Oscillators/billiard-table.rle", "B3/S23", {347, 222}, 4865),
      golly_rle("Life/Breeders/spacefiller.rle", "B3/S23", {49, 26}, 200),
      golly_rle("Life-Like/replicator.rle", "B1357/S1357", {13, 6}, 29),
      golly_rle("Life-Like/white-whale.rle", "B345/S5", {19, 29}, 167),
      golly_rle("Life-Like/ice-nine.rle", "B25678/S5678", {3, 2}, 3, Size{20, 20}),
  };
}

std::vector<RealPattern> real_patterns_for_default_core() {
  std::vector<RealPattern> patterns = real_patterns();
  std::erase_if(patterns, [](const RealPattern& pattern) {
    return !pattern.fits_default_core() || !is_for_the_core(pattern.path);
  });
  return patterns;
}

bool shared_patterns_present() { return std::filesystem::is_directory(shared_folder()); }

void RealPatternTest::SetUp() {
  if (GetParam().shared && !shared_patterns_present()) {
    GTEST_SKIP() << "there is no " << shared_folder() << " beside this clone";
  }
}

void PrintTo(const RealPattern& pattern, std::ostream* out) {
  *out << pattern.path.filename().string();
}

}  // namespace life::test
