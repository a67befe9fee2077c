// Holds scene files to the schema in Foundry's published types, and prints a line for each fault.
// A plain assignment would check only names and kinds. The types also declare each field's choices and range.
//   node check-scenes.js TYPES_FOLDER SCENE...
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import process from "node:process";
import ts from "typescript";

const [typesFolder = ".", ...files] = process.argv.slice(2);
const index = resolve(typesFolder, "src/index.d.mts");
const program = ts.createProgram([index], {
    strict: true,
    types: [],
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
});
const checker = program.getTypeChecker();

/**
 * @template T
 * @param {T | undefined} found
 * @param {string} what
 * @returns {T}
 */
function required(found, what) {
    if (found === undefined) throw new Error(`Foundry's types have no ${what}. Run scripts/install-foundry-types.`);
    return found;
}

/** @param {string} name */
function globalType(name) {
    required(program.getSourceFile(index), index);
    return checker.getTypeOfSymbol(required(checker.resolveName(name, undefined, ts.SymbolFlags.Value, false), name));
}

/**
 * @param {ts.Type | undefined} type
 * @param {string[]} path
 * @returns {ts.Type | undefined}
 */
function member(type, ...path) {
    for (const name of path) {
        const symbol = type?.getProperty(name);
        type = symbol && checker.getTypeOfSymbol(symbol);
    }
    return type;
}

/**
 * A constant is declared as `20 & Brand`.
 * @param {ts.Type | undefined} type
 */
function numberIn(type) {
    const parts = type?.isIntersection() ? type.types : [type];
    const literal = parts.find((part) => part?.isNumberLiteral());
    return literal?.isNumberLiteral() ? literal.value : undefined;
}

/**
 * @param {ts.Type} type
 * @param {string} name
 * @returns {boolean}
 */
function isClass(type, name) {
    const symbol = type.getSymbol();
    if (!symbol) return false;
    const bases = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
    return symbol.name === name || bases.some((base) => isClass(base, name));
}

/** @param {ts.Type} model */
function fieldsOf(model) {
    const schema = member(model, "defineSchema")?.getCallSignatures()[0]?.getReturnType();
    return required(schema, `schema in ${checker.typeToString(model)}`);
}

const constants = globalType("CONST");

/**
 * Choices are a union of constants, or else a brand that names the group of them.
 * @param {ts.Type} choice
 */
function valuesOf(choice) {
    if (choice.isUnion()) return choice.types.map(numberIn);
    const name = required(choice.aliasSymbol, "choices").name;
    const group = required(member(constants, name), name);
    return group.getProperties().map((one) => numberIn(checker.getTypeOfSymbol(one)));
}

/**
 * @param {ts.Type} field
 * @param {number} value
 */
function isAllowedNumber(field, value) {
    const choice = member(field, "options", "choices")?.getNumberIndexType();
    if (choice) return valuesOf(choice).includes(value);
    const isAlpha = isClass(field, "AlphaField");
    const least = numberIn(member(field, "options", "min")) ?? (isAlpha ? 0 : -Infinity);
    const most = numberIn(member(field, "options", "max")) ?? (isAlpha ? 1 : Infinity);
    const isSet = (/** @type {string} */ option) => member(field, "options", option) === checker.getTrueType();
    if ((isSet("integer") && !Number.isInteger(value)) || (isSet("positive") && value <= 0)) return false;
    return value >= least && value <= most;
}

/**
 * @param {ts.Type} field
 * @param {unknown} value
 */
function isAllowed(field, value) {
    if (isClass(field, "NumberField")) return typeof value === "number" && isAllowedNumber(field, value);
    if (isClass(field, "BooleanField")) return typeof value === "boolean";
    if (typeof value !== "string" || !isClass(field, "StringField")) return false;
    if (isClass(field, "ColorField")) return /^#[0-9a-f]{6}$/.test(value);
    if (isClass(field, "FilePathField")) {
        return member(constants, "IMAGE_FILE_EXTENSIONS", value.slice(value.lastIndexOf(".") + 1)) !== undefined;
    }
    return value.trim() !== "" || member(field, "options", "blank") !== checker.getFalseType();
}

/**
 * @param {ts.Type} fields
 * @param {unknown} value
 * @param {string} path
 * @returns {string[]}
 */
function faultsInObject(fields, value, path) {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return [`${path} must be an object`];
    return Object.entries(value).flatMap(([name, inner]) => {
        const field = member(fields, name);
        return field ? faultsIn(field, inner, `${path}.${name}`) : [`${path}.${name} is no field of Foundry's`];
    });
}

/**
 * @param {ts.Type} field
 * @param {unknown} value
 * @param {string} path
 * @returns {string[]}
 */
function faultsIn(field, value, path) {
    if (isClass(field, "SchemaField")) return faultsInObject(required(member(field, "fields"), path), value, path);
    if (!isClass(field, "ArrayField")) {
        return isAllowed(field, value) ? [] : [`${path} cannot be ${JSON.stringify(value)}`];
    }
    if (!Array.isArray(value)) return [`${path} must be a list`];
    const stored = member(field, " __fvtt_types_internal_source_data");
    const length = numberIn(member(stored, "length")) ?? value.length;
    if (value.length !== length) return [`${path} must have ${String(length)} items`];
    const element = required(member(field, "element"), path);
    return isClass(field, "EmbeddedCollectionField")
        ? value.flatMap((item, i) => faultsInObject(fieldsOf(element), item, `${path}[${String(i)}]`))
        : value.flatMap((item, i) => faultsIn(element, item, `${path}[${String(i)}]`));
}

const scene = fieldsOf(globalType("Scene"));
for (const file of files) {
    const faults = faultsInObject(scene, JSON.parse(readFileSync(file, "utf8")), "scene");
    for (const line of faults.length > 0 ? faults : ["valid"]) process.stdout.write(`${basename(file)}: ${line}\n`);
}
