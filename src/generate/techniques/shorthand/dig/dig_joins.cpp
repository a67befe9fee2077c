#include <fmt/core.h>

#include "generate/techniques/shorthand/dig/dig.hpp"
#include "generate/techniques/shorthand/dig/pathfinder.hpp"

namespace undercroft::shorthand {
namespace {

/// What letting a corridor in by a new doorway costs beyond using the word's own way in.
constexpr int new_doorway_cost = 12;

Gate narrowed(Gate gate, int width) {
    gate.width = std::min(gate.width, width);
    return gate;
}

/// The cells between two gates that face each other in the same lanes.
Rect between(Gate from, Gate to) {
    const Point apart = to.cell - from.cell;
    return from.front(apart.x * step(from.side).x + apart.y * step(from.side).y - 1);
}

int length_of(Rect run, Side heading) {
    return is_north_south(heading) ? run.h : run.w;
}

class Digger {
public:
    Digger(Site& site, std::vector<Note>& notes)
        : site_(site), plan_(site.plan()), notes_(notes), pathfinder_(site), trunks_(plan_.chambers.size()) {
        for (const Chamber& chamber : plan_.chambers) gates_.emplace_back(chamber.exits.size());
    }

    std::vector<SpareExit> run(const Progress& progress) {
        std::vector<SpareExit> spare;
        open_exits(false, spare);
        // Straight joins have only one place to go, so they come before those that can go round.
        std::vector<const Join*> winding;
        const int count = static_cast<int>(plan_.joins.size());
        int done = 0;
        for (const Join& join : plan_.joins) {
            if (join.to && join.exit && dig_straight(join)) {
                progress(done++, count);
            } else {
                winding.push_back(&join);
            }
        }
        for (const Join* join : winding) {
            if (!join->to) {
                dig_blind_hallway(*join);
            } else if (!dig_winding(*join)) {
                notes_.push_back({"No corridor could be dug to this room from the word that it follows.",
                                  plan_.paragraph.words[*join->to].source});
            }
            progress(done++, count);
        }
        open_exits(true, spare);
        std::ranges::stable_sort(spare, {}, &SpareExit::word);
        return spare;
    }

private:
    const Exit& exit_of(int word, int index) const { return plan_.chambers[word].exits[index]; }

    /// A hallway of hyphens has a doorway as narrow as itself.
    int width_of(int word, int index) const {
        for (int i = plan_.joins_of[word].first; i < plan_.joins_of[word].second; ++i) {
            const Join& join = plan_.joins[i];
            if (join.exit == index && !join.hallway.empty() && join.hallway.stretches.front().width == 1) return 1;
        }
        return exit_of(word, index).width;
    }

    void open(int word, Gate gate, const Symbol* door, bool grate = false) {
        site_.square_off(gate, word);
        site_.add_doorway({gate, door, grate ? OpeningKind::grate : OpeningKind::doorway});
    }

    /// How much a gate suffers from its place: on a doorway or beside one, on a diagonal, or in an alcove.
    int drawbacks(int word, Gate gate) const {
        int sum = 0;
        for (int i = -1; i <= gate.width; ++i) {
            const bool beside = i < 0 || i == gate.width;
            if (site_.is_open(gate.edge(i))) sum += beside ? 12 : 400;
            if (!beside && !site_.touches_edge(gate.edge(i))) sum += site_.owner(gate.edge(i).cell) == word ? 2 : 10;
        }
        for (const Section& section : plan_.chambers[word].sections) {
            if (section.alcove && section.rect.contains(gate.cell)) sum += 200;
        }
        return sum;
    }

