#include "render/styles/battlemat/light_grid.hpp"

namespace undercroft::battlemat {

void LightGrid::apply(const PixelWindow& window, Vec corner, Vec size, int steps, Colour added) {
    const auto between = [&](double share) { return lattice_position(share, steps); };
    columns_.resize(window.clip.w);
    for (int i = 0; i < window.clip.w; ++i)
        columns_[i] = between((window.place_of(window.clip.x + i, 0).x - corner.x) / size.x);
    // Each channel stays where it lies in the pixel, so it is scaled with no shifting.
    constexpr Int4 channels{0xff0000, 0xff00, 0xff, 0};
    constexpr Float4 brightest{0xff0000, 0xff00, 0xff, 0};
    const Float4 extra{(added.red + 0.01F) * 65536, (added.green + 0.01F) * 256, added.blue + 0.01F, 0};
    std::array<Float4, most_steps + 1> nodes;
    for (int y = window.clip.y; y < window.clip.bottom(); ++y) {
        const LatticePosition down = between((window.place_of(0, y).y - corner.y) / size.y);
        for (int i = 0; i <= steps; ++i) {
            const Float4 upper = tints[down.index * (steps + 1) + i];
            nodes[i] = upper + (tints[(down.index + 1) * (steps + 1) + i] - upper) * down.share;
        }
        uint32_t* pixel = window.at(window.clip.x, y);
        for (const LatticePosition across : columns_) {
            const Float4 tint = nodes[across.index] + (nodes[across.index + 1] - nodes[across.index]) * across.share;
            const Float4 lit = floats_of(channels & static_cast<int32_t>(*pixel)) * tint + extra * tint[3];
            const Int4 bytes = truncated(min4(lit, brightest)) & channels;
            *pixel++ = 0xff000000U | static_cast<uint32_t>(bytes[0] | bytes[1] | bytes[2]);
        }
    }
}

}  // namespace undercroft::battlemat
