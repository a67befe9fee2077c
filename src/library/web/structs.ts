// A reader for each struct of undercroft.h. The order of the properties is the order of its fields.
import type { StructReader } from "./struct_reader.js";
import type * as api from "./types.js";

type Read<Item> = (from: StructReader) => Item;

const int: Read<number> = (from) => from.int();
export const text: Read<string> = (from) => from.text();
const point: Read<api.Point> = (from) => ({ x: from.int(), y: from.int() });
const position: Read<api.Point> = (from) => ({ x: from.double(), y: from.double() });
const rect: Read<api.Rect> = (from) => ({ x: from.int(), y: from.int(), width: from.int(), height: from.int() });
const ring: Read<api.Point[]> = (from) => from.array(position);
const halfCell: Read<api.HalfCell> = (from) => ({ at: point(from), floor: from.literal() });
const pair: Read<api.Pair> = (from) => ({ name: from.text(), value: from.text() });
export const wall: Read<api.Wall> = (from) => ({ from: point(from), to: point(from) });

export const summary = (from: StructReader) => ({
    name: from.text(),
    story: from.text(),
    technique: from.text(),
    seed: from.int() >>> 0,
    start: from.optional(),
    goal: from.optional(),
    levelCount: from.int(),
    roomCount: from.int(),
    openingCount: from.int(),
    stairsCount: from.int(),
    featureCount: from.int(),
    terrainCount: from.int(),
    placeCount: from.int(),
    keys: from.array(int),
});

export const level: Read<api.Level> = (from) => ({
    width: from.int(),
    height: from.int(),
    sideView: from.flag(),
    place: from.optional(),
});

export const room: Read<api.Room> = (from) => ({
    level: from.int(),
    corridor: from.flag(),
    rects: from.array(rect),
    halves: from.array(halfCell),
    outline: from.array(ring),
    keywords: from.array(text),
    roles: from.array(text),
    details: from.array(pair),
    label: from.text(),
    design: from.text(),
    purpose: from.text(),
    description: from.text(),
    shape: from.literal(),
    floor: from.literal(),
    walls: from.literal(),
    node: from.text(),
});

export const opening: Read<api.Opening> = (from) => ({
    level: from.int(),
    from: point(from),
    to: point(from),
    room: from.int(),
    otherRoom: from.optional(),
    key: from.optional(),
    barredSide: from.optional(),
    oneWay: from.optional(),
    staysOpen: from.flag(),
    spends: from.flag(),
    kind: from.literal(),
    style: from.text(),
    barrier: from.literal(),
    material: from.literal(),
    details: from.array(pair),
    keylessLock: from.flag(),
});

export const stairs: Read<api.Stairs> = (from) => ({
    down: from.flag(),
    room: from.int(),
    place: rect(from),
    toRoom: from.optional(),
    toPlace: rect(from),
    key: from.optional(),
    oneWay: from.optional(),
    staysOpen: from.flag(),
    spends: from.flag(),
    trapdoor: from.literal(),
    style: from.text(),
    barrier: from.literal(),
    material: from.literal(),
    details: from.array(pair),
});

const stats: Read<api.Stats> = (from) => ({
    count: from.figure(),
    xp: from.figure(),
    ac: from.figure(),
    descendingAc: from.figure(),
    hp: from.figure(),
    morale: from.figure(),
    noticeDc: from.figure(),
    dc: from.figure(),
    disarmDc: from.figure(),
    worth: from.figure(),
    kind: from.literal(),
    line: from.text(),
    profile: from.text(),
    cr: from.text(),
    hitDice: from.text(),
    speed: from.text(),
    attack: from.text(),
    saves: from.text(),
    trait: from.text(),
    save: from.text(),
    damage: from.text(),
    unit: from.text(),
    extras: from.array(pair),
});

export const feature: Read<api.Feature> = (from) => ({
    room: from.int(),
    place: rect(from),
    key: from.optional(),
    obstacle: from.flag(),
    light: from.int(),
    kind: from.text(),
    role: from.literal(),
    label: from.text(),
    description: from.text(),
    facing: from.literal(),
    keyKind: from.literal(),
    stats: from.pointed(stats),
    details: from.array(pair),
    offset: point(from),
});

export const terrain: Read<api.Terrain> = (from) => ({
    level: from.int(),
    key: from.optional(),
    kind: from.literal(),
    facing: from.literal(),
    rects: from.array(rect),
});

export const place: Read<api.Place> = (from) => ({
    within: from.optional(),
    entrance: from.int(),
    firstLevel: from.int(),
    levelCount: from.int(),
    start: from.optional(),
    goal: from.optional(),
    name: from.text(),
    handle: from.text(),
    story: from.text(),
});

const tileArea: Read<api.TileArea> = (from) => ({ index: from.int(), tiles: rect(from) });

export const tiles: Read<api.Tiles> = (from) => {
    const width = from.int();
    const height = from.int();
    const planes = {
        kinds: from.bytes(width * height),
        walkable: from.bytes(width * height),
        bridges: from.bytes(width * height),
        terrain: from.bytes(width * height),
        rooms: from.ints(width * height),
    };
    const cells = rect(from);
    return {
        width,
        height,
        ...planes,
        cells,
        columnStarts: from.ints(cells.width),
        rowStarts: from.ints(cells.height),
        terrainKinds: from.array(text),
        openings: from.array(tileArea),
        stairs: from.array(tileArea),
        features: from.array(tileArea),
    };
};
