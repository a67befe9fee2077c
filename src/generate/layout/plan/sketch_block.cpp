// Only exact arithmetic and square roots, so that it is the same everywhere.
#include "generate/layout/plan/sketch_block.hpp"

#include <algorithm>

#include "generate/layout/plan/layout_plan.hpp"
#include "geometry/vec.hpp"

namespace undercroft::layout {
namespace {

/// In corners moved, so that a vast block is sketched more roughly.
constexpr int64_t most_sketching_work = 2'000'000;

/// As complex numbers, which turns `a` by the angle of `b`.
Vec times(Vec a, Vec b) {
    return a * b.x + a.turned() * b.y;
}

/// Anticlockwise on the page, as an embedding's inner faces run.
std::vector<Vec> regular_polygon(int corners, int load) {
    Vec turn{1, 0};
    Vec term{1, 0};
    for (int power = 1; power < 20; ++power) {
        term = term.turned() * (-full_turn / corners / power);
        turn = turn + term;
    }
    const double least_radius = load == 0 ? 0 : 0.6 + std::sqrt(load * 0.55);
    std::vector<Vec> polygon{{std::max(least_radius, 1 / (turn - Vec{1, 0}).length()), 0}};
    while (std::ssize(polygon) < corners) polygon.push_back(times(polygon.back(), turn));
    return polygon;
}

class BlockSketcher {
public:
    explicit BlockSketcher(int vertex_count) : places_(vertex_count), is_placed_(vertex_count) {}

    void add_face(std::vector<int> vertices, int load) {
        std::vector<Vec> polygon = regular_polygon(static_cast<int>(vertices.size()), load);
        const Face& face = faces_.emplace_back(Face{std::move(vertices), std::move(polygon)});
        const Fit fit = faces_.size() == 1 ? Fit{{1, 0}} : fit_of(face);
        for (size_t i = 0; i < face.vertices.size(); ++i) {
            if (!is_placed_[face.vertices[i]]) places_[face.vertices[i]] = fit(face.polygon[i]);
        }
        for (const int vertex : face.vertices) is_placed_[vertex] = true;
    }

    /// Moves each vertex to the mean of where its faces would have it. A small face has more say, since it has less
    /// give.
    void relax() {
        std::vector<std::pair<Vec, double>> sums(places_.size());
        for (const Face& face : faces_) {
            const Fit fit = fit_of(face);
            const double weight = 1.0 / static_cast<double>(face.vertices.size() * face.vertices.size());
            for (size_t i = 0; i < face.vertices.size(); ++i) {
                auto& [sum, total] = sums[face.vertices[i]];
                sum = sum + fit(face.polygon[i]) * weight;
                total += weight;
            }
        }
        for (size_t vertex = 0; vertex < places_.size(); ++vertex) {
            if (is_placed_[vertex]) places_[vertex] = sums[vertex].first * (1 / sums[vertex].second);
        }
    }

    std::vector<Point> south_of(int first) const {
        Vec inward;
        for (const Vec place : places_) inward = inward + unit_vector(place - places_[first]);
        inward = unit_vector(inward);
        std::vector<Point> sketch;
        for (const Vec place : places_)
            sketch.push_back(cell_at(times(place - places_[first], {inward.y, inward.x}) * sketch_unit));
        return sketch;
    }

private:
    struct Face {
        std::vector<int> vertices;
        std::vector<Vec> polygon;
    };

    struct Fit {
        Vec turn;
        Vec shift;
        Vec operator()(Vec corner) const { return times(corner, turn) + shift; }
    };

    /// The turn and shift that lay a face's polygon best on those of its vertices that have places.
    Fit fit_of(const Face& face) const {
        Vec from;
        Vec to;
        double count = 0;
        for (size_t i = 0; i < face.vertices.size(); ++i) {
            if (!is_placed_[face.vertices[i]]) continue;
            from = from + face.polygon[i];
            to = to + places_[face.vertices[i]];
            ++count;
        }
        from = from * (1 / count);
        to = to * (1 / count);
        Vec turn;
        for (size_t i = 0; i < face.vertices.size(); ++i) {
            const Vec corner = face.polygon[i] - from;
            if (is_placed_[face.vertices[i]])
                turn = turn + times(places_[face.vertices[i]] - to, {corner.x, -corner.y});
        }
        turn = unit_vector(turn);
        return {turn, to - times(from, turn)};
    }

    std::vector<Vec> places_;
    std::vector<uint8_t> is_placed_;
    std::vector<Face> faces_;
};

}  // namespace

std::vector<Point> sketch_block(const Embedding& embedding, const std::vector<FaceClosing>& closings,
                                const std::vector<int>& loads) {
    BlockSketcher sketcher(embedding.vertex_count());
    const int64_t rounds =
        std::min<int64_t>(most_sketching_work / embedding.vertex_count() / 3, 4 * std::ssize(closings));
    int64_t done = 0;
    for (int64_t index = 0; index < std::ssize(closings); ++index) {
        std::vector<int> vertices;
        for (const int dart : embedding.faces()[closings[index].face]) vertices.push_back(embedding.tail(dart));
        sketcher.add_face(std::move(vertices), loads[closings[index].face]);
        for (; done < rounds * (index + 1) / std::ssize(closings); ++done) sketcher.relax();
    }
    return sketcher.south_of(closings.front().vertices.front());
}

}  // namespace undercroft::layout
