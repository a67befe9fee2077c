#include "generate/techniques/classic/doors/entrances.hpp"

#include "generate/common/openings.hpp"
#include "generate/techniques/classic/dig/dig.hpp"
#include "geometry/as_rects.hpp"
#include "geometry/disjoint_sets.hpp"
#include "geometry/flood_fill.hpp"

namespace undercroft::classic {
namespace {

/// Gives each connected stretch of corridor an id, from `next` on. Returns the first id left over.
int number_corridors(CellMap& map, int next) {
    const auto claim = [&](Point at, Side) {
        if (map.owner[at] != CellMap::dug) return false;
        map.owner[at] = next;
        return true;
    };
    std::vector<Point> cells;
    for (const Point first : map.corridor) {
        if (!claim(first, {})) continue;
        cells = {first};
        flood_fill(cells, claim);
        ++next;
    }
    return next;
}

/// In reading order. Two counting sorts cost less than comparing cells, or than looking at the whole grid.
std::vector<Point> by_rows(std::vector<Point> cells, Rect extent) {
    std::vector<Point> sorted(cells.size());
    for (const auto axis : {&Point::x, &Point::y}) {
        std::vector<int> first(std::max(extent.right(), extent.bottom()) + 1);
        for (const Point& cell : cells) ++first[cell.*axis + 1];
        std::partial_sum(first.begin(), first.end(), first.begin());
        for (const Point& cell : cells) sorted[first[cell.*axis]++] = cell;
        cells.swap(sorted);
    }
    return cells;
}

/// Chooses the entrances of one level. A piece is a room or a stretch of corridor.
class EntranceChooser {
public:
    EntranceChooser(Level& level, CellMap& map)
        : level_(level),
          map_(map),
          rooms_(static_cast<int>(level.rooms.size())),
          pieces_(number_corridors(map, rooms_)),
          joined_(pieces_ + map.crossings.size()),
          latest_(rooms_, none),
          dug_(map.corridor.size()) {
        chosen_.reserve(map.crossings.size());
        exits_.reserve(map.crossings.size());
        for (const Opening& opening : level.openings) joined_.join(opening.room, *opening.other);
        for (const WallCrossing& crossing : map.crossings) map.clear_door_ends(crossing.edge);
        for (const Opening& opening : level.openings) map.mark_door_ends(opening.edge(0));
    }

    /// Returns the entrances that had to be opened where it is crowded.
    std::vector<Edge> choose() {
        // A corridor's end has one place for its door, whereas two rooms usually share a whole wall.
        std::ranges::stable_sort(map_.crossings, {}, [&](const WallCrossing& crossing) {
            if (crossing.reason == CrossingReason::cramped) return 0;
            return 2 * static_cast<int>(crossing.reason) + (piece_beyond(crossing.edge) < rooms_);
        });
        std::vector<WallCrossing> crowded;
        for (const WallCrossing& crossing : map_.crossings) {
            if (map_.crowded(crossing.edge)) {
                crowded.push_back(crossing);
            } else if (is_needed(crossing.edge, crossing.room)) {
                open(crossing.edge, crossing.room, EntranceKind::needed);
            } else if (is_acceptable(crossing)) {
                open(crossing.edge, crossing.room, EntranceKind::spare);
            }
        }
        for (const auto fix :
             {&EntranceChooser::open_if_apart, &EntranceChooser::tunnel_if_apart, &EntranceChooser::extend_if_apart}) {
            for (const WallCrossing& crossing : crowded) fix_near(crossing, fix);
        }
        std::vector<Edge> cramped;
        for (const WallCrossing& crossing : crowded) {
            if (!is_needed(crossing.edge, crossing.room)) continue;
            // What crowds it may be only stairs or a fixture, and then it can still have a door.
            open(crossing.edge, crossing.room,
                 map_.touches_door_end(crossing.edge) ? EntranceKind::cramped : EntranceKind::needed);
            cramped.push_back(crossing.edge);
        }
        return cramped;
    }

