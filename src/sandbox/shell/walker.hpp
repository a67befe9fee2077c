#pragma once

#include "sandbox/state/walk_replay.hpp"
#include "sandbox/widgets/page_view.hpp"

namespace undercroft::sandbox {

/// The player's token, the trail behind it and the keys carried.
void draw_walker(const PageView& page_view, const Playthrough& playthrough, const WalkReplay::WalkPosition& now,
                 int level);

}  // namespace undercroft::sandbox
