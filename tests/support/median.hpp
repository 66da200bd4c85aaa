// For measurements that a busy computer disturbs.
#pragma once

#include <algorithm>
#include <vector>

namespace life::test {

// Of an even number of values, the upper of the middle two.
[[nodiscard]] inline double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values.at(values.size() / 2);
}

}  // namespace life::test
