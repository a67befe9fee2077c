// A cell is 5 feet. x runs east and y south, from a level's north-west corner. Rooms, levels and places are named by
// their index. Kinds are the words of the dungeon file, and a later release may add to them.

export interface Undercroft {
    /** The library's release. */
    readonly version: string;
    /** The size of the WebAssembly's memory, which grows to suit the largest dungeon so far. */
    readonly memoryBytes: number;
    /** The same recipe and options give the same dungeon everywhere. Throws an Error with the cause and the fix. */
    generate<Asked extends Options = Options>(recipe: Recipe, options?: Asked): Generated<Asked>;
}

/** The name of a technique or a built-in preset; or a preset or a saved dungeon, as text, UTF-8 or parsed JSON. */
export type Recipe = string | Uint8Array | ArrayBuffer | object;

export interface Options {
    /** 0 to 4,294,967,295. Without it, the recipe keeps its own. */
    seed?: number;
    /** As the command line's --set. */
    params?: Record<string, string | number | boolean | undefined>;
    /** For shorthand. */
    text?: string;
    /** Asks for `Dungeon.json`. */
    json?: boolean;
    /** Asks for `Dungeon.walls`. */
    walls?: boolean;
    /** Asks for `Dungeon.tiles`. */
    tiles?: boolean | TileOptions;
}

export interface TileOptions {
    /** How many tiles a cell is across: 1, the default, to 8. */
    tilesPerCell?: number;
    /** The thickness of a wall between two floors: 1, the default, to `tilesPerCell`. */
    wallTiles?: number;
    /** Puts the walls' rows and columns between all cells, so that proportions are exact and levels line up. */
    even?: boolean;
}

/** A dungeon that is known to have what was asked for. */
export type Generated<Asked extends Options> = Dungeon &
    (Asked extends { json: true } ? { json: string } : unknown) &
    (Asked extends { walls: true } ? { walls: Wall[][] } : unknown) &
    (Asked extends { tiles: true | TileOptions } ? { tiles: Tiles[] } : unknown);

/** Plain data, with nothing to free. It can be posted from a worker. */
export interface Dungeon {
    name: string;
    /** One line on what the place is, or empty. */
    story: string;
    technique: string;
    seed: number;
    /** Rooms. */
    start: number | null;
    goal: number | null;
    levels: Level[];
    rooms: Room[];
    openings: Opening[];
    stairs: Stairs[];
    features: Feature[];
    /** The features that are keys. */
    keys: Feature[];
    terrain: Terrain[];
    /** Empty unless it is a world. In the order of play. */
    places: Place[];
    /** What was ignored in the recipe, and any rule of the check that hand edits have broken. */
    warnings: string[];
    /** For each level: long runs that follow the cells, with a gap at every opening. */
    walls?: Wall[][];
    /** For each level. */
    tiles?: Tiles[];
    /** The dungeon file, which holds every detail and opens in the sandbox. */
    json?: string;
}

export interface Point {
    x: number;
    y: number;
}

export interface Rect extends Point {
    width: number;
    height: number;
}

/** Straight or diagonal, between two grid corners. */
export interface Wall {
    from: Point;
    to: Point;
}

/** A cell cut on the diagonal. */
export interface HalfCell {
    at: Point;
    /** The corner that is floor: "nw", "ne", "sw" or "se". */
    floor: string;
}

export interface Pair {
    name: string;
    value: string;
}

export interface Level {
    width: number;
    height: number;
    /** Seen in cross-section, so that y runs down towards the ground. */
    sideView: boolean;
    /** In a world, the place that it is a level of. */
    place: number | null;
}

export interface Room {
    level: number;
    corridor: boolean;
    /** Together, its floor. No cell belongs to two rooms. */
    rects: Rect[];
    halves: HalfCell[];
    /** The floor's true edge, as closed rings, the outer one first. Empty where that is the edge of its cells. */
    outline: Point[][];
    /** From regions: the keywords that cover it, and the design that they chose. */
    keywords: string[];
    design: string;
    /** From a designer's graph: the name of its node, and words such as "START" and "BOSS". */
    node: string;
    roles: string[];
    /** What only the game master knows, each named by its kind, such as "secret" or "hint". */
    details: Pair[];
    label: string;
    /** From stocking: what it is for, such as "guardroom", and what a visitor finds there. */
    purpose: string;
    description: string;
    /** "round", "cave" or empty. */
    shape: string;
    /** What they are made of, such as "marble" and "brick". Either may be empty. */
    floor: string;
    walls: string;
}

/** What an opening and a flight of stairs have in common. */
export interface Link {
    room: number;
    /** The number of the key that opens it. */
    key: number | null;
    /** Opening it uses up one key of that number. */
    spends: boolean;
    /** The only room from which it can be passed. */
    oneWay: number | null;
    /** With `oneWay`, it is a shortcut: once passed, it works both ways. */
    staysOpen: boolean;
    /** Words to show, such as "thick iron". */
    style: string;
    /** What its lock looks like, such as "door", "portcullis", "chasm" or "guardian". */
    barrier: string;
    /** "wood", "thick_wood", "iron" or "thick_iron". */
    material: string;
    details: Pair[];
}

