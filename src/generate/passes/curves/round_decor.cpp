#include "generate/passes/curves/round_decor.hpp"

namespace undercroft::curves {
namespace {

/// Eight or twelve, on the cells nearest to a circle just within the wall. None is on an axis, where the doors are.
std::vector<Point> ring_of_columns(Rect box) {
    // In half cells from the middle, the nearest cell's middle to these hundredths of the ring's radius.
    const int radius = box.w - (box.w < 9 ? 2 : box.w < 14 ? 3 : 5);
    const auto nearest = [&](int hundredths) {
        const int parity = 1 - box.w % 2;
        return (radius * hundredths + 100 - 100 * parity) / 200 * 2 + parity;
    };
    std::vector<Point> offsets{{nearest(38), nearest(88)}};
    if (box.w >= 11) offsets = {{nearest(26), nearest(97)}, {nearest(71), nearest(71)}};
    offsets.push_back({offsets.front().y, offsets.front().x});
    std::vector<Point> columns;
    for (const Point offset : offsets) {
        for (const Point signs : {Point{-1, -1}, Point{1, -1}, Point{1, 1}, Point{-1, 1}})
            columns.push_back(box.corner() +
                              Point{(box.w - 1 + signs.x * offset.x) / 2, (box.h - 1 + signs.y * offset.y) / 2});
    }
    return columns;
}

/// In the middle of a circle, or filling an apse.
Rect dais_in(const RoundForm& form) {
    const int breadth = std::min(form.box.w, form.box.h);
    if (!form.apse) return form.box.grown(-std::max(2, breadth / 3));
    const Rect inner = form.box.grown(-std::max(1, breadth / 4));
    const int size = std::min(inner.w, inner.h);
    return beyond(inner, *form.apse, size).moved(step(*form.apse) * -size);
}

}  // namespace

void decorate(const RoomReshaper& reshaper, RoomId id, const RoundForm& form, Random random) {
    Level& level = reshaper.level();
    const Room& room = level.rooms[id];
    const bool is_circle = !form.apse && form.box.w == form.box.h;
    if (!room.label.empty() || (!is_circle && !form.apse)) return;
    const auto is_clear_of_links = [&](Rect cells) {
        return std::ranges::none_of(reshaper.links_of(id), [&](const LinkCells& link) {
            const Point inward = !link.opening ? Point{} : step(link.opening->edge(0).side);
            return united(link.cells.moved(inward), link.cells.moved(Point{} - inward)).overlaps(cells);
        });
    };
    const Rect dais = dais_in(form);
    if (random.chance(form.box.w >= 9 ? 80 : 50) && std::min(dais.w, dais.h) >= 2 && is_clear_of_links(dais))
        level.terrain.push_back({TerrainKind::dais, {dais}});
    if (!is_circle || form.box.w < 7 || !random.chance(form.box.w >= 9 ? 90 : 65)) return;
    const std::vector<Point> columns = ring_of_columns(form.box);
    const auto is_free = [&](Point at) {
        const auto touches_it = [&](Rect contents) {
            return contents.contains(at) || (form.box.w < 9 && contents.grown(1).contains(at));
        };
        return is_clear_of_links(cell_rect(at)) && std::ranges::none_of(reshaper.contents_of(id), touches_it);
    };
    // A large ring can spare the pair before a wide door, unless the gap would point to a secret one.
    const auto is_secret = [](const LinkCells& link) {
        return link.opening && link.opening->kind == OpeningKind::secret;
    };
    const int64_t fewest = std::ranges::any_of(reshaper.links_of(id), is_secret) ? 12 : 10;
    if (std::ranges::count_if(columns, is_free) < std::min<int64_t>(std::ssize(columns), fewest)) return;
    for (const Point at : columns) {
        if (is_free(at)) level.features.push_back({.kind = "pillar", .room = id, .at = at});
    }
}

}  // namespace undercroft::curves
