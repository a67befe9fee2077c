// The script that Emscripten writes. Its functions are those of undercroft.h, and a pointer is a number.
export interface CLibrary {
    /** Replaced whenever the memory grows. */
    HEAPU8: Uint8Array;
    _malloc(bytes: number): number;
    _free(pointer: number): void;
    _undercroft_generate(request: number): number;
    _undercroft_free(dungeon: number): void;
    _undercroft_error(): number;
    _undercroft_version(): number;
    _undercroft_summary_of(dungeon: number): number;
    _undercroft_level_at(dungeon: number, index: number): number;
    _undercroft_room_at(dungeon: number, index: number): number;
    _undercroft_opening_at(dungeon: number, index: number): number;
    _undercroft_stairs_at(dungeon: number, index: number): number;
    _undercroft_feature_at(dungeon: number, index: number): number;
    _undercroft_terrain_at(dungeon: number, index: number): number;
    _undercroft_place_at(dungeon: number, index: number): number;
    _undercroft_walls_of(dungeon: number, level: number): number;
    _undercroft_tiles_of(dungeon: number, level: number, tilesPerCell: number, wallTiles: number, even: number): number;
    _undercroft_warnings_of(dungeon: number): number;
    _undercroft_json_of(dungeon: number): number;
}

export default function instantiate(settings: {
    wasmBinary?: ArrayBuffer | Uint8Array;
    locateFile?: () => string;
}): Promise<CLibrary>;
