#include <set>

#include "base/wording.hpp"
#include "generate/common/map_levels.hpp"
#include "generate/game_rules/challenges.hpp"
#include "generate/passes/stocking/map_details.hpp"
#include "model/describe.hpp"

namespace undercroft::stocking {
namespace {

struct KeyWords {
    std::string name;
    /// Empty unless it lies in a room of this map that has a name.
    std::string room;
    /// Whether it is for a door, and so bears the same mark as its lock.
    bool is_marked = false;

    bool operator==(const KeyWords&) const = default;
};

bool shows_emblem(std::string_view phrase) {
    return phrase.find("{emblem}") != std::string_view::npos;
}

/// A key that is named as a list of the lore, as a password is, is those words and no object.
bool is_in_words(const Feature& key, const StockingTheme& theme) {
    return std::ranges::count(theme.lore, ascii_lower(key.label), &decltype(theme.lore)::value_type::first) > 0;
}

std::map<int, KeyWords> words_for_keys(const Dungeon& dungeon, const StockingTheme& theme) {
    std::map<int, KeyWords> keys;
    for (const LevelEntry& entry : dungeon.levels) {
        for (const Feature& feature : entry.level->features) {
            if (!feature.is_key() || keys.contains(*feature.key)) continue;
            const bool is_outside = feature.location == FeatureLocation::outside;
            std::string name = feature.label.empty() ? std::string(describe(feature.key_kind)) : feature.label.get();
            keys[*feature.key] = {"the " + name, is_outside ? "" : spoken_name(entry.level->rooms[feature.room]),
                                  feature.location == FeatureLocation::here && !feature.outer_key &&
                                      feature.key_kind != KeyKind::lever && !is_in_words(feature, theme)};
        }
    }
    std::set<int> for_doors;
    const auto note = [&](const auto& link) {
        if (link.key && std::ranges::any_of(list_named(theme.locks, name_of(link.barrier)).all, shows_emblem))
            for_doors.insert(*link.key);
    };
    for (const LevelEntry& entry : dungeon.levels) std::ranges::for_each(entry.level->openings, note);
    std::ranges::for_each(dungeon.stairs, note);
    for (auto& [number, key] : keys) key.is_marked &= for_doors.contains(number);
    return keys;
}

/// For one level, or for the stairs.
class DoorDescriber {
public:
    DoorDescriber(const Story& story, const std::map<int, KeyWords>& keys, int level)
        : story_(story),
          theme_(*story.theme),
          keys_(keys),
          random_(story.random.fork(-10, story.settings.roll)),
          picker_(theme_, story.variables, random_.fork(level, 1)) {}

    Details details_of(const Opening& opening) {
        return of_link(opening, opening.kind == OpeningKind::secret, opening.kind == OpeningKind::locked);
    }
    Details details_of(const Stairs& stairs) {
        return of_link(stairs, stairs.door == OpeningKind::secret, stairs.door == OpeningKind::locked);
    }

    /// Nothing for one that is neither a key nor a reward. Treasure that nothing is said of counts as a reward.
    std::optional<std::pair<Details, SharedStats>> details_of(const Feature& feature, const Level& level) {
        const bool is_bare_treasure = feature.is(ObjectRole::treasure) && !feature.stocked && feature.label.empty();
        if (!feature.is_key() && !feature.is(ObjectRole::reward) && !is_bare_treasure) return std::nullopt;
        std::pair<Details, SharedStats> said;
        if (feature.location != FeatureLocation::here) return said;
        if (feature.is_key()) {
            std::string where = feature.key_kind == KeyKind::lever ? "" : of_key(theme_.key_places, *feature.key, {});
            if (is_in_words(feature, theme_)) where = story_.word(ascii_lower(feature.label));
            if (keys_.at(*feature.key).is_marked)
                where = with_clause("marked with " + of_key(theme_.emblems, *feature.key, {}), where);
            if (!where.empty()) said.first.push_back({DetailKind::hiding, std::move(where)});
            return said;
        }
        if (feature.label.empty())
            said.first.push_back(
                {DetailKind::name, with_clause(story_.made_up_to_worth(fresh_treasure(level)), "in plain sight")});
        Random random = random_.fork(rewards_++, 2);
        if (story_.has_rules())
            said.second = SharedStats(treasure_stats(
                *story_.game, roll_worth(*story_.game, story_.party(), game_rules::Richness::rich, random)));
        return said;
    }

private:
    /// One that the level's rooms do not hide already, if a few tries find it.
    std::string fresh_treasure(const Level& level) {
        constexpr int rich = 70;
        constexpr size_t too_many_to_differ = 1000;
        std::string treasure;
        for (int tries = level.features.size() < too_many_to_differ ? 5 : 1; tries > 0; --tries) {
            treasure = picker_.pick(theme_.treasure, rich - 25 * (rewards_ % 2));
            const auto is_twin = [&](const Feature& other) { return other.label.starts_with(treasure); };
            if (tries == 1 || std::ranges::none_of(level.features, is_twin)) break;
        }
        return treasure;
    }

