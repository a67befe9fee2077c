#include "render/scene/lights.hpp"

#include "model/floor_plan.hpp"

namespace undercroft {
namespace {

constexpr Colour firelight = rgb(0xffa852);

/// A place on a wall where a torch could hang.
struct TorchSpot {
    Vec bracket;
    Vec inward;
    /// The length of the bare wall that it is on.
    int span = 0;
};

class TorchPlacer {
public:
    explicit TorchPlacer(const Level& level) : level_(level), plan_(level), cells_(plan_.area()) {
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
        for (const Point cell : cell_rect(cell_at(light.at)).grown(static_cast<int>(reach) + 1)) {
            const Vec apart = centre_of(cell_rect(cell)) - light.at;
            if (apart.dot(apart) < reach * reach && plan_.room_at(cell) == room) mark(cell, lit);
        }
    }

    void hang_torches(RoomId room, std::vector<Light>& lights) {
        std::vector<TorchSpot> spots = spots_in(room);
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
        const Vec inward{touches(cut, Side::east) ? 1.0 : -1, touches(cut, Side::south) ? 1.0 : -1};
        return cut == CellCut::whole || (place - centre_of(cell_rect(cell_at(place)))).dot(inward) > 0.1;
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
        const int count = std::max(1, (span + 1) / 6);
        for (int i = 0; i < count && span > 1; ++i)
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
            const Vec inward{touches(half.floor, Side::east) ? 1.0 : -1, touches(half.floor, Side::south) ? 1.0 : -1};
            spread(spots, half.at, onward, vec(half.at + Point{onward.x < 0, 0}), inward * std::sqrt(0.5),
                   [&](Point cell) { return plan_.room_at(cell) == room && plan_.cell(cell).cut == half.floor; });
        }
        return spots;
    }

    const Level& level_;
    FloorPlan plan_;
    Grid<uint8_t> cells_;
};

}  // namespace

std::vector<Light> lights_of(const Dungeon& dungeon, int level) {
    const Level& here = dungeon.level(level);
    std::vector<Light> lights;
    // The rooms of a world are storeys or open country, with no wall to hang a torch on from above.
    std::optional<TorchPlacer> placer;
    if (!here.lattice) placer.emplace(here);
    for (const Feature& feature : here.features) {
        if (feature.kind->light == 0) continue;
        lights.push_back({centre_of(feature.rect()), 1.0 * feature.kind->light, rgb(feature.kind->light_colour)});
        if (placer) placer->note(lights.back(), feature.room);
    }
    for (RoomId room = 0; placer && room < std::ssize(here.rooms); ++room) placer->hang_torches(room, lights);
    return lights;
}

}  // namespace undercroft
