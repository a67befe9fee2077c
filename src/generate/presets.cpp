#include "generate/presets.hpp"

#include "base/embedded.hpp"

namespace undercroft {

const std::vector<Preset>& built_in_presets() {
    static const std::vector<Preset> all = [] {
        constexpr std::string_view folder = "presets/";
        std::vector<Preset> presets;
        for (const EmbeddedFile& file : embedded_files()) {
            if (!file.path.starts_with(folder) || file.path.starts_with("presets/tables/")) continue;
            const std::string_view id = file.path.substr(folder.size(), file.path.rfind('.') - folder.size());
            presets.push_back({std::string(id), built_in_preset(id)});
        }
        return presets;
    }();
    return all;
}

Recipe built_in_preset(std::string_view id) {
    const SharedJson json = parse_json(embedded_file(fmt::format("presets/{}.json", id)));
    std::vector<std::string> warnings;
    Recipe recipe = read_recipe(Field(*json), warnings);
    if (!warnings.empty()) throw Error("presets/{}.json: {}", id, warnings.front());
    return recipe;
}

}  // namespace undercroft
