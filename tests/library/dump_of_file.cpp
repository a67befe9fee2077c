#include <string>

#include "library/dumps.hpp"

namespace undercroft::test {
namespace {

template <class Convert>
Dump each_of(const Dump& parent, const char* list, const Convert& convert) {
    Dump made = Dump::array();
    for (const Dump& item : parent.value(list, Dump::array())) made.push_back(convert(item));
    return made;
}

/// The fields that have the same name in both, with what each is where the file leaves it out.
Dump same_fields(const Dump& item, Dump defaults) {
    for (const auto& [name, value] : defaults.items()) {
        if (item.contains(name)) value = item[name];
    }
    return defaults;
}

Dump with_fields(Dump some, const Dump& more) {
    some.update(more);
    return some;
}

Dump dumped_point(const Dump& at) {
    return {{"x", at[0]}, {"y", at[1]}};
}

Dump dumped_area(const Dump& at, const Dump& width, const Dump& height) {
    return with_fields(dumped_point(at), {{"width", width}, {"height", height}});
}

Dump dumped_rect(const Dump& quad) {
    return dumped_area(quad, quad[2], quad[3]);
}

Dump dumped_details(const Dump& item) {
    return each_of(item, "details", [](const Dump& detail) {
        return Dump{{"name", detail["kind"]}, {"value", detail["text"]}};
    });
}

Dump dumped_level(const Dump& level) {
    return with_fields(same_fields(level, {{"width", 0}, {"height", 0}, {"place", nullptr}}),
                       {{"side_view", level.value("view", "") == "side"}});
}

Dump dumped_room(const Dump& room) {
    const auto half = [](const Dump& cell) { return Dump{{"at", dumped_point(cell)}, {"floor", cell[2]}}; };
    const auto ring = [](const Dump& corners) { return each_of({{"ring", corners}}, "ring", dumped_point); };
    const Dump design = room.value("template", Dump());
    return with_fields(same_fields(room, {{"level", 0},
                                          {"keywords", Dump::array()},
                                          {"roles", Dump::array()},
                                          {"purpose", ""},
                                          {"shape", ""},
                                          {"floor", ""},
                                          {"walls", ""},
                                          {"node", ""}}),
                       {{"corridor", room["kind"] == "corridor"},
                        {"rects", each_of(room, "rects", dumped_rect)},
                        {"halves", each_of(room, "halves", half)},
                        {"outline", each_of(room, "outline", ring)},
                        {"label", room.value("name", room.value("label", ""))},
                        {"design", design.is_null() ? Dump("") : design},
                        {"details", dumped_details(room)}});
}

Dump dumped_passage(const Dump& passage) {
    return with_fields(same_fields(passage, {{"key", nullptr},
                                             {"style", ""},
                                             {"material", "wood"},
                                             {"barrier", "door"},
                                             {"one_way", nullptr},
                                             {"stays_open", false},
                                             {"spends", false}}),
                       {{"details", dumped_details(passage)}});
}

Dump dumped_opening(const Dump& opening) {
    return with_fields(dumped_passage(opening), {{"level", opening["level"]},
                                                 {"kind", opening["kind"]},
                                                 {"from", dumped_point(opening["from"])},
                                                 {"to", dumped_point(opening["to"])},
                                                 {"room", opening["rooms"][0]},
                                                 {"other_room", opening["rooms"][1]},
                                                 {"keyless_lock", opening.value("keyless_lock", false)},
                                                 {"barred_side", opening.value("barred_side", Dump())}});
}

Dump dumped_stairs(const Dump& stairs) {
    const int size = stairs.value("size", 1);
    const int to_size = stairs.contains("to_at") ? stairs.value("to_size", 1) : 0;
    return with_fields(dumped_passage(stairs),
                       {{"down", stairs["direction"] == "down"},
                        {"room", stairs["room"]},
                        {"to_room", stairs["to_room"]},
                        {"place", dumped_area(stairs["at"], size, size)},
                        {"to_place", dumped_area(stairs.value("to_at", Dump{0, 0}), to_size, to_size)},
                        {"trapdoor", stairs.value("door", "")}});
}

Dump dumped_feature(const Dump& feature) {
    const Dump size = feature.value("size", Dump{1, 1});
    Dump made = with_fields(same_fields(feature, {{"kind", ""},
                                                  {"room", 0},
                                                  {"key", nullptr},
                                                  {"label", ""},
                                                  {"facing", ""},
                                                  {"description", ""},
                                                  {"stats", nullptr}}),
                            {{"place", dumped_area(feature["at"], size[0], size[1])},
                             {"offset", dumped_point(feature.value("offset", Dump{0, 0}))},
                             {"details", dumped_details(feature)}});
    if (feature["kind"] == "key") made["key_kind"] = feature.value("key_kind", "plain");
    return made;
}

Dump dumped_terrain(const Dump& patch) {
    return with_fields(same_fields(patch, {{"kind", ""}, {"level", 0}, {"key", nullptr}, {"facing", ""}}),
                       {{"rects", each_of(patch, "rects", dumped_rect)}});
}

Dump dumped_place(const Dump& place) {
    return same_fields(
        place, {{"name", ""}, {"handle", ""}, {"story", ""}, {"entrance", 0}, {"start", nullptr}, {"goal", nullptr}});
}

}  // namespace

Dump dump_of_file(const Dump& file) {
    return with_fields(same_fields(file, {{"name", ""}, {"story", ""}, {"start", nullptr}, {"goal", nullptr}}),
                       {{"technique", file["recipe"]["technique"]},
                        {"seed", file["recipe"]["seed"]},
                        {"levels", each_of(file, "levels", dumped_level)},
                        {"rooms", each_of(file, "rooms", dumped_room)},
                        {"openings", each_of(file, "openings", dumped_opening)},
                        {"stairs", each_of(file, "stairs", dumped_stairs)},
                        {"features", each_of(file, "features", dumped_feature)},
                        {"terrain", each_of(file, "terrain", dumped_terrain)},
                        {"places", each_of(file, "places", dumped_place)}});
}

}  // namespace undercroft::test
