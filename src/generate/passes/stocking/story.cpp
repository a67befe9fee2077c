#include "generate/passes/stocking/story.hpp"

#include <fmt/format.h>

#include <bitset>

#include "base/wording.hpp"
#include "generate/common/book.hpp"
#include "generate/game_rules/challenges.hpp"
#include "generate/passes/stocking/cue_words.hpp"

namespace undercroft::stocking {
namespace {

constexpr int least_rooms_for_rivals = 12;

/// What is true of a map, so that no fate says otherwise.
class MapConditions {
public:
    MapConditions(const Dungeon& dungeon, Climate climate) {
        // One puddle is no flood.
        constexpr int least_cells = 10;
        std::array<int64_t, names_of(TerrainKind{}).size()> cells{};
        int caves = 0;
        for (const LevelEntry& entry : sample_levels(dungeon)) {
            for (const TerrainPatch& patch : entry.level->terrain) {
                for (const Rect rect : patch.rects)
                    cells[static_cast<size_t>(patch.kind)] += patch.key ? 0 : rect.area();
            }
            caves += static_cast<int>(std::ranges::count_if(entry.level->rooms, &Room::is_cave));
            if (std::ranges::any_of(entry.level->openings,
                                    [](const Opening& one) { return one.key && one.barrier == Barrier::door; }))
                add(FateCondition::locks);
        }
        const auto count = [&](TerrainKind kind) { return cells[static_cast<size_t>(kind)]; };
        if (count(TerrainKind::water) + count(TerrainKind::deep_water) >= 2 * least_cells) add(FateCondition::water);
        if (count(TerrainKind::lava) >= least_cells) add(FateCondition::lava);
        if (count(TerrainKind::chasm) >= least_cells) add(FateCondition::chasm);
        if (count(TerrainKind::rubble) >= least_cells) add(FateCondition::rubble);
        if (caves > 1 && !is_mostly_caves(dungeon)) add(FateCondition::caves);
        if (climate == Climate::none && count(TerrainKind::ice) >= least_cells) climate = Climate::cold;
        weather_ = *named<FateCondition>(name_of(climate));
        add(weather_);
        add(FateCondition::none);
    }

    bool holds(FateCondition condition) const { return met_[static_cast<size_t>(condition)]; }

    /// The climate decides, and otherwise what shows most on the map is likeliest.
    int weight_of(FateCondition condition) const {
        if (!holds(condition)) return 0;
        if (condition == FateCondition::none || condition == FateCondition::locks) return 1;
        return condition == weather_ ? 1'000'000 : condition == FateCondition::rubble ? 3 : 12;
    }

private:
    void add(FateCondition condition) { met_.set(static_cast<size_t>(condition)); }

    std::bitset<names_of(FateCondition{}).size()> met_;
    FateCondition weather_ = FateCondition::none;
};

class StoryDecider {
public:
    StoryDecider(Story& story, const Dungeon& dungeon)
        : story_(story), theme_(*story.theme), dungeon_(dungeon), cues_(cue_words(given_title(dungeon))) {}

    void pick_parts() {
        const auto evenly = [](const ThemePart&) { return 1; };
        story_.builders =
            pick(StorySlot::builders, theme_.builders, [&](const Builders& one) { return cued(one.sites) ? 1000 : 1; });
        const MapConditions conditions(dungeon_, story_.settings.climate);
        story_.fate = pick(StorySlot::fate, theme_.fates, [&](const Fate& one) {
            return conditions.weight_of(one.needs) * (cued(one.epithets) ? 200 : 1);
        });
        story_.want = pick(StorySlot::want, theme_.wants, evenly);
        story_.prize = pick(StorySlot::prize, theme_.prizes, evenly);
        if (story_.settings.monsters == 0) return;
        const Holders* holders = story_.factions.emplace_back(pick(StorySlot::holders, theme_.holders, evenly));
        // A theme's own monsters belong to no faction, so there is none to be at odds with.
        const bool has_rivals =
            dungeon_.adventure
                ? dungeon_.adventure->parts.contains("rivals")
                : (is_book(dungeon_) || dungeon_.room_count() >= least_rooms_for_rivals) && theme_.monsters.empty();
        if (!has_rivals) return;
        const Holders* rivals =
            pick(StorySlot::rivals, theme_.holders, [&](const Holders& one) { return int{&one != holders}; });
        if (rivals != holders) story_.factions.push_back(rivals);
    }

