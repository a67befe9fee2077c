#include "render/styles/isometric/standing_shapes.hpp"

#include <numeric>
#include <utility>

namespace undercroft::isometric {
namespace {

constexpr double epsilon = 1e-6;

/// A box is drawn as a hexagon, whose three pairs of sides are all that can part it from another.
bool meet_on_page(const StandingShape& a, const StandingShape& b) {
    const auto reaches = [](const StandingShape& one, const StandingShape& other) {
        return one.low.x - one.height < other.high.x - epsilon && one.low.y - one.height < other.high.y - epsilon &&
               one.low.x - one.high.y < other.high.x - other.low.y - epsilon;
    };
    return reaches(a, b) && reaches(b, a);
}

double nearness(Vec place) {
    return place.x + place.y;
}

Vec middle_of(const StandingShape& shape) {
    return (shape.low + shape.high) * 0.5;
}

/// Of two shapes that meet on the page.
bool is_behind(const StandingShape& a, const StandingShape& b) {
    if (a.high.x <= b.low.x + epsilon || a.high.y <= b.low.y + epsilon) return true;
    if (b.high.x <= a.low.x + epsilon || b.high.y <= a.low.y + epsilon) return false;
    const auto beside = [](const StandingShape& shape, Vec place) {
        return shape.slanted ? middle_of(shape)
                             : Vec{std::clamp(place.x, shape.low.x, shape.high.x),
                                   std::clamp(place.y, shape.low.y, shape.high.y)};
    };
    return nearness(beside(a, middle_of(b))) < nearness(beside(b, middle_of(a)));
}

/// For each shape, those that it hides some of.
std::vector<std::vector<int>> hidden_by_each(const std::vector<StandingShape>& shapes) {
    constexpr double tile = 4;
    std::vector<std::pair<Point, int>> tiles;
    for (int i = 0; i < std::ssize(shapes); ++i) {
        const StandingShape& shape = shapes[i];
        const Vec farthest = shape.low - Vec{shape.height, shape.height};
        for (const Point at : BoundingBox{farthest * (1 / tile), shape.high * (1 / tile)}.cells())
            tiles.emplace_back(at, i);
    }
    std::ranges::sort(tiles);
    std::vector<std::vector<int>> hidden(shapes.size());
    for (size_t i = 0; i < tiles.size(); ++i) {
        for (size_t j = i + 1; j < tiles.size() && tiles[j].first == tiles[i].first; ++j) {
            const int a = tiles[i].second;
            const int b = tiles[j].second;
            if (!meet_on_page(shapes[a], shapes[b])) continue;
            if (is_behind(shapes[a], shapes[b])) {
                hidden[b].push_back(a);
            } else {
                hidden[a].push_back(b);
            }
        }
    }
    return hidden;
}

/// On screen most faces are a few pixels wide, and a stroke fills one far sooner than a shape. Returns whether it did.
bool fill_face(Drawing& drawing, std::span<const Vec> corners, Colour colour, double sliver) {
    if (corners.size() == 4) {
        Vec along = corners[1] - corners[0];
        Vec across = corners[3] - corners[0];
        if (along.dot(along) < across.dot(across)) std::swap(along, across);
        const double length = along.length();
        const double width = length > 0 ? std::abs(along.turned().dot(across)) / length : 0;
        if (width > 0 && width <= sliver) {
            const Vec middle = (corners[0] + corners[2]) * 0.5;
            const Vec half = along * (0.5 - 0.35 * width / length);
            drawing.add(Strokes{{colour, width}, {{middle - half, middle + half}}});
            return true;
        }
    }
    drawing.add(Shape{{{corners.begin(), corners.end()}, {static_cast<int>(corners.size())}}, colour});
    return false;
}

}  // namespace

std::vector<std::vector<Mark>> back_to_front(std::vector<StandingShape> shapes) {
    std::vector<std::vector<Mark>> pictures;
    pictures.reserve(shapes.size());
    for (StandingShape& shape : shapes) {
        if (shape.height == 0) pictures.push_back(std::move(shape.picture.marks));
    }
    std::erase_if(shapes, [](const StandingShape& shape) { return shape.height == 0; });
    std::vector<std::vector<int>> hidden = hidden_by_each(shapes);
    std::vector<int> order(shapes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return nearness(middle_of(shapes[index])); });

    std::vector<bool> reached(shapes.size());
    std::vector<int> waiting;
    const auto reach = [&](int index) {
        if (!reached[index]) waiting.push_back(index);
        reached[index] = true;
    };
    for (const int first : order) {
        for (reach(first); !waiting.empty();) {
            std::vector<int>& behind = hidden[waiting.back()];
            if (behind.empty()) {
                pictures.push_back(std::move(shapes[waiting.back()].picture.marks));
                waiting.pop_back();
            } else {
                reach(behind.back());
                behind.pop_back();
            }
        }
    }
    return pictures;
}

FaceColours stone_colours(const Scene& scene) {
    const Palette& palette = scene.palette;
    FaceColours faces{palette.floor,
                      palette.floor,
                      palette.shade,
                      {palette.ink, std::max(0.05, 0.6 / scene.pixels_per_cell)},
                      3.2 / scene.pixels_per_cell};
    if (scene.style.outlines_only) return faces;
    faces.south = mixed(palette.shade, palette.floor, 0.15);
    faces.east = mixed(palette.shade, palette.ink, 0.2);
    return faces;
}

void draw_prism(Drawing& drawing, std::span<const Vec> outline, double foot, double top, const FaceColours& faces) {
    const size_t count = outline.size();
    Vec middle;
    for (const Vec corner : outline) middle = middle + corner * (1.0 / static_cast<double>(count));
    std::vector<Vec> lid;
    lid.reserve(count);
    Strokes edges{faces.pen};
    edges.segments.reserve(2 * count + 2);
    drawing.marks.reserve(drawing.marks.size() + count + 1);
    bool after_face = false;
    for (size_t i = 0; i < count; ++i) {
        const Vec from = outline[i];
        const Vec to = outline[(i + 1) % count];
        lid.push_back(raised(from, top));
        Vec out = (to - from).turned();
        if (out.dot(from - middle) < 0) out = out * -1;
        const bool shares_edge = std::exchange(after_face, nearness(out) > epsilon);
        if (!after_face) continue;
        const std::array<Vec, 4> face{lid.back(), raised(from, foot), raised(to, foot), raised(to, top)};
        fill_face(drawing, face, mixed(faces.south, faces.east, std::clamp(out.x / nearness(out), 0.0, 1.0)),
                  faces.sliver);
        for (size_t side = shares_edge ? 2 : 1; side < face.size(); ++side)
            edges.segments.push_back({face[side - 1], face[side]});
    }
    // A thin lid in the pen's own colour is its own outline.
    if (!fill_face(drawing, lid, faces.top, faces.sliver) || faces.top != faces.pen.colour) {
        for (size_t i = 0; i < count; ++i) edges.segments.push_back({lid[i], lid[(i + 1) % count]});
    }
    drawing.add(std::move(edges));
}

void draw_block(Drawing& drawing, Vec low, Vec high, double foot, double top, const FaceColours& faces) {
    draw_prism(drawing, std::array<Vec, 4>{low, {high.x, low.y}, high, {low.x, high.y}}, foot, top, faces);
}

}  // namespace undercroft::isometric
