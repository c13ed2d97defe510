#include "drafts.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <random>

#ifndef _WIN32
#include <unistd.h>
#endif

namespace bearing::files {
namespace {

using DraftName = const std::filesystem::path::value_type*;

// All that a signal handler may read. A command has two drafts open at most.
std::array<std::atomic<DraftName>, 8> open_drafts{};

void replace_draft(DraftName from, DraftName to) {
  for (std::atomic<DraftName>& slot : open_drafts) {
    if (DraftName expected = from; slot.compare_exchange_strong(expected, to)) return;
  }
}

}  // namespace

Draft::Draft(const std::filesystem::path& folder)
    : path_(folder / (".bearing-" + std::to_string(std::random_device()()))) {
  replace_draft(nullptr, path_.c_str());
}

Draft::~Draft() {
  std::error_code ignored;
  std::filesystem::remove(path_, ignored);
  replace_draft(path_.c_str(), nullptr);
}

void remove_drafts_on_signals() {
#ifndef _WIN32
  const auto remove_and_end = [](int number) {
    for (const std::atomic<DraftName>& slot : open_drafts) {
      if (const DraftName name = slot) unlink(name);
    }
    static_cast<void>(std::signal(number, SIG_DFL));
    static_cast<void>(std::raise(number));
  };
  for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM, SIGXCPU}) {
    // One that is ignored, as under nohup, stays so.
    if (std::signal(number, SIG_IGN) != SIG_IGN)
      static_cast<void>(std::signal(number, remove_and_end));
  }
#endif
}

}  // namespace bearing::files