    void name_everyone() {
        const StoryChoices& own = story_.choices;
        define("site", {}, cued_or_any(story_.builders->sites, "site"));
        define("epithet", {}, cued_or_any(story_.fate->epithets, "epithet"));
        define("order", own.order, story_.builders->order);
        define("founder", own.founder, story_.builders->founder);
        define("relic", own.relic, story_.prize->called);
        for (size_t i = 0; i < story_.factions.size(); ++i) {
            const std::string leader = i == 0 ? "foe" : "rival";
            define(i == 0 ? "holders" : "rivals", {}, story_.factions[i]->called);
            define(leader, i == 0 ? own.foe : own.rival, stream(leader).pick(story_.factions[i]->foes.all));
        }
        define("name", {}, "{name}");
        for (const auto& [name, phrases] : theme_.lore) {
            if (!story_.variables.contains(name)) define(name, {}, phrases.front());
        }
    }

private:
    Random stream(std::string_view name) const { return story_.random.fork(static_cast<int>(hash_of(name) >> 33), 1); }

    /// One that the given title has in it.
    const std::string* cued(const PhraseList& words) const {
        if (cues_.empty()) return nullptr;
        const auto found = std::ranges::find_if(
            words.all, [&](const std::string& word) { return std::ranges::count(cues_, ascii_lower(word)) > 0; });
        return found == words.all.end() ? nullptr : &*found;
    }

    const std::string& cued_or_any(const PhraseList& words, std::string_view name) const {
        const std::string* word = cued(words);
        return word ? *word : stream(name).pick(words.all);
    }

    template <class Part, class Weigh>
    const Part* pick(StorySlot slot, const std::vector<Part>& parts, const Weigh& weigh) {
        std::string wanted = story_.choices.part(slot);
        if (dungeon_.adventure) {
            const auto used = dungeon_.adventure->parts.find(std::string(name_of(slot)));
            if (used != dungeon_.adventure->parts.end()) wanted = used->second;
        }
        if (const auto found = std::ranges::find(parts, wanted, &Part::name); found != parts.end()) return &*found;
        std::vector<int> weights;
        std::vector<std::string> known;
        weights.reserve(parts.size());
        for (const Part& part : parts) {
            weights.push_back(
                part.suits(story_.theme_name) ? std::min(weigh(part), INT32_MAX / static_cast<int>(parts.size())) : 0);
            if (!wanted.empty() && weights.back() > 0) known.push_back(part.name);
        }
        if (!wanted.empty())
            story_.notes.push_back(
                {fmt::format("tables.story.{} is '{}', which the theme lacks, so it was left to chance. {}",
                             name_of(slot), shortened(wanted), suggestion(wanted, known))});
        if (std::ranges::count(weights, 0) == std::ssize(weights)) std::ranges::fill(weights, 1);
        return &parts[stream(name_of(slot)).weighted(weights)];
    }

    /// The user's own words come first, then a list of the lore, and then the part's phrase.
    void define(const std::string& name, const std::string& own, std::string_view phrase) {
        Random random = stream(name).fork(1);
        const auto lore = std::ranges::find(theme_.lore, name, &decltype(theme_.lore)::value_type::first);
        if (lore != theme_.lore.end()) phrase = random.pick(lore->second);
        // Each has its own turn, so that no two people share a name and renaming one renames no other.
        constexpr auto named_people = names("founder", "foe", "rival", "order", "holders", "rivals", "relic");
        const auto turn = std::ranges::find(named_people, name) - named_people.begin();
        std::string person;
        if (phrase.find("{name}") != std::string_view::npos) {
            const int index = dealt_at(turn, static_cast<int>(theme_.people.all.size()), stream("people"));
            person = filled_in(theme_.people.all[index], {}, random.fork(1)).value_or("");
        }
        auto value = own.empty() ? filled_in(phrase, story_.variables, random, {{"name", person}}) : own;
        if (value) story_.variables[name] = std::move(*value);
    }

