// Every spare exit first gets its ten feet of corridor, the porch, which is all that a dead end keeps. Joining a free
// exit is then the same thing as meeting a corridor.
#include <tuple>

#include "generate/techniques/shorthand/dig/dig.hpp"

namespace undercroft::shorthand {
namespace {

constexpr int most_turns = 3;
constexpr size_t most_exits_tried = 3;
/// Porches are indexed in bands of this height.
constexpr int band_cells = 32;

struct Porch {
    int word = 0;
    Gate gate;
    int piece = 0;
    /// The square that a corridor sets out from.
    Rect square;
    /// It leads nowhere yet.
    bool free = true;
};

/// What lies straight ahead.
struct Sighting {
    int distance = 0;
    /// What stopped the view: a corridor to join, a word's wall, or neither.
    std::optional<int> corridor;
    std::optional<int> wall;
};

struct Leg {
    Side heading = Side::north;
    int length = 0;
};

class Tunneller {
public:
    Tunneller(Site& site, int reach) : site_(site), reach_(reach), gates_of_(site.word_count()) {}

    void run(const std::vector<SpareExit>& exits, const Progress& progress) {
        for (const Opening& opening : site_.openings()) {
            if (opening.other && site_.is_corridor(*opening.other)) gates_of_[opening.room].push_back(*opening.other);
        }
        first_porch_piece_ = site_.owner_count();
        for (const SpareExit& exit : exits) dig_porch(exit);
        for (int i = 0; i < std::ssize(porches_); ++i) index_.push_back(i);
        std::ranges::stable_sort(index_, {}, [&](int i) { return key_of(porches_[i].square.corner()); });

        // Exits that can see something go first, so that a wanderer does not cut them off.
        const int count = static_cast<int>(porches_.size());
        for (int i = 0; i < count; ++i) {
            if (porches_[i].free) go_straight(porches_[i]);
            progress(i, 2 * count + 1);
        }
        for (int i = 0; i < count; ++i) {
            if (porches_[i].free) wander(porches_[i]);
            progress(count + i, 2 * count + 1);
        }
        for (const std::pair<int, int>& trail : dead_ends_) {
            for (int piece = trail.second; piece >= trail.first && site_.fill_in(piece);) --piece;
        }
        progress(2 * count, 2 * count + 1);
    }

private:
    static Point key_of(Point at) { return {at.y / band_cells, at.x}; }

    void dig_porch(const SpareExit& exit) {
        const Gate gate = exit.gate;
        if (!site_.is_diggable(gate.front(1))) return;
        bool all_dug = true;
        for (const Point at : gate.front(1)) all_dug = all_dug && site_.owner(at) != Site::rock;
        const int depth = !all_dug && site_.is_diggable(gate.front(letter_cells)) ? letter_cells : 1;
        const Rect ground = gate.front(depth);
        const bool free = site_.is_rock(ground);
        for (const Point at : ground) mark_joined(site_.owner(at));
        const int piece = site_.dig(ground);
        gates_of_[exit.word].push_back(piece);
        const Rect square = Gate{gate.cell, gate.side, letter_cells}.front(letter_cells);
        porches_.push_back({exit.word, gate, piece, square, free && ground.contains(square)});
    }

    void mark_joined(int piece) {
        const int index = piece - first_porch_piece_;
        if (index >= 0 && index < std::ssize(porches_)) porches_[index].free = false;
    }

    bool serves(int corridor, int word) const {
        corridor = site_.whole(corridor);
        return std::ranges::any_of(gates_of_[word], [&](int piece) { return site_.whole(piece) == corridor; });
    }

    /// A corridor that already serves the room is no use to it, and stops the view like the level's edge.
    Sighting look(int word, Rect square, Side heading, int most) const {
        Sighting seen;
        const auto meets = [&](Point at) {
            const int owner = site_.owner(at);
            if (site_.is_corridor(owner) && !serves(owner, word)) seen.corridor = owner;
            return site_.is_corridor(owner);
        };
        const Point across = along(heading);
        for (Point at = beyond(square, heading).corner(); seen.distance <= most; at += step(heading)) {
            if (site_.owner(at) != Site::rock || site_.owner(at + across) != Site::rock) {
                for (const Point cell : {at, at + across}) {
                    if (!meets(cell) && site_.is_word(site_.owner(cell))) seen.wall = site_.owner(cell);
                }
                break;
            }
            if (seen.distance == most) break;
            const bool one_side = meets(at - across);
            if (meets(at + across * letter_cells) || one_side) {
                if (!seen.corridor) break;
                // Drawing level with it makes a full-width junction.
                const Point next = at + step(heading);
                seen.distance += site_.is_rock(united(cell_rect(next), cell_rect(next + across))) ? 2 : 1;
                break;
            }
            ++seen.distance;
        }
        return seen;
    }

    /// Digs a cell's length at a time, so that the end can be cut back. Returns the last square.
    Rect dig_legs(const Porch& porch, const std::vector<Leg>& legs) {
        Rect square = porch.square;
        for (const Leg leg : legs) {
            for (int i = 0; i < leg.length; ++i) {
                site_.dig(beyond(square, leg.heading), porch.piece);
                square = square.moved(step(leg.heading));
            }
        }
        return square;
    }

    void dig_to_corridor(Porch& porch, const std::vector<Leg>& legs, int corridor) {
        const Rect end = dig_legs(porch, legs);
        // Every piece of it that the end touches has to survive the cutting back.
        const int met = site_.whole(corridor);
        for (const Side side : all_sides) {
            for (const Point at : beyond(end, side)) {
                const int owner = site_.owner(at);
                if (!site_.is_corridor(owner) || site_.whole(owner) != met) continue;
                touched_.push_back(owner);
            }
        }
        touched_.push_back(corridor);
        for (const int piece : std::exchange(touched_, {})) {
            site_.merge(porch.piece, piece);
            mark_joined(piece);
        }
        porch.free = false;
    }

