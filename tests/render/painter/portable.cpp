#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

#include "base/random.hpp"
#include "render/paint/simd.hpp"
#include "support/catch.hpp"

namespace undercroft::test {
namespace {

template <class Vector>
std::array<uint32_t, lanes> bits_in(Vector vector) {
    return std::bit_cast<std::array<uint32_t, lanes>>(vector);
}

/// Often one of the values at which instructions differ.
Float4 awkward_floats(Random& random) {
    constexpr std::array edges{0.0F, -0.0F, 1.0F, 1e-40F, HUGE_VALF, -HUGE_VALF, NAN};
    Float4 values{};
    for (int i = 0; i < lanes; ++i)
        values[i] = random.chance(50) ? edges[random.below(static_cast<int>(edges.size()))]
                                      : static_cast<float>(random.real(-300, 300));
    return values;
}

Short8 awkward_shorts(Random& random) {
    constexpr std::array edges{INT16_MIN, -1, 0, 255, 256, INT16_MAX};
    Short8 values{};
    for (int i = 0; i < 2 * lanes; ++i) {
        const int reach = random.chance(50) ? 300 : INT16_MAX;
        values[i] = static_cast<int16_t>(random.chance(30) ? edges[random.below(static_cast<int>(edges.size()))]
                                                           : random.between(-reach, reach));
    }
    return values;
}

}  // namespace

// These are all that the painter has two forms of, so it paints the same pixels by either.
TEST_CASE("painter: the portable path gives the bits of the processor's own", "[painter]") {
    Random random(1, "portable");
    for (int run = 0; run < 2000; ++run) {
        const Float4 a = awkward_floats(random);
        const Float4 b = awkward_floats(random);
        const Float4 positive = a >= 0 ? a : splat(2);
        REQUIRE(bits_in(portable::min4(a, b)) == bits_in(min4(a, b)));
        REQUIRE(bits_in(portable::max4(a, b)) == bits_in(max4(a, b)));
        REQUIRE(bits_in(portable::sqrt4(positive)) == bits_in(sqrt4(positive)));
        REQUIRE(portable::all_true(a <= b) == all_true(a <= b));
        const Short8 first = awkward_shorts(random);
        const Short8 second = awkward_shorts(random);
        REQUIRE(bits_in(portable::high_product(first, second)) == bits_in(high_product(first, second)));
        REQUIRE(bits_in(portable::packed_pixels(first, second)) == bits_in(packed_pixels(first, second)));
    }
}

TEST_CASE("painter: pixels come apart into channels and go back together", "[painter]") {
    const Uint4 pixels{0xff102030, 0x80fe0001, 0, 0xffffffff};
    const auto [first, second] = unpacked_pixels(pixels);
    CHECK(bits_in(first) == bits_in(Short8{0x30, 0x20, 0x10, 0xff, 1, 0, 0xfe, 0x80}));
    CHECK(bits_in(portable::packed_pixels(first, second)) == bits_in(pixels));
}

}  // namespace undercroft::test
