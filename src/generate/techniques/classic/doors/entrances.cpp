#include "generate/techniques/classic/doors/entrances.hpp"

#include "generate/techniques/classic/dig/dig.hpp"
#include "geometry/disjoint_sets.hpp"
#include "model/floor_plan.hpp"

namespace undercroft::classic {
namespace {

/// Gives each connected stretch of corridor an id, from `next` on. Returns the first id left over.
int number_corridors(Ground& ground, int next) {
    std::vector<Point> todo;
    for (const Point first : ground.corridor) {
        if (ground.owner[first] != Ground::dug) continue;
        ground.owner[first] = next;
        for (todo = {first}; !todo.empty();) {
            const Point at = todo.back();
            todo.pop_back();
            for (const Side side : all_sides) {
                if (ground.owner[at + step(side)] != Ground::dug) continue;
                ground.owner[at + step(side)] = next;
                todo.push_back(at + step(side));
            }
        }
        ++next;
    }
    return next;
}

/// In reading order. Two counting sorts cost less than comparing cells, or than looking at the whole sheet.
std::vector<Point> by_rows(std::vector<Point> cells, Rect sheet) {
    std::vector<Point> sorted(cells.size());
    for (const auto axis : {&Point::x, &Point::y}) {
        std::vector<int> first(std::max(sheet.right(), sheet.bottom()) + 1);
        for (const Point& cell : cells) ++first[cell.*axis + 1];
        std::partial_sum(first.begin(), first.end(), first.begin());
        for (const Point& cell : cells) sorted[first[cell.*axis]++] = cell;
        cells.swap(sorted);
    }
    return cells;
}

/// Chooses the entrances of one level. A piece is a room or a stretch of corridor.
class Porter {
public:
    Porter(Level& level, Ground& ground)
        : level_(level),
          ground_(ground),
          rooms_(static_cast<int>(level.rooms.size())),
          pieces_(number_corridors(ground, rooms_)),
          joined_(pieces_ + ground.crossings.size()),
          latest_(rooms_, none),
          dug_(ground.corridor.size()) {
        gaps_.reserve(ground.crossings.size());
        exits_.reserve(ground.crossings.size());
        for (const Opening& opening : level.openings) joined_.join(opening.room, *opening.other);
        for (const Crossing& crossing : ground.crossings) ground.clear_posts(crossing.edge);
        for (const Opening& opening : level.openings) ground.put_posts(opening.edge(0));
    }

    /// Returns the entrances that had to be opened where it is crowded.
    std::vector<Edge> choose() {
        // A corridor's end has one place for its door, whereas two rooms usually share a whole wall.
        std::ranges::stable_sort(ground_.crossings, {}, [&](const Crossing& crossing) {
            if (crossing.cause == Crossing::Cause::cramped) return 0;
            return 2 * static_cast<int>(crossing.cause) + (piece_beyond(crossing.edge) < rooms_);
        });
        std::vector<Crossing> crowded;
        for (const Crossing& crossing : ground_.crossings) {
            if (ground_.crowded(crossing.edge)) {
                crowded.push_back(crossing);
            } else if (is_needed(crossing.edge, crossing.room)) {
                open(crossing.edge, crossing.room, Entrance::needed);
            } else if (is_welcome(crossing)) {
                open(crossing.edge, crossing.room, Entrance::spare);
            }
        }
        for (const auto mend : {&Porter::open_if_apart, &Porter::tunnel_if_apart, &Porter::spur_if_apart}) {
            for (const Crossing& crossing : crowded) mend_near(crossing, mend);
        }
        std::vector<Edge> cramped;
        for (const Crossing& crossing : crowded) {
            if (!is_needed(crossing.edge, crossing.room)) continue;
            // What crowds it may be only stairs or a fixture, and then it can still have a door.
            open(crossing.edge, crossing.room,
                 ground_.touches_post(crossing.edge) ? Entrance::cramped : Entrance::needed);
            cramped.push_back(crossing.edge);
        }
        return cramped;
    }

