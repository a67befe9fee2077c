#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <utility>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/parse_text.hpp"
#include "base/wording.hpp"
#include "io/import/encoding.hpp"
#include "io/tiles/tileset_file.hpp"
#include "io/tiles/tsx_as_json.hpp"
#include "model/colour_text.hpp"
#include "render/page/tile_settings.hpp"

namespace undercroft::tiles {
namespace {

constexpr size_t largest_tileset_file = 16 * megabyte;
constexpr int most_tileset_tiles = 1'000'000;
constexpr int longest_tile_side = 4096;
constexpr int longest_image_side = 100'000;
constexpr int longest_span = 64;
constexpr size_t most_wang_sets = 256;
/// As in Tiled.
constexpr size_t most_wang_colours = 254;

int integer_or(const Field& owner, std::string_view name, int min, int max, int otherwise = 0) {
    const std::optional<Field> field = owner.find(name);
    return field ? field->integer(min, max) : otherwise;
}

TileImage image_in(const Field& owner, const std::filesystem::path& folder) {
    if (!owner.find("image")) return {};
    std::string name = owner["image"].text();
    if (name.empty())
        throw Error("a picture has no file. In Tiled, choose one under Tileset > Tileset Properties > Image.");
    std::ranges::replace(name, '\\', '/');
    return {folder / name,
            {integer_or(owner, "imagewidth", 0, longest_image_side),
             integer_or(owner, "imageheight", 0, longest_image_side)},
            parse_colour(owner.text_or("transparentcolor"))};
}

void read_property(const Field& property, Tile& tile) {
    const std::string name = tile_name_key(property.text_or("name"));
    const std::optional<Field> field = property.find("value");
    if (!field || !field->json().is_primitive()) return;
    const std::string value = tile_name_key(to_text(field->value()));
    // A game may have its own use for these names, so a value that we cannot use is passed over.
    const int count = std::clamp(parse_number<int>(value).value_or(1), 1, longest_span + 1);
    if (name == "facing") tile.facing = named<Side>(value);
    if (name == "repeat") tile.repeats = value == "true" || value == "1";
    if (name == "width") tile.span.x = count;
    if (name == "height") tile.span.y = count;
}

Tile tile_in(const Field& field, const std::filesystem::path& folder) {
    // Tiled 1.9 alone calls it "class".
    Tile tile{.type = field.text_or("type", field.text_or("class")), .image = image_in(field, folder)};
    if (const std::optional<Field> probability = field.find("probability")) {
        if (!probability->json().is_number() || !(probability->json().get<double>() >= 0))
            probability->fail("must be a number, 0 or more.");
        tile.probability = probability->json().get<double>();
    }
    const auto pixels = [&](std::string_view name) { return integer_or(field, name, 0, longest_image_side); };
    tile.part = {pixels("x"), pixels("y"), pixels("width"), pixels("height")};
    for (const Field& property : field.items_of("properties")) read_property(property, tile);
    return tile;
}

void read_tiles(const Field& file, Tileset& tileset) {
    const std::filesystem::path folder = tileset.path.parent_path();
    tileset.image = image_in(file, folder);
    if (!tileset.image.path.empty()) {
        const auto fitting = [&](int pixels, int tile) {
            return std::max(0, (pixels - tileset.margin + tileset.spacing) / (tile + tileset.spacing));
        };
        const int64_t rows = fitting(tileset.image.size.y, tileset.tile_size.y);
        tileset.columns =
            integer_or(file, "columns", 0, most_tileset_tiles, fitting(tileset.image.size.x, tileset.tile_size.x));
        tileset.tile_count =
            integer_or(file, "tilecount", 0, most_tileset_tiles,
                       static_cast<int>(std::min<int64_t>(rows * tileset.columns, most_tileset_tiles)));
        if (tileset.columns == 0 || tileset.tile_count == 0)
            throw Error("it has no tiles. Open it in Tiled, see that its picture shows, and save it again.");
        const int64_t farthest = std::max(tileset.columns, tileset.tile_count / tileset.columns);
        if (farthest * (std::min(tileset.tile_size.x, tileset.tile_size.y) + tileset.spacing) > longest_image_side)
            throw Error("its tiles reach past {} pixels. In Tiled, use a smaller picture.",
                        with_commas(longest_image_side));
    }
    for (const Field& field : file.items_of("tiles")) {
        const int id = field["id"].integer(0, most_tileset_tiles);
        Tile tile = tile_in(field, folder);
        // Tiled keeps what was said of tiles that a smaller picture has lost.
        if (tileset.is_collection() ? tile.image.path.empty() : id >= tileset.tile_count) continue;
        const bool block_fits = !tileset.is_collection() && id % tileset.columns + tile.span.x <= tileset.columns &&
                                id + int64_t{tile.span.y - 1} * tileset.columns + tile.span.x <= tileset.tile_count;
        if (!block_fits || std::max(tile.span.x, tile.span.y) > longest_span) tile.span = {1, 1};
        if (tile != Tile()) tileset.tiles[id] = std::move(tile);
    }
    if (tileset.is_collection()) tileset.tile_count = static_cast<int>(tileset.tiles.size());
}

std::vector<WangColour> colours_in(const std::vector<Field>& fields) {
    if (fields.size() > most_wang_colours)
        throw Error("a terrain set has more than {} terrains. In Tiled, remove some.", most_wang_colours);
    std::vector<WangColour> colours;
    colours.reserve(fields.size());
    for (const Field& field : fields)
        colours.push_back({field.text_or("name"), parse_colour(field.text_or("color")).value_or(0)});
    return colours;
}

WangSet wang_set_in(const Field& field) {
    WangSet set{field.text_or("name"), field.find("type") ? field["type"].choice<WangKind>() : WangKind::mixed,
                colours_in(field.items_of("colors"))};
    if (set.colours.empty() && !field.items_of("wangtiles").empty())
        throw Error(
            "its Wang sets are in the form of Tiled 1.4 or before. Open it in a later Tiled, and save it again.");
    for (const Field& tile : field.items_of("wangtiles")) {
        WangTile& added = set.tiles.emplace_back(WangTile{tile["tileid"].integer(0, most_tileset_tiles)});
        std::ranges::transform(tile["wangid"].items(added.colours.size()), added.colours.begin(),
                               [&](const Field& colour) {
                                   return static_cast<uint8_t>(colour.integer(0, static_cast<int>(set.colours.size())));
                               });
    }
    return set;
}

/// Before Tiled 1.5, each tile had the terrains of its corners: NW, NE, SW and SE.
WangSet old_terrains_in(const Field& file) {
    constexpr std::array<size_t, 4> places{7, 1, 5, 3};
    WangSet set{"Terrains", WangKind::corner, colours_in(file.items_of("terrains"))};
    for (const Field& tile : file.items_of("tiles")) {
        if (set.colours.empty() || !tile.find("terrain")) continue;
        const std::vector<Field> corners = tile["terrain"].items(places.size());
        WangTile& added = set.tiles.emplace_back(WangTile{tile["id"].integer(0, most_tileset_tiles)});
        for (size_t i = 0; i < places.size(); ++i)
            added.colours[places[i]] = corners[i].integer(-1, static_cast<int>(set.colours.size()) - 1) + 1;
    }
    return set;
}

void read_wang_sets(const Field& file, Tileset& tileset) {
    const std::vector<Field> sets = file.items_of("wangsets");
    if (sets.size() > most_wang_sets)
        throw Error("it has more than {} terrain sets. In Tiled, remove some.", most_wang_sets);
    for (const Field& set : sets) tileset.wang_sets.push_back(wang_set_in(set));
    tileset.wang_sets.push_back(old_terrains_in(file));
    for (WangSet& set : tileset.wang_sets) {
        std::erase_if(set.tiles, [&](const WangTile& tile) {
            return tileset.is_collection() ? !tileset.tiles.contains(tile.tile) : tile.tile >= tileset.tile_count;
        });
    }
    std::erase_if(tileset.wang_sets, [](const WangSet& set) { return set.tiles.empty(); });
    if (tileset.wang_sets.empty()) {
        throw Error(
            "it has no Wang set with tiles in it. Open it in Tiled, choose Terrain Sets and add a corner, edge or "
            "mixed set with terrains named floor and wall. Mark them on its tiles, and save.");
    }
}

Tileset tileset_in(const Field& file, const std::filesystem::path& path) {
    const std::string type = file.json().is_object() ? file.text_or("type", "tileset") : "";
    if (type == "map")
        throw Error("it is a map. In Tiled, choose Export Tileset As under its Tilesets view, and name that file.");
    if (type != "tileset" || !file.find("tilewidth"))
        throw Error("it is not a tileset. In Tiled, make one with File > New > New Tileset, and name that file.");
    if (const auto grid = file.find("grid"); grid && grid->text_or("orientation") == "isometric")
        throw Error("its tiles are isometric, and our maps are seen from above. In Tiled, use an orthogonal tileset.");
    Tileset tileset{.name = file.text_or("name"),
                    .path = path,
                    .tile_size = {file["tilewidth"].integer(1, longest_tile_side),
                                  file["tileheight"].integer(1, longest_tile_side)},
                    .margin = integer_or(file, "margin", 0, longest_tile_side),
                    .spacing = integer_or(file, "spacing", 0, longest_tile_side)};
    if (const std::optional<Field> offset = file.find("tileoffset")) {
        tileset.offset = {integer_or(*offset, "x", -longest_tile_side, longest_tile_side),
                          integer_or(*offset, "y", -longest_tile_side, longest_tile_side)};
    }
    if (const std::optional<Field> allowed = file.find("transformations")) {
        tileset.transformations = {allowed->flag_or("hflip", false), allowed->flag_or("vflip", false),
                                   allowed->flag_or("rotate", false), allowed->flag_or("preferuntransformed", false)};
    }
    read_tiles(file, tileset);
    read_wang_sets(file, tileset);
    // A collection gives the size of its largest picture, but the map's grid is that of its walls and floors.
    const Rect first = tileset.pixels_of(tileset.wang_sets.front().tiles.front().tile);
    if (!first.empty())
        tileset.tile_size = {std::min(first.w, longest_tile_side), std::min(first.h, longest_tile_side)};
    return tileset;
}

[[noreturn]] void refuse_tileset(const std::filesystem::path& path, std::string_view why) {
    throw FileError("Cannot use the tileset {}: {}", shortened(path.string(), 300), why);
}

}  // namespace

Tileset parse_tileset(std::string_view content, const std::filesystem::path& path) {
    try {
        if (std::ranges::count(names(".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp"), ending_of(path)) > 0)
            throw Error(
                "it is a picture. In Tiled, make a tileset of it with File > New > New Tileset, and name that file.");
        std::vector<std::string> warnings;
        const std::string text = as_utf8(content, {}, warnings);
        const size_t start = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
        if (start == std::string::npos) throw Error("it is empty. Save it again from Tiled.");
        const SharedJson json = text[start] == '<' ? tsx_as_json(text) : parse_json(text);
        return tileset_in(Field(*json), path);
    } catch (const Error& error) {
        refuse_tileset(path, error.what());
    }
}

Tileset read_tileset_alone(const std::filesystem::path& path) {
    const std::optional<FileStamp> stamp = stamp_of(path);
    if (!stamp) refuse_tileset(path, "there is no such file. In a recipe, give its path from the recipe's own folder.");
    if (stamp->size > largest_tileset_file)
        refuse_tileset(path, "it is larger than 16 MB. In Tiled, split it into smaller tilesets.");
    return parse_tileset(read_file(path, largest_tileset_file), path);
}

void require_pictures(const Tileset& tileset) {
    for (const std::filesystem::path& file : files_of(tileset)) {
        if (stamp_of(file)) continue;
        refuse_tileset(tileset.path,
                       fmt::format("its picture {} is missing. Put it back, or open the tileset in Tiled, "
                                   "choose Locate File in the bar at the top, and save.",
                                   shortened(file.string(), 300)));
    }
}

Tileset read_tileset(const std::filesystem::path& path) {
    Tileset tileset = read_tileset_alone(path);
    require_pictures(tileset);
    return tileset;
}

std::vector<std::filesystem::path> files_of(const Tileset& tileset) {
    std::set<std::filesystem::path> files{tileset.path, tileset.image.path};
    for (const auto& [id, tile] : tileset.tiles) files.insert(tile.image.path);
    files.erase(std::filesystem::path());
    return {files.begin(), files.end()};
}

std::vector<std::filesystem::path> files_of_tileset_at(const std::filesystem::path& path) {
    try {
        return files_of(read_tileset_alone(path));
    } catch (const Error&) {
        // Whoever uses the tileset meets the same mistake, and names it.
        return {path};
    }
}

}  // namespace undercroft::tiles
