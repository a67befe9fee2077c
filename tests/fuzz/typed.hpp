// The target `typed`: the small readers of text, which need no map. An input's first byte chooses one.
#pragma once

#include "fuzz/targets.hpp"

namespace undercroft::fuzz {

std::string feed_typed(Input input);
std::vector<std::string> typed_seeds();

}  // namespace undercroft::fuzz
