// Seeded tables of several shapes, as `{ values, width }`.

export function createRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return ((Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) + 0.5) / 2 ** 32;
  };
}

export function generateTable(shape, rowCount, width, seed = 1) {
  const random = createRandom(seed);
  const sampleNormal = () => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
  const centres = Array.from({ length: 8 * width }, () => 10 * random());
  const levelCount = Math.max(2, Math.round((rowCount / 8) ** (1 / width)));
  const generateCell = {
    blobs: (row, column) => centres[(row % 8) * width + column] + sampleNormal(),
    uniform: random,
    ties: () => Math.floor(levelCount * random()),
    chain: (row, column) => (row * (row + 1)) / 2 / (column + 1),
  }[shape];
  const values = Float64Array.from({ length: rowCount * width }, (_, index) =>
    generateCell(Math.floor(index / width), index % width),
  );
  return { values, width };
}

export const splitRows = ({ values, width }) =>
  Array.from({ length: values.length / width }, (_, row) => [
    ...values.subarray(row * width, (row + 1) * width),
  ]);

export function formatCsv(data, rowPrefix = "row") {
  const header = ["name", ...Array.from({ length: data.width }, (_, column) => `v${column}`)];
  const lines = splitRows(data).map((row, index) => [
    `${rowPrefix} ${index}`,
    ...row.map((it) => it.toFixed(4)),
  ]);
  return `${[header, ...lines].join("\n")}\n`;
}