    /// The exit's own stretch of wall, or the nearest that the room's shape allows.
    Gate place_exit(int word, int index) const {
        const Exit& exit = exit_of(word, index);
        const Rect box = plan_.chambers[word].box;
        const int first = lane_of(box.corner(), exit.side);
        for (int width = width_of(word, index);; --width) {
            if (const auto own = exit.floating ? std::nullopt : site_.wall_at(word, exit.side, exit.lane, width))
                return *own;
            std::optional<Gate> best;
            int least = 0;
            for (int lane = first; lane + width <= first + lanes_in(box, exit.side); ++lane) {
                const auto gate = site_.wall_at(word, exit.side, lane, width);
                if (!gate) continue;
                int cost = std::abs(lane - exit.lane);
                if (exit.floating) {
                    const int recess = manhattan(gate->cell, gate_of(box, exit.side).edge(lane - first).cell);
                    const bool odd = (lane - first) % 2 != 0 && !plan_.chambers[word].sections.front().turned;
                    cost += drawbacks(word, *gate) + 2 * recess + (odd ? 20 : 0);
                }
                if (best && cost >= least) continue;
                best = gate;
                least = cost;
            }
            if (best) return *best;
        }
    }

    bool faces_shared_wall(int word, int index) const {
        const Word& written = plan_.paragraph.words[word];
        const Side side = exit_of(word, index).side;
        const bool shared =
            side == Side::east ? written.shares_east_wall : side == Side::west && written.shares_west_wall;
        return shared && !site_.is_diggable(place_exit(word, index).front(1));
    }

    Gate open_exit(int word, int index) {
        std::optional<Gate>& gate = gates_[word][index];
        if (!gate) {
            gate = place_exit(word, index);
            open(word, *gate, exit_of(word, index).door, exit_of(word, index).grate);
        }
        return *gate;
    }

    void open_exits(bool floating, std::vector<SpareExit>& spare) {
        for (int word = 0; word < site_.word_count(); ++word) {
            for (int index = 0; index < std::ssize(gates_[word]); ++index) {
                const Exit& exit = exit_of(word, index);
                if (exit.floating != floating || gates_[word][index]) continue;
                if (!exit.grate && faces_shared_wall(word, index)) {
                    notes_.push_back({"An exit of this room would pierce a wall shared by &, and was left out.",
                                      plan_.paragraph.words[word].source});
                    continue;
                }
                const Gate gate = open_exit(word, index);
                if (!exit.taken) spare.push_back({word, gate});
            }
        }
    }

    /// The best pair of gates with only rock between them, or nothing at all.
    std::optional<std::pair<Gate, Gate>> straight_line(const Join& join, int width) const {
        const Side side = exit_of(join.from, *join.exit).side;
        const Rect from = plan_.chambers[join.from].box;
        const Rect to = plan_.chambers[*join.to].box;
        const int start = std::max(lane_of(from.corner(), side), lane_of(to.corner(), side));
        const int end = std::min(lane_of(from.corner(), side) + lanes_in(from, side),
                                 lane_of(to.corner(), side) + lanes_in(to, side));
        const auto allows = [&](int word, std::optional<int> exit, int lane) {
            return !exit || !gates_[word][*exit] || lane_of(gates_[word][*exit]->cell, side) == lane;
        };
        if (join.entry && exit_of(*join.to, *join.entry).side != opposite(side)) return std::nullopt;
        std::optional<std::pair<Gate, Gate>> best;
        int least = 0;
        for (int lane = start; lane + width <= end; ++lane) {
            if (!allows(join.from, join.exit, lane) || !allows(*join.to, join.entry, lane)) continue;
            const auto out = site_.wall_at(join.from, side, lane, width);
            const auto in = site_.wall_at(*join.to, opposite(side), lane, width);
            if (!out || !in) continue;
            const Rect run = between(*out, *in);
            if (length_of(run, side) < 0 || !site_.is_rock(run)) continue;
            const bool at_tip = !site_.touches_edge(out->edge(0)) || !site_.touches_edge(in->edge(0));
            const int cost = drawbacks(join.from, *out) + drawbacks(*join.to, *in) + 6 * length_of(run, side) +
                             std::abs(2 * lane + width - start - end - 1) / 2 +
                             ((end - lane) % 2 != 0 && width > 1 && !at_tip ? 5 : 0);
            if (best && cost >= least) continue;
            best = {*out, *in};
            least = cost;
        }
        return best;
    }

