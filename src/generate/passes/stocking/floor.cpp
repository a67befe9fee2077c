#include "generate/passes/stocking/floor.hpp"

#include "analysis/footpath.hpp"

namespace undercroft::stocking {
namespace {

/// Of a vaster room only the middle is furnished, which bounds the work.
constexpr int furthest_from_middle = 40;

}  // namespace

Floor::Floor(const Level& level, RoomId id, std::span<const Approach> ways, std::span<const Feature* const> present,
             std::vector<Feature>& placed)
    : level_(level), id_(id), room_(level.rooms[id]), ways_(ways), placed_(placed), heart_(room_.largest_rect()) {
    const Rect bounds = room_.bounds();
    const Rect window = intersection(bounds, cell_rect(heart_.centre()).grown(furthest_from_middle));
    heart_ = intersection(heart_, window);
    uses_ = Grid<Use>(window.grown(1));
    for (const Rect& rect : room_.rects) {
        if (window != bounds) uses_.fill(rect, Use::spared);
        uses_.fill(intersection(rect, window), Use::free);
    }
    keep_ways_clear();
    spare_label();
    // What a player can step over parts no floor. A key gets some air, too.
    for (const Feature* feature : present) {
        if (!level.lattice && feature->is_obstacle()) uses_.fill(feature->rect(), Use::taken);
        if (!level.lattice) raise(feature->rect().grown(feature->key ? 1 : 0), Use::spared);
        const bool landmark = level.lattice && (feature->key || feature->kind == "reward");
        raise(feature->rect().grown(landmark), Use::marked);
    }
}

[[gnu::flatten]] void Floor::raise(Rect cells, Use use) {
    for (const Point cell : intersection(cells, uses_.area())) {
        if (uses_[cell] >= Use::free) uses_[cell] = std::max(uses_[cell], use);
    }
}

void Floor::keep_ways_clear() {
    for (const Approach& way : ways_) {
        const Rect cells = way.cells;
        if (!way.opening) {
            raise(cells.grown(1), Use::spared);
            raise(cells, Use::marked);
            continue;
        }
        const bool flight = way.opening->kind == OpeningKind::stairs && level_.lattice;
        if (flight) raise({cells.x, cells.y - 1, cells.w, level_.lattice->slot.y + 2}, Use::way);
        const bool across = way.opening->from.y == way.opening->to.y;
        raise(across ? Rect{cells.x, cells.y - 1, cells.w, 4} : Rect{cells.x - 1, cells.y, 4, cells.h}, Use::spared);
        raise(cells, Use::way);
    }
    // Half cells count as rock here. Where one may be a door's sill or the only way on, its neighbours stay clear.
    for (const HalfCell& half : room_.halves) {
        const Point across{touches(half.floor, Side::east) ? 1 : -1, 0};
        const Point down{0, touches(half.floor, Side::south) ? 1 : -1};
        const auto whole = [&](Point by) { return uses_.at(half.at + by) != Use::rock; };
        const auto on_it = [&](const Approach& way) { return way.cells.contains(half.at); };
        if (whole(across) && whole(down) && whole(across + down) && std::ranges::none_of(ways_, on_it)) continue;
        for (const Point by : {across, down}) raise(cell_rect(half.at + by), Use::spared);
    }
}

void Floor::spare_label() {
    const bool worded = !room_.label.empty() || !room_.name.empty();
    const int width = worded ? heart_.w - (heart_.w > 6 ? 2 : 0) : heart_.w % 2 == 0 ? 2 : heart_.w > 5 ? 3 : 1;
    const int height = heart_.h % 2 == 0 ? 2 : (worded && heart_.h > 3) || heart_.h > 7 ? 3 : 1;
    label_ = {heart_.x + (heart_.w - width) / 2, heart_.y + (heart_.h - height) / 2, width, height};
    // A room that shows words has its number in a corner.
    const bool outdoors = level_.lattice && level_.view == Projection::plan;
    if (worded || outdoors) raise(cell_rect(heart_.grown(-outdoors).corner()), outdoors ? Use::marked : Use::way);
}

[[gnu::flatten]] bool Floor::can_take(Rect cells) const {
    if (cells.empty() || !uses_.area().contains(cells.grown(1))) return false;
    for (const Point cell : cells) {
        if (uses_[cell] != Use::free) return false;
    }
    return stays_in_one_piece(cells, [&](Point at) { return uses_[at] >= Use::free; });
}

bool Floor::put(std::string_view kind, Rect cells, Side facing) {
    if (cells.overlaps(label_) || !can_take(cells)) return false;
    uses_.fill(cells, Use::taken);
    placed_.push_back({.kind = std::string(kind),
                       .room = id_,
                       .at = cells.corner(),
                       .size = {cells.w, cells.h},
                       .facing = facing,
                       .stocked = true});
    return true;
}

bool Floor::put_back(const Feature& feature) {
    if (feature.is_obstacle() ? !can_take(feature.rect()) : uses_.at(feature.at) < Use::free) return false;
    uses_.fill(feature.rect(), feature.is_obstacle() ? Use::taken : Use::marked);
    placed_.push_back(feature);
    placed_.back().room = id_;
    return true;
}

bool Floor::scatter(std::string_view kind, int size, Random& random) {
    constexpr int tries = 8;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const int side = std::clamp(std::min(heart_.w, heart_.h) / 2 - attempt / 4, 1, size);
        if (size > 2 && side < 2) return false;
        Rect cells{0, 0, side, side};
        cells.x = random.between(heart_.x, heart_.right() - side);
        cells.y = random.between(heart_.y, heart_.bottom() - side);
        if (put(kind, cells, Side::north)) return true;
    }
    return false;
}

void Floor::mark(std::string_view kind, std::string label, Random random) {
    const bool from_side = level_.view == Projection::side;
    constexpr int most_luck = 7;
    const uint64_t salt = random.bits();
    Point best = room_.rects.empty() ? room_.halves.front().at : room_.rects.front().corner();
    int best_score = INT32_MIN;
    const bool is_trap = kind == "trap";
    const bool is_monster = kind == "monster";
    const Rect inside = heart_.grown(-1);
    for (int y = heart_.y; y < heart_.bottom(); ++y) {
        for (int x = heart_.x; x < heart_.right(); ++x) {
            const Point cell{x, y};
            const Use use = uses_[cell];
            if (use < Use::free) continue;
            int score = (use == Use::marked) * -1000 - (use == Use::way) * 100 -
                        label_.contains(cell) * (level_.lattice ? 0 : 200);
            if (from_side) {
                // The outermost cells are drawn as wall.
                score -= (heart_.bottom() - y) * 20 + (x == heart_.x || x == heart_.right() - 1) * 500;
            } else if (level_.lattice) {
                score += inside.contains(cell) * 400;
            } else if (is_trap) {
                // Where a visitor's second step falls.
                score += (use == Use::spared) * 8;
            } else {
                score += (inside.contains(cell) == is_monster) * 8 + (use == Use::free) * 8;
            }
            score += static_cast<int>(scramble(salt + x * 4099 + y) & most_luck);
            if (score <= best_score) continue;
            best = cell;
            best_score = score;
        }
        // No later cell could do better.
        if (!from_side && !level_.lattice && best_score == (is_trap ? 8 : 16) + most_luck) break;
    }
    raise(cell_rect(best), Use::marked);
    placed_.push_back({.kind = std::string(kind), .room = id_, .at = best, .label = std::move(label), .stocked = true});
}

}  // namespace undercroft::stocking
