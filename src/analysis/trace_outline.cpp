// An outline crosses the line from the middle of each border cell to the middle of the cell outside it, and between two
// such crossings it keeps within half a cell of the grid corner that they share. However it bends within those limits,
// it holds the middles of the room's cells and of no others.
#include "analysis/trace_outline.hpp"

#include <algorithm>

#include "geometry/value_noise.hpp"
#include "model/floor_plan.hpp"

namespace undercroft {
namespace {

/// How far an outline may stand out from a cell's side, or in from it.
constexpr double furthest_offset = 0.48;
constexpr double furthest_rock_out = 0.33;
constexpr double furthest_rock_in = -0.26;
/// A cave leaves this much rock on its side of a wall that it shares.
constexpr double rock_seam = 0.14;

/// One side of a border cell, on a walk with the floor on its right.
struct BorderEdge {
    Edge edge;
    bool is_opening = false;
    /// Another room's floor lies behind it, or behind the next piece of the same wall.
    bool is_shared = false;
    bool is_near_shared = false;
    bool is_near_opening = false;
    /// Outwards from the side.
    double offset = 0;
    /// The guide that crosses here, and the corner at which its crossing side ends.
    const Ring* guide = nullptr;
    size_t guide_corner = 0;

    Vec out() const { return vec(step(edge.side)); }
    Vec onward() const { return out().turned(); }
    Vec middle() const { return vec(edge.cell) + Vec{0.5, 0.5} + out() * 0.5; }
    Vec point() const { return middle() + out() * offset; }
    Vec start() const { return middle() - onward() * 0.5; }
    Vec end() const { return middle() + onward() * 0.5; }

