#include "sandbox/tools/stocking_tool/controls.hpp"

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "generate/passes/stocking/settings.hpp"

namespace undercroft::sandbox::stocking_tool {

float half_width() {
    return (width_left() - ImGui::GetStyle().ItemSpacing.x) / 2;
}

void caption_before_icons(std::string_view caption, int icons, Colour colour, Font face) {
    ImGui::AlignTextToFramePadding();
    text(caption, colour, face);
    if (icons > 0) align_right(static_cast<float>(icons) * (ImGui::GetFrameHeight() + px(2)) - px(2));
}

std::string checked_words(const std::string& typed) {
    if (first_bad_byte(typed)) throw Error("That is not valid text. Type it again.");
    return normalised(typed);
}

std::optional<std::string> choose_creature(const std::string& id, const Recipe& recipe, const std::string& profile,
                                           float width) {
    const std::string unset = "Automatic";
    if (!begin_dropdown(id, profile.empty() ? unset : as_title(profile), width, px(244))) return std::nullopt;
    const auto game = game_rules::game_of(recipe, stocking::schema().read(recipe.params).rules);
    std::vector<std::string> options{unset};
    for (const game_rules::Monster& monster : game->monsters) options.push_back(monster.profile.id);
    std::sort(options.begin() + 1, options.end());
    std::optional<std::string> picked = search_list("creature search", std::move(options), false, profile);
    ImGui::EndCombo();
    if (picked == unset) picked->clear();
    return picked;
}

}  // namespace undercroft::sandbox::stocking_tool
