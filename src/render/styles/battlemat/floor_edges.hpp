#pragma once

#include "render/styles/battlemat/cell_field.hpp"
#include "render/styles/battlemat/ground.hpp"

namespace undercroft::battlemat {

/// The sides of a cell's lattice. Where walls curve they are finer than the thinnest rock, which light must not cross.
int lattice_steps(double scale, bool curved);

/// The true floor within one cell at a time. Places count from that cell's corner.
class FloorEdges {
public:
    /// How far into the rock it knows the way to the floor.
    static constexpr float reach = 0.5F;

    FloorEdges(const GroundPlan& ground, Rect cells, int steps);

    /// False if no curved or slanting edge comes near, so that the cell is all one room's or all rock.
    bool select(Point cell);

    /// Calls `visit(room)` at least once for each room that has floor in the cell or near it.
    template <class Visit>
    void for_each_room(const Visit& visit) const {
        if (spot_.room != FloorPlan::rock) return visit(spot_.room);
        lines_.for_each_polygon([&](int polygon) { visit(polygon - 1); });
    }

    /// The pixels from this one eastward: whose floor each is, or rock.
    Int4 rooms_at(const PixelWindow& window, int x, int y) const { return rooms_of(offsets_at(window, x, y)); }

    /// And how much of each is rock.
    Float4 rock_cover(const PixelWindow& window, int x, int y) const {
        return clamped(depth_of(offsets_at(window, x, y)) * static_cast<float>(window.scale) + 0.5F);
    }

    const CellLattice& even_lattice() const { return even_; }
    /// The same, with each node in the rock moved on to the nearest floor.
    const CellLattice& floor_lattice();
    /// After floor_lattice: how far four nodes were within the rock, which is 0 or less on the floor.
    Float4 rock_depths(int first) const {
        return is_near_ ? depths_.four(first) : splat(spot_.room == FloorPlan::rock ? 1 : -1);
    }

private:
    LineOffsets offsets_at(const PixelWindow& window, int x, int y) const {
        const Vec place = window.place_of(x, y) - vec(cell_);
        return lines_.offsets(static_cast<float>(place.x) + counting_from(0) * static_cast<float>(1 / window.scale),
                              splat(static_cast<float>(place.y)));
    }

    Int4 rooms_of(const LineOffsets& found) const { return (found.crossed ^ (spot_.room + 1)) - 1; }
    Float4 depth_of(const LineOffsets& found) const {
        return rooms_of(found) == FloorPlan::rock ? found.distance : -found.distance;
    }

    const GroundPlan& ground_;
    LineIndex lines_;
    CellLattice even_;
    CellLattice moved_;
    NodeValues depths_;
    Point cell_;
    GroundPlan::FloorSample spot_;
    bool is_near_ = false;
    bool is_moved_ = false;
};

}  // namespace undercroft::battlemat
