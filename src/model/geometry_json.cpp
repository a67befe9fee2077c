#include "model/geometry_json.hpp"

#include <nlohmann/json.hpp>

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

}  // namespace undercroft
