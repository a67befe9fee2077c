#include "model/geometry_json.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "params/param.hpp"

namespace undercroft {

Json pair_of(Point point) {
    return Json::array({point.x, point.y});
}

Point read_point(const Field& field, int least, int most) {
    const auto parts = field.items(2);
    return {parts[0].integer(least, most), parts[1].integer(least, most)};
}

Json quad_of(Rect rect) {
    return Json::array({rect.x, rect.y, rect.w, rect.h});
}

Rect read_rect(const Field& field, int least, int most, int longest) {
    const auto parts = field.items(4);
    return {parts[0].integer(least, most), parts[1].integer(least, most), parts[2].integer(1, longest),
            parts[3].integer(1, longest)};
}

Json triple_of(HalfCell half) {
    return Json::array({half.at.x, half.at.y, name_of(half.floor)});
}

HalfCell read_half(const Field& field, int least, int most) {
    const auto parts = field.items(3);
    return {{parts[0].integer(least, most), parts[1].integer(least, most)}, parts[2].choice<CellCut>()};
}

Json list_of(const Ring& ring) {
    const auto number = [](double value) {
        return value == std::floor(value) ? Json(static_cast<int64_t>(value)) : Json(std::round(value * 1000) / 1000);
    };
    Json corners = Json::array();
    for (const Vec corner : ring) corners.push_back(Json::array({number(corner.x), number(corner.y)}));
    return corners;
}

Ring read_ring(const Field& field, Rect within) {
    const auto number = [](const Field& part, int least, int most) {
        try {
            const Param any{.min = 1.0 * least, .max = 1.0 * most, .type = ParamType::real};
            return std::get<double>(
                accept(any, part.json().is_number() ? Value(part.json().get<double>()) : part.value()));
        } catch (const UsageError&) {
            part.fail(fmt::format("must be a number from {} to {}.", least, most));
        }
    };
    Ring ring;
    for (const Field& corner : field.items()) {
        const auto parts = corner.items(2);
        ring.push_back(
            snapped({number(parts[0], within.x, within.right()), number(parts[1], within.y, within.bottom())}));
    }
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
    if (ring.size() < 3) field.fail("needs at least 3 different corners.");
    return ring;
}

}  // namespace undercroft
