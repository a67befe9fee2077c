// Undercroft's generators, for JavaScript. It calls undercroft.h and copies the result into plain objects.
import { newRequest, requireWhole } from "./request.js";
import { StructReader } from "./struct_reader.js";
import * as read from "./structs.js";
import type { Dungeon, Feature, Generated, Options, Recipe, Undercroft } from "./types.js";
import instantiate, { type CLibrary } from "./undercroft.js";

export type * from "./types.js";

/** The values of `Tiles.kinds`. A door is any opening that has tiles of its own and can be passed, given its key. */
export const TileKind = { wall: 0, floor: 1, door: 2, grate: 3, stairs: 4 } as const;

function refuseAny(unknownOptions: object, fix: string): void {
    for (const name of Object.keys(unknownOptions)) throw new TypeError(`There is no option '${name}'. ${fix}`);
}

function listOf<Item>(count: number, make: (index: number) => Item): Item[] {
    const items: Item[] = [];
    for (let index = 0; index < count; ++index) items.push(make(index));
    return items;
}

function copyOf(c: CLibrary, reader: StructReader, handle: number, { walls, tiles, json }: Options): Dungeon {
    const summary = read.summary(reader.at(c._undercroft_summary_of(handle)));
    const features = listOf(summary.featureCount, (i) => read.feature(reader.at(c._undercroft_feature_at(handle, i))));
    const dungeon: Dungeon = {
        name: summary.name,
        story: summary.story,
        technique: summary.technique,
        seed: summary.seed,
        start: summary.start,
        goal: summary.goal,
        levels: listOf(summary.levelCount, (i) => read.level(reader.at(c._undercroft_level_at(handle, i)))),
        rooms: listOf(summary.roomCount, (i) => read.room(reader.at(c._undercroft_room_at(handle, i)))),
        openings: listOf(summary.openingCount, (i) => read.opening(reader.at(c._undercroft_opening_at(handle, i)))),
        stairs: listOf(summary.stairsCount, (i) => read.stairs(reader.at(c._undercroft_stairs_at(handle, i)))),
        features,
        keys: summary.keys.map((index) => features[index] as Feature),
        terrain: listOf(summary.terrainCount, (i) => read.terrain(reader.at(c._undercroft_terrain_at(handle, i)))),
        places: listOf(summary.placeCount, (i) => read.place(reader.at(c._undercroft_place_at(handle, i)))),
        warnings: reader.at(c._undercroft_warnings_of(handle)).array(read.text),
    };
    if (walls) {
        dungeon.walls = dungeon.levels.map((_, i) => reader.at(c._undercroft_walls_of(handle, i)).array(read.wall));
    }
    if (tiles) {
        const { tilesPerCell = 1, wallTiles = 1, even = false, ...unknown } = tiles === true ? {} : tiles;
        refuseAny(unknown, "In tiles, use tilesPerCell, wallTiles or even.");
        requireWhole("tilesPerCell", tilesPerCell, 1, 8);
        requireWhole("wallTiles", wallTiles, 1, tilesPerCell);
        dungeon.tiles = dungeon.levels.map((_, i) =>
            read.tiles(reader.at(c._undercroft_tiles_of(handle, i, tilesPerCell, wallTiles, Number(even)))),
        );
    }
    if (json) dungeon.json = reader.textAt(c._undercroft_json_of(handle));
    return dungeon;
}

function generate(c: CLibrary, reader: StructReader, recipe: Recipe, options: Options): Dungeon {
    if (typeof options !== "object" || options === null) {
        throw new TypeError("The options must be an object, such as { seed: 7 }.");
    }
    const { seed, params, text, json, walls, tiles, ...unknown } = options;
    refuseAny(unknown, "Use seed, text, json, walls or tiles. A parameter goes in params.");
    const request = newRequest(c, recipe, { seed, params, text });
    const handle = c._undercroft_generate(request);
    c._free(request);
    try {
        reader.at(handle);
        return copyOf(c, reader, handle, { json, walls, tiles });
    } finally {
        c._undercroft_free(handle);
    }
}

/**
 * Fetches and compiles the WebAssembly. Call it once, and keep the result.
 * @param wasm The address or the bytes of undercroft.wasm, if it does not lie beside this script.
 */
export async function load(wasm?: string | URL | ArrayBuffer | Uint8Array): Promise<Undercroft> {
    const isAddress = typeof wasm === "string" || wasm instanceof URL;
    const c = await instantiate(isAddress ? { locateFile: () => String(wasm) } : wasm ? { wasmBinary: wasm } : {});
    const reader = new StructReader(c);
    return {
        version: reader.textAt(c._undercroft_version()),
        get memoryBytes() {
            return c.HEAPU8.length;
        },
        generate: <Asked extends Options>(recipe: Recipe, options?: Asked) =>
            generate(c, reader, recipe, options ?? {}) as Generated<Asked>,
    };
}
