// Lines for the port's log.
#pragma once

#include <algorithm>
#include <cstdio>
#include <string_view>

#include "port.hpp"

namespace bearing::openrac {

class Log {
 public:
  Log(const Port& port, Handle* handle) : port_(port), handle_(handle) {}

  void info(const char* text) const { port_.log(handle_, 1, text); }

  /// Says why something is being skipped. That happens every tick, so each subject, which must be
  /// static text, is spoken of once.
  void warn_once(const char* subject, const char* problem) {
    const auto place = std::find_if(said_.begin(), said_.end(), [&](std::string_view said) {
      return said.empty() || said == subject;
    });
    if (place == said_.end() || !place->empty()) return;
    *place = subject;
    std::array<char, 256> line{};
    static_cast<void>(std::snprintf(line.data(), line.size(), "%s %s.", subject, problem));
    port_.log(handle_, 2, line.data());
  }

 private:
  const Port& port_;
  Handle* handle_;
  std::array<std::string_view, 32> said_{};
};

}  // namespace bearing::openrac
