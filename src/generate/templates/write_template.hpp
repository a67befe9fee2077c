#pragma once

#include "generate/templates/written_template.hpp"

namespace undercroft {

/// A template of one room, as the marks that give it again.
WrittenTemplate written_form_of(const RoomTemplate& design);

/// Types or rubs out the + at an edge of the built plan. A new one replaces any that it would touch. The table must be
/// read again for the built plan to follow.
void toggle_door_mark(WrittenTemplate& written, Edge edge);

}  // namespace undercroft
