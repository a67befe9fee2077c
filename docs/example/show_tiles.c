/* Prints the first level of a dungeon as tiles, and says where its keys are: show_tiles TECHNIQUE_OR_PRESET [SEED] */
#include <undercroft/undercroft.h>

#include <stdio.h>
#include <stdlib.h>

static int show(const undercroft_dungeon* dungeon) {
    const undercroft_summary* summary = undercroft_summary_of(dungeon);
    const undercroft_tiles* tiles = undercroft_tiles_of(dungeon, 0, 1, 1, 0);
    if (!summary || !tiles) return 0;

    for (int32_t y = 0; y < tiles->height; ++y) {
        for (int32_t x = 0; x < tiles->width; ++x) {
            const int32_t at = y * tiles->width + x;
            const int kind = tiles->kinds[at];
            const char ground = tiles->walkable[at] ? '.' : '#';
            putchar(kind == UNDERCROFT_TILE_DOOR ? '+' : kind == UNDERCROFT_TILE_STAIRS ? '>' : ground);
        }
        putchar('\n');
    }
    for (int32_t i = 0; i < summary->key_count; ++i) {
        const undercroft_feature* key = undercroft_feature_at(dungeon, summary->keys[i]);
        if (!key) return 0;
        printf("Key %d is in room %d.\n", (int)key->key, (int)key->room);
    }
    return 1;
}

int main(int count, char** arguments) {
    undercroft_request request = {.abi = UNDERCROFT_ABI, .recipe = count > 1 ? arguments[1] : "mission"};
    if (count > 2) {
        request.has_seed = 1;
        request.seed = (uint32_t)strtoul(arguments[2], NULL, 10);
    }
    undercroft_dungeon* dungeon = undercroft_generate(&request);
    const int shown = dungeon && show(dungeon);
    if (!shown) fprintf(stderr, "%s\n", undercroft_error());
    undercroft_free(dungeon);
    return shown ? 0 : 1;
}
