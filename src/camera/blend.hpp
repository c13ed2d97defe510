// The picture part of the way from one camera to another.
#pragma once

#include "camera/shot.hpp"

namespace bearing::detail {

/// Chooses the way round, once.
void choose_way(Blend& blend, const Shot& from, const Shot& to, Point pivot, double aspect);

/// The turn from one view to the other as they now are, going the way that was chosen.
double turn_of(const Blend& blend, const Shot& from, const Shot& to);

void elapse_blend(Blend& blend, double time);

/// How far the blend has come, from 0 to 1, with its ease.
double progress(const Blend& blend);

/// How long after its start a blend that tucks in has done so.
double seconds_to_tuck(Blend blend);

/// The path goes round the pivot. If both ends show it, so does all that lies between.
Shot mixed(const Blend& blend, const Shot& from, const Shot& to, Point pivot, double share);

}  // namespace bearing::detail
