#include "model/room_roles.hpp"

#include <charconv>

namespace undercroft {
namespace {

constexpr std::string_view key_area_prefix = "BEHIND_KEY_";

}  // namespace

std::optional<DerivedRole> derived_role_named(std::string_view role) {
    static constexpr auto all = names_of(DerivedRole{});
    const auto found = std::ranges::find(all, role);
    if (found == all.end()) return std::nullopt;
    return static_cast<DerivedRole>(found - all.begin());
}

std::string key_area_role(int key) {
    return std::string(key_area_prefix) + std::to_string(key);
}

std::optional<int> key_of_area(std::string_view role) {
    if (!role.starts_with(key_area_prefix)) return std::nullopt;
    const std::string_view digits = role.substr(key_area_prefix.size());
    int key = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), key);
    if (error != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
    return key;
}

bool has_derived_roles(const Room& room) {
    // Every room has one of the depths.
    return std::ranges::any_of(
        room.roles, [](const std::string& role) { return derived_role_named(role) >= DerivedRole::cut_off; });
}

std::vector<std::string> designers_roles(const Room& room) {
    const bool is_mixed = has_derived_roles(room);
    std::vector<std::string> own;
    for (const std::string& role : room.roles) {
        if (role != start_room_role && role != goal_room_role && !(is_mixed && is_derived_role(role)))
            own.push_back(role);
    }
    return own;
}

}  // namespace undercroft
