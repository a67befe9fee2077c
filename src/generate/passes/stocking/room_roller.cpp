#include "generate/passes/stocking/room_roller.hpp"

#include "base/wording.hpp"
#include "generate/passes/stocking/room_air.hpp"
#include "model/describe.hpp"
#include "model/read_aloud.hpp"
#include "model/room_template.hpp"

namespace undercroft::stocking {
namespace {

constexpr int oddity_chance = 22;
constexpr int sign_chance = 40;
/// In cells. Furniture is enough for a smaller room.
constexpr int least_dressed = 24;
/// Shorter words of a text, such as "of" and "the", are not worth showing.
constexpr size_t shortest_inscription = 5;

/// Each has its own random stream, so that one slider leaves the others alone.
enum class RoomRoll : uint8_t { purpose, emptiness, furniture, dressing, oddity, monster, trap, treasure, signs };

/// A room has only one.
bool tells_of_smell(std::string_view text) {
    return std::ranges::any_of(names("smell", "stink", "reek", "incense"),
                               [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

/// Such a sentence cannot be true of a floor that is under water.
bool tells_of_dry_floor(std::string_view text) {
    return std::ranges::any_of(
        names("floor", "underfoot", "paving", "dust", "Dust", "Dry ", "prints", "ankle", " lie", "every step"),
        [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

bool is_under_water(const Room& room, const TerrainPlan& terrain) {
    int wet = 0;
    for (const Rect rect : cells_of(room)) {
        for (const Point at : intersection(rect, terrain.area())) {
            const std::optional<TerrainKind> kind = terrain.at(at).kind;
            wet += kind == TerrainKind::water || kind == TerrainKind::deep_water;
        }
    }
    return wet >= 0.6 * room.area_in_cells();
}

/// A flooded room takes a later turn, which no other room has, until one suits it.
std::string air_for(const StockingContext& context, const StockingTheme& theme, int64_t nth, bool is_flooded) {
    constexpr int most_tries = 8;
    std::string air = air_of(context, theme, nth);
    for (int tries = 1; is_flooded && tries < most_tries && tells_of_dry_floor(air); ++tries)
        air = air_of(context, theme, nth + int64_t{tries} * context.turn_count);
    return air;
}

Random stream_of(const Random& room, RoomRoll kind) {
    return room.fork(static_cast<int>(kind));
}

}  // namespace

const StockingTheme& theme_for(const StockingContext& context, const Room& room, const std::string& purpose) {
    const bool is_cave = room.is_cave() && (purpose.empty() || context.cave_theme->purpose_named(purpose));
    return is_cave ? *context.cave_theme : context.theme;
}

RoomRoller::RoomRoller(const StockingContext& context, const PlacementContext& placement, int level,
                       std::vector<Feature>& placed, const Random& random)
    : context_(context),
      settings_(context.settings),
      placement_(placement),
      level_(level),
      placed_(placed),
      usual_(context.theme, context.story, random),
      cave_(*context.cave_theme, context.story, random) {}

bool RoomRoller::holds(RoomId id, ObjectRole role) const {
    return std::ranges::any_of(placement_.features[id], [&](const Feature* feature) { return feature->is(role); });
}

bool RoomRoller::claim(const RoomPurpose& purpose, const Room& room, RoomPosition position) {
    if (purpose.position == RoomPosition::start && position != RoomPosition::start) return false;
    const std::string word = ascii_lower(given_name(room));
    return claims_.try_emplace(&purpose, word).first->second == word;
}

RoomText RoomRoller::roll(RoomId id, const std::string& given, int64_t nth, const Random& random) {
    const Level& level = placement_.level;
    const Room& room = level.rooms[id];
    const RoomPosition position = position_of(context_, placement_, {level_, id});
    RoomText text{given.empty() ? room.design.value_or("") : given};
    Pickers& pickers = &theme_for(context_, room, text.purpose) == &context_.theme ? usual_ : cave_;
    const RoomPurpose* cued = given.empty() ? cued_purpose(pickers.theme, room) : pickers.theme.purpose_named(given);
    if (cued && given.empty() && room.source && room.name.empty() && !room.design && !claim(*cued, room, position))
        cued = nullptr;
    if (cued) pickers.purposes.count_use_of(*cued);
    const RoomPurpose* purpose = cued || !text.purpose.empty()
                                     ? cued
                                     : &pickers.purposes.pick(room, position, stream_of(random, RoomRoll::purpose));
    if (text.purpose.empty()) text.purpose = purpose->name;
    text.rolled = purpose;

    // A template is furnished only if it gives a purpose and no objects.
    const bool is_unfinished = is_from_template(room) && !given.empty() && !holds(id, ObjectRole::fixture);
    const bool furnished = (room.design && !is_unfinished) || level.lattice || holds(id, ObjectRole::furniture);
    const auto is_here = [&](const auto& part) { return part.second == RoomRef{level_, id}; };
    const bool empty = stream_of(random, RoomRoll::emptiness).chance(settings_.empty_rooms) &&
                       !holds(id, ObjectRole::reward) && std::ranges::none_of(context_.territory.story_rooms, is_here);
    const bool bare = empty && !furnished && !cued && given.empty() && position != RoomPosition::start;
    const size_t first = placed_.size();
    RoomPlacer placer(placement_, id, placed_);
    if (purpose && !bare && !furnished)
        placer.arrange(purpose->furnishing, settings_.furniture, stream_of(random, RoomRoll::furniture));
    if (context_.wants_words) {
        if (!room.description.empty() && room.purpose == given) {
            text.description = room.description;
        } else if (bare || purpose) {
            add_sentence(text.description, pickers.phrases.pick(bare ? pickers.theme.empty : purpose->looks));
        }
        const bool is_flooded = !level.terrain.empty() && is_under_water(room, placement_.terrain);
        add_sentence(text.description, air_for(context_, pickers.theme, nth, is_flooded));
        add_signs(id, cued != nullptr, is_flooded, stream_of(random, RoomRoll::signs), text);
    }
    if (!level.lattice && !keeps_template_look(level, room) && (bare || room.area_in_cells() >= least_dressed))
        dress(pickers, placer, bare, stream_of(random, RoomRoll::dressing), text);
    if (context_.wants_words) describe_pieces(first);
    if (empty) return text;
    add_oddity(room, placer, stream_of(random, RoomRoll::oddity), text);
    add_encounters(id, placer, position, random);
    return text;
}

void RoomRoller::dress(Pickers& pickers, RoomPlacer& placer, bool bare, Random random, RoomText& text) const {
    const bool is_masonry = pickers.theme.walls != WallStyle::timber && pickers.theme.walls != WallStyle::rock;
    if (random.chance(bare ? settings_.furniture * 3 / 2 : settings_.furniture / 3) && is_masonry)
        placer.raise_pillars();
    if (pickers.theme.dressing.empty() || !random.chance(settings_.furniture * (bare ? 3 : 1) / 2)) return;
    const RoomDressing& dressing = random.pick(pickers.theme.dressing);
    if (placer.scatter(dressing.kind, dressing.size, random) && context_.wants_words)
        add_sentence(text.description, pickers.phrases.pick(dressing.looks));
}

/// The first piece that the theme has words for, which is mostly the one in the place of honour.
void RoomRoller::describe_pieces(size_t first) {
    for (Feature& piece : std::span(placed_).subspan(first)) {
        piece.description = usual_.phrases.pick(list_named(context_.theme.pieces, piece.kind->name));
        if (!piece.description.empty()) return;
    }
}

void RoomRoller::add_signs(RoomId id, bool is_cued, bool is_flooded, Random random, RoomText& text) {
    const Room& room = placement_.level.rooms[id];
    const std::optional<uint8_t> faction = context_.territory.at({level_, id}).faction;
    if (faction && context_.theme.monsters.empty() && random.chance(sign_chance)) {
        const std::string sign = usual_.phrases.pick(context_.story.factions[*faction]->signs);
        const bool clashes =
            (tells_of_smell(sign) && tells_of_smell(text.description)) || (is_flooded && tells_of_dry_floor(sign));
        if (!clashes) add_sentence(text.description, sign);
    }
    if (const std::string word = room.source && !is_cued ? given_name(room) : ""; word.size() >= shortest_inscription)
        add_sentence(text.description, usual_.phrases.pick(context_.theme.inscriptions, {{"word", word}}));
}

void RoomRoller::add_oddity(const Room& room, RoomPlacer& placer, Random random, RoomText& text) {
    const StockingTheme& theme = context_.theme;
    if (!random.chance(oddity_chance)) return;
    if (!theme.oddities.all.empty()) {
        if (!context_.wants_words) return;
        add_sentence(text.note, usual_.phrases.pick(theme.oddities));
        add_sentence(text.description, text.note);
        return;
    }
    if (theme.curiosities.all.empty() || settings_.furniture == 0 || keeps_template_look(placement_.level, room))
        return;
    const Curiosity& curiosity = usual_.phrases.next(theme.curiosities);
    const bool placed = placement_.level.lattice
                            ? placer.put_anywhere({.kind = placement_.objects[curiosity.name], .stocked = true},
                                                  random.chance(50), random)
                            : placer.scatter(curiosity.name, placement_.objects[curiosity.name]->depth, random);
    if (!placed || !context_.wants_words) return;
    std::string effect = usual_.phrases.fill(curiosity.effect);
    if (effect.empty()) return;
    placed_.back().description = usual_.phrases.fill(curiosity.looks);
    placed_.back().details = {{DetailKind::effect, std::move(effect)}};
}

void RoomRoller::add_encounters(RoomId id, RoomPlacer& placer, RoomPosition position, const Random& random) {
    RoomEncounters room = encounters(id, placer);
    const bool is_start = position == RoomPosition::start;
    const bool is_hidden = position == RoomPosition::hidden;
    Random monster = stream_of(random, RoomRoll::monster);
    const bool guarded = !room.has_leader() && !is_start && monster.chance(settings_.monsters);
    if (guarded) room.add_monster(monster);
    if (Random trap = stream_of(random, RoomRoll::trap); !is_start && trap.chance(settings_.traps)) room.add_trap(trap);
    Random treasure = stream_of(random, RoomRoll::treasure);
    if (treasure.chance(settings_.treasure * (is_hidden ? 4 : 1)) && !holds(id, ObjectRole::reward))
        room.add_treasure(treasure, 10 * (guarded || room.has_leader()) + 15 * is_hidden);
}

}  // namespace undercroft::stocking
