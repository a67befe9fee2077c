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

struct Pair {
    std::string name;
    std::string value;
};

/// A door is any opening that has tiles of its own and can be passed, given its key.
enum class TileKind : std::uint8_t { wall, floor, door, grate, stairs };

struct Tile {
    TileKind kind = TileKind::wall;
    /// Given every key. Features are not counted.
    bool walkable = false;
    /// A bridge lies over its terrain.
    bool bridge = false;
    /// An index into the grid's `terrain_kinds`, where 0 is "", for none.
    std::uint8_t terrain = 0;
    /// Empty for a wall. A door counts to one of its two rooms.
    std::optional<int> room;
};

/// The tiles of an opening, stairs or a feature, and its index in the dungeon.
struct TileArea {
    int index = 0;
    Rect tiles;
};

/// A level as whole tiles, with a wall all round. Rows and columns are put in for the walls between two floors, so
/// walkable tiles join side to side exactly where the level's cells do.
struct TileGrid {
    int width = 0;
    int height = 0;
    /// At [y * width + x].
    std::vector<Tile> tiles;
    std::vector<std::string> terrain_kinds;
    /// The cells that it covers. Cell (x, y) starts at tile (column_starts[x - cells.x], row_starts[y - cells.y]).
    Rect cells;
    std::vector<int> column_starts;
    std::vector<int> row_starts;
    /// Those on this level. A plain gap may have no tiles, and an opening on to rock lies on wall.
    std::vector<TileArea> openings;
    std::vector<TileArea> stairs;
    std::vector<TileArea> features;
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
    /// Empty unless the options ask for it.
    std::optional<TileGrid> tiles;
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
    /// What only the game master knows, each named by its kind, such as "secret" or "hint".
    std::vector<Pair> details;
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
    /// A door's: "wood", "thick_wood", "iron" or "thick_iron".
    std::string material;
    std::vector<Pair> details;
    /// An imported door that is locked, though no key to it lies on the map. It is picked or forced.
    bool keyless_lock = false;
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
    std::string material;
    std::vector<Pair> details;
};

/// The figures of a monster, a trap or a treasure, under the recipe's `rules`. Those that do not apply are empty.
struct Stats {
    /// "monster", "trap" or "treasure".
    std::string kind;
    /// All of it in one line, to show.
    std::string line;
    /// The monster's id in the bestiary, and how many there are. The other figures are for each.
    std::string profile;
    std::optional<int> count;
    std::string cr;
    std::optional<int> xp;
    std::string hit_dice;
    /// Higher is better.
    std::optional<int> ac;
    std::optional<int> descending_ac;
    std::optional<int> hp;
    std::string speed;
    std::string attack;
    std::string saves;
    std::optional<int> morale;
    std::string trait;
    /// The figures that a game of your own adds.
    std::vector<Pair> extras;
    /// To notice a trap, to avoid it once it is sprung, and to disarm it. Under `osr` they are chances in 6, and
    /// `dc` is 0.
    std::optional<int> notice_dc;
    std::optional<int> dc;
    std::optional<int> disarm_dc;
    /// What is rolled against `dc`, and the trap's dice.
    std::string save;
    std::string damage;
    /// A treasure's.
    std::optional<int> worth;
    std::string unit;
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
    /// "furniture", "fixture", "entrance", "key", "reward", "monster", "trap" or "treasure". Empty for a kind that no
    /// catalog describes.
    std::string role;
    /// What is read aloud after its name: "of black marble".
    std::string description;
    /// It has to be walked round.
    bool obstacle = false;
    /// How many cells it lights.
    int light = 0;
    std::optional<Stats> stats;
    std::vector<Pair> details;
    /// How far it stands from the middle of its cells, in hundredths of a cell.
    Point offset;
};

/// Cells of floor, in any rooms.
struct Terrain {
    /// "water", "ice", "rubble", "ledge", "dais" or "steps"; or "deep_water", "lava" or "chasm", which nobody can cross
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
    /// One line on what the place is, or empty.
    std::string story;
    std::string technique;
    std::uint32_t seed = 0;
    /// The indexes of the features that are keys.
    std::vector<int> keys;
};

struct TileOptions {
    /// The side of a cell, 1 to 8.
    int tiles_per_cell = 1;
    /// The thickness of a wall between two floors, 1 to `tiles_per_cell`.
    int wall_tiles = 1;
    /// Puts such rows and columns in between all cells, so that proportions are exact and levels line up.
    bool even = false;
};

/// Changes to a recipe, as the command line's --seed, --set and --text. Nothing is drawn, so there are no `view.`
/// parameters.
struct Options {
    std::optional<std::uint32_t> seed = {};
    std::map<std::string, std::string> params = {};
    /// UTF-8, for shorthand and graph.
    std::optional<std::string> text = {};
    /// Without it the dungeon's `json` is left empty, which saves much of a call's time.
    bool json = true;
    /// Gives each level its `tiles`.
    std::optional<TileOptions> tiles = {};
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
inline Result generate(std::string_view recipe, const Options& options = {});

}  // namespace undercroft::api

#include <undercroft/undercroft_inline.hpp>
