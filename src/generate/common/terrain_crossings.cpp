#include "generate/common/terrain_crossings.hpp"

#include <map>

#include "geometry/disjoint_sets.hpp"
#include "geometry/flood_fill.hpp"

namespace undercroft {
namespace {

enum class Crossing : uint8_t { bridge, floor };

/// A straight way over impassable terrain, from one piece of floor to another.
struct StraightCrossing {
    int cost = 0;
    /// The side of the bank from which it starts.
    Edge bank;
    int length = 0;
};

class RoomJoiner {
public:
    explicit RoomJoiner(TerrainSite& site)
        : site_(site), pieces_(site.plan.area(), no_piece), obstacles_(site.plan.area()) {
        for (const Feature& feature : site.level.features) {
            if (feature.is_obstacle() && !site.level.lattice) obstacles_.fill(feature.rect(), 1);
        }
    }

    /// There must be a way round the furniture, and then the floor under that must be no island either.
    void join(RoomId id) {
        const std::span<const Point> floor = site_.floor_of(id);
        join_pieces(floor);
        if (std::ranges::none_of(floor, [&](Point at) { return obstacles_[at] != 0; })) return;
        for (const Point at : floor) {
            obstacles_[at] = 0;
            pieces_[at] = no_piece;
        }
        join_pieces(floor);
    }

private:
    static constexpr int no_piece = -1;
    static constexpr size_t largest_scrap = 4;

    void join_pieces(std::span<const Point> floor) {
        int left = number_pieces(floor);
        if (left < 2) return;
        DisjointSets joined(left);
        for (const StraightCrossing& span : spans_in(floor)) {
            const Point onward = step(span.bank.side);
            if (!joined.join(pieces_[span.bank.cell], pieces_[span.bank.cell + onward * (span.length + 1)])) continue;
            const Rect cells =
                united(cell_rect(span.bank.cell + onward), cell_rect(span.bank.cell + onward * span.length));
            const Crossing crossing = suits_bridge(cells) ? Crossing::bridge : Crossing::floor;
            for (const Point at : cells) make_passable(at, crossing, span.bank.side);
            --left;
        }
        if (left > 1) join_round_corners(floor, joined);
    }

    bool joins(Edge edge) const {
        return site_.joins_within_room(edge) && !obstacles_[edge.cell] && !obstacles_[edge.flipped().cell];
    }

    bool is_passable(Point cell) const { return site_.terrain.at(cell).is_passable(); }

    /// Returns how many pieces of passable floor there are, once the scraps have gone.
    [[gnu::flatten]] int number_pieces(std::span<const Point> floor) {
        int count = 0;
        for (const Point first : floor) {
            if (pieces_[first] != no_piece || !is_passable(first) || obstacles_[first]) continue;
            std::optional<TerrainKind> beside;
            cells_.assign(1, first);
            pieces_[first] = count;
            flood_fill(cells_, [&](Point at, Side heading) {
                if (pieces_[at] != no_piece || !joins({at, opposite(heading)})) return false;
                if (!is_passable(at)) beside = site_.terrain[at].kind;
                if (is_passable(at)) pieces_[at] = count;
                return is_passable(at);
            });
            if (!beside || cells_.size() > largest_scrap ||
                std::ranges::any_of(cells_, [&](Point at) { return site_.footing[at] != 0; })) {
                ++count;
                continue;
            }
            for (const Point at : cells_) {
                site_.lay(at, *beside);
                pieces_[at] = no_piece;
            }
        }
        return count;
    }

    /// The shortest first, and those along a wall last among equals.
    std::vector<StraightCrossing> spans_in(std::span<const Point> floor) const {
        constexpr int longest = 12;
        std::vector<StraightCrossing> spans;
        for (const Point bank : floor) {
            if (pieces_[bank] == no_piece) continue;
            for (const Side side : {Side::east, Side::south}) {
                StraightCrossing span{.bank = {bank, side}};
                Point at = bank;
                for (; span.length <= longest && joins({at, side}) && !is_passable(at + step(side)); ++span.length) {
                    at += step(side);
                    span.cost += 2 + (site_.wall_beside(at) ? 3 : 0);
                }
                if (span.length == 0 || !joins({at, side})) continue;
                const int far = pieces_[at + step(side)];
                if (far != no_piece && far != pieces_[bank]) spans.push_back(span);
            }
        }
        std::ranges::stable_sort(spans, {}, &StraightCrossing::cost);
        return spans;
    }

    /// Every piece spreads over the terrain at once, and where two meet, both ways back are made passable.
    void join_round_corners(std::span<const Point> floor, DisjointSets& joined) {
        std::map<Point, Side> headings;
        const auto open_way_back = [&](Point at) {
            for (auto way = headings.find(at); way != headings.end(); way = headings.find(at)) {
                make_passable(at, Crossing::floor, way->second);
                at = at - step(way->second);
            }
        };
        cells_.clear();
        std::ranges::copy_if(floor, std::back_inserter(cells_), [&](Point at) { return pieces_[at] != no_piece; });
        flood_fill(cells_, [&](Point at, Side heading) {
            const Point from = at - step(heading);
            if (!joins({from, heading})) return false;
            if (pieces_[at] == no_piece) {
                pieces_[at] = pieces_[from];
                return headings.emplace(at, heading).second;
            }
            if (joined.join(pieces_[at], pieces_[from])) {
                open_way_back(at);
                open_way_back(from);
            }
            return false;
        });
    }

    bool suits_bridge(Rect cells) const {
        constexpr int longest_bridge = 5;
        for (const Point at : cells.grown(1)) {
            if (site_.terrain.at(at).bridged) return false;
        }
        return cells.area() <= longest_bridge;
    }

    /// Deep water always gets a ford.
    void make_passable(Point at, Crossing crossing, Side heading) {
        TerrainCell& cell = site_.terrain[at];
        if (cell.kind == TerrainKind::deep_water) cell.kind = TerrainKind::water;
        if (cell.is_passable()) return;
        if (crossing == Crossing::bridge) {
            cell.bridged = true;
            cell.facing = heading;
        } else {
            cell = {};
        }
    }
    TerrainSite& site_;
    Grid<int> pieces_;
    Grid<uint8_t> obstacles_;
    std::vector<Point> cells_;
};

}  // namespace

void make_rooms_crossable(TerrainSite& site, std::span<const RoomId> rooms) {
    std::optional<RoomJoiner> joiner;
    for (const RoomId id : rooms) {
        if (std::ranges::all_of(site.floor_of(id), [&](Point at) { return site.terrain[at].is_passable(); })) continue;
        for (const Point at : site.floor_of(id)) {
            if (site.footing[at] && !site.terrain[at].is_passable()) site.terrain[at] = {};
        }
        if (!joiner) joiner.emplace(site);
        joiner->join(id);
    }
}

}  // namespace undercroft
