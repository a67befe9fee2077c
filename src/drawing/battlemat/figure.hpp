#pragma once

#include "drawing/battlemat/noise.hpp"
#include "drawing/battlemat/solid.hpp"

namespace undercroft::battlemat {

/// A solid's grain, pixel by pixel. Pixels count from the one whose centre is at `origin`.
class Figure {
public:
    Figure(const Solid& solid, double scale, Vec origin)
        : grain_(solid.stuff.grain),
          strength_(static_cast<float>(solid.stuff.figure)),
          fine_(Noise::Kind::relief, solid, scale, origin, fine_period(grain_)),
          broad_(grain_ == Grain::land ? Noise::Kind::relief : Noise::Kind::swell, solid, scale, origin,
                 broad_period(grain_)),
          origin_(origin),
          pixel_(1 / scale),
          scale_(static_cast<float>(scale)) {}

    /// What the colour is multiplied by.
    float tone(int x, int y) const {
        if (grain_ == Grain::none) return 1;
        const float fine = fine_.at(x, y);
        return 1 + strength_ * (grain_ == Grain::stone || grain_ == Grain::wood ? fine : patterned(x, y, fine));
    }

    /// From -2 to 2: how far the edge strays here.
    float chip(int x, int y) const { return std::clamp(broad_.at(x, y), -2.0F, 2.0F); }

private:
    /// Noise laid along the grain. It steps in integers, so no pixel depends on where a row began.
    class Layer {
    public:
        Layer(Noise::Kind kind, const Solid& solid, double scale, Vec origin, Vec period)
            : noise_(kind, std::min(period.x, period.y) * scale),
              u_(solid.along * (1 / period.x), origin, scale, static_cast<uint32_t>(solid.cut)),
              v_(solid.along.turned() * (1 / period.y), origin, scale, static_cast<uint32_t>(solid.cut >> 32)) {}

        float at(int x, int y) const { return noise_.at(u_.at(x, y), v_.at(x, y)); }
        uint32_t across(int x, int y) const { return v_.at(x, y); }

    private:
        struct Axis {
            uint32_t start, per_x, per_y;

            Axis(Vec rate, Vec origin, double scale, uint32_t cut)
                : start(wrapped(rate.dot(origin)) + cut),
                  per_x(wrapped(rate.x / scale)),
                  per_y(wrapped(rate.y / scale)) {}
            static uint32_t wrapped(double periods) {
                return static_cast<uint32_t>(static_cast<int64_t>(periods * 0x1p32));
            }
            uint32_t at(int x, int y) const {
                return start + per_x * static_cast<uint32_t>(x) + per_y * static_cast<uint32_t>(y);
            }
        };

        Noise noise_;
        Axis u_;
        Axis v_;
    };

    /// In cells. Those of floors divide the period of a texture.
    static Vec fine_period(Grain grain) {
        if (grain == Grain::wood) return {36, 2};
        if (grain == Grain::planks) return {70, 5};
        return grain >= Grain::water ? Vec{7, 7} : Vec{3, 3};
    }
    static Vec broad_period(Grain grain) {
        if (grain == Grain::soil || grain == Grain::sand) return {12, 12};
        if (grain == Grain::marble) return {7, 4};
        if (grain == Grain::water) return {9, 6};
        return grain >= Grain::land ? Vec{43, 43} : Vec{2.5, 2.5};
    }

    /// A line where the noise crosses 0, which pales rather than breaks up when it is too fine to show.
    float vein(float noise, float width) const {
        const float shown = std::max(width, 4 / scale_);
        return std::max(0.0F, 1 - std::abs(noise) / shown) * width / shown;
    }

    /// Blocks in courses, each of its own tone, with a shaded joint and a lit upper edge.
    float bond(int x, int y, double length, double height) const {
        const double down = (origin_.y + y * pixel_) / height + 0x1p20;
        const auto course = static_cast<uint32_t>(down);
        const double across = (origin_.x + x * pixel_) / length + (course * 0x9e3779b9U) * 0x1p-32 + 0x1p20;
        const auto block = static_cast<uint32_t>(across);
        const uint32_t mixed_bits = (block * 0x85ebca6bU ^ course * 0xc2b2ae35U) * 0x27d4eb2fU;
        const auto below = static_cast<float>((down - course) * height);
        const auto beside = static_cast<float>((across - block) * length);
        const float edge = std::min(std::min(below, static_cast<float>(height) - below),
                                    std::min(beside, static_cast<float>(length) - beside));
        const float joint = std::clamp((0.02F - edge) * scale_ + 0.7F, 0.0F, std::min(1.0F, scale_ / 22));
        return static_cast<float>(mixed_bits >> 24) / 110 - 0.4F - 5 * joint -
               1.4F * below / static_cast<float>(height);
    }

    float patterned(int x, int y, float fine) const {
        const float broad = broad_.at(x, y);
        switch (grain_) {
        case Grain::marble:
            return 0.12F * fine + 0.4F * broad - 3 * vein(broad, 0.07F) - 1.6F * vein(broad - 0.8F, 0.04F) -
                   vein(broad + 0.2F, 0.5F);
        case Grain::soil: return fine + 0.7F * broad;
        case Grain::sand: {
            const uint32_t phase =
                broad_.across(x, y) * 40 + static_cast<uint32_t>(static_cast<int64_t>(broad * 0x1p32F * 0.7F));
            const float ripple = static_cast<float>(phase) * 0x1p-32F;
            return 0.55F * fine + 0.5F * broad + 2.6F * (eased(ripple, 0, 0.75F) - eased(ripple, 0.75F, 1) - 0.5F);
        }
        case Grain::water:
            return 0.5F * broad + 2.5F * vein(broad + 0.06F * fine, 0.16F) + 1.5F * vein(broad - 0.9F, 0.1F);
        case Grain::land: return 0.5F * fine + broad;
        case Grain::masonry: return 0.6F * fine + 0.5F * broad + bond(x, y, 1.05, 0.52);
        case Grain::planks: return 0.8F * fine + 0.4F * broad + bond(x, y, 7, 0.62);
        default: return 0.4F * fine + 0.4F * broad + bond(x, y, 0.5, 0.4);
        }
    }

    Grain grain_;
    float strength_;
    Layer fine_;
    Layer broad_;
    Vec origin_;
    double pixel_;
    float scale_;
};

}  // namespace undercroft::battlemat