    Story& story_;
    const StockingTheme& theme_;
    const Dungeon& dungeon_;
    std::vector<std::string> cues_;
};

}  // namespace

Story::Story(const Dungeon& dungeon)
    : settings(schema().read(dungeon.recipe.params)),
      choices(story_choices_of(dungeon.recipe)),
      theme_name(theme_name_of(dungeon)),
      theme(theme_of(dungeon.recipe, theme_name)),
      game(game_rules::game_of(dungeon.recipe, settings.rules)),
      random(Random(dungeon.recipe.seed, "story").fork(choices.roll)) {
    StoryDecider decider(*this, dungeon);
    decider.pick_parts();
    if (dungeon.adventure) {
        variables = dungeon.adventure->words;
    } else {
        decider.name_everyone();
    }
    if (!choices.plays_as.empty() && !game->monster(choices.plays_as))
        notes.push_back({fmt::format("tables.story.plays_as is '{}', which is no profile, so it was left to chance. {}",
                                     shortened(choices.plays_as),
                                     suggestion(choices.plays_as, game_rules::creature_names(dungeon.recipe)))});
}

int Story::prize_worth() const {
    Random dice = random.fork(-9);
    return roll_worth(*game, party(), game_rules::Richness::hoard, dice);
}

std::string Story::made_up_to_worth(std::string treasure) const {
    constexpr int first_with_coins = 6;
    constexpr int first_with_gems = 11;
    if (!has_rules() || treasure.empty() || settings.party_level < first_with_coins) return treasure;
    return treasure + (settings.party_level < first_with_gems ? " among loose coins" : " among cut gems");
}

std::string Story::word(const std::string& name) const {
    const auto found = variables.find(name);
    return found == variables.end() ? "" : found->second;
}

std::map<std::string, std::string> Story::part_names() const {
    const std::array<const ThemePart*, names_of(StorySlot{}).size()> all{
        builders, fate, factions.empty() ? nullptr : factions[0], factions.size() > 1 ? factions[1] : nullptr,
        want,     prize};
    std::map<std::string, std::string> parts;
    for (size_t slot = 0; slot < all.size(); ++slot) {
        if (all[slot]) parts.emplace(names_of(StorySlot{})[slot], all[slot]->name);
    }
    return parts;
}

std::vector<std::string> story_options(const Dungeon& dungeon, StorySlot slot) {
    const Story story(dungeon);
    std::vector<std::string> options;
    const auto add = [&](const auto& parts, const auto& will_do) {
        for (const auto& part : parts) {
            if (part.suits(story.theme_name) && will_do(part)) options.push_back(part.name);
        }
    };
    const auto any = [](const ThemePart&) { return true; };
    const size_t factions = story.factions.size();
    if (slot == StorySlot::builders) add(story.theme->builders, any);
    if (slot == StorySlot::fate) {
        const MapConditions conditions(dungeon, story.settings.climate);
        add(story.theme->fates, [&](const Fate& fate) { return conditions.holds(fate.needs); });
    }
    if (slot == StorySlot::holders && factions > 0) add(story.theme->holders, any);
    if (slot == StorySlot::rivals && factions > 1)
        add(story.theme->holders, [&](const Holders& one) { return &one != story.factions[0]; });
    if (slot == StorySlot::want && factions > 0) add(story.theme->wants, any);
    if (slot == StorySlot::prize) add(story.theme->prizes, any);
    return options;
}

}  // namespace undercroft::stocking
