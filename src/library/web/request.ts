import type { Options, Recipe } from "./types.js";
import type { CLibrary } from "./undercroft.js";

const ABI = 1;
const REQUEST_WORDS = 9;
const encoder = new TextEncoder();

/** A C function would quietly take any other number as a different one. */
export function requireWhole(name: string, value: unknown, least: number, most: number): void {
    if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return;
    const given = typeof value === "string" ? `the string "${value}"` : String(value);
    throw new RangeError(`${name} takes a whole number from ${least} to ${most}, not ${given}.`);
}

function contentOf(recipe: Recipe): string | Uint8Array {
    if (typeof recipe === "string" || recipe instanceof Uint8Array) return recipe;
    if (recipe instanceof ArrayBuffer) return new Uint8Array(recipe);
    if (typeof recipe === "object" && recipe !== null) return JSON.stringify(recipe);
    throw new TypeError(`The recipe is ${String(recipe)}. Pass a name such as "classic", or a preset's content.`);
}

/** An undercroft_request with all its strings, in one block that the caller frees. */
export function newRequest(library: CLibrary, recipe: Recipe, { seed, params = {}, text }: Options): number {
    if (seed !== undefined) requireWhole("seed", seed, 0, 2 ** 32 - 1);
    if (text !== undefined && typeof text !== "string") throw new TypeError("The text must be a string.");
    const content = contentOf(recipe);
    const pairs = Object.entries(params).flatMap(([name, value]) => (value === undefined ? [] : [name, String(value)]));
    if (pairs.some((one) => one.includes("\0"))) throw new Error("A parameter holds a zero character. Remove it.");

    // A UTF-16 unit takes at most three bytes.
    const structBytes = 4 * (REQUEST_WORDS + pairs.length);
    const size = [content, text ?? "", ...pairs].reduce((sum, one) => sum + 3 * one.length + 1, structBytes);
    const request = size < 2 ** 31 ? library._malloc(size) : 0;
    if (request === 0) throw new Error("There is not enough memory for the recipe and its text. Shorten them.");

    const memory = library.HEAPU8;
    let free = request + structBytes;
    const put = (one: string | Uint8Array): [pointer: number, length: number] => {
        const start = free;
        if (typeof one === "string") {
            free += encoder.encodeInto(one, memory.subarray(start, request + size)).written;
        } else {
            memory.set(one, start);
            free += one.length;
        }
        memory[free++] = 0;
        return [start, free - 1 - start];
    };
    new Uint32Array(memory.buffer, request).set([
        ABI,
        Number(seed !== undefined),
        seed ?? 0,
        pairs.length / 2,
        request + 4 * REQUEST_WORDS,
        ...put(content),
        ...(text === undefined ? [0, 0] : put(text)),
        ...pairs.map((one) => put(one)[0]),
    ]);
    return request;
}
