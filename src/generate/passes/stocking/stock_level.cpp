#include "generate/passes/stocking/stock_level.hpp"

#include <fmt/core.h>

#include "analysis/footpath.hpp"
#include "base/wording.hpp"
#include "generate/placement/room_placer.hpp"
#include "model/object_catalog.hpp"
#include "model/room_template.hpp"

namespace undercroft::stocking {
namespace {

/// More than a page has space for, since not every room lies near a margin.
constexpr size_t most_notes = 40;
constexpr int oddity_chance = 22;
/// In cells. Furniture is enough for a smaller room.
constexpr int least_dressed = 24;

/// Each has its own random stream, so that one slider leaves the others alone.
enum class RoomRoll : uint8_t { purpose, emptiness, furniture, dressing, oddity, monster, trap, treasure, interest };

std::string sentence(std::string phrase) {
    return capitalised(std::move(phrase)) + ".";
}

void append_sentence(std::string& text, std::string_view more) {
    if (!text.empty() && !more.empty()) text += ' ';
    text += more;
}

std::string with_clause(std::string phrase, const std::string& clause) {
    if (!clause.empty()) phrase.append(", ").append(clause);
    return phrase;
}

/// The lists of each theme are numbered apart, so each has a picker.
struct ThemePickers {
    ThemePickers(const StockingContext& context, const Random& random)
        : usual(*context.theme, context.variables, random), cave(*context.cave_theme, context.variables, random) {}

    PhrasePicker usual;
    PhrasePicker cave;
};

class LevelStocker {
public:
    LevelStocker(const StockingContext& context, int index)
        : context_(context),
          theme_(*context.theme),
          settings_(context.settings),
          index_(index),
          before_(context.dungeon.level(index)),
          level_(before_),
          random_(context.random.fork(index)),
          placement_(before_, context.landings[index], ObjectCatalog(context.dungeon.recipe)) {}

    Level stock_all(const ChoicesByRoom& chosen) && {
        ThemePickers pickers(context_, random_.fork(-1));
        margin_notes_.reserve(before_.rooms.size());
        level_.features.reserve(level_.features.size() + 6 * context_.depths[index_].size());
        for (RoomId id = 0; id < std::ssize(before_.rooms); ++id) {
            const Room& room = before_.rooms[id];
            if (room.kind != RoomKind::room) continue;
            // A chosen room takes its turn too, so that the rooms after it get the phrases that they had before.
            const size_t first = level_.features.size();
            note_if_misspelt(room.purpose);
            RoomText text = room.drawn ? RoomText() : roll(id, given_purpose(room), pickers, random_.fork(id));
            if (const auto choice = chosen.find(id); choice != chosen.end())
                apply_choice(*choice->second, id, room.purpose, first, text);
            write(id, std::move(text));
        }
        return std::move(*this).finished();
    }

    Level restock(const ChoicesByRoom& chosen) && {
        for (const auto& entry : chosen) {
            const RoomId id = entry.first;
            const Room& room = before_.rooms[id];
            const auto others =
                std::stable_partition(level_.features.begin(), level_.features.end(),
                                      [&](const Feature& feature) { return !feature.stocked || feature.room != id; });
            std::erase_if(level_.captions, [&](const Caption& note) { return note.stocked && room.holds(note.at); });
            RoomText text{room.purpose, room.description};
            apply_choice(*entry.second, id, {}, others - level_.features.begin(), text);
            write(id, std::move(text));
        }
        return std::move(*this).finished();
    }

private:
    struct RoomText {
        std::string purpose;
        std::string description;
        std::string note;
        /// How well the note deserves its space on the page.
        int interest = 0;
        /// The purpose that the dice chose, which spares looking it up.
        const RoomPurpose* rolled = nullptr;
    };

    struct MarginNote {
        int interest = 0;
        RoomId room = 0;
        std::string note;
    };

    /// A cave takes its purpose from the cave theme, unless it is given one that only the other has.
    const StockingTheme& theme_with(RoomId id, const std::string& purpose) const {
        const bool is_cave =
            before_.rooms[id].is_cave() && (purpose.empty() || context_.cave_theme->purpose_named(purpose));
        return is_cave ? *context_.cave_theme : theme_;
    }

