#pragma once

#include "analysis/check.hpp"

namespace undercroft::regions {

/// Each room has the keywords of the regions over it, and a design that carries them all whenever one does.
void check_rooms(const Dungeon& dungeon, Faults& faults);

/// That, and: every room can be reached, themes meet only at ways, exits and their keywords agree, and every lock
/// has a key and cannot be walked around.
void check_world(const Dungeon& dungeon, const Links& links, Faults& faults);

}  // namespace undercroft::regions
