// Searches of the target list. Results do not depend on the list's order.
#pragma once

#include "targeting/seeker.hpp"

namespace bearing::detail {

/// What a press picks.
Mark pick(const Settings& settings, const Seeker& seeker);

Pick explain_pick(const Settings& settings, const Seeker& seeker, Sink<Candidate> why);

/// The next target that way from the present one.
Mark next_target(const Settings& settings, const Seeker& seeker, const Mark& present, Way way);

}  // namespace bearing::detail