    /// The same wherever that key's locks are.
    std::string of_key(const PhraseList& phrases, int key, LocalVariables locals) const {
        const bool needs_emblem =
            locals.size() > 0 && locals.begin()->first == "emblem" && std::ranges::any_of(phrases.all, shows_emblem);
        const int size = static_cast<int>(phrases.all.size());
        for (int tries = 0; tries < 2 * size; ++tries) {
            const int index = dealt_at(std::abs(int64_t{key}) + tries, size, random_.fork(phrases.number));
            if (needs_emblem && !shows_emblem(phrases.all[index])) continue;
            if (auto text = filled_in(phrases.all[index], story_.variables, random_.fork(key, 3), locals)) return *text;
        }
        return {};
    }

    template <class AnyLink>
    Details of_link(const AnyLink& link, bool is_secret, bool is_locked) {
        Details details;
        const auto add = [&](DetailKind kind, std::string text) {
            if (!text.empty()) details.push_back({kind, std::move(text)});
        };
        if (is_secret) {
            const SecretDoor& door = picker_.next(theme_.secret_doors);
            add(DetailKind::clue, picker_.fill(door.clue));
            add(DetailKind::release, picker_.fill(door.release));
        }
        if (!link.key) {
            if (is_locked) add(DetailKind::lock, "Its key is lost, so it must be picked or forced.");
            return details;
        }
        const auto key = keys_.find(*link.key);
        const PhraseList& looks = list_named(theme_.locks, name_of(link.barrier));
        const bool is_marked = key != keys_.end() && key->second.is_marked;
        const std::string emblem = is_marked ? of_key(theme_.emblems, *link.key, {}) : "";
        add(DetailKind::lock,
            is_marked ? of_key(looks, *link.key, {{"emblem", emblem}}) : of_key(looks, *link.key, {}));
        if (key == keys_.end()) return details;
        add(DetailKind::hint, of_key(key->second.room.empty() ? theme_.bare_hints : theme_.hints, *link.key,
                                     {{"key", key->second.name}, {"room", key->second.room}}));
        return details;
    }

    const Story& story_;
    const StockingTheme& theme_;
    const std::map<int, KeyWords>& keys_;
    Random random_;
    PhrasePicker picker_;
    int rewards_ = 0;
};

/// A level that needs no change stays shared.
std::shared_ptr<const Level> described_level(const LevelEntry& entry, DoorDescriber describer) {
    const Level& before = *entry.level;
    std::optional<Level> after;
    const auto changed = [&]() -> Level& { return after ? *after : after.emplace(before); };
    for (size_t i = 0; i < before.openings.size(); ++i) {
        if (has_imported(before.openings[i].details)) continue;
        if (Details details = describer.details_of(before.openings[i]); details != before.openings[i].details)
            changed().openings[i].details = std::move(details);
    }
    for (size_t i = 0; i < before.features.size(); ++i) {
        auto said = describer.details_of(before.features[i], before);
        if (!said || (said->first == before.features[i].details && said->second == before.features[i].stats)) continue;
        Feature& feature = changed().features[i];
        std::tie(feature.details, feature.stats) = std::move(*said);
    }
    return after ? std::make_shared<const Level>(std::move(*after)) : entry.level;
}

}  // namespace

std::string spoken_name(const Room& room) {
    if (room.kind != RoomKind::room) return {};
    std::string name = room.purpose.empty() ? room.name : room.purpose;
    if (name.empty() || ascii_lower(name).starts_with("the ")) return name;
    return "the " + (name == room.design ? ascii_lower(name.substr(0, 1)) + name.substr(1) : name);
}

void describe_doors_and_keys(Dungeon& dungeon, const Dungeon& sample, const Story& story, const RunContext& run) {
    const std::map<int, KeyWords> keys = words_for_keys(sample, *story.theme);
    const auto shared = [&] { return story.identity(); };
    const auto keys_for = [&](int index) {
        return sample.level(index).rooms.empty() ? std::map<int, KeyWords>() : keys;
    };
    replace_levels(dungeon, run, shared, keys_for, [&](int index) {
        return described_level(dungeon.levels[index], DoorDescriber(story, keys, stream_number_of(dungeon, index)));
    });
    DoorDescriber describer(story, keys, -1);
    for (Stairs& stairs : dungeon.stairs) stairs.details = describer.details_of(stairs);
}

}  // namespace undercroft::stocking
