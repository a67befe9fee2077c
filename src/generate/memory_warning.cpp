#include "generate/memory_warning.hpp"

#include <fmt/core.h>

#include "generate/passes/stocking/settings.hpp"
#include "generate/regions/rules.hpp"

namespace undercroft {

std::optional<std::string> memory_warning(const Recipe& recipe) {
    // Bytes of map for each byte of prose, as measured.
    constexpr int64_t plain = 125;
    constexpr int64_t for_stocking = 500;
    constexpr int64_t for_overlay = 625;
    constexpr int64_t gigabyte = 1'000'000'000;
    const int64_t more =
        (stocking::is_stocked(recipe) ? for_stocking : 0) + (regions::has_regions(recipe) ? for_overlay : 0);
    const int64_t bytes = std::ssize(recipe.text_or_nothing()) * (plain + more);
    if (bytes < gigabyte) return std::nullopt;
    return fmt::format("A text this long needs about {} GB of memory. If that is too much, split it into parts{}.",
                       (bytes + gigabyte / 2) / gigabyte, more > 0 ? ", or leave out stocking and the overlay" : "");
}

}  // namespace undercroft
