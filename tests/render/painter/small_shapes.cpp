#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numbers>

#include "render/paint/paint.hpp"
#include "support/catch.hpp"

namespace undercroft::test {

TEST_CASE("painter: a small polygon is filled as Cairo fills it, across bands and off the page", "[painter]") {
    constexpr Rect page{0, 0, 3, 60};
    Drawing ours{.page = page, .paper = rgb(0xffffff)};
    Drawing cairos = ours;
    for (int index = 0; index <= 40; ++index) {
        const Vec middle{index % 7 * 0.5, index * 1.5};
        const int corners = 3 + index % 6;
        Shape shape;
        shape.colour = rgb(0x000000);
        for (int corner = 0; corner < corners; ++corner) {
            const double turn = (index % 2 == 0 ? 2 : -2) * std::numbers::pi * corner / corners;
            shape.corners.push_back(middle + heading(index + turn) * (corner % 2 == 0 ? 0.9 : 0.4));
        }
        shape.ends.push_back(corners);
        ours.add(shape);
        // A second polygon, even one of no area, leaves a shape to Cairo.
        shape.corners.push_back(middle);
        shape.ends.push_back(corners + 1);
        cairos.add(shape);
    }
    const Picture quick = paint(ours, viewport_of(page, 11));
    const Picture exact = paint(cairos, viewport_of(page, 11));
    int worst = 0;
    for (const Point at : Rect{0, 0, exact.width(), exact.height()}) {
        const auto shade = [&](const Picture& picture) { return static_cast<int>(picture.at(at.x, at.y) & 255); };
        worst = std::max(worst, std::abs(shade(quick) - shade(exact)));
    }
    CHECK(std::ranges::count(exact.pixels(), 0xff000000U) > 1000);
    // Cairo samples 15 rows to a pixel, so the two are near and never the same.
    CHECK(worst > 0);
    CHECK(worst <= 20);
}

}  // namespace undercroft::test