    bool turns_outwards(const BorderEdge& next) const { return next.edge.side == turned(edge.side, 3); }
};

Vec kept_near(Vec place, Vec corner, double reach) {
    return {std::clamp(place.x, corner.x - reach, corner.x + reach),
            std::clamp(place.y, corner.y - reach, corner.y + reach)};
}

double distance_by_axes(Vec a, Vec b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

class OutlineTracer {
public:
    OutlineTracer(const Level& level, Rect area)
        : plan_(level, area), traced_(area, [&] { return floor_cells_in(level, area); }) {}

    std::vector<Ring> trace(const Room& room, RoomId id) {
        id_ = id;
        near_guides_.clear();
        for (const Ring& guide : room.guides) near_guides_.push_back(cells_around(guide).grown(1));
        std::vector<Ring> rings;
        const auto trace_from = [&](Point cell) {
            if (traced_[cell] || plan_.room_at(cell) != id || plan_.room_at(cell + step(Side::north)) == id) return;
            walk_border(cell);
            ring_.clear();
            last_is_fixed_ = false;
            if (room.is_cave()) {
                roughen();
                join_rock();
            } else {
                for (BorderEdge& border : border_) find_guide(border, room.guides);
                square_off_necks();
                join_along_guides();
            }
            if (ring_.size() > 1 && ring_.back() == ring_.front()) ring_.pop_back();
            rings.push_back(ring_);
        };
        for (const Rect rect : room.rects) {
            for (int x = rect.x; x < rect.right(); ++x) trace_from({x, rect.y});
        }
        for (const HalfCell& half : room.halves) trace_from(half.at);
        if (rings.size() > 1)
            std::stable_partition(rings.begin(), rings.end(), [](const Ring& ring) { return signed_area(ring) > 0; });
        return rings;
    }

private:
    BorderEdge& border_at(size_t index) { return border_[index < border_.size() ? index : index - border_.size()]; }
    BorderEdge& before(size_t index) { return border_at(index + border_.size() - 1); }

    [[gnu::flatten]] void walk_border(Point first) {
        border_.clear();
        Edge edge{first, Side::north};
        do {
            if (edge.side == Side::north) traced_[edge.cell] = 1;
            border_.push_back({edge, plan_.has_opening(edge), plan_.room_at(edge.flipped().cell) != FloorPlan::rock});
            const Point ahead = edge.cell + step(turned(edge.side, 1));
            if (plan_.room_at(ahead) != id_) {
                edge.side = turned(edge.side, 1);
            } else if (plan_.room_at(ahead + step(edge.side)) != id_) {
                edge.cell = ahead;
            } else {
                edge = {ahead + step(edge.side), turned(edge.side, 3)};
            }
        } while (edge != Edge{first, Side::north});
        for (size_t i = 0; i < border_.size(); ++i) {
            const auto shares = [&](const BorderEdge& other) {
                return other.is_shared && !other.is_opening && other.edge.side == border_[i].edge.side;
            };
            border_[i].is_near_shared = shares(before(i)) || shares(border_at(i + 1));
            border_[i].is_near_opening = before(i).is_opening || border_at(i + 1).is_opening;
        }
    }

    /// A `fixed` corner is the end of an opening, and stays even in the middle of a straight wall.
    void add(Vec place, bool fixed = false) {
        place = snapped(place);
        if (!ring_.empty() && ring_.back() == place) {
            last_is_fixed_ |= fixed;
            return;
        }
        if (ring_.size() > 1 && !last_is_fixed_ &&
            (ring_.back() - ring_.end()[-2]).turned().dot(place - ring_.back()) == 0)
            ring_.pop_back();
        if (ring_.empty() || ring_.back() != place) ring_.push_back(place);
        last_is_fixed_ = fixed;
    }

    /// Whether other floor lies corner to corner with the room between these edges. It has its own half of the space.
    bool meets_floor(const BorderEdge& from, const BorderEdge& to) const {
        return to.edge.cell == from.edge.cell &&
               plan_.room_at(from.edge.cell + step(from.edge.side) + step(to.edge.side)) != FloorPlan::rock;
    }

    /// The walk round a hole turns outwards more often than inwards.
    bool is_hole() {
        int turns = 0;
        for (size_t i = 0; i < border_.size(); ++i) {
            const BorderEdge& next = border_at(i + 1);
            if (next.edge.side != border_[i].edge.side) turns += border_[i].turns_outwards(next) ? 1 : -1;
        }
        return turns > 0;
    }

    /// Straightens the cells' staircase, and then adds bulges and chips. Those depend on the place alone.
    [[gnu::flatten]] void roughen() {
        constexpr std::array<ValueNoise, 2> sway{{{0x5a17, 3}, {0x9e41'0000'0000, 3}}};
        for (int round = 0; round < 2; ++round) {
            offsets_.clear();
            for (size_t i = 0; i < border_.size(); ++i) {
                const BorderEdge& here = border_[i];
                const Vec from = before(i).is_opening ? here.start() : before(i).point();
                const Vec to = border_at(i + 1).is_opening ? here.end() : border_at(i + 1).point();
                offsets_.push_back(0.25 * here.offset + 0.75 * ((from + to) * 0.5 - here.middle()).dot(here.out()));
            }
            for (size_t i = 0; i < border_.size(); ++i) border_[i].offset = offsets_[i];
        }
        // A pillar would be smoothed away, so it keeps its size.
        const bool is_pillar = border_.size() <= 14 && is_hole();
        const double kept = is_pillar ? 0.7 : 1;
        const double widening = is_pillar ? -0.2 : 0.05;
        for (BorderEdge& border : border_) {
            const Point cell = border.edge.cell;
            const Point out = step(border.edge.side);
            // Both walls of a narrow passage sway together.
            const int swayed = sway[out.y != 0].at(cell) * (out.x + out.y);
            const int chipped = sway[0].height(cell * 2 + out);
            const double offset =
                border.offset * kept + widening + (0.24 * swayed + 0.17 * chipped) / ValueNoise::highest;
            // Rock that fell away on both sides of an opening's end would leave a horn there.
            const double most = border.is_near_shared ? 0 : border.is_near_opening ? 0.04 : furthest_rock_out;
            border.offset = border.is_shared ? std::clamp(offset / 2 - 0.24, -0.38, -rock_seam)
                                             : std::clamp(offset, furthest_rock_in, most);
        }
    }
    [[gnu::flatten]] void join_rock() {
        for (size_t i = 0; i < border_.size(); ++i) {
            const BorderEdge& here = border_[i];
            const BorderEdge& next = border_at(i + 1);
            if (!here.is_opening) add(here.point());
            if (here.is_opening || next.is_opening) {
                add(here.end(), true);
            } else if (here.is_shared && here.turns_outwards(next)) {
                add(here.end() - (here.out() + next.out()) * rock_seam);
            } else if (here.edge.side != next.edge.side && !here.is_shared && !next.is_shared &&
                       !meets_floor(here, next)) {
                // A sharp bend is eased by one more corner, on the curve through its four neighbours.
                const Vec between = (here.point() + next.point()) * 0.5;
                const Vec bulge = (between - (before(i).point() + border_at(i + 2).point()) * 0.5) * 0.16;
                if (bulge.dot(bulge) > 0.005) add(kept_near(between + bulge, here.end(), 0.42));
            }
        }
    }

    /// The outermost one that has the floor on its right.
    [[gnu::flatten]] void find_guide(BorderEdge& border, const std::vector<Ring>& guides) const {
        if (border.is_opening) return;
        // A guide is straight between its corners, and so may just miss the middle of a cell that its curve holds.
        constexpr double reach = 0.54;
        const Vec middle = border.middle();
        const Vec onward = border.onward();
        const auto ahead = [&](Vec place) { return (place - middle).dot(onward); };
        for (const Ring& guide : guides) {
            if (!near_guides_[&guide - guides.data()].contains(border.edge.cell)) continue;
            double was = ahead(guide.back());
            for (size_t i = 0; i < guide.size(); ++i) {
                const double from = std::exchange(was, ahead(guide[i]));
                if (from >= 0 || was < 0) continue;
                const Vec last = guide[(i == 0 ? guide.size() : i) - 1];
                const double offset = (last + (guide[i] - last) * (from / (from - was)) - middle).dot(border.out());
                if (std::abs(offset) > reach || (border.guide && offset < border.offset)) continue;
                border.offset = offset;
                border.guide = &guide;
                border.guide_corner = i;
            }
        }
        if (border.offset > 0 && (border.is_shared || border.is_near_shared)) border.guide = nullptr;
        border.offset = border.guide ? std::clamp(border.offset, -furthest_offset, furthest_offset) : 0;
    }

    /// The side of the cell inside a door runs straight back from it, if the guide would cut across.
    void square_off_necks() {
        for (size_t i = 0; i < border_.size(); ++i) {
            BorderEdge& here = border_[i];
            const auto is_door_of_its_cell = [&](const BorderEdge& other) {
                return other.is_opening && other.edge.cell == here.edge.cell;
            };
            if (here.offset >= 0 || !(is_door_of_its_cell(before(i)) || is_door_of_its_cell(border_at(i + 1))))
                continue;
            here.guide = nullptr;
            here.offset = 0;
        }
    }

    bool is_anothers(Vec place) const {
        const RoomId owner = plan_.room_at(cell_at(place));
        return owner != id_ && owner != FloorPlan::rock && place.x != std::floor(place.x) &&
               place.y != std::floor(place.y);
    }

    /// Gathers the guide's corners from one crossing to the next. False if it strays, or had to be held in.
    bool follow_guide(const BorderEdge& from, const BorderEdge& to) {
        constexpr double furthest_tip = 2;
        stretch_.clear();
        if (from.guide != to.guide) return false;
        const Vec diagonal = from.out() + from.onward();
        const bool is_hemmed_in = meets_floor(from, to);
        bool exact = true;
        for (size_t i = from.guide_corner; i != to.guide_corner; i = (i + 1) % from.guide->size()) {
            const Vec place = (*from.guide)[i];
            const double distance = distance_by_axes(place, from.end());
            if (distance > furthest_tip || is_anothers(place) ||
                (is_hemmed_in && (place - from.end()).dot(diagonal) > 0)) {
                stretch_.clear();
                return false;
            }
            exact = exact && distance <= 0.5;
            stretch_.push_back(distance <= 0.5 ? place : kept_near(place, from.end(), 0.45));
        }
        return exact;
    }

    /// Gathers the guide's corners from a crossing to the grid line at one end of its edge, where a square wall or an
    /// opening takes over. None if it does not get there close by, or has another room behind it.
    void follow_guide_to_corner(const BorderEdge& from, bool forwards) {
        const Vec corner = forwards ? from.end() : from.start();
        const Vec onward = from.onward() * (forwards ? 1 : -1);
        const size_t count = from.guide->size();
        stretch_.clear();
        Vec last = from.point();
        for (size_t taken = 0; taken < count && !from.is_shared; ++taken) {
            Vec place = (*from.guide)[(from.guide_corner + (forwards ? taken : count - 1 - taken)) % count];
            const double past = (place - corner).dot(onward);
            if (past > 0) place = place - (place - last) * (past / (place - last).dot(onward));
            if (distance_by_axes(place, corner) > 0.5 || std::abs((place - corner).dot(from.out())) > furthest_offset ||
                is_anothers(snapped(place)))
                break;
            stretch_.push_back(last = place);
            if (past >= 0) return;
        }
        stretch_.clear();
    }

    [[gnu::flatten]] void join_along_guides() {
        bool came_exactly = border_.front().guide && follow_guide(border_.back(), border_.front());
        for (size_t i = 0; i < border_.size(); ++i) {
            const BorderEdge& here = border_[i];
            const BorderEdge& next = border_at(i + 1);
            const bool is_squared = !here.guide || !next.guide || (here.is_shared && here.turns_outwards(next));
            const bool goes_exactly = !is_squared && follow_guide(here, next);
            // The guide's own side serves, unless it passes so near a cell's middle that rounding could matter.
            if (here.guide && !(came_exactly && goes_exactly && std::abs(here.offset) < 0.4)) add(here.point());
            came_exactly = goes_exactly;
            if (is_squared) stretch_.clear();
            if (here.guide && !next.guide) follow_guide_to_corner(here, true);
            for (const Vec place : stretch_) add(place);
            if (!is_squared) continue;
            add(here.end(), here.is_opening || next.is_opening);
            if (here.guide || !next.guide) continue;
            follow_guide_to_corner(next, false);
            std::for_each(stretch_.rbegin(), stretch_.rend(), [&](Vec place) { add(place); });
        }
    }

    FloorPlan plan_;
    /// The cells whose north side is in a ring already. Every ring has such a side.
    SparseGrid<uint8_t> traced_;
    RoomId id_ = 0;
    /// For each of the room's guides, the cells whose sides it may cross.
    std::vector<Rect> near_guides_;
    std::vector<BorderEdge> border_;
    std::vector<double> offsets_;
    std::vector<Vec> stretch_;
    Ring ring_;
    bool last_is_fixed_ = false;
};

}  // namespace

void trace_outlines(Level& level) {
    trace_outlines(level, Rect{0, 0, level.width, level.height});
}

void trace_outlines(Level& level, Rect changed) {
    std::vector<RoomId> curved;
    Rect area;
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        Room& room = level.rooms[id];
        if (!room.is_cave() && room.guides.empty()) {
            room.outline.clear();
        } else if (const Rect around = room.bounds().grown(1); around.overlaps(changed)) {
            curved.push_back(id);
            area = united(area, around);
        }
    }
    if (curved.empty()) return;
    OutlineTracer tracer(level, area);
    for (const RoomId id : curved) level.rooms[id].outline = tracer.trace(level.rooms[id], id);
}

}  // namespace undercroft
