#include "analysis/players/discovery.hpp"

#include "base/error.hpp"
#include "base/parse_text.hpp"
#include "base/wording.hpp"

namespace undercroft::players {
namespace {

constexpr double largest_number = 1e8;

std::optional<double> number_in(std::string_view text) {
    const auto number = parse_number<double>(text, std::chars_format::fixed);
    return number && std::abs(*number) < largest_number ? number : std::nullopt;
}

bool is_count(std::optional<double> number) {
    return number && *number >= 1 && *number == std::floor(*number);
}

bool is_in_halves(std::optional<double> number) {
    return number && 2 * *number == std::floor(2 * *number);
}

bool add_place(FoundPlaces& found, std::string_view word) {
    if (word == "all") return found.all = true;
    const size_t colon = word.find(':');
    const std::optional<double> ordinal = colon == std::string_view::npos ? 1.0 : number_in(word.substr(0, colon));
    if (!is_count(ordinal)) return false;
    const int level = static_cast<int>(*ordinal) - 1;
    word.remove_prefix(colon + 1);
    if (const size_t comma = word.find(','); comma != std::string_view::npos) {
        const auto x = number_in(word.substr(0, comma));
        const auto y = number_in(word.substr(comma + 1));
        if (!is_in_halves(x) || !is_in_halves(y)) return false;
        found.spots.insert({level, {static_cast<int>(2 * *x), static_cast<int>(2 * *y)}});
        return true;
    }
    const auto room = number_in(word);
    if (is_count(room)) found.rooms.insert({level, static_cast<int>(*room) - 1});
    return is_count(room);
}

}  // namespace

FoundPlaces read_found_places(std::string_view text) {
    FoundPlaces found;
    for (const std::string_view word : split_text(text, " \t\n")) {
        if (word.empty() || add_place(found, word)) continue;
        throw UsageError(
            "'{}' is neither a room nor a door. Write a room's number as 12 or, with its level, 2:12, "
            "and the middle of a door as 2:10.5,7. Part them with spaces, or write all.",
            shortened(word));
    }
    return found;
}

std::string write_found_places(const FoundPlaces& found) {
    std::string text = found.all ? " all" : "";
    for (const RoomRef ref : found.rooms) text += fmt::format(" {}:{}", ref.level + 1, ref.room + 1);
    for (const LinkPosition spot : found.spots)
        text += fmt::format(" {}:{},{}", spot.level + 1, spot.place().x, spot.place().y);
    return text.empty() ? text : text.substr(1);
}

std::vector<std::string> warnings_on_found_places(const Dungeon& dungeon, const DiscoverySettings& discovery) {
    std::vector<std::string> warnings;
    for (const auto& [name, list] :
         {std::pair("revealed", &discovery.revealed), std::pair("explored", &discovery.explored)}) {
        FoundPlaces unknown = read_found_places(*list);
        unknown.all = false;
        const int skipped = dungeon.recipe_level(0);
        const auto is_elsewhere = [&](int level) { return dungeon.excerpt && !dungeon.excerpt->contains(level); };
        const auto level_at = [&](int level) {
            return level - skipped < dungeon.level_count() ? &dungeon.level(level - skipped) : nullptr;
        };
        std::erase_if(unknown.rooms, [&](RoomRef ref) {
            return is_elsewhere(ref.level) ||
                   (level_at(ref.level) && ref.room < std::ssize(level_at(ref.level)->rooms));
        });
        std::erase_if(unknown.spots, [&](LinkPosition spot) {
            if (is_elsewhere(spot.level) || !level_at(spot.level)) return is_elsewhere(spot.level);
            const auto is_door_there = [&](const Opening& opening) { return position_of(spot.level, opening) == spot; };
            const auto is_flight_there = [&](const StairsEnd& end) {
                return position_of(spot.level, end.here) == spot;
            };
            return std::ranges::any_of(level_at(spot.level)->openings, is_door_there) ||
                   std::ranges::any_of(stairs_on(dungeon, spot.level - skipped), is_flight_there);
        });
        if (unknown.empty()) continue;
        warnings.push_back(
            fmt::format("view.{} names {}, where this map has no room, door or stairs. Correct or remove that.", name,
                        shortened(write_found_places(unknown), 80)));
    }
    return warnings;
}

}  // namespace undercroft::players
