#include <algorithm>
#include <array>
#include <optional>

#include "base/random.hpp"
#include "render/styles/battlemat/cave_walls.hpp"
#include "render/styles/battlemat/floor_edges.hpp"
#include "render/styles/battlemat/ground.hpp"
#include "render/styles/battlemat/light_grid.hpp"
#include "render/styles/battlemat/noise.hpp"
#include "render/styles/battlemat/textures.hpp"

namespace undercroft::battlemat {
namespace {

/// Caves have no torches, so their dark is less deep. It fades in over this many cells from a built room.
constexpr Tint cave_gloom{0.42F, 0.34F, 0.16F, 0};
constexpr float gloom_fade = 2;

/// The light on one band. Each cell has its own lattice of samples, all on its own floor, and pixels are blended
/// only between those: so no light crosses a wall, however coarse the lattice.
class BandLighting {
public:
    BandLighting(const GroundPlan& ground, const PixelWindow& window)
        : ground_(ground),
          window_(window),
          cells_(intersection(window.cells(), ground.cells.area())),
          steps_(lattice_steps(window.scale, ground.has_outlines)),
          shadow_reach_(static_cast<float>(wall_thickness(ground.view) / 2 + 0.021 * ground.view.shadow)),
          torchlight_(static_cast<float>(ground.view.torchlight) / 100),
          edges_(ground, cells_, steps_),
          shadows_(ground.shadows, cells_, shadow_reach_),
          cave_mouths_(ground.cave_mouths, cells_, gloom_fade),
          lamps_(cells_),
          cave_walls_(ground, window, cells_),
          rock_(paving_of(ground.view.wall_style.value_or(WallStyle::rock)), ground.seed, window.scale),
          stain_noise_(Noise::Pattern::swell, {23, 23}, steps_, scramble(ground.seed)),
          flames_(edges_.even_lattice().count) {
        for (int i = 0; i < std::ssize(ground.lamps); ++i) {
            const Light& light = ground.lamps[i].light();
            const double reach = light.range + FloorEdges::reach;
            for (const Point cell : intersection(box_around(light.at, {reach, reach}).cells(), cells_)) {
                if ((centre_of(cell_rect(cell)) - light.at).length() < reach + 0.71) lamps_.add(cell, i);
            }
        }
        const auto lava = std::ranges::find(ground.terrain, TerrainKind::lava, &TerrainLayer::kind);
        if (lava != ground.terrain.end()) lava_.emplace(*lava, cells_);
    }

    void paint() {
        for (const Point cell : cells_) {
            if (!ground_.shows_rock(cell)) continue;
            const PixelWindow part = window_.within(cell_rect(cell));
            if (!part.clip.empty()) paint_cell(part, cell);
        }
    }

private:
    void measure_shadows_and_stains(Point cell) {
        const CellLattice& lattice = edges_.even_lattice();
        const bool shaded = shadows_.select(cell);
        for (int node = 0; node < lattice.count; node += lanes) {
            const Float4 distance =
                shaded ? shadows_.offsets(lattice.x.four(node), lattice.y.four(node)).distance : splat(shadow_reach_);
            unshaded_.set(node, 0.42F + 0.58F * eased(distance, shadow_reach_ * 0.1F, shadow_reach_));
        }
        // The noise has a pixel for each node.
        for (int y = 0; y <= steps_; ++y) {
            for (int x = 0; x <= steps_; x += lanes)
                stains_.set(y * (steps_ + 1) + x, stain_noise_.at(cell.x * steps_ + x, cell.y * steps_ + y));
        }
    }

    void measure_flames(Point cell) {
        lamps_.for_each(cell, [&](int lamp) { ground_.lamps[lamp].shine(cell, edges_.floor_lattice(), flames_); });
    }

    void measure_gloom(Point cell, bool in_cave) {
        const CellLattice& lattice = edges_.even_lattice();
        if (in_cave) cave_mouths_.select(cell);
        for (int node = 0; node < lattice.count; node += lanes) {
            gloom_.set(
                node,
                in_cave ? torchlight_ * eased(cave_mouths_.offsets(lattice.x.four(node), lattice.y.four(node)).distance,
                                              0, gloom_fade)
                        : Float4{});
        }
    }

    void light_floor(const PixelWindow& part, Point cell) {
        const float grime = std::min(1.0F, static_cast<float>(ground_.view.debris) / 50);
        bool repaired = false;
        bool in_cave = false;
        edges_.for_each_room([&](RoomId room) {
            repaired |= ground_.rooms[room].repaired;
            in_cave |= ground_.rooms[room].is_cave;
        });
        measure_gloom(cell, in_cave);
        const CellField* lava = lava_ ? lava_->measure(cell, edges_.floor_lattice()) : nullptr;
        for (int node = 0; node < std::ssize(flames_); ++node) {
            const float moss = eased(stains_[node] + 2.6F * (1 - unshaded_[node]), 1.5F, 3) * grime;
            const float kept = unshaded_[node] * (1 - 0.035F * stains_[node]);
            const Tint gloom = cave_gloom * (gloom_[node] / (1 + 3 * flames_[node][1]));
            Tint tint =
                (torchlit(flames_[node], torchlight_) + gloom) * kept * (1 - moss * Tint{0.22F, 0.04F, 0.38F, 0});
            // Lava shines by itself, so no shadow falls on it.
            if (lava) tint += (Tint{1.15F, 0.9F, 0.68F, 0} - tint) * eased(lava->depth_at(node), -0.1F, 0.2F);
            tint_grid_.tints[node] = repaired ? tint * Tint{1.55F, 0.95F, 0.45F, 0} : tint;
        }
        tint_grid_.apply(part, vec(cell), {1, 1}, steps_, {});
    }

