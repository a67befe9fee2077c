#pragma once

#include <map>
#include "generate/passes/stocking/room_encounters.hpp"
#include "generate/passes/stocking/room_purposes.hpp"

namespace undercroft::stocking {

/// What the dice give a room, apart from its features.
struct RoomText {
    std::string purpose;
    std::string description;
    /// What the page may say of it in the margin, if nothing in it is of more interest.
    std::string note;
    /// The purpose that the dice chose, which spares looking it up.
    const RoomPurpose* rolled = nullptr;
};

/// Rolls the rooms of one level in turn, so that they do not repeat each other.
class RoomRoller {
public:
    /// Features go on the end of `placed`.
    RoomRoller(const StockingContext& context, const PlacementContext& placement, int level,
               std::vector<Feature>& placed, const Random& random);

    /// A purpose that is `given` stands. So does a catalog entry, which brings its own furniture. `nth` picks the air.
    RoomText roll(RoomId id, const std::string& given, int64_t nth, const Random& random);
    /// For what is added to a room afterwards. It needs a placer that knows what the room holds.
    RoomEncounters encounters(RoomId id, RoomPlacer& placer) {
        return {context_, {level_, id}, placer, placed_, usual_.phrases, recent_};
    }

private:
    /// The lists of each theme are numbered apart, so each has its own pickers.
    struct Pickers {
        Pickers(const StockingTheme& of, const Story& story, const Random& random)
            : theme(of), phrases(of, story.variables, random), purposes(of) {}

        const StockingTheme& theme;
        PhrasePicker phrases;
        PurposePicker purposes;
    };

    bool holds(RoomId id, ObjectRole role) const;
    /// Whether a room's word of a text may have the purpose that it calls for. If so, no other word may.
    bool claim(const RoomPurpose& purpose, const Room& room, RoomPosition position);
    void dress(Pickers& pickers, RoomPlacer& placer, bool bare, Random random, RoomText& text) const;
    void add_oddity(const Room& room, RoomPlacer& placer, Random random, RoomText& text);
    void describe_pieces(size_t first);
    void add_signs(RoomId id, bool is_cued, bool is_flooded, Random random, RoomText& text);
    void add_encounters(RoomId id, RoomPlacer& placer, RoomPosition position, const Random& random);

    const StockingContext& context_;
    const StockingSettings& settings_;
    const PlacementContext& placement_;
    int level_;
    std::vector<Feature>& placed_;
    Pickers usual_;
    Pickers cave_;
    RecentCreatures recent_;
    /// The word of a text that first called for each purpose.
    std::map<const RoomPurpose*, std::string> claims_;
};

/// A cave takes its purpose from the cave theme, unless it is given one that only the other has.
const StockingTheme& theme_for(const StockingContext& context, const Room& room, const std::string& purpose);

}  // namespace undercroft::stocking
