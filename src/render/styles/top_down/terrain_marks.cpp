#include "render/styles/top_down/terrain_marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/random.hpp"
#include "base/wording.hpp"
#include "geometry/vec.hpp"
#include "model/describe.hpp"
#include "render/scene/floor_clip.hpp"
#include "render/scene/terrain_shapes.hpp"
#include "render/styles/top_down/built_terrain.hpp"
#include "render/symbols/barrier_symbols.hpp"

namespace undercroft::top_down {
namespace {

constexpr double fewest_pixels_for_ripples = 6;

/// Calls `visit(place, inward)` for each corner of an edge. `inward` has a length of 1.
template <class Visit>
void for_each_corner(const Polyline& edge, const Visit& visit) {
    const size_t last = edge.size() - 1;
    const bool closed = edge.front() == edge.back();
    for (size_t i = 0; i <= last; ++i) {
        const Vec run = edge[i < last ? i + 1 : closed ? 1 : last] - edge[i > 0 ? i - 1 : closed ? last - 1 : 0];
        if (run != Vec{}) visit(edge[i], unit_vector(run).turned());
    }
}

class TerrainMarks {
public:
    TerrainMarks(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry, Rect area, double pixels_per_cell)
        : drawing_(drawing),
          canvas_(drawing),
          scene_(scene),
          palette_(scene.palette),
          geometry_(geometry),
          floor_(geometry),
          terrain_(terrain_shapes_of(geometry, area, pixels_per_cell)),
          area_(intersection(area, terrain_.cells.area())),
          detailed_(pixels_per_cell >= fewest_pixels_for_ripples) {}

    void draw() {
        for (const TerrainShape& shape : terrain_.shapes) {
            drawing_.add(Shape{shape.area, fill_of(shape.kind)});
            if (detailed_) draw_details(shape);
            if (shape.kind == TerrainKind::rubble) continue;
            const bool is_faint = shape.kind == TerrainKind::deep_water || shape.kind == TerrainKind::steps;
            const Pen pen =
                is_faint ? Pen{palette_.faint, 0.04}
                         : Pen{palette_.ink,
                               shape.kind == TerrainKind::water || shape.kind == TerrainKind::ice ? 0.06 : 0.085};
            for (const Polyline& edge : shape.edges) canvas_.polyline(edge, pen);
        }
        draw_built_terrain(canvas_, palette_, geometry_, terrain_, area_, detailed_);
    }

private:
    Colour fill_of(TerrainKind kind) const {
        switch (kind) {
        case TerrainKind::water: return palette_.water;
        case TerrainKind::deep_water: return mixed(palette_.water, palette_.ink.faded(0.4), 0.22);
        case TerrainKind::ice: return palette_.ice().faded(0.8);
        case TerrainKind::lava: return palette_.lava;
        case TerrainKind::chasm: return mixed(palette_.floor, palette_.ink, scene_.style.outlines_only ? 0.4 : 0.94);
        case TerrainKind::rubble: return palette_.shade.faded(0.7);
        case TerrainKind::ledge: return palette_.shade.faded(0.3);
        default: return palette_.floor;
        }
    }

    void draw_details(const TerrainShape& shape) {
        switch (shape.kind) {
        case TerrainKind::water:
            draw_ripples(shape, 0.2, 78);
            draw_ripples(shape, 0.42, 45);
            return draw_waves(shape.kind, 9);
        case TerrainKind::deep_water: return draw_waves(shape.kind, 45);
        case TerrainKind::ice: return draw_cracks();
        case TerrainKind::lava: return draw_crust();
        case TerrainKind::chasm: return draw_cliffs(shape);
        case TerrainKind::rubble: return draw_rubble();
        case TerrainKind::ledge: return draw_drop(shape);
        default: return;
        }
    }

    Random random_at(Vec place, double fineness) const {
        const Point tile = cell_at(place * fineness);
        return random_.fork(tile.x, tile.y);
    }

