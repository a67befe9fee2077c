#include "render/overlays/note_places.hpp"

#include "model/room_cells.hpp"

namespace undercroft {
namespace {

/// In units: how far a note may stand from its room, and beyond the sheet.
constexpr double longest_leader = 6;
constexpr double widest_margin = 9;
constexpr size_t most_tried = 60;

Vec clamped(Vec place, Vec low, Vec high) {
    return {std::clamp(place.x, low.x, high.x), std::clamp(place.y, low.y, high.y)};
}

bool crosses(Segment line, Vec low, Vec high) {
    double enter = 0;
    double leave = 1;
    for (const auto axis : {&Vec::x, &Vec::y}) {
        const double from = line.from.*axis;
        const double run = line.to.*axis - from;
        if (run == 0 && (from < low.*axis || from > high.*axis)) return false;
        if (run == 0) continue;
        const double a = (low.*axis - from) / run;
        const double b = (high.*axis - from) / run;
        enter = std::max(enter, std::min(a, b));
        leave = std::min(leave, std::max(a, b));
    }
    return enter <= leave;
}

bool crosses(Segment a, Segment b) {
    const auto parts = [](Segment line, Segment other) {
        const Vec normal = (line.to - line.from).turned();
        return normal.dot(other.from - line.from) * normal.dot(other.to - line.from) < 0;
    };
    return parts(a, b) && parts(b, a);
}

Segment leader_to(const Room& room, Vec middle, Vec extent, double depth) {
    const Vec inset{depth, depth};
    Vec end = centre_of(room.largest_rect());
    for (const Rect rect : room.rects) {
        const Vec nearest = clamped(middle, vec(rect.corner()) + inset, far_corner(rect) - inset);
        if ((nearest - middle).length() < (end - middle).length()) end = nearest;
    }
    const Vec out = end - middle;
    const double to_edge = 0.5 / std::max(std::abs(out.x) / extent.x, std::abs(out.y) / extent.y);
    return {middle + out * to_edge, end};
}

}  // namespace

NotePlaces::NotePlaces(const Level& level, const std::vector<Rect>& covered, double unit, bool may_grow)
    : level_(level),
      unit_(unit),
      tile_(std::max(1, static_cast<int>(unit * 0.7))),
      reach_(static_cast<int>(std::ceil(std::max(4.0, longest_leader * unit) / tile_))),
      page_(level.extent()) {
    allowed_ = may_grow ? tiles_of(page_.grown(3 + static_cast<int>(widest_margin * unit))) : tiles_of(page_).grown(-1);
    if (allowed_.empty()) allowed_ = {};
    Grid<uint8_t> taken(allowed_);
    bounds_.reserve(level.rooms.size());
    for (const Room& room : level.rooms) {
        bounds_.push_back(room.bounds());
        // Hatching reaches a cell into the rock, and a castle's roofs further into the sky.
        const int rim = level.view == Projection::side ? 2 : 1;
        for_each_part(room, [&](Rect cells, CellCut) { taken.fill(tiles_of(cells.grown(rim)), 1); });
    }
    for (const Rect cells : covered) taken.fill(tiles_of(cells), 1);
    taken_ = SummedAreaTable(taken);
}

bool NotePlaces::has_space_near(RoomId room) const {
    const Rect around = intersection(tiles_of(bounds_[room]).grown(reach_), allowed_);
    return !around.empty() && taken_.sum_in(around) * 10 < around.area() * 9;
}

bool NotePlaces::is_clear(const NotePlace& place, Vec extent, const std::vector<Rect>& other_floor) const {
    const auto crossed = [&](Rect rect) { return crosses(place.leader, vec(rect.corner()), far_corner(rect)); };
    const auto clashes = [&](const NotePlace& other) {
        return crossed(other.cells) || crosses(place.leader, other.leader) ||
               crosses(other.leader, place.middle - extent * 0.55, place.middle + extent * 0.55);
    };
    return std::ranges::none_of(placed_, clashes) && std::ranges::none_of(other_floor, crossed);
}

std::optional<NotePlace> NotePlaces::take(RoomId room, Vec extent) {
    const double padding = 0.5 * unit_ + 0.4;
    const Point size{static_cast<int>(std::ceil((extent.x + padding) / tile_)),
                     static_cast<int>(std::ceil((extent.y + padding) / tile_))};
    const Rect home = tiles_of(bounds_[room]);
    const Rect around = intersection({home.x - reach_ - size.x, home.y - reach_ - size.y,
                                      home.w + 2 * (reach_ + size.x), home.h + 2 * (reach_ + size.y)},
                                     allowed_);
    std::vector<std::pair<double, Point>> spots;
    for (const Point corner : Rect{around.x, around.y, around.w - size.x + 1, around.h - size.y + 1}) {
        const Rect tiles{corner.x, corner.y, size.x, size.y};
        if (taken_.sum_in(tiles) > 0) continue;
        const Rect cells = cells_of(tiles);
        if (std::ranges::any_of(placed_, [&](const NotePlace& other) { return other.cells.overlaps(cells); })) continue;
        const Vec gap = vec({std::max({0, tiles.x - home.right(), home.x - tiles.right()}),
                             std::max({0, tiles.y - home.bottom(), home.y - tiles.bottom()})});
        if (gap.length() > reach_) continue;
        // Near the room and square on to it is best, and a larger page makes the map smaller.
        const Rect page = united(page_, cells);
        const double growth = page.w - page_.w + page.h - page_.h;
        spots.emplace_back(gap.length() * tile_ + 0.4 * (centre_of(cells) - centre_of(bounds_[room])).length() + growth,
                           corner);
    }
    if (spots.empty()) return std::nullopt;

    std::vector<Rect> other_floor;
    for (RoomId id = 0; id < std::ssize(bounds_); ++id) {
        const Room& other = level_.rooms[id];
        if (id == room || !bounds_[id].overlaps(cells_of(around))) continue;
        for_each_part(other, [&](Rect cells, CellCut) {
            if (cells.overlaps(cells_of(around))) other_floor.push_back(cells);
        });
    }
    const auto last = spots.begin() + static_cast<std::ptrdiff_t>(std::min(spots.size(), most_tried));
    std::partial_sort(spots.begin(), last, spots.end());
    for (auto spot = spots.begin(); spot != last; ++spot) {
        const Rect cells = cells_of({spot->second.x, spot->second.y, size.x, size.y});
        const NotePlace place{centre_of(cells), cells,
                              leader_to(level_.rooms[room], centre_of(cells), extent, level_.lattice ? 1.2 : 0.26)};
        if (!is_clear(place, extent, other_floor)) continue;
        page_ = united(page_, cells);
        return placed_.emplace_back(place);
    }
    return std::nullopt;
}

}  // namespace undercroft
