#pragma once

#include <span>
#include <stop_token>

#include "generate/layout/place/room_layout.hpp"
#include "generate/layout/plan/layout_settings.hpp"
#include "generate/techniques/mission/quest/quest.hpp"

namespace undercroft::mission {

/// Gives the start, the goal and the rooms of keys and rewards a template of that role, where one has enough doors.
/// Returns how many got one.
int choose_templates(Quest& quest, std::span<const RoomTemplate> templates, Random random);
int count_templates(const Quest& quest);

/// One layout for each level. It takes back the templates for which it finds no place. Throws a UsageError if a level
/// would be too large.
std::vector<layout::RoomLayout> lay_out_levels(Quest& quest, const layout::LayoutSettings& settings, Random random,
                                               const std::stop_token& stop);

}  // namespace undercroft::mission
