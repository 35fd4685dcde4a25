## print-distances
distances <- as.matrix(d)
diag(distances) <- «diagonal»
print(distances[head(seq_along(w), 10), head(seq_along(w), 10)])
cat("smallest:", min(d), "\nlargest:", max(d), "\n")
cat("row_sum_range:", range(distances %*% w), "\n")

## huygens: compute_within
centres <- compute_centres(z, «masses», classes)
origin <- colSums(«masses» * z) / sum(«masses»)
cat("total:", compute_within(z, «masses», rep(1, nrow(z))), "\n")
cat("within:", compute_within(z, «masses», classes), "\n")
cat("between:", weighted.mean(colSums((t(centres) - origin)^2)[classes], «masses»), "\n")

## describe_classes: count_individuals
# «script-describe»
describe_classes <- function(columns, w, classes) {
  columns <- Filter(function(column) length(unique(na.omit(column))) > 1, head(columns, length(w)))
  missing_rows <- vapply(columns, function(column) toString(which(is.na(column))), "")
  for (group in split.default(columns, missing_rows)) {
    known <- complete.cases(group)
    frame <- droplevels(data.frame(class = factor(classes), group, check.names = FALSE)[known, ])
    if (nlevels(frame[[1]]) > 1 && nlevels(frame[[1]]) < nrow(frame)) {
      print(FactoMineR::catdes(frame, 1, row.w = w[known] * (count_individuals(w[known]) / sum(w[known]))))
    }
  }
}

## describe-numbers: describe_classes
describe_classes(as.data.frame(«name»), w, classes)

## describe-categories: describe_classes
describe_classes(«name», w, classes)

## drop-binned-answers
answers <- answers[!names(answers) %in% colnames(numbers)]

## describe-counts
# «script-describe-counts»
if (max(classes) > 1) print(FactoMineR::descfreq(as.data.frame(w * x[, colSums(x) > 0]), factor(classes)))

## keep-partition
«name» <- classes

## agreement
# «script-agreement»
cross_table <- table(first, second)
print(cross_table)
together <- sum(choose(cross_table, 2))
margins <- c(sum(choose(rowSums(cross_table), 2)), sum(choose(colSums(cross_table), 2)))
expected <- prod(margins) / choose(length(first), 2)
cat("adjusted_rand:", if (together == mean(margins)) 1 else (together - expected) / (mean(margins) - expected), "\n")
cat("first:", first, "\nsecond:", second, "\n")

## tree-partitions
partitions <- lapply(1:«max_k», function(k) cutree(tree, k = k))

## kmeans-partitions: fit_best_kmeans
# «script-starts-by-k»
starts <- split(«rows», rep(2:«max_k», «start_count» * 2:«max_k»))
partitions <- c(list(rep(1, nrow(z))), lapply(unname(starts), function(rows) {
  fit_best_kmeans(z, w, matrix(rows, nrow = «start_count», byrow = TRUE), «options»)
}))

## print-within: compute_within
cat("within:", sapply(partitions, function(classes) compute_within(z, w, classes)), "\n")

## all-rows
sample_rows <- seq_along(w)

## sample-rows
# «script-sample»
sample_rows <- «rows»
z_sample <- z[sample_rows, , drop = FALSE]

## silhouette-library
compute_silhouette <- function(classes, w) mean(cluster::silhouette(classes, d)[, "sil_width"])

## silhouette-function
# «script-silhouette»
compute_silhouette <- function(classes, w) {
  own <- cbind(seq_along(w), classes)
  sums <- t(rowsum(w * as.matrix(d), classes))
  masses <- c(rowsum(w, classes))
  peer_masses <- masses[classes] - pmin(w, 1)
  a <- sums[own] / peer_masses
  b <- apply(replace(sweep(sums, 2, masses, "/"), own, Inf), 1, min)
  weighted.mean(ifelse(peer_masses > 0 & a != b, (b - a) / pmax(a, b), 0), w)
}

## silhouettes
silhouettes <- sapply(partitions[-1], function(classes) compute_silhouette(classes[sample_rows], w[sample_rows]))
cat("silhouettes:", silhouettes, "\n")

## gap-by-kmeans
find_classes <- function(z, k) kmeans(z, k, nstart = 10, iter.max = 100)

## gap-by-tree
find_classes <- function(z, k) list(cluster = cutree(hclust(dist(z)«power», "«method»"), k))

## gap
# «script-gap»
gap <- cluster::clusGap(z[sort(head(sample(nrow(z)), «row_count»)), , drop = FALSE], find_classes,
  K.max = «max_k», B = «reference_count», d.power = «power», spaceH0 = "«space»", verbose = FALSE
)
print(gap, method = "«rule»")

## match-partitions
# «script-match-classes»
match_classes <- function(previous, classes) {
  counts <- table(classes, previous)
  numbers <- rep(NA, nrow(counts))
  while (max(counts) > 0) {
    cell <- arrayInd(which.max(counts), dim(counts))
    numbers[cell[1]] <- cell[2]
    counts[cell[1], ] <- counts[, cell[2]] <- 0
  }
  numbers[is.na(numbers)] <- ncol(counts) + seq_len(sum(is.na(numbers)))
  numbers[classes]
}
classes <- Reduce(match_classes, partitions[1:«k»])
