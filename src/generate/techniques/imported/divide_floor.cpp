#include "generate/techniques/imported/divide_floor.hpp"

#include <fmt/core.h>

#include <set>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/common/openings.hpp"
#include "geometry/as_rects.hpp"
#include "geometry/flood_fill.hpp"
#include "geometry/grid.hpp"

namespace undercroft::imported {
namespace {

constexpr RoomId rock = -1;
/// Floor that is no room's yet.
constexpr RoomId unclaimed = -2;
constexpr RoomId door_cell = -3;
/// In squares. Less floor than this, off one cave alone, is a part of that cave.
constexpr size_t largest_recess = 24;

Rect floor_bounds_of(const ImportedMap& map) {
    Rect bounds;
    for (const ImportedRoom& room : map.rooms) bounds = united(bounds, Room{.rects = room.rects}.bounds());
    for (const Rect rect : map.corridors) bounds = united(bounds, rect);
    for (const ImportedDoor& door : map.doors) bounds = united(bounds, cell_rect(door.at));
    return bounds;
}

OpeningKind opening_kind_of(ImportedDoorKind kind) {
    switch (kind) {
    case ImportedDoorKind::archway: return OpeningKind::doorway;
    case ImportedDoorKind::barred: return OpeningKind::barred;
    case ImportedDoorKind::secret: return OpeningKind::secret;
    default: return OpeningKind::door;
    }
}

/// Works in the source's squares, and scales only what it gives back.
class FloorDivider {
public:
    explicit FloorDivider(const ImportedMap& map) : map_(map), owners_(floor_bounds_of(map).grown(1), rock) {}

    Level run(MapScale scale) && {
        claim_rooms();
        claim_corridors();
        claim_door_cells();
        join_recesses_to_rooms();
        const Point corner = scale.of(Point{owners_.area().right() - 1, owners_.area().bottom() - 1});
        level_.width = corner.x + MapScale::margin;
        level_.height = corner.y + MapScale::margin;
        add_rooms(scale);
        add_doors();
        add_entrances();
        for (const Side side : {Side::north, Side::west}) add_open_ways(side);
        for (Opening& opening : level_.openings) {
            opening.from = scale.of(opening.from);
            opening.to = scale.of(opening.to);
        }
        return std::move(level_);
    }

private:
    bool is_room(RoomId id) const { return id >= 0 && id < std::ssize(map_.rooms); }
    RoomId owner(Point cell) const { return owners_.at(cell, rock); }

    /// The same for both sides of an edge.
    static std::pair<Point, bool> key_of(Edge edge) { return {edge.start(), is_north_south(edge.side)}; }
    bool has_door(Edge edge) const { return door_edges_.contains(key_of(edge)); }

    std::vector<Point> claim_piece(Point first, RoomId from, RoomId to) {
        return connected_cells(first, [&](Point cell) {
            if (owner(cell) != from) return false;
            owners_[cell] = to;
            return true;
        });
    }

    /// A room keeps its largest piece, and the rest of it becomes corridor.
    void claim_rooms() {
        for (const Rect rect : map_.corridors) owners_.fill(rect, unclaimed);
        for (RoomId id = 0; id < std::ssize(map_.rooms); ++id) {
            for (const Rect rect : map_.rooms[id].rects) owners_.fill(rect, id);
            std::vector<Point> largest;
            for (const Rect rect : map_.rooms[id].rects) {
                std::vector<Point> piece = claim_piece(rect.corner(), id, unclaimed);
                if (piece.size() > largest.size()) largest = std::move(piece);
            }
            for (const Point cell : largest) owners_[cell] = id;
            cells_.push_back(std::move(largest));
        }
        for (const ImportedDoor& door : map_.doors) {
            if (!is_room(owners_[door.at])) owners_[door.at] = door_cell;
            door_edges_.insert(key_of({door.at, door.side}));
        }
    }

    void claim_corridors() {
        for (const Point cell : owners_.area()) {
            if (owners_[cell] != unclaimed) continue;
            if (std::ssize(cells_) - std::ssize(map_.rooms) >= most_imported_items)
                throw Error("The map's corridors are in more than {} pieces. Join them, or remove some.",
                            with_commas(most_imported_items));
            cells_.push_back(claim_piece(cell, unclaimed, static_cast<RoomId>(cells_.size())));
        }
    }

    /// Each goes to the corridor behind its door, unless that corridor would then lie on both sides of a door.
    void claim_door_cells() {
        for (const ImportedDoor& door : map_.doors) {
            if (owners_[door.at] != door_cell) continue;
            RoomId id = owner(door.at - step(door.side));
            if (id < 0 || is_room(id) || is_beyond_a_door(door.at, id)) {
                id = static_cast<RoomId>(cells_.size());
                cells_.emplace_back();
            }
            owners_[door.at] = id;
            cells_[id].push_back(door.at);
        }
    }

    bool is_beyond_a_door(Point cell, RoomId id) const {
        return std::ranges::any_of(all_sides, [&](Side side) {
            return owner(cell + step(side)) == id && has_door({cell, side});
        });
    }

