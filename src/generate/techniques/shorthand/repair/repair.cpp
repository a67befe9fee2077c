// Kruskal's algorithm over the straight lines of sight between floors. The few pieces that it leaves are reached by
// a winding corridor, and only then through a wall that & made.
#include <fmt/core.h>

#include "generate/techniques/shorthand/dig/dig.hpp"
#include "generate/techniques/shorthand/repair_notes.hpp"
#include "generate/techniques/shorthand/dig/pathfinder.hpp"
#include "geometry/disjoint_sets.hpp"

namespace undercroft::shorthand {
namespace {

/// A breach 5 feet wide counts as this many cells longer than it is.
constexpr int narrow_handicap = 8;
/// And so does one that would give away what lies behind a secret door.
constexpr int secret_handicap = 16;

/// A way from one floor east or south to another, through rock or straight through a wall.
struct Breach {
    Gate from;
    int length = 0;
    int handicap = 0;
    int cost = 0;

    Gate to() const { return {from.cell + step(from.side) * (length + 1), opposite(from.side), from.width}; }
};

enum class SharedWalls : uint8_t { spared, pierced };

class Mender {
public:
    Mender(Site& site, std::vector<Note>& notes, const Progress& progress)
        : site_(site), notes_(notes), progress_(progress) {}

    void run() {
        survey();
        total_ = apart_ - 1;
        breach_all(SharedWalls::spared);
        go_round();
        breach_all(SharedWalls::pierced);
    }

private:
    /// Each repair adds a few pieces of corridor, and all of them take the number of the floor they start from.
    int part_of(int owner) {
        owner = site_.whole(owner);
        return parts_.find(owner < std::ssize(has_word_) ? owner : added_from_[owner - has_word_.size()]);
    }

    bool is_hidden(int owner) const { return owner < std::ssize(hidden_) && hidden_[owner]; }
    int part_at(Gate gate) { return part_of(site_.owner(gate.cell)); }

    void survey() {
        parts_ = DisjointSets(site_.owner_count());
        has_word_.assign(site_.owner_count(), 0);
        std::vector<std::pair<int, int>> secret_doors;
        for (const Opening& opening : site_.openings()) {
            if (!opening.is_passable()) continue;
            if (opening.kind == OpeningKind::secret) {
                secret_doors.emplace_back(opening.room, *opening.other);
            } else {
                parts_.join(opening.room, *opening.other);
            }
        }
        // The secret side of a door is the one whose first word comes later.
        hidden_.assign(site_.owner_count(), 0);
        for (const auto& door : secret_doors) {
            const int one = parts_.find(door.first);
            const int other = parts_.find(door.second);
            if (one != other) hidden_[std::max(one, other)] = 1;
        }
        for (int owner = 0; owner < site_.owner_count(); ++owner)
            hidden_[owner] = hidden_[parts_.find(site_.whole(owner))];
        for (const auto& door : secret_doors) parts_.join(door.first, door.second);
        for (int word = 0; word < site_.word_count(); ++word)
            apart_ += std::exchange(has_word_[parts_.find(word)], 1) == 0;
    }

    bool is_shared_wall(const Breach& breach) const {
        const int west = site_.owner(breach.from.cell);
        return breach.from.side == Side::east && site_.is_word(west) && site_.is_word(site_.owner(breach.to().cell)) &&
               site_.plan().paragraph.words[west].shares_east_wall && breach.length == 0;
    }

    /// Every breach one cell wide between different parts, lane by lane.
    std::vector<Breach> sight_lines(Side side) {
        const Rect area = site_.area();
        struct Floor {
            Point cell;
            int owner = Site::rock;
        };
        std::vector<Floor> latest(lanes_in(area, side));
        std::vector<Breach> lines;
        for (const Point at : area) {
            const int owner = site_.owner(at);
            if (owner == Site::rock) continue;
            Floor& before = latest[lane_of(at, side)];
            if (before.owner != Site::rock && before.owner != owner && part_of(before.owner) != part_of(owner)) {
                lines.push_back({{before.cell, side, 1},
                                 manhattan(before.cell, at) - 1,
                                 is_hidden(before.owner) || is_hidden(owner) ? secret_handicap : 0});
            }
            before = {at, owner};
        }
        return lines;
    }

    bool is_possible(const Breach& breach) const {
        if (!site_.is_rock(breach.from.front(breach.length))) return false;
        for (const Gate gate : {breach.from, breach.to()}) {
            const int owner = site_.whole(site_.owner(gate.cell));
            for (int i = 0; i < gate.width; ++i) {
                if (site_.whole(site_.owner(gate.edge(i).cell)) != owner || site_.is_open(gate.edge(i))) return false;
            }
        }
        return true;
    }

    /// In eighths of a cell. The end of a dead end and the middle of a wall are best.
    int awkwardness(const Breach& breach) const {
        int cost = 0;
        for (const Gate gate : {breach.from, breach.to()}) {
            const int owner = site_.owner(gate.cell);
            for (const int i : {-1, gate.width}) {
                if (site_.is_open(gate.edge(i))) cost += 6;
                if (breach.length > 0 && site_.owner(gate.edge(i).flipped().cell) >= 0) cost += 6;
            }
            if (!site_.touches_edge(gate.edge(0))) cost += 6;
            if (site_.is_corridor(owner)) {
                const auto is_wall = [&](int i) { return !site_.is_corridor(site_.owner(gate.edge(i).cell)); };
                cost += is_wall(-1) && is_wall(gate.width) ? 0 : 4;
                continue;
            }
            const Rect box = site_.plan().chambers[owner].box;
            const int offset = lane_of(gate.cell - box.corner(), gate.side);
            const int span = lanes_in(box, gate.side);
            cost += 4 * std::abs(2 * offset + gate.width - span) / span + (offset % 2 != 0 ? 4 : 0);
        }
        return cost;
    }

