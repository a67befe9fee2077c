#include <set>

#include "generate/game_rules/challenges.hpp"
#include "generate/passes/stocking/map_details.hpp"
#include "model/read_aloud.hpp"

namespace undercroft::stocking {

std::string rulings_of(const Dungeon& dungeon, const Story& story) {
    using game_rules::Check;
    using game_rules::Difficulty;
    std::vector<std::string_view> topics;
    if (!dungeon.wanderers.empty()) topics.emplace_back("wanderers");
    topics.emplace_back("searches");
    std::set<TerrainKind> terrain;
    bool has_locks = false;
    for (const LevelEntry& entry : dungeon.levels) {
        for (const TerrainPatch& patch : entry.level->terrain) {
            if (!patch.key) terrain.insert(patch.kind);
        }
        has_locks |= std::ranges::any_of(entry.level->openings, needs_forcing);
    }
    if (has_locks) topics.emplace_back("locks");
    for (const TerrainKind kind : terrain) topics.push_back(name_of(kind));

    const game_rules::Game& game = *story.game;
    const auto check = [&](Check kind, Difficulty difficulty, std::string_view without_rules) {
        return story.has_rules() ? check_text(game, kind, check_dc(game, story.party(), difficulty))
                                 : std::string(without_rules);
    };
    const std::string search = check(Check::search, Difficulty::low, "ten minutes");
    const std::string secret = check(Check::search, Difficulty::moderate, "twenty minutes");
    const std::string pick = check(Check::pick_lock, Difficulty::moderate, "ten minutes");
    const std::string force = check(Check::force, Difficulty::moderate, "loudly");
    const std::string damage = story.has_rules()
                                   ? game.row(story.party()).damage[static_cast<size_t>(Difficulty::high)] + " damage"
                                   : "a grave wound";
    PhrasePicker picker = story.picker("rulings");
    std::string text;
    for (const std::string_view topic : topics)
        add_sentence(
            text, picker.pick(
                      list_named(story.theme->rulings, topic),
                      {{"search", search}, {"secret", secret}, {"pick", pick}, {"force", force}, {"damage", damage}}));
    return text;
}

}  // namespace undercroft::stocking
