import type { CLibrary } from "./undercroft.js";

const NONE = -1;
const NO_FIGURE = -(2 ** 31);
// A text may begin with the character that is otherwise a byte order mark.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Reads the fields of a C struct in their order. Each is one 32-bit word, but for a double. */
export class StructReader {
    readonly #library: CLibrary;
    readonly #literals = new Map<number, string>();
    #bytes: Uint8Array = new Uint8Array();
    #words: Int32Array = new Int32Array();
    #doubles: Float64Array = new Float64Array();
    #next = 0;

    constructor(library: CLibrary) {
        this.#library = library;
    }

    /** Goes to what a C function returned, or throws its message. */
    at(pointer: number): this {
        if (this.#bytes !== this.#library.HEAPU8) {
            this.#bytes = this.#library.HEAPU8;
            this.#words = new Int32Array(this.#bytes.buffer);
            this.#doubles = new Float64Array(this.#bytes.buffer);
        }
        if (pointer === 0) throw new Error(this.#decode(this.#library._undercroft_error()));
        this.#next = pointer >> 2;
        return this;
    }

    textAt(pointer: number): string {
        return this.at(pointer).#decode(pointer);
    }

    int(): number {
        return this.#words[this.#next++] as number;
    }

    double(): number {
        this.#next += 2;
        return this.#doubles[(this.#next >> 1) - 1] as number;
    }

    flag(): boolean {
        return this.int() !== 0;
    }

    /** An index or a key's number. */
    optional(): number | null {
        const value = this.int();
        return value === NONE ? null : value;
    }

    figure(): number | null {
        const value = this.int();
        return value === NO_FIGURE ? null : value;
    }

    text(): string {
        return this.#decode(this.int());
    }

    /** The name of one of an enumeration's values. It never moves, so it is decoded once. */
    literal(): string {
        const pointer = this.int();
        let text = this.#literals.get(pointer);
        if (text === undefined) this.#literals.set(pointer, (text = this.#decode(pointer)));
        return text;
    }

    /** A pointer and a count. */
    array<Item>(read: (from: this) => Item): Item[] {
        const pointer = this.int();
        const count = this.int();
        const after = this.#next;
        const items: Item[] = [];
        this.#next = pointer >> 2;
        for (let i = 0; i < count; ++i) items.push(read(this));
        this.#next = after;
        return items;
    }

    /** A pointer to another struct, which may be null. */
    pointed<Item>(read: (from: this) => Item): Item | null {
        const pointer = this.int();
        if (pointer === 0) return null;
        const after = this.#next;
        const item = read(this.at(pointer));
        this.#next = after;
        return item;
    }

    /** A copy of the bytes behind a pointer. */
    bytes(count: number): Uint8Array {
        const pointer = this.int();
        return this.#bytes.slice(pointer, pointer + count);
    }

    /** A copy of the numbers behind a pointer. */
    ints(count: number): Int32Array {
        const first = this.int() >> 2;
        return this.#words.slice(first, first + count);
    }

    #decode(pointer: number): string {
        const bytes = this.#bytes;
        return bytes[pointer] === 0 ? "" : decoder.decode(bytes.subarray(pointer, bytes.indexOf(0, pointer)));
    }
}
