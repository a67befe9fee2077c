// Undercroft's generators, for a game to call at run time.
//
//     undercroft::api::Options options;
//     options.seed = 7;
//     const auto result = undercroft::api::generate(preset_json, options);
//     if (!result.dungeon) log(result.error);
//
// A cell is 5 feet. x runs east and y south, from a level's north-west corner. Rooms and levels are named by their
// index in the dungeon's lists. Kinds are the words of the dungeon file, and a later release may add to them.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace undercroft::api {

/// A cell, or the grid corner at its north-west.
struct Point {
    int x = 0;
    int y = 0;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// A straight or diagonal run between two grid corners.
struct Wall {
    Point from;
    Point to;
};

struct Level {
    int width = 0;
    int height = 0;
    /// Seen in cross-section, so that y runs down towards the ground.
    bool side_view = false;
    /// In long runs, with a gap at every opening. They follow the cells, even round a room that has an outline.
    std::vector<Wall> walls;
    /// In a world, the place that it is a level of. Empty for the world's own map.
    std::optional<int> place;
};

/// A cell cut on the diagonal.
struct HalfCell {
    Point at;
    /// The corner that is floor: "nw", "ne", "sw" or "se".
    std::string floor;
};

/// A place that need not lie on the grid, in cells.
struct Position {
    double x = 0;
    double y = 0;
};

struct Room {
    int level = 0;
    bool corridor = false;
    /// Together, its floor. No cell belongs to two rooms.
    std::vector<Rect> rects;
    std::vector<HalfCell> halves;
    std::string label;
    /// From regions: the keywords that cover it, and the catalog's design that they chose.
    std::vector<std::string> keywords;
    std::string design;
    /// From stocking: what it is for, such as "guardroom", and what a visitor finds there.
    std::string purpose;
    std::string description;
    /// "round", "cave" or empty.
    std::string shape;
    /// The floor's true edge, for drawing: closed rings, the outer one first. Empty where that is the edge of its
    /// cells.
    std::vector<std::vector<Position>> outline;
    /// What they are made of, such as "marble" and "brick". Either may be empty.
    std::string floor;
    std::string walls;
    /// From a designer's graph: the name of its node, which a connector lacks, and words such as "START" and "BOSS".
    std::string node;
    std::vector<std::string> roles;
};

/// A gap in a wall, between two grid corners.
struct Opening {
    int level = 0;
    Point from;
    Point to;
    /// "open", "doorway", "door", "barred", "secret", "locked", "stairs", or "grate", which nobody can pass.
    std::string kind;
    int room = 0;
    /// Empty where it opens on to rock.
    std::optional<int> other_room;
    /// The number of the key that opens it.
    std::optional<int> key;
    /// The room from which a barred door can be unbarred.
    std::optional<int> barred_side;
    /// What it is made of, such as "thick iron", or what kind of obstacle a lock is. It may be empty.
    std::string style;
    /// What a lock looks like: "door", "portcullis", "cave_in", "chasm", "flood", "guardian", "ward", "webs" or
    /// "boss_door".
    std::string barrier;
    /// The only room from which it can be passed.
    std::optional<int> one_way;
    /// With `one_way`, it is a shortcut: once passed, it works both ways.
    bool stays_open = false;
    /// Opening its lock uses up one key of that number. Many keys and locks may share the number.
    bool spends = false;
};

/// Stairs or a trapdoor. They can be taken both ways, unless `one_way` is set: downwards, that makes a drop.
struct Stairs {
    bool down = true;
    int room = 0;
    Rect place;
    /// Empty where they lead off the map.
    std::optional<int> to_room;
    Rect to_place;
    /// For a trapdoor, "door", "barred", "secret", or "grate", which nobody can pass. Otherwise empty.
    std::string trapdoor;
    std::optional<int> key;
    /// As for an opening.
    std::string style;
    std::string barrier;
    std::optional<int> one_way;
    bool stays_open = false;
    bool spends = false;
};

/// Something that stands in a room, such as an "entrance", a "key", a "reward" or a "monster".
struct Feature {
    std::string kind;
    int room = 0;
    Rect place;
    /// A key's number.
    std::optional<int> key;
    std::string label;
    /// The wall that it stands against, or the way it leads: "north", "east", "south", "west" or empty.
    std::string facing;
    /// For a key, "plain", "small", "boss", or "switch", which is thrown where it stands. Otherwise empty.
    std::string key_kind;
};

/// Cells of floor, in any rooms.
struct Terrain {
    /// "water", "rubble", "ledge", "dais" or "steps"; or "deep_water", "lava" or "chasm", which nobody can cross
    /// except under a "bridge".
    std::string kind;
    int level = 0;
    std::vector<Rect> rects;
    /// Set where it is only how that lock looks.
    std::optional<int> key;
    /// The way that steps rise or a bridge runs, or empty.
    std::string facing;
};

/// A dungeon behind an entrance of a world. Its levels, rooms and keys are among the world's, and stairs lead into it.
struct Place {
    std::string name;
    /// What the recipe's table `place_edits` calls it.
    std::string handle;
    std::string story;
    /// The place that it is entered from. Empty if that is the world's own map.
    std::optional<int> within;
    /// The room outside it that holds its entrance.
    int entrance = 0;
    int first_level = 0;
    int level_count = 0;
    std::optional<int> start;
    /// The room at the end of this place, which need not be the world's goal.
    std::optional<int> goal;
};

struct Dungeon {
    std::string name;
    std::vector<Level> levels;
    std::vector<Room> rooms;
    std::vector<Opening> openings;
    std::vector<Stairs> stairs;
    std::vector<Feature> features;
    std::optional<int> start;
    std::optional<int> goal;
    /// The dungeon file, which holds every detail and opens in the sandbox. Its room ids are the indexes above.
    std::string json;
    std::vector<Terrain> terrain;
    /// In the order of play, each before those within it. Empty unless it is a world.
    std::vector<Place> places;
};

/// Changes to a recipe, as the command line's --seed, --set and --text. Nothing is drawn, so there are no `view.`
/// parameters.
struct Options {
    std::optional<std::uint32_t> seed = {};
    std::map<std::string, std::string> params = {};
    /// UTF-8, for shorthand.
    std::optional<std::string> text = {};
};

struct Result {
    /// Empty if it could not be made, and then `error` names the cause and the fix.
    std::optional<Dungeon> dungeon;
    std::string error;
    /// What was ignored in the recipe, and any rule of the check that hand edits have broken.
    std::vector<std::string> warnings;
};

/// `recipe` is the UTF-8 content of a preset or a saved dungeon, or the name of a technique or a built-in preset.
/// The same recipe gives the same dungeon everywhere. It reads no files, and several threads may call it at once.
[[gnu::visibility("default")]] Result generate(std::string_view recipe, const Options& options = {});

}  // namespace undercroft::api
