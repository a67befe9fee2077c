/* Undercroft's generators, for a game to call at run time from C99, or from any language that can call C.
 *
 *     undercroft_request request = {.abi = UNDERCROFT_ABI, .recipe = "classic", .has_seed = 1, .seed = 7};
 *     undercroft_dungeon* dungeon = undercroft_generate(&request);
 *     if (!dungeon) return show(undercroft_error());
 *     for (int32_t i = 0; i < undercroft_summary_of(dungeon)->room_count; ++i) build(undercroft_room_at(dungeon, i));
 *     undercroft_free(dungeon);
 *
 * A cell is 5 feet. x runs east and y south, from a level's north-west corner. Rooms, levels and places are named by
 * their index. Kinds are the words of the dungeon file, and a later release may add to them.
 *
 * Errors. A function that fails returns NULL, and undercroft_error() says why. No C++ exception leaves the library.
 * Memory. All that a function returns belongs to the dungeon, and stays as it is until undercroft_free(). A string is
 * UTF-8, ends in a zero byte, and is never NULL. An array of no items may be NULL. A flag is 0 or 1.
 * Time. Each list is made when it is first read, so a program pays only for what it reads.
 * Threads. Any threads may generate, and read one dungeon, at once.
 *
 * The ABI. A program that was built with one release runs with every later libundercroft.so.1, because:
 *   - no function or field is ever removed, moved or given another type or meaning;
 *   - a struct that you are handed one at a time, by a pointer, may gain fields at its end, so never step from one to
 *     the next;
 *   - the structs that come in arrays, from undercroft_point to undercroft_tile_area, never change;
 *   - undercroft_request may gain fields at its end, and its `abi` tells the library which ones the program has.
 * Each addition raises UNDERCROFT_ABI, and an older library refuses a newer program's request with a message. */
#ifndef UNDERCROFT_H
#define UNDERCROFT_H

#include <stddef.h>
#include <stdint.h>

#define UNDERCROFT_ABI 1

/* In place of an index or a key's number. */
#define UNDERCROFT_NONE (-1)
/* In place of one of a monster's figures, which may be negative. */
#define UNDERCROFT_NO_FIGURE INT32_MIN

#if defined(_WIN32) && defined(UNDERCROFT_BUILDING)
#define UNDERCROFT_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define UNDERCROFT_API __attribute__((visibility("default")))
#else
#define UNDERCROFT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* A cell, or the grid corner at its north-west. */
typedef struct undercroft_point {
    int32_t x;
    int32_t y;
} undercroft_point;

typedef struct undercroft_rect {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} undercroft_rect;

/* A straight or diagonal run between two grid corners. */
typedef struct undercroft_wall {
    undercroft_point from;
    undercroft_point to;
} undercroft_wall;

/* A cell cut on the diagonal. */
typedef struct undercroft_half_cell {
    undercroft_point at;
    /* The corner that is floor: "nw", "ne", "sw" or "se". */
    const char* floor;
} undercroft_half_cell;

/* A place that need not lie on the grid, in cells. */
typedef struct undercroft_position {
    double x;
    double y;
} undercroft_position;

/* The last corner joins the first. */
typedef struct undercroft_ring {
    const undercroft_position* corners;
    int32_t corner_count;
} undercroft_ring;

typedef struct undercroft_pair {
    const char* name;
    const char* value;
} undercroft_pair;

/* The tiles of an opening, stairs or a feature, and its index in the dungeon. */
typedef struct undercroft_tile_area {
    int32_t index;
    undercroft_rect tiles;
} undercroft_tile_area;

/* What to make. Set all that you do not use to zero. What it points to need not outlive the call. */
typedef struct undercroft_request {
    /* Always UNDERCROFT_ABI. */
    int32_t abi;
    /* Without it, the recipe keeps its own seed. */
    int32_t has_seed;
    uint32_t seed;
    int32_t param_count;
    /* As the command line's --set: {"width", "80"}. Nothing is drawn, so there are no `view.` parameters. */
    const undercroft_pair* params;
    /* The content of a preset or a saved dungeon, or the name of a technique or a built-in preset. */
    const char* recipe;
    /* In bytes, or 0 if it ends in a zero byte. */
    size_t recipe_length;
    /* For shorthand and graph. With NULL, the recipe keeps its own text. */
    const char* text;
    size_t text_length;
} undercroft_request;

