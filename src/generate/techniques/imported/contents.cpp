#include "generate/techniques/imported/contents.hpp"

#include <fmt/core.h>

#include <map>
#include <string_view>

#include "base/wording.hpp"
#include "geometry/as_rects.hpp"
#include "model/floor_plan.hpp"

namespace undercroft::imported {
namespace {

class ContentPlacer {
public:
    ContentPlacer(Dungeon& dungeon, Level& level, const ImportedMap& map, MapScale scale)
        : dungeon_(dungeon), level_(level), map_(map), scale_(scale), plan_(level, nullptr) {}

    void run() && {
        add_ways_in();
        add_columns();
        add_traps();
        add_terrain();
        add_captions();
        for (const auto& [what, count] : left_out_)
            dungeon_.notes.push_back({fmt::format("Left out, for lying off the floor: {}.", counted(count, what))});
        if (!dungeon_.start) dungeon_.start = RoomRef{0, 0};
        const auto goal = std::ranges::find_if(map_.rooms, &ImportedRoom::is_goal);
        if (goal != map_.rooms.end()) dungeon_.goal = RoomRef{0, static_cast<RoomId>(goal - map_.rooms.begin())};
    }

private:
    /// Nothing if it is rock, and then `what` is counted as left out.
    std::optional<RoomId> room_for(Point cell, std::string_view what) {
        const RoomId id = plan_.room_at(cell);
        if (id != FloorPlan::rock) return id;
        ++left_out_[what];
        return std::nullopt;
    }

    /// The first entrance is the start, or else the first stairs up.
    void add_ways_in() {
        for (const Edge edge : map_.entrances) {
            const Point at = scale_.of(edge.cell);
            const std::optional<RoomId> id = room_for(at, "entrance");
            if (!id) continue;
            level_.features.push_back(
                {.kind = "entrance", .room = *id, .at = at, .size = {scale_.cells, scale_.cells}});
            if (!dungeon_.start) dungeon_.start = RoomRef{0, *id};
        }
        for (const ImportedStairs& stairs : map_.stairs) {
            const Point at = scale_.of(stairs.at);
            const std::optional<RoomId> id = room_for(at, "staircase");
            if (!id) continue;
            dungeon_.stairs.push_back({.direction = stairs.direction, .from = {{0, *id}, at, scale_.cells}});
            if (!dungeon_.start && stairs.direction == StairsDirection::up) dungeon_.start = RoomRef{0, *id};
        }
    }

    /// One on a grid line takes the cell nearer to the wall, which leaves the middle of the room free to walk.
    void add_columns() {
        for (const Point column : map_.columns) {
            const Point place = column * scale_.cells + scale_.of(Point{}) * 100;
            Point at{place.x / 100, place.y / 100};
            const std::optional<RoomId> id = room_for(at, "column");
            if (!id) continue;
            const Vec middle = centre_of(level_.rooms[*id].rects.front());
            const Point outward =
                at - Point{place.x % 100 == 0 && at.x < middle.x, place.y % 100 == 0 && at.y < middle.y};
            if (plan_.room_at(outward) == *id) at = outward;
            level_.features.push_back(
                {.kind = "pillar", .room = *id, .at = at, .offset = place - at * 100 - Point{50, 50}});
        }
    }

    void add_traps() {
        for (const ImportedDoor& door : map_.doors) {
            const Point at = scale_.of(door.at);
            if (const std::optional<RoomId> id = door.trapped ? room_for(at, "trap") : std::nullopt)
                level_.features.push_back({.kind = "trap",
                                           .room = *id,
                                           .at = at,
                                           .size = {scale_.cells, scale_.cells},
                                           .label = fmt::format("on the door to the {}", name_of(door.side)),
                                           // Clear of the door's own sign.
                                           .offset = step(door.side) * -25});
        }
    }

    /// Steps stand out of the water.
    void add_terrain() {
        Grid<uint8_t> wet(plan_.area());
        for (const Rect rect : map_.water) wet.fill(scale_.of(rect), 1);
        Grid<uint8_t> stepped(plan_.area());
        for (const Edge edge : map_.steps) {
            const Rect cells = scale_.of(cell_rect(edge.cell));
            if (plan_.room_under(cells) == FloorPlan::rock || stepped[cells.corner()] != 0) {
                ++left_out_["step"];
                continue;
            }
            stepped.fill(cells, 1);
            level_.terrain.push_back({.kind = TerrainKind::steps, .rects = {cells}, .facing = edge.side});
        }
        std::vector<Point> water;
        for (const Point at : wet.area()) {
            if (wet[at] != 0 && stepped[at] == 0 && plan_.room_at(at) != FloorPlan::rock) water.push_back(at);
        }
        if (!water.empty())
            level_.terrain.insert(level_.terrain.begin(), {TerrainKind::water, as_rects(std::move(water))});
    }

    void add_captions() {
        for (size_t id = 0; id < map_.rooms.size(); ++id) {
            if (!map_.rooms[id].summary.empty())
                level_.captions.push_back({map_.rooms[id].summary, level_.rooms[id].largest_rect().centre(), true});
        }
        // One in the rock is still read in the key.
        for (const ImportedMark& mark : map_.marks)
            level_.captions.push_back({mark.letter, nearest_in(level_.extent(), scale_.of(mark.at)), false, mark.text});
    }

    Dungeon& dungeon_;
    Level& level_;
    const ImportedMap& map_;
    MapScale scale_;
    FloorPlan plan_;
    std::map<std::string_view, int> left_out_;
};

}  // namespace

void add_contents(Dungeon& dungeon, Level& level, const ImportedMap& map, MapScale scale) {
    ContentPlacer(dungeon, level, map, scale).run();
}

void light_caves(Level& level, const std::vector<Stairs>& stairs) {
    constexpr int spacing = 6;
    const FloorPlan plan(level, nullptr);
    Grid<uint8_t> taken(plan.area());
    for (const Feature& feature : level.features) taken.fill(feature.rect(), 1);
    for (const Stairs& flight : stairs) taken.fill(flight.from.rect().grown(1), 1);
    for (const Opening& opening : level.openings) taken.fill(opening.cells(), 1);
    const ObjectKind brazier("brazier");
    for (const Point at : plan.area()) {
        const RoomId id = plan.room_at(at);
        if (id == FloorPlan::rock || taken[at] != 0 || !level.rooms[id].is_cave() ||
            level.rooms[id].kind != RoomKind::room)
            continue;

        // With floor on every other side it can be walked round.
        const auto backs_on_rock = [&](Side side) {
            return plan.room_at(at + step(side)) == FloorPlan::rock &&
                   plan.room_under(united(beyond(cell_rect(at), opposite(side), 2).moved(along(side)),
                                          cell_rect(at - along(side)))) == id;
        };
        if (std::ranges::none_of(all_sides, backs_on_rock)) continue;
        level.features.push_back({.kind = brazier, .room = id, .at = at});
        for (const Point lit : intersection(cell_rect(at).grown(spacing), plan.area())) {
            if (plan.room_at(lit) == id) taken[lit] = 1;
        }
    }
}

}  // namespace undercroft::imported
