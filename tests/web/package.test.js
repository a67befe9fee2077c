import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { brotliCompressSync } from "node:zlib";
import { load, TileKind } from "undercroft";

import { root } from "./native.js";

/** @import { Options, Recipe } from "undercroft" */

const undercroft = await load();

test("what a page downloads is under 1 MiB with Brotli", () => {
    const folder = join(root, "node_modules/undercroft");
    const served = readdirSync(folder).filter((name) => /\.(js|wasm)$/.test(name));
    assert.ok(served.includes("undercroft.wasm"));
    const size = served.reduce((sum, name) => sum + brotliCompressSync(readFileSync(join(folder, name))).length, 0);
    console.log(`${size} bytes with Brotli`);
    assert.ok(size < 2 ** 20);
});

test("the manual's examples run, and pass tsc with the package's own types", () => {
    const examples = [...readFileSync(join(root, "docs/web.md"), "utf8").matchAll(/^```js\n(.*?)^```/gms)];
    assert.ok(examples.length > 0);
    const file = join(root, "build-web/manual.mts");
    writeFileSync(file, examples.map((example) => example[1]).join(""));
    execFileSync("npx", ["tsc", "--strict", "--module", "nodenext", "--target", "es2022", "--skipLibCheck", file]);
    assert.match(execFileSync(process.execPath, [file.replace(/mts$/, "mjs")], { encoding: "utf8" }), /rooms/);
});

test("the JSON, walls and tiles are made only on request", () => {
    const plain = undercroft.generate("classic");
    assert.deepEqual([plain.json, plain.walls, plain.tiles], [undefined, undefined, undefined]);
    const kinds = undercroft.generate("classic", { tiles: true }).tiles[0]?.kinds ?? [];
    assert.equal(kinds[0], TileKind.wall);
    assert.ok([TileKind.floor, TileKind.door, TileKind.stairs].every((kind) => new Set(kinds).has(kind)));
});

test("a recipe may be a name, text, bytes, an object or a saved dungeon", () => {
    const bytes = readFileSync(join(root, "presets/toll-keep.json"));
    const { json, ...named } = undercroft.generate("toll-keep", { json: true });
    const typed = "\ufeff" + bytes.toString().replaceAll("\n", "\r\n");
    for (const recipe of [typed, bytes, new Uint8Array(bytes).buffer, JSON.parse(bytes.toString()), json])
        assert.deepEqual(undercroft.generate(recipe), named);
});

test("what a recipe has ignored is a warning", () => {
    const { warnings } = undercroft.generate({
        format: "undercroft-recipe",
        version: 2,
        technique: "classic",
        params: { widht: 30 },
    });
    assert.match(warnings.join(), /widht.*width/);
});

/** @type {[recipe: unknown, options: unknown, message: RegExp][]} */
const mistakes = [
    ["clasic", {}, /'clasic' is not a technique.*classic/],
    ["", {}, /not a technique/],
    ["{", {}, /Cannot read the recipe/],
    [`{"a": ${"[".repeat(100_000)}`, {}, /Cannot read the recipe/],
    [new Uint8Array([123, 255]), {}, /not UTF-8 at byte 1/],
    [undefined, {}, /The recipe is undefined/],
    ["classic", 7, /must be an object/],
    ["classic", { width: 80 }, /no option 'width'.*params/],
    ["classic", { params: { widht: 80 } }, /no parameter 'widht'.*width/],
    ["classic", { params: { width: 1e9 } }, /width.*2,?048/],
    ["classic", { params: { width: "80\0x" } }, /zero character/],
    ["classic", { text: "moor" }, /reads no text/],
    ["shorthand", { text: 5 }, /must be a string/],
    ["shorthand", { text: "a".repeat(17 * 2 ** 20) }, /larger than 16 MB/],
    ["classic", { tiles: { tilesPerCell: 9 } }, /tilesPerCell takes a whole number from 1 to 8/],
    ["classic", { tiles: { size: 2 } }, /no option 'size'/],
    ...[-1, 1.5, 2 ** 32, NaN, "7"].map(
        (seed) => /** @type {[string, unknown, RegExp]} */ (["classic", { seed }, /seed takes/]),
    ),
];

