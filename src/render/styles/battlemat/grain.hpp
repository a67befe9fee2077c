#pragma once

#include "render/styles/battlemat/noise.hpp"
#include "render/styles/battlemat/relief.hpp"

namespace undercroft::battlemat {

/// A shape's grain, four pixels at a time. Pixels count from the one whose centre is at `origin`.
class GrainSampler {
public:
    GrainSampler(const ReliefShape& shape, double scale, Vec origin)
        : grain_(shape.material.grain),
          strength_(static_cast<float>(shape.material.grain_strength)),
          origin_(origin),
          scale_(scale) {
        if (grain_ == Grain::none) return;
        fine_.emplace(Noise::Pattern::relief, fine_period(), scale, shape.cut, origin, shape.along);
        if (grain_ <= Grain::wood && shape.material.rough * scale < 0.25) return;
        broad_.emplace(
            grain_ == Grain::land || grain_ == Grain::bedrock ? Noise::Pattern::relief : Noise::Pattern::swell,
            broad_period(), scale, shape.cut, origin, shape.along);
    }

    /// What the colour is multiplied by.
    Float4 tone(int x, int y) const {
        if (!fine_) return splat(1);
        const Float4 fine = fine_->at(x, y);
        return 1 + strength_ * (grain_ <= Grain::wood || !broad_ ? fine : patterned(x, y, fine, *broad_));
    }

    /// From -2 to 2: how far the edge strays here.
    Float4 chip(int x, int y) const { return broad_ ? clamped(broad_->at(x, y), -2, 2) : Float4{}; }

private:
    /// In cells. Those of a floor's bed divide the period of a paving.
    Vec fine_period() const {
        if (grain_ == Grain::wood) return {30, 1.6};
        if (grain_ == Grain::planks) return {70, 5};
        return grain_ >= Grain::water ? Vec{7, 7} : Vec{3, 3};
    }

    Vec broad_period() const {
        if (grain_ == Grain::soil || grain_ == Grain::sand || grain_ == Grain::bedrock) return {12, 12};
        if (grain_ == Grain::marble) return {7, 4};
        if (grain_ == Grain::water) return {4, 3};
        return grain_ >= Grain::land ? Vec{43, 43} : Vec{2.5, 2.5};
    }

    /// A line where the noise crosses 0, which pales rather than breaks up when it is too fine to show.
    Float4 vein(Float4 noise, float width) const {
        const float shown = std::max(width, static_cast<float>(4 / scale_));
        return clamped(1 - max4(noise, -noise) / shown) * (width / shown);
    }

    /// Blocks in courses, each of its own tone, with a shaded joint and a lit upper edge.
    Float4 bond(int x, int y, float length, float height) const {
        constexpr double positive = 0x1p20;
        const double down = (origin_.y + y / scale_) / height + positive;
        const auto course = static_cast<uint32_t>(down);
        const auto below = static_cast<float>(down - course);
        const double start = origin_.x / length + (course * 0x9e3779b9U) * 0x1p-32 + positive;
        const auto first = static_cast<uint32_t>(start);
        const Float4 across =
            counting_from(x) * static_cast<float>(1 / (scale_ * length)) + static_cast<float>(start - first);
        const Int4 passed = truncated(across) + (across < 0);
        const Float4 beside = across - floats_of(passed);
        const Uint4 bits =
            ((reinterpret_cast<Uint4>(passed) + first) * 0x85ebca6bU ^ course * 0xc2b2ae35U) * 0x27d4eb2fU;
        const Float4 edge = min4(min4(beside, 1 - beside) * length, splat(std::min(below, 1 - below) * height));
        const auto scale = static_cast<float>(scale_);
        const Float4 joint = clamped((0.02F - edge) * scale + 0.7F, 0, std::min(1.0F, scale / 22));
        return floats_of(reinterpret_cast<Int4>(bits >> 24)) / 110 - 5 * joint - (0.4F + 1.4F * below);
    }

    Float4 patterned(int x, int y, Float4 fine, const Noise& noise) const {
        const Float4 broad = noise.at(x, y);
        switch (grain_) {
        case Grain::marble:
            return 0.12F * fine + 0.4F * broad - 3 * vein(broad, 0.07F) - 1.6F * vein(broad - 0.8F, 0.04F) -
                   vein(broad + 0.2F, 0.5F);
        case Grain::soil: return fine + 0.7F * broad;
        case Grain::sand: {
            const Float4 along =
                floats_of(reinterpret_cast<Int4>(noise.across(x, y) * 40 >> 8)) * 0x1p-24F + 0.7F * broad + 8;
            const Float4 ripple = along - floats_of(truncated(along));
            return 0.55F * fine + 0.5F * broad + 2.6F * (eased(ripple, 0, 0.75F) - eased(ripple, 0.75F, 1) - 0.5F);
        }
        case Grain::water: return 0.5F * broad + 2.5F * vein(broad, 0.16F) + 1.5F * vein(broad - 0.9F, 0.1F);
        case Grain::bedrock:
        case Grain::land: return 0.5F * fine + broad;
        case Grain::masonry: return 0.6F * fine + 0.5F * broad + bond(x, y, 1.05F, 0.52F);
        case Grain::planks: return 0.8F * fine + 0.4F * broad + bond(x, y, 7, 0.62F);
        default: return 0.4F * fine + 0.4F * broad + bond(x, y, 0.5F, 0.4F);
        }
    }

    Grain grain_;
    float strength_;
    std::optional<Noise> fine_;
    std::optional<Noise> broad_;
    Vec origin_;
    double scale_;
};

}  // namespace undercroft::battlemat
