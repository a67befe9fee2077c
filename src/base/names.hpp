#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace undercroft {

/// An enum gets its spellings from a `names_of` overload beside it, listed in the enum's order.
template <class... Words>
constexpr auto names(Words... words) {
    return std::array<std::string_view, sizeof...(Words)>{words...};
}

template <class Enum>
constexpr std::string_view name_of(Enum value) {
    return names_of(value)[static_cast<size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> named(std::string_view name) {
    constexpr auto all = names_of(Enum{});
    for (size_t i = 0; i < all.size(); ++i) {
        if (all[i] == name) return static_cast<Enum>(i);
    }
    return std::nullopt;
}

template <class Enum>
std::vector<std::string> all_names() {
    constexpr auto all = names_of(Enum{});
    return {all.begin(), all.end()};
}

}  // namespace undercroft
