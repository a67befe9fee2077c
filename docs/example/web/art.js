// The example's pictures, drawn on canvases so that it needs no files.
/** @import { Feature, Opening } from "undercroft" */
/** @typedef {CanvasRenderingContext2D} Pen */

/** The side of a tile, in pixels. */
export const SIDE = 36;

const KEY_COLOURS = ["#f2c14e", "#5bc0eb", "#f25f5c", "#7ddf64", "#c792ea", "#ff9f45", "#f7a8d8", "#e8e8e8"];
/** @param {number} key */
export const keyColour = (key) => KEY_COLOURS[key % KEY_COLOURS.length] ?? "#fff";

/** @param {Pen} pen @param {string} colour @param {[x: number, y: number, width: number, height: number]} rect */
function box(pen, colour, rect, radius = 0) {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(...rect, radius);
    pen.fill();
}

/** @param {Pen} pen @param {string} colour @param {number} x @param {number} y @param {number} radius */
const disc = (pen, colour, x, y, radius) => box(pen, colour, [x - radius, y - radius, 2 * radius, 2 * radius], radius);

/** @param {string} stone @param {string} joint @returns {(pen: Pen) => void} */
const slab = (stone, joint) => (pen) => {
    box(pen, joint, [0, 0, SIDE, SIDE]);
    box(pen, stone, [1, 1, SIDE - 2, SIDE - 2], 3);
    for (let i = 0; i < 5; ++i) box(pen, "#00000014", [3 + ((i * 13) % 27), 4 + ((i * 17) % 26), 3, 2]);
};

/** @param {string} ground @param {string} fleck @returns {(pen: Pen) => void} */
const flecked = (ground, fleck) => (pen) => {
    box(pen, ground, [0, 0, SIDE, SIDE]);
    for (let i = 0; i < 4; ++i) box(pen, fleck, [2 + ((i * 15) % 24), 4 + i * 8, 9, 2], 1);
};

/** Each tile by its name. Terrain is named by its kind. @type {Record<string, (pen: Pen) => void>} */
export const TILES = {
    wall: (pen) => box(pen, "#34303f", [0, 0, SIDE, SIDE]),
    face(pen) {
        box(pen, "#34303f", [0, 0, SIDE, SIDE]);
        box(pen, "#27232f", [0, 15, SIDE, 21]);
        for (let i = 0; i < 9; ++i)
            box(pen, "#5a5268", [(i % 3) * 18 - (i > 2 && i < 6 ? 9 : 0), 15 + 7 * Math.floor(i / 3), 17, 6]);
    },
    floor: slab("#9a8f7a", "#7d7362"),
    worn: slab("#918672", "#7d7362"),
    passage: slab("#7b7468", "#645e54"),
    water: flecked("#4d86a8", "#79aecb"),
    deep_water: flecked("#244d78", "#3c6c9c"),
    ice: flecked("#b5d8e3", "#e6f5fa"),
    lava: flecked("#c8401a", "#ffb13d"),
    chasm: flecked("#08070a", "#121016"),
    rubble: flecked("#857b68", "#5c5446"),
    ledge: slab("#aea28a", "#7d7362"),
    dais: slab("#b9ad94", "#968a73"),
    steps: flecked("#aea28a", "#7d7362"),
    bridge: flecked("#8a6238", "#5e4125"),
};

/** @param {Pen} pen */
export function drawPlayer(pen) {
    box(pen, "#00000050", [7, 28, 22, 7], 4);
    box(pen, "#1f6f8b", [9, 14, 18, 18], 6);
    box(pen, "#e0b252", [9, 24, 18, 2]);
    disc(pen, "#17556b", 18, 11, 8);
    disc(pen, "#f3d2ae", 18, 12, 5.5);
    box(pen, "#5e4125", [29, 13, 2, 12]);
    disc(pen, "#ffc94d", 30, 10, 4);
}

