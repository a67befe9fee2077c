#include "generate/passes/stocking/room_encounters.hpp"

#include <fmt/format.h>

#include "generate/passes/stocking/creature_words.hpp"

namespace undercroft::stocking {
namespace {

using game_rules::Encounter;
using game_rules::Group;
using game_rules::Richness;

/// Even in a faction's territory, some rooms have only what crept in.
constexpr int vermin_chance = 20;

void add_detail(Feature& feature, DetailKind kind, std::string text) {
    if (!text.empty()) feature.details.push_back({kind, std::move(text)});
}

/// What the user asked for by profile, or else named in their own words.
std::optional<Group> written_group(const game_rules::Game& game, const ContentChoice& written) {
    std::optional<Group> group = written.text.empty() ? std::nullopt : group_named_in(game, written.text);
    if (const game_rules::Monster* monster = written.plays_as.empty() ? nullptr : game.monster(written.plays_as))
        group = {monster, 1};
    if (group && written.count > 0) group->count = written.count;
    return group;
}

}  // namespace

Feature& RoomEncounters::put(std::string_view kind, const Random& random) {
    placer_.put_marker(kind, {}, random);
    return placed_.back();
}

Feature& RoomEncounters::put_group(const Group& group, const Random& random) {
    Feature& monster = put("monster", random);
    if (context_.wants_words && story_.has_rules()) monster.stats = SharedStats(stats_of(*story_.game, group));
    return monster;
}

void RoomEncounters::say_plainly(Feature& monster, std::string words, const Group& group) const {
    monster.label = std::move(words);
    if (story_.has_rules()) add_detail(monster, DetailKind::note, "Plays as " + counted_name(group));
}

void RoomEncounters::give_worth(Feature& treasure, Richness richness, Random random) const {
    if (!story_.has_rules()) return;
    treasure.stats =
        SharedStats(treasure_stats(*story_.game, roll_worth(*story_.game, story_.party(), richness, random)));
}

void RoomEncounters::add_followers(const Encounter& encounter, int faction, const Random& random,
                                   const std::string& leader) {
    if (encounter.groups().size() < 2) return;
    Feature& followers = put_group(encounter.parts[1], random.fork(1));
    const Holders* holders = faction < std::ssize(story_.factions) ? story_.factions[faction] : nullptr;
    if (!context_.wants_words) return;
    const std::string first = creature_words(encounter.parts[0], holders);
    followers.label =
        with_clause(creature_words(encounter.parts[1], holders),
                    leader.empty() ? "following the" + first.substr(first.find(' ')) : "guarding " + leader);
}

void RoomEncounters::add_monster(Random random, const ContentChoice& written) {
    const int vermin = static_cast<int>(story_.factions.size());
    const int faction = random.chance(vermin_chance) ? vermin : context_.territory.at(room_).faction.value_or(vermin);
    const Encounter encounter = context_.roll_band(faction, depth_, random, {recent_.kinds, floor_cells()});
    recent_.add(encounter.parts[0].monster);
    const std::optional<Group> own = written_group(*story_.game, written);
    const Group group = own.value_or(encounter.parts[0]);
    Feature& monster = put_group(group, random);
    const bool is_plain = !own && (!written.text.empty() || !theme_.monsters.empty());
    if (context_.wants_words) {
        const Holders* holders = faction == vermin || own ? nullptr : story_.factions[faction];
        if (!written.text.empty()) {
            monster.label = written.text;
            if (!own) say_plainly(monster, written.text, group);
        } else if (is_plain) {
            std::string who =
                picker_.pick(theme_.monsters, context_.threat_at(depth_) + random.fork(2).between(-12, 12));
            say_plainly(monster, with_clause(std::move(who), picker_.pick(theme_.doings)), group);
        } else {
            // A faction's beasts do as beasts do.
            const bool has_own_doings = holders && !holders->doings.all.empty() &&
                                        std::ranges::count(group.monster->profile.families, "beast") == 0;
            monster.label = with_clause(creature_words(group, holders),
                                        picker_.pick(has_own_doings ? holders->doings : theme_.doings));
        }
    }
    if (!own && !is_plain) add_followers(encounter, faction, random, {});
}

void RoomEncounters::add_trap(Random random, const ContentChoice& written) {
    const bool is_plain = !written.text.empty() || !theme_.traps.empty();
    if (!is_plain && theme_.devices.all.empty()) return;
    Feature& trap = put("trap", random);
    if (!context_.wants_words) return;
    const Device* device = is_plain ? nullptr : &picker_.next(theme_.devices);
    if (story_.has_rules()) {
        const game_rules::Trap rolled = roll_trap(*story_.game, story_.party(), context_.difficulty_at(depth_), random);
        trap.stats = SharedStats(stats_of(*story_.game, rolled, device ? device->save : game_rules::Save::dodge,
                                          device && device->harmless));
    }
    if (!device) {
        trap.label = written.text.empty()
                         ? picker_.pick(theme_.traps, context_.threat_at(depth_) + random.between(-12, 12))
                         : written.text;
        return;
    }
    trap.label = picker_.fill(device->name);
    add_detail(trap, DetailKind::sign, picker_.fill(device->sign));
    add_detail(trap, DetailKind::trigger, picker_.fill(device->trigger));
    add_detail(trap, DetailKind::effect, picker_.fill(device->effect));
    add_detail(trap, DetailKind::counter, picker_.fill(device->counter));
}

void RoomEncounters::add_treasure(Random random, int bonus, const ContentChoice& written) {
    Feature& treasure = put("treasure", random);
    if (!context_.wants_words) return;
    const int worth = depth_ * 3 / 4 + context_.settings.danger / 5 + random.between(-15, 5) + bonus;
    treasure.label = written.text;
    if (written.text.empty()) {
        std::string what = story_.made_up_to_worth(picker_.pick(theme_.treasure, worth));
        treasure.label = with_clause(std::move(what), picker_.pick(theme_.hiding));
    }
    give_worth(treasure, worth < 25 ? Richness::meagre : worth < 65 ? Richness::ordinary : Richness::rich, random);
}

bool RoomEncounters::has_leader() const {
    return context_.territory.has(StoryPart::master, room_) || context_.territory.has(StoryPart::rival, room_);
}

void RoomEncounters::add_master(Random random, const ContentChoice& written) {
    const Holders& holders = *story_.factions[0];
    Encounter encounter =
        roll_master(game_rules::Roster(*story_.game, holders.leaders), context_.rosters[0], story_.party(), random);
    const ContentChoice of_story{.text = story_.choices.master, .plays_as = story_.choices.plays_as};
    const ContentChoice& own = written.text.empty() && written.plays_as.empty() ? of_story : written;
    const std::optional<Group> group = written_group(*story_.game, own);
    // The budget was spent on another master, so this one stands alone.
    if (group) encounter = {{Group{group->monster, 1}}};
    Feature& master = put_group(encounter.parts[0], random);
    master.part = StoryPart::master;
    if (context_.wants_words) {
        PhrasePicker picker(theme_, story_.variables, random);
        const std::string foe = story_.word("foe");
        const std::string words = own.text.empty() ? picker.pick(theme_.masters) : own.text;
        if (words.empty()) {
            const std::string looks = picker.pick(holders.looks);
            master.label = fmt::format("{}, {}{}{}", foe, creature_words(encounter.parts[0], &holders),
                                       looks.empty() ? "" : " ", looks);
        } else {
            master.label = words.find(foe) == std::string::npos ? fmt::format("{}, {}", foe, words) : words;
            if (!group) say_plainly(master, master.label, encounter.parts[0]);
        }
        if (!own.text.empty() || words.empty()) add_detail(master, DetailKind::note, picker.fill(story_.want->doing));
        add_detail(master, DetailKind::tactics, picker.fill(story_.want->bargain));
    }
    add_followers(encounter, 0, random, story_.word("foe"));
}

void RoomEncounters::add_rival(Random random, const ContentChoice& written) {
    const Holders& rivals = *story_.factions[1];
    Encounter encounter = context_.roll_band(1, depth_, random, {{}, floor_cells(), &rivals.leaders});
    if (const std::optional<Group> group = written_group(*story_.game, written)) encounter = {{*group}};
    Feature& leader = put_group(encounter.parts[0], random);
    leader.part = StoryPart::rival;
    if (context_.wants_words) {
        const std::string name = story_.word("rival");
        const Group band = encounter.parts[0];
        const std::string looks = PhrasePicker(theme_, story_.variables, random).pick(rivals.looks);
        leader.label = fmt::format("{}, {}{}{}", name, creature_words({band.monster, 1}, &rivals),
                                   looks.empty() ? "" : " ", looks);
        if (band.count > 1) {
            std::string others = creature_words({band.monster, band.count - 1}, &rivals);
            const size_t noun = others.find(' ');
            leader.label.edit() +=
                ", and " + (band.count == 2 ? "another" + others.substr(noun) : others.insert(noun, " more"));
        }
        if (!written.text.empty()) leader.label = fmt::format("{}: {}", name, written.text);
        add_detail(leader, DetailKind::tactics,
                   fmt::format("{} speaks for {}, and would rather deal than fight", name, story_.word("rivals")));
    }
    add_followers(encounter, 1, random, story_.word("rival"));
}

void RoomEncounters::add_story_parts(const ContentChoice& leader) {
    const auto stream = [&](StoryPart part, int roll) {
        return story_.random.fork(-1 - static_cast<int>(part), 2 + roll);
    };
    const auto has = [&](StoryPart part) { return context_.territory.has(part, room_); };
    if (has(StoryPart::master)) add_master(stream(StoryPart::master, leader.roll), leader);
    if (has(StoryPart::rival)) add_rival(stream(StoryPart::rival, leader.roll), leader);
    for (const StoryPart part : {StoryPart::prize, StoryPart::keepsake}) {
        if (!has(part)) continue;
        Feature& treasure = put("treasure", stream(part, 0));
        treasure.part = part;
        if (!context_.wants_words) continue;
        PhrasePicker picker = story_.picker(name_of(part));
        if (part == StoryPart::prize) {
            if (story_.has_rules()) treasure.stats = SharedStats(treasure_stats(*story_.game, story_.prize_worth()));
            treasure.label = story_.word("relic");
            // What the entry says of its own prize need not be true of one that the user named.
            const bool is_renamed =
                !story_.choices.relic.empty() ||
                std::ranges::count(theme_.lore, "relic", &decltype(theme_.lore)::value_type::first) > 0;
            if (!is_renamed) add_detail(treasure, DetailKind::note, picker.fill(story_.prize->looks));
            add_detail(treasure, DetailKind::effect, picker.fill(story_.prize->power));
        } else {
            give_worth(treasure, Richness::meagre, stream(part, 1));
            treasure.label = picker.pick(theme_.keepsakes);
            if (treasure.label.empty()) treasure.label = "the remains of " + story_.word("founder");
            add_detail(treasure, DetailKind::secret, picker.pick(theme_.weaknesses));
        }
    }
}

}  // namespace undercroft::stocking
