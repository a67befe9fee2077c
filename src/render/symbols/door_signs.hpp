#pragma once

#include <map>

#include "render/scene/scene.hpp"

namespace undercroft::symbols {

/// The discs of the secret doors and locks in view, which reach into the cells on both sides.
class DoorSigns {
public:
    explicit DoorSigns(const Scene& scene);

    /// How far a monster's, trap's or treasure's marker moves so as not to hide one. Nothing else moves.
    Vec shift_of(const Feature& feature) const;

private:
    std::map<Point, Vec> shifts_;
};

}  // namespace undercroft::symbols