/** Drawn as if it ran from west to east. @param {Pen} pen @param {Opening} opening @param {number} length */
export function drawDoor(pen, opening, length) {
    if (opening.kind === "grate" || opening.barrier === "portcullis") {
        box(pen, "#2b2d33", [0, 16, length, 4]);
        for (let x = 3; x < length; x += 7) box(pen, "#454a55", [x, 9, 3, 18], 1);
    } else {
        box(pen, "#21170e", [0, 10, length, 16]);
        const colour = opening.material.includes("iron") ? "#69707d" : "#96622f";
        for (let x = 0; x < length; x += 9) box(pen, colour, [x + 0.5, 11, 8, 14]);
    }
    if (opening.kind === "barred") box(pen, "#2b2d33", [0, 16, length, 4]);
    if (opening.key !== null) drawLock(pen, opening.key, length / 2);
}

/** @param {Pen} pen @param {number} key @param {number} x */
export function drawLock(pen, key, x) {
    disc(pen, "#21170e", x, 18, 10);
    disc(pen, keyColour(key), x, 18, 8.5);
    disc(pen, "#21170e", x, 16, 3);
    box(pen, "#21170e", [x - 1.5, 16, 3, 8]);
}

/** @param {Pen} pen @param {boolean} down @param {number} width @param {number} height */
export function drawStairs(pen, down, width, height) {
    box(pen, "#17151c", [1, 1, width - 2, height - 2], 2);
    for (let y = 3; y < height - 6; y += 6) {
        const light = down ? 62 - (52 * y) / height : 85 - (35 * y) / height;
        const inset = down ? 3 + (7 * y) / height : 3;
        box(pen, `hsl(40 16% ${light}%)`, [inset, y, width - 2 * inset, 5]);
    }
}

/** @param {Pen} pen @param {Feature} feature @param {number} width @param {number} height */
export function drawFeature(pen, feature, width, height) {
    const [x, y] = [width / 2, height / 2];
    if (feature.role === "key") {
        disc(pen, "#17151cc0", x, y, 16);
        const colour = keyColour(feature.key ?? 0);
        disc(pen, colour, x - 6, y, 6);
        disc(pen, "#17151c", x - 6, y, 2.5);
        box(pen, colour, [x - 1, y - 1.5, 13, 3]);
        for (const tooth of [5, 9]) box(pen, colour, [x + tooth, y, 3, 6]);
    } else if (feature.role === "monster") {
        box(pen, "#00000050", [x - 12, y + 9, 24, 7], 4);
        box(pen, "#8e2b32", [x - 11, y - 10, 22, 23], 9);
        for (const side of [-1, 1]) box(pen, "#e9e1cf", [x + 7 * side - 1.5, y - 14, 3, 7], 2);
        for (const side of [-1, 1]) disc(pen, "#ffe066", x + 4.5 * side, y - 1, 2.5);
    } else if (feature.role === "treasure" || feature.role === "reward") {
        for (let i = 0; i < 6; ++i) {
            disc(pen, "#8a6116", x - 8 + ((i * 7) % 17), y - 4 + 2 * i, 5);
            disc(pen, "#f2c14e", x - 8 + ((i * 7) % 17), y - 5 + 2 * i, 4);
        }
    } else if (feature.light > 0) {
        disc(pen, "#ffb04a30", x, y, 17);
        disc(pen, "#2b2d33", x, y, 9);
        disc(pen, "#f07f2a", x, y, 6);
        disc(pen, "#ffe066", x, y, 3);
    } else if (feature.obstacle) {
        const isStone = feature.role === "fixture";
        const radius = isStone && width === height ? width : 3;
        box(pen, "#00000045", [5, 7, width - 7, height - 8], radius);
        box(pen, isStone ? "#57535f" : "#4f3319", [3, 3, width - 7, height - 7], radius);
        box(pen, isStone ? "#b9b4bd" : "#8f6236", [5, 5, width - 11, height - 12], radius);
    } else if (feature.role !== "trap" && feature.role !== "entrance") {
        box(pen, "#4f331940", [8, 8, width - 16, height - 16], 4);
    }
}