    /// A cave's wall casts a shadow but takes none, and catches the light of the floor at its foot.
    Tint rock_light(int node, bool by_cave) const {
        if (!by_cave) return splat(unshaded_[node]);
        const Tint gain = torchlit(flames_[node], torchlight_) - torchlit({}, torchlight_);
        const float caught = 1 - eased(edges_.rock_depths(node)[0], 0, FloorEdges::reach);
        return unshaded_[node] + cave_walls_.share_at(node) * (1 - unshaded_[node] + gain * caught);
    }

    void paint_rock(const PixelWindow& part, Point cell, bool by_cave) {
        if (ground_.view.transparent) {
            for (int y = part.clip.y; y < part.clip.bottom(); ++y) std::fill_n(part.at(part.clip.x, y), part.clip.w, 0);
            if (by_cave) cave_walls_.paint(part, cell);
            return;
        }
        const auto depth = [&](int x, int y) {
            return static_cast<float>(ground_.cells.at(cell + Point{x, y}).depth) /
                   GroundPlan::FloorSample::steps_per_cell;
        };
        const std::array<float, 4> corners{depth(0, 0), depth(1, 0), depth(0, 1), depth(1, 1)};
        if (std::ranges::min(corners) >= rock_reach) return;
        const CellLattice& lattice = edges_.even_lattice();
        for (int node = 0; node < lattice.count; ++node) {
            const float upper = corners[0] + (corners[1] - corners[0]) * lattice.x[node];
            const float far =
                upper + (corners[2] + (corners[3] - corners[2]) * lattice.x[node] - upper) * lattice.y[node];
            const float shown = 1 - eased(far, 0, rock_reach * std::clamp(0.84F + 0.12F * stains_[node], 0.55F, 1.0F));
            tint_grid_.tints[node] = rock_light(node, by_cave) * shown;
            tint_grid_.tints[node][3] = 1 - shown;
        }
        rock_.lay(part, cell);
        if (by_cave) cave_walls_.paint(part, cell);
        tint_grid_.apply(part, vec(cell), {1, 1}, steps_, ground_.paper);
    }

    void paint_cell(const PixelWindow& part, Point cell) {
        const GroundPlan::FloorSample spot = ground_.cells[cell];
        const bool by_edge = edges_.select(cell);
        const bool by_cave = cave_walls_.select(cell, edges_);
        measure_shadows_and_stains(cell);
        if (spot.has_floor() || by_cave) std::ranges::fill(flames_, Flames{});
        if (spot.has_floor() || (by_cave && by_edge)) measure_flames(cell);
        if (!spot.has_floor()) return paint_rock(part, cell, by_cave);
        light_floor(part, cell);
        if (!spot.crossed && !by_cave) return;
        const PixelWindow rock = scratch_.like(part);
        paint_rock(rock, cell, by_cave);
        part.repaint_all([&](Uint4 floor, int x, int y) {
            Float4 cover = by_cave ? cave_walls_.cover(part, x, y) : Float4{};
            if (spot.crossed && !all_true(cover >= 1)) cover = max4(cover, edges_.rock_cover(part, x, y));
            return blended(floor, rock.four(x, y), cover);
        });
    }

    const GroundPlan& ground_;
    PixelWindow window_;
    Rect cells_;
    /// The sides of a cell's lattice.
    int steps_;
    float shadow_reach_;
    float torchlight_;
    FloorEdges edges_;
    LineIndex shadows_;
    LineIndex cave_mouths_;
    CellLists lamps_;
    std::optional<TerrainField> lava_;
    CaveWallPainter cave_walls_;
    PavingTexture rock_;
    Noise stain_noise_;

    /// At the nodes of the cell in hand.
    std::vector<Flames> flames_;
    NodeValues unshaded_;
    NodeValues stains_;
    NodeValues gloom_;
    LightGrid tint_grid_;
    ScratchPixels scratch_;
};

}  // namespace

void draw_light_and_rock(Drawing& drawing, const std::shared_ptr<const GroundPlan>& ground) {
    drawing.add(RasterLayer{[ground](const PixelBand& band, const Viewport& viewport) {
        BandLighting(*ground, PixelWindow::of(band, viewport)).paint();
    }});
}

}  // namespace undercroft::battlemat
