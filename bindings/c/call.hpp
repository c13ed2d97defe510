// Checking one call's arguments, and what the opaque structs hold.
#pragma once

#include "sized.hpp"

namespace bearing::c {

/// The first opaque word has this once the rest holds an object.
inline constexpr std::uint32_t in_use = 0x42524731;

template <class T, class Box>
T unboxed(const Box& box) {
  static_assert(std::is_trivially_copyable_v<T>);
  T value;
  std::memcpy(static_cast<void*>(&value), &box.opaque[1], sizeof value);
  return value;
}
inline Settings held(const brg_settings& box) { return unboxed<Settings>(box); }
inline Controller held(const brg_controller& box) { return unboxed<Controller>(box); }

template <class Box, class T>
void store(Box& box, const T& value) {
  static_assert(sizeof value <= sizeof box.opaque - sizeof box.opaque[0],
                "released programs have made room for no more");
  box.opaque[0] = in_use;
  std::memcpy(&box.opaque[1], &value, sizeof value);
}

/// Each check says whether it holds. The call keeps its first fault.
class Call {
 public:
  explicit Call(brg_error* error) : error_(error) {}

  bool given(const void* pointer, const char* name) {
    return pointer != nullptr || fail(BRG_STATUS_NULL_POINTER, name, "is null");
  }

  /// It is given, and its size, if it has one, is sound.
  template <class T>
  bool sized(const T* value, const char* name) {
    return given(value, name) && (is_size_of<T>(size_of(value)) ||
                                  fail(BRG_STATUS_WRONG_SIZE, name,
                                       "has the wrong size; set its size member to its sizeof"));
  }

  template <class Box>
  bool ready(const Box* box, const char* name) {
    return sized(box, name) && (box->opaque[0] == in_use ||
                                fail(BRG_STATUS_NOT_INITIALISED, name, "has not been initialised"));
  }

  /// The core took the call, and nothing failed while it worked.
  bool accepted(Error error) {
    return error ? fail(BRG_STATUS_BAD_VALUE, error.field, error.problem) : !failed();
  }

  /// Writes what the core made, if all went well. A null `result` wants only the verdict.
  template <class Made, class Result>
  bool deliver(const Made& made, [[maybe_unused]] Result result) {
    if constexpr (std::is_same_v<Made, Error>) {
      accepted(made);
    } else if constexpr (requires { made.error; }) {
      accepted(made.error);
    }
    if constexpr (std::is_pointer_v<Result>) {
      if (!failed()) give(as_c<std::remove_pointer_t<Result>>(made), result);
    }
    return !failed();
  }

  bool fail(brg_status status, const char* subject, const char* problem = "",
            const char* more = "") {
    if (failed()) return false;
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

  [[nodiscard]] bool failed() const { return status_ != BRG_STATUS_OK; }
  [[nodiscard]] brg_status status() const { return status_; }

 private:
  brg_error* error_;
  brg_status status_ = BRG_STATUS_OK;
};

/// Works on a copy of the controller, and keeps it and the result only if all went well. The core
/// cannot undo a call itself, because it does not know that a query has failed.
template <class Box, class Result, class Work>
void run(Call& call, Box* controller, Result result, Work work) {
  Controller player = held(*controller);
  if constexpr (std::is_void_v<decltype(work(player))>) {
    work(player);
  } else {
    call.deliver(work(player), result);
  }
  if constexpr (!std::is_const_v<Box>) {
    if (!call.failed()) store(*controller, player);
  }
}

}  // namespace bearing::c
