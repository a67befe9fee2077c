#include "params/table.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/wording.hpp"

namespace undercroft {

FieldType<int> whole_type(int min, int max) {
    return {{.kind = FieldKind::whole, .min = min, .max = max},
            [min, max](const Field& field) { return field.integer(min, max); },
            json_scalar};
}

FieldType<uint32_t> seed_type() {
    return {{.kind = FieldKind::whole, .max = UINT32_MAX},
            [](const Field& field) { return static_cast<uint32_t>(field.wide_integer(0, UINT32_MAX)); },
            [](uint32_t seed) { return SharedJson(seed); }};
}

FieldType<bool> flag_type() {
    return {{.kind = FieldKind::flag}, &Field::flag, json_scalar};
}

FieldType<std::string> text_type(std::string_view advice_if_empty) {
    const auto read = [advice_if_empty](const Field& field) {
        std::string text = field.text();
        if (text.empty() && !advice_if_empty.empty()) field.fail(fmt::format("is empty. {}", advice_if_empty));
        return text;
    };
    return {{.kind = FieldKind::text, .min = advice_if_empty.empty() ? 0 : 1}, read, json_scalar};
}

FieldType<Point> point_type(int least, int most) {
    const FieldType<int> coordinate = whole_type(least, most);
    return tuple_type<Point>({{&Point::x, coordinate, {.name = "x"}}, {&Point::y, coordinate, {.name = "y"}}});
}

FieldType<Rect> rect_type(int least, int most, int longest) {
    return tuple_type<Rect>({{&Rect::x, whole_type(least, most), {.name = "x"}},
                             {&Rect::y, whole_type(least, most), {.name = "y"}},
                             {&Rect::w, whole_type(1, longest), {.name = "width"}},
                             {&Rect::h, whole_type(1, longest), {.name = "height"}}});
}

std::vector<Field> items_within(const Field& list, const ListLimits& limits) {
    std::vector<Field> items = list.items();
    if (items.empty() && !limits.advice_if_empty.empty())
        list.fail(fmt::format("is empty. {}", limits.advice_if_empty));
    if (std::ssize(items) > limits.most)
        list.fail(fmt::format("has more than {} entries. Remove some.", with_commas(limits.most)));
    return items;
}

void UnknownFields::check(const Field& record, const std::vector<std::string>& known) const {
    if (!refusal.empty()) {
        record.refuse_others(known, refusal);
    } else if (record.takes_warnings()) {
        record.warn_of_others(std::vector<std::string_view>(known.begin(), known.end()));
    }
}

FieldType<SharedJson> object_type() {
    const auto read = [](const Field& field) {
        if (!field.json().is_object()) field.fail("must be an object in { }.");
        return SharedJson(field.json());
    };
    return {{.kind = FieldKind::object}, read, [](const SharedJson& json) { return json; }};
}

}  // namespace undercroft
