#include "io/tiles/own/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "io/tiles/own/fitting_art.hpp"
#include "io/tiles/own/floor_art.hpp"
#include "io/tiles/own/object_list.hpp"
#include "io/tiles/own/stone_art.hpp"
#include "io/tiles/own/terrain_art.hpp"
#include "render/paint/paint.hpp"
#include "render/styles/battlemat/symbols.hpp"

namespace undercroft::own_tiles {
namespace {

using TileShader = std::function<Colour(Point)>;
using TileDrawer = std::function<void(const Canvas&)>;
using DoorDrawer = std::function<void(const Canvas&, Side facing)>;

/// The usual template of 47 tiles, in which they join into shapes. Its one spare place has a second full tile.
constexpr Point template_size{12, 4};
constexpr std::array<Neighbours, 48> blob_template{
    16, 20, 84, 80, 213, 92,  116, 87,  28, 125, 124, 112, 17, 21, 85, 81, 29,  127, 253, 113, 31, 119, 255, 245,
    1,  5,  69, 65, 23,  223, 247, 209, 95, 255, 221, 241, 0,  4,  68, 64, 117, 71,  197, 93,  7,  199, 215, 193};

std::function<Picture()> shaded(TileShader shader) {
    return [colour_at = std::move(shader)] {
        Picture picture(tile_side, tile_side);
        for (const Point pixel : Rect{0, 0, tile_side, tile_side})
            picture.row(pixel.y)[pixel.x] = premultiplied(colour_at(pixel));
        return picture;
    };
}

/// The canvas has its origin in the middle, and a tile for its unit.
std::function<Picture()> drawn(TileDrawer drawer, Side facing = Side::north, Point size = {1, 1}) {
    return [draw = std::move(drawer), facing, size] {
        Drawing drawing{{0, 0, size.x, size.y}, {0, 0, 0, 0}};
        draw(Canvas(drawing, vec(size) * 0.5, across_when_facing(facing)));
        return paint(drawing, viewport_of(drawing.page, tile_side));
    };
}

std::vector<Ring> solid_box(Point size = {1, 1}, double inset = 0) {
    const Vec high = vec(size) * tile_side - Vec{inset, inset};
    return {{{inset, inset}, {high.x, inset}, high, {inset, high.y}}};
}

DoorDrawer door_drawer(OpeningKind kind, DoorMaterial material) {
    return [=](const Canvas& canvas, Side facing) {
        draw_door(canvas, kind, material, facing == Side::north ? 0.34 : 0.2);
    };
}

DoorDrawer barrier_drawer(Barrier barrier) {
    const double scale = barrier == Barrier::boss_door || barrier == Barrier::portcullis ? 1 : 0.72;
    return [=](const Canvas& canvas, Side) { battlemat::draw_barrier(canvas.at({}, {scale, 0}), barrier, 0.5); };
}

TileDrawer stairs_drawer(const Stairs& stairs, StairsDirection direction, int side) {
    return [=](const Canvas& canvas) { battlemat::draw_stairs(canvas.at({}, {0.52 * side, 0}), stairs, direction); };
}

class SheetBuilder {
public:
    std::vector<SheetEntry> build() && {
        add_blob({0, 0}, {"wall", 0x7f8094}, true,
                 [](Point pixel, Neighbours same, int) { return wall_pixel(pixel, same); });
        add_floors({12, 0});
        add_doors({12, 1});
        add_barriers({12, 2});
        add_stairs({12, 3});
        add_terrain();
        add_other_floors(20);
        add_keys_and_rare_locks({0, first_object_row});
        add_wide_stairs();
        for (const ListedObject& object : listed_objects()) add_object(object);
        return std::move(entries_);
    }

private:
    /// Objects start below the terrain and the floors.
    static constexpr int first_object_row = 22;

    void add(Point at, tiles::Tile tile, std::function<Picture()> painter) {
        entries_.push_back({cell_rect(at), std::move(tile), std::move(painter)});
    }