typedef struct undercroft_summary {
    const char* name;
    /* One line on what the place is, or empty. */
    const char* story;
    const char* technique;
    uint32_t seed;
    /* Rooms, or UNDERCROFT_NONE. */
    int32_t start;
    int32_t goal;
    int32_t level_count;
    int32_t room_count;
    int32_t opening_count;
    int32_t stairs_count;
    int32_t feature_count;
    int32_t terrain_count;
    /* 0 unless it is a world. */
    int32_t place_count;
    /* The indexes of the features that are keys. */
    const int32_t* keys;
    int32_t key_count;
} undercroft_summary;

typedef struct undercroft_level {
    int32_t width;
    int32_t height;
    /* Seen in cross-section, so that y runs down towards the ground. */
    int32_t side_view;
    /* In a world, the place that it is a level of. UNDERCROFT_NONE for the world's own map. */
    int32_t place;
} undercroft_level;

/* In long runs, with a gap at every opening. They follow the cells, even round a room that has an outline. */
typedef struct undercroft_walls {
    const undercroft_wall* items;
    int32_t count;
} undercroft_walls;

typedef struct undercroft_room {
    int32_t level;
    int32_t corridor;
    /* Together, its floor. No cell belongs to two rooms. */
    const undercroft_rect* rects;
    int32_t rect_count;
    const undercroft_half_cell* halves;
    int32_t half_count;
    /* The floor's true edge, for drawing, the outer ring first. None where that is the edge of its cells. */
    const undercroft_ring* outline;
    int32_t ring_count;
    /* From regions: the keywords that cover it. */
    const char* const* keywords;
    int32_t keyword_count;
    /* From a designer's graph: words such as "START" and "BOSS". */
    const char* const* roles;
    int32_t role_count;
    /* What only the game master knows, each named by its kind, such as "secret" or "hint". */
    const undercroft_pair* details;
    int32_t detail_count;
    const char* label;
    /* From regions: the catalog's design that its keywords chose. */
    const char* design;
    /* From stocking: what it is for, such as "guardroom", and what a visitor finds there. */
    const char* purpose;
    const char* description;
    /* "round", "cave" or empty. */
    const char* shape;
    /* What they are made of, such as "marble" and "brick". Either may be empty. */
    const char* floor;
    const char* walls;
    /* From a designer's graph: the name of its node, which a connector lacks. */
    const char* node;
} undercroft_room;

/* A door or another gap in a wall, between two grid corners. */
typedef struct undercroft_opening {
    int32_t level;
    undercroft_point from;
    undercroft_point to;
    int32_t room;
    /* UNDERCROFT_NONE where it opens on to rock. */
    int32_t other_room;
    /* The number of the key that opens it, or UNDERCROFT_NONE. */
    int32_t key;
    /* The room from which a barred door can be unbarred, or UNDERCROFT_NONE. */
    int32_t barred_side;
    /* The only room from which it can be passed, or UNDERCROFT_NONE. */
    int32_t one_way;
    /* With `one_way`, it is a shortcut: once passed, it works both ways. */
    int32_t stays_open;
    /* Opening its lock uses up one key of that number. Many keys and locks may share the number. */
    int32_t spends;
    /* "open", "doorway", "door", "barred", "secret", "locked", "stairs", or "grate", which nobody can pass. */
    const char* kind;
    /* Words to show, such as "thick iron". It may be empty. */
    const char* style;
    /* What a lock looks like: "door", "portcullis", "cave_in", "chasm", "flood", "guardian", "ward", "webs" or
     * "boss_door". */
    const char* barrier;
    /* A door's: "wood", "thick_wood", "iron" or "thick_iron". */
    const char* material;
    const undercroft_pair* details;
    int32_t detail_count;
    /* An imported door that is locked, though no key to it lies on the map. It is picked or forced. */
    int32_t keyless_lock;
} undercroft_opening;

/* Stairs or a trapdoor. They can be taken both ways, unless `one_way` is set: downwards, that makes a drop. */
typedef struct undercroft_stairs {
    int32_t down;
    int32_t room;
    undercroft_rect place;
    /* UNDERCROFT_NONE where they lead off the map. */
    int32_t to_room;
    undercroft_rect to_place;
    /* As for an opening. */
    int32_t key;
    int32_t one_way;
    int32_t stays_open;
    int32_t spends;
    /* For a trapdoor, "door", "barred", "secret", or "grate", which nobody can pass. Otherwise empty. */
    const char* trapdoor;
    const char* style;
    const char* barrier;
    const char* material;
    const undercroft_pair* details;
    int32_t detail_count;
} undercroft_stairs;

