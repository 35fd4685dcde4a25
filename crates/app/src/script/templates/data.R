## matrix
«name» <- matrix(«values», ncol = «column_count», byrow = TRUE)
colnames(«name») <- «column_names»

## row-names
row_names <- «row_names»

## name-rows
rownames(x) <- row_names

## supplementary-rows
# «script-supplementary-rows»
supplementary_names <- «row_names»

## split-rows
x_supplementary <- x[-seq_along(row_names), , drop = FALSE]
rownames(x_supplementary) <- supplementary_names
x <- x[seq_along(row_names), , drop = FALSE]

## factors
«name» <- data.frame(
«factors»
)
names(«name») <- «column_names»

## factor
V«number» = factor(«values», levels = «levels»)

## masses
# «script-masses»
w <- «values»

## equal-masses
w <- rep(1, length(row_names))

## fill_missing
# «script-fill-missing»
fill_missing <- function(values, w) {
  means <- apply(values[seq_along(w), , drop = FALSE], 2, weighted.mean, w, na.rm = TRUE)
  ifelse(is.na(values), means[col(values)], values)
}

## fill: fill_missing
observed <- x
x <- fill_missing(x, w)

## indicators
# «script-indicators»
x <- do.call(cbind, lapply(unname(answers), function(answer) {
  1 * outer(as.integer(answer), seq_len(nlevels(answer)), "==")
}))
x[is.na(x)] <- 0

## fit-raw
# «script-raw»

## apply-raw
«target» <- «source»

## fit-standard
# «script-standard»
means <- colSums(w * x) / sum(w)
deviations <- sqrt(colSums(w * sweep(x, 2, means)^2) / sum(w))

## count_individuals
# «script-count-individuals»
count_individuals <- function(w) if (sum(w) < 2) length(w) else sum(w)

## fit-standard-sample: count_individuals
# «script-standard-sample»
means <- colSums(w * x) / sum(w)
deviations <- sqrt(colSums(w * sweep(x, 2, means)^2) / sum(w) / (1 - 1 / count_individuals(w)))

## skip-constant
deviations[deviations <= 1e-12 * abs(means)] <- Inf # «script-constant»

## apply-standard
«target» <- scale(«source», means, deviations)

## fit-logarithmic
# «script-logarithms»

## apply-logarithmic
«target» <- log(«source»)

## fit-chi-square
# «script-profiles»
row_masses <- w * rowSums(x)
shares <- colSums(w * x) / sum(row_masses)

## apply-chi-square
«target» <- sweep(«source» / rowSums(«source»), 2, ifelse(shares > 0, sqrt(shares), Inf), "/")

## fit-given
# «script-matrix»

## apply-given
«target» <- suppressWarnings(cmdscale(«source», k = nrow(«source») - 1))

## coordinates
# «script-listed-coordinates»
«name» <- matrix(«values», ncol = «column_count», byrow = TRUE)

## distances-euclidean
d <- dist(«points»)

## distances-squared-euclidean
d <- dist(«points»)^2

## distances-manhattan
d <- dist(«points», "manhattan")

## distances-ratio
d <- exp(dist(log(«points»)))

## distances-jaccard
d <- dist(«points», "binary")

## distances-given
d <- as.dist(x)

## ties
# «script-tie-limit»
get_tie_limit <- function(cost) cost + abs(cost) * 1e-11
find_first_minimum <- function(costs) which(costs <= get_tie_limit(min(costs)))[1]

## compute_centres
# «script-centres»
compute_centres <- function(z, w, classes, k = max(classes)) {
  members <- w * outer(classes, seq_len(k), "==")
  centres <- crossprod(members, z) / colSums(members)
  replace(centres, is.nan(centres), Inf)
}

## compute_within: compute_centres
# «script-within»
compute_within <- function(z, w, classes) {
  sum(w * (z - compute_centres(z, w, classes)[classes, ])^2) / sum(w)
}

## print_rows
print_rows <- function(values, names = rownames(values)) {
  for (row in seq_along(names)) cat(paste0(names[row], ":"), values[row, ], "\n")
}

## number-by-appearance
classes <- match(classes, unique(classes))

## skip-empty-classes
classes <- match(classes, sort(unique(classes))) # «script-skip-empty»

## category
# «script-category»
classes <- as.integer(category[[1]])

## print-classes
cat("classes:", classes, "\n")
