#include "render/symbols/door_signs.hpp"

namespace undercroft::symbols {

DoorSigns::DoorSigns(const Scene& scene) {
    constexpr double clearance = 0.45;
    for (const Opening& opening : scene.level.openings) {
        if ((opening.kind != OpeningKind::secret && !opening.key) || opening.width() == 0 ||
            !opening.cells().overlaps(scene.area))
            continue;
        for (int i = (opening.width() - 1) / 2; i <= opening.width() / 2; ++i) {
            for (const Edge edge : {opening.edge(i), opening.edge(i).flipped()})
                shifts_[edge.cell] = shifts_[edge.cell] - vec(step(edge.side)) * clearance;
        }
    }
}

Vec DoorSigns::shift_of(const Feature& feature) const {
    const auto found =
        feature.kind->is_marker() && feature.size == Point{1, 1} ? shifts_.find(feature.at) : shifts_.end();
    return found == shifts_.end() ? Vec{} : found->second;
}

}  // namespace undercroft::symbols
