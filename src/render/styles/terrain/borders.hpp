#pragma once

#include "render/scene/world_scene.hpp"

namespace undercroft::terrain {

/// The nearest place that is this far inside a sheet.
Vec kept_within(Rect sheet, double inset, Vec place);

/// Bends the lattice's straight borders into coasts and frontiers. Neighbours share each bent edge, so nothing gapes.
class CountryBorders {
public:
    static constexpr int sea = -1;

    explicit CountryBorders(const WorldScene& world);

    /// Slots that lie open to each other are one country.
    int country(Point slot) const { return countries_.at(slot, sea); }
    bool is_border(Point slot, Side side) const { return country(slot) != country(slot + step(side)); }
    /// The opening in a slot's east or south border, if it has one.
    const Opening* pass(Point slot, Side side) const { return passes_.at(slot)[side == Side::south]; }

    /// From its north or west end.
    std::vector<Vec> edge(Point slot, Side side) const;
    std::vector<Vec> outline(Point slot) const;
    /// The edges between land and sea that are visible.
    std::vector<std::vector<Vec>> coasts() const;
    Vec bent(Vec place) const;

private:
    Vec corner(Point slot) const;

    const WorldScene& world_;
    Grid<int> countries_;
    Grid<std::array<const Opening*, 2>> passes_;
    Random random_;
    int pieces_;
};

}  // namespace undercroft::terrain
