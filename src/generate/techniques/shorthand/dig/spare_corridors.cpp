// Every spare exit first gets its ten feet of corridor, the stub, which is all that a dead end keeps. Joining a free
// exit is then the same thing as meeting a corridor.
#include <tuple>

#include "generate/techniques/shorthand/dig/dig.hpp"

namespace undercroft::shorthand {
namespace {

constexpr int most_turns = 3;
constexpr size_t most_exits_tried = 3;
/// Stubs are indexed in bands of this height.
constexpr int band_cells = 32;

struct ExitStub {
    int word = 0;
    WallSpan span;
    int piece = 0;
    /// The square that a corridor sets out from.
    Rect square;
    /// It leads nowhere yet.
    bool free = true;
};

/// What lies straight ahead.
struct StraightScan {
    int distance = 0;
    /// What ends it: a corridor to join, a word's wall, or neither.
    std::optional<int> corridor;
    std::optional<int> wall;
};

struct CorridorLeg {
    Side heading = Side::north;
    int length = 0;
};

class SpareCorridorDigger {
public:
    SpareCorridorDigger(DigGrid& grid, int reach) : grid_(grid), reach_(reach), corridors_of_(grid.word_count()) {}

    void run(const std::vector<SpareExit>& exits, const StageProgress& progress) {
        for (const Opening& opening : grid_.openings()) {
            if (opening.other && grid_.is_corridor(*opening.other))
                corridors_of_[opening.room].push_back(*opening.other);
        }
        first_stub_piece_ = grid_.owner_count();
        stubs_.reserve(exits.size());
        for (const SpareExit& exit : exits) dig_stub(exit);
        for (int i = 0; i < std::ssize(stubs_); ++i) index_.push_back(i);
        std::ranges::stable_sort(index_, {}, [&](int i) { return key_of(stubs_[i].square.corner()); });

        // Exits with something straight ahead go first, so that a winding corridor does not cut them off.
        const int count = static_cast<int>(stubs_.size());
        for (int i = 0; i < count; ++i) {
            if (stubs_[i].free) go_straight(stubs_[i]);
            progress(i, 2 * count + 1);
        }
        for (int i = 0; i < count; ++i) {
            if (stubs_[i].free) go_round_walls(stubs_[i]);
            progress(count + i, 2 * count + 1);
        }
        for (const std::pair<int, int>& dead_end : dead_ends_) {
            for (int piece = dead_end.second; piece >= dead_end.first && grid_.fill_in(piece);) --piece;
        }
        progress(2 * count, 2 * count + 1);
    }

private:
    static Point key_of(Point at) { return {at.y / band_cells, at.x}; }

    void dig_stub(const SpareExit& exit) {
        const WallSpan span = exit.span;
        if (!grid_.is_diggable(span.front(1))) return;
        bool all_dug = true;
        for (const Point at : span.front(1)) all_dug = all_dug && grid_.owner(at) != DigGrid::rock;
        const int depth = !all_dug && grid_.is_diggable(span.front(letter_cells)) ? letter_cells : 1;
        const Rect cells = span.front(depth);
        const bool free = grid_.is_rock(cells);
        for (const Point at : cells) mark_joined(grid_.owner(at));
        const int piece = grid_.dig(cells);
        corridors_of_[exit.word].push_back(piece);
        const Rect square = WallSpan{span.cell, span.side, letter_cells}.front(letter_cells);
        stubs_.push_back({exit.word, span, piece, square, free && cells.contains(square)});
    }

    void mark_joined(int piece) {
        const int index = piece - first_stub_piece_;
        if (index >= 0 && index < std::ssize(stubs_)) stubs_[index].free = false;
    }

    bool serves(int corridor, int word) const {
        corridor = grid_.root_of(corridor);
        return std::ranges::any_of(corridors_of_[word], [&](int piece) { return grid_.root_of(piece) == corridor; });
    }

