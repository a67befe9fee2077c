#include "io/import/table_file.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "generate/passes/stocking/theme_table.hpp"
#include "io/import/text_file.hpp"

namespace undercroft {

void use_table_file(Recipe& recipe, std::string_view bytes, const std::filesystem::path& name, UseTableFile use,
                    std::vector<std::string>& warnings) {
    try {
        const std::string text = as_utf8(bytes, {}, warnings);
        const std::string_view json = without_fence(text);
        if (const SharedJson parsed = parse_json(json); (*parsed).contains("format"))
            throw Error("It is a dungeon or a preset. Open it instead.");
        const std::optional<SharedJson> theme = recipe.shared_table(stocking::theme_table().name);
        use(recipe, json);
        if (recipe.shared_table(stocking::theme_table().name) != theme) stocking::theme_table().read(recipe, &warnings);
    } catch (const Error& error) {
        throw Error("Cannot use {}: {}", name.string(), error.what());
    }
}

}  // namespace undercroft