    /// Leaves the map as it was found, except that these crossings have first claim next time.
    void undo(const std::vector<Edge>& urgent) {
        for (const ChosenEntrance& chosen : chosen_) map_.clear_door_ends(chosen.edge);
        for (size_t i = 0; i < map_.corridor.size(); ++i)
            map_.owner[map_.corridor[i]] = i < dug_ ? CellMap::dug : CellMap::rock;
        map_.corridor.resize(dug_);
        const auto others = std::stable_partition(
            map_.crossings.begin(), map_.crossings.end(),
            [&](const WallCrossing& crossing) { return std::ranges::find(urgent, crossing.edge) != urgent.end(); });
        for (auto crossing = map_.crossings.begin(); crossing != others; ++crossing)
            crossing->reason = CrossingReason::cramped;
    }

    std::vector<EntranceKind> build() {
        const std::vector<bool> useful = useful_pieces();
        for (const ChosenEntrance& chosen : chosen_) {
            if (useful[chosen.other]) map_.marks[chosen.edge.flipped().cell] |= CellMap::threshold;
        }
        for (const Point at : map_.corridor) {
            if (!useful[map_.owner[at]]) map_.owner[at] = CellMap::rock;
        }
        tidy_corridors(map_, rooms_);

        std::vector<std::vector<Point>> floors(pieces_ - rooms_);
        std::vector<size_t> sizes(floors.size());
        for (const Point at : map_.corridor) {
            if (map_.owner[at] >= rooms_) ++sizes[map_.owner[at] - rooms_];
        }
        for (size_t i = 0; i < floors.size(); ++i) floors[i].reserve(sizes[i]);
        for (const Point at : by_rows(map_.corridor, level_.extent())) {
            if (map_.owner[at] >= rooms_) floors[map_.owner[at] - rooms_].push_back(at);
        }
        std::vector<RoomId> ids(pieces_);
        level_.rooms.reserve(pieces_);
        for (int piece = 0; piece < pieces_; ++piece) {
            ids[piece] = std::min(piece, static_cast<int>(level_.rooms.size()));
            if (piece >= rooms_ && useful[piece])
                level_.rooms.push_back(
                    {.kind = RoomKind::corridor, .rects = as_rects(std::move(floors[piece - rooms_]))});
        }
        std::vector<EntranceKind> entrances(level_.openings.size(), EntranceKind::inner);
        level_.openings.reserve(entrances.size() + chosen_.size());
        for (const ChosenEntrance& chosen : chosen_) {
            if (!useful[chosen.other]) continue;
            level_.openings.push_back(opening_at(chosen.edge, OpeningKind::door, chosen.room, ids[chosen.other]));
            entrances.push_back(chosen.entrance);
        }
        return entrances;
    }

private:
    static constexpr int none = -1;

    struct ChosenEntrance {
        Edge edge;
        RoomId room = 0;
        int other = 0;
        EntranceKind entrance = EntranceKind::needed;
    };

    /// An entrance as one of its rooms sees it, in a list of that room's entrances.
    struct EntranceListNode {
        Edge edge;
        int other = 0;
        int earlier = none;
    };

    int piece_beyond(Edge edge) const { return map_.owner[edge.flipped().cell]; }
    bool is_needed(Edge edge, RoomId room) { return joined_.find(room) != joined_.find(piece_beyond(edge)); }

    bool is_acceptable(const WallCrossing& crossing) const {
        const int other = piece_beyond(crossing.edge);
        const int most = crossing.reason != CrossingReason::passing_route ? 5 : other < rooms_ ? 3 : 4;
        return has_space(crossing.room, crossing.edge, other, most) &&
               (other >= rooms_ || has_space(other, crossing.edge.flipped(), crossing.room, most));
    }

    /// A wall has one entrance to any one corridor, and two rooms have one between them.
    bool has_space(RoomId room, Edge edge, int other, int most) const {
        for (int i = latest_[room]; i != none; i = exits_[i].earlier) {
            const EntranceListNode& exit = exits_[i];
            const bool same_wall = exit.edge.side == edge.side;
            const bool close = manhattan(exit.edge.cell, edge.cell) < 3;
            if (--most == 0 || (same_wall && close) || (exit.other == other && (same_wall || close || other < rooms_)))
                return false;
        }
        return true;
    }