    void go_straight(Porch& porch) {
        const Side heading = porch.gate.side;
        const Sighting seen = look(porch.word, porch.square, heading, reach_ - letter_cells);
        if (seen.corridor) return dig_to_corridor(porch, {{heading, seen.distance}}, *seen.corridor);
        if (!seen.wall) return;
        join_nearest(
            porch, [&](const Porch& other) { return other.word == seen.wall && other.gate.side == opposite(heading); });
    }

    void wander(Porch& porch) {
        const Side ahead = porch.gate.side;
        std::vector<Leg> legs;
        Rect square = porch.square;
        Side heading = ahead;
        int left = reach_ - letter_cells;
        for (int turns = 0;; ++turns) {
            const Sighting seen = look(porch.word, square, heading, left);
            // It turns short of a wall when it can, to leave some rock between.
            const bool stands_off = seen.wall && !seen.corridor && seen.distance >= letter_cells;
            legs.push_back({heading, seen.distance - (stands_off ? letter_cells : 0)});
            if (seen.corridor) return dig_to_corridor(porch, legs, *seen.corridor);
            square = square.moved(step(heading) * legs.back().length);
            left -= legs.back().length;
            if (!seen.wall || turns == most_turns || (turns > 0 && legs.back().length == 0)) break;
            heading = heading != ahead ? ahead : turns > 0 ? legs[1].heading : roomier_side(porch, square, left);
        }
        if (join_nearest(porch, [](const Porch&) { return true; })) return;
        const int first = site_.owner_count();
        dig_legs(porch, legs);
        dead_ends_.emplace_back(first, site_.owner_count() - 1);
    }

    Side roomier_side(const Porch& porch, Rect square, int most) const {
        const auto room_on = [&](Side side) {
            const Sighting seen = look(porch.word, square, side, most);
            return seen.corridor ? 2 * most + 2 - seen.distance : seen.distance;
        };
        const Side right = turned(porch.gate.side, 1);
        return room_on(right) >= room_on(opposite(right)) ? right : opposite(right);
    }

    template <class Suits>
    bool join_nearest(Porch& porch, const Suits& suits) {
        const Point here = porch.square.corner();
        std::vector<std::pair<int, int>> near;
        const auto key = [&](int i) { return key_of(porches_[i].square.corner()); };
        for (int band = std::max(0, here.y - reach_) / band_cells; band <= (here.y + reach_) / band_cells; ++band) {
            for (auto i = std::ranges::lower_bound(index_, Point{band, here.x - reach_}, {}, key);
                 i != index_.end() && key(*i) <= Point{band, here.x + reach_}; ++i) {
                const Porch& other = porches_[*i];
                const int distance = manhattan(here, other.square.corner()) + letter_cells;
                if (other.free && other.word != porch.word && distance <= reach_ && suits(other))
                    near.emplace_back(distance, *i);
            }
        }
        std::ranges::sort(near);
        near.resize(std::min(near.size(), most_exits_tried));
        return std::ranges::any_of(near,
                                   [&](std::pair<int, int> entry) { return join(porch, porches_[entry.second]); });
    }

    /// The cost of a run between two squares in line, if it crosses and brushes no other corridor.
    std::optional<int> cost_of(Rect run, const Porch& from, const Porch& to) const {
        int cost = 0;
        for (const Point at : run.grown(1)) {
            const int owner = site_.owner(at);
            if (owner == Site::rock || owner == from.piece || owner == to.piece) continue;
            const bool in_columns = at.x >= run.x && at.x < run.right();
            const bool in_rows = at.y >= run.y && at.y < run.bottom();
            if (!in_columns && !in_rows) continue;
            if ((in_columns && in_rows) || site_.is_corridor(owner)) return std::nullopt;
            cost += site_.is_word(owner);
        }
        return cost;
    }

    /// Joins two porches by a corridor with at most two bends between them.
    bool join(Porch& from, Porch& to) {
        const Point a = from.square.corner();
        const Point b = to.square.corner();
        std::optional<std::array<Rect, 3>> best;
        int least = 0;
        for (const Side first : {Side::north, Side::east}) {
            // The middle leg lies in this lane: between the porches, or a step outside both.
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
                for (const Rect leg : legs) {
                    const std::optional<int> more = cost ? cost_of(leg, from, to) : std::nullopt;
                    cost = more ? std::optional(*cost + *more + std::max(leg.w, leg.h)) : std::nullopt;
                }
                if (!cost || (best && *cost >= least)) continue;
                best = legs;
                least = *cost;
            }
        }
        if (!best) return false;
        for (const Rect leg : *best) site_.dig(leg, from.piece);
        from.free = to.free = false;
        return true;
    }

    Site& site_;
    int reach_;
    /// For each word, a piece of every corridor that it opens on.
    std::vector<std::vector<int>> gates_of_;
    int first_porch_piece_ = 0;
    std::vector<Porch> porches_;
    /// The porches, by band and then from the west.
    std::vector<int> index_;
    std::vector<int> touched_;
    /// The first and last piece of each corridor that found nothing.
    std::vector<std::pair<int, int>> dead_ends_;
};

}  // namespace

void dig_corridors(Site& site, const std::vector<SpareExit>& exits, int reach, const Progress& progress) {
    Tunneller(site, reach).run(exits, progress);
}

}  // namespace undercroft::shorthand
