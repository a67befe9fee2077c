#include "generate/passes/stocking/choices.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "analysis/footpath.hpp"
#include "base/wording.hpp"
#include "model/object_catalog.hpp"

namespace undercroft::stocking {
namespace {

constexpr int furthest = 1'000'000;

FieldType<SharedStats> kept_stats_type() {
    return {object_type().description,
            [](const Field& field) { return field.json().empty() ? SharedStats() : SharedStats(read_stats(field)); },
            [](const SharedStats& stats) { return stats ? write_stats(*stats) : json_object({}); }};
}

FieldType<Detail> kept_detail_type() {
    return record_type<Detail>(UnknownFields::warned_of(),
                               {{&Detail::kind, {.name = "kind"}}, {&Detail::text, {.name = "text"}}});
}

FieldType<ContentChoice> content_choice_type() {
    const auto profile = text_type().then([](const Field& field, const std::string& id) {
        if (id.empty() || !field.recipe() || !field.takes_warnings()) return;
        const std::vector<std::string> known = game_rules::creature_names(*field.recipe());
        if (std::ranges::count(known, id) == 0)
            field.warn(fmt::format("'{}' is not in the bestiary. {}", shortened(id), suggestion(id, known)));
    });
    return record_type<ContentChoice>(
        UnknownFields::refused(),
        {{&ContentChoice::roll, whole_type(0, furthest), {.name = "roll", .help = "How often it was rolled again."}},
         {&ContentChoice::text, {.name = "text", .help = "In your own words."}},
         {&ContentChoice::plays_as, profile, {.name = "plays_as", .help = "The creature whose numbers a monster has."}},
         {&ContentChoice::count, whole_type(0, 999), {.name = "count", .help = "How many of them."}},
         {&ContentChoice::removed, {.name = "removed", .help = "The room has none."}}});
}

FieldType<Feature> kept_feature_type() {
    const FieldType<std::string> name = feature_kind_type();
    const FieldType<ObjectKind> kind{name.description, name.read,
                                     [](const ObjectKind& one) { return json_scalar(one->name); }};
    return record_type<Feature>(
        UnknownFields::warned_of(),
        {{&Feature::kind, kind, {.name = "kind", .presence = FieldPresence::required}},
         {&Feature::at, point_type(-furthest, furthest), {.name = "at", .presence = FieldPresence::required}},
         {&Feature::size, point_type(1, 100), {.name = "size"}},
         {&Feature::facing, choice_type<Side>(), {.name = "facing"}},
         {&Feature::label, text_type(), {.name = "label"}},
         {&Feature::description, text_type(), {.name = "description"}},
         {&Feature::details, list_type(kept_detail_type()), {.name = "details"}},
         {&Feature::stats, kept_stats_type(), {.name = "stats"}}},
        {.stocked = true});
}

FieldType<RoomContents> contents_type() {
    return record_type<RoomContents>(
        UnknownFields::warned_of(),
        {{&RoomContents::purpose, {.name = "purpose", .presence = FieldPresence::always_written}},
         {&RoomContents::description, {.name = "description", .presence = FieldPresence::always_written}},
         {&RoomContents::note, {.name = "note", .presence = FieldPresence::always_written}},
         {&RoomContents::features, list_type(kept_feature_type()), {.name = "features"}}});
}

FieldType<RoomChoice> room_choice_type() {
    const auto content = [](ContentKind kind) {
        return RecordField<RoomChoice>([kind](auto& choice) -> auto& { return choice.content(kind); },
                                       content_choice_type(), {.name = std::string(name_of(kind))});
    };
    return record_type<RoomChoice>(
        UnknownFields::warned_of(),
        {{&RoomChoice::level, whole_type(0, furthest), {.name = "level", .presence = FieldPresence::always_written}},
         {&RoomChoice::at,
          point_type(-furthest, furthest),
          {.name = "at", .help = "A cell of the room.", .presence = FieldPresence::required}},
         {&RoomChoice::drawn,
          rect_type(-furthest, furthest, furthest),
          {.name = "drawn", .help = "The first bounds of a room made by hand."}},
         {&RoomChoice::roll, whole_type(0, furthest), {.name = "roll", .help = "How often it was rolled again."}},
         {&RoomChoice::purpose, {.name = "purpose"}},
         {&RoomChoice::description, {.name = "description"}},
         {&RoomChoice::kept, contents_type(), {.name = "kept", .help = "What it holds, whatever is rolled."}},
         content(ContentKind::monster),
         content(ContentKind::trap),
         content(ContentKind::treasure)});
}

void set_or_erase(Recipe& recipe, const TableDescription& table, const SharedJson& json) {
    recipe.tables.erase(table.name);
    if (!(*json).empty()) recipe.tables.emplace(table.name, json);
}

void write_choices(Recipe& recipe, const std::vector<RoomChoice>& choices) {
    set_or_erase(recipe, choices_table(), choices_table().write(choices));
}

bool is_about(const RoomChoice& choice, const Dungeon& dungeon, RoomRef room) {
    if (choice.level != room.level) return false;
    return choice.drawn ? dungeon.room(room).bounds() == *choice.drawn
                        : dungeon.recipe.edits.empty() && dungeon.room(room).holds(choice.at);
}

}  // namespace

const TypedTable<std::vector<RoomChoice>>& choices_table() {
    static const TypedTable table(list_type(room_choice_type()),
                                  {.name = "stocked_rooms", .help = "What the user chose for single rooms."});
    return table;
}

std::vector<RoomChoice> choices_of(const Recipe& recipe) {
    return choices_table().read(recipe);
}

RoomChoice choice_for(const Recipe& recipe, const Dungeon& dungeon, RoomRef room) {
    RoomChoice found{room.level, middle_of(dungeon.room(room))};
    if (!dungeon.recipe.edits.empty()) found.drawn = dungeon.room(room).bounds();
    for (RoomChoice& choice : choices_of(recipe)) {
        if (is_about(choice, dungeon, room)) found = std::move(choice);
    }
    return found;
}

RoomContents stock_in(const Dungeon& dungeon, RoomRef room) {
    const Level& level = dungeon.level(room.level);
    RoomContents stock{dungeon.room(room).purpose, dungeon.room(room).description};
    for (const Caption& caption : level.captions) {
        if (caption.stocked && dungeon.room(room).holds(caption.at)) stock.note = caption.text;
    }
    // A leader's followers go where the leader does.
    const bool has_leader = std::ranges::any_of(level.features, [&](const Feature& feature) {
        return feature.room == room.room && feature.part && feature.is(ObjectRole::monster);
    });
    std::ranges::copy_if(level.features, std::back_inserter(stock.features), [&](const Feature& feature) {
        return feature.stocked && feature.room == room.room && !feature.part &&
               !(has_leader && feature.is(ObjectRole::monster));
    });
    return stock;
}

void choose(Recipe& recipe, const Dungeon& dungeon, RoomRef room, const std::optional<RoomChoice>& choice) {
    std::vector<RoomChoice> choices = choices_of(recipe);
    std::erase_if(choices, [&](const RoomChoice& other) { return is_about(other, dungeon, room); });
    if (choice && choice->changes_anything()) choices.push_back(*choice);
    write_choices(recipe, choices);
}

std::optional<RoomId> room_of(const RoomChoice& choice, const Level& level) {
    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        const Room& room = level.rooms[id];
        if (room.kind == RoomKind::room && (choice.drawn ? room.bounds() == *choice.drawn : room.holds(choice.at)))
            return id;
    }
    return std::nullopt;
}