test("a mistake throws its cause, and the next call works", () => {
    const before = undercroft.generate("classic");
    for (const [recipe, options, message] of mistakes)
        assert.throws(
            () => undercroft.generate(/** @type {Recipe} */ (recipe), /** @type {Options} */ (options)),
            message,
        );
    assert.deepEqual(undercroft.generate("classic"), before);
});

test("no call leaks memory, even one that fails", async () => {
    const fresh = await load();
    // Each round takes over 100 KB for the request and for the dungeon, so a leak would soon fill the first 8 MB.
    const padded = `{"format": "undercroft-recipe", "version": 2, "technique": "classic"}${" ".repeat(50_000)}`;
    const before = fresh.memoryBytes;
    for (let seed = 0; seed < 300; ++seed) {
        fresh.generate(padded, { seed, json: true, walls: true, tiles: true });
        assert.throws(() => fresh.generate(padded, { params: { room_min: 9, room_max: 3 } }), /room_min/);
        assert.throws(() => fresh.generate(padded, { tiles: { wallTiles: 2 } }), /wallTiles/);
    }
    assert.equal(fresh.memoryBytes, before);
});

test("a dungeon outlives the growth of the memory", async () => {
    const fresh = await load();
    const [first, before] = [fresh.generate("cave", { tiles: true }), fresh.memoryBytes];
    fresh.generate("classic", { params: { width: 1024, height: 1024, stock: false }, tiles: true });
    assert.ok(fresh.memoryBytes > before);
    assert.deepEqual(fresh.generate("cave", { tiles: true }), first);
});

/** @param {number} count @param {(room: number) => [number, number][]} doorsOf */
const graphOf = (count, doorsOf) => ({
    format: "undercroft-recipe",
    version: 2,
    technique: "graph",
    tables: {
        graph: {
            rooms: Array.from({ length: count }, (_, i) => ({ id: `r${i}` })),
            doors: Array.from({ length: count - 1 }, (_, i) => doorsOf(i + 1))
                .flat()
                .map(([from, to]) => ({ from: `r${from}`, to: `r${to}` })),
        },
    },
});

/** @type {[name: string, recipe: Recipe, options: Options, leastRooms: number][]} */
const large = [
    ["the largest classic", "classic", { params: { width: 2048, height: 2048, routing: "neighbours" } }, 10_000],
    ["a large cave", "cave", { params: { width: 1024, height: 1024 } }, 1000],
    ["a long mission", "mission", { params: { critical_rooms: 2000 } }, 2000],
    ["a chain of 10,000 rooms", graphOf(10_000, (i) => [[i - 1, i]]), { params: { stock: false } }, 10_000],
    ["a comb", graphOf(6000, (i) => [[i - 2 + (i % 2), i]]), { params: { stock: false } }, 6000],
    [
        "a ladder of loops",
        graphOf(400, (i) =>
            i % 2 && i > 2
                ? [
                      [i - 1, i],
                      [i - 2, i],
                  ]
                : [[Math.max(0, i - 2), i]],
        ),
        {},
        400,
    ],
    ["a text of deep brackets", "shorthand", { text: "(moor ".repeat(5000) }, 1000],
    ["a long text", "shorthand", { text: readFileSync(join(root, "LICENSE"), "utf8").repeat(200) }, 10_000],
];
for (const [name, recipe, options, leastRooms] of large) {
    test(`${name} fits the stack`, () => {
        const dungeon = undercroft.generate(recipe, options);
        assert.ok(dungeon.rooms.length >= leastRooms, `${dungeon.rooms.length} rooms`);
        assert.deepEqual(dungeon.warnings, []);
    });
}