    /// A room of a graph is for what its designer calls it, if the theme knows that word.
    std::string given_purpose(const Room& room) const {
        if (room.node.empty() || !room.purpose.empty() || room.design) return room.purpose;
        std::vector<std::string> words = room.roles;
        words.insert(words.end(), {room.name, room.name.substr(room.name.rfind(' ') + 1), room.node});
        for (const std::string& word : words) {
            if (const RoomPurpose* purpose = word.empty() ? nullptr : theme_.purpose_named(word)) return purpose->name;
        }
        return {};
    }

    /// Any words may be a purpose, so only one that looks like a slip is worth a note.
    void note_if_misspelt(const std::string& purpose) {
        if (purpose.size() < 5 || theme_.purpose_named(purpose) || context_.cave_theme->purpose_named(purpose)) return;
        const auto meant = std::ranges::find_if(
            theme_.purposes, [&](const RoomPurpose& one) { return is_one_slip_from(purpose, one.name); });
        if (meant != theme_.purposes.end())
            level_.notes.push_back(
                {fmt::format("The theme has no purpose '{}', so that brings no furniture. Did you mean '{}'?",
                             shortened(purpose), meant->name)});
    }

    /// The room's stock is the features from `first` on.
    void apply_choice(const RoomChoice& choice, RoomId id, const std::string& given, size_t first, RoomText& text) {
        note_if_misspelt(choice.purpose);
        const bool has_known_purpose =
            !choice.purpose.empty() && theme_with(id, choice.purpose).purpose_named(choice.purpose);
        if (choice.kept) {
            level_.features.resize(first);
            text = {choice.kept->purpose, choice.kept->description, choice.kept->note, text.interest};
            put_back(*choice.kept, id);
        } else if (choice.roll > 0 || has_known_purpose) {
            level_.features.resize(first);
            const Random random = Random(context_.dungeon.recipe.seed, "one room")
                                      .fork(choice.at.x, choice.at.y)
                                      .fork(choice.level, choice.roll);
            ThemePickers pickers(context_, random.fork(-1));
            text = roll(id, has_known_purpose ? choice.purpose : given, pickers, random);
        }
        if (!choice.purpose.empty()) text.purpose = choice.purpose;
        if (choice.description.empty()) return;
        text.description = text.note = choice.description;
        text.interest = 1000;
    }

    /// If the room has changed shape, a piece goes wherever it still can.
    void put_back(const RoomContents& kept, RoomId id) {
        RoomPlacer placer(placement_, id, level_.features);
        Random random = random_.fork(id);
        for (const Feature& feature : kept.features) {
            if (placer.put_exactly(feature)) continue;
            if (feature.kind->is_marker()) {
                placer.put_marker(feature.kind->name, feature.label, random);
            } else if (!placer.scatter(feature.kind->name, std::min(2, feature.size.x), random)) {
                level_.notes.push_back({fmt::format("The kept {} no longer fits in {}.", shortened(feature.kind->name),
                                                    room_name(context_.dungeon, {index_, id}))});
            }
        }
    }

    bool is_hidden(RoomId id) const {
        const auto secret = [](const LinkCells& approach) {
            return approach.opening && approach.opening->kind == OpeningKind::secret;
        };
        return !placement_.approaches[id].empty() && std::ranges::all_of(placement_.approaches[id], secret);
    }

    /// The most telling thing about where the room lies.
    RoomPosition position_of(RoomId id) const {
        if (context_.dungeon.start == RoomRef{index_, id}) return RoomPosition::start;
        if (context_.boss_room == RoomRef{index_, id}) return RoomPosition::goal;
        if (is_hidden(id)) return RoomPosition::hidden;
        const Rect largest = before_.rooms[id].largest_rect();
        const int across = std::min(largest.w, largest.h);
        if (across <= 3 && std::max(largest.w, largest.h) >= 3 * across && largest.area() > 3)
            return RoomPosition::narrow;
        return placement_.approaches[id].size() > 1 ? RoomPosition::through : RoomPosition::dead_end;
    }

