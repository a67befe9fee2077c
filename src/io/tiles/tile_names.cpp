#include "io/tiles/tile_names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "model/terrain.hpp"
#include "render/page/tile_settings.hpp"

namespace undercroft::tiles {
namespace {

constexpr size_t most_names_listed = 12;

bool has_word(std::string_view key, std::string_view word) {
    const std::string words = fmt::format("_{}_", key);
    return words.find(fmt::format("_{}_", word)) != std::string::npos ||
           words.find(fmt::format("_{}s_", word)) != std::string::npos;
}

/// Higher for a better name for ours, and 0 for none.
int likeness(std::string_view theirs, std::string_view ours) {
    if (theirs == ours) return 3;
    if (has_word(theirs, ours) && !(ours == "water" && has_word(theirs, "deep"))) return 2;
    return (ours == "floor" && theirs == "ground") || (ours == "wall" && theirs == "rock") ? 1 : 0;
}

/// All that a terrain of the tileset can stand for.
std::vector<std::string> ground_names() {
    std::vector<std::string> all{"floor", "wall"};
    for (const std::string_view kind : names_of(TerrainKind{})) all.emplace_back(kind);
    return all;
}

bool is_ground_name(const std::string& name) {
    return std::ranges::count(ground_names(), name) > 0;
}

void require_ground_name(const std::string& name) {
    if (is_ground_name(name)) return;
    const auto close = nearest_name(name, ground_names());
    throw UsageError(
        "view.tile_names pairs a terrain with '{}', which is not one of ours. {}", shortened(name),
        close ? fmt::format("Did you mean '{}'?", *close) : fmt::format("Choose from {}.", listed(ground_names())));
}

}  // namespace

TileNames::TileNames(const Tileset& tileset, std::string_view pairs)
    : tileset_(tileset), pairs_(tile_name_pairs(pairs)) {
    std::set<std::string> known;
    for (const auto& [id, tile] : tileset.tiles) {
        if (!tile.type.empty()) classes_[*known.insert(tile_name_key(tile.type)).first].push_back(id);
    }
    for (const WangSet& set : tileset.wang_sets) {
        if (set.colours.size() == 1) known.insert(tile_name_key(set.name));
        for (const WangColour& colour : set.colours) known.insert(tile_name_key(colour.name));
    }
    for (const auto& [ours, theirs] : pairs_) {
        if (known.contains(theirs)) {
            // Any word may be a kind of object, but only a class can stand for one.
            if (!classes_.contains(theirs)) require_ground_name(ours);
            continue;
        }
        if (known.contains(ours) && is_ground_name(theirs)) {
            throw UsageError("view.tile_names takes our name first, and then the tileset's. Write {}={}.", theirs,
                             shortened(ours));
        }
        const auto close = nearest_name(theirs, {known.begin(), known.end()});
        throw UsageError("view.tile_names pairs {} with '{}', but the tileset has no terrain or class of that name. {}",
                         shortened(ours), shortened(theirs),
                         close ? fmt::format("Did you mean '{}'?", shortened(*close))
                               : fmt::format("Its terrains are {}.", listed_colours()));
    }
    if (pairs_.contains("floor") && pairs_.contains("wall") && pairs_.at("floor") == pairs_.at("wall")) {
        throw UsageError(
            "Floor and wall are both paired with '{}', so no wall would show. Pair one with another terrain.",
            shortened(pairs_.at("wall")));
    }
}

uint8_t TileNames::colour_in(const WangSet& set, std::string_view name) const {
    const auto pair = pairs_.find(std::string(name));
    const auto score_of = [&](std::string_view theirs) {
        const std::string key = tile_name_key(theirs);
        if (pair != pairs_.end()) return key == pair->second ? 1 : 0;
        const bool is_taken = std::ranges::any_of(pairs_, [&](const auto& other) { return other.second == key; });
        return is_taken ? 0 : likeness(key, name);
    };
    int best = 0;
    uint8_t found = 0;
    for (size_t i = 0; i < set.colours.size(); ++i) {
        const int score = score_of(set.colours[i].name);
        if (score <= best) continue;
        best = score;
        found = static_cast<uint8_t>(i + 1);
    }
    return found == 0 && set.colours.size() == 1 && score_of(set.name) > 0 ? 1 : found;
}

const std::vector<int>& TileNames::tiles_of(std::string_view name) const {
    static const std::vector<int> none;
    const std::string key = tile_name_key(name);
    const auto pair = pairs_.find(key);
    auto found = pair == pairs_.end() ? classes_.end() : classes_.find(pair->second);
    if (found == classes_.end()) found = classes_.find(key);
    return found == classes_.end() ? none : found->second;
}

std::string TileNames::listed_colours() const {
    std::vector<std::string> all;
    for (const WangSet& set : tileset_.wang_sets) {
        for (const WangColour& colour : set.colours) {
            const bool goes_by_set = colour.name.empty() && set.colours.size() == 1;
            const std::string name = fmt::format("'{}'", shortened(goes_by_set ? set.name : colour.name));
            if (all.size() <= most_names_listed && std::ranges::count(all, name) == 0) all.push_back(name);
        }
    }
    if (all.size() > most_names_listed) all.back() = "more";
    return listed(all, "and");
}

}  // namespace undercroft::tiles
