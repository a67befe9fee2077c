#include "generate/placement/room_placer.hpp"
#include "support/test.hpp"

namespace undercroft::test::placement {
namespace {

/// Whether the placer takes a crate on the ? of a room in which o is a pillar and s an earlier stocked crate.
bool takes_crate(const std::vector<std::string>& rows) {
    const Rect floor{1, 1, static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    Level level{.width = 20, .height = 20, .rooms = {{.rects = {floor}}}};
    Feature crate{.kind = "crate", .stocked = true};
    for (const Point at : floor) {
        const char mark = rows[at.y - 1][at.x - 1];
        if (mark == 'o') level.features.push_back({.kind = "pillar", .at = at});
        if (mark == 's') level.features.push_back({.kind = "crate", .at = at, .stocked = true});
        if (mark == '?' || mark == 's') crate.at = at;
    }
    std::vector<Feature> placed;
    const PlacementContext context(level, {});
    return RoomPlacer(context, 0, placed).put_exactly(crate);
}

}  // namespace

TEST_CASE("the placer takes a piece exactly where the floor stays in one piece", "[placement]") {
    // clang-format off
    CHECK(takes_crate({"..?..",
                       ".o...",
                       "....."}));
    CHECK(!takes_crate({"..?..",
                        ".o...",
                        "..o.."}));
    CHECK(!takes_crate({".?...",
                        "o....",
                        "....."}));
    // clang-format on
}

TEST_CASE("stocking a room again may use the places of its earlier stock", "[placement]") {
    CHECK(takes_crate({"..s..", ".....", "....."}));
}

}  // namespace undercroft::test::placement
