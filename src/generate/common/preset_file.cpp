#include "generate/common/preset_file.hpp"

#include "base/embedded.hpp"

namespace undercroft {

Recipe built_in_preset(std::string_view id) {
    const SharedJson json = parse_json(embedded_file(fmt::format("presets/{}.json", id)));
    std::vector<std::string> warnings;
    Recipe recipe = read_recipe(Field(*json), warnings);
    if (!warnings.empty()) throw Error("presets/{}.json: {}", id, warnings.front());
    return recipe;
}

std::vector<std::string> built_in_preset_ids() {
    constexpr std::string_view folder = "presets/";
    std::vector<std::string> ids;
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.path.starts_with(folder) && file.path.find('/', folder.size()) == std::string_view::npos)
            ids.emplace_back(file.path.substr(folder.size(), file.path.rfind('.') - folder.size()));
    }
    return ids;
}

}  // namespace undercroft
