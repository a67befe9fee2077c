#include "generate/passes/stocking/stock_level.hpp"

#include <fmt/format.h>

#include <numeric>

#include "analysis/footpath.hpp"
#include "base/wording.hpp"
#include "generate/common/book.hpp"
#include "generate/passes/stocking/room_roller.hpp"
#include "model/imported_map.hpp"
#include "model/read_aloud.hpp"

namespace undercroft::stocking {
namespace {

/// More than a page has space for, since not every room lies near a margin.
constexpr size_t most_notes = 40;

/// How well it deserves the space for a note on the page.
int interest_of(const Feature& feature) {
    if (feature.label.empty()) return 0;
    if (feature.part) return feature.part == StoryPart::master ? 200 : feature.part == StoryPart::keepsake ? 35 : 70;
    return feature.is(ObjectRole::monster) ? 30 : feature.is(ObjectRole::trap) ? 28 : 26;
}

class LevelStocker {
public:
    LevelStocker(const StockingContext& context, int index)
        : context_(context),
          index_(index),
          before_(context.dungeon.level(index)),
          level_(before_),
          random_(context.random.fork(stream_number_of(context.dungeon, index))),
          placement_(before_, context.landings[index], ObjectCatalog(context.dungeon.recipe)) {}

    Level stock_all(const ChoicesByRoom& chosen) && {
        RoomRoller roller(context_, placement_, index_, level_.features, random_.fork(-1));
        level_.features.reserve(level_.features.size() +
                                6 * std::ranges::count(before_.rooms, RoomKind::room, &Room::kind));
        int64_t nth = context_.first_turn(index_);
        for (RoomId id = 0; id < std::ssize(before_.rooms); ++id) {
            const Room& room = before_.rooms[id];
            if (room.kind != RoomKind::room) {
                give_surfaces(id, nullptr);
                continue;
            }
            // A chosen room takes its turn too, so that the rooms after it get the phrases that they had before.
            first_ = level_.features.size();
            note_if_misspelt(room.purpose);
            RoomText text = room.drawn || has_imported(room.details)
                                ? RoomText()
                                : roller.roll(id, room.purpose, nth, random_.fork(id));
            const auto choice = chosen.find(id);
            if (choice != chosen.end()) apply_choice(*choice->second, id, room.purpose, nth, text);
            add_story_parts(roller, id, choice == chosen.end() ? nullptr : choice->second);
            write(id, std::move(text), choice == chosen.end() ? nullptr : choice->second);
            ++nth;
        }
        return std::move(*this).finished();
    }

    Level restock(const ChoicesByRoom& chosen) && {
        for (const auto& entry : chosen) {
            const RoomId id = entry.first;
            const Room& room = before_.rooms[id];
            const auto own =
                std::stable_partition(level_.features.begin(), level_.features.end(),
                                      [&](const Feature& feature) { return !feature.stocked || feature.room != id; });
            first_ = own - level_.features.begin();
            std::erase_if(level_.captions, [&](const Caption& note) { return note.stocked && room.holds(note.at); });
            RoomText text{room.purpose, room.description};
            // Past the turns of the generated rooms.
            apply_choice(*entry.second, id, {}, int64_t{3} * context_.turn_count + id, text);
            write(id, std::move(text), entry.second);
        }
        return std::move(*this).finished();
    }

private:
    struct MarginNote {
        int interest = 0;
        RoomId room = 0;
        std::string note;
    };

    /// What the room in hand has been given so far.
    std::span<Feature> stock() { return std::span(level_.features).subspan(first_); }

    RoomPlacer placer_for(RoomId id) {
        RoomPlacer placer(placement_, id, level_.features);
        for (const Feature& feature : stock()) placer.take_note_of(feature);
        return placer;
    }

    /// Any words may be a purpose, so only one that looks like a slip is worth a note.
    void note_if_misspelt(const std::string& purpose) {
        const StockingTheme& theme = context_.theme;
        if (purpose.size() < 5 || theme.purpose_named(purpose) || context_.cave_theme->purpose_named(purpose)) return;
        const auto meant = std::ranges::find_if(
            theme.purposes, [&](const RoomPurpose& one) { return is_one_slip_from(purpose, one.name); });
        if (meant == theme.purposes.end()) return;
        Note note{fmt::format("The theme has no purpose '{}', so that brings no furniture. Did you mean '{}'?",
                              shortened(purpose), meant->name)};
        if (std::ranges::find(level_.notes, note) == level_.notes.end()) level_.notes.push_back(std::move(note));
    }

