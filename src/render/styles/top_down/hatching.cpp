// The page is a jittered lattice of sites. A site near a wall fills its Voronoi cell with parallel strokes, so
// clusters interlock. Everything about a site comes from the seed and its place: there is no tile to repeat, and
// the hatching holds still while the map changes around it.
#include "render/styles/top_down/hatching.hpp"

#include <numbers>

#include "base/parallel.hpp"
#include "base/random.hpp"
#include "geometry/grid.hpp"
#include "geometry/vec.hpp"
#include "render/scene/floor_clip.hpp"
#include "render/styles/indoors/exterior.hpp"
#include "render/styles/top_down/wall_patterns.hpp"

namespace undercroft::top_down {
namespace {

/// Below this many pixels to a cluster its strokes would blur into the shade.
constexpr double finest_cluster = 3.5;

/// How far along a stroke the border with one neighbour lies, by how far aside from its site the stroke runs.
struct HatchBorder {
    double middle = 0;
    double slope = 0;

    double at(double aside) const { return middle + slope * aside; }
};

class HatchClusters {
public:
    HatchClusters(uint32_t seed, double pitch)
        : random_(seed, "hatching"), pitch_(pitch), phase_(random_.real(0, full_turn)) {}

    Vec site(Point index) const {
        const uint64_t bits = random_.fork(index.x, index.y).bits();
        const auto jitter = [](uint64_t some) {
            return 0.5 + (static_cast<double>(some & 0xffff) / 0xffff - 0.5) * 0.44;
        };
        return Vec{index.x + jitter(bits), index.y + jitter(bits >> 16)} * pitch_;
    }

    /// The indices of the sites that may lie in a box.
    Rect covering(const BoundingBox& box) const {
        return BoundingBox{box.low * (1 / pitch_), box.high * (1 / pitch_)}.cells();
    }

    std::vector<Segment> strokes_of(std::span<const Point> indices, int stroke_count) const {
        constexpr size_t batch_size = 2048;
        std::vector<Segment> all;
        all.reserve(indices.size() * stroke_count);
        const auto make = [&](size_t batch) {
            const std::span<const Point> rest = indices.subspan(batch * batch_size);
            std::vector<Segment> strokes;
            strokes.reserve(std::min(rest.size(), batch_size) * stroke_count);
            for (const Point index : rest.first(std::min(rest.size(), batch_size)))
                add_cluster(index, stroke_count, strokes);
            return strokes;
        };
        map_in_order(static_cast<int64_t>((indices.size() + batch_size - 1) / batch_size), 0, 2, make,
                     [&](int64_t, const std::vector<Segment>& strokes) {
                         all.insert(all.end(), strokes.begin(), strokes.end());
                         return true;
                     });
        return all;
    }

private:
    void add_cluster(Point index, int stroke_count, std::vector<Segment>& strokes) const {
        Random random = random_.fork(index.x, index.y).fork(1);
        const Vec centre = site(index);
        // Side neighbours start a third of a half turn apart, so that no two run together.
        // That order drifts across the page, or every third cluster would lean the same way.
        const double drift =
            0.9 * std::sin(index.x * 0.37 + phase_) + 0.9 * std::sin(index.y * 0.29 + index.x * 0.11 - phase_);
        const double angle = (((index.x + 2 * index.y) % 3) + random.real(-0.3, 0.3) + drift) * std::numbers::pi / 3;
        const Vec direction = heading(angle);
        // Where the borders with the neighbours cut a stroke. Those ahead of the site fill the list from its start.
        std::array<HatchBorder, 8> borders;
        size_t ahead = 0;
        size_t behind = borders.size();
        for (const Point near : cell_rect(index).grown(1)) {
            if (near == index) continue;
            const Vec neighbour = site(near) - centre;
            const double inverse = 1 / direction.dot(neighbour);
            // Both free ends are written, since a branch here cannot be predicted.
            borders[ahead] = borders[behind - 1] = {neighbour.dot(neighbour) / 2 * inverse,
                                                    -direction.turned().dot(neighbour) * inverse};
            ahead += inverse > 0;
            behind -= !(inverse > 0);
        }
        const double spacing = 1.1 * pitch_ / stroke_count;
        for (int i = 0; i < stroke_count; ++i) {
            const double aside = (i - (stroke_count - 1) / 2.0) * spacing;
            const Vec offset = direction.turned() * aside;
            double low = -0.7 * pitch_;
            double high = 0.7 * pitch_;
            for (const HatchBorder border : std::span(borders).first(ahead)) high = std::min(high, border.at(aside));
            for (const HatchBorder border : std::span(borders).subspan(ahead)) low = std::max(low, border.at(aside));
            if (high - low < 0.22 * pitch_) continue;
            const Vec from = centre + offset + direction * (low + random.real(-0.11, 0.02) * pitch_);
            const Vec to = centre + offset + direction * (high + random.real(-0.02, 0.11) * pitch_);
            strokes.push_back({from, to + direction.turned() * (random.real(-0.02, 0.02) * pitch_)});
        }
    }

