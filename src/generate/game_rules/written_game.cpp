#include "generate/game_rules/written_game.hpp"

#include "base/embedded.hpp"
#include "base/wording.hpp"
#include "generate/game_rules/phrase.hpp"

namespace undercroft::game_rules {
namespace {

constexpr int highest_rank = 27;
constexpr FieldPresence required = FieldPresence::required;

FieldType<std::string> phrase_type(const std::vector<std::string>& blanks) {
    return text_type().then(
        [blanks](const Field& field, const std::string& text) { require_blanks(text, blanks, field); });
}

/// A field for each value of the enum.
template <class Enum, class T, size_t Count = names_of(Enum{}).size()>
std::vector<RecordField<std::array<T, Count>>> fields_by(const FieldType<T>& type) {
    std::vector<RecordField<std::array<T, Count>>> fields;
    for (const std::string& name : all_names<Enum>()) {
        const auto item = [i = fields.size()](auto& all) -> auto& {
            return all[i];
        };
        fields.emplace_back(item, type, FieldDescription{.name = name});
    }
    return fields;
}

FieldType<LevelRow> level_row_type() {
    const auto three = [](const auto& type) { return tuple_type(fields_by<Difficulty>(type)); };
    const auto rises = [](const Field& field, const ByDifficulty<int>& budget) {
        if (!std::ranges::is_sorted(budget)) field.fail("must run from the least to the most. Put it in that order.");
    };
    return record_type<LevelRow>(
        UnknownFields::refused(),
        {{&LevelRow::level,
          whole_type(1, highest_party_level),
          {.name = "level", .help = "The lowest party level that this row is for.", .presence = required}},
         {&LevelRow::budget,
          three(whole_type(1, 1'000'000)).then(rises),
          {.name = "budget", .help = "The XP that an encounter may cost, for each character.", .presence = required}},
         {&LevelRow::check,
          three(whole_type(1, 999)),
          {.name = "check", .help = "The number for finding, opening or disarming a thing.", .presence = required}},
         {&LevelRow::save,
          three(whole_type(0, 999)),
          {.name = "save", .help = "The number for avoiding a sprung trap.", .presence = required}},
         {&LevelRow::damage,
          three(text_type("Give dice, such as 2d6.")),
          {.name = "damage", .help = "What a trap does.", .presence = required}},
         {&LevelRow::treasure,
          whole_type(1, 1'000'000),
          {.name = "treasure", .help = "The worth of an ordinary find, for each character.", .presence = required}}},
        {.budget = {1, 1, 1},
         .check = {10, 15, 20},
         .save = {10, 15, 20},
         .damage = {"1d6", "2d6", "3d6"},
         .treasure = 1});
}

void check_level_order(const Field& field, const std::vector<LevelRow>& rows) {
    if (!rows.empty() && rows[0].level != 1) field.items()[0]["level"].fail("must be 1, since it is the first row.");
    for (size_t i = 1; i < rows.size(); ++i) {
        if (rows[i].level <= rows[i - 1].level)
            field.items()[i]["level"].fail("must be above that of the row before. Put the rows in order.");
    }
}

std::vector<std::string> trait_blanks() {
    std::vector<std::string> blanks = all_names<Save>();
    blanks.insert(blanks.end(), {"damage", "heavy_damage"});
    return blanks;
}

FieldType<Wording> wording_type() {
    const UnknownFields refused = UnknownFields::refused();
    return record_type<Wording>(
        refused,
        {{&Wording::monster,
          {.name = "monster", .help = "A stat line, with figures in braces: Armour {ac}, {hp} hits"}},
         {&Wording::trap,
          phrase_type({"notice_dc", "disarm_dc", "dc", "save", "damage"}),
          {.name = "trap", .help = "A trap's line, from {notice_dc}, {disarm_dc}, {dc}, {save} and {damage}."}},
         {&Wording::harmless_trap,
          phrase_type({"notice_dc", "disarm_dc", "dc", "save"}),
          {.name = "harmless_trap", .help = "The same for a trap that does no damage."}},
         {&Wording::coin, {.name = "coin", .help = "What treasure is counted in."}},
         {&Wording::save,
          phrase_type({"dc", "save"}),
          {.name = "save", .help = "How a creature's trait asks for a save, from {dc} and {save}."}},
         {&Wording::saves,
          record_type(refused, fields_by<Save>(text_type())),
          {.name = "saves", .help = "What the game calls each way to avoid a trap."}},
         {&Wording::checks,
          record_type(refused, fields_by<Check>(phrase_type({"dc"}))),
          {.name = "checks", .help = "How it asks for each check, from {dc}."}}});
}

FieldType<NamedValues<Profile>> profiles_type() {
    const FieldType<Profile> profile = record_type<Profile>(
        UnknownFields::refused(),
        {{&Profile::name,
          text_type("Give it a name."),
          {.name = "name", .help = "What one is called.", .presence = required}},
         {&Profile::plural, {.name = "plural", .help = "What several are called, if not the name and an s."}},
         {&Profile::families,
          list_type(text_type("Name a family."), {.most = 16, .advice_if_empty = "Name a family, such as \"undead\"."}),
          {.name = "families", .help = "The families by which a theme asks for it.", .presence = required}},
         {&Profile::rank,
          whole_type(0, highest_rank),
          {.name = "rank", .help = "From 0 for a rat to 27 for the oldest dragon.", .presence = required}},
         {&Profile::leads, {.name = "leads", .help = "It makes a good master."}},
         {&Profile::alone, {.name = "alone", .help = "It comes in numbers only where nothing else will do."}},
         {&Profile::attack, {.name = "attack", .help = "What it strikes with, such as \"bite\"."}},
         {&Profile::moves, {.name = "moves", .help = "How it moves if not only on foot, such as \"flies\"."}},
         {&Profile::trait,
          phrase_type(trait_blanks()),
          {.name = "trait",
           .help = "What sets it apart. It may use {dodge}, {endure}, {resist}, {damage} and {heavy_damage}."}}});
    return map_type(profile);
}

void check_rank_name(const std::string& name, const Field& field) {
    for (int rank = 0; rank <= highest_rank; ++rank) {
        if (name == std::to_string(rank)) return;
    }
    field.fail(fmt::format("is not a rank. Use a whole number from 0 to {}.", highest_rank));
}

void check_phrases(const Field& field, const MonsterFigures& figures) {
    if (!figures.attack.empty()) require_blanks(figures.attack, {"attack"}, field["attack"]);
    if (!figures.trait.empty()) require_blanks(figures.trait, trait_blanks(), field["trait"]);
}

void require_xp(const Field& field, const MonsterFigures& figures) {
    if (!figures.xp) field.fail("has no 'xp'. Add what one such creature takes from an encounter's budget.");
}

void check_monster_ids(const Field& field, const WrittenGame& game) {
    if (game.monsters.empty()) return;
    std::vector<std::string> ids;
    for (const auto& [id, profile] : bestiary()) ids.push_back(id);
    for (const auto& [id, profile] : game.profiles) ids.push_back(id);
    for (const auto& [id, figures] : field["monsters"].members()) {
        if (std::ranges::count(ids, id) > 0) continue;
        const std::optional<std::string> nearest = nearest_name(id, ids);
        figures.fail("is not in the bestiary. " +
                     (nearest ? fmt::format("Did you mean '{}'?", *nearest) : "Describe it under 'profiles'."));
    }
}

/// Every creature has at least the figures of some rank, and a trait may be left empty.
void check_monster_wording(const Field& field, const WrittenGame& game, const NamedValues<MonsterFigures>& ranks) {
    if (game.wording.monster.empty()) return;
    const Field place = field["wording"]["monster"];
    std::vector<std::string> known{"count", "trait"};
    for (const auto& [rank, figures] : ranks) {
        for (const auto& [name, value] : figures_by_name(figures)) {
            if (std::ranges::count(known, name) == 0) known.push_back(name);
        }
    }
    require_blanks(game.wording.monster, known, place);
    for (const auto& [rank, figures] : ranks) {
        const NamedValues<std::string> given = figures_by_name(figures);
        for (const std::string& blank : blanks_of(game.wording.monster, place)) {
            const bool is_given = std::ranges::any_of(given, [&](const auto& figure) { return figure.first == blank; });
            if (!is_given && blank != "count" && blank != "trait")
                place.fail(fmt::format("has {{{}}}, which rank {} does not give. Add it to that rank.", blank, rank));
        }
    }
}

void check_game(const Field& field, const WrittenGame& game) {
    const bool stands_alone = game.based_on == RuleSet::none;
    if (stands_alone && (game.levels.empty() || game.ranks.empty()))
        field.fail(fmt::format("has no '{}'. Add them, or set 'based_on' to 5e or osr.",
                               game.levels.empty() ? "levels" : "ranks"));
    check_monster_ids(field, game);
    check_monster_wording(field, game, game.ranks.empty() ? built_in_game(game.based_on).ranks : game.ranks);
}

WrittenGame read_built_in(RuleSet rules) {
    const std::string path = fmt::format("presets/rules/{}.json", name_of(rules));
    const SharedJson file = parse_json(embedded_file(path));
    return written_game_table().read(Field(*file, path));
}

}  // namespace

const TypedTable<WrittenGame>& written_game_table() {
    static const TypedTable table(
        record_type<WrittenGame>(
            UnknownFields::refused(),
            {{&WrittenGame::name, {.name = "name", .help = "The game's name."}},
             {&WrittenGame::based_on, {.name = "based_on", .help = "The game that gives whatever this leaves out."}},
             {&WrittenGame::credit, {.name = "credit", .help = "What its licence asks to be printed with the key."}},
             {&WrittenGame::wording, wording_type(), {.name = "wording", .help = "How the game says things."}},
             {&WrittenGame::levels,
              list_type(level_row_type(), {.most = highest_party_level}).then(check_level_order),
              {.name = "levels", .help = "Figures by the party's level, for low, moderate and high difficulty."}},
             {&WrittenGame::ranks,
              map_type(monster_figures_type().then(check_phrases).then(require_xp), check_rank_name),
              {.name = "ranks", .help = "By rank, the figures of any creature from that rank up to the next listed."}},
             {&WrittenGame::monsters,
              map_type(monster_figures_type().then(check_phrases)),
              {.name = "monsters", .help = "By profile, the figures in which a creature differs from its rank."}},
             {&WrittenGame::profiles,
              profiles_type(),
              {.name = "profiles", .help = "Creatures to add to the bestiary."}}})
            .then(check_game),
        {.name = "game_rules", .help = "Your own game's figures, used in place of those of 5e or osr."});
    return table;
}

const WrittenGame& built_in_game(RuleSet rules) {
    if (rules == RuleSet::osr) {
        static const WrittenGame osr = read_built_in(RuleSet::osr);
        return osr;
    }
    static const WrittenGame fifth_edition = read_built_in(RuleSet::fifth_edition);
    return fifth_edition;
}

const NamedValues<Profile>& bestiary() {
    static const NamedValues<Profile> profiles = [] {
        const SharedJson file = parse_json(embedded_file("presets/rules/bestiary.json"));
        return profiles_type().read(Field(*file, "bestiary"));
    }();
    return profiles;
}

}  // namespace undercroft::game_rules
