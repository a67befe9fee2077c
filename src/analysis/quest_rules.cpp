#include "analysis/quest_rules.hpp"

#include <algorithm>
#include <map>

namespace undercroft {

QuestRules::QuestRules(const Dungeon& dungeon, const Links& links) : links_(links), passages_(links.passage_count()) {
    is_corridor_.reserve(links.count());
    for (const LevelEntry& entry : dungeon.levels) {
        for (const Room& room : entry.level->rooms) is_corridor_.push_back(room.kind == RoomKind::corridor);
    }

    std::map<int, Pickup> keys;
    int counters = 0;
    for (const Link& link : links.all()) {
        if (!link.key()) continue;
        Pickup& key = keys[*link.key()];
        if (link.passing().spends && key.key_counter == none) key.key_counter = counters++;
    }
    int flags = counters * PackedFlags::flags_to_a_counter;
    for (auto& [number, key] : keys) {
        if (key.key_counter == none) key.flag = flags++;
    }

    for (const Link& link : links.all()) {
        if (link.travel == Travel::backwards) continue;
        const Pickup key = link.key() ? keys[*link.key()] : Pickup();
        const bool is_counted = key.key_counter != none;
        const bool is_shortcut = link.passing().one_way && link.passing().stays_open;
        passages_[link.passage] = {key.flag, key.key_counter, is_counted || is_shortcut ? flags++ : none,
                                   is_counted && link.passing().spends};
        has_mixed_locks_ |= is_counted && !link.passing().spends;
    }

    first_pickup_.reserve(links.count() + 1);
    auto lying = links.keys().begin();
    for (int room = 0; room < links.count(); ++room) {
        first_pickup_.push_back(static_cast<int>(pickups_.size()));
        for (; lying != links.keys().end() && lying->first == room; ++lying) {
            const auto key = keys.find(lying->second);
            if (key == keys.end()) continue;
            pickups_.push_back(key->second);
            if (pickups_.back().flag == none) pickups_.back().flag = flags++;
        }
    }
    first_pickup_.push_back(static_cast<int>(pickups_.size()));

    start_ = {links.number_of(*dungeon.start), PackedFlags(flags)};
    pick_up(start_.progress, start_.room);
}

bool QuestRules::can_pass(const PackedFlags& progress, const Link& link) const {
    const PassageRule& rule = passages_[link.passage];
    if (rule.opened_flag != none && progress.has(rule.opened_flag))
        return link.is_allowed() || link.passing().stays_open;
    if (rule.key_flag != none && !progress.has(rule.key_flag)) return false;
    return (rule.key_counter == none || progress.count(rule.key_counter) > 0) && link.is_allowed();
}

bool QuestRules::has_new_keys(const PackedFlags& progress, int room) const {
    return std::any_of(pickups_.begin() + first_pickup_[room], pickups_.begin() + first_pickup_[room + 1],
                       [&](const Pickup& pickup) { return !progress.has(pickup.flag); });
}

void QuestRules::open(PackedFlags& progress, const Link& link) const {
    if (!opens(progress, link)) return;
    const PassageRule& rule = passages_[link.passage];
    progress.set(rule.opened_flag);
    if (rule.spends) progress.add(rule.key_counter, -1);
}

void QuestRules::pick_up(PackedFlags& progress, int room) const {
    for (int index = first_pickup_[room]; index < first_pickup_[room + 1]; ++index) {
        const Pickup& pickup = pickups_[index];
        if (progress.has(pickup.flag)) continue;
        progress.set(pickup.flag);
        if (pickup.key_counter != none) progress.add(pickup.key_counter, 1);
    }
}

}  // namespace undercroft
