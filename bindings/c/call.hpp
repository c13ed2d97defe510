// Checking one call's arguments.
#pragma once

#include "box.hpp"

namespace bearing::c {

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

  template <class Given>
  bool ready(const Given* box, const char* name) {
    return sized(box, name) && (Box<Given>::holds_one(*box) ||
                                fail(BRG_STATUS_NOT_INITIALISED, name, "has not been initialised"));
  }

  template <class Given, class T>
  bool store(Given& box, const T& value, const char* name) {
    return Box<Given>::write(value, box) ||
           fail(BRG_STATUS_WRONG_SIZE, name,
                "is too small for these settings; build against today's bearing.h");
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
template <class Given, class Result, class Work>
void run(Call& call, Given* controller, Result result, Work work) {
  Controller player = held(*controller);
  const auto kept = [&] {
    if constexpr (!std::is_const_v<Given>) call.store(*controller, player, "controller");
    return !call.failed();
  };
  if constexpr (std::is_void_v<decltype(work(player))>) {
    work(player);
    kept();
  } else {
    const auto made = work(player);
    if (call.deliver(made, nullptr) && kept()) call.deliver(made, result);
  }
}

}  // namespace bearing::c