    bool dig_straight(const Join& join) {
        const Exit& exit = exit_of(join.from, *join.exit);
        std::optional<Gate>& gate = gates_[join.from][*join.exit];
        const int out_width = gate ? gate->width : width_of(join.from, *join.exit);
        const int in_width = join.entry ? exit_of(*join.to, *join.entry).width : letter_cells;
        int width = join.hallway.empty() ? std::max(out_width, in_width) : 1;
        for (const Stretch& stretch : join.hallway.stretches) width = std::max(width, stretch.width);
        auto line = straight_line(join, width);
        const int narrowest =
            join.kind == JoinKind::neighbours || join.kind == JoinKind::shared_wall ? 1 : letter_cells;
        while (!line && width > narrowest) line = straight_line(join, --width);
        if (!line) return false;

        site_.square_off(line->first, join.from);
        site_.square_off(line->second, *join.to);
        const Rect run = between(line->first, line->second);
        if (!gate) {
            gate = narrowed(line->first, out_width);
            open(join.from, *gate, exit.door);
        }
        const int last_width = run.empty() ? gate->width : dig_run(join, line->first, length_of(run, exit.side)).width;
        const Gate arrival = narrowed(line->second, std::min(in_width, last_width));
        if (join.entry) gates_[*join.to][*join.entry] = arrival;
        open(*join.to, arrival, join.far_door);
        return true;
    }

    /// Digs straight out, each stretch of a hallway at its own width. Returns the far end.
    Gate dig_run(const Join& join, Gate from, int length) {
        std::vector<Stretch> stretches = join.hallway.stretches;
        if (stretches.empty()) stretches.push_back({length, from.width});
        std::optional<int> piece;
        Gate end = from;
        for (size_t i = 0; i < stretches.size() && length > 0; ++i) {
            end.width = std::min(stretches[i].width, from.width);
            const int depth = i + 1 == stretches.size() ? length : std::min(length, stretches[i].length);
            const Rect run = end.front(depth);
            piece = site_.dig(run, piece);
            if (stretches[i].feature) stand_along(run, from.side, stretches[i], *piece);
            if (join.kind == JoinKind::hallway && (join.to || from.side != Side::west || trunks_[join.from].empty()))
                trunks_[join.from].push_back(run);
            end = gate_of(run, from.side);
            length -= depth;
        }
        return end;
    }

    void stand_along(Rect run, Side heading, const Stretch& stretch, int piece) {
        const int length = std::min(stretch.length, length_of(run, heading));
        const int across = stretch.feature->is_long ? 1 : lanes_in(run, heading);
        site_.add_feature({.kind = stretch.feature->feature,
                           .room = piece,
                           .at = run.corner(),
                           .size = is_north_south(heading) ? Point{across, length} : Point{length, across}});
    }

    /// A hallway at an end of a row runs straight, and turns once if a room is in its way.
    void dig_blind_hallway(const Join& join) {
        Gate gate = narrowed(open_exit(join.from, *join.exit), letter_cells);
        const auto clear_length = [&](Gate from, int most) {
            int length = 0;
            while (length < most && site_.is_diggable(from.front(1).moved(step(from.side) * length))) ++length;
            return length;
        };
        int left = join.hallway.length();
        const int straight = clear_length(gate, left);
        if (straight > 0) gate = dig_run(join, gate, straight);
        left -= straight;
        if (left > 0 && straight >= gate.width) {
            const Rect corner = beyond(gate.front(1), opposite(gate.side), gate.width);
            const Gate one = gate_of(corner, turned(gate.side, 1));
            const Gate other = gate_of(corner, turned(gate.side, 3));
            const Gate onward = clear_length(one, left) >= clear_length(other, left) ? one : other;
            const int more = clear_length(onward, left);
            if (more > 0) site_.dig(united(corner, onward.front(more)));
            left -= more;
        }
        if (left > 0) {
            notes_.push_back(
                {fmt::format("A room is in the way of this hallway, which is {} feet short.", left * cell_feet),
                 join.hallway.source});
        }
    }

