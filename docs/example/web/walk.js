// The game's rules: where the player stands, what they carry, and what stops them.
/** @import { Feature, Generated, Opening, Point, Stairs, TileArea, Tiles } from "undercroft" */

/** @param {TileArea} area @param {Point} at */
const covers = ({ tiles }, { x, y }) =>
    x >= tiles.x && x < tiles.x + tiles.width && y >= tiles.y && y < tiles.y + tiles.height;

export class Walk {
    /** @type {Feature[]} */
    keys = [];
    /** What has been picked up or opened. @type {Set<Feature | Opening | Stairs>} */
    done = new Set();

    /** @param {Generated<{ tiles: true }>} dungeon */
    constructor(dungeon) {
        this.dungeon = dungeon;
        const start = dungeon.start ?? 0;
        const room = dungeon.rooms[start];
        if (!room) throw new Error("This dungeon has no rooms. Try mission, classic or cave.");
        this.level = room.level;
        const { rooms, width } = this.tiles;
        const free = [...rooms.keys()]
            .map((index) => ({ x: index % width, y: Math.floor(index / width) }))
            .filter((at) => this.#roomAt(at) === start && this.#isFree(at));
        this.at = free[free.length >> 1] ?? { x: 0, y: 0 };
        this.message = dungeon.story || room.description;
    }

    get tiles() {
        return /** @type {Tiles} */ (this.dungeon.tiles[this.level]);
    }

    get room() {
        return this.#roomAt(this.at);
    }

    /** @param {Point} by */
    step(by) {
        const to = { x: this.at.x + by.x, y: this.at.y + by.y };
        if (!this.#isFree(to)) return;
        const door = this.tiles.openings.find((area) => covers(area, to) && !covers(area, this.at));
        const opening = door && this.dungeon.openings[door.index];
        if (opening && !this.#pass(opening)) return;
        const before = this.room;
        this.at = to;
        const description = this.dungeon.rooms[this.room]?.description;
        if (this.room !== before && description) this.message = description;
        this.#arrive(before);
    }

    takeStairs() {
        const here = this.tiles.stairs.find((area) => covers(area, this.at));
        const stairs = here && this.dungeon.stairs[here.index];
        if (!stairs) return;
        const before = this.room;
        const beyond = this.dungeon.rooms[(stairs.room === before ? stairs.toRoom : stairs.room) ?? -1];
        if (!beyond) {
            this.message = "These stairs lead out of the dungeon.";
        } else if (this.#pass(stairs)) {
            this.level = beyond.level;
            const there = this.tiles.stairs.find((area) => area.index === here.index && area !== here);
            if (there) this.at = { x: there.tiles.x, y: there.tiles.y };
            this.#arrive(before);
        }
    }

    /** @param {number} before The last room. */
    #arrive(before) {
        if (this.tiles.stairs.some((area) => covers(area, this.at))) this.message = "Press Enter to take the stairs.";
        if (this.room === this.dungeon.goal && this.room !== before) this.message = "You have reached the goal.";
        for (const key of this.#featuresAt(this.at)) {
            if (key.role !== "key" || this.done.has(key)) continue;
            this.done.add(key);
            this.keys.push(key);
            this.message = `Found: ${key.label || "a key"}.`;
        }
    }

    /** Opens it if the player can, and otherwise says why not. @param {Opening | Stairs} link */
    #pass(link) {
        const isOpened = this.done.has(link);
        const barredSide = "barredSide" in link ? link.barredSide : null;
        const key = this.keys.findIndex((one) => one.key === link.key);
        if (link.oneWay !== null && link.oneWay !== this.room && !(link.staysOpen && isOpened)) {
            this.message = "It cannot be passed from this side.";
        } else if (barredSide !== null && barredSide !== this.room && !isOpened) {
            this.message = "It is barred from the other side.";
        } else if (link.key !== null && key < 0 && !isOpened) {
            const wanted = this.dungeon.keys.find((one) => one.key === link.key);
            this.message = `It is locked. Find: ${wanted?.label || "its key"}.`;
        } else if ("trapdoor" in link && link.trapdoor === "grate") {
            this.message = "A grate is in the way.";
        } else {
            if (link.spends && !isOpened) this.keys.splice(key, 1);
            this.done.add(link);
            return true;
        }
        return false;
    }

    /** @param {Point} at */
    #isFree(at) {
        const isBlocked = this.#featuresAt(at).some((feature) => feature.obstacle);
        return this.tiles.walkable[at.y * this.tiles.width + at.x] === 1 && !isBlocked;
    }

    /** @param {Point} at */
    #roomAt(at) {
        return this.tiles.rooms[at.y * this.tiles.width + at.x] ?? -1;
    }

    /** @param {Point} at */
    #featuresAt(at) {
        const here = this.tiles.features.filter((area) => covers(area, at));
        return here.flatMap((area) => this.dungeon.features[area.index] ?? []);
    }
}
