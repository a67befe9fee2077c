#include "generate/templates/template_table.hpp"

#include <fmt/core.h>

#include <set>

#include "base/wording.hpp"
#include "generate/common/room_fields.hpp"
#include "generate/templates/check_template.hpp"
#include "generate/templates/interpret_plan.hpp"
#include "generate/templates/marks.hpp"
#include "model/object_catalog.hpp"

namespace undercroft {
namespace {

using TemplateField = RecordField<WrittenTemplate>;

/// A guide may be far larger than the part of it that a room follows.
constexpr int furthest_guide = 4096;

void check_mark(const std::string& name, const Field& field) {
    if (name.size() != 1 || name[0] <= rock_mark || name[0] == door_mark || is_slant_mark(name[0]))
        field.fail("must be named by one letter, digit or sign other than + / and \\");
}

std::vector<RecordField<LegendRoom>> plain_room_fields(const std::vector<std::string>& doors) {
    const auto purpose = [](auto& legend) -> auto& {
        return legend.room.purpose;
    };
    return {
        {purpose, text_type(), {.name = "purpose", .help = "What stocking furnishes it for."}},
        {&LegendRoom::door, choice_type<OpeningKind>(doors), {.name = "door", .help = "The door that leads into it."}}};
}

FieldType<LegendRoom> legend_room_type() {
    const auto name = [](auto& legend) -> auto& {
        return legend.room.name;
    };
    const auto description = [](auto& legend) -> auto& {
        return legend.room.description;
    };
    const auto floor = [](auto& legend) -> auto& {
        return legend.room.surfaces.floor;
    };
    const auto walls = [](auto& legend) -> auto& {
        return legend.room.surfaces.walls;
    };
    const auto shape = [](auto& legend) -> auto& {
        return legend.room.shape;
    };
    const auto guides = [](auto& legend) -> auto& {
        return legend.room.guides;
    };
    std::vector<RecordField<LegendRoom>> fields = plain_room_fields({"door", "barred", "secret", "doorway", "open"});
    fields.insert(fields.end(),
                  {{name, text_type(), {.name = "name", .help = "What the map calls it."}},
                   {description, text_type(), {.name = "description", .help = "What a visitor finds there."}},
                   {floor, choice_type<FloorType>(), {.name = "floor"}},
                   {walls, choice_type<WallStyle>(), {.name = "walls"}},
                   {shape,
                    choice_type<RoomShape>(),
                    {.name = "shape", .help = "A round room without guides is the ellipse within its marks."}},
                   {guides,
                    list_type(ring_type(-furthest_guide, furthest_guide)),
                    {.name = "guides", .help = "The curves that its walls follow, clockwise, in 256ths of a cell."}}});
    return record_type(UnknownFields::refused(), std::move(fields)).then([](const Field&, LegendRoom& legend) {
        RoomSurfaces& surfaces = legend.room.surfaces;
        surfaces.drawn = surfaces.floor || surfaces.walls;
    });
}

FieldType<LegendTerrain> legend_terrain_type() {
    std::vector<std::string> below = all_names<TerrainKind>();
    std::erase(below, name_of(TerrainKind::bridge));
    return record_type<LegendTerrain>(
        UnknownFields::refused(),
        {{&LegendTerrain::kind, {.name = "kind", .presence = FieldPresence::required}},
         {&LegendTerrain::over,
          choice_type<TerrainKind>(below),
          {.name = "over", .help = "What the bridge crosses.", .only_if = {{"kind", {"bridge"}}}}},
         {&LegendTerrain::facing,
          choice_type<Side>(),
          {.name = "facing", .help = "The way that steps rise, or that a bridge runs."}}});
}

FieldType<Feature> listed_object_type() {
    return record_type<Feature>(
        UnknownFields::refused(),
        {{&Feature::kind,
          object_kind_type("Name a kind of object, such as pillar."),
          {.name = "kind", .presence = FieldPresence::required}},
         {&Feature::at,
          point_type(0, longest_template_side),
          {.name = "at", .help = "Its column and row, from 0.", .presence = FieldPresence::required}},
         {&Feature::size, point_type(1, longest_template_side), {.name = "size"}},
         {&Feature::facing, choice_type<Side>(), {.name = "facing", .help = "The wall that it stands against."}},
         {&Feature::label, text_type(), {.name = "label"}}});
}

FieldType<Caption> listed_note_type() {
    return record_type<Caption>(
        UnknownFields::refused(),
        {{&Caption::text, {.name = "text", .presence = FieldPresence::required}},
         {&Caption::at,
          point_type(0, longest_template_side),
          {.name = "at", .help = "Its column and row, from 0.", .presence = FieldPresence::required}}});
}

/// Those that a template and a special room share.
std::vector<TemplateField> plan_fields(const FieldType<LegendRoom>& room) {
    return {{&WrittenTemplate::plan,
             list_type(text_type()),
             {.name = "plan",
              .help = "Rows of marks, with a + where a corridor may arrive.",
              .presence = FieldPresence::required}},
            {&WrittenTemplate::rooms,
             map_type(room, check_mark),
             {.name = "rooms", .help = "The marks that are floor.", .presence = FieldPresence::required}},
            {&WrittenTemplate::features,
             map_type(feature_kind_type("Name a kind of feature, such as pillar."), check_mark),
             {.name = "features", .help = "The marks that are fixtures."}}};
}

constexpr auto template_name = [](auto& written) -> auto& {
    return written.built.name;
};

void finish_template(const Field& entry, WrittenTemplate& written) {
    interpret_plan(entry, written);
    // Whether one of the user's own objects is in the way depends on its definition.
    const ObjectCatalog catalog = entry.recipe() ? ObjectCatalog(*entry.recipe()) : ObjectCatalog();
    for (Feature& feature : written.built.plan.features) feature.kind = catalog[feature.kind->name];
    check_template(entry, written);
}

FieldType<WrittenTemplate> template_type() {
    const auto words =
        list_type(text_type("Type a word.").then([](const Field&, std::string& word) { word = ascii_lower(word); }));
    const auto keywords = [](auto& written) -> auto& {
        return written.built.keywords;
    };
    const auto roles = [](auto& written) -> auto& {
        return written.built.roles;
    };
    const auto weight = [](auto& written) -> auto& {
        return written.built.weight;
    };
    const auto turns = [](auto& written) -> auto& {
        return written.built.turns;
    };
    const auto repeats = [](auto& written) -> auto& {
        return written.built.repeats;
    };
    std::vector<TemplateField> fields{
        {template_name,
         text_type("Give it a name."),
         {.name = "name", .help = "What a graph's room asks for it by.", .presence = FieldPresence::required}},
        {keywords,
         words,
         {.name = "keywords", .help = "A graph's room may ask for any template that has some keywords."}},
        {roles,
         words,
         {.name = "roles", .help = "What it may serve as: start, goal, key, reward, or the role of a graph's room."}},
        {weight,
         whole_type(0, heaviest_template),
         {.name = "weight", .help = "How often it is chosen, beside the others. At 0 it is used only by name."}},
        {turns, flag_type(), {.name = "turns", .help = "It may be turned and mirrored."}},
        {repeats, flag_type(), {.name = "repeats", .help = "It may come more than once in a dungeon."}}};
    std::ranges::copy(plan_fields(legend_room_type()), std::back_inserter(fields));
    fields.insert(
        fields.end(),
        {{&WrittenTemplate::ground,
          list_type(text_type()),
          {.name = "ground", .help = "Rows of terrain's marks, which lie under the plan's."}},
         {&WrittenTemplate::terrain,
          map_type(legend_terrain_type(), check_mark),
          {.name = "terrain", .help = "The marks that are terrain."}},
         {&WrittenTemplate::halves,
          list_type(half_cell_type(0, longest_template_side), {.most = longest_template_side * longest_template_side}),
          {.name = "halves", .help = "Half cells that a slant cannot stand for."}},
         {&WrittenTemplate::objects,
          list_type(listed_object_type(), {.most = longest_template_side * longest_template_side}),
          {.name = "objects", .help = "Objects that are placed without a mark."}},
         {&WrittenTemplate::notes,
          list_type(listed_note_type()),
          {.name = "notes", .help = "Words written on the map."}}});
    return record_type(UnknownFields::refused(), std::move(fields)).then(finish_template);
}

void require_unique_names(const Field& list, const std::vector<WrittenTemplate>& all) {
    std::set<std::string_view> names;
    for (size_t i = 0; i < all.size(); ++i) {
        if (!names.insert(all[i].built.name).second)
            list.items()[i]["name"].fail("is used twice. Give each template its own name.");
    }
}

}  // namespace

const TypedTable<std::vector<WrittenTemplate>>& room_template_table() {
    static const TypedTable table(list_type(template_type(), {.most = most_templates}).then(require_unique_names),
                                  {.name = "templates", .help = "Your own rooms, for a technique to build to."});
    return table;
}

std::shared_ptr<const std::vector<RoomTemplate>> templates_of(const Recipe& recipe) {
    static const auto none = std::make_shared<const std::vector<RoomTemplate>>();
    const std::optional<SharedJson> table = recipe.shared_table(room_template_table().name);
    if (!table) return none;
    const std::optional<SharedJson> objects = recipe.shared_table(objects_table().name);
    struct KeptTemplates {
        SharedJson table;
        std::optional<SharedJson> objects;
        std::vector<RoomTemplate> all;
    };
    const auto read = [&] {
        auto made = std::make_shared<KeptTemplates>(KeptTemplates{*table, objects});
        // It has a memo of its own, since this one is in use.
        const Recipe only_tables{.tables = recipe.tables};
        for (WrittenTemplate& written : room_template_table().read(only_tables))
            made->all.push_back(std::move(written.built));
        return made;
    };
    const auto kept = recipe.memo.find_or_make<KeptTemplates>(
        [&](const KeptTemplates& one) { return one.table == *table && one.objects == objects; }, read);
    return {kept, &kept->all};
}

FieldType<WrittenTemplate> special_room_type() {
    std::vector<TemplateField> fields =
        plan_fields(record_type(UnknownFields::warned_of(), plain_room_fields({"door", "barred", "secret"})));
    fields.insert(fields.begin(), TemplateField{template_name, text_type(), {.name = "name"}});
    return record_type(UnknownFields::warned_of(), std::move(fields)).then(interpret_plan);
}

}  // namespace undercroft
