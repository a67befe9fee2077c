#include "generate/regions/cover.hpp"

#include <tuple>

namespace undercroft::regions {

std::vector<RoomCover> covers_of(const Level& level) {
    // Row, column and room of every first cell, so that a part finds its rooms without visiting its cells.
    using FirstCell = std::tuple<int, int, RoomId>;
    std::vector<FirstCell> firsts;
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        const Room& room = level.rooms[id];
        if (room.kind == RoomKind::room && !room.rects.empty())
            firsts.emplace_back(room.rects[0].y, room.rects[0].x, id);
    }
    if (!std::ranges::is_sorted(firsts)) std::ranges::sort(firsts);

    std::vector<RoomCover> covers(level.rooms.size());
    const auto lay = [&](RoomCover& cover, int region, const RegionPart& part) {
        constexpr size_t usual_depth = 6;
        if (cover.regions.empty()) {
            cover.regions.reserve(usual_depth);
            cover.keywords.reserve(usual_depth);
        }
        if (cover.regions.empty() || cover.regions.back() != region) cover.regions.push_back(region);
        for (const std::string& keyword : part.keywords) add_once(cover.keywords, keyword);
    };
    for (int region = 0; region < std::ssize(level.regions); ++region) {
        for (const RegionPart& part : level.regions[region].parts) {
            const Rect rect = part.rect;
            auto next = std::ranges::lower_bound(firsts, FirstCell{rect.y, rect.x, 0});
            while (next != firsts.end() && std::get<0>(*next) < rect.bottom()) {
                const auto [y, x, room] = *next;
                if (rect.contains(Point{x, y})) {
                    lay(covers[room], region, part);
                    ++next;
                } else if (x >= rect.x && y + 1 >= rect.bottom()) {
                    break;
                } else {
                    next = std::lower_bound(next, firsts.end(), FirstCell{x < rect.x ? y : y + 1, rect.x, 0});
                }
            }
        }
    }
    return covers;
}

Rect bounds_of(const Region& region) {
    Rect all;
    for (const RegionPart& part : region.parts) all = united(all, part.rect);
    return all;
}

}  // namespace undercroft::regions