    /// Each use makes a purpose less likely, so that a level shows the whole table before it repeats itself.
    const RoomPurpose& pick_purpose(const StockingTheme& theme, RoomId id, RoomPosition position,
                                    const PhrasePicker& picker, Random random) const {
        const int cells = static_cast<int>(before_.rooms[id].area_in_cells());
        const bool special = position != RoomPosition::through && position != RoomPosition::dead_end;
        const RoomPurpose* best = &theme.purposes.front();
        int64_t best_score = INT64_MIN;
        for (const RoomPurpose& purpose : theme.purposes) {
            const bool placed = purpose.position == position;
            const int mismatches = (cells < purpose.cells.least || cells > purpose.cells.most) +
                                   2 * (!placed && purpose.position != RoomPosition::any) + 4 * (purpose.weight == 0);
            const int64_t luck = int64_t{random.between(200, 1000)} * purpose.weight * (!placed ? 1 : special ? 40 : 2);
            if (mismatches > 0 && best_score >= 0) continue;
            const int64_t uses = 1 + picker.times_picked(purpose.looks);
            const int64_t score = (mismatches > 0 ? luck : (luck << 16) / (uses * uses)) - (int64_t{mismatches} << 48);
            if (score <= best_score) continue;
            best = &purpose;
            best_score = score;
        }
        return *best;
    }

    bool holds(RoomId id, ObjectRole role) const {
        return std::ranges::any_of(placement_.features[id], [&](const Feature* feature) { return feature->is(role); });
    }

    /// A purpose that is `given` stands. So does a catalog entry, which brings its own furniture.
    RoomText roll(RoomId id, const std::string& given, ThemePickers& pickers, const Random& random) {
        const auto stream = [&](RoomRoll kind) { return random.fork(static_cast<int>(kind)); };
        const Room& room = before_.rooms[id];
        const RoomPosition position = position_of(id);
        RoomText text{given.empty() ? room.design.value_or("") : given};
        const StockingTheme& theme = theme_with(id, text.purpose);
        PhrasePicker& picker = &theme == &theme_ ? pickers.usual : pickers.cave;
        const RoomPurpose* purpose = text.purpose.empty()
                                         ? &pick_purpose(theme, id, position, picker, stream(RoomRoll::purpose))
                                         : theme.purpose_named(text.purpose);
        if (text.purpose.empty()) text.purpose = purpose->name;
        text.rolled = purpose;
        const bool prized = holds(id, ObjectRole::reward);
        // A template is furnished only if it gives a purpose and no objects.
        const bool is_unfinished = is_from_template(room) && !given.empty() && !holds(id, ObjectRole::fixture);
        const bool furnished = (room.design && !is_unfinished) || before_.lattice || holds(id, ObjectRole::furniture);
        const bool empty =
            !prized && position != RoomPosition::goal && stream(RoomRoll::emptiness).chance(settings_.empty_rooms);

        RoomPlacer placer(placement_, id, level_.features);
        std::string looks = purpose ? capitalised(picker.pick(purpose->looks)) : "";
        const bool bare = empty && !furnished && given.empty() && position != RoomPosition::start;
        if (!room.description.empty() && room.purpose == given) {
            text.description = room.description;
        } else {
            text.description = bare ? picker.pick(theme.empty) : std::move(looks);
        }
        if (purpose && !bare && !furnished)
            placer.arrange(purpose->furnishing, settings_.furniture, stream(RoomRoll::furniture));
        append_sentence(text.description, picker.pick(theme.air));
        if (!before_.lattice && !keeps_template_look(before_, room) && (bare || room.area_in_cells() >= least_dressed))
            dress(theme, placer, bare, picker, stream(RoomRoll::dressing), text);
        if (empty) return text;
        if (stream(RoomRoll::oddity).chance(oddity_chance)) {
            text.note = capitalised(pickers.usual.pick(theme_.oddities));
            text.interest = 40;
            append_sentence(text.description, text.note);
        }
        add_encounters(placer, id, position, prized, pickers.usual, random, text);
        text.interest += stream(RoomRoll::interest).below(30);
        return text;
    }

    void dress(const StockingTheme& theme, RoomPlacer& placer, bool bare, PhrasePicker& picker, Random random,
               RoomText& text) const {
        if (random.chance(bare ? settings_.furniture * 3 / 2 : settings_.furniture / 3)) placer.raise_pillars();
        if (theme.dressing.empty() || !random.chance(settings_.furniture * (bare ? 3 : 1) / 2)) return;
        const RoomDressing& dressing = random.pick(theme.dressing);
        if (placer.scatter(dressing.kind, dressing.size, random))
            append_sentence(text.description, picker.pick(dressing.looks));
    }