    void add_blob(Point corner, const tiles::WangColour& colour, bool is_solid,
                  const std::function<Colour(Point, Neighbours, int)>& shader) {
        for (int i = 0; i < std::ssize(blob_template); ++i) {
            const Neighbours same = blob_template[i];
            // Tiled keeps no Wang tile that is wholly empty, so the one that stands alone goes by its class.
            add(corner + Point{i % template_size.x, i / template_size.x},
                {.type = same == 0 ? colour.name : "", .collision = is_solid ? solid_box() : std::vector<Ring>{}},
                shaded([=](Point pixel) { return shader(pixel, same, i); }));
            if (same != 0) join_wang_set(colour, same);
        }
    }

    void join_wang_set(const tiles::WangColour& colour, Neighbours same) {
        entries_.back().colour = colour;
        entries_.back().neighbours = same;
    }

    void add_terrain() {
        constexpr std::array<std::pair<TerrainKind, uint32_t>, 8> kinds{{{TerrainKind::water, 0x3f93ad},
                                                                         {TerrainKind::deep_water, 0x1c4a75},
                                                                         {TerrainKind::lava, 0xf0641a},
                                                                         {TerrainKind::chasm, 0x5a2a6a},
                                                                         {TerrainKind::rubble, 0x8a6a48},
                                                                         {TerrainKind::ice, 0xa9d5e6},
                                                                         {TerrainKind::ledge, 0x7fa050},
                                                                         {TerrainKind::dais, 0xd8b040}}};
        for (int i = 0; i < std::ssize(kinds); ++i) {
            const TerrainKind kind = kinds[i].first;
            add_blob({i % 2 * template_size.x, (1 + i / 2) * template_size.y},
                     {std::string(name_of(kind)), kinds[i].second}, is_impassable(kind),
                     [kind](Point pixel, Neighbours same, int variant) {
                         return terrain_pixel(kind, pixel, same, variant);
                     });
        }
    }

    void add_floors(Point at) {
        for (int variant = 0; variant < floor_variants; ++variant, ++at.x) {
            add(at,
                {.probability = variant == 0                     ? 1
                                : variant < plain_floor_variants ? 0.3
                                                                 : 0.04},
                shaded([variant](Point pixel) { return floor_pixel(pixel, variant); }));
            join_wang_set({"floor", 0xa0947f}, all_neighbours);
        }
        add_both_ways(at, "bridge", [](const Canvas& canvas, Side) { draw_bridge(canvas); });
        add_both_ways(at, "stairs", [](const Canvas& canvas, Side) { draw_steps(canvas); });
    }

    void add_other_floors(int first_row) {
        int count = 0;
        for (const FloorArt& floor : other_floors()) {
            for (int variant = 0; variant < 3; ++variant, ++count) {
                add({count % sheet_columns, first_row + count / sheet_columns},
                    {.type = fmt::format("{}_floor", floor.name)}, shaded([floor, variant](Point pixel) {
                        return toned(floor.colour, floor.tone_at(pixel, variant));
                    }));
            }
        }
    }

    /// For a wall that runs east, and for one that runs south. `at` moves past them.
    void add_both_ways(Point& at, std::string_view type, const DoorDrawer& draw) {
        for (const Side facing : {Side::north, Side::east}) {
            add({at.x++, at.y}, {.type = std::string(type), .facing = facing},
                drawn([=](const Canvas& canvas) { draw(canvas, facing); }, facing));
        }
    }

    void add_doors(Point at) {
        for (const OpeningKind kind :
             {OpeningKind::doorway, OpeningKind::door, OpeningKind::locked, OpeningKind::barred, OpeningKind::grate}) {
            add_both_ways(at, name_of(kind),
                          door_drawer(kind, kind == OpeningKind::locked ? DoorMaterial::iron : DoorMaterial::wood));
        }
        std::for_each(entries_.end() - 2, entries_.end(),
                      [](SheetEntry& grate) { grate.tile.collision = solid_box(); });
        for (const Side facing : {Side::north, Side::east}) {
            add({at.x++, at.y}, {.type = "secret", .facing = facing},
                shaded([facing](Point pixel) { return secret_door_pixel(pixel, facing); }));
        }
    }

    void add_barriers(Point at) {
        for (const Barrier barrier : {Barrier::portcullis, Barrier::cave_in, Barrier::guardian, Barrier::ward,
                                      Barrier::webs, Barrier::boss_door}) {
            add_both_ways(at, name_of(barrier), barrier_drawer(barrier));
        }
    }

