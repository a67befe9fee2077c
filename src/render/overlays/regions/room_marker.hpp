#pragma once

#include <optional>

#include "render/marks/canvas.hpp"
#include "render/styles/terrain/borders.hpp"

namespace undercroft::regions {

/// Whether the level is drawn as open country, whose coasts and frontiers stray from its slots.
bool is_open_country(const Level& level);

/// Marks whole rooms in the shape that the map gives them.
class RoomMarker {
public:
    explicit RoomMarker(const Scene& scene);
    RoomMarker(const RoomMarker&) = delete;
    RoomMarker& operator=(const RoomMarker&) = delete;

    bool is_in_view(const Room& room) const;
    void tint(Drawing& drawing, const Room& room, Colour colour) const;
    void outline(const Canvas& canvas, const Room& room, Pen pen) const;
    /// With rising lines, one to a cell.
    void stripe(Drawing& drawing, const Room& room, Pen pen) const;

private:
    Ring land_of(const Room& room) const;

    Rect area_;
    std::optional<WorldScene> world_;
    /// It points into `world_`. Empty unless that is open country.
    std::optional<terrain::CountryBorders> borders_;
};

}  // namespace undercroft::regions
