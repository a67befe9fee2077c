#include "base/error.hpp"
#include "generate/techniques.hpp"
#include "io/import/maps/read_map.hpp"
#include "io/import/object_pictures.hpp"
#include "io/import/reader.hpp"
#include "io/import/text_file.hpp"
#include "model/object_catalog.hpp"
#include "render/page/draw.hpp"

namespace undercroft {
namespace {

/// Shorthand may start with a brace too, so a file of another name must mention a format that we know.
bool looks_like_json(std::string_view content) {
    for (;;) {
        content.remove_prefix(std::min(content.find_first_not_of(" \t\r\n\xEF\xBB\xBF"), content.size()));
        if (!content.starts_with("//") && !content.starts_with("/*")) break;
        const std::string_view close = content[1] == '/' ? "\n" : "*/";
        const size_t end = content.find(close, 2);
        if (end == std::string_view::npos) return false;
        content.remove_prefix(end + close.size());
    }
    const auto has = [&](std::string_view words) { return content.find(words) != std::string_view::npos; };
    return content.starts_with('{') &&
           (has("\"undercroft-") || has("\"cell_bit\"") || (has("\"rects\"") && has("\"doors\"")));
}

OpenedFile open_foreign_json(const ByteSource& source, std::vector<std::string> warnings) {
    OpenedFile opened{.kind = FileKind::imported_map, .warnings = std::move(warnings)};
    Recipe recipe{.technique = technique_offering(Capability::imported_map).name};
    const SharedJson json = parse_json(source, opened.warnings);
    imported_map_table().write(recipe, read_map(Field(*json)));
    // Enough for all the notes of a Watabou map, which its own page shows.
    recipe.view["most_notes"] = 20;
    opened.recipe = completed(std::move(recipe), opened.warnings);
    return opened;
}

OpenedFile open_json(const ByteSource& source, const std::filesystem::path& folder, std::vector<std::string> warnings) {
    OpenedFile opened{.warnings = warnings};
    SavedFile saved;
    try {
        saved = read_saved(source, opened.warnings);
    } catch (const ForeignJson&) {
        return open_foreign_json(source, std::move(warnings));
    }
    opened.recipe = std::move(saved.recipe);
    std::erase_if(opened.recipe.view, [&](const auto& entry) {
        if (!opened.recipe.params.contains(entry.first) || find_param(view_params(), entry.first)) return false;
        opened.warnings.push_back(fmt::format(R"('{}' was ignored. Move it from "view" to "params".)", entry.first));
        return true;
    });
    complete(opened.recipe.view, view_params(), opened.warnings);
    const bool has_new_pictures = embed_object_pictures(opened.recipe, folder, opened.warnings);
    if (saved.dungeon) {
        opened.kind = FileKind::dungeon;
        saved.dungeon->recipe.view = opened.recipe.view;
        if (has_new_pictures) {
            saved.dungeon->recipe.tables = opened.recipe.tables;
            ObjectCatalog(opened.recipe).define_features(*saved.dungeon);
        }
        opened.dungeon = std::make_shared<const Dungeon>(std::move(*saved.dungeon));
    }
    return opened;
}

OpenedFile open_json_content(std::string_view content, const std::filesystem::path& name, const Encoding& encoding) {
    if (content.size() > largest_text) return open_json(bytes_in_memory(content), name.parent_path(), {});
    // What a person could have typed may be in any encoding that their editor likes.
    std::vector<std::string> warnings;
    const std::string json = as_utf8(content, encoding, warnings);
    return open_json(bytes_in_memory(without_fence(json)), name.parent_path(), std::move(warnings));
}

}  // namespace

FileReader json_reader() {
    return {
        {".json", ".jsonc"}, looks_like_json, largest_dungeon_file, open_json_content, [](const ByteSource& source) {
            return open_json(source, {}, {});
        }};
}

}  // namespace undercroft
