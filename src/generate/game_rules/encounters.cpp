#include "generate/game_rules/encounters.hpp"

#include "generate/game_rules/phrase.hpp"
#include "model/read_aloud.hpp"

namespace undercroft::game_rules {
namespace {

using MonsterSpan = std::span<const Monster* const>;

constexpr int largest_encounter = 12;

struct Limits {
    Limits(const Game& game, Party party, Difficulty difficulty)
        : budget(budget_of(game, party, difficulty)),
          // A large party of novices can afford a creature that would kill one of them with each blow.
          dearest(std::min(budget, budget_of(game, {party.level, 4}, Difficulty::high))),
          most_creatures(std::clamp(2 * party.size, 2, largest_encounter)),
          usual_creatures(std::min(most_creatures, party.size + 2)) {}

    /// For a fight that is quick to run, with no crowd of captains.
    Limits as_usual() const {
        Limits usual = *this;
        usual.most_creatures = usual_creatures;
        usual.keeps_leaders_alone = true;
        return usual;
    }

    Group as_many_as_fit(const Monster& monster, int left, int places) const {
        return {&monster, std::min(keeps_leaders_alone && monster.profile.alone ? 1 : places, left / monster.cost)};
    }

    int share(int percent) const { return static_cast<int>((int64_t{budget} * percent + 99) / 100); }
    bool is_well_spent(const Encounter& encounter) const { return encounter.cost() >= share(75); }
    /// Enough not to look beyond the creatures that were asked for.
    bool is_mostly_spent(const Encounter& encounter) const { return encounter.cost() >= share(60); }

