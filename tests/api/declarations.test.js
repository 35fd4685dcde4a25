// Checks `grappe-api.d.ts` against the built module. Each test writes what the module accepts or
// returns as TypeScript statements, which `tsc` then compiles against the declarations.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import * as apiModule from "../../dist/grappe-api.js";

const api = { ...apiModule };

const CSV = `name,x,y,z,colour,size
A,1,2,7,red,small
B,2,1,5,red,small
C,3,4,9,red,large
D,9,8,2,blue,large
E,8,11,1,blue,large
F,12,9,4,blue,small`;
const table = await api.readTable(CSV);
const incompleteTable = await api.readTable(CSV.replace("1,2,7,red", "1,,7,"));
const workbook = readFileSync("tests/fixtures/two_sheets.xlsx");
const values = [1, 2, 3, 9, 8, 12];
const rows = values.map((value, index) => [value, index + 1]);
const numberLabels = [0, 0, 0, 1, 1, 1];
const stringLabels = ["a", "a", "b", "b", "c", "c"];
const tree = api.agglomerate(table);

/** The argument lists that each exported function is called with. Each list ends with the options.
 * Together, the calls must return every optional field, and an item of every array of objects. */
const CALLS = {
  readTable: [
    [CSV, {}],
    [CSV.replace("1,2,7,red", "1,,7,"), { separator: "comma", header: true, keepTotals: true }],
    [workbook, { lang: "fr" }],
    [workbook, { sheet: 1 }],
  ],
  distances: [[table, {}]],
  agglomerate: [
    [table, {}],
    [rows, { linkage: "single", masses: values }],
    [{ values: Float64Array.from(values), width: 2 }, { scale: "standard" }],
    [incompleteTable, { missing: "drop", columns: ["x", 1] }],
  ],
  chain: [
    [table, {}],
    [rows, { linkage: "average" }],
  ],
  divisive: [[table, {}]],
  cut: [[tree, 2, {}]],
  cophenetic: [[tree, {}]],
  copheneticCorrelation: [[table, tree, {}]],
  kmeans: [
    [table, { k: 2 }],
    [table, { k: 2, distance: "chi-square" }],
    [rows, { centres: rows.slice(0, 2), algorithm: "lloyd", maxIterations: 1 }],
    [rows, { k: 2, starts: 2, seed: 2, stop: "inertia", tolerance: 0.5, order: 1 }],
  ],
  kmeansStarts: [[table, { k: 2 }]],
  mixed: [[table, { k: 2, small: 4 }]],
  optimalCuts: [[values, 2, {}]],
  anova: [
    [values, numberLabels, {}],
    [values, stringLabels, {}],
  ],
  compare: [
    [numberLabels, stringLabels, {}],
    [stringLabels, numberLabels, {}],
  ],
  segmentation: [
    [table, { target: "x" }],
    [table, { target: "colour", predictors: ["x"], depth: 1, minSplit: 2, minLeaf: 1 }],
  ],
  pca: [
    [table, {}],
    [rows, {}],
    [table, { supplementaryRows: ["A"], supplementaryColumns: ["z", "colour"] }],
  ],
  ca: [[table, {}]],
  mca: [[table, {}]],
  hcpc: [
    [table, {}],
    [table, { analysis: "ca", k: 2, axes: 1, consolidate: false }],
    [table, { analysis: "mca", k: 2 }],
  ],
  silhouette: [
    [table, numberLabels, {}],
    [table, stringLabels, {}],
  ],
  gap: [[table, { maxK: 3, references: 2, power: 1 }]],
  describe: [
    [table, numberLabels, {}],
    [rows, stringLabels, {}],
    [table, numberLabels, { analysis: "ca" }],
    [table, numberLabels, { analysis: "mca" }],
  ],
};

const PRELUDE = `
import * as api from ${JSON.stringify(path.resolve("dist/grappe-api.js"))};
type Api = typeof api;
type Result<F extends keyof Api> = Awaited<ReturnType<Api[F]>>;
type Options<F extends keyof Api> = Required<Parameters<Api[F]>> extends [...unknown[], infer Last]
  ? Required<Last>
  : never;
type StringLiterals<T> = T extends string ? (string extends T ? never : T) : never;
type FieldNames<T> = T extends ArrayBufferView ? never
  : T extends (infer Item)[] ? FieldNames<Item>
  : T extends object ? { [K in keyof T]-?: K | FieldNames<T[K]> }[keyof T]
  : never;
declare function expectNever<T extends never>(): void;`;

/** Fails with the errors of `tsc` unless `statements` compile after `PRELUDE`. */
function assertCompiles(statements) {
  const directory = mkdtempSync(path.join(tmpdir(), "grappe-types-"));
  const lines = [...PRELUDE.split("\n"), ...statements];
  try {
    writeFileSync(path.join(directory, "check.mts"), lines.join("\n"));
    const tsc = path.resolve("node_modules/typescript/bin/tsc");
    const flags = "--noEmit --strict --pretty false --target es2023 --module nodenext".split(" ");
    const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, ...flags, "check.mts"], {
      cwd: directory,
      encoding: "utf8",
    });
    const quoteStatement = (_, lineNumber) => `${lines[lineNumber - 1].slice(0, 120)}\n `;
    assert.ok(status === 0, stdout.replace(/^check\.mts\((\d+),\d+\):/gm, quoteStatement) + stderr);
  } finally {
    rmSync(directory, { recursive: true });
  }
}

