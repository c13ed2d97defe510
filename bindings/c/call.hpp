// Checking one call's arguments, and what the opaque structs hold.
#pragma once

#include <new>

#include "bearing.h"
#include "bearing/controller.hpp"

namespace bearing::c {

/// The first opaque word has this once the rest holds an object.
inline constexpr std::uint32_t in_use = 0x42524731;

static_assert(sizeof(Settings) + 4 <= sizeof brg_settings::opaque);
static_assert(sizeof(Controller) + 8 <= sizeof brg_controller::opaque);

inline const Settings& held(const brg_settings& box) {
  return *reinterpret_cast<const Settings*>(&box.opaque[1]);
}
inline const Controller& held(const brg_controller& box) {
  return *reinterpret_cast<const Controller*>(&box.opaque[1]);
}
inline Controller& held(brg_controller& box) {
  return *reinterpret_cast<Controller*>(&box.opaque[1]);
}

template <class Box, class T>
void store(Box& box, const T& value) {
  box.opaque[0] = in_use;
  new (&box.opaque[1]) T(value);
}

/// Each check says whether it holds, and keeps the fault if not.
class Call {
 public:
  explicit Call(brg_error* error) : error_(error) {}

  bool given(const void* pointer, const char* name) {
    return pointer != nullptr || fail(BRG_STATUS_NULL_POINTER, name, "is null");
  }

  /// When a struct grows, its older sizes must pass here too.
  template <class T>
  bool sized(const T* value, const char* name) {
    return (value != nullptr && value->size == sizeof(T)) || missized(value, name);
  }

  template <class Box>
  bool ready(const Box* box, const char* name) {
    return sized(box, name) && (box->opaque[0] == in_use ||
                                fail(BRG_STATUS_NOT_INITIALISED, name, "has not been initialised"));
  }

  bool accepted(Error error) {
    return !error || fail(BRG_STATUS_BAD_VALUE, error.field, error.problem);
  }

  [[gnu::noinline]] bool fail(brg_status status, const char* subject, const char* problem = "",
                              const char* more = "") {
    status_ = status;
    if (error_ == nullptr) return false;
    std::size_t length = 0;
    for (const char* part : {subject, *problem != 0 ? " " : "", problem, more}) {
      for (; *part != 0 && length + 1 < sizeof error_->message; ++part)
        error_->message[length++] = *part;
    }
    error_->message[length] = 0;
    return false;
  }

  [[nodiscard]] brg_status status() const { return status_; }

 private:
  [[gnu::noinline]] bool missized(const void* value, const char* name) {
    return given(value, name) && fail(BRG_STATUS_WRONG_SIZE, name,
                                      "has the wrong size; set its size member to its sizeof");
  }

  brg_error* error_;
  brg_status status_ = BRG_STATUS_OK;
};

}  // namespace bearing::c
