#include "formats/open.hpp"

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "drawing/draw.hpp"
#include "dungeon/dungeon_json.hpp"
#include "formats/png.hpp"
#include "formats/text_file.hpp"
#include "generate/generate.hpp"
#include "generate/techniques.hpp"

namespace undercroft {
namespace {

/// Above the longest text that a recipe can hold, and the largest dungeon that is put into a picture.
constexpr size_t largest_in_picture = 64 * megabyte;

/// Shorthand may start with a brace too, so a file of another name must mention our format.
bool looks_like_json(std::string_view content) {
    const size_t first = content.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    return first != std::string_view::npos && content[first] == '{' &&
           content.find("\"undercroft-") != std::string_view::npos;
}

Opened open_json(std::string_view content) {
    Opened opened;
    // What a person could have typed may be in any encoding that their editor likes.
    const SharedJson json =
        content.size() <= largest_text ? parse_json(as_utf8(content, opened.warnings)) : parse_json(content);
    const Field file(*json);
    const std::string format = file.text_or("format", file.find("technique") ? recipe_format : "");
    if (format == recipe_format) {
        opened.recipe = completed(read_recipe(file, opened.warnings), opened.warnings);
        const int revision = technique_named(opened.recipe.technique).revision;
        if (opened.recipe.revision != revision) {
            opened.warnings.push_back(
                fmt::format("This was saved with revision {} of {}, which is now at revision {}. The map may differ.",
                            opened.recipe.revision, opened.recipe.technique, revision));
        }
    } else if (format == dungeon_format) {
        Dungeon dungeon = read_dungeon(file, opened.warnings);
        opened.kind = FileKind::dungeon;
        opened.recipe = dungeon.recipe = completed(dungeon.recipe, opened.warnings);
        opened.dungeon = std::make_shared<const Dungeon>(std::move(dungeon));
    } else {
        throw Error(R"(it is not an Undercroft file. Its "format" must be "{}" or "{}".)", recipe_format,
                    dungeon_format);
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
        if (ending_of(name) == ".json" || looks_like_json(content)) return open_json(content);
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

bool same_map(const Recipe& a, const Recipe& b) {
    return a.technique == b.technique && a.seed == b.seed && a.params == b.params && a.text == b.text &&
           a.tables == b.tables && a.edits == b.edits;
}

}  // namespace undercroft
