#include "generate/passes/places/place_tables.hpp"

#include "model/places.hpp"

#include <utility>

namespace undercroft::places {
namespace {

template <class Record>
std::vector<RecordField<Record>> with_surface_fields(std::vector<RecordField<Record>> fields) {
    fields.emplace_back(
        [](auto& record) -> auto& { return record.surfaces.walls; }, choice_type<WallStyle>(),
        FieldDescription{.name = "walls", .help = "What the walls of all its rooms are made of."});
    fields.emplace_back(
        [](auto& record) -> auto& { return record.surfaces.floor; }, choice_type<FloorType>(),
        FieldDescription{.name = "floor", .help = "What their floors are made of."});
    return fields;
}

FieldType<std::string> setting_type() {
    return text_type().then([](const Field& field, const std::string& text) {
        if (text.find('=') == std::string::npos) field.fail("must be a name and a value, such as flood=30.");
    });
}

FieldType<PlaceRule> place_rule_type() {
    return record_type(
        UnknownFields::refused(),
        with_surface_fields<PlaceRule>(
            {{&PlaceRule::on,
              {.name = "on", .label = "Only on", .help = "A query on the keywords of the entrance. Empty is all."}},
             {&PlaceRule::set,
              list_type(setting_type(), {.most = 200}),
              {.name = "set", .help = "Parameters, such as flood=30. One that the technique lacks is passed over."}},
             {&PlaceRule::tables,
              object_type(),
              {.name = "tables", .help = "Tables whose members replace those of the place's own."}}}));
}

FieldType<std::vector<OuterKey>> outer_keys_type() {
    return list_type(
        record_type<OuterKey>(UnknownFields::refused(),
                              {{&OuterKey::key,
                                whole_type(INT32_MIN, INT32_MAX),
                                {.name = "key", .help = "Its number outside.", .presence = FieldPresence::required}},
                               {&OuterKey::item, {.name = "item"}},
                               {&OuterKey::kind, {.name = "kind"}},
                               {&OuterKey::opens, choice_type<Barrier>(), {.name = "opens"}}}),
        {.most = 1000});
}

}  // namespace

const TypedTable<std::vector<PlaceRule>>& place_rules_table() {
    static const TypedTable table(
        list_type(place_rule_type(), {.most = 500}),
        {.name = "place_rules", .help = "What the keywords of an entrance do to its place. Later rules win."});
    return table;
}

const TypedTable<NamedValues<Barrier>>& item_locks_table() {
    static const TypedTable table(map_type(choice_type<Barrier>()),
                                  {.name = "item_locks", .help = "What each item opens inside a place."});
    return table;
}

const TypedTable<std::vector<PlaceEdit>>& place_edits_table() {
    constexpr FieldPresence required = FieldPresence::required;
    static const TypedTable table(
        list_type(record_type<PlaceEdit>(
                      UnknownFields::refused(),
                      {{&PlaceEdit::handle,
                        {.name = "handle", .help = "The place, as a saved world names it.", .presence = required}},
                       {&PlaceEdit::seed, seed_type(), {.name = "seed", .help = "The world's.", .presence = required}},
                       {&PlaceEdit::recipe, object_type(), {.name = "recipe", .presence = required}}}),
                  {.most = 5 * most_places}),
        {.name = "place_edits", .help = "The recipes of places that have been changed."});
    return table;
}

const TypedTable<Surroundings>& surroundings_table() {
    static const TypedTable table(
        record_type(
            UnknownFields::refused(),
            with_surface_fields<Surroundings>({{&Surroundings::keywords, list_type(text_type()), {.name = "keywords"}},
                                               {&Surroundings::prizes, outer_keys_type(), {.name = "prizes"}},
                                               {&Surroundings::brought, outer_keys_type(), {.name = "brought"}},
                                               {&Surroundings::holds_goal, {.name = "holds_goal"}},
                                               {&Surroundings::name, {.name = "name"}}})),
        {.name = "surroundings", .help = "What a place knows of the world round it, which writes this table."});
    return table;
}

}  // namespace undercroft::places
