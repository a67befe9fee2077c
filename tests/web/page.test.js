// Plays the example in headless Chromium, with the keyboard.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { load } from "undercroft";
import { build } from "vite";

import { root } from "./native.js";

/** @import { AddressInfo } from "node:net" */
/** @import { Page } from "playwright-core" */
/** @import { TileArea, Tiles } from "undercroft" */

const example = join(root, "docs/example/web");
const bundled = join(root, "build-web/bundled");
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

// It sends no COOP or COEP header, so threads would fail.
const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname;
    const folder = path.startsWith("/node_modules/")
        ? root
        : path.startsWith("/bundled/")
          ? join(bundled, "..")
          : example;
    readFile(join(folder, path)).then(
        (bytes) => response.setHeader("Content-Type", TYPES[extname(path)] ?? "text/plain").end(bytes),
        () => response.writeHead(404).end(),
    );
}).listen(0, "127.0.0.1");
await once(server, "listening");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const undercroft = await load();

/** @param {string} path @param {(page: Page) => Promise<void>} play */
async function visit(path, play) {
    const page = await browser.newPage({ viewport: { width: 1100, height: 720 } });
    /** @type {string[]} */
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.setDefaultTimeout(120_000);
    await page.goto(`http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}${path}`);
    await page.waitForSelector("#message:not(:has-text('Generating'))", { state: "attached" });
    await play(page);
    assert.deepEqual(errors, []);
    await page.close();
}

const dungeon = undercroft.generate("mission", { seed: 7, params: { levels: 2 }, tiles: true });

/** @param {Tiles} tiles @param {TileArea} area */
const indexesOf = ({ width }, { tiles: { x, y, width: across, height } }) =>
    Array.from({ length: across * height }, (_, i) => (y + Math.floor(i / across)) * width + x + (i % across));

/** @param {Page} page */
async function placeOf(page) {
    const [level = 0, x = 0, y = 0] = `${await page.getAttribute("#where", "data-tile")}`.split(",").map(Number);
    const tiles = /** @type {Tiles} */ (dungeon.tiles[level]);
    return { level, tiles, at: y * tiles.width + x };
}

/**
 * The keys to press for each tile in reach, and for each tile that stops the player, nearest first.
 * @param {Tiles} tiles @param {number} start @param {Set<number | null>} held
 */
function routesFrom(tiles, start, held) {
    const closed = new Set(
        [
            ...tiles.features.filter((area) => dungeon.features[area.index]?.obstacle),
            ...tiles.openings.filter((area) => !held.has(dungeon.openings[area.index]?.key ?? null)),
        ].flatMap((area) => indexesOf(tiles, area)),
    );
    const moves = { ArrowUp: -tiles.width, ArrowDown: tiles.width, ArrowLeft: -1, ArrowRight: 1 };
    const [open, stopped] = [new Map([[start, /** @type {string[]} */ ([])]]), new Map()];
    for (const [from, route] of open) {
        for (const [key, by] of Object.entries(moves)) {
            const routes = tiles.walkable[from + by] && !closed.has(from + by) ? open : stopped;
            if (!routes.has(from + by)) routes.set(from + by, [...route, key]);
        }
    }
    return { open, stopped: /** @type {typeof open} */ (stopped) };
}

/** @param {Page} page @param {string[]} keys */
async function press(page, keys) {
    for (const key of keys) await page.keyboard.press(key);
}

/** Walks up to a tile that should stop the player, and into it. @param {Page} page @param {string[]} route */
async function bumpInto(page, route) {
    await press(page, route.slice(0, -1));
    const before = await placeOf(page);
    await press(page, route.slice(-1));
    assert.equal((await placeOf(page)).at, before.at);
}

test("the example can be played to its goal, past walls, locks and stairs", () =>
    visit("/index.html", async (page) => {
        assert.equal(await page.textContent("#name"), dungeon.name);
        /** @type {Set<number | null>} */
        const held = new Set([null]);
        const tried = new Set();
        const first = await placeOf(page);
        const walls = [...routesFrom(first.tiles, first.at, held).stopped].filter(([at]) => !first.tiles.walkable[at]);
        await bumpInto(page, walls[0]?.[1] ?? assert.fail("There is no wall."));

        for (let errands = 0; ; ++errands) {
            assert.ok(errands < 50, "The goal is out of reach.");
            const { level, tiles, at } = await placeOf(page);
            if (tiles.rooms[at] === dungeon.goal) break;
            const { open, stopped } = routesFrom(tiles, at, held);
            const inReach = (/** @type {TileArea} */ area, routes = open) =>
                indexesOf(tiles, area)
                    .map((tile) => routes.get(tile))
                    .find((route) => route);
            const lock = tiles.openings.find(
                (area) => dungeon.openings[area.index]?.kind === "locked" && !tried.has(area) && inReach(area, stopped),
            );
            const key = tiles.features.find((area) => {
                const feature = dungeon.features[area.index];
                return feature?.role === "key" && !held.has(feature.key) && inReach(area);
            });
            const goal = [...open].find(([tile]) => tiles.rooms[tile] === dungeon.goal);
            const stairs = tiles.stairs.find((area) => dungeon.stairs[area.index]?.toRoom !== null && inReach(area));
            if (lock) {
                tried.add(lock);
                await bumpInto(page, inReach(lock, stopped) ?? []);
                assert.match(`${await page.textContent("#message")}`, /It is locked/);
                if (tried.size === 1) await page.screenshot({ path: join(root, "build-web/example.png") });
            } else if (key) {
                await press(page, inReach(key) ?? []);
                held.add(dungeon.features[key.index]?.key ?? null);
                assert.equal(await page.locator("#keys span").count(), held.size - 1);
            } else if (goal) {
                await press(page, goal[1]);
                assert.match(`${await page.textContent("#message")}`, /reached the goal/);
            } else {
                await press(page, [...((stairs && inReach(stairs)) ?? []), "Enter"]);
                assert.equal((await placeOf(page)).level, 1 - level);
            }
        }
        assert.ok(tried.size > 0 && held.size > 1);
        assert.equal((await placeOf(page)).level, 1);
    }));

test("a worker can generate, and post the dungeon", () =>
    visit("/index.html?recipe=cave", async (page) => {
        const posted = await page.evaluate(() => {
            const script = `import { load } from "${location.origin}/node_modules/undercroft/index.js";
                postMessage((await load()).generate("mission", { seed: 5 }));`;
            const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
            return new Promise((resolve, reject) => {
                const worker = new Worker(address, { type: "module" });
                worker.onmessage = (event) => resolve(event.data);
                worker.onerror = reject;
            });
        });
        assert.deepEqual(posted, undercroft.generate("mission", { seed: 5 }));
    }));

test("the example shows a mistake", () =>
    visit("/index.html?recipe=caev", async (page) =>
        assert.match(`${await page.textContent("#message")}`, /caev.*cave/),
    ));

test("the example works through a bundler", async () => {
    await build({
        root: example,
        base: "./",
        logLevel: "error",
        build: { outDir: bundled, emptyOutDir: true, minify: false },
    });
    await visit("/bundled/index.html?recipe=cave&seed=3", async (page) => {
        assert.equal(await page.textContent("#name"), undercroft.generate("cave", { seed: 3 }).name);
        assert.match(`${await page.textContent("#where")}`, /^Level 1/);
    });
});

after(async () => {
    await browser.close();
    server.close();
});
