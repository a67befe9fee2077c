// The page is a jittered lattice of sites. A site near a wall fills its Voronoi cell with parallel strokes, so
// clusters interlock. Everything about a site comes from the seed and its place: there is no tile to repeat, and
// the hatching holds still while the map changes around it.
#include "render/styles/top_down/hatching.hpp"

#include <numbers>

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

    void add_cluster(Point index, int stroke_count, std::vector<Segment>& strokes) const {
        Random random = random_.fork(index.x, index.y).fork(1);
        const Vec centre = site(index);
        std::array<Vec, 8> neighbours;
        size_t count = 0;
        for (const Point near : cell_rect(index).grown(1)) {
            if (near != index) neighbours[count++] = site(near) - centre;
        }
        // Side neighbours start a third of a half turn apart, so that no two run together.
        // That order drifts across the page, or every third cluster would lean the same way.
        const double drift =
            0.9 * std::sin(index.x * 0.37 + phase_) + 0.9 * std::sin(index.y * 0.29 + index.x * 0.11 - phase_);
        const double angle = (((index.x + 2 * index.y) % 3) + random.real(-0.3, 0.3) + drift) * std::numbers::pi / 3;
        const Vec direction = heading(angle);
        const double spacing = 1.1 * pitch_ / stroke_count;
        for (int i = 0; i < stroke_count; ++i) {
            const Vec offset = direction.turned() * ((i - (stroke_count - 1) / 2.0) * spacing);
            double low = -0.7 * pitch_;
            double high = 0.7 * pitch_;
            for (const Vec neighbour : neighbours) {
                const double limit = (neighbour.dot(neighbour) / 2 - offset.dot(neighbour)) / direction.dot(neighbour);
                if (direction.dot(neighbour) > 0) {
                    high = std::min(high, limit);
                } else {
                    low = std::max(low, limit);
                }
            }
            if (high - low < 0.22 * pitch_) continue;
            const Vec from = centre + offset + direction * (low + random.real(-0.11, 0.02) * pitch_);
            const Vec to = centre + offset + direction * (high + random.real(-0.02, 0.11) * pitch_);
            strokes.push_back({from, to + direction.turned() * (random.real(-0.02, 0.02) * pitch_)});
        }
    }

private:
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
    Strokes strokes{{scene.palette.ink, 0.28 * pitch / stroke_count}};
    for (const Segment& face : faces) {
        for (const Point index : intersection(clusters.covering(box_of(face).grown(depth)), done.area())) {
            if (done[index]) continue;
            const Vec site = clusters.site(index);
            if (face.distance_to(site) > depth) continue;
            done[index] = 1;
            if (!is_buried(FloorClip(geometry), site, 0.4 * pitch))
                clusters.add_cluster(index, stroke_count, strokes.segments);
        }
    }
    drawing.add(std::move(strokes));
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