/** Returns a TypeScript expression that has the type of `value`. */
function formatExpression(value) {
  if (value instanceof Uint8Array) return "new Uint8Array()";
  if (ArrayBuffer.isView(value)) return `new ${value.constructor.name}()`;
  if (Array.isArray(value)) return `[${value.map(formatExpression)}]`;
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  const fields = Object.entries(value).map(([name, it]) => `${name}: ${formatExpression(it)}`);
  return `{${fields}}`;
}

/** Passes an earlier result by its declared type, since a literal could not have extra fields. */
function formatArgument(value) {
  if (value === tree) return '{} as Result<"agglomerate">';
  return value.rowNames ? '{} as Result<"readTable">' : formatExpression(value);
}

/** Returns statements that compile only if the union `type` has exactly the members `names`. */
function formatUnionChecks(type, names) {
  const union = names.map((name) => JSON.stringify(name)).join(" | ") || "never";
  return [
    `/* declared only */ expectNever<Exclude<${type}, ${union}>>();`,
    `/* not declared in ${type} */ expectNever<Exclude<${union}, ${type}>>();`,
  ];
}

/** Returns the names of the fields of `value`, at any depth, that are not `undefined`. */
function listFieldNames(value) {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return [];
  if (Array.isArray(value)) return value.flatMap(listFieldNames);
  return Object.entries(value).flatMap(([name, it]) =>
    it === undefined ? [] : [name, ...listFieldNames(it)],
  );
}

/** Repeats the first call of `CALLS[name]` with `options` added, and returns its error, if any. */
async function catchError(name, options) {
  const [args] = CALLS[name];
  try {
    await api[name](...args.slice(0, -1), { ...args.at(-1), ...options });
  } catch (error) {
    return error;
  }
}

/** Returns the names that end the message of an `unknown-option` or a `bad-choice` error. */
const parseAcceptedNames = (error) => error.message.match(/ are: (.+)\.$/)[1].split(", ");

async function listAcceptedOptions(name) {
  const error = await catchError(name, { "?": true });
  assert.equal(error?.code, "unknown-option", name);
  return parseAcceptedNames(error);
}

/** Returns the strings that `option` accepts, or an empty array if it is not an enumeration. */
async function listAcceptedChoices(name, option) {
  const error = await catchError(name, { [option]: "?" });
  if (error?.code !== "bad-choice") return [];
  const choices = [];
  // `chain` parses every linkage, and then rejects those that are not reducible.
  for (const choice of parseAcceptedNames(error))
    if ((await catchError(name, { [option]: choice }))?.code !== "not-reducible")
      choices.push(choice);
  return choices;
}

test("every export is declared and has a call", () => {
  assert.deepEqual(Object.keys(CALLS).sort(), Object.keys(api).sort());
  assertCompiles(formatUnionChecks("keyof Api", Object.keys(api)));
});

test("arguments and results have the declared types, with no extra or missing field", async () => {
  const statements = [];
  const fieldNames = [];
  for (const [name, calls] of Object.entries(CALLS)) {
    for (const args of calls) {
      const returned = api[name](...args);
      const result = await returned;
      const expression = formatExpression(result);
      statements.push(
        `api.${name}(${args.map(formatArgument)});`,
        `/* ${name} */ (${expression}) satisfies Result<"${name}">;`,
        `${returned instanceof Promise} satisfies ReturnType<Api["${name}"]> extends Promise<unknown> ? true : false;`,
      );
      fieldNames.push(...listFieldNames(result));
    }
  }
  // `satisfies` accepts an optional field that is declared but never returned.
  statements.push(...formatUnionChecks("FieldNames<Result<keyof Api>>", [...new Set(fieldNames)]));
  assertCompiles(statements);
});

test("the declared options and their string unions are those that the module accepts", async () => {
  const statements = [];
  for (const name of Object.keys(CALLS)) {
    const options = await listAcceptedOptions(name);
    statements.push(...formatUnionChecks(`keyof Options<"${name}">`, options));
    // An unknown `lang` falls back to English, so no error lists the languages.
    for (const option of options.filter((it) => it !== "lang")) {
      const type = `StringLiterals<Options<"${name}">["${option}"]>`;
      statements.push(...formatUnionChecks(type, await listAcceptedChoices(name, option)));
    }
  }
  assertCompiles(statements);
});

test("an error has the fields of GrappeError", async () => {
  const error = await catchError("kmeans", { k: 0 });
  assert.ok(error instanceof Error);
  assertCompiles([`(${formatExpression(error)}) satisfies Omit<api.GrappeError, keyof Error>;`]);
});
