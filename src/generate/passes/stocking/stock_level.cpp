#include "generate/passes/stocking/stock_level.hpp"

#include <fmt/core.h>

#include "analysis/footpath.hpp"
#include "base/wording.hpp"
#include "generate/passes/stocking/floor.hpp"
#include "model/furniture.hpp"

namespace undercroft::stocking {
namespace {

/// More than a page has space for, since not every room lies near a margin.
constexpr size_t most_notes = 40;
constexpr int oddity_chance = 22;
/// In cells. Furniture is enough for a smaller room.
constexpr int least_dressed = 24;

/// Each has its own random stream, so that one slider leaves the other matters alone.
enum class Matter : uint8_t { purpose, emptiness, furniture, dressing, oddity, monster, trap, treasure, interest };

std::string sentence(std::string phrase) {
    return capitalised(std::move(phrase)) + ".";
}

void say(std::string& text, std::string_view more) {
    if (!text.empty() && !more.empty()) text += ' ';
    text += more;
}

std::string with_clause(std::string phrase, const std::string& clause) {
    if (!clause.empty()) phrase.append(", ").append(clause);
    return phrase;
}

class LevelStocker {
public:
    LevelStocker(const Stores& stores, int index)
        : stores_(stores),
          theme_(*stores.theme),
          settings_(stores.settings),
          index_(index),
          before_(stores.dungeon.level(index)),
          level_(before_),
          random_(stores.random.fork(index)),
          ways_(approaches_of(before_, stores.landings[index])),
          present_(before_.rooms.size(), [&](const auto& add) {
              for (const Feature& feature : before_.features) {
                  if (!feature.stocked) add(feature.room, &feature);
              }
          }) {}

    Level stock_all(const Chosen& chosen) && {
        Dealer dealer(theme_, stores_.lore, random_.fork(-1));
        noted_.reserve(before_.rooms.size());
        level_.features.reserve(level_.features.size() + 6 * stores_.depths[index_].size());
        for (RoomId id = 0; id < std::ssize(before_.rooms); ++id) {
            const Room& room = before_.rooms[id];
            if (room.kind != RoomKind::room) continue;
            // A chosen room takes its turn too, so that the rooms after it are dealt what they were before.
            const size_t first = level_.features.size();
            note_if_misspelt(room.purpose);
            Words words = room.drawn ? Words() : roll(id, room.purpose, dealer, random_.fork(id));
            if (const auto choice = chosen.find(id); choice != chosen.end())
                follow(*choice->second, id, room.purpose, first, words);
            write(id, std::move(words));
        }
        return std::move(*this).finished();
    }

    Level restock(const Chosen& chosen) && {
        for (const auto& entry : chosen) {
            const RoomId id = entry.first;
            const Room& room = before_.rooms[id];
            const auto others =
                std::stable_partition(level_.features.begin(), level_.features.end(),
                                      [&](const Feature& feature) { return !feature.stocked || feature.room != id; });
            std::erase_if(level_.captions, [&](const Caption& note) { return note.stocked && room.holds(note.at); });
            Words words{room.purpose, room.description};
            follow(*entry.second, id, {}, others - level_.features.begin(), words);
            write(id, std::move(words));
        }
        return std::move(*this).finished();
    }

private:
    struct Words {
        std::string purpose;
        std::string description;
        std::string note;
        /// How well the note deserves its space on the page.
        int interest = 0;
    };

    struct Noted {
        int interest = 0;
        RoomId room = 0;
        std::string note;
    };

    /// Any words may be a purpose, so only one that looks like a slip is worth a note.
    void note_if_misspelt(const std::string& purpose) {
        if (purpose.size() < 5 || theme_.purpose_named(purpose)) return;
        const auto meant = std::ranges::find_if(
            theme_.purposes, [&](const Purpose& one) { return is_one_slip_from(purpose, one.name); });
        if (meant != theme_.purposes.end())
            level_.notes.push_back(
                {fmt::format("The theme has no purpose '{}', so that brings no furniture. Did you mean '{}'?",
                             shortened(purpose), meant->name)});
    }

    /// The room's stock is the features from `first` on.
    void follow(const RoomChoice& choice, RoomId id, const std::string& given, size_t first, Words& words) {
        note_if_misspelt(choice.purpose);
        const bool recast = !choice.purpose.empty() && theme_.purpose_named(choice.purpose);
        if (choice.kept) {
            level_.features.resize(first);
            words = {choice.kept->purpose, choice.kept->description, choice.kept->note, words.interest};
            put_back(*choice.kept, id);
        } else if (choice.roll > 0 || recast) {
            level_.features.resize(first);
            const Random random = Random(stores_.dungeon.recipe.seed, "one room")
                                      .fork(choice.at.x, choice.at.y)
                                      .fork(choice.level, choice.roll);
            Dealer dealer(theme_, stores_.lore, random.fork(-1));
            words = roll(id, recast ? choice.purpose : given, dealer, random);
        }
        if (!choice.purpose.empty()) words.purpose = choice.purpose;
        if (choice.description.empty()) return;
        words.description = words.note = choice.description;
        words.interest = 1000;
    }

