/* Prints every field of a dungeon as JSON, read through the C interface. Each other binding must give the same.
 *     dump_dungeon RECIPE SEED [NAME=VALUE...] [--text TEXT] */
#include <undercroft/undercroft.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int needs_comma = 0;

static void start(const char* name) {
    if (needs_comma) putchar(',');
    if (name) printf("\"%s\":", name);
    needs_comma = 1;
}

static void open_with(const char* name, char bracket) {
    start(name);
    putchar(bracket);
    needs_comma = 0;
}

static void close_with(char bracket) {
    putchar(bracket);
    needs_comma = 1;
}

static void number(const char* name, double value) {
    start(name);
    printf("%.17g", value);
}

static void literal(const char* name, const char* value) {
    start(name);
    fputs(value, stdout);
}

static void flag(const char* name, int32_t value) {
    literal(name, value == 1 ? "true" : value == 0 ? "false" : "\"neither 0 nor 1\"");
}

static void number_unless(const char* name, int32_t value, int32_t none) {
    if (value == none) {
        literal(name, "null");
    } else {
        number(name, value);
    }
}

static void text(const char* name, const char* value) {
    open_with(name, '"');
    for (; *value; ++value) {
        if ((unsigned char)*value < ' ' || *value == '"' || *value == '\\') {
            printf("\\u%04x", (unsigned)*value);
        } else {
            putchar(*value);
        }
    }
    close_with('"');
}

static const void* checked(const void* result) {
    if (result) return result;
    fprintf(stderr, "%s\n", undercroft_error());
    exit(1);
}

#define NUMBER(field) number(#field, c->field)
#define FLAG(field) flag(#field, c->field)
#define INDEX(field) number_unless(#field, c->field, UNDERCROFT_NONE)
#define FIGURE(field) number_unless(#field, c->field, UNDERCROFT_NO_FIGURE)
#define TEXT(field) text(#field, c->field)
#define OBJECT(name, fields) (open_with(name, '{'), fields, close_with('}'))
#define NESTED(field, print) OBJECT(#field, print(&c->field))
#define EACH(name, count, item)                   \
    open_with(name, '[');                         \
    for (int32_t i = 0; i < (count); ++i) (item); \
    close_with(']')
#define VALUES(field, count, print) EACH(#field, count, print(NULL, c->field[i]))
#define OBJECTS(field, count, print) EACH(#field, count, OBJECT(NULL, print(&c->field[i])))
#define ITEMS(name, count, item_at, print) EACH(name, count, OBJECT(NULL, print(checked(item_at(dungeon, i)))))

static void point(const undercroft_point* c) {
    NUMBER(x), NUMBER(y);
}

static void rect(const undercroft_rect* c) {
    NUMBER(x), NUMBER(y), NUMBER(width), NUMBER(height);
}

static void wall(const undercroft_wall* c) {
    NESTED(from, point), NESTED(to, point);
}

static void half_cell(const undercroft_half_cell* c) {
    NESTED(at, point);
    TEXT(floor);
}

static void position(const undercroft_position* c) {
    NUMBER(x), NUMBER(y);
}

static void pair(const undercroft_pair* c) {
    TEXT(name), TEXT(value);
}

static void tile_area(const undercroft_tile_area* c) {
    NUMBER(index);
    NESTED(tiles, rect);
}

static void ring(const undercroft_ring* c) {
    EACH(NULL, c->corner_count, OBJECT(NULL, position(&c->corners[i])));
}

static void level(const undercroft_level* c) {
    NUMBER(width), NUMBER(height);
    FLAG(side_view);
    INDEX(place);
}

static void room(const undercroft_room* c) {
    NUMBER(level);
    FLAG(corridor);
    TEXT(label), TEXT(design), TEXT(purpose), TEXT(description), TEXT(shape), TEXT(floor), TEXT(walls), TEXT(node);
    OBJECTS(rects, c->rect_count, rect);
    OBJECTS(halves, c->half_count, half_cell);
    VALUES(keywords, c->keyword_count, text);
    VALUES(roles, c->role_count, text);
    OBJECTS(details, c->detail_count, pair);
    EACH("outline", c->ring_count, ring(&c->outline[i]));
}

static void opening(const undercroft_opening* c) {
    NUMBER(level), NUMBER(room);
    NESTED(from, point), NESTED(to, point);
    INDEX(other_room), INDEX(key), INDEX(barred_side), INDEX(one_way);
    FLAG(stays_open), FLAG(spends), FLAG(keyless_lock);
    TEXT(kind), TEXT(style), TEXT(barrier), TEXT(material);
    OBJECTS(details, c->detail_count, pair);
}

static void stairs(const undercroft_stairs* c) {
    NUMBER(room);
    NESTED(place, rect), NESTED(to_place, rect);
    INDEX(to_room), INDEX(key), INDEX(one_way);
    FLAG(down), FLAG(stays_open), FLAG(spends);
    TEXT(trapdoor), TEXT(style), TEXT(barrier), TEXT(material);
    OBJECTS(details, c->detail_count, pair);
}

