#pragma once

#include <memory>
#include <vector>

#include "generate/templates/written_template.hpp"
#include "params/recipe.hpp"

namespace undercroft {

inline constexpr int most_templates = 1000;
inline constexpr int heaviest_template = 100;

/// The recipe's table `templates`. Every technique carries it, and those with `Capability::templates` build to it.
const TypedTable<std::vector<WrittenTemplate>>& room_template_table();

/// The user's templates, each with a name of its own. Empty if there are none. An Error names the place of a mistake.
std::shared_ptr<const std::vector<RoomTemplate>> templates_of(const Recipe& recipe);

/// An entry of classic's `special_rooms`, which has only the fields that release 1.0.0 knew.
FieldType<WrittenTemplate> special_room_type();

}  // namespace undercroft
