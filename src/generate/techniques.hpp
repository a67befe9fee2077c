#pragma once

#include "generate/common/technique.hpp"

namespace undercroft {

/// Each technique's parameters include those of the passes.
const std::vector<Technique>& techniques();
const std::vector<GenerationPass>& passes();

std::vector<std::string> technique_names();
/// Throws a UsageError that suggests the nearest name.
const Technique& technique_named(std::string_view name);

bool offers(const Recipe& recipe, Capability capability);
/// The first that does.
const Technique& technique_offering(Capability capability);
/// The names of all that do.
std::vector<std::string> techniques_offering(Capability capability);
/// The one that a plain text is given to.
const Technique& text_technique();

}  // namespace undercroft
