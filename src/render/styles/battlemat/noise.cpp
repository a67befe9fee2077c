#include "render/styles/battlemat/noise.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/random.hpp"

namespace undercroft::battlemat {
namespace {

constexpr int finest_bits = 9;

/// A square of values that wraps round.
struct NoiseField {
    int side = 1;
    std::vector<float> values = std::vector<float>(static_cast<size_t>(side) * side);

    float at(int x, int y) const { return values[(y & (side - 1)) * side + (x & (side - 1))]; }

    template <class Value>
    static NoiseField of(int side, Value value) {
        NoiseField field{side};
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) field.values[y * side + x] = value(x, y);
        }
        return field;
    }

    void normalise() {
        double sum = 0;
        double squares = 0;
        for (const float value : values) {
            sum += value;
            squares += value * value;
        }
        const double mean = sum / (side * side);
        const double deviation = std::sqrt(squares / (side * side) - mean * mean);
        for (float& value : values) value = static_cast<float>((value - mean) / deviation);
    }
};

/// Doubles a field again and again, each time adding weaker noise.
NoiseField fractal(std::string_view name, float persistence) {
    Random random(0, name);
    NoiseField field = NoiseField::of(4, [&](int, int) { return random.real(-1, 1); });
    float strength = 0.9F;
    while (field.side < 1 << finest_bits) {
        strength *= persistence;
        field = NoiseField::of(field.side * 2, [&](int x, int y) {
            const int near_x = x / 2 + (x % 2 == 0 ? -1 : 1);
            const int near_y = y / 2 + (y % 2 == 0 ? -1 : 1);
            const float sides = field.at(near_x, y / 2) + field.at(x / 2, near_y);
            return (9 * field.at(x / 2, y / 2) + 3 * sides + field.at(near_x, near_y)) / 16 +
                   strength * random.real(-1, 1);
        });
    }
    field.normalise();
    return field;
}

/// Stone splits in layers, so its height runs in terraces.
NoiseField weathered() {
    const NoiseField height = fractal("relief", 0.6F);
    const NoiseField terraced = NoiseField::of(height.side, [&](int x, int y) {
        const float level = height.at(x, y) * 1.1F;
        return level * 0.75F + 0.5F * (std::floor(level) + eased(level - std::floor(level), 0.35F, 0.65F));
    });
    NoiseField lit = NoiseField::of(height.side, [&](int x, int y) {
        return 5.5F * (terraced.at(x + 1, y + 1) - terraced.at(x - 1, y - 1)) + 0.8F * height.at(y + 99, x);
    });
    lit.normalise();
    return lit;
}

/// How much nearer each place is to one scattered point than to any other, with the places swayed to bend the lines.
NoiseField cellular() {
    constexpr int meshes = 16;
    const NoiseField sway = fractal("sway", 0.62F);
    Random random(0, "net");
    const auto scattered = [&](int, int) { return random.real(0.05, 0.95); };
    const NoiseField east = NoiseField::of(meshes, scattered);
    const NoiseField south = NoiseField::of(meshes, scattered);
    return NoiseField::of(sway.side, [&](int x, int y) {
        const Vec place =
            Vec{x + 11.0 * sway.at(x, y), y + 11.0 * sway.at(y + 170, x + 90)} * (1.0 * meshes / sway.side);
        double nearest = 9;
        double next = 9;
        for (const Point mesh : cell_rect(cell_at(place)).grown(1)) {
            const Vec off = vec(mesh) + Vec{east.at(mesh.x, mesh.y), south.at(mesh.x, mesh.y)} - place;
            next = std::min(next, std::max(nearest, off.dot(off)));
            nearest = std::min(nearest, off.dot(off));
        }
        return static_cast<float>(std::sqrt(next) - std::sqrt(nearest));
    });
}

/// Every size from the finest down, each with its first row and column repeated at the far side.
using NoiseMipmap = std::array<std::vector<int16_t>, finest_bits + 1>;

NoiseMipmap mipmap_of(NoiseField field) {
    NoiseMipmap mipmap;
    for (int bits = finest_bits; bits > 0; --bits) {
        for (int y = 0; y <= field.side; ++y) {
            for (int x = 0; x <= field.side; ++x)
                mipmap[bits].push_back(static_cast<int16_t>(std::clamp(field.at(x, y), -7.0F, 7.0F) * Noise::unit));
        }
        field = NoiseField::of(field.side / 2, [&](int x, int y) {
            const float upper = field.at(2 * x, 2 * y) + field.at(2 * x + 1, 2 * y);
            return (upper + field.at(2 * x, 2 * y + 1) + field.at(2 * x + 1, 2 * y + 1)) / 4;
        });
    }
    return mipmap;
}

const NoiseMipmap& mipmap_for(Noise::Pattern kind) {
    if (kind == Noise::Pattern::net) {
        static const NoiseMipmap net = mipmap_of(cellular());
        return net;
    }
    static const std::array<NoiseMipmap, 2> fractals{mipmap_of(fractal("swell", 0.55F)), mipmap_of(weathered())};
    return fractals[static_cast<size_t>(kind)];
}

}  // namespace

Noise::NoiseAxis::NoiseAxis(Vec rate, Vec origin, double scale, uint32_t cut) {
    const auto wrapped = [](double periods) { return static_cast<uint32_t>(static_cast<int64_t>(periods * 0x1p32)); };
    per_x = wrapped(rate.x / scale);
    per_y = wrapped(rate.y / scale);
    start = Uint4{0, per_x, 2 * per_x, 3 * per_x} + (wrapped(rate.dot(origin)) + cut);
}

Noise::Noise(Pattern kind, Vec period, double scale, uint64_t cut, Vec origin, Vec along)
    : u_(along * (1 / period.x), origin, scale, static_cast<uint32_t>(cut)),
      v_(along.turned() * (1 / period.y), origin, scale, static_cast<uint32_t>(cut >> 32)),
      bits_(std::clamp(std::ilogb(std::max(1.0, std::min(period.x, period.y) * scale)), 1, finest_bits)) {
    values_ = mipmap_for(kind)[bits_].data();
}

}  // namespace undercroft::battlemat
