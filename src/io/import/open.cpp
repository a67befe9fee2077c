#include "io/import/open.hpp"

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "generate/generate.hpp"
#include "generate/techniques.hpp"
#include "io/png/png.hpp"
#include "render/page/draw.hpp"

namespace undercroft {
namespace {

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

bool is_json(std::string_view start, const std::filesystem::path& name) {
    return ending_of(name) == ".json" || ending_of(name) == ".jsonc" || looks_like_json(start);
}

/// JSON copied from a chat or a README comes between two lines of ```. Its lines keep their numbers.
std::string_view without_fence(std::string_view json) {
    const size_t first_break = json.find('\n');
    const size_t end = json.rfind("```");
    if (!json.starts_with("```") || end < first_break ||
        json.find_first_not_of("` \r\n", end) != std::string_view::npos)
        return json;
    return json.substr(first_break, end - first_break);
}

OpenedFile open_json(const ByteSource& source, std::vector<std::string> warnings = {}) {
    OpenedFile opened{.warnings = std::move(warnings)};
    SavedFile saved = read_saved(source, opened.warnings);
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

OpenedFile open_picture(std::string_view content) {
    const auto payload = read_payload(content, largest_in_picture);
    if (!payload)
        throw Error(
            "this picture holds no dungeon. Open the game master's PNG as Undercroft exported it. One for the players "
            "or the table has none, and editors and chat programs strip it out.");
    OpenedFile opened = open_json(bytes_in_memory(*payload));
    opened.kind = FileKind::picture;
    return opened;
}

OpenedFile open_any(std::string_view content, const std::filesystem::path& name, const Encoding& encoding) {
    if (is_png(content)) return open_picture(content);
    if (ending_of(name) == ".png") throw Error("it is not a PNG, despite its name. Export it again.");
    std::vector<std::string> warnings;
    if (!is_json(content, name)) {
        SharedText text = decode_text(content, name, encoding, warnings);
        return {FileKind::text, completed({.technique = text_technique().name, .text = std::move(text)}), nullptr,
                std::move(warnings)};
    }
    if (content.size() > largest_text) return open_json(bytes_in_memory(content));
    // What a person could have typed may be in any encoding that their editor likes.
    const std::string json = as_utf8(content, encoding, warnings);
    return open_json(bytes_in_memory(without_fence(json)), std::move(warnings));
}

/// For a file too large to be a text. Nothing if it is a picture, which is read whole.
std::optional<OpenedFile> open_large_file(const std::filesystem::path& path, uintmax_t size) {
    const ByteSource source = bytes_in_file(path);
    if (is_png(source(0))) return std::nullopt;
    const size_t limit = is_json(source(0), path) ? largest_dungeon_file : largest_text;
    if (size > limit)
        throw Error("it is larger than {} MB. Split it into smaller files.", with_commas(limit / megabyte));
    return open_json(source);
}

template <class Open>
auto naming_the_file(const std::filesystem::path& name, const Open& open) {
    try {
        return open();
    } catch (const Error& error) {
        throw FileError("Cannot open {}: {}", name.string(), error.what());
    } catch (const std::bad_alloc&) {
        throw FileError("Cannot open {}: there is not enough memory. Close other programs, or use a smaller file.",
                        name.string());
    }
}

}  // namespace

OpenedFile open_content(std::string_view content, const std::filesystem::path& name, const Encoding& encoding) {
    OpenedFile opened = naming_the_file(name, [&] { return open_any(content, name, encoding); });
    opened.encoding = encoding;
    return opened;
}

OpenedFile open_file(const std::filesystem::path& path, const Encoding& encoding) {
    const std::optional<FileStamp> stamp = stamp_of(path);
    std::optional<OpenedFile> opened;
    if (stamp && stamp->size > largest_text)
        opened = naming_the_file(path, [&] { return open_large_file(path, stamp->size); });
    if (!opened)
        opened = open_content(read_file(path, ending_of(path) == ".txt" ? largest_text : largest_file), path, encoding);
    opened->stamp = stamp;
    return *std::move(opened);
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
