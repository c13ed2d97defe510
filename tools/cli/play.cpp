#include "cli/commands.hpp"
namespace bearing::cli {
Status play(const PlayOptions&) { return bad_input; }
}  // namespace bearing::cli
