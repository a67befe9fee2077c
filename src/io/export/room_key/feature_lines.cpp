#include "io/export/room_key/feature_lines.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"
#include "model/describe.hpp"
#include "model/read_aloud.hpp"

namespace undercroft {
namespace {

std::string heading_for(const Feature& feature) {
    if (feature.part == StoryPart::master) return "Master";
    if (feature.part == StoryPart::prize) return "Prize";
    return feature.kind->is_scenery() ? "Oddity" : as_title(feature.kind->name);
}

std::string_view lead_for(DetailKind kind, const Feature& feature) {
    switch (kind) {
    case DetailKind::effect: return feature.is(ObjectRole::trap) ? "Effect: " : "";
    case DetailKind::sign: return "Sign: ";
    case DetailKind::trigger: return "Trigger: ";
    case DetailKind::counter: return "Disarm: ";
    default: return "";
    }
}

/// What meets the players first comes first, and the story's own before the rest of its kind.
int place_in_entry(const Feature* feature) {
    const int rank = feature->is(ObjectRole::monster) ? 0
                     : feature->is(ObjectRole::trap)  ? 1
                     : feature->kind->is_scenery()    ? 2
                                                      : 3;
    return 2 * rank + !feature->part;
}

/// `has_twin` if the room has more of its kind, from which it must be told apart.
void add_lines_on(std::vector<RoomKeyLine>& lines, const Feature& feature, bool has_adventure, bool has_twin) {
    const std::string_view name = detail_of(feature.details, DetailKind::name);
    std::string text = feature.label.empty() ? std::string(name) : feature.label.get();
    if (text.empty())
        text = "the " + noun_for(*feature.kind) +
               (has_twin && !feature.description.empty() ? " " + feature.description : "");
    if (feature.stats) text += fmt::format(" ({})", stat_line(*feature.stats));
    if (!has_adventure && !feature.stats && feature.details.empty())
        return lines.push_back({heading_for(feature), std::move(text)});
    std::string sentences;
    add_sentence(sentences, text);
    std::string tactics;
    for (const Detail& detail : feature.details) {
        if (detail.kind == DetailKind::name) continue;
        const bool is_flavour = detail.kind == DetailKind::tactics && !feature.part;
        add_sentence(is_flavour ? tactics : sentences, std::string(lead_for(detail.kind, feature)) + detail.text);
    }
    lines.push_back({heading_for(feature), std::move(sentences)});
    if (!tactics.empty()) lines.push_back({"Tactics", std::move(tactics), KeyPriority::flavour});
}

}  // namespace

void add_feature_lines(std::vector<RoomKeyLine>& lines, std::span<const Feature* const> features, bool has_adventure) {
    std::vector<std::pair<std::string, int>> counts;
    bool only_entrance = true;
    std::vector<const Feature*> in_order(features.begin(), features.end());
    if (has_adventure) std::ranges::stable_sort(in_order, {}, place_in_entry);
    for (const Feature* feature : in_order) {
        if (has_adventure && feature->is_key()) continue;
        if ((feature->kind->is_marker() && !feature->label.empty()) || !feature->details.empty() || feature->stats) {
            const auto is_twin = [&](const Feature* other) {
                return other != feature && other->kind->name == feature->kind->name;
            };
            add_lines_on(lines, *feature, has_adventure,
                         feature->kind->is_scenery() && std::ranges::any_of(features, is_twin));
            continue;
        }
        if (has_adventure && is_read_aloud(*feature)) continue;
        only_entrance &= feature->is(ObjectRole::entrance);
        std::string plain = feature->kind->name;
        std::ranges::replace(plain, '_', ' ');
        std::string name = with_key(feature->label.empty() ? plain : feature->label.get(), *feature);
        if (!feature->key && feature->location == FeatureLocation::inside) name += " (found inside)";
        auto known = std::ranges::find(counts, name, &std::pair<std::string, int>::first);
        if (known == counts.end()) known = counts.insert(known, {name, 0});
        ++known->second;
    }
    std::string list;
    for (const auto& [name, count] : counts)
        list += (list.empty() ? "" : ", ") + name + (count > 1 ? fmt::format(" × {}", count) : "");
    if (!list.empty() && !(has_adventure && only_entrance)) lines.push_back({"Contents", list});
}

}  // namespace undercroft
