## find_best_cuts: ties
# «script-best-cuts»
find_best_cuts <- function(values, w, k) {
  distinct <- sort(unique(values))
  masses <- c(rowsum(w, match(values, distinct)))
  best <- matrix(Inf, k + 1, length(distinct) + 1)
  best[1, 1] <- 0
  firsts <- matrix(0, k, length(distinct))
  for (last in seq_along(distinct)) {
    gaps <- distinct[last:1] - distinct[last]
    m <- masses[last:1]
    squares <- rev(cumsum(m * gaps^2) - cumsum(m * gaps)^2 / cumsum(m))
    for (count in seq_len(min(k, last))) {
      totals <- best[count, 1:last] + squares
      firsts[count, last] <- find_first_minimum(totals)
      best[count + 1, last + 1] <- totals[firsts[count, last]]
    }
  }
  bounds <- length(distinct) + 1
  for (count in k:1) bounds <- c(firsts[count, bounds[1] - 1], bounds)
  distinct[head(bounds, k)]
}

## cuts: find_best_cuts
classes <- findInterval(x[, 1], find_best_cuts(x[, 1], w, «k»))
print(anova(lm(x[, 1] ~ factor(classes), weights = w)))

## find_best_split: ties
# «script-best-split»
find_best_split <- function(y, w, predictor) {
  groups <- match(predictor, sort(unique(predictor)))
  count <- max(groups)
  if (count == 1) return(list(gain = 0))
  masses <- c(rowsum(w, groups))
  means <- colSums(w * y) / sum(w)
  sums <- cbind(masses, rowsum(w * sweep(y, 2, means), groups))
  ranked <- seq_len(count)
  if (is.factor(predictor)) ranked <- order(signif(rowsum(w * y[, find_first_minimum(-means)], groups) / masses, 12))
  if (is.factor(predictor) && count <= 10) {
    subsets <- outer(seq(1, 2^count - 2, 2), 2^(seq_len(count) - 1), bitwAnd) > 0
    left <- subsets %*% sums[ranked, ]
  } else {
    subsets <- NULL
    left <- apply(sums[ranked, ], 2, cumsum)[-count, , drop = FALSE]
  }
  gains <- rowSums(left[, -1, drop = FALSE]^2) * sum(w) / (left[, 1] * (sum(w) - left[, 1]))
  best <- find_first_minimum(-gains)
  list(gain = gains[best], is_left = groups %in% ranked[if (is.null(subsets)) 1:best else subsets[best, ]])
}

## find_segments: find_best_split
# «script-segments»
find_segments <- function(y, w, predictors, depth, rows = seq_along(w)) {
  part <- y[rows, , drop = FALSE]
  if (depth == 0 || nrow(unique(part)) == 1) return(list(rows))
  splits <- lapply(predictors, function(predictor) find_best_split(part, w[rows], predictor[rows]))
  best <- splits[[find_first_minimum(-sapply(splits, function(split) split$gain))]]
  total <- sum(w[rows] * sweep(part, 2, colSums(w[rows] * part) / sum(w[rows]))^2)
  if (best$gain <= 1e-12 * total) return(list(rows))
  c(
    find_segments(y, w, predictors, depth - 1, rows[best$is_left]),
    find_segments(y, w, predictors, depth - 1, rows[!best$is_left])
  )
}

## number-column
V«number» = «values»

## segmentation: find_segments
segments <- find_segments(x, w, predictors, depth = «depth»)
classes <- rep(seq_along(segments), lengths(segments))[order(unlist(segments))]