/* The figures of a monster, a trap or a treasure, under the recipe's `rules`. Those that do not apply are
 * UNDERCROFT_NO_FIGURE or empty. */
typedef struct undercroft_stats {
    /* How many monsters. The other figures are for each. */
    int32_t count;
    int32_t xp;
    /* Higher is better. */
    int32_t ac;
    int32_t descending_ac;
    int32_t hp;
    int32_t morale;
    /* To notice a trap, to avoid it once it is sprung, and to disarm it. Under `osr` they are chances in 6, and
     * `dc` is 0. */
    int32_t notice_dc;
    int32_t dc;
    int32_t disarm_dc;
    /* A treasure's, in `unit`. */
    int32_t worth;
    /* "monster", "trap" or "treasure". */
    const char* kind;
    /* All of it in one line, to show. */
    const char* line;
    /* The monster's id in the bestiary. */
    const char* profile;
    const char* cr;
    const char* hit_dice;
    const char* speed;
    const char* attack;
    const char* saves;
    const char* trait;
    /* What is rolled against a trap's `dc`, and its dice. */
    const char* save;
    const char* damage;
    const char* unit;
    /* The figures that a game of your own adds. */
    const undercroft_pair* extras;
    int32_t extra_count;
} undercroft_stats;

/* Something that stands in a room, such as an "entrance", a "key", a "reward", a "monster" or a "table". */
typedef struct undercroft_feature {
    int32_t room;
    undercroft_rect place;
    /* A key's number, or UNDERCROFT_NONE. */
    int32_t key;
    /* Whether it has to be walked round. */
    int32_t obstacle;
    /* How many cells it lights. */
    int32_t light;
    const char* kind;
    /* "furniture", "fixture", "entrance", "key", "reward", "monster", "trap" or "treasure". Empty for a kind that no
     * catalog describes. */
    const char* role;
    const char* label;
    /* What is read aloud after its name: "of black marble". */
    const char* description;
    /* The wall that it stands against, or the way it leads: "north", "east", "south", "west" or empty. */
    const char* facing;
    /* For a key, "plain", "small", "boss", or "switch", which is thrown where it stands. Otherwise empty. */
    const char* key_kind;
    /* NULL if it has none. */
    const undercroft_stats* stats;
    const undercroft_pair* details;
    int32_t detail_count;
    /* How far it stands from the middle of its cells, in hundredths of a cell. */
    undercroft_point offset;
} undercroft_feature;

/* Cells of floor, in any rooms. */
typedef struct undercroft_terrain {
    int32_t level;
    /* Where it is only how a lock looks, that lock's key. Otherwise UNDERCROFT_NONE. */
    int32_t key;
    /* "water", "ice", "rubble", "ledge", "dais" or "steps"; or "deep_water", "lava" or "chasm", which nobody can cross
     * except under a "bridge". */
    const char* kind;
    /* The way that steps rise or a bridge runs, or empty. */
    const char* facing;
    const undercroft_rect* rects;
    int32_t rect_count;
} undercroft_terrain;

/* A dungeon behind an entrance of a world. Its levels, rooms and keys are among the world's, and stairs lead into it.
 * Places come in the order of play, each before those within it. */
typedef struct undercroft_place {
    /* The place that it is entered from. UNDERCROFT_NONE if that is the world's own map. */
    int32_t within;
    /* The room outside it that holds its entrance. */
    int32_t entrance;
    int32_t first_level;
    int32_t level_count;
    /* Rooms, or UNDERCROFT_NONE. Its goal need not be the world's. */
    int32_t start;
    int32_t goal;
    const char* name;
    /* What the recipe's table `place_edits` calls it. */
    const char* handle;
    const char* story;
} undercroft_place;

/* A door is any opening that has tiles of its own and can be passed, given its key. */
enum {
    UNDERCROFT_TILE_WALL = 0,
    UNDERCROFT_TILE_FLOOR = 1,
    UNDERCROFT_TILE_DOOR = 2,
    UNDERCROFT_TILE_GRATE = 3,
    UNDERCROFT_TILE_STAIRS = 4
};

/* A level as whole tiles, with a wall all round. Rows and columns are put in for the walls between two floors, so
 * walkable tiles join side to side exactly where the level's cells do. */
