#include "generate/common/room_fields.hpp"
#include "generate/techniques/classic/pins/pins.hpp"
#include "generate/techniques/classic/settings/settings.hpp"

namespace undercroft::classic {
namespace {

constexpr int least_coordinate = -longest_side;
constexpr int most_coordinate = 2 * longest_side;

FieldType<Feature> fixture_type() {
    return record_type<Feature>(
        UnknownFields::warned_of(),
        {{&Feature::kind, object_kind_type(), {.name = "kind", .presence = FieldPresence::required}},
         {&Feature::at,
          point_type(least_coordinate, most_coordinate),
          {.name = "at", .presence = FieldPresence::required}},
         {&Feature::size, point_type(1, most_coordinate), {.name = "size", .presence = FieldPresence::always_written}},
         {&Feature::facing, choice_type<Side>(), {.name = "facing"}}});
}

FieldType<PinnedTemplate> pinned_template_type() {
    return record_type<PinnedTemplate>(
        UnknownFields::refused(),
        {{&PinnedTemplate::name, {.name = "name", .presence = FieldPresence::required}},
         {&PinnedTemplate::turn,
          whole_type(0, 7),
          {.name = "turn", .help = "Quarter turns clockwise. From 4 it is mirrored too."}},
         {&PinnedTemplate::corner,
          point_type(least_coordinate, most_coordinate),
          {.name = "at", .help = "Its north-west cell.", .presence = FieldPresence::required}}});
}

void finish_pin(const Field& field, RoomPin& pin) {
    if (!pin.reserved.empty() && !field.find("rects")) {
        pin = {.level = pin.level, .reserved = pin.reserved};
        return;
    }
    if (!pin.has_room()) field["rects"].fail("must hold at least one [x, y, width, height]");
    if (pin.room.shape == RoomShape::round && pin.room.guides.empty())
        field["shape"].fail("needs guides. Add them, or take it out.");
    pin.room.drawn = pin.drawn_on.has_value();
    for (size_t i = 0; i < pin.features.size(); ++i) {
        if (!pin.room.holds(pin.features[i].at)) field["features"].items()[i]["at"].fail("must lie in the pinned room");
    }
}

FieldType<RoomPin> pin_type() {
    const auto rectangles = list_type(rect_type(least_coordinate, most_coordinate, most_coordinate));
    const FieldType<SmallVector<Rect>> floor{
        rectangles.description, rectangles.read,
        [rectangles](const SmallVector<Rect>& rects) { return rectangles.write(rects.to_vector()); }};
    const auto rects = [](auto& pin) -> auto& {
        return pin.room.rects;
    };
    const auto halves = [](auto& pin) -> auto& {
        return pin.room.halves;
    };
    const auto purpose = [](auto& pin) -> auto& {
        return pin.room.purpose;
    };
    const auto shape = [](auto& pin) -> auto& {
        return pin.room.shape;
    };
    const auto guides = [](auto& pin) -> auto& {
        return pin.room.guides;
    };
    const std::vector<RecordField<RoomPin>> fields{
        {&RoomPin::level,
         whole_type(0, 9999),
         {.name = "level", .help = "From 0.", .presence = FieldPresence::always_written}},
        {rects, floor, {.name = "rects", .help = "The room's whole cells, before any edit moved it."}},
        {halves,
         list_type(half_cell_type(least_coordinate, most_coordinate)),
         {.name = "halves", .help = "Its half cells."}},
        {shape, choice_type<RoomShape>(), {.name = "shape", .help = "Whether it is round, or a cave."}},
        {guides,
         list_type(ring_type(least_coordinate, most_coordinate)),
         {.name = "guides", .help = "The curves that its walls follow, in 256ths of a cell."}},
        {&RoomPin::shaped_from,
         rect_type(least_coordinate, most_coordinate, most_coordinate),
         {.name = "shaped_from", .help = "Its bounds before it was given that shape."}},
        {&RoomPin::built_to,
         pinned_template_type(),
         {.name = "template", .help = "The template that it was built to."}},
        {&RoomPin::reserved, rectangles, {.name = "reserved", .help = "Cells that other rooms keep off."}},
        {&RoomPin::drawn_on, seed_type(), {.name = "drawn_on", .help = "The seed on which it was drawn by hand."}},
        {purpose, text_type(), {.name = "purpose", .help = "What stocking furnishes it for."}},
        {&RoomPin::features, list_type(fixture_type()), {.name = "features", .help = "Its fixtures."}}};
    return record_type(UnknownFields::warned_of(), fields).then(finish_pin);
}

}  // namespace

const TypedTable<std::vector<RoomPin>>& described_pins() {
    static const TypedTable table(
        list_type(pin_type()),
        {.name = std::string(pin_table), .help = "Rooms that stay where they are while the rest is rolled again."});
    return table;
}

std::vector<RoomPin> pins_of(const Recipe& recipe) {
    return described_pins().read(recipe);
}

Recipe with_pins(Recipe recipe, const std::vector<RoomPin>& pins) {
    described_pins().write(recipe, pins);
    return recipe;
}

}  // namespace undercroft::classic
