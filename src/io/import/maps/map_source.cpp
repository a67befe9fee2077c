#include "io/import/maps/map_source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "base/wording.hpp"

namespace undercroft {

void UnreadFields::note_others(const Field& object, std::string_view place,
                               std::initializer_list<std::string_view> known) {
    for (const auto& [name, value] : object.members()) {
        if (std::ranges::count(known, name) == 0) names_.insert(std::string(place) + shortened(name));
    }
}

void UnreadFields::add_remark_to(ImportedMap& map) const {
    constexpr size_t most_named = 20;
    if (names_.empty()) return;
    std::vector<std::string> named(names_.begin(), names_.end());
    if (named.size() > most_named) {
        named.resize(most_named);
        named.push_back(fmt::format("{} more", names_.size() - most_named));
    }
    map.remarks.push_back(fmt::format("Left out, as unknown to this release: {}.", listed(named, "and")));
}

std::vector<Field> imported_items(const Field& owner, std::string_view name) {
    const std::optional<Field> list = owner.find(name);
    return list ? items_within(*list, {.most = most_imported_items}) : std::vector<Field>();
}

std::string prose_of(const Field& field) {
    const Json& json = field.json();
    if (json.is_null()) return {};
    if (json.is_number() || json.is_boolean()) return json.dump();
    std::string line;
    if (json.is_array()) {
        for (const Field& item : field.items()) {
            const std::string part = prose_of(item);
            // donjon rules a line between two parts.
            if (part.empty() || part == "--") continue;
            if (!line.empty()) line += line.ends_with('.') ? " " : ". ";
            line += part;
        }
        return line;
    }
    for (const char c : field.text()) {
        const bool is_space = c == ' ' || c == '\n' || c == '\r' || c == '\t';
        if (!is_space || (!line.empty() && line.back() != ' ')) line += is_space ? ' ' : c;
    }
    if (line.ends_with(' ')) line.pop_back();
    return line;
}

std::string prose_in(const Field& owner, std::string_view name) {
    const std::optional<Field> field = owner.find(name);
    return field ? prose_of(*field) : std::string();
}

void order_rooms(ImportedMap& map, const std::vector<std::string>& numbers) {
    std::vector<ImportedRoom> ordered(map.rooms.size());
    std::vector<size_t> others;
    int labelled = 0;
    for (size_t i = 0; i < numbers.size(); ++i) {
        size_t number = 0;
        const char* end = numbers[i].data() + numbers[i].size();
        if (std::from_chars(numbers[i].data(), end, number).ptr == end && number >= 1 && number <= ordered.size() &&
            ordered[number - 1].rects.empty()) {
            ordered[number - 1] = std::move(map.rooms[i]);
            continue;
        }
        others.push_back(i);
        map.rooms[i].label = numbers[i];
        labelled += !numbers[i].empty();
    }
    auto next = others.begin();
    for (ImportedRoom& room : ordered) {
        if (room.rects.empty()) room = std::move(map.rooms[*next++]);
    }
    map.rooms = std::move(ordered);
    if (labelled > 0)
        map.remarks.push_back(
            fmt::format("The source's number is the name of {}, since rooms here are numbered from 1 without gaps.",
                        counted(labelled, "room")));
}

}  // namespace undercroft
