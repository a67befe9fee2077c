#include "render/page/tile_settings.hpp"

#include <algorithm>
#include <system_error>

#include "analysis/tile_grid.hpp"
#include "base/error.hpp"
#include "base/parse_text.hpp"
#include "base/platform/system.hpp"
#include "base/unicode.hpp"

namespace undercroft {
namespace {

/// Any `..` stays, since it may come after a link.
std::filesystem::path rooted(const std::filesystem::path& path) {
    return path.has_root_path() ? path : whole_path(".") / path;
}

}  // namespace

const Schema<TileSettings>& tile_schema() {
    static const auto schema =
        Schema<TileSettings>()
            .group("Tiles")
            .add(&TileSettings::tileset,
                 essential(
                     {.name = "tileset",
                      .help = "Your own Tiled tileset, a .tsx or .tsj with a terrain set, to build a tile map from."}))
            .add(&TileSettings::tile_names,
                 {.name = "tile_names",
                  .help = "Pairs our names with the tileset's terrains and classes, as in floor=Sand, wall=Brick.",
                  .verify = [](std::string_view text) { tile_name_pairs(text); }})
            .add(&TileSettings::tiles_per_cell,
                 essential({.name = "tiles_per_cell",
                            .min = 1,
                            .max = most_tiles_per_cell,
                            .help =
                                "How many tiles wide a cell is, and so the narrowest passage. It is raised to 2 for a "
                                "tileset that can draw nothing thinner."}))
            .add(&TileSettings::even_tiles, essential({.name = "even_tiles",
                                                       .help = "Leaves room for a wall between all cells, so that "
                                                               "proportions are exact and levels line up."}));
    return schema;
}

std::string tile_name_key(std::string_view name) {
    constexpr std::u32string_view punctuation = U"_-.,:/()[]";
    std::string key;
    bool after_gap = false;
    CharacterKind last = CharacterKind::other;
    for (size_t at = 0; at < name.size();) {
        const DecodedCharacter next = decode(name, at);
        at += next.length;
        const CharacterKind kind = kind_of(next.code);
        const bool is_gap = kind == CharacterKind::space || punctuation.find(next.code) != std::u32string_view::npos;
        after_gap = after_gap || is_gap || (kind == CharacterKind::upper && last == CharacterKind::lower);
        last = kind;
        if (is_gap || is_formatting(next.code)) continue;
        if (after_gap && !key.empty()) key += '_';
        key += encode(to_lower(next.code));
        after_gap = false;
    }
    return as_choice(key);
}

std::map<std::string, std::string> tile_name_pairs(std::string_view text) {
    std::map<std::string, std::string> pairs;
    for (const std::string_view pair : split_text(text, ",;\n")) {
        if (tile_name_key(pair).empty()) continue;
        const std::vector<std::string_view> sides = split_text(pair, "=");
        if (sides.size() != 2 || tile_name_key(sides[0]).empty() || tile_name_key(sides[1]).empty()) {
            throw UsageError("'{}' is not a pair. Write our name and then the tileset's, as in floor=Sand, wall=Brick.",
                             shortened(pair));
        }
        pairs[tile_name_key(sides[0])] = tile_name_key(sides[1]);
    }
    return pairs;
}

std::string path_from(const std::filesystem::path& folder, const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::path found = std::filesystem::proximate(rooted(file), rooted(folder / "."), error);
    return error ? file.string() : found.generic_string();
}

void find_tileset_from(const std::filesystem::path& file, Values& view) {
    std::string name = tile_schema().read(view).tileset;
    if (name.empty()) return;
    // As typed on Windows.
    std::ranges::replace(name, '\\', '/');
    view["tileset"] = rooted(file.parent_path() / name).string();
}

void name_tileset_for(const std::filesystem::path& file, Values& view) {
    const std::string name = tile_schema().read(view).tileset;
    if (!name.empty()) view["tileset"] = path_from(file.parent_path(), name);
}

}  // namespace undercroft