    void apply_choice(const RoomChoice& choice, RoomId id, const std::string& given, int64_t nth, RoomText& text) {
        note_if_misspelt(choice.purpose);
        const bool has_known_purpose =
            !choice.purpose.empty() &&
            theme_for(context_, before_.rooms[id], choice.purpose).purpose_named(choice.purpose);
        const Random random = Random(context_.dungeon.recipe.seed, "one room")
                                  .fork(choice.at.x, choice.at.y)
                                  .fork(choice.level, choice.roll);
        if (choice.kept) {
            level_.features.resize(first_);
            text = {choice.kept->purpose, choice.kept->description};
            // A note on a feature is written afresh from that.
            if (text.description.find(choice.kept->note) != std::string::npos) text.note = choice.kept->note;
            put_back(*choice.kept, id);
        } else if (choice.roll > 0 || has_known_purpose) {
            level_.features.resize(first_);
            // Another room's turn would repeat that room's air.
            const int64_t turn = nth + int64_t{context_.turn_count} * (choice.roll % 3);
            text = RoomRoller(context_, placement_, index_, level_.features, random.fork(-1))
                       .roll(id, has_known_purpose ? choice.purpose : given, turn, random);
        }
        for (const ContentKind kind : {ContentKind::monster, ContentKind::trap, ContentKind::treasure})
            replace_content(kind, choice.content(kind), id,
                            random.fork(-2 - static_cast<int>(kind), choice.content(kind).roll));
        if (!choice.purpose.empty()) text.purpose = choice.purpose;
        if (choice.description.empty()) return;
        text.description = choice.description;
        for (Feature& feature : stock()) {
            if (feature.details.empty()) feature.description.clear();
        }
    }

    /// The new one stands where the old one did.
    void replace_content(ContentKind kind, const ContentChoice& choice, RoomId id, const Random& random) {
        if (choice == ContentChoice()) return;
        const auto is_old = [&](const Feature& feature) { return feature.is(role_of(kind)); };
        const auto old = std::ranges::find_if(stock(), is_old);
        const std::optional<Point> at = old == stock().end() ? std::nullopt : std::optional(old->at);
        level_.features.erase(std::remove_if(level_.features.begin() + static_cast<std::ptrdiff_t>(first_),
                                             level_.features.end(), is_old),
                              level_.features.end());
        RoomRoller roller(context_, placement_, index_, level_.features, random);
        RoomPlacer placer = placer_for(id);
        if (at) placer.take_note_of({.kind = name_of(kind), .at = *at});
        RoomEncounters room = roller.encounters(id, placer);
        const size_t added = level_.features.size();
        if (choice.removed || (kind == ContentKind::monster && room.has_leader())) return;
        if (kind == ContentKind::monster) room.add_monster(random, choice);
        if (kind == ContentKind::trap) room.add_trap(random, choice);
        if (kind == ContentKind::treasure) room.add_treasure(random, 0, choice);
        if (at && level_.features.size() > added) level_.features[added].at = *at;
    }

    /// If the room has changed shape, a piece goes wherever it still can.
    void put_back(const RoomContents& kept, RoomId id) {
        RoomPlacer placer(placement_, id, level_.features);
        Random random = random_.fork(id);
        // Those that must move go last, so that they take the place of none that could stay.
        std::vector<Feature> displaced;
        for (const Feature& feature : kept.features) {
            if (!placer.put_exactly(feature)) displaced.push_back(feature);
        }
        for (const Feature& feature : displaced) {
            if (feature.kind->is_marker()) {
                placer.put_marker(feature.kind->name, feature.label, random);
            } else if (!placer.scatter(feature.kind->name, std::min(2, feature.size.x), random)) {
                level_.notes.push_back({fmt::format("The kept {} no longer fits in {}.", shortened(feature.kind->name),
                                                    room_name(context_.dungeon, {index_, id}))});
                continue;
            }
            Feature& moved = level_.features.back();
            std::tie(moved.description, moved.details, moved.stats) =
                std::tie(feature.description, feature.details, feature.stats);
        }
    }

