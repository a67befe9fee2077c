#pragma once

#include "sandbox/panels/page_view.hpp"
#include "sandbox/state/walk.hpp"

namespace undercroft::sandbox {

/// The player's token, the trail behind it and the keys in hand.
void draw_walker(const PageView& page_view, const Playthrough& playthrough, const Walk::Moment& now, int level);

}  // namespace undercroft::sandbox