    /// An arm leaves the side of its junction's corridor, as near its planned place as it can.
    std::vector<Terminus> arm_starts(const Join& join, int width) const {
        const int wanted = plan_.chambers[join.from].box.right() + join.offset;
        std::vector<Terminus> starts;
        for (const Rect leg : trunks_[join.from]) {
            for (const Side side : all_sides) {
                const Gate wall = gate_of(leg, side);
                for (int i = 0; i + width <= wall.width; ++i) {
                    const Point cell = wall.edge(i).cell;
                    const int off = std::abs(cell.x - wanted);
                    if (off < 40) starts.push_back({{cell, side, width}, 3 * off + (side == join.side ? 0 : 8)});
                }
            }
        }
        std::ranges::stable_sort(starts, {}, &Terminus::cost);
        return starts;
    }

    bool dig_winding(const Join& join) {
        const int wanted = join.hallway.empty() ? letter_cells : join.hallway.stretches.front().width;
        for (const bool own_exits : {true, false}) {
            for (int width = wanted; width > 0; --width) {
                if (try_route(join, width, own_exits)) return true;
            }
        }
        return false;
    }

    bool try_route(const Join& join, int width, bool own_exits) {
        const int to = *join.to;
        const auto only = [&](int word, int exit) {
            const Gate gate = open_exit(word, exit);
            return gate.width >= width ? std::vector<Terminus>{{gate}} : std::vector<Terminus>();
        };
        const std::vector<Terminus> starts = !own_exits  ? termini_of(site_, join.from, width)
                                             : join.exit ? only(join.from, *join.exit)
                                                         : arm_starts(join, width);
        std::vector<Terminus> goals = own_exits && join.entry ? only(to, *join.entry) : termini_of(site_, to, width);
        if (const std::optional<int> way_in = plan_.chambers[to].way_in; way_in && !join.entry && gates_[to][*way_in]) {
            for (Terminus& goal : goals) goal.cost += new_doorway_cost;
            if (gates_[to][*way_in]->width >= width) goals.push_back({*gates_[to][*way_in]});
        }
        const std::optional<Route> route = pathfinder_.find(starts, goals, width, Crossing::allowed);
        if (!route) return false;

        const Gate start = starts[route->start].gate;
        std::optional<int> piece;
        for (const Rect leg : route->legs) piece = site_.dig(leg, piece);
        if (!own_exits) open(join.from, start, join.exit ? exit_of(join.from, *join.exit).door : nullptr);
        if (own_exits && !join.exit) site_.merge(*piece, site_.owner(start.cell));
        open(to, goals[route->goal].gate, join.far_door);
        if (join.kind == JoinKind::hallway) trunks_[join.from] = route->legs;
        const Rect longest = *std::ranges::max_element(route->legs, {}, &Rect::area);
        for (const Stretch& stretch : join.hallway.stretches) {
            if (stretch.feature)
                stand_along(longest, longest.h > longest.w ? Side::south : Side::east, stretch, *piece);
        }
        return true;
    }

    Site& site_;
    const Plan& plan_;
    std::vector<Note>& notes_;
    Pathfinder pathfinder_;
    /// For each word, the exits that have been opened, and the legs of its hallway.
    std::vector<std::vector<std::optional<Gate>>> gates_;
    std::vector<std::vector<Rect>> trunks_;
};

}  // namespace

std::vector<SpareExit> dig_joins(Site& site, std::vector<Note>& notes, const Progress& progress) {
    return Digger(site, notes).run(progress);
}

}  // namespace undercroft::shorthand