    /// Calls `visit(middle, random)` for each cell of a kind.
    template <class Visit>
    void for_each_cell(TerrainKind kind, const Visit& visit) const {
        for (const Point cell : area_) {
            if (terrain_.cells.at(cell).kind != kind) continue;
            Random random = random_.fork(cell.x, cell.y).fork(1);
            visit(centre_of(cell_rect(cell)), random);
        }
    }

    bool lies_in(Vec place, TerrainKind kind) const {
        const std::optional<TerrainKind> there = terrain_.cells.at(cell_at(place)).kind;
        return there == kind || (there && is_water(kind) && is_water(*there));
    }

    /// Broken lines that follow the shore, wherever the water is wide enough for them.
    void draw_ripples(const TerrainShape& shape, double inset, int percent) {
        Strokes ripples{{palette_.ink, 0.038}};
        for (const Polyline& edge : shape.edges) {
            std::optional<Segment> last;
            for_each_corner(edge, [&](Vec place, Vec inward) {
                const Vec at = place + inward * inset;
                const bool fits = lies_in(place + inward * (inset * 3), shape.kind) && floor_.reach(place, at) == at;
                // Round a tight bend the line would run backwards.
                if (last && fits && (at - last->to).dot(place - last->from) > 0 && random_at(at, 1.7).chance(percent))
                    ripples.segments.push_back({last->to, at});
                last = fits ? std::optional(Segment{place, at}) : std::nullopt;
            });
        }
        drawing_.add(std::move(ripples));
    }

    void draw_waves(TerrainKind kind, int percent) {
        for_each_cell(kind, [&](Vec middle, Random& random) {
            const auto is_wet = [&](Side side) {
                return lies_in(middle + vec(step(side)), kind) || !floor_.holds(middle + vec(step(side)));
            };
            if (!random.chance(percent) || !std::ranges::all_of(all_sides, is_wet)) return;
            const Vec at = middle + Vec{random.real(-0.08, 0.08), random.real(-0.25, 0.25)};
            if (!floor_.holds_disc(at, 0.3)) return;
            canvas_.at(at).polyline(
                {{-0.32, -0.01}, {-0.22, 0.04}, {-0.11, -0.05}, {0, 0.04}, {0.11, -0.05}, {0.22, 0.04}, {0.32, -0.01}},
                {kind == TerrainKind::water ? palette_.faint : palette_.ink, 0.036});
        });
    }

    /// Straight cracks that wander from cell to cell, and slanting glints where there are none.
    void draw_cracks() {
        const auto node = [&](Point cell) {
            Random random = random_.fork(cell.x, cell.y).fork(3);
            return centre_of(cell_rect(cell)) + Vec{random.real(-0.28, 0.28), random.real(-0.28, 0.28)};
        };
        const auto is_cracked = [&](Point cell) {
            return terrain_.cells.at(cell).kind == TerrainKind::ice && (cell.x + 2 * cell.y) % 3 != 0 &&
                   floor_.holds(node(cell));
        };
        Strokes cracks{{mixed(palette_.faint, palette_.ice(), 0.15), 0.032}};
        Strokes glints{{palette_.faint, 0.036}};
        for_each_cell(TerrainKind::ice, [&](Vec middle, Random& random) {
            const Point cell = cell_at(middle);
            const Vec from = node(cell);
            if (!is_cracked(cell)) {
                if (!random.chance(70) || !floor_.holds_disc(middle, 0.3)) return;
                glints.segments.push_back({middle + Vec{-0.24, 0.16}, middle + Vec{0.16, -0.24}});
                glints.segments.push_back({middle + Vec{-0.02, 0.16}, middle + Vec{0.2, -0.06}});
                return;
            }
            for (const Point next : {cell + step(Side::east), cell + step(Side::south)}) {
                const Vec to = node(next);
                const Vec aside = (to - from).turned() * (random.chance(50) ? 0.16 : -0.16);
                const Vec kink = from + (to - from) * random.real(0.35, 0.65) + aside;
                if (!random.chance(62) || !is_cracked(next) || floor_.reach(from, kink) != kink ||
                    floor_.reach(kink, to) != to)
                    continue;
                cracks.segments.insert(cracks.segments.end(), {{from, kink}, {kink, to}});
                const Vec tip = kink + aside * 1.3 + (to - from) * 0.12;
                if (lies_in(tip + aside, TerrainKind::ice)) cracks.segments.push_back({kink, floor_.reach(kink, tip)});
            }
        });
        drawing_.add(std::move(glints));
        drawing_.add(std::move(cracks));
    }

