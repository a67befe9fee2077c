#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "base/random.hpp"
#include "render/styles/battlemat/floor_edges.hpp"
#include "render/styles/battlemat/noise.hpp"
#include "render/styles/battlemat/terrain_painter.hpp"
#include "render/styles/battlemat/textures.hpp"

namespace undercroft::battlemat {
namespace {

/// Lays each room's paving on one band, and then the terrain. Both spill into the rock, which is painted later.
class FloorPainter {
public:
    FloorPainter(const GroundPlan& ground, const PixelWindow& window)
        : ground_(ground),
          window_(window),
          cells_(intersection(window.cells(), ground.cells.area())),
          edges_(ground, cells_, lattice_steps(window.scale, true)),
          blends_(cells_),
          drift_(Noise::Pattern::swell, {5, 5}, window.scale, scramble(ground.seed + 1)) {
        for (int i = 0; i < std::ssize(ground.blends); ++i) {
            for (const Point cell : intersection(box_of(ground.blends[i]).grown(blend_reach).cells(), cells_))
                blends_.add(cell, i);
        }
        if (!ground.terrain.empty()) terrain_.emplace(ground.terrain, window, ground.seed);
    }

    void paint() {
        for (const Point cell : cells_) {
            if (!ground_.cells[cell].has_floor()) continue;
            const PixelWindow part = window_.within(cell_rect(cell));
            if (part.clip.empty()) continue;
            edges_.select(cell);
            rooms_.clear();
            edges_.for_each_room([&](RoomId room) {
                if (std::ranges::find(rooms_, room) == rooms_.end()) rooms_.push_back(room);
            });
            if (rooms_.empty()) continue;
            lay_room(part, cell, rooms_.front());
            for (const RoomId room : std::span(rooms_).subspan(1)) {
                const PixelWindow own = other_room_.like(part);
                lay_room(own, cell, room);
                part.repaint_all([&](Uint4 under, int x, int y) {
                    return edges_.rooms_at(part, x, y) == room ? own.four(x, y) : under;
                });
            }
            if (terrain_) terrain_->paint(part, cell, edges_.floor_lattice(), ground_.rooms[rooms_.front()].is_cave);
        }
    }

private:
    static constexpr float blend_reach = 2.1F;

    void lay_paving(const PixelWindow& part, Point cell, RoomId room) {
        const FloorType type = ground_.rooms[room].type;
        std::optional<PavingTexture>& texture = textures_[static_cast<size_t>(type)];
        if (!texture) texture.emplace(paving_of(type), ground_.seed, window_.scale);
        texture->lay(part, cell);
    }

    void lay_room(const PixelWindow& part, Point cell, RoomId room) {
        lay_paving(part, cell, room);
        blends_.for_each(cell, [&](int index) {
            const GroundPlan::FloorBlend& blend = ground_.blends[index];
            if (room != blend.first && room != blend.second) return;
            const PixelWindow other = other_floor_.like(part);
            lay_paving(other, cell, room == blend.first ? blend.second : blend.first);
            // Both rooms shift the border the same way, so that they agree at the opening.
            const float sway = room == blend.first ? 0.4F : -0.4F;
            const BoundingBox gap = box_of(blend);
            const auto length = static_cast<float>(gap.size().x);
            part.repaint_all([&](Uint4 under, int x, int y) {
                const Vec off = part.place_of(x, y) - gap.low;
                const Float4 east = static_cast<float>(off.x) + counting_from(0) * static_cast<float>(1 / part.scale);
                const Float4 across = east - clamped(east, 0, length);
                const auto down = static_cast<float>(off.y - std::clamp(off.y, 0.0, gap.size().y));
                const Float4 distance = sqrt4(across * across + down * down) + sway * clamped(drift_.at(x, y), -2, 2);
                return blended(under, other.four(x, y), 1 - eased(distance, 0.8F - blend_reach, blend_reach - 0.8F));
            });
        });
    }

    const GroundPlan& ground_;
    PixelWindow window_;
    Rect cells_;
    FloorEdges edges_;
    CellLists blends_;
    Noise drift_;
    std::optional<TerrainPainter> terrain_;
    std::array<std::optional<PavingTexture>, names_of(FloorType{}).size()> textures_;
    std::vector<RoomId> rooms_;
    ScratchPixels other_room_;
    ScratchPixels other_floor_;
};

}  // namespace

void draw_floors(Drawing& drawing, const std::shared_ptr<const GroundPlan>& ground) {
    drawing.add(RasterLayer{[ground](const PixelBand& band, const Viewport& viewport) {
        FloorPainter(*ground, PixelWindow::of(band, viewport)).paint();
    }});
}

}  // namespace undercroft::battlemat