    void open(Edge edge, RoomId room, EntranceKind entrance) {
        const int other = piece_beyond(edge);
        joined_.join(room, other);
        map_.mark_door_ends(edge);
        chosen_.push_back({edge, room, other, entrance});
        exits_.push_back({edge, other, std::exchange(latest_[room], static_cast<int>(exits_.size()))});
        if (other < rooms_)
            exits_.push_back({edge.flipped(), room, std::exchange(latest_[other], static_cast<int>(exits_.size()))});
    }

    /// Tries the walls ever further from a crowded crossing, until its two sides are joined some other way.
    void fix_near(const WallCrossing& crossing, void (EntranceChooser::*fix)(Edge, RoomId)) {
        for (int reach = 1; reach <= 12 && is_needed(crossing.edge, crossing.room); ++reach) {
            for (const Point at : intersection(cell_rect(crossing.edge.cell).grown(reach), level_.extent())) {
                const int room = map_.owner[at];
                if (room < 0 || room >= rooms_) continue;
                for (const Side side : all_sides) {
                    if (!map_.crowded({at, side})) (this->*fix)({at, side}, room);
                }
            }
        }
    }

    void open_if_apart(Edge edge, RoomId room) {
        if (piece_beyond(edge) >= 0 && is_needed(edge, room)) open(edge, room, EntranceKind::needed);
    }

    /// Digs straight on through a little rock, if a room that is still apart lies behind it.
    void tunnel_if_apart(Edge edge, RoomId room) {
        constexpr int longest = 6;
        const auto beside_corridor = [&](Point at) {
            return std::max(map_.owner[at + along(edge.side)], map_.owner[at - along(edge.side)]) >= rooms_;
        };
        Rect tunnel;
        Point at = edge.flipped().cell;
        for (; map_.owner[at] == CellMap::rock && tunnel.area() < longest && !beside_corridor(at);
             at += step(edge.side))
            tunnel = united(tunnel, cell_rect(at));
        const Edge far{at, opposite(edge.side)};
        const int other = map_.owner[at];
        if (tunnel.empty() || other < 0 || other >= rooms_ || map_.crowded(far) ||
            joined_.find(room) == joined_.find(other))
            return;
        map_.owner.fill(tunnel, pieces_++);
        for (const Point cell : tunnel) map_.corridor.push_back(cell);
        open(edge, room, EntranceKind::needed);
        open(far, other, EntranceKind::needed);
    }

    /// Takes a corridor that is still apart one cell further, to a clear stretch of wall.
    void extend_if_apart(Edge edge, RoomId room) {
        const Point at = edge.flipped().cell;
        if (map_.owner[at] != CellMap::rock) return;
        int corridor = none;
        for (const Side side : all_sides) {
            const int beside = map_.owner[at + step(side)];
            if (beside < rooms_) continue;
            if (corridor != none) return;
            corridor = beside;
        }
        if (corridor == none || joined_.find(room) == joined_.find(corridor)) return;
        map_.owner[at] = corridor;
        map_.corridor.push_back(at);
        open(edge, room, EntranceKind::needed);
    }

    /// Every room, and each corridor that leads from one room to another.
    std::vector<bool> useful_pieces() const {
        std::vector<bool> useful(rooms_, true);
        useful.resize(pieces_);
        std::vector<int> first_room(pieces_, none);
        for (const ChosenEntrance& chosen : chosen_) {
            if (first_room[chosen.other] == none) first_room[chosen.other] = chosen.room;
            if (first_room[chosen.other] != chosen.room) useful[chosen.other] = true;
        }
        return useful;
    }

    Level& level_;
    CellMap& map_;
    int rooms_;
    int pieces_;
    /// It has space for the pieces that tunnels add, each of which does the work of a crossing.
    DisjointSets joined_;
    std::vector<ChosenEntrance> chosen_;
    std::vector<EntranceListNode> exits_;
    std::vector<int> latest_;
    /// How many cells of corridor there were before any tunnel.
    size_t dug_;
};

}  // namespace

std::vector<EntranceKind> open_entrances(Level& level, CellMap& map) {
    constexpr int most_rounds = 8;
    for (int round = 1;; ++round) {
        EntranceChooser chooser(level, map);
        const std::vector<Edge> cramped = chooser.choose();
        if (cramped.empty() || round == most_rounds) return chooser.build();
        chooser.undo(cramped);
    }
}

}  // namespace undercroft::classic
