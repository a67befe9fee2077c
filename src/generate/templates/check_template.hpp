#pragma once

#include "generate/templates/written_template.hpp"

namespace undercroft {

/// Fails unless every map that uses the template will pass the check, whichever of its doors are opened.
void check_template(const Field& entry, const WrittenTemplate& written);

}  // namespace undercroft
