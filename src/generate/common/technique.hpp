#pragma once

#include <atomic>
#include <stop_token>

#include "analysis/check.hpp"
#include "analysis/graph.hpp"
#include "model/dungeon.hpp"
#include "model/recording.hpp"
#include "params/table.hpp"

namespace undercroft {

struct GeneratorCache;
class ProgressObserver;

/// What a caller lends to one run of a generator.
struct RunContext {
    std::stop_token stop;
    /// Null unless somebody wants to watch.
    Recording* recording = nullptr;
    /// Set by a caller that generates again and again, and by one that shows a long run as it goes.
    GeneratorCache* memory = nullptr;
    ProgressObserver* observer = nullptr;
    /// Set for a place: how many its whole world has so far.
    std::atomic<int>* places_made = nullptr;
    /// Off for a caller that only measures. Stocking then places the same things, and says nothing of them.
    bool wants_words = true;
};

/// What only some techniques give. The lab, the overlays and the window ask for these, never for a technique's name.
enum class Capability : uint8_t {
    /// `Dungeon::paths`.
    paths,
    /// Notes of the repairs that it made.
    repairs,
    /// No rooms, since the map is all drawn by hand.
    blank_paper,
    /// Rooms that stay while the rest is rolled again.
    pins,
    /// It builds rooms to the recipe's table `templates`.
    templates,
    /// A world of slots, laid out by its own regions.
    world,
    /// It builds the recipe's table `graph`, which the user may change.
    room_graph,
    /// It builds the recipe's table `map`, which another tool drew.
    imported_map
};

/// A way of making a dungeon from a recipe.
struct Technique {
    std::string name;
    std::string summary;
    /// Rises whenever the same recipe gives a different dungeon.
    int revision = 1;
    std::vector<Param> params;
    /// The built-in tables, which stand in for those that a recipe lacks.
    Tables tables;
    /// One for each of those.
    TableDescriptions table_descriptions;
    /// Set if the technique reads a text: the one it reads when given none.
    std::optional<SharedText> text;
    std::vector<Capability> capabilities;
    /// Is handed a complete recipe. The caller puts that recipe into the result.
    Dungeon (*generate)(const Recipe&, const RunContext&) = nullptr;
    /// The technique's own promises, checked on a dungeon whose geometry is sound.
    void (*check)(const Dungeon&, const Links&, Faults&) = nullptr;
    /// Its structure, worked out from the finished dungeon. Null means which rooms meet on the level.
    Graph (*graph)(const Dungeon&) = nullptr;
    /// The same rooms and links without a layout, which is far quicker. Null if it cannot tell them apart.
    Dungeon (*skeleton)(const Recipe&) = nullptr;
    /// All of `check` but that every room can be reached, if the rest speaks of one level at a time. Otherwise null.
    void (*check_each_level)(const Dungeon&, Faults&) = nullptr;
    /// The kinds of feature that stand exactly where the user wrote them, even in the way. Null means none.
    std::vector<std::string> (*kinds_placed_as_written)(const Recipe&) = nullptr;
    /// The rooms whose floor the user has fixed, so that no pass may reshape them. Null means none.
    std::vector<RoomRef> (*fixed_rooms)(const Dungeon&) = nullptr;
    /// The rooms that the user wants as caves, whatever `cave_rooms` is. Null means none.
    std::vector<RoomRef> (*cave_rooms)(const Dungeon&) = nullptr;
    /// Changes complete parameters to give about this many rooms. Null where its user decides that, as in a text.
    void (*aim_at_rooms)(Values&, int rooms) = nullptr;
};

/// A stage that runs after any technique, and whose parameters every technique has.
struct GenerationPass {
    std::vector<Param> params;
    /// The tables it may read. They are its own business when missing, so recipes do not all carry them.
    TableDescriptions table_descriptions;
    void (*apply)(Dungeon&, const Technique&, const RunContext&) = nullptr;
    /// Null if it promises nothing of its own.
    void (*check)(const Dungeon&, const Technique&, Faults&) = nullptr;
    /// What a recipe lacks for the pass to read its tables.
    Need (*needs)(const Recipe&) = [](const Recipe&) { return Need(); };
};

}  // namespace undercroft
