// Notices a value that goes to and fro.
#pragma once

#include <algorithm>
#include <deque>

namespace bearing::check {

/// A leg is a change of at least `least` against the leg before. Four that are noticed within
/// `window` seconds are a zigzag.
class Zigzag {
 public:
  Zigzag(double least, double window) : least_(least), window_(window) {}

  /// The length of the last whole leg if this change completes a zigzag, or else 0.
  double add(double time, double change) {
    above_low_ = std::max(0.0, above_low_ + change);
    below_high_ = std::max(0.0, below_high_ - change);
    const bool rises = way_ <= 0 && above_low_ >= least_;
    const bool falls = way_ >= 0 && below_high_ >= least_;
    if (!rises && !falls) return 0;

    way_ = rises ? 1 : -1;
    const double last_leg = above_low_ + below_high_;
    (rises ? below_high_ : above_low_) = 0;
    legs_.push_back(time);
    while (time - legs_.front() > window_) legs_.pop_front();
    if (legs_.size() < 4) return 0;
    legs_.clear();
    return last_leg;
  }

  void forget() {
    above_low_ = below_high_ = 0;
    way_ = 0;
    legs_.clear();
  }

 private:
  double least_;
  double window_;
  double above_low_ = 0;
  double below_high_ = 0;
  int way_ = 0;
  std::deque<double> legs_;
};

}  // namespace bearing::check
