#include "generate/common/room_fields.hpp"

#include "model/object_catalog.hpp"

namespace undercroft {

FieldType<HalfCell> half_cell_type(int least, int most) {
    const FieldType<int> coordinate = whole_type(least, most);
    const auto x = [](auto& half) -> auto& {
        return half.at.x;
    };
    const auto y = [](auto& half) -> auto& {
        return half.at.y;
    };
    return tuple_type<HalfCell>(
        {{x, coordinate, {.name = "x"}}, {y, coordinate, {.name = "y"}}, {&HalfCell::floor, {.name = "floor"}}});
}

FieldType<Ring> ring_type(int least, int most) {
    constexpr int fineness = 256;
    const auto corners =
        list_type(point_type(least * fineness, most * fineness), {.advice_if_empty = "List its corners."});
    const auto read = [corners](const Field& field) {
        Ring ring;
        for (const Point corner : corners.read(field)) ring.push_back(vec(corner) * (1.0 / fineness));
        return ring;
    };
    const auto write = [corners](const Ring& ring) {
        std::vector<Point> whole(ring.size());
        std::ranges::transform(ring, whole.begin(), [](Vec corner) { return cell_at(corner * fineness); });
        return corners.write(whole);
    };
    return {corners.description, read, write};
}

FieldType<ObjectKind> object_kind_type(std::string_view advice_if_empty) {
    const FieldType<std::string> name = feature_kind_type(advice_if_empty);
    return {name.description, name.read, [](const ObjectKind& kind) { return json_scalar(kind->name); }};
}

}  // namespace undercroft
