// The jobs and their target speed ratios. `implementations.js` defines how each kind is run.

const LINKAGES = ["ward", "single", "average", "complete", "weighted", "centroid", "median"];

function getTreeTargetRatio(linkage, rowCount, width) {
  if (rowCount <= 1000 || width >= 50) return 1;
  const [lowDimensionRatio, highDimensionRatio] = {
    ward: [10, 3],
    single: [10, 3],
    average: [5, 2],
  }[linkage] ?? [2, 2];
  return width <= 2 ? lowDimensionRatio : highDimensionRatio;
}

const createTreeJobs = (shape, rowCount, width) =>
  LINKAGES.map((linkage) => ({
    kind: "tree",
    linkage,
    shape,
    rowCount,
    width,
    targetRatio: getTreeTargetRatio(linkage, rowCount, width),
  }));

export const JOBS = [
  ...[2, 10, 50].flatMap((width) => createTreeJobs("blobs", 1000, width)),
  ...createTreeJobs("ties", 1000, 2),
  ...createTreeJobs("uniform", 1000, 50),
  ...[1, 2, 3, 10, 50].flatMap((width) => createTreeJobs("blobs", 5000, width)),
  ...["uniform", "ties", "chain"].flatMap((shape) =>
    [2, 10].flatMap((width) => createTreeJobs(shape, 5000, width)),
  ),
  ...[2, 10].flatMap((width) => createTreeJobs("blobs", 20_000, width)),
  ...["ward", "single", "centroid", "median"].flatMap((linkage) =>
    [10_000, 100_000].map((rowCount) => ({
      kind: "tree",
      linkage,
      shape: "blobs",
      rowCount,
      width: 2,
      hasNoPeer: true,
    })),
  ),
  ...["blobs", "uniform"].flatMap((shape) =>
    [2, 10].map((width) => ({ kind: "kmeans", shape, rowCount: 100_000, width, targetRatio: 4 })),
  ),
  { kind: "silhouette", shape: "blobs", rowCount: 10_000, width: 10, targetRatio: 5 },
  { kind: "gap", shape: "iris", rowCount: 150, width: 4, targetRatio: 2.5 },
  { kind: "pca", shape: "blobs", rowCount: 10_000, width: 50, targetRatio: 2 },
  ...["blobs", "uniform"].map((shape) => ({
    kind: "cuts",
    shape,
    rowCount: 100_000,
    width: 1,
    targetRatio: 3,
  })),
  ...["row", "rangée"].map((rowPrefix) => ({
    kind: "read",
    rowPrefix,
    shape: "blobs",
    rowCount: 100_000,
    width: 20,
    targetRatio: 2,
  })),
  { kind: "read", rowPrefix: "row", shape: "blobs", rowCount: 10_000, width: 20, hasNoPeer: true },
].map((job) => ({
  ...job,
  name: [job.linkage ?? job.kind, job.rowPrefix, job.shape, `${job.rowCount}x${job.width}`]
    .filter(Boolean)
    .join(" "),
}));
