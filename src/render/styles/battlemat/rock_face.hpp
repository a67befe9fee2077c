#pragma once

#include <algorithm>

#include "base/random.hpp"
#include "render/styles/battlemat/cell_field.hpp"
#include "render/styles/battlemat/noise.hpp"

namespace undercroft::battlemat {

/// Broken rock that rises or falls in ledges from an edge: a cave's wall, a cliff or the side of a chasm.
class RockFace {
public:
    /// How far `ragged` may move an edge.
    static constexpr float roughness = 0.07F;

    RockFace(double scale, uint32_t seed)
        : scale_(static_cast<float>(scale)),
          chips_(Noise::Pattern::swell, {3.5, 3.5}, scale, scramble(seed + 2)),
          ledges_(Noise::Pattern::swell, {5.5, 5.5}, scale, scramble(seed + 3)),
          grain_(Noise::Pattern::relief, {5, 5}, scale, scramble(seed + 4)),
          cracks_(Noise::Pattern::net, {17, 17}, scale, scramble(seed + 5)) {}

    Float4 ragged(Float4 depth, int x, int y) const { return depth + roughness / 2 * clamped(chips_.at(x, y), -2, 2); }

    /// It crowds the ledges together where it is above 0, and spreads them where it is below.
    Float4 swell(int x, int y) const { return ledges_.at(x, y); }

    /// What its colour is multiplied by, at a ragged depth. `ledges` is about how many there are to a cell.
    Float4 tone(FieldSample at, float ledges, Float4 swell, int x, int y) const {
        const Float4 level =
            max4(at.depth * ledges + 0.62F * eased(at.depth, 0, 0.8F / ledges) * swell, at.depth * (0.3F * ledges));
        const Float4 within = level - floats_of(truncated(level));
        const Float4 riser = 1 - eased(within, 0.15F, 0.7F);
        // Lines finer than a pixel pale rather than break up.
        const float shown = std::min(1.0F, scale_ / (7 * ledges));
        const Float4 crease = 1 - eased(min4(within, (1 - within) * 0.45F), 0, std::max(0.13F, ledges / scale_));
        const Float4 crack = (1 - eased(cracks_.at(x, y), 0.01F, 0.08F)) * (1 - eased(swell, -0.3F, 0.8F));
        const Float4 relief = (at.slope + 0.15F) * 0.48F * (0.45F + shown * (riser - 0.45F)) - 0.16F * shown * riser;
        return (1 + relief + 0.13F * grain_.at(x, y)) * (1 - 0.62F * shown * crease) * (1 - 0.5F * crack);
    }

private:
    float scale_;
    Noise chips_;
    Noise ledges_;
    Noise grain_;
    Noise cracks_;
};

}  // namespace undercroft::battlemat
