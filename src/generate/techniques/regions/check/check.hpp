#pragma once

#include "analysis/check.hpp"

namespace undercroft::regions {

/// Every room can be reached and has its keywords and design, themes meet only at connectors, exits and their keywords
/// agree, and every lock has a key and cannot be walked around.
void check_world(const Dungeon& dungeon, const Links& links, Faults& faults);

}  // namespace undercroft::regions
