#include "openrac/address_space.hpp"

#include <array>
#include <stdexcept>

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace bearing::test {
namespace {

constexpr std::size_t whole = std::size_t{1} << 32U;
constexpr std::array<std::size_t, 3> ram_views{0, 0x20000000, 0x30000000};
constexpr std::size_t stack_size = AddressSpace::stack_top - AddressSpace::stack_bottom;
constexpr std::size_t statics_size = std::size_t{4} * mebibyte;

void require(bool done) {
  if (!done) throw std::runtime_error("cannot map the game's memory");
}

}  // namespace

#ifdef _WIN32

// A view cannot go inside a reservation, so this finds room, frees it, and reserves only the gaps.
AddressSpace::AddressSpace(std::uint32_t ram_size)
    : base_(static_cast<std::uint8_t*>(VirtualAlloc(nullptr, whole, MEM_RESERVE, PAGE_NOACCESS))) {
  require(base_ != nullptr && VirtualFree(base_, 0, MEM_RELEASE));
  HANDLE ram =
      CreateFileMappingA(INVALID_HANDLE_VALUE, nullptr, PAGE_READWRITE, 0, ram_size, nullptr);
  for (std::size_t i = 0; i < ram_views.size(); ++i) {
    require(MapViewOfFileEx(ram, FILE_MAP_WRITE, 0, 0, ram_size, base_ + ram_views[i]));
    const std::size_t end = ram_views[i] + ram_size;
    const std::size_t next = i + 1 < ram_views.size() ? ram_views[i + 1] : whole;
    require(end == next || VirtualAlloc(base_ + end, next - end, MEM_RESERVE, PAGE_NOACCESS));
  }
  CloseHandle(ram);
  require(VirtualAlloc(base_ + stack_bottom, stack_size, MEM_COMMIT, PAGE_READWRITE));
  require(VirtualAlloc(base_ + statics, statics_size, MEM_COMMIT, PAGE_READWRITE));
}

AddressSpace::~AddressSpace() {
  MEMORY_BASIC_INFORMATION part{};
  for (std::size_t at = 0; at < whole; at += part.RegionSize) {
    VirtualQuery(base_ + at, &part, sizeof part);
    if (part.Type == MEM_MAPPED) UnmapViewOfFile(base_ + at);
    if (part.Type == MEM_PRIVATE) VirtualFree(base_ + at, 0, MEM_RELEASE);
  }
}

#else

AddressSpace::AddressSpace(std::uint32_t ram_size)
    : base_(static_cast<std::uint8_t*>(
          mmap(nullptr, whole, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0))) {
  constexpr int access = PROT_READ | PROT_WRITE;
  const int ram = memfd_create("ram", 0);
  require(base_ != MAP_FAILED && ftruncate(ram, ram_size) == 0);
  for (const std::size_t view : ram_views)
    require(mmap(base_ + view, ram_size, access, MAP_SHARED | MAP_FIXED, ram, 0) != MAP_FAILED);
  close(ram);
  require(mprotect(base_ + stack_bottom, stack_size, access) == 0);
  require(mprotect(base_ + statics, statics_size, access) == 0);
}

AddressSpace::~AddressSpace() { munmap(base_, whole); }

#endif

}  // namespace bearing::test
