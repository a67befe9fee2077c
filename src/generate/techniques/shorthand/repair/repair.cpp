// Kruskal's algorithm over the straight gaps between floors. The few pieces that it leaves are reached by
// a winding corridor, and only then through a wall that & made.
#include "generate/techniques/shorthand/repair/repair.hpp"

#include <fmt/core.h>

#include "generate/techniques/shorthand/dig/pathfinder.hpp"
#include "geometry/disjoint_sets.hpp"

namespace undercroft::shorthand {
namespace {

/// A connection 5 feet wide counts as this many cells longer than it is.
constexpr int narrow_penalty = 8;
/// And so does one that would give away what lies behind a secret door.
constexpr int secret_penalty = 16;

/// A way from one floor east or south to another, through rock or straight through a wall.
struct StraightConnection {
    WallSpan from;
    int length = 0;
    int penalty = 0;
    int cost = 0;

    WallSpan to() const { return {from.cell + step(from.side) * (length + 1), opposite(from.side), from.width}; }
};

enum class SharedWallPolicy : uint8_t { spared, pierced };

class PartConnector {
public:
    PartConnector(DigGrid& grid, std::vector<Note>& notes, const StageProgress& progress)
        : grid_(grid), notes_(notes), progress_(progress) {}

    void run() {
        find_parts();
        total_ = part_count_ - 1;
        connect_straight(SharedWallPolicy::spared);
        connect_winding();
        connect_straight(SharedWallPolicy::pierced);
    }

private:
    /// Each repair adds a few pieces of corridor, and all of them take the number of the floor they start from.
    int part_of(int owner) {
        owner = grid_.root_of(owner);
        return parts_.find(owner < std::ssize(has_word_) ? owner : added_from_[owner - has_word_.size()]);
    }

    bool is_hidden(int owner) const { return owner < std::ssize(hidden_) && hidden_[owner]; }
    int part_at(WallSpan span) { return part_of(grid_.owner(span.cell)); }

    void find_parts() {
        parts_ = DisjointSets(grid_.owner_count());
        has_word_.assign(grid_.owner_count(), 0);
        std::vector<std::pair<int, int>> secret_doors;
        for (const Opening& opening : grid_.openings()) {
            if (!opening.is_passable()) continue;
            if (opening.kind == OpeningKind::secret) {
                secret_doors.emplace_back(opening.room, *opening.other);
            } else {
                parts_.join(opening.room, *opening.other);
            }
        }
        // The secret side of a door is the one whose first word comes later.
        hidden_.assign(grid_.owner_count(), 0);
        for (const auto& door : secret_doors) {
            const int one = parts_.find(door.first);
            const int other = parts_.find(door.second);
            if (one != other) hidden_[std::max(one, other)] = 1;
        }
        for (int owner = 0; owner < grid_.owner_count(); ++owner)
            hidden_[owner] = hidden_[parts_.find(grid_.root_of(owner))];
        for (const auto& door : secret_doors) parts_.join(door.first, door.second);
        for (int word = 0; word < grid_.word_count(); ++word)
            part_count_ += std::exchange(has_word_[parts_.find(word)], 1) == 0;
    }

    bool is_shared_wall(const StraightConnection& connection) const {
        const int west = grid_.owner(connection.from.cell);
        return connection.from.side == Side::east && grid_.is_word(west) &&
               grid_.is_word(grid_.owner(connection.to().cell)) &&
               grid_.plan().paragraph.words[west].shares_east_wall && connection.length == 0;
    }

