#include "generate/passes/stocking/theme_table.hpp"

#include <fmt/core.h>

#include "base/wording.hpp"
#include "model/object_catalog.hpp"

namespace undercroft::stocking {
namespace {

constexpr UnknownFields refused = UnknownFields::refused("is not known here.");
constexpr std::string_view write_something = "Write something, or take it out.";

/// The names that a phrase may have in braces. Null allows any.
using KnownVariables = const std::vector<std::string>*;

void check_braces(const Field& field, std::string_view phrase, KnownVariables known) {
    for (size_t open = 0; (open = phrase.find_first_of("{}", open)) != std::string_view::npos;) {
        const size_t close = phrase.find_first_of("{}", open + 1);
        if (phrase[open] != '{' || close == std::string_view::npos || phrase[close] != '}')
            field.fail("has a brace without its partner. Write choices as {this|that}, never one inside another.");
        const std::string_view inside = phrase.substr(open + 1, close - open - 1);
        if (known && inside.find('|') == std::string_view::npos && std::ranges::count(*known, inside) == 0)
            field.fail(
                fmt::format("names '{}', which is not in the lore. {}", shortened(inside), suggestion(inside, *known)));
        open = close + 1;
    }
}

FieldType<PhraseList> phrases_type(KnownVariables known, ListLimits limits = {}) {
    const auto check = [known](const Field& field, const std::string& phrase) { check_braces(field, phrase, known); };
    const auto list = list_type(text_type(write_something).then(check), limits);
    return {list.description, [read = list.read](const Field& field) { return PhraseList{read(field)}; },
            [write = list.write](const PhraseList& phrases) { return write(phrases.all); }};
}

FieldType<NamedValues<std::vector<std::string>>> variables_type() {
    return map_type(list_type(text_type(write_something), {.advice_if_empty = "Give it a phrase."}));
}

/// The pass counts on some kinds to mean what they say.
FieldType<std::string> furniture_type() {
    return feature_kind_type(write_something).then([](const Field& field, const std::string& kind) {
        if (const ObjectKind object(kind); !object->is_scenery() && object->role != ObjectRole::unknown)
            field.fail(fmt::format("cannot be '{}', which is no furniture. Choose another kind.", kind));
    });
}

FieldType<CellRange> cell_range_type() {
    const FieldType<int> cells = whole_type(0, INT32_MAX);
    return tuple_type<CellRange>(
               {{&CellRange::least, cells, {.name = "least"}}, {&CellRange::most, cells, {.name = "most"}}})
        .then([](const Field& field, CellRange range) { field.items()[1].integer(range.least, INT32_MAX); });
}

FieldType<RoomPurpose> purpose_type(const FieldType<PhraseList>& phrases) {
    const auto in_furnishing = [](auto member) {
        return [member](auto& purpose) -> auto& {
            return purpose.furnishing.*member;
        };
    };
    const auto name = text_type(write_something);
    const auto other_name = name.then([](const Field&, std::string& text) { text = ascii_lower(text); });
    const auto kind = furniture_type();
    return record_type<RoomPurpose>(
        refused,
        {{&RoomPurpose::name, name, {.name = "name", .presence = FieldPresence::required}},
         {&RoomPurpose::also, list_type(other_name), {.name = "also", .help = "Its other names."}},
         {&RoomPurpose::cells, cell_range_type(), {.name = "cells", .help = "The least and most floor."}},
         {&RoomPurpose::position, {.name = "place", .help = "Where such a room lies."}},
         {&RoomPurpose::weight, whole_type(0, 1000), {.name = "weight", .help = "How often it is picked."}},
         {&RoomPurpose::looks, phrases, {.name = "looks", .help = "Sentences to describe it."}},
         {&RoomPurpose::floor, choice_type<FloorType>(), {.name = "floor", .help = "What its floor is made of."}},
         {&RoomPurpose::walls, choice_type<WallStyle>(), {.name = "wall_style", .help = "What its walls are made of."}},
         {in_furnishing(&FurniturePlan::head), kind, {.name = "head", .help = "For the wall furthest from the doors."}},
         {in_furnishing(&FurniturePlan::flank), kind, {.name = "flank", .help = "For either side of the head."}},
         {in_furnishing(&FurniturePlan::centre), kind, {.name = "centre", .help = "For the middle of the floor."}},
         {in_furnishing(&FurniturePlan::rows), kind, {.name = "rows", .help = "To stand in pairs down the room."}},
         {in_furnishing(&FurniturePlan::walls), list_type(kind), {.name = "walls", .help = "To line the walls."}},
         {in_furnishing(&FurniturePlan::corners),
          list_type(kind),
          {.name = "corners", .help = "To heap in corners."}}});
}

FieldType<RoomDressing> dressing_type(const FieldType<PhraseList>& phrases) {
    return record_type<RoomDressing>(
        refused, {{&RoomDressing::kind, furniture_type(), {.name = "kind", .presence = FieldPresence::required}},
                  {&RoomDressing::size, whole_type(1, 8), {.name = "size", .help = "The most cells across."}},
                  {&RoomDressing::looks, phrases, {.name = "looks", .help = "Sentences to describe it."}}});
}

FieldType<StockingTheme> theme_type(KnownVariables known) {
    const auto phrases = phrases_type(known);
    const auto grades =
        list_type(phrases_type(known, {.advice_if_empty = "Give it a phrase, or take it out."}),
                  {.advice_if_empty = R"(Give it lists from the least up, as in [["a rat"], ["a bear"]].)"});
    const auto purposes =
        list_type(purpose_type(phrases), {.advice_if_empty = R"(Add one such as {"name": "cellar"}.)"});
    return record_type<StockingTheme>(
        refused,
        {{&StockingTheme::purposes,
          purposes,
          {.name = "purposes",
           .help = "What rooms are for, the size in cells and the place that suit each, and its furniture."}},
         {&StockingTheme::monsters,
          grades,
          {.name = "monsters", .help = "Lists of monsters, from the mildest to the worst."}},
         {&StockingTheme::masters, phrases, {.name = "masters", .help = "Who waits in the goal."}},
         {&StockingTheme::doings, phrases, {.name = "doings", .help = "What a room's monster is doing."}},
         {&StockingTheme::roaming, phrases, {.name = "roaming", .help = "What a wandering monster is doing."}},
         {&StockingTheme::traps, grades, {.name = "traps", .help = "Lists of traps, from the mildest to the worst."}},
         {&StockingTheme::treasure,
          grades,
          {.name = "treasure", .help = "Lists of treasure, from the poorest to the richest."}},
         {&StockingTheme::hiding, phrases, {.name = "hiding", .help = "Where treasure lies."}},
         {&StockingTheme::dressing,
          list_type(dressing_type(phrases)),
          {.name = "dressing", .help = "Rubble, pools and the like, which any room may have."}},
         {&StockingTheme::air, phrases, {.name = "air", .help = "A sight, sound or smell for each room."}},
         {&StockingTheme::empty, phrases, {.name = "empty", .help = "Why an empty room is empty."}},
         {&StockingTheme::oddities, phrases, {.name = "oddities", .help = "Things to talk to, read or meddle with."}},
         {&StockingTheme::names, phrases, {.name = "names", .help = "Names for a dungeon that has none."}},
         {&StockingTheme::stories, phrases, {.name = "stories", .help = "The line under the title."}},
         {&StockingTheme::variables,
          variables_type(),
          {.name = "lore", .help = "Names picked once for a dungeon, which any phrase can use in braces."}}});
}

/// A list's number seeds its shuffle, so another order would change every map.
void number_lists(StockingTheme& theme) {
    const auto number = [&](PhraseList& list) { list.number = theme.list_count++; };
    for (PhraseList* list : {&theme.names, &theme.stories, &theme.air, &theme.empty, &theme.oddities, &theme.masters,
                             &theme.doings, &theme.roaming, &theme.hiding})
        number(*list);
    for (GradedPhrases* grades : {&theme.monsters, &theme.traps, &theme.treasure})
        std::ranges::for_each(*grades, number);
    std::ranges::for_each(theme.purposes, number, &RoomPurpose::looks);
    std::ranges::for_each(theme.dressing, number, &RoomDressing::looks);
}

}  // namespace

const TypedTable<StockingTheme>& theme_table() {
    static const TypedTable table(
        theme_type(nullptr),
        {.name = "stocking",
         .help = "Each member replaces the theme's table of that name. Lore is added to the theme's."});
    return table;
}

StockingTheme read_theme(const Field& theme) {
    std::vector<std::string> known;
    for (const auto& variable : variables_type().read(theme["lore"])) known.push_back(variable.first);
    StockingTheme read = theme_type(&known).read(theme);
    number_lists(read);
    return read;
}

}  // namespace undercroft::stocking
