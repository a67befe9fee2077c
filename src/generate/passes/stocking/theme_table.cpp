#include "generate/passes/stocking/theme_table.hpp"

#include "base/wording.hpp"
#include "generate/passes/stocking/theme_fields.hpp"

namespace undercroft::stocking {
namespace {

std::vector<std::string> ruling_names() {
    std::vector<std::string> known = all_names<TerrainKind>();
    known.insert(known.end(), {"wanderers", "searches", "locks"});
    return known;
}

FieldType<StockingTheme> theme_type(const ThemeFields& fields) {
    using Theme = StockingTheme;
    const auto phrases = fields.phrases();
    const ListLimits at_least_one{.advice_if_empty = "Give it an entry, or take it out."};
    const auto grades =
        fields.grades({.advice_if_empty = R"(Give it lists from the least up, as in [["a rat"], ["a bear"]].)"});
    return record_type<Theme>(
        UnknownFields::refused("is not known here."),
        {{&Theme::based_on, {.name = "based_on", .help = "The theme that gives whatever this leaves out."}},
         {&Theme::purposes,
          list_type(fields.purpose(), {.advice_if_empty = R"(Add one such as {"name": "cellar"}.)"}),
          {.name = "purposes",
           .help = "What rooms are for, the size in cells and the place that suit each, and its furniture."}},
         {&Theme::builders,
          list_type(fields.builders(), at_least_one),
          {.name = "builders", .help = "Who made the place."}},
         {&Theme::fates, list_type(fields.fate(), at_least_one), {.name = "fates", .help = "What befell it."}},
         {&Theme::holders,
          list_type(fields.holders(), at_least_one),
          {.name = "holders", .help = "Who holds it now, or would like to."}},
         {&Theme::wants, list_type(fields.want(), at_least_one), {.name = "wants", .help = "What their master wants."}},
         {&Theme::prizes,
          list_type(fields.prize(), at_least_one),
          {.name = "prizes", .help = "What the players come for."}},
         {&Theme::people,
          entries_type(bare_phrase_type(), at_least_one),
          {.name = "people", .help = "What {name} may be."}},
         {&Theme::names, phrases, {.name = "names", .help = "Titles for a dungeon that was given none."}},
         {&Theme::stories, phrases, {.name = "stories", .help = "The line under the title, in place of the want's."}},
         {&Theme::hooks, fields.phrases({"reward"}), {.name = "hooks", .help = "Why the players come."}},
         {&Theme::feuds,
          fields.phrases({"rival", "rivals"}),
          {.name = "feuds", .help = "Why two factions are at odds."}},
         {&Theme::keepsakes, phrases, {.name = "keepsakes", .help = "What is left of the founder."}},
         {&Theme::weaknesses, phrases, {.name = "weaknesses", .help = "What the keepsake tells of the master."}},
         {&Theme::rumours,
          fields.named_lists(all_names<RumourKind>(), {"room"}),
          {.name = "rumours", .help = "What is said of a room, by what it holds."}},
         {&Theme::rulings,
          fields.named_lists(ruling_names(), {"search", "secret", "pick", "force", "damage"}),
          {.name = "rulings", .help = "How searches, wanderers and each terrain are played."}},
         {&Theme::vermin, fields.creatures(), {.name = "vermin", .help = "The creatures that belong to no faction."}},
         {&Theme::monsters,
          grades,
          {.name = "monsters", .help = "Lists of monsters, from the mildest to the worst, in place of the factions'."}},
         {&Theme::masters,
          phrases,
          {.name = "masters", .help = "Who waits in the goal, in place of the holders' leader."}},
         {&Theme::doings, phrases, {.name = "doings", .help = "What a monster of no faction is doing."}},
         {&Theme::roaming, phrases, {.name = "roaming", .help = "What a wandering monster is doing."}},
         {&Theme::devices,
          entries_type(fields.device()),
          {.name = "devices", .help = "Traps, each with a sign, a trigger and an effect."}},
         {&Theme::traps,
          grades,
          {.name = "traps", .help = "Lists of traps, from the mildest to the worst, in place of the devices."}},
         {&Theme::treasure,
          grades,
          {.name = "treasure", .help = "Lists of treasure, from the poorest to the richest."}},
         {&Theme::hiding, phrases, {.name = "hiding", .help = "Where treasure lies."}},
         {&Theme::curiosities,
          entries_type(fields.curiosity()),
          {.name = "curiosities", .help = "Objects that do something."}},
         {&Theme::oddities,
          phrases,
          {.name = "oddities", .help = "Sentences on things to meddle with, in place of the curiosities."}},
         {&Theme::dressing,
          list_type(fields.dressing()),
          {.name = "dressing", .help = "Rubble, pools and the like, which any room may have."}},
         {&Theme::pieces,
          fields.named_lists({}),
          {.name = "pieces", .help = "What is read aloud after each kind of furniture."}},
         {&Theme::air, phrases, {.name = "air", .help = "A sight, sound or smell for each room."}},
         {&Theme::empty, phrases, {.name = "empty", .help = "Why an empty room is empty."}},
         {&Theme::inscriptions,
          fields.phrases({"word"}),
          {.name = "inscriptions", .help = "How a room shows its word of a text."}},
         {&Theme::floor,
          choice_type<FloorType>(),
          {.name = "floor", .help = "For every room whose purpose gives none."}},
         {&Theme::walls,
          choice_type<WallStyle>(),
          {.name = "wall_style", .help = "For every room whose purpose gives none."}},
         {&Theme::secret_doors,
          entries_type(fields.secret_door(), at_least_one),
          {.name = "secret_doors", .help = "Their clues, and how they open."}},
         {&Theme::locks,
          fields.named_lists(all_names<Barrier>(), {"emblem"}),
          {.name = "locks", .help = "What each kind of lock is like."}},
         {&Theme::emblems,
          entries_type(bare_phrase_type(), at_least_one),
          {.name = "emblems", .help = "What marks a locked door and its key."}},
         {&Theme::hints,
          fields.phrases({"key", "room"}),
          {.name = "hints", .help = "What a lock tells of its key and its room."}},
         {&Theme::bare_hints,
          fields.phrases({"key"}),
          {.name = "bare_hints", .help = "The same, for a key in no room of this map."}},
         {&Theme::key_places, phrases, {.name = "key_places", .help = "Where a key lies."}},
         {&Theme::lore,
          fields.lore(),
          {.name = "lore", .help = "Names picked once for a dungeon, which any phrase can use in braces."}}});
}

/// A list's number seeds its shuffle. The first is for the empty list of `list_named`.
void number_lists(StockingTheme& theme) {
    theme.list_count = 1;
    const auto number = [&](auto&... lists) { ((lists.number = theme.list_count++), ...); };
    number(theme.devices, theme.curiosities, theme.secret_doors, theme.people, theme.names, theme.stories, theme.hooks,
           theme.feuds, theme.keepsakes, theme.weaknesses, theme.air, theme.empty, theme.inscriptions, theme.doings,
           theme.roaming, theme.hiding, theme.masters, theme.oddities, theme.emblems, theme.hints, theme.bare_hints,
           theme.key_places);
    for (GradedPhrases* grades : {&theme.treasure, &theme.monsters, &theme.traps}) {
        for (PhraseList& grade : *grades) number(grade);
    }
    for (NamedValues<PhraseList>* lists : {&theme.rumours, &theme.rulings, &theme.pieces, &theme.locks}) {
        for (auto& [name, list] : *lists) number(list);
    }
    for (Builders& builders : theme.builders) number(builders.sites);
    for (Fate& fate : theme.fates) number(fate.epithets, fate.marks);
    for (Holders& holders : theme.holders) number(holders.foes, holders.looks, holders.doings, holders.signs);
    for (Want& want : theme.wants) number(want.lines);
    for (RoomPurpose& purpose : theme.purposes) number(purpose.looks);
    for (RoomDressing& dressing : theme.dressing) number(dressing.looks);
}

void index_purposes(StockingTheme& theme) {
    for (int index = 0; index < std::ssize(theme.purposes); ++index)
        theme.purpose_index.emplace(plain_purpose_name(theme.purposes[index].name), index);
    for (int index = 0; index < std::ssize(theme.purposes); ++index) {
        for (const std::string& other : theme.purposes[index].also)
            theme.purpose_index.emplace(plain_purpose_name(other), index);
    }
}

}  // namespace

std::string plain_purpose_name(std::string_view name) {
    std::string plain = ascii_lower(name);
    std::ranges::replace(plain, '_', ' ');
    return plain;
}

const TypedTable<StockingTheme>& theme_table() {
    static const TypedTable table(
        theme_type({}), {.name = "stocking",
                         .help = "Each member replaces the theme's table of that name. Lore is added to the theme's."});
    return table;
}

StockingTheme read_theme(const Field& theme, ThemeName name, const std::vector<std::string>& creatures) {
    std::vector<std::string> lore;
    for (const auto& list : ThemeFields().lore().read(theme["lore"])) lore.push_back(list.first);
    StockingTheme read = theme_type({std::move(lore), creatures}).read(theme);
    const auto is_unsuited = [&](const ThemePart& part) { return !part.suits(name); };
    std::erase_if(read.devices.all, is_unsuited);
    std::erase_if(read.curiosities.all, is_unsuited);
    number_lists(read);
    index_purposes(read);
    return read;
}

}  // namespace undercroft::stocking