    void add_story_parts(RoomRoller& roller, RoomId id, const RoomChoice* choice) {
        const auto is_here = [&](const auto& part) { return part.second == RoomRef{index_, id}; };
        if (std::ranges::none_of(context_.territory.story_rooms, is_here)) return;
        ContentChoice leader = choice ? choice->content(ContentKind::monster) : ContentChoice();
        if (choice) leader.roll += choice->roll;
        RoomPlacer placer = placer_for(id);
        roller.encounters(id, placer).add_story_parts(leader);
    }

    void give_surfaces(RoomId id, const RoomText* text) {
        Room& room = level_.rooms[id];
        if (room.surfaces.drawn) return;
        const StockingTheme& theme = theme_for(context_, room, text ? text->purpose : "");
        // Living rock is not lined with brick, whatever the cave is used for.
        if (room.is_cave() && &theme != context_.cave_theme.get()) return;
        if (text && !before_.lattice) {
            const bool is_rolled = text->rolled && text->rolled->name == text->purpose;
            if (const RoomPurpose* purpose = is_rolled ? text->rolled : theme.purpose_named(text->purpose))
                room.surfaces = {purpose->floor, purpose->walls};
        }
        if (!room.surfaces.floor) room.surfaces.floor = theme.floor;
        if (!room.surfaces.walls && !room.is_cave()) room.surfaces.walls = theme.walls;
    }

    void add_margin_note(RoomId id, std::string note, const RoomChoice* choice) {
        int interest = note.empty() ? 0 : 40;
        const Feature* best = nullptr;
        for (const Feature& feature : stock()) {
            if (interest_of(feature) <= interest) continue;
            best = &feature;
            interest = interest_of(feature);
        }
        if (best)
            note = capitalised(best->label) +
                   (std::string_view(".!?").find(best->label.get().back()) == std::string_view::npos ? "." : "");
        if (choice && !choice->description.empty()) std::tie(note, interest) = std::pair(choice->description, 1000);
        if (!note.empty()) margin_notes_.push_back({interest + random_.fork(id, 1).below(30), id, std::move(note)});
    }

    void write(RoomId id, RoomText text, const RoomChoice* choice) {
        Room& room = level_.rooms[id];
        give_surfaces(id, &text);
        room.purpose = std::move(text.purpose);
        room.description = std::move(text.description);
        if (const auto faction = context_.territory.at({index_, id}).faction; faction && !room.drawn)
            room.faction = *faction;
        if (context_.wants_words) add_margin_note(id, std::move(text.note), choice);
    }

    /// The notes go in best first, and the page shows as many as it can.
    Level finished() && {
        std::vector<MarginNote*> order(margin_notes_.size());
        std::iota(order.begin(), order.end(), margin_notes_.data());
        const auto last = order.begin() + static_cast<std::ptrdiff_t>(std::min(margin_notes_.size(), most_notes));
        std::ranges::partial_sort(order, last, {},
                                  [](const MarginNote* one) { return std::pair(-one->interest, one->room); });
        level_.captions.reserve(level_.captions.size() + (last - order.begin()));
        // Those that came with an imported map keep the best places.
        auto position = std::ranges::find_if(level_.captions, [&](const Caption& note) {
            return !note.stocked || !is_imported(context_.dungeon.recipe);
        });
        for (MarginNote* one : std::span(order.begin(), last))
            position =
                level_.captions.insert(position, {std::move(one->note), middle_of(level_.rooms[one->room]), true}) + 1;
        return std::move(level_);
    }

    const StockingContext& context_;
    int index_;
    const Level& before_;
    Level level_;
    Random random_;
    PlacementContext placement_;
    std::vector<MarginNote> margin_notes_;
    /// The stock of the room in hand is the level's features from this one on.
    size_t first_ = 0;
};

}  // namespace

Level stocked_level(const StockingContext& context, int index, const ChoicesByRoom& chosen) {
    return LevelStocker(context, index).stock_all(chosen);
}

Level restocked_level(const StockingContext& context, int index, const ChoicesByRoom& chosen) {
    return LevelStocker(context, index).restock(chosen);
}

}  // namespace undercroft::stocking
