// Shows the player's level as a Phaser tile map, and passes the keyboard on to the rules.
import * as Phaser from "phaser";
import { TileKind } from "undercroft";

import { drawDoor, drawFeature, drawLock, drawPlayer, drawStairs, SIDE, TILES } from "./art.js";

/** @import { Point, Rect } from "undercroft" */
/** @import { Walk } from "./walk.js" */

/** @type {Record<string, Point>} */
const STEPS = {
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    KeyW: { x: 0, y: -1 },
    KeyS: { x: 0, y: 1 },
    KeyA: { x: -1, y: 0 },
    KeyD: { x: 1, y: 0 },
};
const TILE_NAMES = Object.keys(TILES);
const ONE_TILE = { x: 0, y: 0, width: 1, height: 1 };

/** Null for solid rock. @param {Walk} walk @param {number} x @param {number} y */
function tileName({ tiles, dungeon }, x, y) {
    const isOpen = (dx = 0, dy = 0) => {
        const kind = x + dx >= 0 && x + dx < tiles.width ? tiles.kinds[(y + dy) * tiles.width + x + dx] : undefined;
        return kind !== undefined && kind !== TileKind.wall;
    };
    if (!isOpen()) {
        if (isOpen(0, 1)) return "face";
        return [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => isOpen(dx, dy))) ? "wall" : null;
    }
    const index = y * tiles.width + x;
    const terrain = tiles.bridges[index] ? "bridge" : (tiles.terrainKinds[tiles.terrain[index] ?? 0] ?? "");
    if (terrain in TILES) return terrain;
    if (dungeon.rooms[tiles.rooms[index] ?? -1]?.corridor) return "passage";
    return (x * x * 7 + y * y * 3 + x * y) % 5 < 2 ? "worn" : "floor";
}

export class DungeonScene extends Phaser.Scene {
    /** The pictures that go when their thing is picked up or opened. @type {Map<object, Phaser.GameObjects.Image>} */
    #pictures = new Map();
    /** @type {Phaser.GameObjects.Image | undefined} */
    #player;
    #shownLevel = -1;

    /** @param {Walk} walk @param {(walk: Walk) => void} showState */
    constructor(walk, showState) {
        super();
        this.walk = walk;
        this.showState = showState;
    }

    create() {
        this.#texture("tiles", SIDE * TILE_NAMES.length, SIDE, (pen) => {
            for (const draw of Object.values(TILES)) {
                pen.save();
                pen.clip(new Path2D(`M0 0h${SIDE}v${SIDE}H0z`));
                draw(pen);
                pen.restore();
                pen.translate(SIDE, 0);
            }
        });
        // Not Phaser's keyboard, which would also take what is typed into the form.
        addEventListener("keydown", (event) => {
            const by = STEPS[event.code];
            if (event.target !== document.body || !(by || event.key === "Enter")) return;
            event.preventDefault();
            if (by) this.walk.step(by);
            else this.walk.takeStairs();
            this.#show();
        });
        this.#show();
    }

    /** @override @param {number} _time @param {number} elapsed */
    update(_time, elapsed) {
        if (!this.#player) return;
        const share = Math.min(1, elapsed / 50);
        this.#player.x += ((this.walk.at.x + 0.5) * SIDE - this.#player.x) * share;
        this.#player.y += ((this.walk.at.y + 0.5) * SIDE - this.#player.y) * share;
    }

    #show() {
        if (this.walk.level !== this.#shownLevel) this.#buildLevel();
        for (const thing of this.walk.done) this.#pictures.get(thing)?.setVisible(false);
        this.showState(this.walk);
    }

    #buildLevel() {
        const { dungeon, tiles, level, at } = this.walk;
        this.#shownLevel = level;
        for (const child of [...this.children.list]) child.destroy();
        this.#pictures.clear();

        const data = Array.from({ length: tiles.height }, (_row, y) =>
            Array.from({ length: tiles.width }, (_tile, x) => TILE_NAMES.indexOf(tileName(this.walk, x, y) ?? "")),
        );
        const map = this.make.tilemap({ data, tileWidth: SIDE, tileHeight: SIDE });
        map.createLayer(0, map.addTilesetImage("tiles") ?? "");

        for (const { index, tiles: place } of tiles.stairs) {
            const stairs = dungeon.stairs[index];
            if (!stairs) continue;
            const down = stairs.down === (dungeon.rooms[stairs.room]?.level === level);
            this.#picture(`stairs ${down}`, place, (pen, width, height) => drawStairs(pen, down, width, height));
            const key = stairs.key;
            if (key === null) continue;
            const lock = this.#picture(`lock ${key}`, place, (pen, width) => drawLock(pen, key, width / 2));
            this.#pictures.set(stairs, lock);
        }
        for (const { index, tiles: place } of tiles.features) {
            const feature = dungeon.features[index];
            if (!feature) continue;
            const name = `${feature.kind} ${feature.key}`;
            this.#pictures.set(
                feature,
                this.#picture(name, place, (pen, ...size) => drawFeature(pen, feature, ...size)),
            );
        }
        for (const { index, tiles: place } of tiles.openings) this.#addDoor(index, place);

        this.#player = this.#picture("player", { ...ONE_TILE, ...at }, drawPlayer);
        this.cameras.main.startFollow(this.#player, true);
    }

    /** @param {number} index @param {Rect} place */
    #addDoor(index, place) {
        const opening = this.walk.dungeon.openings[index];
        if (!opening || place.width * place.height === 0 || ["open", "doorway", "stairs"].includes(opening.kind))
            return;
        const isUpright = opening.from.x === opening.to.x;
        const name = [opening.kind, opening.key, opening.material, opening.barrier, isUpright].join();
        const picture = this.#picture(name, place, (pen, width, height) => {
            if (opening.kind === "secret") {
                pen.scale(width / SIDE, height / SIDE);
                return TILES[isUpright ? "wall" : "face"]?.(pen);
            }
            if (isUpright) pen.transform(0, 1, 1, 0, 0, 0);
            drawDoor(pen, opening, isUpright ? height : width);
        });
        this.#pictures.set(opening, picture);
    }

    /**
     * @param {string} name Pictures of one name and size are drawn once.
     * @param {Rect} place In tiles.
     * @param {(pen: CanvasRenderingContext2D, width: number, height: number) => void} draw
     */
    #picture(name, place, draw) {
        const [width, height] = [place.width * SIDE, place.height * SIDE];
        const key = `${name} ${width} ${height}`;
        if (!this.textures.exists(key)) this.#texture(key, width, height, (pen) => draw(pen, width, height));
        return this.add.image(place.x * SIDE + width / 2, place.y * SIDE + height / 2, key);
    }

    /**
     * @param {string} key @param {number} width @param {number} height
     * @param {(pen: CanvasRenderingContext2D) => void} draw
     */
    #texture(key, width, height, draw) {
        const texture = this.textures.createCanvas(key, width, height);
        if (!texture) throw new Error(`Cannot make the picture '${key}'.`);
        draw(texture.context);
        texture.refresh();
    }
}
