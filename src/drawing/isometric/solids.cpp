#include "drawing/isometric/solids.hpp"

#include <numeric>

namespace undercroft::isometric {
namespace {

constexpr double hair = 1e-6;

/// A box is drawn as a hexagon, whose three pairs of sides are all that can part it from another.
bool meet_on_page(const Solid& a, const Solid& b) {
    const auto reaches = [](const Solid& one, const Solid& other) {
        return one.low.x - one.height < other.high.x - hair && one.low.y - one.height < other.high.y - hair &&
               one.low.x - one.high.y < other.high.x - other.low.y - hair;
    };
    return reaches(a, b) && reaches(b, a);
}

double nearness(Vec place) {
    return place.x + place.y;
}

Vec middle_of(const Solid& solid) {
    return (solid.low + solid.high) * 0.5;
}

/// Of two solids that meet on the page.
bool is_behind(const Solid& a, const Solid& b) {
    if (a.high.x <= b.low.x + hair || a.high.y <= b.low.y + hair) return true;
    if (b.high.x <= a.low.x + hair || b.high.y <= a.low.y + hair) return false;
    const auto beside = [](const Solid& solid, Vec place) {
        return solid.slanted ? middle_of(solid)
                             : Vec{std::clamp(place.x, solid.low.x, solid.high.x),
                                   std::clamp(place.y, solid.low.y, solid.high.y)};
    };
    return nearness(beside(a, middle_of(b))) < nearness(beside(b, middle_of(a)));
}

/// For each solid, those that it hides some of.
std::vector<std::vector<int>> hidden_by_each(const std::vector<Solid>& solids) {
    constexpr double tile = 4;
    std::vector<std::pair<Point, int>> tiles;
    for (int i = 0; i < std::ssize(solids); ++i) {
        const Solid& solid = solids[i];
        const Vec farthest = solid.low - Vec{solid.height, solid.height};
        for (const Point at :
             united(cell_rect(cell_at(farthest * (1 / tile))), cell_rect(cell_at(solid.high * (1 / tile)))))
            tiles.emplace_back(at, i);
    }
    std::ranges::sort(tiles);
    std::vector<std::vector<int>> hidden(solids.size());
    for (size_t i = 0; i < tiles.size(); ++i) {
        for (size_t j = i + 1; j < tiles.size() && tiles[j].first == tiles[i].first; ++j) {
            const int a = tiles[i].second;
            const int b = tiles[j].second;
            if (!meet_on_page(solids[a], solids[b])) continue;
            if (is_behind(solids[a], solids[b])) {
                hidden[b].push_back(a);
            } else {
                hidden[a].push_back(b);
            }
        }
    }
    return hidden;
}

}  // namespace

void stand_in_order(Drawing& drawing, std::vector<Solid> solids) {
    std::vector<std::vector<int>> hidden = hidden_by_each(solids);
    std::vector<int> order(solids.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return nearness(middle_of(solids[index])); });
    std::vector<bool> reached(solids.size());
    std::vector<int> waiting;
    const auto reach = [&](int index) {
        if (!reached[index]) waiting.push_back(index);
        reached[index] = true;
    };
    for (const int first : order) {
        for (reach(first); !waiting.empty();) {
            std::vector<int>& behind = hidden[waiting.back()];
            if (behind.empty()) {
                std::ranges::move(solids[waiting.back()].picture.marks, std::back_inserter(drawing.marks));
                waiting.pop_back();
            } else {
                reach(behind.back());
                behind.pop_back();
            }
        }
    }
}

Facets stone_facets(const Scene& scene) {
    const Palette& palette = scene.palette;
    const Pen pen{palette.ink, std::max(0.05, 0.6 / scene.pixels_per_cell)};
    if (scene.view.style == Style::plain) return {palette.floor, palette.floor, palette.shade, pen};
    return {palette.floor, mixed(palette.shade, palette.floor, 0.15), mixed(palette.shade, palette.ink, 0.2), pen};
}

void draw_prism(Drawing& drawing, std::span<const Vec> outline, double foot, double top, const Facets& facets) {
    const Sketch sketch(drawing);
    Vec middle;
    for (const Vec corner : outline) middle = middle + corner * (1.0 / static_cast<double>(outline.size()));
    std::vector<Vec> lid;
    lid.reserve(outline.size());
    Strokes edges{facets.pen};
    for (size_t i = 0; i < outline.size(); ++i) {
        const Vec from = outline[i];
        const Vec to = outline[(i + 1) % outline.size()];
        lid.push_back(raised(from, top));
        edges.segments.push_back({lid.back(), raised(to, top)});
        Vec out = (to - from).turned();
        if (out.dot(from - middle) < 0) out = out * -1;
        if (nearness(out) <= hair) continue;
        const double easterly = std::clamp(out.x / nearness(out), 0.0, 1.0);
        const std::array<Vec, 4> face{lid.back(), raised(from, foot), raised(to, foot), raised(to, top)};
        sketch.polygon(face, mixed(facets.south, facets.east, easterly));
        for (size_t side = 1; side < face.size(); ++side) edges.segments.push_back({face[side - 1], face[side]});
    }
    sketch.polygon(lid, facets.top);
    drawing.add(std::move(edges));
}

void draw_block(Drawing& drawing, Vec low, Vec high, double foot, double top, const Facets& facets) {
    draw_prism(drawing, std::array<Vec, 4>{low, {high.x, low.y}, high, {low.x, high.y}}, foot, top, facets);
}

}  // namespace undercroft::isometric
