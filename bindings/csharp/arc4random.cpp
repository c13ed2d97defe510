// The static libstdc++ calls arc4random for std::random_device, and glibc has it only from 2.36.
// The linker sends those calls here, so that the library loads on Ubuntu 22.04.
#include <unistd.h>

#include <cstdint>
#include <cstdlib>

extern "C" std::uint32_t __wrap_arc4random() {
  std::uint32_t bits = 0;
  if (getentropy(&bits, sizeof bits) != 0) std::abort();  // As glibc's own does.
  return bits;
}
