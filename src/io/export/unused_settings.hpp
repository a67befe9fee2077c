#pragma once

#include "io/export/export.hpp"

namespace undercroft {

/// Why a view parameter of the recipe has no effect on any file of the plan, as a sentence. Empty if it has one.
/// A plan that shows no view, such as one with no files, is judged as the window would draw the recipe.
std::string why_view_is_unused(const Param& param, const Recipe& recipe, const ExportPlan& plan);

/// The same for a parameter of the technique or a pass.
std::string why_unused(const Param& param, const Recipe& recipe);

}  // namespace undercroft
