#include "formats/open.hpp"

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "drawing/draw.hpp"
#include "formats/png.hpp"
#include "formats/text_file.hpp"
#include "generate/generate.hpp"

namespace undercroft {
namespace {

/// Above the longest text that a recipe can hold, and the largest dungeon that is put into a picture.
constexpr size_t largest_in_picture = 64 * megabyte;

/// Shorthand may start with a brace too, so a file of another name must mention our format.
bool looks_like_json(std::string_view content) {
    for (;;) {
        content.remove_prefix(std::min(content.find_first_not_of(" \t\r\n\xEF\xBB\xBF"), content.size()));
        if (!content.starts_with("//") && !content.starts_with("/*")) break;
        const std::string_view close = content[1] == '/' ? "\n" : "*/";
        const size_t end = content.find(close, 2);
        if (end == std::string_view::npos) return false;
        content.remove_prefix(end + close.size());
    }
    return content.starts_with('{') && content.find("\"undercroft-") != std::string_view::npos;
}

Opened open_json(std::string_view content) {
    Opened opened;
    // What a person could have typed may be in any encoding that their editor likes.
    Saved saved = content.size() <= largest_text ? read_saved(as_utf8(content, opened.warnings), opened.warnings)
                                                 : read_saved(content, opened.warnings);
    opened.recipe = std::move(saved.recipe);
    std::erase_if(opened.recipe.view, [&](const auto& entry) {
        if (!opened.recipe.params.contains(entry.first) || find_param(view_params(), entry.first)) return false;
        opened.warnings.push_back(fmt::format(R"('{}' was ignored. Move it from "view" to "params".)", entry.first));
        return true;
    });
    complete(opened.recipe.view, view_params(), opened.warnings);
    if (saved.dungeon) {
        opened.kind = FileKind::dungeon;
        saved.dungeon->recipe.view = opened.recipe.view;
        opened.dungeon = std::make_shared<const Dungeon>(std::move(*saved.dungeon));
    }
    if (auto warning = memory_warning(opened.recipe.text_or_nothing().size()))
        opened.warnings.push_back(std::move(*warning));
    return opened;
}

Opened open_picture(std::string_view content) {
    const auto payload = read_payload(content, largest_in_picture);
    if (!payload)
        throw Error(
            "this picture holds no dungeon. Open a PNG as Undercroft exported it; editors and chat programs strip the "
            "dungeon out.");
    Opened opened = open_json(*payload);
    opened.kind = FileKind::picture;
    return opened;
}

}  // namespace

Opened open_content(std::string_view content, const std::filesystem::path& name) {
    try {
        if (is_png(content)) return open_picture(content);
        if (ending_of(name) == ".png") throw Error("it is not a PNG, despite its name. Export it again.");
        if (ending_of(name) == ".json" || ending_of(name) == ".jsonc" || looks_like_json(content))
            return open_json(content);
        Opened opened{FileKind::text};
        opened.recipe = completed({.technique = "shorthand", .text = decode_text(content, opened.warnings)});
        return opened;
    } catch (const Error& error) {
        throw Error("Cannot open {}: {}", name.string(), error.what());
    } catch (const std::bad_alloc&) {
        throw Error("Cannot open {}: there is not enough memory. Close other programs, or use a smaller file.",
                    name.string());
    }
}

Opened open_file(const std::filesystem::path& path) {
    return open_content(read_file(path, ending_of(path) == ".txt" ? largest_text : largest_file), path);
}

Recipe completed(Recipe recipe, std::vector<std::string>& warnings) {
    complete(recipe, warnings);
    complete(recipe.view, view_params(), warnings);
    return recipe;
}

Recipe completed(Recipe recipe) {
    std::vector<std::string> warnings;
    return completed(std::move(recipe), warnings);
}

}  // namespace undercroft
