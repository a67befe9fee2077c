#include "render/styles/battlemat/light_grid.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "base/random.hpp"
#include "support/catch.hpp"

namespace undercroft::test {

TEST_CASE("painter: light in fixed point is within a shade or two of the exact blend", "[painter]") {
    using namespace battlemat;
    const int side = GENERATE(1, 3, 10, 41);
    const int steps = GENERATE(1, 4, LightGrid::most_steps);
    Random random(side, "tints");
    LightGrid grid;
    for (Tint& tint : grid.tints) {
        for (int i = 0; i < lanes; ++i) tint[i] = static_cast<float>(random.real(0, i < 3 ? 3 : 1));
    }
    std::vector<uint32_t> before(static_cast<size_t>(side) * side);
    for (uint32_t& pixel : before) pixel = static_cast<uint32_t>(random.bits());
    std::vector<uint32_t> after = before;
    const Colour added = rgb(0x14f080);
    grid.apply({after.data(), side, {0, 0, side, side}, 1.0 * side}, {}, {1, 1}, steps, added);

    double worst = 0;
    for (const Point at : Rect{0, 0, side, side}) {
        const LatticePosition across = lattice_position((at.x + 0.5) / side, steps);
        const LatticePosition down = lattice_position((at.y + 0.5) / side, steps);
        const auto along = [&](int row) {
            const int node = row * (steps + 1) + across.index;
            return grid.tints[node] * (1 - across.share) + grid.tints[node + 1] * across.share;
        };
        const Tint tint = along(down.index) * (1 - down.share) + along(down.index + 1) * down.share;
        for (int channel = 0; channel < 3; ++channel) {
            const auto of = [&](uint32_t pixel) { return static_cast<double>(pixel >> (16 - 8 * channel) & 255); };
            const double exact = of(before[at.y * side + at.x]) * tint[channel] + of(added.hex()) * tint[3];
            worst = std::max(worst, std::abs(of(after[at.y * side + at.x]) - std::min(255.0, exact)));
        }
    }
    CHECK(worst < 2);
}

}  // namespace undercroft::test
