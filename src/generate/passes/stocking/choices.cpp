#include "generate/passes/stocking/choices.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "analysis/footpath.hpp"
#include "model/geometry_json.hpp"
#include "model/object_catalog.hpp"

namespace undercroft::stocking {
namespace {

constexpr int furthest = 1'000'000;

RoomContents stock_from(const Field& field) {
    field.warn_of_others({"purpose", "description", "note", "features"});
    RoomContents stock{field.text_or("purpose"), field.text_or("description"), field.text_or("note")};
    for (const Field& item : field.items_of("features")) {
        item.warn_of_others({"kind", "at", "size", "facing", "label"});
        Feature feature{.kind = feature_kind_type().read(item["kind"]),
                        .at = read_point(item["at"], -furthest, furthest),
                        .stocked = true};
        if (const auto size = item.find("size")) feature.size = read_point(*size, 1, 100);
        if (const auto facing = item.find("facing")) feature.facing = facing->choice<Side>();
        feature.label = item.text_or("label");
        stock.features.push_back(std::move(feature));
    }
    return stock;
}

Json json_of(const RoomContents& stock) {
    Json json{{"purpose", stock.purpose}, {"description", stock.description}, {"note", stock.note}};
    for (const Feature& feature : stock.features) {
        Json item{{"kind", feature.kind->name}, {"at", pair_of(feature.at)}};
        if (feature.size != Point{1, 1}) item["size"] = pair_of(feature.size);
        if (feature.facing) item["facing"] = name_of(*feature.facing);
        if (!feature.label.empty()) item["label"] = feature.label;
        json["features"].push_back(std::move(item));
    }
    return json;
}

void set_or_erase(Recipe& recipe, std::string_view table, Json json) {
    recipe.tables.erase(std::string(table));
    if (!json.empty()) recipe.tables.emplace(table, SharedJson(std::move(json)));
}

void write_choices(Recipe& recipe, const std::vector<RoomChoice>& choices) {
    Json list = Json::array();
    for (const RoomChoice& choice : choices) {
        Json json{{"level", choice.level}, {"at", pair_of(choice.at)}};
        if (choice.drawn) json["drawn"] = quad_of(*choice.drawn);
        if (choice.roll != 0) json["roll"] = choice.roll;
        if (!choice.purpose.empty()) json["purpose"] = choice.purpose;
        if (!choice.description.empty()) json["description"] = choice.description;
        if (choice.kept) json["kept"] = json_of(*choice.kept);
        list.push_back(std::move(json));
    }
    set_or_erase(recipe, choices_table, std::move(list));
}

bool is_about(const RoomChoice& choice, const Dungeon& dungeon, RoomRef room) {
    if (choice.level != room.level) return false;
    return choice.drawn ? dungeon.room(room).bounds() == *choice.drawn
                        : dungeon.recipe.edits.empty() && dungeon.room(room).holds(choice.at);
}

}  // namespace

std::vector<RoomChoice> choices_of(const Recipe& recipe, std::vector<std::string>* warnings) {
    const std::optional<Field> table = recipe.table(choices_table, warnings);
    if (!table) return {};
    std::vector<RoomChoice> choices;
    for (const Field& field : table->items()) {
        field.warn_of_others({"level", "at", "drawn", "roll", "purpose", "description", "kept"});
        RoomChoice& choice = choices.emplace_back();
        if (const auto level = field.find("level")) choice.level = level->integer(0, furthest);
        choice.at = read_point(field["at"], -furthest, furthest);
        if (const auto drawn = field.find("drawn")) choice.drawn = read_rect(*drawn, -furthest, furthest, furthest);
        if (const auto roll = field.find("roll")) choice.roll = roll->integer(0, furthest);
        choice.purpose = field.text_or("purpose");
        choice.description = field.text_or("description");
        if (const auto kept = field.find("kept")) choice.kept = stock_from(*kept);
    }
    return choices;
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
    std::ranges::copy_if(level.features, std::back_inserter(stock.features),
                         [&](const Feature& feature) { return feature.stocked && feature.room == room.room; });
    return stock;
}

void choose(Recipe& recipe, const Dungeon& dungeon, RoomRef room, const std::optional<RoomChoice>& choice) {
    std::vector<RoomChoice> choices = choices_of(recipe);
    std::erase_if(choices, [&](const RoomChoice& other) { return is_about(other, dungeon, room); });
    if (choice && (choice->roll != 0 || choice->kept || !choice->purpose.empty() || !choice->description.empty()))
        choices.push_back(*choice);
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

Note stray_note(const RoomChoice& choice) {
    return {fmt::format("No room {} at {},{} on level {}, so what was chosen for the room there waits in tables.{}.",
                        choice.drawn ? "is drawn" : "lies", choice.at.x, choice.at.y, choice.level + 1, choices_table)};
}

bool is_stray(const RoomChoice& choice, const Dungeon& dungeon) {
    return std::ranges::find(dungeon.notes, stray_note(choice)) != dungeon.notes.end();
}

void forget_strays(Recipe& recipe, const Dungeon& dungeon) {
    std::vector<RoomChoice> choices = choices_of(recipe);
    std::erase_if(choices, [&](const RoomChoice& choice) { return is_stray(choice, dungeon); });
    write_choices(recipe, choices);
}

std::string table_text(const Recipe& recipe, ThemeName theme, std::string_view table) {
    return pretty(table_of(recipe, theme, table).json());
}

bool is_own_table(const Recipe& recipe, std::string_view table) {
    const std::optional<Field> own = recipe.table(theme_table);
    return own && own->json().contains(table);
}

void set_table(Recipe& recipe, ThemeName theme, const std::string& table, const std::optional<std::string>& text) {
    const std::optional<Field> own = recipe.table(theme_table);
    Json tables = own && own->json().is_object() ? own->json() : Json::object();
    if (text) {
        tables[table] = *parse_json(*text);
    } else {
        tables.erase(table);
    }
    Recipe changed = recipe;
    set_or_erase(changed, theme_table, std::move(tables));
    theme_of(changed, theme);
    // The table was written to go with this theme's others, whatever the next seed would have picked.
    if (text) changed.params["stock_theme"] = std::string(name_of(theme));
    recipe = std::move(changed);
}

}  // namespace undercroft::stocking
