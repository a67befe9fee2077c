#include "io/import/open.hpp"

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/generate.hpp"
#include "io/import/reader.hpp"
#include "render/page/draw.hpp"
#include "render/page/tile_settings.hpp"

namespace undercroft {
namespace {

const FileReader& reader_for(std::string_view start, const std::filesystem::path& name) {
    // The first that takes a file reads it, and the last takes any.
    static const std::vector<FileReader> readers{picture_reader(), json_reader(), foundry_scene_reader(), dot_reader(),
                                                 text_reader()};
    return *std::ranges::find_if(readers, [&](const FileReader& reader) {
        return std::ranges::count(reader.endings, ending_of(name)) > 0 || reader.recognises(start);
    });
}

/// For a file too large to be a text. Nothing if it has to be read whole.
std::optional<OpenedFile> open_large_file(const std::filesystem::path& path, uintmax_t size) {
    const ByteSource source = bytes_in_file(path);
    const FileReader& reader = reader_for(source(0), path);
    if (size > reader.largest_size)
        throw Error("it is larger than {} MB. Split it into smaller files.",
                    with_commas(reader.largest_size / megabyte));
    return reader.read_stream ? std::optional(reader.read_stream(source)) : std::nullopt;
}

void find_tileset(OpenedFile& opened, const std::filesystem::path& path) {
    if (tile_schema().read(opened.recipe.view).tileset.empty()) return;
    find_tileset_from(path, opened.recipe.view);
    if (!opened.dungeon) return;
    Dungeon dungeon = *opened.dungeon;
    dungeon.recipe.view = opened.recipe.view;
    opened.dungeon = std::make_shared<const Dungeon>(std::move(dungeon));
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
    OpenedFile opened = naming_the_file(name, [&] { return reader_for(content, name).read(content, name, encoding); });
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
    find_tileset(*opened, path);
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