    /// If the room has changed shape, a piece goes wherever it still can.
    void put_back(const RoomContents& kept, RoomId id) {
        Floor floor(before_, id, ways_[id], present_[id], level_.features);
        Random random = random_.fork(id);
        for (const Feature& feature : kept.features) {
            if (floor.put_back(feature)) continue;
            if (is_marker(feature.kind)) {
                floor.mark(feature.kind, feature.label, random);
            } else if (!floor.scatter(feature.kind, std::min(2, feature.size.x), random)) {
                level_.notes.push_back({fmt::format("The kept {} no longer fits in {}.", shortened(feature.kind),
                                                    room_name(stores_.dungeon, {index_, id}))});
            }
        }
    }

    bool is_hidden(RoomId id) const {
        const auto secret = [](const Approach& way) { return way.opening && way.opening->kind == OpeningKind::secret; };
        return !ways_[id].empty() && std::ranges::all_of(ways_[id], secret);
    }

    /// The most telling thing about where the room lies.
    Place place_of(RoomId id) const {
        if (stores_.dungeon.start == RoomRef{index_, id}) return Place::start;
        if (stores_.lair == RoomRef{index_, id}) return Place::goal;
        if (is_hidden(id)) return Place::hidden;
        const Rect heart = before_.rooms[id].largest_rect();
        const int across = std::min(heart.w, heart.h);
        if (across <= 3 && std::max(heart.w, heart.h) >= 3 * across && heart.area() > 3) return Place::narrow;
        return ways_[id].size() > 1 ? Place::through : Place::dead_end;
    }

    /// Each use makes a purpose less likely, so that a level shows the whole table before it repeats itself.
    const Purpose& pick_purpose(RoomId id, Place place, const Dealer& dealer, Random random) const {
        const int cells = static_cast<int>(before_.rooms[id].area_in_cells());
        const bool special = place != Place::through && place != Place::dead_end;
        const Purpose* best = &theme_.purposes.front();
        int64_t best_score = INT64_MIN;
        for (const Purpose& purpose : theme_.purposes) {
            const bool placed = purpose.place == place;
            const int mismatches = (cells < purpose.least_cells || cells > purpose.most_cells) +
                                   2 * (!placed && purpose.place != Place::any) + 4 * (purpose.weight == 0);
            const int64_t luck = int64_t{random.between(200, 1000)} * purpose.weight * (!placed ? 1 : special ? 40 : 2);
            if (mismatches > 0 && best_score >= 0) continue;
            const int64_t uses = 1 + dealer.times_dealt(purpose.looks);
            const int64_t score = (mismatches > 0 ? luck : (luck << 16) / (uses * uses)) - (int64_t{mismatches} << 48);
            if (score <= best_score) continue;
            best = &purpose;
            best_score = score;
        }
        return *best;
    }

    bool holds(RoomId id, std::string_view kind) const {
        return std::ranges::any_of(present_[id], [&](const Feature* feature) { return feature->kind == kind; });
    }

    /// A purpose that is `given` stands. So does a catalog entry, which brings its own furniture.
    Words roll(RoomId id, const std::string& given, Dealer& dealer, const Random& random) {
        const auto stream = [&](Matter matter) { return random.fork(static_cast<int>(matter)); };
        const Room& room = before_.rooms[id];
        const Place place = place_of(id);
        Words words{given.empty() ? room.design.value_or("") : given};
        const Purpose* purpose = words.purpose.empty() ? &pick_purpose(id, place, dealer, stream(Matter::purpose))
                                                       : theme_.purpose_named(words.purpose);
        if (words.purpose.empty()) words.purpose = purpose->name;
        const bool prized = holds(id, "reward");
        const bool furnished =
            room.design || before_.lattice ||
            std::ranges::any_of(present_[id], [](const Feature* f) { return find_furniture(f->kind) != nullptr; });
        const bool empty = !prized && place != Place::goal && stream(Matter::emptiness).chance(settings_.empty_rooms);

        Floor floor(before_, id, ways_[id], present_[id], level_.features);
        std::string looks = purpose ? dealer.deal(purpose->looks) : "";
        const bool bare = empty && !furnished && given.empty() && place != Place::start;
        if (!room.description.empty() && room.purpose == given) {
            words.description = room.description;
        } else {
            words.description = bare ? dealer.deal(theme_.empty) : std::move(looks);
        }
        if (purpose && !bare && !furnished)
            floor.furnish(purpose->furnishing, settings_.furniture, stream(Matter::furniture));
        say(words.description, dealer.deal(theme_.air));
        if (!before_.lattice && (bare || room.area_in_cells() >= least_dressed))
            dress(floor, bare, dealer, stream(Matter::dressing), words);
        if (empty) return words;
        if (stream(Matter::oddity).chance(oddity_chance)) {
            words.note = dealer.deal(theme_.oddities);
            words.interest = 40;
            say(words.description, words.note);
        }
        people(floor, id, place, prized, dealer, random, words);
        words.interest += stream(Matter::interest).below(30);
        return words;
    }