Note unmatched_note(const RoomChoice& choice) {
    return {fmt::format("No room {} at {},{} on level {}, so what was chosen for the room there waits in tables.{}.",
                        choice.drawn ? "is drawn" : "lies", choice.at.x, choice.at.y, choice.level + 1,
                        choices_table().name)};
}

bool is_unmatched(const RoomChoice& choice, const Dungeon& dungeon) {
    return std::ranges::find(dungeon.notes, unmatched_note(choice)) != dungeon.notes.end();
}

void forget_unmatched(Recipe& recipe, const Dungeon& dungeon) {
    std::vector<RoomChoice> choices = choices_of(recipe);
    std::erase_if(choices, [&](const RoomChoice& choice) { return is_unmatched(choice, dungeon); });
    write_choices(recipe, choices);
}

std::string table_text(const Recipe& recipe, ThemeName theme, std::string_view table) {
    const std::optional<Field> found = table_of(recipe, theme, table);
    if (found) return pretty(found->json());
    const FieldDescription* part = theme_table().part(table);
    return part && part->initial ? pretty(**part->initial) : "null";
}

bool is_own_table(const Recipe& recipe, std::string_view table) {
    const std::optional<Field> own = recipe.table(theme_table().name);
    return own && own->json().contains(table);
}

void set_table(Recipe& recipe, ThemeName theme, const std::string& table, const std::optional<std::string>& text) {
    const std::optional<Field> own = recipe.table(theme_table().name);
    Json tables = own && own->json().is_object() ? own->json() : Json::object();
    if (text) {
        tables[table] = *parse_json(*text);
    } else {
        tables.erase(table);
    }
    Recipe changed = recipe;
    set_or_erase(changed, theme_table(), SharedJson(std::move(tables)));
    theme_of(changed, theme);
    // The table was written to go with this theme's others, whatever the next seed would have picked.
    if (text) changed.params["stock_theme"] = std::string(name_of(theme));
    recipe = std::move(changed);
}

std::string theme_file_of(const Recipe& recipe, ThemeName theme) {
    Json file{{"based_on", name_of(theme)}};
    if (const std::optional<Field> own = recipe.table(theme_table().name)) {
        for (const auto& [name, table] : own->members()) {
            if (name != "based_on") file[name] = table.json();
        }
    }
    return pretty(file) + "\n";
}

void use_theme_file(Recipe& recipe, std::string_view text) {
    Recipe changed = recipe;
    changed.tables.insert_or_assign(theme_table().name, parse_json(text));
    changed.params["stock"] = true;
    const ThemeName base = theme_table().read(changed).based_on;
    if (base != ThemeName::fitting) changed.params["stock_theme"] = std::string(name_of(base));
    theme_of(changed, base == ThemeName::fitting ? ThemeName::tomb : base);
    recipe = std::move(changed);
}

void use_rules_file(Recipe& recipe, std::string_view text) {
    using game_rules::RuleSet;
    recipe.tables.insert_or_assign(game_rules::game_table().name, parse_json(text));
    game_rules::game_of(recipe, RuleSet::fifth_edition);
    // Under `none` no game's numbers are printed.
    if (schema().read(recipe.params).rules == RuleSet::none)
        recipe.params["rules"] = std::string(name_of(RuleSet::fifth_edition));
}

}  // namespace undercroft::stocking
