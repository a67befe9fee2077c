#include <fmt/core.h>

#include "generate/techniques/shorthand/dig/dig.hpp"
#include "generate/techniques/shorthand/dig/pathfinder.hpp"

namespace undercroft::shorthand {
namespace {

/// What letting a corridor in by a new doorway costs beyond using the word's own way in.
constexpr int new_doorway_cost = 12;

WallSpan narrowed(WallSpan span, int width) {
    span.width = std::min(span.width, width);
    return span;
}

/// The cells between two spans that face each other in the same lanes.
Rect between(WallSpan from, WallSpan to) {
    const Point apart = to.cell - from.cell;
    return from.front(apart.x * step(from.side).x + apart.y * step(from.side).y - 1);
}

int length_of(Rect run, Side heading) {
    return is_north_south(heading) ? run.h : run.w;
}

class JoinDigger {
public:
    JoinDigger(DigGrid& grid, std::vector<Note>& notes)
        : grid_(grid), plan_(grid.plan()), notes_(notes), pathfinder_(grid), hallway_legs_(plan_.shapes.size()) {
        opened_.reserve(plan_.shapes.size());
        for (const RoomShape& shape : plan_.shapes) opened_.emplace_back(shape.exits.size());
    }

    std::vector<SpareExit> run(const StageProgress& progress) {
        std::vector<SpareExit> spare;
        open_exits(false, spare);
        // Straight joins have only one place to go, so they come before those that can go round.
        std::vector<const RoomJoin*> winding;
        const int count = static_cast<int>(plan_.joins.size());
        int done = 0;
        for (const RoomJoin& join : plan_.joins) {
            if (join.to && join.exit && dig_straight(join)) {
                progress(done++, count);
            } else {
                winding.push_back(&join);
            }
        }
        for (const RoomJoin* join : winding) {
            if (!join->to) {
                dig_dead_end_hallway(*join);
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
    const RoomExit& exit_of(int word, int index) const { return plan_.shapes[word].exits[index]; }

    /// A hallway of hyphens has a doorway as narrow as itself.
    int width_of(int word, int index) const {
        for (int i = plan_.joins_of[word].first; i < plan_.joins_of[word].second; ++i) {
            const RoomJoin& join = plan_.joins[i];
            if (join.exit == index && !join.hallway.empty() && join.hallway.stretches.front().width == 1) return 1;
        }
        return exit_of(word, index).width;
    }

    void open(int word, WallSpan span, const SymbolMeaning* door, bool grate = false) {
        grid_.square_off(span, word);
        grid_.add_doorway({span, door, grate ? OpeningKind::grate : OpeningKind::doorway});
    }

    /// What counts against a span's place: on a doorway or beside one, on a diagonal, or in an alcove.
    [[gnu::flatten]] int penalty_of(int word, WallSpan span) const {
        int sum = 0;
        for (int i = -1; i <= span.width; ++i) {
            const bool beside = i < 0 || i == span.width;
            if (grid_.is_open(span.edge(i))) sum += beside ? 12 : 400;
            if (!beside && !grid_.touches_edge(span.edge(i))) sum += grid_.owner(span.edge(i).cell) == word ? 2 : 10;
        }
        for (const RoomSection& section : plan_.shapes[word].sections) {
            if (section.alcove && section.rect.contains(span.cell)) sum += 200;
        }
        return sum;
    }

    /// The exit's own stretch of wall, or the nearest that the room's shape allows.
    WallSpan place_exit(int word, int index) const {
        const RoomExit& exit = exit_of(word, index);
        const Rect box = plan_.shapes[word].box;
        const int first = lane_of(box.corner(), exit.side);
        for (int width = width_of(word, index);; --width) {
            if (const auto own = exit.floating ? std::nullopt : grid_.wall_at(word, exit.side, exit.lane, width))
                return *own;
            std::optional<WallSpan> best;
            int least = 0;
            for (int lane = first; lane + width <= first + lanes_in(box, exit.side); ++lane) {
                const auto span = grid_.wall_at(word, exit.side, lane, width);
                if (!span) continue;
                int cost = std::abs(lane - exit.lane);
                if (exit.floating) {
                    const int recess = manhattan(span->cell, wall_of(box, exit.side).edge(lane - first).cell);
                    const bool odd = (lane - first) % 2 != 0 && !plan_.shapes[word].sections.front().turned;
                    cost += penalty_of(word, *span) + 2 * recess + (odd ? 20 : 0);
                }
                if (best && cost >= least) continue;
                best = span;
                least = cost;
            }
            if (best) return *best;
        }
    }

    bool faces_shared_wall(int word, int index) const {
        const ParsedWord& written = plan_.paragraph.words[word];
        const Side side = exit_of(word, index).side;
        const bool shared =
            side == Side::east ? written.shares_east_wall : side == Side::west && written.shares_west_wall;
        return shared && !grid_.is_diggable(place_exit(word, index).front(1));
    }

    WallSpan open_exit(int word, int index) {
        std::optional<WallSpan>& span = opened_[word][index];
        if (!span) {
            span = place_exit(word, index);
            open(word, *span, exit_of(word, index).door, exit_of(word, index).grate);
        }
        return *span;
    }

    void open_exits(bool floating, std::vector<SpareExit>& spare) {
        for (int word = 0; word < grid_.word_count(); ++word) {
            for (int index = 0; index < std::ssize(opened_[word]); ++index) {
                const RoomExit& exit = exit_of(word, index);
                if (exit.floating != floating || opened_[word][index]) continue;
                if (!exit.grate && faces_shared_wall(word, index)) {
                    notes_.push_back({"An exit of this room would pierce a wall shared by &, and was left out.",
                                      plan_.paragraph.words[word].source});
                    continue;
                }
                const WallSpan span = open_exit(word, index);
                if (!exit.taken) spare.push_back({word, span});
            }
        }
    }

    /// The best pair of spans with only rock between them, or nothing at all.
    std::optional<std::pair<WallSpan, WallSpan>> straight_line(const RoomJoin& join, int width) const {
        const Side side = exit_of(join.from, *join.exit).side;
        const Rect from = plan_.shapes[join.from].box;
        const Rect to = plan_.shapes[*join.to].box;
        const int start = std::max(lane_of(from.corner(), side), lane_of(to.corner(), side));
        const int end = std::min(lane_of(from.corner(), side) + lanes_in(from, side),
                                 lane_of(to.corner(), side) + lanes_in(to, side));
        const auto allows = [&](int word, std::optional<int> exit, int lane) {
            return !exit || !opened_[word][*exit] || lane_of(opened_[word][*exit]->cell, side) == lane;
        };
        if (join.entry && exit_of(*join.to, *join.entry).side != opposite(side)) return std::nullopt;
        std::optional<std::pair<WallSpan, WallSpan>> best;
        int least = 0;
        for (int lane = start; lane + width <= end; ++lane) {
            if (!allows(join.from, join.exit, lane) || !allows(*join.to, join.entry, lane)) continue;
            const auto out = grid_.wall_at(join.from, side, lane, width);
            const auto in = grid_.wall_at(*join.to, opposite(side), lane, width);
            if (!out || !in) continue;
            const Rect run = between(*out, *in);
            if (length_of(run, side) < 0 || !grid_.is_rock(run)) continue;
            const bool at_tip = !grid_.touches_edge(out->edge(0)) || !grid_.touches_edge(in->edge(0));
            const int cost = penalty_of(join.from, *out) + penalty_of(*join.to, *in) + 6 * length_of(run, side) +
                             std::abs(2 * lane + width - start - end - 1) / 2 +
                             ((end - lane) % 2 != 0 && width > 1 && !at_tip ? 5 : 0);
            if (best && cost >= least) continue;
            best = {*out, *in};
            least = cost;
        }
        return best;
    }

    bool dig_straight(const RoomJoin& join) {
        const RoomExit& exit = exit_of(join.from, *join.exit);
        std::optional<WallSpan>& span = opened_[join.from][*join.exit];
        const int out_width = span ? span->width : width_of(join.from, *join.exit);
        const int in_width = join.entry ? exit_of(*join.to, *join.entry).width : letter_cells;
        int width = join.hallway.empty() ? std::max(out_width, in_width) : 1;
        for (const HallwayStretch& stretch : join.hallway.stretches) width = std::max(width, stretch.width);
        auto line = straight_line(join, width);
        const int narrowest =
            join.kind == JoinKind::neighbours || join.kind == JoinKind::shared_wall ? 1 : letter_cells;
        while (!line && width > narrowest) line = straight_line(join, --width);
        if (!line) return false;

        grid_.square_off(line->first, join.from);
        grid_.square_off(line->second, *join.to);
        const Rect run = between(line->first, line->second);
        if (!span) {
            span = narrowed(line->first, out_width);
            open(join.from, *span, exit.door);
        }
        const int last_width = run.empty() ? span->width : dig_run(join, line->first, length_of(run, exit.side)).width;
        const WallSpan arrival = narrowed(line->second, std::min(in_width, last_width));
        if (join.entry) opened_[*join.to][*join.entry] = arrival;
        open(*join.to, arrival, join.far_door);
        return true;
    }

    /// Digs straight out, each stretch of a hallway at its own width. Returns the far end.
    WallSpan dig_run(const RoomJoin& join, WallSpan from, int length) {
        std::vector<HallwayStretch> stretches = join.hallway.stretches;
        if (stretches.empty()) stretches.push_back({length, from.width});
        std::optional<int> piece;
        WallSpan end = from;
        for (size_t i = 0; i < stretches.size() && length > 0; ++i) {
            end.width = std::min(stretches[i].width, from.width);
            const int depth = i + 1 == stretches.size() ? length : std::min(length, stretches[i].length);
            const Rect run = end.front(depth);
            piece = grid_.dig(run, piece);
            if (stretches[i].feature) add_feature_along(run, from.side, stretches[i], *piece);
            if (join.kind == JoinKind::hallway &&
                (join.to || from.side != Side::west || hallway_legs_[join.from].empty()))
                hallway_legs_[join.from].push_back(run);
            end = wall_of(run, from.side);
            length -= depth;
        }
        return end;
    }

    void add_feature_along(Rect run, Side heading, const HallwayStretch& stretch, int piece) {
        const int length = std::min(stretch.length, length_of(run, heading));
        const int across = stretch.feature->is_long ? 1 : lanes_in(run, heading);
        grid_.add_feature({.kind = stretch.feature->feature,
                           .room = piece,
                           .at = run.corner(),
                           .size = is_north_south(heading) ? Point{across, length} : Point{length, across}});
    }

    /// A hallway at an end of a row runs straight, and turns once if a room is in its way.
    void dig_dead_end_hallway(const RoomJoin& join) {
        WallSpan span = narrowed(open_exit(join.from, *join.exit), letter_cells);
        const auto clear_length = [&](WallSpan from, int most) {
            int length = 0;
            while (length < most && grid_.is_diggable(from.front(1).moved(step(from.side) * length))) ++length;
            return length;
        };
        int left = join.hallway.length();
        const int straight = clear_length(span, left);
        if (straight > 0) span = dig_run(join, span, straight);
        left -= straight;
        if (left > 0 && straight >= span.width) {
            const Rect corner = beyond(span.front(1), opposite(span.side), span.width);
            const WallSpan one = wall_of(corner, turned(span.side, 1));
            const WallSpan other = wall_of(corner, turned(span.side, 3));
            const WallSpan onward = clear_length(one, left) >= clear_length(other, left) ? one : other;
            const int more = clear_length(onward, left);
            if (more > 0) grid_.dig(united(corner, onward.front(more)));
            left -= more;
        }
        if (left > 0) {
            notes_.push_back(
                {fmt::format("A room is in the way of this hallway, which is {} feet short.", left * cell_feet),
                 join.hallway.source});
        }
    }

    /// An arm leaves the side of its junction's corridor, as near its planned place as it can.
    std::vector<RouteEnd> arm_starts(const RoomJoin& join, int width) const {
        const int wanted = plan_.shapes[join.from].box.right() + join.offset;
        std::vector<RouteEnd> starts;
        for (const Rect leg : hallway_legs_[join.from]) {
            for (const Side side : all_sides) {
                const WallSpan wall = wall_of(leg, side);
                for (int i = 0; i + width <= wall.width; ++i) {
                    const Point cell = wall.edge(i).cell;
                    const int off = std::abs(cell.x - wanted);
                    if (off < 40) starts.push_back({{cell, side, width}, 3 * off + (side == join.side ? 0 : 8)});
                }
            }
        }
        std::ranges::stable_sort(starts, {}, &RouteEnd::cost);
        return starts;
    }

    bool dig_winding(const RoomJoin& join) {
        const int wanted = join.hallway.empty() ? letter_cells : join.hallway.stretches.front().width;
        for (const bool own_exits : {true, false}) {
            for (int width = wanted; width > 0; --width) {
                if (try_route(join, width, own_exits)) return true;
            }
        }
        return false;
    }

    bool try_route(const RoomJoin& join, int width, bool own_exits) {
        const int to = *join.to;
        const auto only = [&](int word, int exit) {
            const WallSpan span = open_exit(word, exit);
            return span.width >= width ? std::vector<RouteEnd>{{span}} : std::vector<RouteEnd>();
        };
        const std::vector<RouteEnd> starts = !own_exits  ? route_ends_of(grid_, join.from, width)
                                             : join.exit ? only(join.from, *join.exit)
                                                         : arm_starts(join, width);
        std::vector<RouteEnd> goals = own_exits && join.entry ? only(to, *join.entry) : route_ends_of(grid_, to, width);
        if (const std::optional<int> way_in = plan_.shapes[to].way_in; way_in && !join.entry && opened_[to][*way_in]) {
            for (RouteEnd& goal : goals) goal.cost += new_doorway_cost;
            if (opened_[to][*way_in]->width >= width) goals.push_back({*opened_[to][*way_in]});
        }
        const std::optional<CorridorRoute> route = pathfinder_.find(starts, goals, width, CorridorCrossing::allowed);
        if (!route) return false;

        const WallSpan start = starts[route->start].span;
        std::optional<int> piece;
        for (const Rect leg : route->legs) piece = grid_.dig(leg, piece);
        if (!own_exits) open(join.from, start, join.exit ? exit_of(join.from, *join.exit).door : nullptr);
        if (own_exits && !join.exit) grid_.merge(*piece, grid_.owner(start.cell));
        open(to, goals[route->goal].span, join.far_door);
        if (join.kind == JoinKind::hallway) hallway_legs_[join.from] = route->legs;
        const Rect longest = *std::ranges::max_element(route->legs, {}, &Rect::area);
        for (const HallwayStretch& stretch : join.hallway.stretches) {
            if (stretch.feature)
                add_feature_along(longest, longest.h > longest.w ? Side::south : Side::east, stretch, *piece);
        }
        return true;
    }

    DigGrid& grid_;
    const LevelPlan& plan_;
    std::vector<Note>& notes_;
    CorridorPathfinder pathfinder_;
    /// For each word, the exits that have been opened, and the legs of its hallway.
    std::vector<std::vector<std::optional<WallSpan>>> opened_;
    std::vector<std::vector<Rect>> hallway_legs_;
};

}  // namespace

std::vector<SpareExit> dig_joins(DigGrid& grid, std::vector<Note>& notes, const StageProgress& progress) {
    return JoinDigger(grid, notes).run(progress);
}

}  // namespace undercroft::shorthand
