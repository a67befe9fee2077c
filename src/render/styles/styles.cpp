#include "render/styles/styles.hpp"

#include "base/error.hpp"
#include "base/wording.hpp"
#include "render/styles/battlemat/battlemat.hpp"
#include "render/styles/blue/blue.hpp"
#include "render/styles/ink/ink.hpp"
#include "render/styles/plain/plain.hpp"

namespace undercroft {

const std::vector<MapStyle>& styles() {
    static const std::vector<MapStyle> all{
        ink::style(),
        blue::style(),
        battlemat::style(),
        plain::style(),
    };
    return all;
}

std::vector<std::string> style_names() {
    std::vector<std::string> known;
    for (const MapStyle& style : styles()) known.emplace_back(style.name);
    return known;
}

const MapStyle& style_named(std::string_view name) {
    const auto found = std::ranges::find(styles(), name, &MapStyle::name);
    if (found == styles().end())
        throw UsageError("view.style cannot be '{}'. Use {}.", shortened(name), listed(style_names()));
    return *found;
}

}  // namespace undercroft
