#pragma once

#include "sandbox/state/app_state.hpp"
#include "sandbox/tools/template_tool/template_pictures.hpp"

namespace undercroft::sandbox::template_tool {

/// Whether the map on show has this room, and it is one that a template can be made of.
bool can_be_template(const AppState& app, std::optional<RoomRef> room);

/// The rooms of the map on show that were built to a template.
std::vector<RoomRef> rooms_built_to(const AppState& app, const std::string& name);

/// Under a technique that only keeps templates: a button for each that builds with them.
void technique_buttons(AppState& app);

/// One template's picture, in which a click toggles a door, and its settings.
void template_page(AppState& app, const std::vector<RoomTemplate>& all, size_t index, TemplatePictures& pictures);

}  // namespace undercroft::sandbox::template_tool
