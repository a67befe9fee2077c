#include "render/scene/lights.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <vector>

#include "analysis/nearest_edge.hpp"
#include "analysis/outline_index.hpp"
#include "model/floor_plan.hpp"
#include "model/terrain_plan.hpp"
#include "render/scene/wall_path.hpp"
#include "render/scene/world_scene.hpp"

namespace undercroft {
namespace {

constexpr Colour firelight = rgb(0xffa852);
constexpr Colour lava_light = rgb(0xff6a14);
/// No light has a greater range.
constexpr int longest_range = 12;

/// A place on a wall where a torch could hang.
struct TorchSpot {
    Vec bracket;
    Vec inward;
    /// The length of the bare wall that it is on.
    int span = 0;
};

int spots_along(int span) {
    return span > 1 ? std::max(1, (span + 1) / 6) : 0;
}

class TorchPlacer {
public:
    /// `bounds` are those of each room.
    TorchPlacer(const Level& level, const FloorPlan& plan, const std::vector<Rect>& bounds)
        : level_(level), plan_(plan), bounds_(bounds), cells_(plan.area()) {
        for (const Opening& opening : level.openings) {
            for (int i = 0; i < opening.width() && opening.kind == OpeningKind::secret; ++i) {
                for (const Edge edge : {opening.edge(i), opening.edge(i).flipped()}) mark(edge.cell, secret(edge.side));
            }
        }
        for (const Feature& feature : level.features) {
            if (!feature.kind->is_scenery()) continue;
            for (const Point cell : intersection(feature.rect(), cells_.area())) mark(cell, furnished);
        }
    }

    /// No torch is needed within reach of a flame in the same room.
    void note(const Light& light, RoomId room) {
        const double reach = light.range * (level_.rooms[room].kind == RoomKind::corridor ? 1.4 : 0.95);
        const Rect reached = cell_rect(cell_at(light.at)).grown(static_cast<int>(reach) + 1);
        for (const Point cell : intersection(reached, bounds_[room])) {
            const Vec apart = centre_of(cell_rect(cell)) - light.at;
            if (apart.dot(apart) < reach * reach && plan_.room_at(cell) == room) mark(cell, lit);
        }
    }

    void hang_torches(RoomId room, std::vector<Light>& lights) {
        std::vector<TorchSpot> spots = level_.rooms[room].outline.empty() ? spots_in(room) : spots_on_outline(room);
        std::ranges::sort(spots, {}, [](const TorchSpot& spot) {
            return std::tuple(-spot.span, spot.bracket.y, spot.bracket.x, spot.inward.y, spot.inward.x);
        });
        const bool corridor = level_.rooms[room].kind == RoomKind::corridor;
        for (const TorchSpot& spot : spots) {
            if (corridor && spot.span < 4) break;
            const Light torch{spot.bracket + spot.inward * 0.42, 5, firelight, spot.bracket};
            const Point cell = cell_at(torch.at);
            if (plan_.room_at(cell) != room || !is_on_floor(torch.at) || (cells_.at(cell) & (lit | furnished)) != 0)
                continue;
            lights.push_back(torch);
            note(torch, room);
        }
    }

private:
    static constexpr unsigned lit = 16;
    static constexpr unsigned furnished = 32;
    static unsigned secret(Side side) { return 1U << static_cast<unsigned>(side); }

    /// Half of a cut cell is rock.
    bool is_on_floor(Vec place) const {
        const CellCut cut = plan_.cell(cell_at(place)).cut;
        return cut == CellCut::whole || (place - centre_of(cell_rect(cell_at(place)))).dot(floor_side_of(cut)) > 0.1;
    }

    void mark(Point cell, unsigned flag) {
        if (cells_.contains(cell)) cells_[cell] |= flag;
    }

    /// Spreads spots evenly along the wall, if this is its first cell.
    template <class IsWalled>
    static void spread(std::vector<TorchSpot>& spots, Point cell, Point onward, Vec start, Vec inward,
                       IsWalled walled) {
        if (!walled(cell) || walled(cell - onward)) return;
        int span = 1;
        while (walled(cell + onward * span)) ++span;
        const int count = spots_along(span);
        for (int i = 0; i < count; ++i)
            spots.push_back({start + vec(onward) * (span * (i + 0.5) / count), inward, span});
    }

    std::vector<TorchSpot> spots_in(RoomId room) const {
        std::vector<TorchSpot> spots;
        for (const Side side : all_sides) {
            const auto walled = [&](Point cell) {
                const Edge edge{cell, side};
                return plan_.room_along(edge) == room && plan_.room_along(edge.flipped()) != room &&
                       (!plan_.has_opening(edge) || (cells_.at(cell) & secret(side)) != 0);
            };
            const auto visit = [&](Point cell) {
                spread(spots, cell, along(side), vec(Edge{cell, side}.start()), vec(step(opposite(side))), walled);
            };
            for (const Rect rect : level_.rooms[room].rects) {
                const Point first{side == Side::east ? rect.right() - 1 : rect.x,
                                  side == Side::south ? rect.bottom() - 1 : rect.y};
                for (int i = 0; i < (is_north_south(side) ? rect.w : rect.h); ++i) visit(first + along(side) * i);
            }
            for (const HalfCell& half : level_.rooms[room].halves) visit(half.at);
        }
        for (const HalfCell& half : level_.rooms[room].halves) {
            const Point onward{half.floor == CellCut::ne || half.floor == CellCut::sw ? 1 : -1, 1};
            const Vec inward = floor_side_of(half.floor);
            spread(spots, half.at, onward, vec(half.at + Point{onward.x < 0, 0}), inward * std::sqrt(0.5),
                   [&](Point cell) { return plan_.room_at(cell) == room && plan_.cell(cell).cut == half.floor; });
        }
        return spots;
    }

