#include "model/adventure_json.hpp"

#include <array>
#include <nlohmann/json.hpp>

namespace undercroft {
namespace {

constexpr std::array<std::pair<std::string_view, std::string Adventure::*>, 8> adventure_texts{
    {{"theme", &Adventure::theme},
     {"hook", &Adventure::hook},
     {"history", &Adventure::history},
     {"plot", &Adventure::plot},
     {"outcome", &Adventure::outcome},
     {"rulings", &Adventure::rulings},
     {"party", &Adventure::party},
     {"credit", &Adventure::credit}}};

std::map<std::string, std::string> read_named_texts(const Field& owner, std::string_view name) {
    std::map<std::string, std::string> texts;
    if (const std::optional<Field> all = owner.find(name)) {
        for (const auto& [key, text] : all->members()) texts[key] = text.text();
    }
    return texts;
}

}  // namespace

Json details_json(const Details& details) {
    Json json = Json::array();
    for (const Detail& detail : details) {
        json.push_back({{"kind", name_of(detail.kind)}, {"text", detail.text}});
        if (!detail.heading.empty()) json.back()["heading"] = detail.heading;
        if (detail.imported) json.back()["imported"] = true;
    }
    return json;
}

Details read_details(const Field& owner) {
    Details details;
    for (const Field& detail : owner.items_of("details")) {
        detail.warn_of_others({"kind", "text", "heading", "imported"});
        details.push_back({detail["kind"].choice<DetailKind>(), detail["text"].text(), detail.text_or("heading"),
                           detail.flag_or("imported", false)});
    }
    return details;
}

Json adventure_json(const Adventure& adventure, const std::function<Json(RoomRef)>& id_of) {
    Json json = Json::object();
    for (const auto& [name, text] : adventure_texts) {
        if (!(adventure.*text).empty()) json[std::string(name)] = adventure.*text;
    }
    for (const auto& [part, name] : adventure.cast) json["cast"][std::string(name_of(part))] = name;
    for (const Faction& faction : adventure.factions)
        json["factions"].push_back({{"name", faction.name}, {"manner", faction.manner}, {"aim", faction.aim}});
    for (const Rumour& rumour : adventure.rumours)
        json["rumours"].push_back({{"text", rumour.text}, {"true", rumour.is_true}, {"room", id_of(rumour.room)}});
    if (!adventure.parts.empty()) json["parts"] = adventure.parts;
    if (!adventure.words.empty()) json["words"] = adventure.words;
    return json;
}

Adventure read_adventure(const Field& field, const std::function<RoomRef(const Field&)>& room_of) {
    field.warn_of_others({"theme", "hook", "history", "plot", "outcome", "rulings", "party", "credit", "cast",
                          "factions", "rumours", "parts", "words"});
    Adventure adventure{.parts = read_named_texts(field, "parts"), .words = read_named_texts(field, "words")};
    for (const auto& [name, text] : adventure_texts) adventure.*text = field.text_or(name);
    for (auto& [part, name] : read_named_texts(field, "cast")) {
        field["cast"].refuse_others(all_names<StoryPart>(), "is no part of a story.");
        adventure.cast[*named<StoryPart>(part)] = std::move(name);
    }
    for (const Field& faction : field.items_of("factions")) {
        faction.warn_of_others({"name", "manner", "aim"});
        adventure.factions.push_back({faction["name"].text(), faction.text_or("manner"), faction.text_or("aim")});
    }
    for (const Field& rumour : field.items_of("rumours")) {
        rumour.warn_of_others({"text", "true", "room"});
        adventure.rumours.push_back({rumour["text"].text(), rumour.flag_or("true", true), room_of(rumour["room"])});
    }
    return adventure;
}

}  // namespace undercroft
