// The native programs that the package is held against.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {{ recipe: string, seed: number, params?: Record<string, string | number>, text?: string }} Case */

export const root = fileURLToPath(new URL("../..", import.meta.url));
const build = process.env.UNDERCROFT_BUILD ?? join(root, "build");

/** @param {string} program @param {string[]} args @param {string} [input] */
const run = (program, args, input) =>
    execFileSync(join(build, program), args, { input, encoding: "utf8", maxBuffer: 2 ** 29, stdio: "pipe" });

/** @param {Case} one */
const settings = ({ params = {} }) => Object.entries(params).map(([name, value]) => `${name}=${value}`);

/** The dungeon file. @param {Case} one */
export function fromProgram(one) {
    const set = settings(one).flatMap((setting) => ["--set", setting]);
    const text = one.text === undefined ? [] : ["--text", "-"];
    const file = join(root, "build-web/from-program.json");
    run("undercroft", ["generate", one.recipe, "--seed", `${one.seed}`, ...set, ...text, "-o", file], one.text);
    return readFileSync(file, "utf8");
}

/** Every field, as read through C. @param {Case} one @returns {Record<string, unknown>} */
export function fromC(one) {
    const text = one.text === undefined ? [] : ["--text", one.text];
    return JSON.parse(run("dump_dungeon", [one.recipe, `${one.seed}`, ...settings(one), ...text]));
}

/** The cases that every binding is tested with. @type {Case[]} */
export const sharedCases = JSON.parse(readFileSync(join(root, "tests/library/cases.json"), "utf8"));
