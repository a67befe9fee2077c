#include "generate/game_rules/game.hpp"

#include <map>

#include "generate/game_rules/phrase.hpp"
#include "generate/game_rules/written_game.hpp"

namespace undercroft::game_rules {
namespace {

template <class T>
void replace_if_given(T& value, const T& given) {
    if (given != T()) value = given;
}

template <class T>
void replace_by_name(NamedValues<T>& values, const NamedValues<T>& given) {
    for (const auto& entry : given) {
        const auto found = std::ranges::find(values, entry.first, &std::pair<std::string, T>::first);
        if (found == values.end()) {
            values.push_back(entry);
        } else {
            *found = entry;
        }
    }
}

void replace_figures(MonsterFigures& figures, const MonsterFigures& given) {
    using Figures = MonsterFigures;
    for (const auto text :
         {&Figures::cr, &Figures::hit_dice, &Figures::speed, &Figures::attack, &Figures::saves, &Figures::trait})
        replace_if_given(figures.*text, given.*text);
    for (const auto number : {&Figures::xp, &Figures::ac, &Figures::descending_ac, &Figures::hp, &Figures::morale})
        replace_if_given(figures.*number, given.*number);
    replace_by_name(figures.extra, given.extra);
}

WrittenGame with_its_base(const WrittenGame& own) {
    if (own.based_on == RuleSet::none) return own;
    WrittenGame game = built_in_game(own.based_on);
    replace_if_given(game.name, own.name);
    // The base's figures are still in use, so its credit stays.
    if (!own.credit.empty()) game.credit += (game.credit.empty() ? "" : " ") + own.credit;
    for (const auto phrase :
         {&Wording::monster, &Wording::trap, &Wording::harmless_trap, &Wording::coin, &Wording::save})
        replace_if_given(game.wording.*phrase, own.wording.*phrase);
    for (size_t i = 0; i < own.wording.saves.size(); ++i) replace_if_given(game.wording.saves[i], own.wording.saves[i]);
    for (size_t i = 0; i < own.wording.checks.size(); ++i)
        replace_if_given(game.wording.checks[i], own.wording.checks[i]);
    if (!own.levels.empty()) game.levels = own.levels;
    if (!own.ranks.empty()) {
        // Its creatures' own figures are on the scale of the ranks that have gone.
        game.ranks = own.ranks;
        game.monsters.clear();
    }
    game.profiles = own.profiles;
    std::erase_if(game.monsters, [&](const auto& monster) {
        return std::ranges::any_of(own.profiles, [&](const auto& profile) { return profile.first == monster.first; });
    });
    game.monsters.insert(game.monsters.end(), own.monsters.begin(), own.monsters.end());
    return game;
}

/// A creature's saves and damage are those of a trap for the party that it is a match for.
std::string filled_trait(const std::string& trait, int rank, const Game& game) {
    constexpr int ranks_below_level_one = 3;
    const LevelRow& row = game.row({.level = rank - ranks_below_level_one});
    const auto moderate = static_cast<size_t>(Difficulty::moderate);
    NamedValues<std::string> values{{"damage", row.damage[moderate]}, {"heavy_damage", row.damage.back()}};
    for (size_t i = 0; i < game.wording.saves.size(); ++i) {
        const NamedValues<std::string> parts{{"dc", std::to_string(row.save[moderate])},
                                             {"save", game.wording.saves[i]}};
        values.emplace_back(names_of(Save())[i], filled(game.wording.save, parts));
    }
    return filled(trait, values);
}

std::vector<Monster> monsters_of(const WrittenGame& written, const Game& game) {
    std::map<int, const MonsterFigures*> ranks;
    for (const auto& [rank, figures] : written.ranks) ranks[std::stoi(rank)] = &figures;
    NamedValues<Profile> profiles = bestiary();
    replace_by_name(profiles, written.profiles);

    std::vector<Monster> monsters;
    for (auto& [id, profile] : profiles) {
        profile.id = id;
        if (profile.plural.empty()) profile.plural = profile.name + "s";
        const auto above = ranks.upper_bound(profile.rank);
        MonsterFigures figures = *(above == ranks.begin() ? above : std::prev(above))->second;
        if (!figures.speed.empty() && !profile.moves.empty()) figures.speed += ", " + profile.moves;
        replace_if_given(figures.trait, profile.trait);
        for (const auto& [given_id, given] : written.monsters) {
            if (given_id == id) replace_figures(figures, given);
        }
        figures.attack = filled(figures.attack, {{"attack", profile.attack.empty() ? "attack" : profile.attack}});
        figures.trait = filled_trait(figures.trait, profile.rank, game);
        const int cost = figures.xp.value_or(1);
        monsters.push_back({std::move(profile), std::move(figures), cost});
    }
    std::ranges::stable_sort(monsters, {}, &Monster::cost);
    return monsters;
}

Game make_game(const WrittenGame& written) {
    Game game{.name = written.name, .credit = written.credit, .wording = written.wording};
    Wording& wording = game.wording;
    if (wording.save.empty()) wording.save = "DC {dc} {save}";
    for (size_t i = 0; i < wording.saves.size(); ++i) {
        if (wording.saves[i].empty()) wording.saves[i] = names_of(Save())[i];
    }
    for (int level = 1; level <= highest_party_level; ++level)
        game.levels.push_back(*std::prev(std::ranges::upper_bound(written.levels, level, {}, &LevelRow::level)));
    game.monsters = monsters_of(written, game);
    for (int i = 0; i < std::ssize(game.monsters); ++i) {
        const Profile& profile = game.monsters[i].profile;
        NamedMonsters& by_id = game.by_name[profile.id];
        by_id.at_home.push_back(i);
        if (!by_id.profile) by_id.profile = i;
        for (const std::string& family : profile.families) {
            NamedMonsters& kin = game.by_name[family];
            (family == profile.families.front() ? kin.at_home : kin.others).push_back(i);
        }
    }
    return game;
}

const Game& shared_game(RuleSet rules) {
    if (rules == RuleSet::osr) {
        static const Game osr = make_game(built_in_game(RuleSet::osr));
        return osr;
    }
    static const Game fifth_edition = make_game(built_in_game(RuleSet::fifth_edition));
    return fifth_edition;
}

}  // namespace

const LevelRow& Game::row(Party party) const {
    return levels[std::clamp(party.level, 1, highest_party_level) - 1];
}

const Monster* Game::monster(std::string_view id) const {
    const auto found = by_name.find(id);
    return found == by_name.end() || !found->second.profile ? nullptr : &monsters[*found->second.profile];
}

std::shared_ptr<const Game> game_of(const Recipe& recipe, RuleSet rules) {
    const std::optional<SharedJson> table = recipe.shared_table(game_table().name);
    // It owns nothing, so that a sweep's threads share no counter.
    if (!table) return {std::shared_ptr<void>(), &shared_game(rules)};
    struct KeptGame {
        SharedJson table;
        Game game;
    };
    const auto kept = recipe.memo.find_or_make<KeptGame>(
        [&](const KeptGame& one) { return one.table == *table; },
        [&] {
            return std::make_shared<KeptGame>(
                KeptGame{*table, make_game(with_its_base(written_game_table().read(recipe)))});
        });
    return {kept, &kept->game};
}

const TableDescription& game_table() {
    return written_game_table();
}

std::vector<std::string> creature_names(const Recipe& recipe) {
    NamedValues<Profile> profiles = bestiary();
    replace_by_name(profiles, written_game_table().read(recipe).profiles);
    std::vector<std::string> known;
    for (const auto& [id, profile] : profiles) {
        for (const std::string& family : profile.families) {
            if (std::ranges::count(known, family) == 0) known.push_back(family);
        }
    }
    for (const auto& [id, profile] : profiles) known.push_back(id);
    return known;
}

}  // namespace undercroft::game_rules