    /// A corridor that already serves the room is no use to it, and ends the run like the level's edge.
    [[gnu::flatten]] StraightScan scan_ahead(int word, Rect square, Side heading, int most) const {
        StraightScan seen;
        const auto meets = [&](Point at) {
            const int owner = grid_.owner(at);
            if (grid_.is_corridor(owner) && !serves(owner, word)) seen.corridor = owner;
            return grid_.is_corridor(owner);
        };
        const Point across = along(heading);
        for (Point at = beyond(square, heading).corner(); seen.distance <= most; at += step(heading)) {
            if (grid_.owner(at) != DigGrid::rock || grid_.owner(at + across) != DigGrid::rock) {
                for (const Point cell : {at, at + across}) {
                    if (!meets(cell) && grid_.is_word(grid_.owner(cell))) seen.wall = grid_.owner(cell);
                }
                break;
            }
            if (seen.distance == most) break;
            const bool one_side = meets(at - across);
            if (meets(at + across * letter_cells) || one_side) {
                if (!seen.corridor) break;
                // Drawing level with it makes a full-width junction.
                const Point next = at + step(heading);
                seen.distance += grid_.is_rock(united(cell_rect(next), cell_rect(next + across))) ? 2 : 1;
                break;
            }
            ++seen.distance;
        }
        return seen;
    }

    /// Digs a cell's length at a time, so that the end can be cut back. Returns the last square.
    Rect dig_legs(const ExitStub& stub, const std::vector<CorridorLeg>& legs) {
        Rect square = stub.square;
        for (const CorridorLeg leg : legs) {
            for (int i = 0; i < leg.length; ++i) {
                grid_.dig(beyond(square, leg.heading), stub.piece);
                square = square.moved(step(leg.heading));
            }
        }
        return square;
    }

    void dig_to_corridor(ExitStub& stub, const std::vector<CorridorLeg>& legs, int corridor) {
        const Rect end = dig_legs(stub, legs);
        // Every piece of it that the end touches has to survive the cutting back.
        const int met = grid_.root_of(corridor);
        for (const Side side : all_sides) {
            for (const Point at : beyond(end, side)) {
                const int owner = grid_.owner(at);
                if (!grid_.is_corridor(owner) || grid_.root_of(owner) != met) continue;
                touched_.push_back(owner);
            }
        }
        touched_.push_back(corridor);
        for (const int piece : touched_) {
            grid_.merge(stub.piece, piece);
            mark_joined(piece);
        }
        touched_.clear();
        stub.free = false;
    }

    void go_straight(ExitStub& stub) {
        const Side heading = stub.span.side;
        const StraightScan seen = scan_ahead(stub.word, stub.square, heading, reach_ - letter_cells);
        if (seen.corridor) return dig_to_corridor(stub, {{heading, seen.distance}}, *seen.corridor);
        if (!seen.wall) return;
        join_nearest(stub, [&](const ExitStub& other) {
            return other.word == seen.wall && other.span.side == opposite(heading);
        });
    }

    void go_round_walls(ExitStub& stub) {
        const Side ahead = stub.span.side;
        std::vector<CorridorLeg> legs;
        legs.reserve(most_turns + 1);
        Rect square = stub.square;
        Side heading = ahead;
        int left = reach_ - letter_cells;
        for (int turns = 0;; ++turns) {
            const StraightScan seen = scan_ahead(stub.word, square, heading, left);
            // It turns short of a wall when it can, to leave some rock between.
            const bool stands_off = seen.wall && !seen.corridor && seen.distance >= letter_cells;
            legs.push_back({heading, seen.distance - (stands_off ? letter_cells : 0)});
            if (seen.corridor) return dig_to_corridor(stub, legs, *seen.corridor);
            square = square.moved(step(heading) * legs.back().length);
            left -= legs.back().length;
            if (!seen.wall || turns == most_turns || (turns > 0 && legs.back().length == 0)) break;
            heading = heading != ahead ? ahead : turns > 0 ? legs[1].heading : roomier_side(stub, square, left);
        }
        if (join_nearest(stub, [](const ExitStub&) { return true; })) return;
        const int first = grid_.owner_count();
        dig_legs(stub, legs);
        dead_ends_.emplace_back(first, grid_.owner_count() - 1);
    }

    Side roomier_side(const ExitStub& stub, Rect square, int most) const {
        const auto room_on = [&](Side side) {
            const StraightScan seen = scan_ahead(stub.word, square, side, most);
            return seen.corridor ? 2 * most + 2 - seen.distance : seen.distance;
        };
        const Side right = turned(stub.span.side, 1);
        return room_on(right) >= room_on(opposite(right)) ? right : opposite(right);
    }