static void stats(const undercroft_stats* c) {
    FIGURE(count), FIGURE(xp), FIGURE(ac), FIGURE(descending_ac), FIGURE(hp), FIGURE(morale), FIGURE(notice_dc),
        FIGURE(dc), FIGURE(disarm_dc), FIGURE(worth);
    TEXT(kind), TEXT(line), TEXT(profile), TEXT(cr), TEXT(hit_dice), TEXT(speed), TEXT(attack), TEXT(saves),
        TEXT(trait), TEXT(save), TEXT(damage), TEXT(unit);
    OBJECTS(extras, c->extra_count, pair);
}

static void feature(const undercroft_feature* c) {
    NUMBER(room), NUMBER(light);
    NESTED(place, rect), NESTED(offset, point);
    INDEX(key);
    FLAG(obstacle);
    TEXT(kind), TEXT(role), TEXT(label), TEXT(description), TEXT(facing), TEXT(key_kind);
    OBJECTS(details, c->detail_count, pair);
    if (c->stats) {
        OBJECT("stats", stats(c->stats));
    } else {
        literal("stats", "null");
    }
}

static void terrain(const undercroft_terrain* c) {
    NUMBER(level);
    INDEX(key);
    TEXT(kind), TEXT(facing);
    OBJECTS(rects, c->rect_count, rect);
}

static void place(const undercroft_place* c) {
    NUMBER(entrance), NUMBER(first_level), NUMBER(level_count);
    INDEX(within), INDEX(start), INDEX(goal);
    TEXT(name), TEXT(handle), TEXT(story);
}

static void tiles(const undercroft_tiles* c) {
    NUMBER(width), NUMBER(height);
    NESTED(cells, rect);
    VALUES(kinds, c->width * c->height, number);
    VALUES(walkable, c->width * c->height, flag);
    VALUES(bridges, c->width * c->height, flag);
    VALUES(terrain, c->width * c->height, number);
    VALUES(rooms, c->width * c->height, number);
    VALUES(column_starts, c->cells.width, number);
    VALUES(row_starts, c->cells.height, number);
    VALUES(terrain_kinds, c->terrain_kind_count, text);
    OBJECTS(openings, c->opening_count, tile_area);
    OBJECTS(stairs, c->stairs_count, tile_area);
    OBJECTS(features, c->feature_count, tile_area);
}

static void walls(const undercroft_walls* c) {
    EACH(NULL, c->count, OBJECT(NULL, wall(&c->items[i])));
}

static void whole(const undercroft_dungeon* dungeon) {
    const undercroft_summary* c = checked(undercroft_summary_of(dungeon));
    const undercroft_warnings* warnings = checked(undercroft_warnings_of(dungeon));
    TEXT(name), TEXT(story), TEXT(technique), NUMBER(seed), INDEX(start), INDEX(goal);
    VALUES(keys, c->key_count, number);
    ITEMS("levels", c->level_count, undercroft_level_at, level);
    ITEMS("rooms", c->room_count, undercroft_room_at, room);
    ITEMS("openings", c->opening_count, undercroft_opening_at, opening);
    ITEMS("stairs", c->stairs_count, undercroft_stairs_at, stairs);
    ITEMS("features", c->feature_count, undercroft_feature_at, feature);
    ITEMS("terrain", c->terrain_count, undercroft_terrain_at, terrain);
    ITEMS("places", c->place_count, undercroft_place_at, place);
    EACH("walls", c->level_count, walls(checked(undercroft_walls_of(dungeon, i))));
    /* Only the last level's tiles, which are the bulk of it. */
    OBJECT("tiles", tiles(checked(undercroft_tiles_of(dungeon, c->level_count - 1, 2, 1, 0))));
    EACH("warnings", warnings->count, text(NULL, warnings->items[i]));
    text("json", checked(undercroft_json_of(dungeon)));
}

int main(int count, char** arguments) {
    undercroft_pair params[16];
    if (count < 3 || count > 19) return 2;
    undercroft_request request = {.abi = UNDERCROFT_ABI,
                                  .has_seed = 1,
                                  .seed = (uint32_t)strtoul(arguments[2], NULL, 10),
                                  .params = params,
                                  .recipe = arguments[1]};
    for (int i = 3; i < count; ++i) {
        char* equals = strchr(arguments[i], '=');
        if (equals) {
            *equals = '\0';
            params[request.param_count++] = (undercroft_pair){arguments[i], equals + 1};
        } else {
            request.text = arguments[++i];
        }
    }
    undercroft_dungeon* dungeon = undercroft_generate(&request);
    OBJECT(NULL, whole(checked(dungeon)));
    putchar('\n');
    undercroft_free(dungeon);
    return 0;
}