    /// Leaves the ground as it was found, except that these crossings have first claim next time.
    void withdraw(const std::vector<Edge>& urgent) {
        for (const Gap& gap : gaps_) ground_.clear_posts(gap.edge);
        for (size_t i = 0; i < ground_.corridor.size(); ++i)
            ground_.owner[ground_.corridor[i]] = i < dug_ ? Ground::dug : Ground::rock;
        ground_.corridor.resize(dug_);
        const auto others = std::stable_partition(
            ground_.crossings.begin(), ground_.crossings.end(),
            [&](const Crossing& crossing) { return std::ranges::find(urgent, crossing.edge) != urgent.end(); });
        for (auto crossing = ground_.crossings.begin(); crossing != others; ++crossing)
            crossing->cause = Crossing::Cause::cramped;
    }

    std::vector<Entrance> build() {
        const std::vector<bool> useful = useful_pieces();
        for (const Gap& gap : gaps_) {
            if (useful[gap.other]) ground_.marks[gap.edge.flipped().cell] |= Ground::threshold;
        }
        for (const Point at : ground_.corridor) {
            if (!useful[ground_.owner[at]]) ground_.owner[at] = Ground::rock;
        }
        tidy_corridors(ground_, rooms_);

        std::vector<std::vector<Point>> floors(pieces_ - rooms_);
        std::vector<size_t> sizes(floors.size());
        for (const Point at : ground_.corridor) {
            if (ground_.owner[at] >= rooms_) ++sizes[ground_.owner[at] - rooms_];
        }
        for (size_t i = 0; i < floors.size(); ++i) floors[i].reserve(sizes[i]);
        for (const Point at : by_rows(ground_.corridor, level_.extent())) {
            if (ground_.owner[at] >= rooms_) floors[ground_.owner[at] - rooms_].push_back(at);
        }
        std::vector<RoomId> ids(pieces_);
        level_.rooms.reserve(pieces_);
        for (int piece = 0; piece < pieces_; ++piece) {
            ids[piece] = std::min(piece, static_cast<int>(level_.rooms.size()));
            if (piece >= rooms_ && useful[piece])
                level_.rooms.push_back(
                    {.kind = RoomKind::corridor, .rects = as_rects(std::move(floors[piece - rooms_]))});
        }
        std::vector<Entrance> entrances(level_.openings.size(), Entrance::inner);
        level_.openings.reserve(entrances.size() + gaps_.size());
        for (const Gap& gap : gaps_) {
            if (!useful[gap.other]) continue;
            const Point from = gap.edge.start();
            level_.openings.push_back({from, from + along(gap.edge.side), OpeningKind::door, gap.room, ids[gap.other]});
            entrances.push_back(gap.entrance);
        }
        return entrances;
    }

private:
    static constexpr int none = -1;

    struct Gap {
        Edge edge;
        RoomId room = 0;
        int other = 0;
        Entrance entrance = Entrance::needed;
    };

    /// A gap as one of its rooms sees it, in a list of that room's gaps.
    struct Exit {
        Edge edge;
        int other = 0;
        int earlier = none;
    };

    int piece_beyond(Edge edge) const { return ground_.owner[edge.flipped().cell]; }
    bool is_needed(Edge edge, RoomId room) { return joined_.find(room) != joined_.find(piece_beyond(edge)); }

    bool is_welcome(const Crossing& crossing) const {
        const int other = piece_beyond(crossing.edge);
        const int most = crossing.cause != Crossing::Cause::passing_route ? 5 : other < rooms_ ? 3 : 4;
        return has_space(crossing.room, crossing.edge, other, most) &&
               (other >= rooms_ || has_space(other, crossing.edge.flipped(), crossing.room, most));
    }

    /// A wall has one entrance to any one corridor, and two rooms have one between them.
    bool has_space(RoomId room, Edge edge, int other, int most) const {
        for (int i = latest_[room]; i != none; i = exits_[i].earlier) {
            const Exit& exit = exits_[i];
            const bool same_wall = exit.edge.side == edge.side;
            const bool close = manhattan(exit.edge.cell, edge.cell) < 3;
            if (--most == 0 || (same_wall && close) || (exit.other == other && (same_wall || close || other < rooms_)))
                return false;
        }
        return true;
    }

