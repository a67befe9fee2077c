#include "generate/regions/design_roles.hpp"

#include <algorithm>
#include <map>
#include "base/error.hpp"
#include "model/room_roles.hpp"

namespace undercroft::regions {
namespace {

/// Higher for a role that fewer rooms have. A designer's own come first, and the area of a key last.
int rarity_of(const std::string& role) {
    constexpr int derived_count = static_cast<int>(names_of(DerivedRole{}).size());
    if (const std::optional<DerivedRole> derived = derived_role_named(role))
        return 1 + derived_count - static_cast<int>(*derived);
    return key_of_area(role) ? 1 : 2 + derived_count;
}

bool any_requires_roles(const RegionRules& rules) {
    return std::ranges::any_of(rules.designs, [](const RoomDesign& design) { return !design.roles.empty(); });
}

}  // namespace

bool has_role_named(const Room& room, const std::string& role) {
    const auto is_respelt = [](char c) { return c == ' ' || (c & 0x80) != 0; };
    return std::ranges::any_of(room.roles, [&](const std::string& own) {
        return own == role || (std::ranges::any_of(own, is_respelt) && as_keyword(own) == role);
    });
}

DesignRoles::DesignRoles(const RegionRules& rules) {
    if (!any_requires_roles(rules)) return;
    for (const RoomDesign& design : rules.designs) required_.push_back(design.roles);
}

DesignRoles::DesignRoles(const Dungeon& dungeon) {
    std::shared_ptr<const RegionRules> rules;
    try {
        rules = rules_of(dungeon.recipe);
    } catch (const Error&) {
        // A saved map opens in spite of a mistake in its tables, and generating reports that.
        return;
    }
    if (!any_requires_roles(*rules)) return;
    std::map<std::string_view, const Keywords*> by_name;
    for (const RoomDesign& design : rules->designs) {
        if (!design.roles.empty()) by_name.emplace(design.name, &design.roles);
    }
    for (const CatalogEntry& entry : dungeon.catalog) {
        const auto found = by_name.find(entry.name);
        required_.push_back(found == by_name.end() ? Keywords() : *found->second);
    }
}

Keywords DesignRoles::lacking(int entry, const Room& room) const {
    Keywords lacked;
    if (empty()) return lacked;
    for (const std::string& role : required_[entry]) {
        if (!has_role_named(room, role)) lacked.push_back(role);
    }
    return lacked;
}

std::vector<int> DesignRoles::allowed(std::vector<int> entries, const Room& room) const {
    if (empty()) return entries;
    const auto is_had = [&](const std::string& role) { return has_role_named(room, role); };
    std::erase_if(entries, [&](int entry) { return !std::ranges::all_of(required_[entry], is_had); });
    return entries;
}

void DesignRoles::keep_most_particular(std::vector<int>& entries) const {
    if (empty()) return;
    const auto rank = [&](int entry) {
        int rarest = 0;
        for (const std::string& role : required_[entry]) rarest = std::max(rarest, rarity_of(role));
        return std::pair(rarest, required_[entry].size());
    };
    std::pair<int, size_t> best;
    for (const int entry : entries) best = std::max(best, rank(entry));
    std::erase_if(entries, [&](int entry) { return rank(entry) != best; });
}

}  // namespace undercroft::regions
