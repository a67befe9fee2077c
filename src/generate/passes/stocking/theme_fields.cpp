#include "generate/passes/stocking/theme_fields.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"
#include "model/object_catalog.hpp"

namespace undercroft::stocking {
namespace {

constexpr UnknownFields not_known_here = UnknownFields::refused("is not known here.");
constexpr std::string_view write_something = "Write something, or take it out.";
constexpr FieldPresence needed = FieldPresence::required;

/// The names that a phrase may have in braces. Nothing allows any.
using KnownNames = std::optional<std::vector<std::string>>;

void check_braces(const Field& field, std::string_view phrase, const KnownNames& known, std::string_view why) {
    for (size_t open = 0; (open = phrase.find_first_of("{}", open)) != std::string_view::npos;) {
        const size_t close = phrase.find_first_of("{}", open + 1);
        if (phrase[open] != '{' || close == std::string_view::npos || phrase[close] != '}')
            field.fail("has a brace without its partner. Write choices as {this|that}, never one inside another.");
        const std::string_view inside = phrase.substr(open + 1, close - open - 1);
        if (known && inside.find('|') == std::string_view::npos && std::ranges::count(*known, inside) == 0)
            field.fail(fmt::format("names '{}', which {}. {}", shortened(inside), why,
                                   known->empty() ? "Write it out." : suggestion(inside, *known)));
        open = close + 1;
    }
}

FieldType<std::string> checked_phrase(KnownNames known, std::string_view why = "is not known yet when this is filled") {
    const auto shared = std::make_shared<const KnownNames>(std::move(known));
    return text_type(write_something).then([shared, why](const Field& field, const std::string& phrase) {
        check_braces(field, phrase, *shared, why);
    });
}

/// The pass counts on some kinds to mean what they say.
FieldType<std::string> furniture_type() {
    return feature_kind_type(write_something).then([](const Field& field, const std::string& kind) {
        if (const ObjectKind object(kind); !object->is_scenery() && object->role != ObjectRole::unknown)
            field.fail(fmt::format("cannot be '{}', which is no furniture. Choose another kind.", kind));
    });
}

FieldType<CellRange> cell_range_type() {
    const FieldType<int> cells = whole_type(0, INT32_MAX);
    return tuple_type<CellRange>(
               {{&CellRange::least, cells, {.name = "least"}}, {&CellRange::most, cells, {.name = "most"}}})
        .then([](const Field& field, CellRange range) { field.items()[1].integer(range.least, INT32_MAX); });
}

/// A part's own fields, after those that all parts have.
template <class Part>
FieldType<Part> part_type(std::vector<RecordField<Part>> own, const std::string& called = "name",
                          const FieldType<std::string>& name = text_type(write_something)) {
    std::vector<std::string> themes = all_names<ThemeName>();
    themes.erase(themes.begin());
    std::vector<RecordField<Part>> fields{{&Part::name, name, {.name = called, .presence = needed}},
                                          {&Part::themes,
                                           list_type(choice_type<ThemeName>(themes)),
                                           {.name = "in", .help = "The themes that it suits. Empty means all."}}};
    std::ranges::move(own, std::back_inserter(fields));
    return record_type<Part>(not_known_here, std::move(fields));
}

}  // namespace

FieldType<std::string> bare_phrase_type() {
    return checked_phrase(std::vector<std::string>());
}

FieldType<std::string> ThemeFields::phrase(const std::vector<std::string>& more) const {
    KnownNames known = lore_;
    if (known) {
        known->insert(known->end(), story_words.begin(), story_words.end());
        known->insert(known->end(), more.begin(), more.end());
        known->emplace_back("name");
    }
    return checked_phrase(std::move(known), "is not in the lore");
}

FieldType<PhraseList> ThemeFields::phrases(const std::vector<std::string>& more, ListLimits limits) const {
    return entries_type(phrase(more), limits);
}

FieldType<GradedPhrases> ThemeFields::grades(ListLimits limits) const {
    return list_type(phrases({}, {.advice_if_empty = "Give it a phrase, or take it out."}), limits);
}

FieldType<NamedValues<PhraseList>> ThemeFields::named_lists(const std::vector<std::string>& allowed,
                                                            const std::vector<std::string>& more) const {
    return map_type(phrases(more)).then([allowed](const Field& field, const NamedValues<PhraseList>&) {
        if (!allowed.empty()) field.refuse_others(allowed, "is not known here.");
    });
}

FieldType<NamedValues<std::vector<std::string>>> ThemeFields::lore() const {
    return map_type(list_type(text_type(write_something), {.advice_if_empty = "Give it a phrase."}))
        .then([](const Field& all, const NamedValues<std::vector<std::string>>&) {
            for (const auto& [name, list] : all.members()) {
                KnownNames known = std::vector<std::string>{"name"};
                if (std::ranges::count(story_words, name) == 0)
                    known->insert(known->end(), story_words.begin(), story_words.end());
                for (const Field& entry : list.items())
                    check_braces(entry, entry.text(), known, "is not known yet when this is filled");
            }
        });
}

FieldType<std::vector<std::string>> ThemeFields::creatures() const {
    const auto check = [known = std::make_shared<const KnownNames>(creatures_)](const Field& field,
                                                                                const std::string& name) {
        if (*known && std::ranges::count(**known, name) == 0)
            field.fail(
                fmt::format("is '{}', which is not in the bestiary. {}", shortened(name), suggestion(name, **known)));
    };
    return list_type(text_type(write_something).then(check),
                     {.advice_if_empty = R"(Name a family or a profile, such as "undead" or "wolf".)"});
}

FieldType<std::string> ThemeFields::naming() const {
    return checked_phrase(std::vector<std::string>{"name"});
}

FieldType<PhraseList> ThemeFields::namings() const {
    return entries_type(naming(), {.advice_if_empty = "Give it a phrase."});
}

FieldType<RoomPurpose> ThemeFields::purpose() const {
    const auto in_furnishing = [](auto member) {
        return [member](auto& purpose) -> auto& {
            return purpose.furnishing.*member;
        };
    };
    const auto name = text_type(write_something);
    const auto kind = furniture_type();
    return record_type<RoomPurpose>(
        not_known_here,
        {{&RoomPurpose::name, name, {.name = "name", .presence = needed}},
         {&RoomPurpose::also,
          list_type(name),
          {.name = "also", .help = "Its other names, and words that call for it."}},
         {&RoomPurpose::cells, cell_range_type(), {.name = "cells", .help = "The least and most floor."}},
         {&RoomPurpose::position, {.name = "place", .help = "Where such a room lies."}},
         {&RoomPurpose::weight, whole_type(0, 1000), {.name = "weight", .help = "How often it is picked."}},
         {&RoomPurpose::looks, phrases(), {.name = "looks", .help = "Sentences to describe it."}},
         {&RoomPurpose::floor, choice_type<FloorType>(), {.name = "floor", .help = "What its floor is made of."}},
         {&RoomPurpose::walls, choice_type<WallStyle>(), {.name = "wall_style", .help = "What its walls are made of."}},
         {in_furnishing(&FurniturePlan::head), kind, {.name = "head", .help = "For the wall furthest from the doors."}},
         {in_furnishing(&FurniturePlan::flank), kind, {.name = "flank", .help = "For either side of the head."}},
         {in_furnishing(&FurniturePlan::centre), kind, {.name = "centre", .help = "For the middle of the floor."}},
         {in_furnishing(&FurniturePlan::rows), kind, {.name = "rows", .help = "To stand in pairs down the room."}},
         {in_furnishing(&FurniturePlan::walls), list_type(kind), {.name = "walls", .help = "To line the walls."}},
         {in_furnishing(&FurniturePlan::corners),
          list_type(kind),
          {.name = "corners", .help = "To heap in corners."}}});
}

FieldType<RoomDressing> ThemeFields::dressing() const {
    return record_type<RoomDressing>(
        not_known_here, {{&RoomDressing::kind, furniture_type(), {.name = "kind", .presence = needed}},
                         {&RoomDressing::size, whole_type(1, 8), {.name = "size", .help = "The most cells across."}},
                         {&RoomDressing::looks, phrases(), {.name = "looks", .help = "Sentences to describe it."}}});
}

FieldType<Builders> ThemeFields::builders() const {
    return part_type<Builders>(
        {{&Builders::order, naming(), {.name = "order", .help = "What they were called.", .presence = needed}},
         {&Builders::founder, naming(), {.name = "founder", .help = "Who led them.", .presence = needed}},
         {&Builders::sites, namings(), {.name = "sites", .help = "Nouns for the place.", .presence = needed}},
         {&Builders::built, phrase(), {.name = "built", .help = "Why they made it.", .presence = needed}}});
}

FieldType<Fate> ThemeFields::fate() const {
    return part_type<Fate>(
        {{&Fate::needs, {.name = "needs", .help = "The terrain or the climate that the map must have."}},
         {&Fate::epithets, namings(), {.name = "epithets", .help = "Adjectives for the title.", .presence = needed}},
         {&Fate::befell, phrase(), {.name = "befell", .help = "What happened.", .presence = needed}},
         {&Fate::marks, phrases(), {.name = "marks", .help = "Sentences on the traces that it left in rooms."}}});
}

FieldType<Holders> ThemeFields::holders() const {
    const auto check = [known = std::make_shared<const KnownNames>(creatures_)](const Field& field,
                                                                                const NamedValues<std::string>&) {
        if (*known) field.refuse_others(**known, "is not in the bestiary.");
    };
    const auto words = map_type(text_type(write_something)).then(check);
    return part_type<Holders>(
        {{&Holders::called, naming(), {.name = "called", .help = "Their name, in the plural.", .presence = needed}},
         {&Holders::foes, namings(), {.name = "foes", .help = "Names for their leader.", .presence = needed}},
         {&Holders::looks, phrases(), {.name = "looks", .help = "What follows the leader's kind."}},
         {&Holders::leaders, creatures(), {.name = "leaders", .help = "What the leader may be.", .presence = needed}},
         {&Holders::troops, creatures(), {.name = "troops", .help = "What the rest may be.", .presence = needed}},
         {&Holders::words, words, {.name = "words", .help = "Your own name for a profile."}},
         {&Holders::manner, phrase(), {.name = "manner", .help = "How they fight and how they parley."}},
         {&Holders::offer,
          phrase({"rival", "rivals"}),
          {.name = "offer", .help = "What they offer the players, as rivals."}},
         {&Holders::doings, phrases(), {.name = "doings", .help = "What they are found doing."}},
         {&Holders::signs, phrases(), {.name = "signs", .help = "Sentences on how their territory shows."}}});
}

FieldType<Want> ThemeFields::want() const {
    return part_type<Want>(
        {{&Want::plot, phrase(), {.name = "plot", .help = "What the master means to do.", .presence = needed}},
         {&Want::doing, phrase(), {.name = "doing", .help = "What the master is found doing."}},
         {&Want::bargain, phrase(), {.name = "bargain", .help = "What the master would take instead of a fight."}},
         {&Want::outcome, phrase(), {.name = "outcome", .help = "What happens if nobody acts."}},
         {&Want::lines, phrases(), {.name = "lines", .help = "For under the title."}}});
}

FieldType<Prize> ThemeFields::prize() const {
    return part_type<Prize>({{&Prize::called, naming(), {.name = "called", .help = "Its name.", .presence = needed}},
                             {&Prize::looks, phrase(), {.name = "looks", .help = "What it is."}},
                             {&Prize::power, phrase(), {.name = "power", .help = "What it does."}}});
}

FieldType<Device> ThemeFields::device() const {
    return part_type<Device>(
        {{&Device::sign, phrase(), {.name = "sign", .help = "What gives it away.", .presence = needed}},
         {&Device::trigger, phrase(), {.name = "trigger", .help = "What sets it off.", .presence = needed}},
         {&Device::effect, phrase(), {.name = "effect", .help = "What it does.", .presence = needed}},
         {&Device::counter, phrase(), {.name = "counter", .help = "How it is made safe."}},
         {&Device::save, {.name = "save", .help = "What its victim must do."}},
         {&Device::harmless, {.name = "harmless", .help = "It does no damage itself."}}},
        "name", phrase());
}

FieldType<Curiosity> ThemeFields::curiosity() const {
    return part_type<Curiosity>(
        {{&Curiosity::looks,
          phrase(),
          {.name = "looks", .help = "What is read aloud after its kind.", .presence = needed}},
         {&Curiosity::effect, phrase(), {.name = "effect", .help = "What it does.", .presence = needed}}},
        "kind", furniture_type());
}

FieldType<SecretDoor> ThemeFields::secret_door() const {
    return record_type<SecretDoor>(
        not_known_here,
        {{&SecretDoor::clue, phrase(), {.name = "clue", .help = "What gives it away.", .presence = needed}},
         {&SecretDoor::release, phrase(), {.name = "release", .help = "How it opens.", .presence = needed}}});
}

}  // namespace undercroft::stocking
