#include "io/import/maps/donjon_notes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/wording.hpp"

namespace undercroft {
namespace {

void add_donjon_note(ImportedNotes& notes, const ImportedNote& note) {
    if (!note.text.empty() && std::ranges::count(notes, note) == 0) notes.push_back(note);
}

/// Each member under its own name, so that those of a later donjon are kept too. The `first` ones lead.
void add_members_as_notes(ImportedNotes& notes, const Field& object, std::initializer_list<std::string_view> first) {
    std::vector<std::pair<std::string, Field>> members = object.members();
    std::ranges::stable_sort(members, {}, [&](const auto& member) { return std::ranges::find(first, member.first); });
    for (const auto& [name, value] : members) {
        std::string text = prose_of(value);
        if (!text.empty()) notes.push_back({name == "room_features" ? "Features" : as_title(name), std::move(text)});
    }
}

void read_donjon_wanderers(const Field& table, ImportedMap& map) {
    if (table.json().is_array()) {
        for (const Field& line : items_within(table, {.most = most_imported_items}))
            map.wanderers.push_back(prose_of(line));
        return;
    }
    std::vector<std::pair<std::string, Field>> rolls = table.members();
    // As numbers, so that 10 comes after 9.
    std::ranges::stable_sort(rolls, {}, [](const auto& roll) { return std::pair(roll.first.size(), roll.first); });
    for (const auto& [roll, text] : rolls) {
        const bool is_own_place = roll == std::to_string(map.wanderers.size() + 1);
        map.wanderers.push_back(is_own_place ? prose_of(text) : fmt::format("({}) {}", roll, prose_of(text)));
    }
}

}  // namespace

void read_donjon_background(const Field& file, ImportedMap& map) {
    if (const auto details = file.find("details"))
        add_members_as_notes(map.notes, *details, {"history", "size", "walls", "floor", "temperature", "illumination"});
    if (const auto table = file.find("wandering_monsters")) read_donjon_wanderers(*table, map);
    const std::optional<Field> settings = file.find("settings");
    if (!settings) return;
    map.title = prose_in(*settings, "name");
    std::vector<std::string> parts{"donjon"};
    for (const auto& [name, words] : {std::pair("level", "dungeon level"), std::pair("n_pc", "party of"),
                                      std::pair("motif", "motif"), std::pair("seed", "seed")}) {
        if (const std::string value = prose_in(*settings, name); !value.empty())
            parts.push_back(fmt::format("{} {}", words, value));
    }
    map.notes.push_back({"Source", fmt::format("{}", fmt::join(parts, ", "))});
    map.remarks.emplace_back("Of donjon's settings, only the name, level, party, motif and seed were kept.");
}

void read_donjon_contents(const Field& contents, ImportedRoom& room, UnreadFields& unread) {
    unread.note_others(contents, "rooms[].contents.", {"summary", "inhabited", "detail"});
    if (const std::string summary = prose_in(contents, "summary");
        ascii_lower(summary) != "empty" && ascii_lower(summary) != "empty.")
        room.summary = summary;
    add_donjon_note(room.notes, {"Summary", room.summary});
    if (const std::string who = prose_in(contents, "inhabited"); room.summary.find(who) == std::string::npos)
        add_donjon_note(room.notes, {"Inhabited", who});
    if (const auto detail = contents.find("detail"))
        add_members_as_notes(room.notes, *detail, {"room_features", "monster", "trap", "hidden_treasure"});
}

void read_donjon_door_texts(const Field& listed, ImportedDoor& door) {
    const std::string description = prose_in(listed, "desc");
    const std::string trap = prose_in(listed, "trap");
    add_donjon_note(door.notes, {"", description});
    add_donjon_note(door.notes, {"Secret", prose_in(listed, "secret")});
    add_donjon_note(door.notes, {"Trap", trap});
    // A door has one type, so only its words say that a trapped or secret one is locked too.
    const auto says = [&](std::string_view word) { return description.find(word) != std::string::npos; };
    door.locked |= says("Locked");
    door.trapped |= !trap.empty();
    if (says("Iron")) door.material = DoorMaterial::iron;
    if (says("Strong Wooden")) door.material = DoorMaterial::thick_wood;
}

}  // namespace undercroft
