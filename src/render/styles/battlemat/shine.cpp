#include "render/styles/battlemat/shine.hpp"

namespace undercroft::battlemat {

void Shine::apply(const Plate& plate, Vec corner, Vec size, int steps, Colour added) {
    const auto between = [&](double share) {
        const double scaled = std::clamp(share, 0.0, 1.0) * steps;
        const int index = std::min(static_cast<int>(scaled), steps - 1);
        return Between{index, static_cast<float>(scaled - index)};
    };
    columns_.resize(plate.clip.w);
    for (int i = 0; i < plate.clip.w; ++i)
        columns_[i] = between((plate.place_of(plate.clip.x + i, 0).x - corner.x) / size.x);
    // Each channel stays where it lies in the pixel, so it is scaled with no shifting.
    constexpr Ints channels{0xff0000, 0xff00, 0xff, 0};
    constexpr Floats brightest{0xff0000, 0xff00, 0xff, 0};
    const Floats extra{(added.red + 0.01F) * 65536, (added.green + 0.01F) * 256, added.blue + 0.01F, 0};
    std::array<Floats, most_steps + 1> nodes;
    for (int y = plate.clip.y; y < plate.clip.bottom(); ++y) {
        const Between down = between((plate.place_of(0, y).y - corner.y) / size.y);
        for (int i = 0; i <= steps; ++i) {
            const Floats upper = tints[down.index * (steps + 1) + i];
            nodes[i] = upper + (tints[(down.index + 1) * (steps + 1) + i] - upper) * down.share;
        }
        uint32_t* pixel = plate.at(plate.clip.x, y);
        for (const Between across : columns_) {
            const Floats tint = nodes[across.index] + (nodes[across.index + 1] - nodes[across.index]) * across.share;
            const Floats lit = floats_of(channels & static_cast<int32_t>(*pixel)) * tint + extra * tint[3];
            const Ints bytes = truncated(least(lit, brightest)) & channels;
            *pixel++ = 0xff000000U | static_cast<uint32_t>(bytes[0] | bytes[1] | bytes[2]);
        }
    }
}

}  // namespace undercroft::battlemat
