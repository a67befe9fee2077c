#include "generate/passes/stocking/background.hpp"

#include <fmt/format.h>

#include <set>

#include "base/wording.hpp"
#include "generate/game_rules/challenges.hpp"
#include "generate/passes/stocking/creature_words.hpp"
#include "model/imported_map.hpp"
#include "model/read_aloud.hpp"

namespace undercroft::stocking {
namespace {

constexpr int wanderer_count = 6;

std::string in_title_case(std::string title) {
    constexpr auto small = names("of ", "the ", "and ", "in ", "at ", "on ", "a ", "to ", "under ", "for ", "with ");
    for (size_t at = 0; at < title.size(); ++at) {
        const auto is_next = [&](std::string_view word) {
            return std::string_view(title).substr(at).starts_with(word);
        };
        const bool starts_word = at == 0 || (title[at - 1] == ' ' && std::ranges::none_of(small, is_next));
        if (starts_word && title[at] >= 'a' && title[at] <= 'z') title[at] += 'A' - 'a';
    }
    return title;
}

/// The user's own words, or else these sentences.
std::string own_or(const std::string& own, std::initializer_list<std::string> sentences) {
    if (!own.empty()) return own;
    std::string text;
    for (const std::string& sentence : sentences) add_sentence(text, sentence);
    return text;
}

/// A higher roll is a worse meeting: vermin, then the rivals, then the holders.
std::vector<std::string> wanderers_of(const StockingContext& context) {
    const Story& story = context.story;
    PhrasePicker picker(context.theme, story.variables, context.random.fork(-1));
    std::vector<std::string> lines;
    std::set<const game_rules::Monster*> seen;
    RecentCreatures recent;
    const int vermin = static_cast<int>(story.factions.size());
    const std::array factions{vermin, vermin - 1, 0};
    for (int line = 0; line < wanderer_count; ++line) {
        const int faction = factions[line / 2];
        Random random = context.random.fork(-5, line);
        const game_rules::Group group = context.roll_band(faction, line * 10, random, {recent.kinds}).parts[0];
        recent.add(group.monster);
        const bool is_plain = !context.theme.monsters.empty();
        std::string who = is_plain ? picker.pick(context.theme.monsters, context.threat_at(line * 16))
                                   : creature_words(group, faction == vermin ? nullptr : story.factions[faction]);
        if (!is_plain && faction != vermin) who += " serving " + story.word(faction == 0 ? "foe" : "rival");
        std::string& text =
            lines.emplace_back(capitalised(with_clause(std::move(who), picker.pick(context.theme.roaming))));
        if (!story.has_rules()) continue;
        if (is_plain) text += ", playing as " + counted_name(group);
        if (seen.insert(group.monster).second) text += fmt::format(" ({})", stat_line(stats_of(*story.game, group)));
    }
    return lines;
}

std::vector<Faction> factions_of(const Story& story, PhrasePicker& picker) {
    std::vector<Faction> factions;
    for (size_t index = 0; index < story.factions.size(); ++index) {
        const Holders& holders = *story.factions[index];
        Faction& faction = factions.emplace_back(Faction{story.word(index == 0 ? "holders" : "rivals")});
        faction.manner =
            own_or({}, {"Led by " + story.word(index == 0 ? "foe" : "rival"), picker.fill(holders.manner)});
        if (index > 0) faction.aim = own_or({}, {picker.pick(story.theme->feuds), picker.fill(holders.offer)});
    }
    return factions;
}

std::string reward_of(const Story& story) {
    if (!story.has_rules()) return "a year's wages";
    // More than the prize would fetch, or the players would keep it.
    return stat_line(treasure_stats(*story.game, story.prize_worth() * 3 / 2));
}

}  // namespace

void write_background(Dungeon& dungeon, const StockingContext& context) {
    const Story& story = context.story;
    const StoryChoices& own = story.choices;
    const StockingTheme& theme = context.theme;
    std::ranges::copy(story.notes, std::back_inserter(dungeon.notes));
    const std::string given = given_title(dungeon);
    Adventure& adventure = dungeon.adventure.emplace(
        Adventure{std::string(name_of(story.theme_name)), story.part_names(), story.variables});
    if (!context.wants_words) return;

    PhrasePicker picker = story.picker("background");
    const bool has_story = !context.territory.story_rooms.empty();
    if (std::string title = given.empty() && has_story ? in_title_case(picker.pick(theme.names)) : given;
        !title.empty())
        dungeon.name = std::move(title);
    if (story.has_rules()) {
        adventure.party = fmt::format("For {} of level {}.", in_words(story.settings.party_size, "character"),
                                      story.settings.party_level);
        adventure.credit = story.game->credit;
    }
    const bool keeps_own = is_imported(dungeon.recipe);
    if (!story.factions.empty() && (!keeps_own || dungeon.wanderers.empty())) dungeon.wanderers = wanderers_of(context);
    const auto if_told = [&](std::string text) { return has_story ? std::move(text) : std::string(); };
    std::string line = picker.pick(theme.stories.all.empty() ? story.want->lines : theme.stories);
    if (line.empty()) line = picker.fill("{relic} still lies where {founder} left it");
    if (!keeps_own || !own.line.empty()) dungeon.story = own_or(own.line, {if_told(std::move(line))});
    adventure.hook = own_or(own.hook, {if_told(picker.pick(theme.hooks, {{"reward", reward_of(story)}}))});
    adventure.history =
        own_or(own.history, {if_told(picker.fill(story.builders->built)), if_told(picker.fill(story.fate->befell))});
    adventure.plot = own_or(
        own.plot, {if_told(picker.fill("{holders} hold the place now")), if_told(picker.fill(story.want->plot))});
    adventure.outcome = own_or(own.outcome, {story.factions.empty() ? "" : if_told(picker.fill(story.want->outcome))});
    if (has_story) adventure.factions = factions_of(story, picker);
    constexpr auto cast_words = names("foe", "relic", "rival", "founder");
    for (const auto& [part, room] : context.territory.story_rooms) {
        const std::string name = story.word(std::string(cast_words[static_cast<size_t>(part)]));
        adventure.cast[part] = part == StoryPart::keepsake ? "what is left of " + name : name;
    }
}

}  // namespace undercroft::stocking
