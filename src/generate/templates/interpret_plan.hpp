#pragma once

#include "generate/templates/written_template.hpp"

namespace undercroft {

/// Works out the plan and the doors of `written.built`. `entry` is where it was read from, to name a mistake's place.
void interpret_plan(const Field& entry, WrittenTemplate& written);

}  // namespace undercroft