    /// Stones that do not touch, so that a row of cells takes one fill.
    void draw_stones(const std::vector<std::array<Vec, 6>>& stones, Colour fill, double line) {
        Shape row{{}, fill};
        Strokes outlines{{palette_.ink, line}};
        for (const std::array<Vec, 6>& stone : stones) {
            if (row.count() > 0 && std::abs(stone[0].y - row.corners[0].y) > 2)
                drawing_.add(std::exchange(row, {{}, fill}));
            row.add({stone[0], stone[1], stone[2], stone[3], stone[4], stone[5]});
            for (size_t i = 0; i < stone.size(); ++i)
                outlines.segments.push_back({stone[i], stone[(i + 1) % stone.size()]});
        }
        drawing_.add(std::move(row));
        drawing_.add(std::move(outlines));
    }

    void draw_rubble() {
        std::vector<std::array<Vec, 6>> stones;
        Strokes grit{{palette_.ink, 0.07}};
        for_each_cell(TerrainKind::rubble, [&](Vec middle, Random& random) {
            Vec out = heading(random.real(0, full_turn));
            for (const auto& [distance, size] : {std::pair(0.2, 0.28), {0.36, 0.0}, {0.3, 0.19}, {0.4, 0.12}}) {
                const double radius = size * random.real(0.7, 1.05);
                const Vec at = middle + out * distance;
                out = out.turned();
                if (!floor_.holds_disc(at, radius)) continue;
                if (size > 0) stones.push_back(symbols::stone_outline(at, radius, random));
                if (size == 0) grit.segments.push_back({at, at});
            }
        });
        draw_stones(stones, palette_.floor, 0.048);
        drawing_.add(std::move(grit));
    }

    /// Plates of crust on a bent honeycomb, with the lava showing in the cracks between them.
    void draw_crust() {
        const auto node = [&](Point at) {
            Random random = random_.fork(at.x, at.y).fork(2);
            const double lift = ((at.x + at.y) & 1) != 0 ? 0.1 : -0.1;
            return Vec{at.x / 3.0 + random.real(-0.12, 0.12), at.y / 2.0 - lift + random.real(-0.12, 0.12)};
        };
        std::vector<std::array<Vec, 6>> plates;
        for_each_cell(TerrainKind::lava, [&](Vec middle, Random& random) {
            const Point cell = cell_at(middle);
            for (const Point at : Rect{cell.x * 3, cell.y * 2, 3, 2}) {
                if (((at.x + at.y) & 1) == 0 || random.chance(14)) continue;
                std::array<Vec, 6> plate{node(at + Point{-1, 0}), node(at),
                                         node(at + Point{1, 0}),  node(at + Point{1, 1}),
                                         node(at + Point{0, 1}),  node(at + Point{-1, 1})};
                const Vec centre = (plate[0] + plate[2] + plate[3] + plate[5]) * 0.25;
                const double share = random.real(0.62, 0.86);
                for (Vec& corner : plate) corner = centre + (corner - centre) * share;
                const auto floats = [&](Vec corner) {
                    return lies_in(corner, TerrainKind::lava) && floor_.reach(centre, corner) == corner;
                };
                if (std::ranges::all_of(plate, floats)) plates.push_back(plate);
            }
        });
        draw_stones(
            plates,
            mixed(palette_.lava, palette_.ink, scene_.style.monochrome && !scene_.style.outlines_only ? 0.9 : 0.55),
            0.03);
    }