    template <class Accept>
    bool join_nearest(ExitStub& stub, const Accept& accept) {
        const Point here = stub.square.corner();
        std::vector<std::pair<int, int>>& near = near_;
        near.clear();
        const auto key = [&](int i) { return key_of(stubs_[i].square.corner()); };
        for (int band = std::max(0, here.y - reach_) / band_cells; band <= (here.y + reach_) / band_cells; ++band) {
            for (auto i = std::ranges::lower_bound(index_, Point{band, here.x - reach_}, {}, key);
                 i != index_.end() && key(*i) <= Point{band, here.x + reach_}; ++i) {
                const ExitStub& other = stubs_[*i];
                const int distance = manhattan(here, other.square.corner()) + letter_cells;
                if (other.free && other.word != stub.word && distance <= reach_ && accept(other))
                    near.emplace_back(distance, *i);
            }
        }
        std::ranges::sort(near);
        near.resize(std::min(near.size(), most_exits_tried));
        return std::ranges::any_of(near, [&](std::pair<int, int> entry) { return join(stub, stubs_[entry.second]); });
    }

    /// The cost of a run between two squares in line, if it crosses and brushes no other corridor.
    std::optional<int> cost_of(Rect run, const ExitStub& from, const ExitStub& to) const {
        int cost = 0;
        for (const Point at : run.grown(1)) {
            const int owner = grid_.owner(at);
            if (owner == DigGrid::rock || owner == from.piece || owner == to.piece) continue;
            const bool in_columns = at.x >= run.x && at.x < run.right();
            const bool in_rows = at.y >= run.y && at.y < run.bottom();
            if (!in_columns && !in_rows) continue;
            if ((in_columns && in_rows) || grid_.is_corridor(owner)) return std::nullopt;
            cost += grid_.is_word(owner);
        }
        return cost;
    }

    /// Joins two stubs by a corridor with at most two bends between them.
    [[gnu::flatten]] bool join(ExitStub& from, ExitStub& to) {
        const Point a = from.square.corner();
        const Point b = to.square.corner();
        std::optional<std::array<Rect, 3>> best;
        int least = 0;
        for (const Side first : {Side::north, Side::east}) {
            // The middle leg lies in this lane: between the stubs, or a step outside both.
            const Side middle = turned(first, 1);
            const int start = lane_of(a, middle);
            // Going outside makes a U, whose arms need rock between them.
            const int outside = std::abs(lane_of(b - a, first)) > letter_cells ? letter_cells : 0;
            const int low = std::min(start, lane_of(b, middle)) - outside;
            const int high = std::max(start, lane_of(b, middle)) + outside;
            for (int lane = low; lane <= high; ++lane) {
                if ((lane - start) % 2 != 0 && lane != lane_of(b, middle)) continue;
                const Rect leave = from.square.moved(along(middle) * (lane - start));
                const Rect arrive = to.square.moved(along(middle) * (lane - lane_of(b, middle)));
                const std::array legs{united(from.square, leave), united(leave, arrive), united(arrive, to.square)};
                std::optional<int> cost = 0;
                for (const Rect leg : legs) *cost += std::max(leg.w, leg.h);
                for (const Rect leg : legs) {
                    const std::optional<int> more =
                        cost && (!best || *cost < least) ? cost_of(leg, from, to) : std::nullopt;
                    cost = more ? std::optional(*cost + *more) : std::nullopt;
                }
                if (!cost || (best && *cost >= least)) continue;
                best = legs;
                least = *cost;
            }
        }
        if (!best) return false;
        for (const Rect leg : *best) grid_.dig(leg, from.piece);
        from.free = to.free = false;
        return true;
    }

    DigGrid& grid_;
    int reach_;
    /// For each word, a piece of every corridor that it opens on.
    std::vector<std::vector<int>> corridors_of_;
    int first_stub_piece_ = 0;
    std::vector<ExitStub> stubs_;
    /// The stubs, by band and then from the west.
    std::vector<int> index_;
    /// These two are kept only to spare allocating them for each stub.
    std::vector<int> touched_;
    std::vector<std::pair<int, int>> near_;
    /// The first and last piece of each corridor that found nothing.
    std::vector<std::pair<int, int>> dead_ends_;
};

}  // namespace

void dig_spare_corridors(DigGrid& grid, const std::vector<SpareExit>& exits, int reach, const StageProgress& progress) {
    SpareCorridorDigger(grid, reach).run(exits, progress);
}

}  // namespace undercroft::shorthand