    /// Every connection one cell wide between different parts: those to the east, and then those to the south.
    std::vector<StraightConnection> straight_gaps() {
        std::vector<int> parts(grid_.owner_count());
        for (int owner = 0; owner < grid_.owner_count(); ++owner) parts[owner] = part_of(owner);
        struct FloorCell {
            Point cell;
            int owner = DigGrid::rock;
        };
        const auto add = [&](std::vector<StraightConnection>& lines, FloorCell from, Side side, FloorCell to) {
            if (from.owner == DigGrid::rock || parts[from.owner] == parts[to.owner]) return;
            lines.push_back({{from.cell, side, 1},
                             manhattan(from.cell, to.cell) - 1,
                             is_hidden(from.owner) || is_hidden(to.owner) ? secret_penalty : 0});
        };
        const int width = grid_.area().w;
        std::vector<StraightConnection> east;
        std::vector<StraightConnection> south;
        std::vector<FloorCell> last_in_column(width);
        for (int y = 0; y < grid_.area().h; ++y) {
            const std::span<const int> row = grid_.owners_in_row(y);
            FloorCell last;
            for (int x = 0; x < width; ++x) {
                const FloorCell first{{x, y}, row[x]};
                while (x + 1 < width && row[x + 1] == first.owner) ++x;
                if (first.owner == DigGrid::rock) continue;
                add(east, last, Side::east, first);
                last = {{x, y}, first.owner};
            }
            const std::span<const int> above = grid_.owners_in_row(std::max(0, y - 1));
            if (std::equal(row.data(), row.data() + width, above.data())) continue;
            for (int x = 0; x < width; ++x) {
                if (row[x] == above[x]) continue;
                if (above[x] != DigGrid::rock) last_in_column[x] = {{x, y - 1}, above[x]};
                if (row[x] != DigGrid::rock) add(south, last_in_column[x], Side::south, {{x, y}, row[x]});
            }
        }
        east.insert(east.end(), south.begin(), south.end());
        return east;
    }

    bool is_possible(const StraightConnection& connection) const {
        if (!grid_.is_rock(connection.from.front(connection.length))) return false;
        for (const WallSpan span : {connection.from, connection.to()}) {
            const int owner = grid_.root_of(grid_.owner(span.cell));
            for (int i = 0; i < span.width; ++i) {
                if (grid_.root_of(grid_.owner(span.edge(i).cell)) != owner || grid_.is_open(span.edge(i))) return false;
            }
        }
        return true;
    }

    /// In eighths of a cell. The end of a dead end and the middle of a wall are best.
    int placement_cost(const StraightConnection& connection) const {
        int cost = 0;
        for (const WallSpan span : {connection.from, connection.to()}) {
            const int owner = grid_.owner(span.cell);
            for (const int i : {-1, span.width}) {
                if (grid_.is_open(span.edge(i))) cost += 6;
                if (connection.length > 0 && grid_.owner(span.edge(i).flipped().cell) >= 0) cost += 6;
            }
            if (!grid_.touches_edge(span.edge(0))) cost += 6;
            if (grid_.is_corridor(owner)) {
                const auto is_wall = [&](int i) { return !grid_.is_corridor(grid_.owner(span.edge(i).cell)); };
                cost += is_wall(-1) && is_wall(span.width) ? 0 : 4;
                continue;
            }
            const Rect box = grid_.plan().shapes[owner].box;
            const int offset = lane_of(span.cell - box.corner(), span.side);
            const int wall_length = lanes_in(box, span.side);
            cost += 4 * std::abs(2 * offset + span.width - wall_length) / wall_length + (offset % 2 != 0 ? 4 : 0);
        }
        return cost;
    }

    void connect_straight(SharedWallPolicy walls) {
        // A new corridor can block a line that was needed, but can then itself be joined.
        for (int before = 0; part_count_ > 1 && part_count_ != before;) {
            before = part_count_;
            std::vector<StraightConnection> lines = straight_gaps();
            if (walls == SharedWallPolicy::spared)
                std::erase_if(lines, [&](const StraightConnection& line) { return is_shared_wall(line); });
            // The short ones join most parts, which saves weighing most of the long ones.
            const int longest = grid_.area().w + grid_.area().h + narrow_penalty + secret_penalty;
            for (int from = 0, to = 3; from <= longest && part_count_ > 1; from = to, to = 2 * to + 1)
                connect_cheapest(rank_by_cost(lines, from, to), walls);
        }
    }

    /// The possible connections along these lines whose length is in a range, cheapest first.
    std::vector<StraightConnection> rank_by_cost(const std::vector<StraightConnection>& lines, int from, int to) {
        std::vector<StraightConnection> connections;
        for (StraightConnection connection : lines) {
            for (; connection.from.width <= letter_cells; ++connection.from.width) {
                const int length =
                    connection.length + connection.penalty + (connection.from.width == 1 ? narrow_penalty : 0);
                if (length < from || length >= to || part_at(connection.from) == part_at(connection.to()) ||
                    !is_possible(connection))
                    continue;
                connection.cost = 8 * length + placement_cost(connection);
                connections.push_back(connection);
            }
        }
        std::ranges::stable_sort(connections, {}, &StraightConnection::cost);
        return connections;
    }