    /// Whether a side of an outline runs across an opening that shows.
    bool is_gap(Segment side) const {
        const Edge edge = nearest_edge_to(side);
        return plan_.has_opening(edge) && (cells_.at(edge.cell) & secret(edge.side)) == 0;
    }

    /// Spreads them along each stretch between openings and sharp corners.
    std::vector<TorchSpot> spots_on_outline(RoomId room) const {
        std::vector<TorchSpot> spots;
        for (Polyline line : level_.rooms[room].outline) {
            if (line.size() < 3) continue;
            line.push_back(line.front());
            const WallPath path(line);
            std::vector<double> breaks;
            for (const size_t corner : sharp_corners(line)) breaks.push_back(path.length_to(corner));
            for (size_t i = 1; i < line.size(); ++i) {
                if (is_gap({line[i - 1], line[i]}))
                    breaks.insert(breaks.end(), {path.length_to(i - 1), path.length_to(i)});
            }
            std::ranges::sort(breaks);
            if (breaks.empty()) breaks.push_back(0);
            breaks.push_back(breaks.front() + path.length());
            for (size_t i = 1; i < breaks.size(); ++i) {
                const double length = breaks[i] - breaks[i - 1];
                const int span = static_cast<int>(std::lround(length));
                for (int n = 0; n < spots_along(span); ++n) {
                    const double along = breaks[i - 1] + length * (n + 0.5) / spots_along(span);
                    const Vec bracket = path.place(along);
                    const Vec onward = path.onward(along);
                    if (!is_gap({bracket, bracket + onward * 0.01})) spots.push_back({bracket, onward.turned(), span});
                }
            }
        }
        return spots;
    }

    const Level& level_;
    const FloorPlan& plan_;
    const std::vector<Rect>& bounds_;
    Grid<uint8_t> cells_;
};

/// Spaced out over each room's lava, inner cells first.
std::vector<Light> lava_lights(const Level& level, const FloorPlan& plan) {
    constexpr int spacing = 2;
    const auto is_molten = [](const TerrainPatch& patch) { return patch.kind == TerrainKind::lava; };
    if (std::ranges::none_of(level.terrain, is_molten)) return {};
    const TerrainPlan terrain(level, intersection(terrain_bounds(level), plan.area()));
    Grid<uint8_t> lit(terrain.area());
    std::vector<Light> lights;
    for (const int least_neighbours : {4, 0}) {
        for (const Point cell : terrain.area()) {
            const RoomId room = plan.room_at(cell);
            const auto is_lava = [&](Point at) {
                return terrain.at(at).kind == TerrainKind::lava && plan.room_at(at) == room;
            };
            if (lit[cell] || room == FloorPlan::rock || !is_lava(cell) ||
                std::ranges::count_if(all_sides, [&](Side side) { return is_lava(cell + step(side)); }) <
                    least_neighbours)
                continue;
            const Vec aside = plan.cut_at(cell) == CellCut::whole ? Vec{} : floor_side_of(plan.cut_at(cell)) * 0.2;
            lights.push_back({centre_of(cell_rect(cell)) + aside, 6.5, lava_light});
            for (const Point near : intersection(cell_rect(cell).grown(spacing), lit.area()))
                lit[near] |= plan.room_at(near) == room;
        }
    }
    return lights;
}

}  // namespace

std::vector<Light> lights_of(const Dungeon& dungeon, int level, std::optional<Rect> area) {
    const Level& here = dungeon.level(level);
    std::vector<bool> wanted(here.rooms.size());
    std::vector<Rect> bounds(here.rooms.size());
    Rect cells;
    for (size_t id = 0; id < wanted.size(); ++id) {
        bounds[id] = here.rooms[id].bounds();
        wanted[id] = !area || bounds[id].overlaps(area->grown(longest_range + 1));
        if (wanted[id]) cells = united(cells, bounds[id]);
    }
    const FloorPlan plan(here, cells.grown(1));
    TorchPlacer placer(here, plan, bounds);
    std::vector<Light> lights;
    for (const Feature& feature : here.features) {
        if (feature.kind->light == 0 || !wanted[feature.room]) continue;
        lights.push_back({centre_of(feature.rect()), 1.0 * feature.kind->light, rgb(feature.kind->light_colour)});
        placer.note(lights.back(), feature.room);
    }
    for (const Light& light : lava_lights(here, plan)) {
        lights.push_back(light);
        placer.note(light, plan.room_at(cell_at(light.at)));
    }
    // The rooms of a world are storeys or open country, with no wall to hang a torch on from above.
    for (RoomId room = 0; !here.lattice && room < std::ssize(here.rooms); ++room) {
        if (wanted[room] && !here.rooms[room].is_cave()) placer.hang_torches(room, lights);
    }
    if (!is_metal_interior(dungeon, here)) return lights;
    for (Light& light : lights) {
        if (light.bracket) light = {light.at, 7, rgb(0x9fb4c8)};
    }
    return lights;
}

}  // namespace undercroft
