import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { load } from "undercroft";

import { fromC, fromProgram, root, sharedCases } from "./native.js";

/** @import { Case } from "./native.js" */

const undercroft = await load();
const seeds = Array.from({ length: Number(process.env.UNDERCROFT_SEEDS ?? 4) }, (_, i) => (1 + i * 2654435761) >>> 0);
const techniques = ["shorthand", "mission", "regions", "classic", "cave", "graph", "blank"];
const presets = readdirSync(join(root, "presets")).flatMap((name) =>
    name.endsWith(".json") ? basename(name, ".json") : [],
);

/** The program also saves every drawing parameter, of which the library knows none. @param {string} file */
const linesBarView = (file) => file.replace(/^ {2}"view": \{(\n[^]*?^ {2}\}|.*\})/m, "").split("\n");

/** @param {Case} one */
function checkFile(one) {
    const { recipe, ...options } = one;
    const ours = linesBarView(undercroft.generate(recipe, { ...options, json: true }).json);
    const theirs = linesBarView(fromProgram(one));
    // Line by line, since a diff of the whole takes minutes.
    theirs.forEach((line, i) => assert.equal(ours[i], line, `${recipe}, seed ${one.seed}:\n${ours[i]}\n${line}`));
    assert.equal(ours.length, theirs.length);
}

for (const recipe of [...techniques, ...presets]) {
    test(`${recipe} gives the program's file`, () => seeds.forEach((seed) => checkFile({ recipe, seed })));
}

const everyPass = { stock: "true", rules: "5e", round_rooms: 50, cave_rooms: 30, streams: 2, chasms: 1, flood: 15 };
/** @type {Omit<Case, "seed">[]} */
const demanding = [
    { recipe: "classic", params: { ...everyPass, width: 120, height: 90, levels: 2, routing: "neighbours" } },
    { recipe: "mission", params: { ...everyPass, critical_rooms: 30, levels: 2, small_keys: 3, shortcut_chance: 80 } },
    { recipe: "graph", params: everyPass },
    { recipe: "shorthand", params: everyPass, text: readFileSync(join(root, "LICENSE"), "utf8") },
];
for (const one of demanding) {
    test(`${one.recipe} with every pass gives the program's file`, () =>
        seeds.forEach((seed) => checkFile({ ...one, seed })));
}

/** With C's names, and plain arrays. @param {unknown} value @returns {unknown} */
function asInC(value) {
    if (Array.isArray(value) || value instanceof Uint8Array || value instanceof Int32Array)
        return [...value].map(asInC);
    if (typeof value !== "object" || value === null) return value;
    const snakeCase = (/** @type {string} */ name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    return Object.fromEntries(Object.entries(value).map(([name, field]) => [snakeCase(name), asInC(field)]));
}

for (const one of sharedCases) {
    test(`every field of ${one.recipe} is as C reads it`, () => {
        const { recipe, ...options } = one;
        const made = undercroft.generate(recipe, { ...options, json: true, walls: true, tiles: { tilesPerCell: 2 } });
        const keys = made.keys.map((key) => made.features.indexOf(key));
        const last = made.tiles.at(-1) ?? assert.fail("There is no level.");
        const tiles = {
            ...last,
            walkable: Array.from(last.walkable, Boolean),
            bridges: Array.from(last.bridges, Boolean),
        };
        assert.deepEqual(asInC({ ...made, keys, tiles }), fromC(one));
    });
}