    void add_stairs(Point at) {
        for (const StairsDirection direction : {StairsDirection::up, StairsDirection::down}) {
            for (const Side facing : all_sides) {
                add({at.x++, at.y}, {.type = fmt::format("stairs_{}", name_of(direction)), .facing = facing},
                    drawn(stairs_drawer({}, direction, 1), facing));
            }
        }
        for (const Side facing : all_sides)
            add({at.x++, at.y}, {.type = "steps", .facing = facing}, drawn(draw_steps, facing));
    }

    void add_keys_and_rare_locks(Point at) {
        add_both_ways(at, "iron_door", door_drawer(OpeningKind::door, DoorMaterial::iron));
        add_both_ways(at, "chasm_lock", barrier_drawer(Barrier::chasm));
        add({at.x++, at.y}, {.type = "flood"},
            shaded([](Point pixel) { return terrain_pixel(TerrainKind::deep_water, pixel, 0, 0); }));
        for (const auto& key : {std::pair("key", KeyKind::plain), std::pair("small_key", KeyKind::small),
                                std::pair("boss_key", KeyKind::boss), std::pair("switch", KeyKind::lever)})
            add({at.x++, at.y}, {.type = key.first},
                drawn([key](const Canvas& canvas) { draw_plain_key(canvas, key.second); }));
        add(at, {.type = "object"}, drawn(draw_any_object));
    }

    /// Stairs are one to three cells wide.
    void add_wide_stairs() {
        const auto add_sizes = [&](const std::string& type, const Stairs& stairs, StairsDirection direction) {
            const bool is_flight = type.starts_with("stairs");
            for (int side = is_flight ? 2 : 1; side <= 3; ++side) {
                add_block({.type = type, .facing = is_flight ? std::optional(Side::north) : std::nullopt}, {side, side},
                          stairs_drawer(stairs, direction, side));
            }
        };
        for (const StairsDirection direction : {StairsDirection::up, StairsDirection::down}) {
            add_sizes(fmt::format("stairs_{}", name_of(direction)), {}, direction);
            add_sizes(fmt::format("trapdoor_{}", name_of(direction)), {.door = OpeningKind::door}, direction);
        }
        add_sizes("drop", {.passing = {.one_way = Travel::forwards}}, StairsDirection::down);
    }

    void add_block(tiles::Tile tile, Point size, TileDrawer drawer) {
        tile.span = size;
        entries_.push_back({free_place(size), std::move(tile), drawn(std::move(drawer), Side::north, size)});
    }

    /// The first, so that a later entry moves no earlier one.
    Rect free_place(Point size) const {
        for (int i = first_object_row * sheet_columns;; ++i) {
            const Rect place{i % sheet_columns, i / sheet_columns, size.x, size.y};
            const auto is_in_the_way = [&](const SheetEntry& entry) { return entry.place.overlaps(place); };
            if (place.right() <= sheet_columns && std::none_of(entries_.rbegin(), entries_.rend(), is_in_the_way))
                return place;
        }
    }

    void add_object(const ListedObject& object) {
        const Feature feature{.kind = object.name, .size = object.size};
        const Point size = object.size;
        tiles::Tile tile{.type = std::string(object.name)};
        if (feature.kind->is_scenery()) tile.facing = Side::north;
        if (feature.is_obstacle()) tile.collision = solid_box(size, 4);
        const ObjectSymbol symbol = feature.kind->symbol;
        tile.repeats =
            symbol == ObjectSymbol::low_wall || symbol == ObjectSymbol::bars || symbol == ObjectSymbol::boulder;
        // A little room is left for its shadow.
        const auto draw = [feature, half = vec(size) * 0.5 - Vec{0.03, 0.03}](const Canvas& canvas) {
            battlemat::draw_object(canvas.at({-0.015, -0.015}), feature, half);
        };
        add_block(std::move(tile), size, draw);
    }

    std::vector<SheetEntry> entries_;
};

}  // namespace

std::vector<SheetEntry> sheet_entries() {
    return SheetBuilder().build();
}

}  // namespace undercroft::own_tiles