    Random random_;
    double pitch_;
    double phase_;
};

/// Whether a cluster here would be hidden wholly under floor.
bool is_buried(const FloorClip& floor, Vec site, double radius) {
    for (const Point cell : box_around(site, {radius, radius}).cells()) {
        if (!floor.is_whole(cell)) return false;
    }
    return true;
}

void draw_clusters(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry,
                   const std::vector<Segment>& faces) {
    const double pitch = scene.view.hatch_size / 100.0;
    const double depth = 1.05 * scene.view.hatching / 100;
    if (pitch * scene.pixels_per_cell < finest_cluster) {
        drawing.add(Strokes{{mixed(scene.palette.shade, scene.palette.ink, 0.2), 2 * depth}, faces});
        return;
    }
    drawing.add(Strokes{{scene.palette.shade, 1.8 * depth}, faces});

    const HatchClusters clusters(scene.dungeon.recipe.seed, pitch);
    const Rect area = intersection(scene.area, geometry.plan().area()).grown(3);
    Grid<uint8_t> done(clusters.covering(box_of(area)));
    // Small clusters have fewer strokes, which stay apart where five would run into a grey.
    const double pixels = pitch * scene.pixels_per_cell;
    const int stroke_count = pixels >= 15 ? 5 : pixels >= 10 ? 4 : pixels >= 6 ? 3 : 2;
    std::vector<Point> shown;
    for (const Segment& face : faces) {
        for (const Point index : intersection(clusters.covering(box_of(face).grown(depth)), done.area())) {
            if (done[index]) continue;
            const Vec site = clusters.site(index);
            if (face.distance_to(site) > depth) continue;
            done[index] = 1;
            if (!is_buried(FloorClip(geometry), site, 0.4 * pitch)) shown.push_back(index);
        }
    }
    drawing.add(Strokes{{scene.palette.ink, 0.28 * pitch / stroke_count}, clusters.strokes_of(shown, stroke_count)});
}

}  // namespace

void draw_hatching(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry,
                   const std::vector<WallLine>& walls) {
    if (scene.level.indoors) return indoors::draw_exterior(drawing, scene, geometry);
    if (scene.view.hatching == 0) return;
    for (const WallFaces& faces : faces_by_style(scene, geometry, walls)) {
        // Masonry shows on a standing wall's own face instead.
        if (scene.viewpoint.isometric && faces.style != WallStyle::rock && faces.style != WallStyle::earth) continue;
        if (faces.style != WallStyle::rock) {
            draw_wall_pattern(drawing, scene, geometry.plan(), faces);
        } else if (!scene.style.monochrome) {
            draw_clusters(drawing, scene, geometry, geometry.outlines().empty() ? faces.all : coarsened(faces.all));
        }
    }
}

}  // namespace undercroft::top_down