    void connect_cheapest(const std::vector<StraightConnection>& connections, SharedWallPolicy walls) {
        for (const StraightConnection& connection : connections) {
            const int one = part_at(connection.from);
            const int other = part_at(connection.to());
            // A corridor behind a grate is left alone while there is any other way.
            const bool wanted = (has_word_[one] && has_word_[other]) || walls == SharedWallPolicy::pierced;
            if (one == other || !wanted || !is_possible(connection)) continue;
            connect(connection.from, connection.to(),
                    connection.length > 0 ? std::vector{connection.from.front(connection.length)} : std::vector<Rect>(),
                    grid_.owner(connection.from.cell), grid_.owner(connection.to().cell));
        }
    }

    void connect_winding() {
        CorridorPathfinder pathfinder(grid_);
        for (int width = letter_cells; width > 0; --width) {
            for (int word = 1; word < grid_.word_count() && part_count_ > 1; ++word) {
                if (part_of(word - 1) == part_of(word)) continue;
                const std::vector<RouteEnd> starts = route_ends_of(grid_, word - 1, width);
                const std::vector<RouteEnd> goals = route_ends_of(grid_, word, width);
                const std::optional<CorridorRoute> route =
                    pathfinder.find(starts, goals, width, CorridorCrossing::forbidden);
                if (!route) continue;
                connect(starts[route->start].span, goals[route->goal].span, route->legs, word - 1, word);
            }
        }
    }

    void connect(WallSpan from, WallSpan to, const std::vector<Rect>& legs, int one, int other) {
        const int a = part_of(one);
        const int b = part_of(other);
        std::optional<int> piece;
        int cells = 0;
        for (const Rect leg : legs) {
            cells += static_cast<int>(leg.area()) / from.width - (piece ? from.width : 0);
            piece = grid_.dig(leg, piece, true);
            added_from_.push_back(a);
        }
        const auto open = [&](WallSpan span, int owner, bool framed) {
            if (grid_.is_word(owner)) grid_.square_off(span, owner);
            grid_.add_doorway({span, nullptr, framed ? OpeningKind::doorway : OpeningKind::open, true});
        };
        open(from, one, grid_.is_word(one) || (legs.empty() && grid_.is_word(other)));
        open(to, other, grid_.is_word(other));

        parts_.join(a, b);
        const bool both_had_words = has_word_[a] && has_word_[b];
        has_word_[parts_.find(a)] = has_word_[a] | has_word_[b];
        // A part is named by its lowest number, and words come first.
        const int word = grid_.is_word(other)               ? other
                         : grid_.is_word(one)               ? one
                         : has_word_[b] && grid_.is_word(b) ? b
                                                            : a;
        std::optional<TextRange> source;
        if (grid_.is_word(word)) source = grid_.plan().paragraph.words[word].source;
        const int feet = cells * cell_feet;
        if (legs.empty()) {
            notes_.push_back({"A repair opened a wall to connect this room.", source, NoteKind::opened_wall});
        } else {
            notes_.push_back({fmt::format("A repair dug {} feet of corridor to connect this room.", feet), source,
                              NoteKind::dug_corridor, feet});
        }
        if (both_had_words) progress_(total_ - --part_count_, total_);
    }

    DigGrid& grid_;
    std::vector<Note>& notes_;
    const StageProgress& progress_;
    DisjointSets parts_;
    std::vector<uint8_t> has_word_;
    std::vector<uint8_t> hidden_;
    std::vector<int> added_from_;
    /// How many parts hold a word, and how many repairs that called for at first.
    int part_count_ = 0;
    int total_ = 0;
};

}  // namespace

void repair(DigGrid& grid, std::vector<Note>& notes, const StageProgress& progress) {
    PartConnector(grid, notes, progress).run();
}

}  // namespace undercroft::shorthand