    /// Two bands of cliff, each darker than the last, scored by lines that fall into the dark.
    void draw_cliffs(const TerrainShape& shape) {
        Strokes scores{{palette_.ink, 0.04}};
        for (const Polyline& edge : shape.edges) {
            std::array<Polyline, 2> feet;
            Polyline rim;
            for_each_corner(edge, [&](Vec place, Vec inward) {
                Random random = random_at(place, 8);
                Vec fall = inward * (lies_in(place + inward * 1.3, shape.kind) ? 0.55 : 0.32);
                // From a corner the near cliff is hidden, and the others fall down the page.
                if (scene_.viewpoint.isometric)
                    fall = (fall * 0.7 + Vec{0.3, 0.3}) * std::clamp(0.9 + inward.x + inward.y, 0.0, 1.0);
                const Vec foot = floor_.reach(place, place + fall * random.real(0.7, 1.1));
                rim.push_back(place);
                feet[0].push_back(foot);
                feet[1].push_back(place + (foot - place) * random.real(0.4, 0.65));
                scores.segments.push_back({place, foot});
            });
            for (size_t band = 0; band < feet.size(); ++band) {
                Polyline face = rim;
                face.insert(face.end(), feet[band].rbegin(), feet[band].rend());
                canvas_.polygon(face, mixed(palette_.shade, fill_of(shape.kind), band == 0 ? 0.55 : 0.08));
            }
        }
        drawing_.add(std::move(scores));
    }

    /// Hachures down a ledge of rock, or the second line of a step.
    void draw_drop(const TerrainShape& shape) {
        const Pen pen{palette_.ink, 0.04};
        for (const Polyline& edge : shape.edges) {
            for (size_t i = 1; i < edge.size(); ++i) {
                const Vec run = edge[i] - edge[i - 1];
                const Vec down = run.turned() * (-1 / run.length());
                const bool is_built = (run.x == 0 || run.y == 0) && run.length() > 0.9;
                const int count = static_cast<int>(std::lround(run.length() / (is_built ? 0.2 : 0.17)));
                for (int n = 0; n < count; ++n) {
                    const Vec top = edge[i - 1] + run * ((n + 0.5) / count);
                    const double length = is_built ? 0.16 : random_at(top, 8).real(0.12, 0.4);
                    canvas_.line(top, floor_.reach(top, top + down * length), pen);
                }
            }
        }
    }

    Drawing& drawing_;
    Canvas canvas_;
    const Scene& scene_;
    const Palette& palette_;
    const LevelGeometry& geometry_;
    FloorClip floor_;
    TerrainShapes terrain_;
    Rect area_;
    bool detailed_;
    Random random_{0, "terrain"};
};

}  // namespace

void draw_terrain_marks(Drawing& drawing, const Scene& scene, const LevelGeometry& geometry) {
    if (!geometry.level().terrain.empty())
        TerrainMarks(drawing, scene, geometry, scene.area, scene.pixels_per_cell).draw();
}

void add_terrain_to_legend(const Scene& scene, Legend& legend) {
    for (const TerrainKind kind : terrain_kinds_for_legend(scene.level)) {
        legend.add(as_title(describe(kind)), [&scene, kind](const Canvas& canvas) {
            const Rect sheet{0, 0, 6, 6};
            const Rect cells = kind == TerrainKind::bridge ? Rect{2, 2, 1, 1} : Rect{2, 2, 2, 2};
            Level sample{.width = sheet.w, .height = sheet.h, .rooms = {{.rects = {sheet}}}};
            sample.terrain.push_back({kind, {cells}, {}, Side::east});
            Drawing symbol;
            TerrainMarks(symbol, scene, LevelGeometry(sample), sheet, fewest_pixels_for_ripples).draw();
            const double scale = kind == TerrainKind::bridge ? 1.3 : 1;
            canvas.at(centre_of(cells) * -scale, {scale, 0}).copy(symbol);
        });
    }
}

}  // namespace undercroft::top_down
