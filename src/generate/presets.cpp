#include "generate/presets.hpp"

#include "generate/techniques.hpp"

namespace undercroft {

const std::vector<Preset>& built_in_presets() {
    static const std::vector<Preset> all = [] {
        std::vector<Preset> presets;
        for (const std::string& id : built_in_preset_ids()) presets.push_back({id, built_in_preset(id)});
        return presets;
    }();
    return all;
}

std::optional<Recipe> built_in(std::string_view name) {
    if (std::ranges::count(techniques(), name, &Technique::name) > 0) return Recipe{.technique = std::string(name)};
    const auto preset = std::ranges::find(built_in_presets(), name, &Preset::id);
    return preset == built_in_presets().end() ? std::nullopt : std::optional(preset->recipe);
}

std::vector<std::string> built_in_names() {
    std::vector<std::string> known = technique_names();
    for (const Preset& preset : built_in_presets()) known.push_back(preset.id);
    return known;
}

}  // namespace undercroft
