// Times 80×50 maps from the package and from rot.js's Digger. Run scripts/test-web first, then: node tests/web/bench.js
import { Map as Maps, RNG } from "rot-js";
import { load } from "undercroft";

const undercroft = await load();
const [width, height] = [80, 50];
const bare = { width, height, stock: false, round_rooms: 0 };

/** @type {Record<string, (seed: number) => unknown>} */
const makers = {
    "rot.js Digger"(seed) {
        RNG.setSeed(seed + 1);
        const cells = new Uint8Array(width * height);
        const digger = new Maps.Digger(width, height).create((x, y, wall) => (cells[y * width + x] = wall));
        return [cells, digger.getRooms()];
    },
    "classic, bare": (seed) => undercroft.generate("classic", { seed, params: bare }),
    "classic, bare, with tiles": (seed) => undercroft.generate("classic", { seed, params: bare, tiles: true }),
    "classic, as by default": (seed) => undercroft.generate("classic", { seed, params: { width, height } }),
};

const [rounds, maps] = [12, 300];
/** The makers take turns, and each one's best round counts, so that neither warming up nor a busy machine does. */
const best = Object.values(makers).map(() => Infinity);
for (let round = 0; round < rounds; ++round) {
    Object.values(makers).forEach((make, i) => {
        const start = process.cpuUsage();
        for (let seed = 0; seed < maps; ++seed) make(seed);
        const { user, system } = process.cpuUsage(start);
        best[i] = Math.min(best[i] ?? Infinity, (user + system) / 1000 / maps);
    });
}
Object.keys(makers).forEach((name, i) => {
    const [digger = NaN, own = NaN] = [best[0], best[i]];
    console.log(
        `${name.padEnd(28)} ${own.toFixed(3)} ms of processor time, ${(digger / own).toFixed(1)}× Digger's speed`,
    );
});
