#pragma once

#include "render/overlays/regions/overlap.hpp"

namespace undercroft::regions {

/// The exploded view. The map stays where it is, so pointing at a room works as ever, and each shown layer floats above
/// it on a tilted plate, the first layer lowest. A plate shows all its layer's sheets.
struct ExplodedView {
    /// The cells that each plate shows.
    Rect plate;
    /// Indices into the overlap's layers, one for each plate.
    std::vector<int> layers;
    double squash = 0.3;
    double shear = 0.55;
    /// The page's y at the near edge of the lowest plate, and the rise from each plate to the next.
    double base = 0;
    double rise = 0;
    /// The size of the lettering beside the plates.
    double unit = 1;
    /// The map, the plates and their captions, before the title and legend are added.
    Rect page;

    /// Where a place of the map lies on a plate.
    Vec project(Vec place, int number) const {
        return {place.x + shear * (centre_of(plate).y - place.y),
                base - number * rise - squash * (plate.bottom() - place.y)};
    }
    Vec unproject(Vec on_page, int number) const {
        const double y = plate.bottom() - (base - number * rise - on_page.y) / squash;
        return {on_page.x - shear * (centre_of(plate).y - y), y};
    }
    /// The pin through a place: from the map, through each plate in turn, to its head.
    std::vector<Vec> pin_through(Vec place) const;
};

ExplodedView stack_of(const Level& level, const RegionOverlaps& overlap);

/// The marks as the plates bear them: bolder, to read as well when tilted, and with no need to nest.
RegionOverlaps lifted(RegionOverlaps overlap, const ExplodedView& stack);

/// The room that the view pins, if the level has any.
std::optional<RoomId> pinned_room(const Level& level, const RegionView& view);

}  // namespace undercroft::regions
