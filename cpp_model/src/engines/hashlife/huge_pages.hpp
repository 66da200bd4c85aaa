// Memory that is read at random. With small pages, most such reads would also miss the TLB.
#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <new>
#include <vector>

namespace life::hashlife {

template <typename Item>
struct HugePageAllocator {
  using value_type = Item;
  static constexpr std::size_t huge_page = 2 << 20;

  HugePageAllocator() = default;
  template <typename Other>
  explicit HugePageAllocator(const HugePageAllocator<Other>& /*other*/) {}

  // In a virtual machine a fresh huge page can take milliseconds, which a short run never repays.
  static bool is_large(std::size_t count) { return count * sizeof(Item) >= 8 * huge_page; }
  static std::size_t bytes_for(std::size_t count) {
    return (count * sizeof(Item) + huge_page - 1) / huge_page * huge_page;
  }

  Item* allocate(std::size_t count) {
    if (!is_large(count)) return std::allocator<Item>().allocate(count);
    void* const start = ::operator new (bytes_for(count), std::align_val_t{huge_page});
#ifdef MADV_HUGEPAGE
    madvise(start, bytes_for(count), MADV_HUGEPAGE);
#endif
    return static_cast<Item*>(start);
  }
  void deallocate(Item* items, std::size_t count) {
    if (!is_large(count)) return std::allocator<Item>().deallocate(items, count);
    ::operator delete (items, std::align_val_t{huge_page});
  }
  bool operator==(const HugePageAllocator&) const = default;
};

template <typename Item>
using HugeVector = std::vector<Item, HugePageAllocator<Item>>;

}  // namespace life::hashlife
