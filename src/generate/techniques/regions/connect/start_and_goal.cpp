#include "generate/techniques/regions/connect/start_and_goal.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/techniques/regions/layout/entrance.hpp"

namespace undercroft::regions {
namespace {

std::vector<Point> slots_matching(const RegionLayout& layout, const RegionRules& rules, const std::string& text) {
    const KeywordQuery query(text, rules.keywords);
    std::vector<Point> slots;
    for (size_t room = 0; room < layout.rooms.size(); ++room) {
        const Point slot = layout.slot_of[room];
        Keywords keywords = layout.rooms[room].keywords;
        for (const DrawnRegion& drawn : rules.drawn) {
            if (drawn.level == layout.level_of(slot) && drawn.rect.contains(layout.on_its_level(slot)))
                keywords.insert(keywords.end(), drawn.keywords.begin(), drawn.keywords.end());
        }
        if (query.matches(keywords)) slots.push_back(slot);
    }
    return slots;
}

Note unmatched_query(std::string_view field, std::string_view rooms, const std::string& text) {
    return {
        fmt::format("tables.world.{0}: {1} matches '{2}', so the {0} is where it would be without that query. Give "
                    "its keyword a `least`, or loosen the query.",
                    field, rooms, shortened(text))};
}

}  // namespace

int last_layer_asked_for(const RegionRules& rules) {
    int last = -1;
    for (const auto& [field, text] :
         {std::pair("start", &rules.setting.start), std::pair("goal", &rules.setting.goal)}) {
        const KeywordQuery query(*text, rules.keywords);
        if (const auto& mistake = query.mistake()) throw Error("tables.world.{}: {}", field, mistake->message);
        if (query.empty()) continue;
        // A query that names a layer's keyword cannot be read without it.
        Keywords known = rules.keywords;
        for (int layer = static_cast<int>(rules.layers.size()) - 1; layer > last; --layer) {
            for (const std::string& keyword : rules.layers[layer].all_keywords()) std::erase(known, keyword);
            if (KeywordQuery(*text, known).mistake()) last = layer;
        }
    }
    return last;
}

void follow_queries(RegionLayout& layout, const RegionRules& rules) {
    const WorldSettings& setting = rules.setting;
    if (!KeywordQuery(setting.start, rules.keywords).empty()) {
        const std::vector<Point> slots = slots_matching(layout, rules, setting.start);
        if (slots.empty()) {
            layout.notes.push_back(unmatched_query("start", "no room", setting.start));
        } else {
            layout.start = entrance_among(slots, layout, setting.entrance);
        }
    }
    if (KeywordQuery(setting.goal, rules.keywords).empty()) return;
    std::vector<Point> slots = slots_matching(layout, rules, setting.goal);
    const bool has_start = std::erase(slots, layout.start) > 0;
    if (slots.empty()) {
        layout.notes.push_back(unmatched_query("goal", has_start ? "no room but the start" : "no room", setting.goal));
        return;
    }
    layout.suits_goal.resize(layout.rooms.size());
    for (const Point slot : slots) layout.suits_goal[layout.room_at[slot]] = true;
}

}  // namespace undercroft::regions
