#pragma once

#include "generate/techniques/classic/place/place_rooms.hpp"

namespace undercroft::classic {

/// Counts the user's templates among one level's rooms as used.
void take_templates(const std::vector<PlannedRoom>& rooms, TemplateChooser& templates);

/// Names the templates that are too large for the map, or says that none found a place.
void note_unused_templates(const TemplateChooser& templates, const ClassicSettings& settings, std::vector<Note>& notes);

}  // namespace undercroft::classic