    void breach_all(SharedWalls walls) {
        // A new corridor can block a line that was needed, but is then itself in sight.
        for (int before = 0; apart_ > 1 && apart_ != before;) {
            before = apart_;
            std::vector<Breach> lines = sight_lines(Side::east);
            for (const Breach& line : sight_lines(Side::south)) lines.push_back(line);
            if (walls == SharedWalls::spared)
                std::erase_if(lines, [&](const Breach& line) { return is_shared_wall(line); });
            // The short ones join most parts, which saves weighing most of the long ones.
            const int longest = site_.area().w + site_.area().h + narrow_handicap + secret_handicap;
            for (int from = 0, to = 3; from <= longest && apart_ > 1; from = to, to = 2 * to + 1)
                breach_cheapest(weigh(lines, from, to), walls);
        }
    }

    /// The possible breaches along these lines whose length is in a range, cheapest first.
    std::vector<Breach> weigh(const std::vector<Breach>& lines, int from, int to) {
        std::vector<Breach> breaches;
        for (Breach breach : lines) {
            for (; breach.from.width <= letter_cells; ++breach.from.width) {
                const int length = breach.length + breach.handicap + (breach.from.width == 1 ? narrow_handicap : 0);
                if (length < from || length >= to || part_at(breach.from) == part_at(breach.to()) ||
                    !is_possible(breach))
                    continue;
                breach.cost = 8 * length + awkwardness(breach);
                breaches.push_back(breach);
            }
        }
        std::ranges::stable_sort(breaches, {}, &Breach::cost);
        return breaches;
    }

    void breach_cheapest(const std::vector<Breach>& breaches, SharedWalls walls) {
        for (const Breach& breach : breaches) {
            const int one = part_at(breach.from);
            const int other = part_at(breach.to());
            // A corridor behind a grate is left alone while there is any other way.
            const bool wanted = (has_word_[one] && has_word_[other]) || walls == SharedWalls::pierced;
            if (one == other || !wanted || !is_possible(breach)) continue;
            connect(breach.from, breach.to(),
                    breach.length > 0 ? std::vector{breach.from.front(breach.length)} : std::vector<Rect>(),
                    site_.owner(breach.from.cell), site_.owner(breach.to().cell));
        }
    }

    void go_round() {
        Pathfinder pathfinder(site_);
        for (int width = letter_cells; width > 0; --width) {
            for (int word = 1; word < site_.word_count() && apart_ > 1; ++word) {
                if (part_of(word - 1) == part_of(word)) continue;
                const std::vector<Terminus> starts = termini_of(site_, word - 1, width);
                const std::vector<Terminus> goals = termini_of(site_, word, width);
                const std::optional<Route> route = pathfinder.find(starts, goals, width, Crossing::forbidden);
                if (!route) continue;
                connect(starts[route->start].gate, goals[route->goal].gate, route->legs, word - 1, word);
            }
        }
    }

    void connect(Gate from, Gate to, const std::vector<Rect>& legs, int one, int other) {
        const int a = part_of(one);
        const int b = part_of(other);
        std::optional<int> piece;
        int cells = 0;
        for (const Rect leg : legs) {
            cells += static_cast<int>(leg.area()) / from.width - (piece ? from.width : 0);
            piece = site_.dig(leg, piece, true);
            added_from_.push_back(a);
        }
        const auto open = [&](Gate gate, int owner, bool framed) {
            if (site_.is_word(owner)) site_.square_off(gate, owner);
            site_.add_doorway({gate, nullptr, framed ? OpeningKind::doorway : OpeningKind::open, true});
        };
        open(from, one, site_.is_word(one) || (legs.empty() && site_.is_word(other)));
        open(to, other, site_.is_word(other));

        parts_.join(a, b);
        const bool both_had_words = has_word_[a] && has_word_[b];
        has_word_[parts_.find(a)] = has_word_[a] | has_word_[b];
        // A part is named by its lowest number, and words come first.
        const int word = site_.is_word(other)               ? other
                         : site_.is_word(one)               ? one
                         : has_word_[b] && site_.is_word(b) ? b
                                                            : a;
        const std::string deed =
            legs.empty() ? "opened a wall" : fmt::format("dug {} feet of corridor", cells * cell_feet);
        std::optional<TextRange> source;
        if (site_.is_word(word)) source = site_.plan().paragraph.words[word].source;
        notes_.push_back(repair_note(deed + " to connect this room", source));
        if (both_had_words) progress_(total_ - --apart_, total_);
    }

    Site& site_;
    std::vector<Note>& notes_;
    const Progress& progress_;
    DisjointSets parts_;
    std::vector<uint8_t> has_word_;
    std::vector<uint8_t> hidden_;
    std::vector<int> added_from_;
    /// How many parts hold a word, and how many repairs that called for at first.
    int apart_ = 0;
    int total_ = 0;
};

}  // namespace

void repair(Site& site, std::vector<Note>& notes, const Progress& progress) {
    Mender(site, notes, progress).run();
}

}  // namespace undercroft::shorthand