    void open(Edge edge, RoomId room, Entrance entrance) {
        const int other = piece_beyond(edge);
        joined_.join(room, other);
        ground_.put_posts(edge);
        gaps_.push_back({edge, room, other, entrance});
        exits_.push_back({edge, other, std::exchange(latest_[room], static_cast<int>(exits_.size()))});
        if (other < rooms_)
            exits_.push_back({edge.flipped(), room, std::exchange(latest_[other], static_cast<int>(exits_.size()))});
    }

    /// Tries the walls ever further from a crowded crossing, until its two sides are joined some other way.
    void mend_near(const Crossing& crossing, void (Porter::*mend)(Edge, RoomId)) {
        for (int reach = 1; reach <= 12 && is_needed(crossing.edge, crossing.room); ++reach) {
            for (const Point at : intersection(cell_rect(crossing.edge.cell).grown(reach), level_.extent())) {
                const int room = ground_.owner[at];
                if (room < 0 || room >= rooms_) continue;
                for (const Side side : all_sides) {
                    if (!ground_.crowded({at, side})) (this->*mend)({at, side}, room);
                }
            }
        }
    }

    void open_if_apart(Edge edge, RoomId room) {
        if (piece_beyond(edge) >= 0 && is_needed(edge, room)) open(edge, room, Entrance::needed);
    }

    /// Digs straight on through a little rock, if a room that is still apart lies behind it.
    void tunnel_if_apart(Edge edge, RoomId room) {
        constexpr int longest = 6;
        const auto beside_corridor = [&](Point at) {
            return std::max(ground_.owner[at + along(edge.side)], ground_.owner[at - along(edge.side)]) >= rooms_;
        };
        Rect tunnel;
        Point at = edge.flipped().cell;
        for (; ground_.owner[at] == Ground::rock && tunnel.area() < longest && !beside_corridor(at);
             at += step(edge.side))
            tunnel = united(tunnel, cell_rect(at));
        const Edge far{at, opposite(edge.side)};
        const int other = ground_.owner[at];
        if (tunnel.empty() || other < 0 || other >= rooms_ || ground_.crowded(far) ||
            joined_.find(room) == joined_.find(other))
            return;
        ground_.owner.fill(tunnel, pieces_++);
        for (const Point cell : tunnel) ground_.corridor.push_back(cell);
        open(edge, room, Entrance::needed);
        open(far, other, Entrance::needed);
    }

    /// Takes a corridor that is still apart one cell further, to a clear stretch of wall.
    void spur_if_apart(Edge edge, RoomId room) {
        const Point at = edge.flipped().cell;
        if (ground_.owner[at] != Ground::rock) return;
        int corridor = none;
        for (const Side side : all_sides) {
            const int beside = ground_.owner[at + step(side)];
            if (beside < rooms_) continue;
            if (corridor != none) return;
            corridor = beside;
        }
        if (corridor == none || joined_.find(room) == joined_.find(corridor)) return;
        ground_.owner[at] = corridor;
        ground_.corridor.push_back(at);
        open(edge, room, Entrance::needed);
    }

    /// Every room, and each corridor that leads from one room to another.
    std::vector<bool> useful_pieces() const {
        std::vector<bool> useful(rooms_, true);
        useful.resize(pieces_);
        std::vector<int> first_room(pieces_, none);
        for (const Gap& gap : gaps_) {
            if (first_room[gap.other] == none) first_room[gap.other] = gap.room;
            if (first_room[gap.other] != gap.room) useful[gap.other] = true;
        }
        return useful;
    }

    Level& level_;
    Ground& ground_;
    int rooms_;
    int pieces_;
    /// It has space for the pieces that tunnels add, each of which does the work of a crossing.
    DisjointSets joined_;
    std::vector<Gap> gaps_;
    std::vector<Exit> exits_;
    std::vector<int> latest_;
    /// How many cells of corridor there were before any tunnel.
    size_t dug_;
};

}  // namespace

std::vector<Entrance> open_entrances(Level& level, Ground& ground) {
    constexpr int most_rounds = 8;
    for (int round = 1;; ++round) {
        Porter porter(level, ground);
        const std::vector<Edge> cramped = porter.choose();
        if (cramped.empty() || round == most_rounds) return porter.build();
        porter.withdraw(cramped);
    }
}

}  // namespace undercroft::classic
