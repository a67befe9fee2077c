#pragma once

#include "generate/regions/rules.hpp"

#include <algorithm>

namespace undercroft::regions {

/// Whether one of the room's keywords puts something there, which in open country makes it a place with a name.
inline bool is_built_on(const Room& room, const RegionRules& rules) {
    return std::ranges::any_of(room.keywords, [&](const std::string& keyword) {
        const KeywordRule* rule = rules.rule_for(keyword);
        return rule && !rule->furniture.empty();
    });
}

}  // namespace undercroft::regions