    /// The thickness of a wall, the niche of a stair or the fringe of a cave is no corridor. The cell behind a secret
    /// door stays one, since the players' map cuts a corridor back, and a niche would give the door away.
    void join_recesses_to_rooms() {
        std::set<RoomId> by_secret;
        for (const ImportedDoor& door : map_.doors) {
            if (door.kind == ImportedDoorKind::secret)
                by_secret.insert({owner(door.at), owner(door.at + step(door.side))});
        }
        for (auto id = static_cast<RoomId>(map_.rooms.size()); id < std::ssize(cells_); ++id) {
            std::vector<Point>& cells = cells_[id];
            if (cells.size() > largest_recess || by_secret.contains(id)) continue;
            std::set<RoomId> open_to;
            for (const Point cell : cells) {
                for (const Side side : all_sides) {
                    if (is_room(owner(cell + step(side))) && !has_door({cell, side}))
                        open_to.insert(owner(cell + step(side)));
                }
            }
            if (open_to.empty()) continue;
            const RoomId room = *open_to.begin();
            const bool is_fringe = open_to.size() == 1 && map_.rooms[room].shape == ImportedShape::cave;
            const auto faces_it = [&](Point cell) { return is_beyond_a_door(cell, room); };
            if ((cells.size() > 1 && !is_fringe) || std::ranges::any_of(cells, faces_it)) continue;
            for (const Point cell : cells) owners_[cell] = room;
            cells_[room].insert(cells_[room].end(), cells.begin(), cells.end());
            cells.clear();
        }
    }

    void add_rooms(MapScale scale) {
        std::erase_if(cells_, [](const std::vector<Point>& cells) { return cells.empty(); });
        for (RoomId id = 0; id < std::ssize(cells_); ++id) {
            for (const Point cell : cells_[id]) owners_[cell] = id;
            Room& room = level_.rooms.emplace_back();
            for (const Rect rect : as_rects(cells_[id])) room.rects.push_back(scale.of(rect));
            if (is_room(id) ? map_.rooms[id].shape == ImportedShape::cave : map_.natural_corridors)
                room.shape = RoomShape::cave;
            if (!is_room(id)) {
                room.kind = RoomKind::corridor;
                continue;
            }
            room.label = map_.rooms[id].label;
            room.details = details_of(map_.rooms[id].notes);
        }
    }

    void add_doors() {
        door_edges_.clear();
        for (const ImportedDoor& door : map_.doors) {
            const Edge edge{door.at, door.side};
            const RoomId here = owner(door.at);
            const RoomId beyond = owner(edge.flipped().cell);
            if (here == beyond || !door_edges_.insert(key_of(edge)).second) {
                level_.notes.push_back(
                    {fmt::format("The door at {},{} of the source was left out: it stands in no wall of its own.",
                                 door.at.x, door.at.y)});
                continue;
            }
            Opening opening = opening_at(edge, opening_kind_of(door.kind), here,
                                         beyond == rock ? std::nullopt : std::optional(beyond));
            if (door.kind == ImportedDoorKind::portcullis) opening.barrier = Barrier::portcullis;
            if (door.kind == ImportedDoorKind::barred) opening.barred_side = here;
            opening.material = door.material;
            opening.keyless_lock = door.locked && door.kind != ImportedDoorKind::archway;
            opening.details = details_of(door.notes);
            level_.openings.push_back(std::move(opening));
        }
    }

    void add_entrances() {
        for (const Edge edge : map_.entrances) {
            const RoomId id = owner(edge.cell);
            if (id == rock || owner(edge.flipped().cell) != rock || !door_edges_.insert(key_of(edge)).second) continue;
            level_.openings.push_back(opening_at(
                edge, level_.rooms[id].is_cave() ? OpeningKind::open : OpeningKind::doorway, id, std::nullopt));
        }
    }

    /// One opening for each straight run of edges between the same two rooms.
    void add_open_ways(Side side) {
        const auto rooms_at = [&](Point cell) -> std::optional<std::pair<RoomId, RoomId>> {
            const std::pair rooms(owner(cell + step(side)), owner(cell));
            if (rooms.first == rock || rooms.second == rock || rooms.first == rooms.second || has_door({cell, side}))
                return std::nullopt;
            return rooms;
        };
        for (const Point cell : owners_.area()) {
            const auto rooms = rooms_at(cell);
            if (!rooms || rooms_at(cell - along(side)) == rooms) continue;
            Opening opening = opening_at({cell, side}, OpeningKind::open, rooms->first, rooms->second);
            while (rooms_at(opening.to) == rooms) opening.to += along(side);
            level_.openings.push_back(std::move(opening));
        }
    }

    const ImportedMap& map_;
    Grid<RoomId> owners_;
    /// For each room, and then each corridor.
    std::vector<std::vector<Point>> cells_;
    std::set<std::pair<Point, bool>> door_edges_;
    Level level_;
};

}  // namespace

Level divide_floor(const ImportedMap& map, MapScale scale) {
    return FloorDivider(map).run(scale);
}

}  // namespace undercroft::imported
