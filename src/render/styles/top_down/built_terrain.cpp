#include "render/styles/top_down/built_terrain.hpp"

#include <cmath>

#include "render/marks/bounding_box.hpp"
#include "render/scene/floor_clip.hpp"

namespace undercroft::top_down {
namespace {

class BuiltTerrainMarks {
public:
    BuiltTerrainMarks(const Canvas& canvas, const Palette& palette, const LevelGeometry& geometry,
                      const TerrainShapes& terrain, Rect area, bool detailed)
        : canvas_(canvas),
          palette_(palette),
          geometry_(geometry),
          floor_(geometry),
          terrain_(terrain),
          area_(area),
          detailed_(detailed) {}

    void draw() {
        for (const BuiltTerrain& built : terrain_.built) {
            if (built.kind == TerrainKind::steps && detailed_) draw_treads(built);
            if (built.kind == TerrainKind::dais) draw_dais(built.cells);
            if (built.kind == TerrainKind::bridge) draw_rails(built);
        }
        // Where two bridges meet, each one's deck covers the other's rail.
        for (const BuiltTerrain& built : terrain_.built) {
            if (built.kind == TerrainKind::bridge) draw_deck(built);
        }
    }

private:
    /// The treads' lines grow heavier towards the foot.
    void draw_treads(const BuiltTerrain& steps) {
        constexpr int to_a_cell = 4;
        const Vec up = vec(step(steps.facing));
        const double length = std::abs(up.dot(vec({steps.cells.w, steps.cells.h})));
        for (const Point cell : intersection(steps.cells, area_)) {
            for (int tread = 0; tread < to_a_cell; ++tread) {
                const Vec at = centre_of(cell_rect(cell)) + up * ((tread + 0.5) / to_a_cell - 0.5);
                const Pen pen{palette_.ink, 0.065 - 0.07 * (at - centre_of(steps.cells)).dot(up) / length};
                for (const Vec aside : {up.turned(), up.turned() * -1}) {
                    const bool is_rock = geometry_.plan().room_at(cell_at(at + aside)) == FloorPlan::rock;
                    canvas_.line(at, floor_.reach(at, at + aside * (is_rock ? 0.95 : 0.49)), pen);
                }
            }
        }
    }

    void draw_dais(Rect cells) {
        for (int tier = 0; tier < 2; ++tier) {
            const Ring ring = dais_step(cells, tier);
            canvas_.at({0.1, 0.1}).polygon(ring, palette_.shade);
            canvas_.polygon(ring, palette_.floor, Pen{palette_.ink, 0.06});
        }
    }

    /// In the bridge's own frame, where it runs along x. It rests on each bank.
    BoundingBox deck_of(const BuiltTerrain& bridge) const {
        const Vec onward = vec(step(bridge.facing));
        const Vec size = vec({bridge.cells.w, bridge.cells.h});
        const Vec middle = centre_of(bridge.cells);
        const auto end_towards = [&](double side) {
            const Vec last = middle + onward * (side * (std::abs(onward.dot(size)) / 2 - 0.16));
            const TerrainCell next = terrain_.cells.at(cell_at(last + onward * (side * 0.5)));
            const double more = next.bridged ? 0.32 : next.is_hazard() ? 0 : 0.5;
            return ((more == 0 ? last : floor_.reach(last, last + onward * (side * more))) - middle).dot(onward);
        };
        const double half = std::abs(onward.turned().dot(size)) / 2 - 0.16;
        return {{end_towards(-1), -half}, {end_towards(1), half}};
    }

    Canvas frame_of(const BuiltTerrain& bridge) const {
        return canvas_.at(centre_of(bridge.cells), vec(step(bridge.facing)));
    }

    void draw_rails(const BuiltTerrain& bridge) const {
        const auto [low, high] = deck_of(bridge);
        const Canvas canvas = frame_of(bridge);
        for (const double y : {low.y - 0.07, high.y + 0.07}) {
            canvas.line({low.x, y}, {high.x, y}, {palette_.ink, 0.2});
            canvas.line({low.x, y}, {high.x, y}, {palette_.floor, 0.08});
            for (const double x : {low.x, high.x}) canvas.disc({x, y}, 0.11, palette_.floor, Pen{palette_.ink, 0.06});
        }
    }

    void draw_deck(const BuiltTerrain& bridge) const {
        const auto [low, high] = deck_of(bridge);
        const Canvas canvas = frame_of(bridge);
        canvas.box(low, high, mixed(palette_.floor, palette_.shade, 0.5));
        const int planks = detailed_ ? static_cast<int>((high.x - low.x) * 3.5) + 1 : 1;
        for (int i = 0; i <= planks; ++i) {
            const double x = low.x + (high.x - low.x) * i / planks;
            canvas.line({x, low.y}, {x, high.y}, {palette_.ink, 0.04});
        }
    }

    Canvas canvas_;
    const Palette& palette_;
    const LevelGeometry& geometry_;
    FloorClip floor_;
    const TerrainShapes& terrain_;
    Rect area_;
    bool detailed_;
};

}  // namespace

void draw_built_terrain(const Canvas& canvas, const Palette& palette, const LevelGeometry& geometry,
                        const TerrainShapes& terrain, Rect area, bool detailed) {
    BuiltTerrainMarks(canvas, palette, geometry, terrain, area, detailed).draw();
}

}  // namespace undercroft::top_down