/** A door or another gap in a wall, between two grid corners. */
export interface Opening extends Link {
    level: number;
    from: Point;
    to: Point;
    /** "open", "doorway", "door", "barred", "secret", "locked", "stairs", or "grate", which nobody can pass. */
    kind: string;
    /** Null where it opens on to rock. */
    otherRoom: number | null;
    /** The room from which a barred door can be unbarred. */
    barredSide: number | null;
    /** An imported door that is locked, though no key to it lies on the map. */
    keylessLock: boolean;
}

export interface Stairs extends Link {
    down: boolean;
    place: Rect;
    /** Null where they lead off the map. */
    toRoom: number | null;
    toPlace: Rect;
    /** For a trapdoor, "door", "barred", "secret" or "grate". Otherwise empty. */
    trapdoor: string;
}

/** Something that stands in a room. */
export interface Feature {
    /** Such as "entrance", "key", "monster" or "table". */
    kind: string;
    /** "furniture", "fixture", "entrance", "key", "reward", "monster", "trap", "treasure" or empty. */
    role: string;
    room: number;
    place: Rect;
    /** How far it stands from the middle of its cells, in hundredths of a cell. */
    offset: Point;
    /** A key's number. */
    key: number | null;
    /** For a key, "plain", "small", "boss", or "switch", which is thrown where it stands. */
    keyKind: string;
    /** Whether it has to be walked round. */
    obstacle: boolean;
    /** How many cells it lights. */
    light: number;
    label: string;
    description: string;
    /** The wall that it stands against, or the way it leads: "north", "east", "south", "west" or empty. */
    facing: string;
    stats: Stats | null;
    details: Pair[];
}

/** The figures under the recipe's `rules`. Those that do not apply are null or empty. */
export interface Stats {
    /** "monster", "trap" or "treasure". */
    kind: string;
    /** All of it in one line, to show. */
    line: string;
    /** How many monsters. The other figures are for each. */
    count: number | null;
    profile: string;
    xp: number | null;
    ac: number | null;
    descendingAc: number | null;
    hp: number | null;
    morale: number | null;
    cr: string;
    hitDice: string;
    speed: string;
    attack: string;
    saves: string;
    trait: string;
    extras: Pair[];
    /** To notice a trap, to avoid it once it is sprung, and to disarm it. */
    noticeDc: number | null;
    dc: number | null;
    disarmDc: number | null;
    save: string;
    damage: string;
    /** A treasure's, in `unit`. */
    worth: number | null;
    unit: string;
}

export interface Terrain {
    level: number;
    /** Such as "water" or "rubble". Nobody can cross "deep_water", "lava" or "chasm", except under a "bridge". */
    kind: string;
    rects: Rect[];
    /** Where it is only how a lock looks, that lock's key. */
    key: number | null;
    /** The way that steps rise or a bridge runs, or empty. */
    facing: string;
}

/** A dungeon behind an entrance of a world. Its levels, rooms and keys are among the world's. */
export interface Place {
    name: string;
    /** What the recipe's table `place_edits` calls it. */
    handle: string;
    story: string;
    /** The place that it is entered from. Null if that is the world's own map. */
    within: number | null;
    /** The room outside it that holds its entrance. */
    entrance: number;
    firstLevel: number;
    levelCount: number;
    start: number | null;
    goal: number | null;
}

/** A level as whole tiles. Walkable tiles join side to side exactly where the level's cells do. */
export interface Tiles {
    width: number;
    height: number;
    /** This and the next four have a value for every tile, at [y * width + x]. Here it is a `TileKind`. */
    kinds: Uint8Array;
    /** 1 or 0, given every key. Features are not counted. */
    walkable: Uint8Array;
    /** 1 where a bridge lies over the terrain. */
    bridges: Uint8Array;
    /** An index into `terrainKinds`, where 0 is "", for none. */
    terrain: Uint8Array;
    /** -1 for a wall. A door counts to one of its two rooms. */
    rooms: Int32Array;
    /** The cells that it covers. Cell (x, y) starts at tile (columnStarts[x - cells.x], rowStarts[y - cells.y]). */
    cells: Rect;
    columnStarts: Int32Array;
    rowStarts: Int32Array;
    terrainKinds: string[];
    /** Those on this level. A plain gap may have no tiles, and an opening on to rock lies on wall. */
    openings: TileArea[];
    stairs: TileArea[];
    features: TileArea[];
}

/** The tiles of an opening, a flight of stairs or a feature, with its index in the dungeon's list. */
export interface TileArea {
    index: number;
    tiles: Rect;
}