typedef struct undercroft_tiles {
    int32_t width;
    int32_t height;
    /* Each has a value for every tile, at [y * width + x]. The first is one of UNDERCROFT_TILE_. */
    const uint8_t* kinds;
    /* Given every key. Features are not counted. */
    const uint8_t* walkable;
    /* Whether a bridge lies over its terrain. */
    const uint8_t* bridges;
    /* An index into `terrain_kinds`, where 0 is "", for none. */
    const uint8_t* terrain;
    /* UNDERCROFT_NONE for a wall. A door counts to one of its two rooms. */
    const int32_t* rooms;
    /* The cells that it covers. Cell (x, y) starts at tile (column_starts[x - cells.x], row_starts[y - cells.y]). */
    undercroft_rect cells;
    const int32_t* column_starts;
    const int32_t* row_starts;
    const char* const* terrain_kinds;
    int32_t terrain_kind_count;
    /* Those on this level. A plain gap may have no tiles, and an opening on to rock lies on wall. */
    const undercroft_tile_area* openings;
    int32_t opening_count;
    const undercroft_tile_area* stairs;
    int32_t stairs_count;
    const undercroft_tile_area* features;
    int32_t feature_count;
} undercroft_tiles;

/* What was ignored in the recipe, and any rule of the check that hand edits have broken. */
typedef struct undercroft_warnings {
    const char* const* items;
    int32_t count;
} undercroft_warnings;

typedef struct undercroft_failure {
    /* With the fix. */
    const char* cause;
    /* What had been ignored in the recipe by then, up to 128 warnings or 16 kB. */
    const char* const* warnings;
    int32_t warning_count;
} undercroft_failure;

typedef struct undercroft_dungeon undercroft_dungeon;

/* The same request gives the same dungeon everywhere. It reads no files. */
UNDERCROFT_API undercroft_dungeon* undercroft_generate(const undercroft_request* request);
/* No thread may use the dungeon, or anything read from it, afterwards. With NULL it does nothing. */
UNDERCROFT_API void undercroft_free(undercroft_dungeon* dungeon);
/* This thread's last failure, until its next: the cause, the fix and any warnings. Empty if it has had none. */
UNDERCROFT_API const char* undercroft_error(void);
/* The same in its parts. Never NULL. */
UNDERCROFT_API const undercroft_failure* undercroft_last_failure(void);
/* The library's release, such as "1.1.0". */
UNDERCROFT_API const char* undercroft_version(void);

UNDERCROFT_API const undercroft_summary* undercroft_summary_of(const undercroft_dungeon* dungeon);
UNDERCROFT_API const undercroft_level* undercroft_level_at(const undercroft_dungeon* dungeon, int32_t index);
UNDERCROFT_API const undercroft_room* undercroft_room_at(const undercroft_dungeon* dungeon, int32_t index);
UNDERCROFT_API const undercroft_opening* undercroft_opening_at(const undercroft_dungeon* dungeon, int32_t index);
UNDERCROFT_API const undercroft_stairs* undercroft_stairs_at(const undercroft_dungeon* dungeon, int32_t index);
UNDERCROFT_API const undercroft_feature* undercroft_feature_at(const undercroft_dungeon* dungeon, int32_t index);
UNDERCROFT_API const undercroft_terrain* undercroft_terrain_at(const undercroft_dungeon* dungeon, int32_t index);
UNDERCROFT_API const undercroft_place* undercroft_place_at(const undercroft_dungeon* dungeon, int32_t index);
UNDERCROFT_API const undercroft_walls* undercroft_walls_of(const undercroft_dungeon* dungeon, int32_t level);
/* A cell is `tiles_per_cell` across, 1 to 8, and a wall between two floors `wall_tiles`, 1 to `tiles_per_cell`. With
 * `even`, such rows and columns are put in between all cells, so that proportions are exact and levels line up. */
UNDERCROFT_API const undercroft_tiles* undercroft_tiles_of(const undercroft_dungeon* dungeon, int32_t level,
                                                           int32_t tiles_per_cell, int32_t wall_tiles, int32_t even);
/* The first call checks the dungeon. */
UNDERCROFT_API const undercroft_warnings* undercroft_warnings_of(const undercroft_dungeon* dungeon);
/* The dungeon file, which holds every detail and opens in the sandbox. Its room ids are the indexes above. */
UNDERCROFT_API const char* undercroft_json_of(const undercroft_dungeon* dungeon);

#ifdef __cplusplus
}
#endif

#endif
