#pragma once

#include <map>
#include "base/random.hpp"
#include "generate/regions/rules.hpp"
#include "geometry/grid.hpp"
#include "render/scene/scene.hpp"

namespace undercroft {

/// A region of this kind lists slots that are built but hold no room: on a player's map, masonry that hides one.
inline constexpr std::string_view solid_region = "solid";
/// And one of this kind lists those of open country that the players have not seen, whether land or sea.
inline constexpr std::string_view unexplored_region = "unexplored";

/// What a room's keywords say of its look. A later layer's tint and scenery replace an earlier one's.
struct RoomLook {
    Colour tint;
    const std::vector<std::string>* scenery = nullptr;
    bool water = false;
};
RoomLook look_of(const Room& room, const regions::RegionRules& rules);

/// A level whose rooms are slots, as the side and terrain looks need it.
struct WorldScene {
    static constexpr RoomId outside = -1;
    static constexpr RoomId solid = -2;
    static constexpr RoomId unexplored = -3;

    const Scene& scene;
    Lattice lattice;
    std::shared_ptr<const regions::RegionRules> rules;
    Grid<RoomId> rooms;
    /// The slots in view, and a slot more all round.
    Rect slots;
    /// The picture of the layers brings its own colours and names, so the look holds back.
    bool under_layers = false;

    /// Stairs that lead down off the map, as into a place.
    struct Entrance {
        Rect cells;
        /// Empty for the players.
        std::string place_name;
    };
    std::map<RoomId, Entrance> entrances;

    /// What is written on a room: the name given to it or to its place, or else its design. It may be empty.
    std::string name_of(RoomId id) const;

    bool is_lettered() const { return scene.view.labels && !under_layers; }
    const regions::WorldSettings& setting() const { return rules->setting; }
    bool is_room(Point slot) const { return rooms.at(slot, outside) >= 0; }
    bool is_built(Point slot) const { return is_room(slot) || rooms.at(slot, outside) == solid; }
    bool is_unexplored(Point slot) const { return rooms.at(slot, outside) == unexplored; }
    const Room& room(Point slot) const { return scene.level.rooms[rooms[slot]]; }
    Rect cells(Point slot) const { return lattice.cells_of(cell_rect(slot)); }
    /// In a side view, the y of the ground's surface.
    int horizon() const {
        const Rect sheet = scene.level.extent();
        return std::clamp(cells({0, lattice.ground}).bottom(), sheet.y, sheet.bottom());
    }

    /// The size of what is far off. It grows with the world, or a great one would stand before a haze of specks.
    double backdrop_scale() const {
        const Rect sheet = scene.level.extent();
        return std::max(1.0, std::min(sheet.w / 100.0, (horizon() - sheet.y) / 45.0));
    }

    /// Whether something this many cells across is worth drawing.
    bool shows(double size) const { return size * scene.pixels_per_cell >= 1; }
    Random random(std::string_view what) const { return {scene.dungeon.recipe.seed, what}; }

    RoomLook look_of(const Room& room) const { return undercroft::look_of(room, *rules); }
};

/// The slot that the room fills exactly, if it does.
std::optional<Point> slot_filled_by(const Room& room, const Lattice& lattice);

/// The rule for a region's first keyword, which decides its look. Null if it has none.
const regions::KeywordRule* leading_rule(const Region& region, const regions::RegionRules& rules);

/// Empty unless the level has a lattice and every room is one slot of it.
std::optional<WorldScene> world_scene_of(const Scene& scene);

/// Whether the level is indoors and of metal, and so has lamps in place of torches, and no debris.
bool is_metal_interior(const Dungeon& dungeon, const Level& level);

/// The floor of a room indoors, in line art.
Colour indoor_floor_colour(const Scene& scene, const Room& room);

}  // namespace undercroft