    /// Monsters, traps and treasure.
    void add_encounters(RoomPlacer& placer, RoomId id, RoomPosition position, bool prized, PhrasePicker& picker,
                        const Random& random, RoomText& text) const {
        const int depth = context_.depths[index_][id];
        const auto add = [&](std::string_view kind, std::string label, Random& own, int interest) {
            if (interest > text.interest) text.note = sentence(label);
            text.interest = std::max(text.interest, interest);
            placer.put_marker(kind, std::move(label), own);
        };
        Random monster = random.fork(static_cast<int>(RoomRoll::monster));
        const bool boss_room = position == RoomPosition::goal && settings_.monsters > 0 && !theme_.masters.all.empty();
        const bool guarded = boss_room || (position != RoomPosition::start && monster.chance(settings_.monsters));
        if (boss_room) {
            add("monster", picker.pick(theme_.masters), monster, 200);
        } else if (guarded) {
            std::string who = picker.pick(theme_.monsters, context_.threat_at(depth) + monster.between(-12, 12));
            add("monster", with_clause(std::move(who), picker.pick(theme_.doings)), monster, 30);
        }
        Random trap = random.fork(static_cast<int>(RoomRoll::trap));
        if (position != RoomPosition::start && trap.chance(settings_.traps))
            add("trap", picker.pick(theme_.traps, context_.threat_at(depth) + trap.between(-12, 12)), trap, 28);

        Random treasure = random.fork(static_cast<int>(RoomRoll::treasure));
        const bool found =
            treasure.chance(settings_.treasure * (position == RoomPosition::hidden || boss_room ? 4 : 1));
        const int worth = depth * 3 / 4 + settings_.danger / 5 + treasure.between(-15, 5) + guarded * 10 +
                          (position == RoomPosition::hidden) * 15;
        if (prized) {
            append_sentence(text.description,
                            fmt::format("The prize here is {}.", picker.pick(theme_.treasure, worth + 15)));
        } else if (found) {
            std::string what = picker.pick(theme_.treasure, worth);
            add("treasure", with_clause(std::move(what), picker.pick(theme_.hiding)), treasure, 26);
        }
    }

    /// The purpose that gives a room its floor and walls. Null if none does.
    const RoomPurpose* purpose_for_surfaces(RoomId id, const RoomText& text) const {
        const Room& room = before_.rooms[id];
        if (room.surfaces.drawn || before_.lattice) return nullptr;
        const StockingTheme& theme = theme_with(id, text.purpose);
        // Living rock is not lined with brick, whatever the cave is used for.
        if (room.is_cave() && &theme != context_.cave_theme.get()) return nullptr;
        return text.rolled && text.rolled->name == text.purpose ? text.rolled : theme.purpose_named(text.purpose);
    }

    void write(RoomId id, RoomText text) {
        Room& room = level_.rooms[id];
        if (const RoomPurpose* purpose = purpose_for_surfaces(id, text))
            room.surfaces = {purpose->floor, purpose->walls};
        room.purpose = std::move(text.purpose);
        room.description = std::move(text.description);
        if (!text.note.empty()) margin_notes_.push_back({text.interest, id, std::move(text.note)});
    }

    /// The notes go in best first, and the page shows as many as it can.
    Level finished() && {
        std::vector<MarginNote*> order(margin_notes_.size());
        std::iota(order.begin(), order.end(), margin_notes_.data());
        const auto last = order.begin() + static_cast<std::ptrdiff_t>(std::min(margin_notes_.size(), most_notes));
        std::ranges::partial_sort(order, last, {},
                                  [](const MarginNote* one) { return std::pair(-one->interest, one->room); });
        level_.captions.reserve(level_.captions.size() + (last - order.begin()));
        auto position = level_.captions.begin();
        for (MarginNote* one : std::span(order.begin(), last))
            position =
                level_.captions.insert(position, {std::move(one->note), middle_of(level_.rooms[one->room]), true}) + 1;
        return std::move(level_);
    }

    const StockingContext& context_;
    const StockingTheme& theme_;
    const StockingSettings& settings_;
    int index_;
    const Level& before_;
    Level level_;
    Random random_;
    PlacementContext placement_;
    std::vector<MarginNote> margin_notes_;
};

}  // namespace

Level stocked_level(const StockingContext& context, int index, const ChoicesByRoom& chosen) {
    return LevelStocker(context, index).stock_all(chosen);
}

Level restocked_level(const StockingContext& context, int index, const ChoicesByRoom& chosen) {
    return LevelStocker(context, index).restock(chosen);
}

}  // namespace undercroft::stocking
