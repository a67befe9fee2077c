// Changes to a recipe's templates. Each throws an Error, and changes nothing, if the result would not do.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "generate/templates/written_template.hpp"
#include "params/recipe.hpp"

namespace undercroft {

void change_templates(Recipe& recipe, const std::function<void(std::vector<WrittenTemplate>&)>& change);

/// Adds a room of a map as the last template, under a name that no other has, and returns that name.
std::string save_as_template(Recipe& recipe, const Level& level, RoomId room);
/// Gives a template the look of a room of a map. Its name and the rules for its use stay.
void redraw_template(Recipe& recipe, size_t index, const Level& level, RoomId room);
/// The rooms of the recipe's graph that ask for it follow.
void rename_template(Recipe& recipe, size_t index, const std::string& name);
void toggle_template_door(Recipe& recipe, size_t index, Edge edge);

/// Copies another recipe's templates in place of any of the same names, with those of its own kinds of object that they
/// place. Returns how many there were.
size_t copy_templates(const Recipe& from, Recipe& to);
/// The same for a file that the user chose, and which must have some. An Error names it.
size_t copy_templates_from(std::string_view file, const Recipe& from, Recipe& to);

}  // namespace undercroft
