#pragma once

#include "cli/commands.hpp"
#include "playground/app.hpp"

namespace bearing::cli {

/// What `bearing play` opens with: its world, its settings and the file that they are saved to.
playground::Launch launch_of(const PlayOptions& options);

}  // namespace bearing::cli