    void dress(Floor& floor, bool bare, Dealer& dealer, Random random, Words& words) const {
        if (random.chance(bare ? settings_.furniture * 3 / 2 : settings_.furniture / 3)) floor.raise_pillars();
        if (theme_.dressing.empty() || !random.chance(settings_.furniture * (bare ? 3 : 1) / 2)) return;
        const Dressing& dressing = random.pick(theme_.dressing);
        if (floor.scatter(dressing.kind, dressing.size, random)) say(words.description, dealer.deal(dressing.looks));
    }

    /// Monsters, traps and treasure.
    void people(Floor& floor, RoomId id, Place place, bool prized, Dealer& dealer, const Random& random,
                Words& words) const {
        const int depth = stores_.depths[index_][id];
        const auto add = [&](std::string_view kind, std::string label, Random& own, int interest) {
            if (interest > words.interest) words.note = sentence(label);
            words.interest = std::max(words.interest, interest);
            floor.mark(kind, std::move(label), own);
        };
        Random monster = random.fork(static_cast<int>(Matter::monster));
        const bool lair = place == Place::goal && settings_.monsters > 0 && !theme_.masters.all.empty();
        const bool guarded = lair || (place != Place::start && monster.chance(settings_.monsters));
        if (lair) {
            add("monster", dealer.deal(theme_.masters), monster, 200);
        } else if (guarded) {
            std::string who = dealer.deal(theme_.monsters, stores_.threat_at(depth) + monster.between(-12, 12));
            add("monster", with_clause(std::move(who), dealer.deal(theme_.doings)), monster, 30);
        }
        Random trap = random.fork(static_cast<int>(Matter::trap));
        if (place != Place::start && trap.chance(settings_.traps))
            add("trap", dealer.deal(theme_.traps, stores_.threat_at(depth) + trap.between(-12, 12)), trap, 28);

        Random treasure = random.fork(static_cast<int>(Matter::treasure));
        const bool found = treasure.chance(settings_.treasure * (place == Place::hidden || lair ? 4 : 1));
        const int worth = depth * 3 / 4 + settings_.danger / 5 + treasure.between(-15, 5) + guarded * 10 +
                          (place == Place::hidden) * 15;
        if (prized) {
            say(words.description, fmt::format("The prize here is {}.", dealer.deal(theme_.treasure, worth + 15)));
        } else if (found) {
            std::string what = dealer.deal(theme_.treasure, worth);
            add("treasure", with_clause(std::move(what), dealer.deal(theme_.hiding)), treasure, 26);
        }
    }

    void write(RoomId id, Words words) {
        level_.rooms[id].purpose = std::move(words.purpose);
        level_.rooms[id].description = std::move(words.description);
        if (!words.note.empty()) noted_.push_back({words.interest, id, std::move(words.note)});
    }

    /// The notes go in best first, and the page shows as many as it can.
    Level finished() && {
        std::vector<Noted*> order(noted_.size());
        std::iota(order.begin(), order.end(), noted_.data());
        const auto last = order.begin() + static_cast<std::ptrdiff_t>(std::min(noted_.size(), most_notes));
        std::ranges::partial_sort(order, last, {},
                                  [](const Noted* one) { return std::pair(-one->interest, one->room); });
        level_.captions.reserve(level_.captions.size() + (last - order.begin()));
        auto place = level_.captions.begin();
        for (Noted* one : std::span(order.begin(), last))
            place = level_.captions.insert(place, {std::move(one->note), middle_of(level_.rooms[one->room]), true}) + 1;
        return std::move(level_);
    }

    const Stores& stores_;
    const Theme& theme_;
    const Settings& settings_;
    int index_;
    const Level& before_;
    Level level_;
    Random random_;
    ByRoom<Approach> ways_;
    ByRoom<const Feature*> present_;
    std::vector<Noted> noted_;
};

}  // namespace

Level stocked_level(const Stores& stores, int index, const Chosen& chosen) {
    return LevelStocker(stores, index).stock_all(chosen);
}

Level restocked_level(const Stores& stores, int index, const Chosen& chosen) {
    return LevelStocker(stores, index).restock(chosen);
}

}  // namespace undercroft::stocking