    int budget;
    int dearest;
    int most_creatures;
    int usual_creatures;
    bool keeps_leaders_alone = false;
};

MonsterSpan costing(MonsterSpan monsters, int least, int most) {
    const auto first = std::ranges::lower_bound(monsters, least, {}, &Monster::cost);
    return {first, std::ranges::upper_bound(first, monsters.end(), most, {}, &Monster::cost)};
}

/// Tries each from a random one on, and gives the first that is well spent, or else the dearest.
template <class Make>
Encounter best_of(MonsterSpan monsters, const Limits& limits, Random& random, const Make& make) {
    Encounter best;
    // Drawing afresh at first keeps one that follows a run of misfits from being chosen for all of them.
    constexpr size_t fresh_draws = 3;
    size_t next = 0;
    for (size_t tries = 0; !monsters.empty() && tries < monsters.size() + fresh_draws; ++tries) {
        next = tries < fresh_draws ? random.below(static_cast<int>(monsters.size())) : (next + 1) % monsters.size();
        const Encounter tried = make(*monsters[next]);
        if (limits.is_well_spent(tried)) return tried;
        if (tried.cost() > best.cost()) best = tried;
    }
    return best;
}

Encounter with_followers(Group leaders, MonsterSpan followers, const Limits& limits, Random& random) {
    const Encounter alone{{leaders}};
    const int left = limits.budget - leaders.cost();
    const int places = limits.most_creatures - leaders.count;
    if (places == 0 || left < limits.share(15)) return alone;
    const MonsterSpan affordable = costing(followers, 0, std::min(left, leaders.monster->cost - 1));
    if (affordable.empty()) return alone;
    const int least = std::min(left / places / 2, affordable.back()->cost);
    return best_of(costing(affordable, least, left), limits, random, [&](const Monster& follower) {
        return Encounter{{leaders, limits.as_many_as_fit(follower, left, places)}};
    });
}

Encounter dearer_of(const Encounter& first, const Encounter& second) {
    return second.cost() > first.cost() ? second : first;
}

Encounter encounter_among(MonsterSpan monsters, const Limits& limits, Random& random) {
    const MonsterSpan fitting = costing(monsters, limits.share(60) / limits.most_creatures, limits.dearest);
    const auto as_many_as_fit = [&](const Monster& monster) {
        return limits.as_many_as_fit(monster, limits.budget, limits.most_creatures);
    };
    const Encounter one_kind =
        best_of(fitting, limits, random, [&](const Monster& monster) { return Encounter{{as_many_as_fit(monster)}}; });
    if (limits.is_well_spent(one_kind)) return one_kind;
    return dearer_of(one_kind, best_of(fitting, limits, random, [&](const Monster& monster) {
                         return with_followers(as_many_as_fit(monster), monsters, limits, random);
                     }));
}

Encounter master_among(MonsterSpan masters, MonsterSpan followers, const Limits& limits, Random& random) {
    const auto among = [&](int percent, bool must_lead) {
        const MonsterSpan fitting = costing(masters, limits.dearest * percent / 100, limits.dearest);
        return best_of(fitting, limits, random, [&](const Monster& master) {
            if (must_lead && !master.profile.leads) return Encounter();
            return with_followers({&master, 1}, followers, limits, random);
        });
    };
    Encounter best = among(40, true);
    if (!limits.is_well_spent(best)) best = dearer_of(best, among(25, true));
    if (!limits.is_well_spent(best)) best = dearer_of(best, among(25, false));
    return best;
}

/// Widens the choice until the budget is mostly spent.
template <class Roll>
Encounter from_narrowest_choice(const Roster& roster, const Limits& limits, const Roll& roll) {
    Encounter best;
    for (size_t width = 0; width < roster.choices().size() && !limits.is_mostly_spent(best); ++width) {
        best = dearer_of(best, roll(width, limits.as_usual()));
        if (!limits.is_well_spent(best)) best = dearer_of(best, roll(width, limits));
    }
    if (best.cost() > 0) return best;
    // A user's game may have no creature near the budget.
    const MonsterSpan all = roster.choices().back();
    const MonsterSpan affordable = costing(all, 0, limits.budget);
    return {{Group{affordable.empty() ? all.front() : affordable.back(), 1}}};
}

}  // namespace

Roster::Roster(const Game& game, const std::vector<std::string>& wanted) : game_(&game) {
    // For each monster, the first of the choices that it is in.
    std::vector<size_t> narrowest(game.monsters.size(), choices_.size() - 1);
    const auto include = [&](const NamedMonsters& named, size_t choice) {
        for (const int index : named.at_home) narrowest[index] = std::min(narrowest[index], choice);
        for (const int index : named.others) narrowest[index] = std::min<size_t>(narrowest[index], 2);
    };
    for (const std::string& name : wanted) {
        const auto found = game.by_name.find(name);
        if (found == game.by_name.end()) continue;
        include(found->second, 0);
        if (const std::optional<int> index = found->second.profile)
            include(game.by_name.at(game.monsters[*index].profile.families.front()), 1);
    }
    for (size_t choice = 0; choice < choices_.size(); ++choice) {
        // Each is written and then kept or not, since a branch here cannot be predicted.
        Monsters& chosen = choices_[choice];
        chosen.resize(narrowest.size());
        const Monster** next = chosen.data();
        const Monster* monster = game.monsters.data();
        for (const size_t first_choice : narrowest) {
            *next = monster++;
            next += first_choice <= choice;
        }
        chosen.resize(next - chosen.data());
    }
}

Difficulty difficulty_at(int percent_of_the_way_in) {
    return percent_of_the_way_in < 40 ? Difficulty::low : Difficulty::moderate;
}

int budget_of(const Game& game, Party party, Difficulty difficulty) {
    return game.row(party).budget[static_cast<size_t>(difficulty)] * std::max(party.size, 1);
}

Encounter roll_encounter(const Roster& roster, Party party, Difficulty difficulty, Random& random) {
    return from_narrowest_choice(roster, {roster.game(), party, difficulty}, [&](size_t width, const Limits& limits) {
        return encounter_among(roster.choices()[width], limits, random);
    });
}

Encounter roll_master(const Roster& masters, const Roster& followers, Party party, Random& random) {
    return from_narrowest_choice(
        masters, {masters.game(), party, Difficulty::high}, [&](size_t width, const Limits& limits) {
            // A master that was asked for is kept if its followers' kin can make up the rest.
            const Encounter close = master_among(masters.choices()[width], followers.choices()[width], limits, random);
            if (width > 0 || limits.is_mostly_spent(close)) return close;
            return dearer_of(close, master_among(masters.choices()[0], followers.choices()[1], limits, random));
        });
}

std::string counted_name(const Group& group) {
    const Profile& profile = group.monster->profile;
    return in_words(group.count, profile.name, profile.plural);
}

MonsterStats stats_of(const Game& game, const Group& group) {
    MonsterStats stats{group.monster->profile.id, group.count, group.monster->figures, {}};
    if (game.wording.monster.empty()) return stats;
    NamedValues<std::string> values = figures_by_name(stats.each);
    values.emplace_back("count", std::to_string(group.count));
    stats.line = filled(game.wording.monster, values);
    // What an empty trait leaves at the end.
    stats.line.erase(stats.line.find_last_not_of(" ,;:") + 1);
    return stats;
}

}  // namespace undercroft::game_rules
