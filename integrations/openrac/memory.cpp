#include "memory.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/uio.h>
#include <unistd.h>

#include <cerrno>
#endif

namespace bearing::openrac {
namespace {

constexpr std::uint64_t mebibyte = 1U << 20U;

struct Region {
  std::uint64_t start;
  std::uint64_t least_size;
  std::uint64_t most_size;
};

// RAM, which an expanded level grows, its two mirrors, the stack, and the port's statics.
constexpr std::array regions{
    Region{0, 32 * mebibyte, 256 * mebibyte}, Region{0x20000000, 32 * mebibyte, 256 * mebibyte},
    Region{0x30000000, 32 * mebibyte, 256 * mebibyte}, Region{0xE0000000, mebibyte, mebibyte},
    Region{0xE0200000, 4 * mebibyte, 4 * mebibyte}};

// The port does not say how far RAM reaches in this level, so the system is asked.
bool is_mapped(std::uint8_t* byte) {
#ifdef _WIN32
  MEMORY_BASIC_INFORMATION page{};
  return VirtualQuery(byte, &page, sizeof page) != 0 && page.State == MEM_COMMIT &&
         page.Protect != PAGE_NOACCESS;
#else
  std::uint8_t copy = 0;
  const iovec into{&copy, 1};
  const iovec from{byte, 1};
  // A sandbox that forbids the call says nothing against the address.
  return process_vm_readv(getpid(), &into, 1, &from, 1, 0) == 1 || errno != EFAULT;
#endif
}

}  // namespace

Block Memory::at(Address address, std::size_t size, const char* name) const {
  const std::uint64_t end = std::uint64_t{address} + size;
  const auto holds = [&](const Region& region) {
    return address >= region.start && end <= region.start + region.most_size &&
           (end <= region.start + region.least_size || is_mapped(base_ + end - 1));
  };
  if (address != 0 && std::any_of(regions.begin(), regions.end(), holds))
    return Block(base_ + address);

  std::array<char, 96> problem{};
  static_cast<void>(
      std::snprintf(problem.data(), problem.size(),
                    "is at 0x%X, outside the game's memory, so what needs it is skipped", address));
  log_.warn_once(name, problem.data());
  return Block();
}

}  // namespace bearing::openrac
