#include "generate/regions/overlay_tables.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "base/embedded.hpp"
#include "generate/common/preset_file.hpp"
#include "generate/regions/rules.hpp"

namespace undercroft::regions {
namespace {

constexpr std::string_view overlays_folder = "presets/overlays/";
constexpr std::string_view common_tables = "presets/overlays/common.json";
constexpr std::string_view fallback_theme = "fortress";

std::string word_for(std::string_view theme) {
    return as_keyword(theme) + "_THEME";
}

/// The text of each theme's file, by its word.
std::map<std::string, std::string_view> theme_files() {
    std::map<std::string, std::string_view> files;
    for (const EmbeddedFile& file : embedded_files()) {
        if (!file.path.starts_with(overlays_folder) || file.path == common_tables) continue;
        const std::string_view name = file.path.substr(overlays_folder.size());
        files.emplace(word_for(name.substr(0, name.rfind('.'))), file.content);
    }
    return files;
}

}  // namespace

Tables overlay_tables() {
    const SharedJson common = parse_json(embedded_file(common_tables));
    Json layers = (*common).at("layers");
    Json catalog = Json::array();
    const auto add_designs = [&](const Json& file) {
        for (const Json& design : file.at("catalog")) catalog.push_back(design);
    };
    for (const auto& [word, text] : theme_files()) {
        const SharedJson file = parse_json(text);
        for (Json keyword : (*file).at("keywords")) {
            keyword["on"] = word;
            layers.front()["keywords"].push_back(std::move(keyword));
        }
        add_designs(*file);
    }
    add_designs(*common);
    return {{layers_table().name, SharedJson(std::move(layers))},
            {catalog_table().name, SharedJson(std::move(catalog))}};
}

const Keywords& theme_words() {
    static const Keywords words = [] {
        Keywords all;
        for (const auto& file : theme_files()) all.push_back(file.first);
        return all;
    }();
    return words;
}

std::string theme_word(std::string_view theme) {
    const std::string word = word_for(theme);
    return has(theme_words(), word) ? word : word_for(fallback_theme);
}

Recipe with_format_1_overlay_tables(Recipe recipe) {
    const bool has_only_one =
        recipe.tables.contains(layers_table().name) != recipe.tables.contains(catalog_table().name);
    if (recipe.technique != technique_name && has_only_one)
        recipe.tables.merge(built_in_preset("furnished-vaults").tables);
    return recipe;
}

}  // namespace undercroft::regions
