#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <string>
#include <vector>

#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "generate/techniques.hpp"
#include "io/export/export.hpp"
#include "io/import/open.hpp"
#include "io/png/png.hpp"
#include "io/tiles/tileset_file.hpp"
#include "support/test.hpp"

namespace undercroft::test::tiling {

inline constexpr uint32_t wall_pixel = 0xffff0000;
inline constexpr uint32_t floor_pixel = 0xff00ff00;
/// A tile is 3 pixels square, and the eight round its middle show its Wang colours.
inline constexpr std::array<Point, 8> wang_pixels{{{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}}};

enum class MadeSet : uint8_t {
    /// Sixteen tiles of two colours.
    corner,
    /// Only those of them that no quarter turn gives.
    turned_corner,
    /// 47 walls of one colour, clear round their edges, and a floor that is only a class.
    blob,
    /// Those of the blob that no flip or turn gives.
    turned_blob,
    edge
};
constexpr auto names_of(MadeSet) {
    return names("corner", "turned_corner", "blob", "turned_blob", "edge");
}

inline bool is_blob(MadeSet kind) {
    return kind == MadeSet::blob || kind == MadeSet::turned_blob;
}

/// The places at which each tile has wall.
inline std::vector<uint8_t> shapes_of(MadeSet kind) {
    std::vector<uint8_t> shapes;
    std::set<uint8_t> given;
    for (int number = 0; number < 256; ++number) {
        const auto shape = static_cast<uint8_t>(number);
        const int allowed = is_blob(kind)           ? 0x55 | (std::rotl(shape, 1) & std::rotr(shape, 1))
                            : kind == MadeSet::edge ? 0x55
                                                    : 0xaa;
        if ((shape & ~allowed) != 0 || given.contains(shape)) continue;
        shapes.push_back(shape);
        uint8_t mirrored = 0;
        for (int i = 0; i < 8; ++i) mirrored |= (shape >> i & 1) << (8 - i) % 8;
        for (int turn = 0; turn < 8; turn += 2) {
            if (kind == MadeSet::turned_corner || kind == MadeSet::turned_blob) given.insert(std::rotl(shape, turn));
            if (kind == MadeSet::turned_blob) given.insert(std::rotl(mirrored, turn));
        }
    }
    return shapes;
}

/// Writes it and its picture, and returns the path of the .tsx. Its last two tiles are a floor and a door.
inline std::string make_tileset(const Scratch& folder, MadeSet kind) {
    const std::vector<uint8_t> shapes = shapes_of(kind);
    const int count = static_cast<int>(shapes.size()) + 2;
    const std::string name(name_of(kind));
    tiles::Tileset set{.name = name,
                       .tile_size = {3, 3},
                       .image = {name + ".png", {3 * count, 3}},
                       .columns = count,
                       .tile_count = count};
    set.transformations = {.flip_across = kind == MadeSet::turned_blob,
                           .rotate = kind == MadeSet::turned_blob || kind == MadeSet::turned_corner};
    tiles::WangSet& wang =
        set.wang_sets.emplace_back(tiles::WangSet{"Cellar", tiles::WangKind::mixed, {{"Stone Walls"}}});
    if (!is_blob(kind)) {
        wang.kind = kind == MadeSet::edge ? tiles::WangKind::edge : tiles::WangKind::corner;
        wang.colours.push_back({"Floor"});
    }
    Picture picture(3 * count, 3);
    std::ranges::fill(picture.pixels(), floor_pixel);
    for (int id = 0; id < count - 2; ++id) {
        tiles::WangTile tile{id};
        for (int i = 0; i < 8; ++i) {
            const bool is_wall = (shapes[id] >> i & 1) != 0;
            const bool is_marked = !is_blob(kind) && (i % 2 == 0) == (kind == MadeSet::edge);
            tile.colours[i] = is_wall ? 1 : is_marked ? 2 : 0;
            picture.row(wang_pixels[i].y)[3 * id + wang_pixels[i].x] = is_wall         ? wall_pixel
                                                                       : is_blob(kind) ? 0
                                                                                       : floor_pixel;
        }
        if (tile.colours == tiles::WangId{}) {
            set.tiles[id].type = "wall";
        } else {
            wang.tiles.push_back(tile);
        }
    }
    set.tiles[count - 2].type = "floor";
    set.tiles[count - 1].type = "door";
    // An edge set's tile with no wall on it is its floor, so a lone wall needs a tile of its own.
    if (kind == MadeSet::edge) set.tiles[count - 2].type = "wall";
    folder.put(name + ".png", encode_png(std::move(picture), {}, Opacity::see_through));
    return folder.put(name + ".tsx", tiles::tsx_of(set));
}

/// Every technique that makes a map by itself, and presets with terrain, halves, grates and a side view.
inline std::vector<std::string> varied_recipes() {
    std::vector<std::string> all{"flooded-crypt", "furnace-run", "salt-ballad", "overworld", "station"};
    for (const Technique& technique : techniques()) {
        if (technique.name != "blank") all.push_back(technique.name);
    }
    return all;
}

inline Dungeon dungeon_of(const std::string& name, uint32_t seed, const Values& view = {}) {
    Recipe recipe = *built_in(name);
    recipe.seed = seed;
    for (const auto& [param, value] : view) recipe.view[param] = value;
    return generate(completed(recipe));
}

inline ExportPlan plan_first_level(const Dungeon& dungeon, const std::string& path,
                                   ExportAudience audience = ExportAudience::gm) {
    return plan_export(dungeon, {{path}, LevelRange{0, 0}, audience});
}

/// Empty if a .tmx has no such layer.
inline std::vector<uint32_t> layer_of(const std::string& tmx, std::string_view name) {
    const size_t head = tmx.find(fmt::format("name=\"{}\" width=", name));
    if (head == std::string::npos || head > tmx.find("<objectgroup")) return {};
    std::vector<uint32_t> ids{0};
    for (size_t at = tmx.find("\"csv\">", head) + 6; tmx[at] != '<'; ++at) {
        if (tmx[at] == ',') ids.push_back(0);
        if (tmx[at] >= '0' && tmx[at] <= '9') ids.back() = ids.back() * 10 + (tmx[at] - '0');
    }
    return ids;
}

}  // namespace undercroft::test::tiling
