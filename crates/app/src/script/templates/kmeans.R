## start-rows
# «script-start-rows»
centres <- z[«rows», , drop = FALSE]

## start-centres
# «script-start-centres»
centres <- matrix(«values», ncol = ncol(z), byrow = TRUE)

## visiting-order
# «script-visiting-order»
visiting_order <- «rows»

## kmeans-library
# «script-kmeans»
classes <- kmeans(«points», centres, iter.max = «max_passes», algorithm = "«algorithm»")$cluster

## kmeans-library-shuffled
# «script-kmeans»
fit <- kmeans(«points»[visiting_order, , drop = FALSE], centres, iter.max = «max_passes», algorithm = "«algorithm»")
classes <- fit$cluster[order(visiting_order)]

## run_lloyd_pass: ties compute_centres
# «script-lloyd»
run_lloyd_pass <- function(fit, z, w, rows) {
  k <- nrow(fit$centres)
  squared <- apply(fit$centres, 1, function(centre) colSums((t(z) - centre)^2))
  classes <- apply(squared, 1, find_first_minimum)
  list(
    classes = classes, centres = compute_centres(z, w, classes, k), squared = squared,
    sizes = tabulate(classes, k), masses = colSums(w * outer(classes, seq_len(k), "=="))
  )
}

## transfer_row
# «script-transfer»
transfer_row <- function(fit, z, w, row, to) {
  pair <- c(fit$classes[row], to)
  fit$sizes[pair] <- fit$sizes[pair] + c(-1, 1)
  fit$masses[pair] <- fit$masses[pair] + c(-1, 1) * w[row]
  gaps <- z[c(row, row), ] - fit$centres[pair, ]
  fit$centres[pair, ] <- fit$centres[pair, ] + c(-1, 1) * w[row] / fit$masses[pair] * gaps
  fit$classes[row] <- to
  fit
}

## run_macqueen_pass: ties transfer_row
# «script-macqueen»
run_macqueen_pass <- function(fit, z, w, rows) {
  for (row in rows) {
    from <- fit$classes[row]
    to <- find_first_minimum(colSums((t(fit$centres) - z[row, ])^2))
    if (to != from && fit$sizes[from] > 1) fit <- transfer_row(fit, z, w, row, to)
  }
  fit
}

## compute_hartigan_costs
# «script-hartigan-costs»
compute_hartigan_costs <- function(fit, z, w, row) {
  change <- w[row] * (1 - 2 * (seq_along(fit$masses) == fit$classes[row]))
  fit$masses / (fit$masses + change) * colSums((t(fit$centres) - z[row, ])^2)
}

## run_hartigan_pass: ties transfer_row compute_hartigan_costs
# «script-hartigan»
run_hartigan_pass <- function(fit, z, w, rows) {
  for (row in rows) {
    from <- fit$classes[row]
    if (fit$sizes[from] == 1) next
    costs <- compute_hartigan_costs(fit, z, w, row)
    to <- find_first_minimum(costs)
    if (get_tie_limit(costs[to]) < costs[from]) fit <- transfer_row(fit, z, w, row, to)
  }
  fit
}

## run_hartigan_wong_pass: ties transfer_row compute_hartigan_costs
# «script-hartigan-wong»
run_hartigan_wong_pass <- function(fit, z, w, rows) {
  if (is.null(fit$second)) {
    fit$squared[cbind(seq_along(w), fit$classes)] <- Inf
    fit$second <- apply(fit$squared, 1, find_first_minimum)
    fit$visit_count <- 0
    fit$last_changes <- 0 * fit$sizes
  }
  is_quick <- FALSE
  repeat {
    has_moved <- FALSE
    for (row in rows) {
      from <- fit$classes[row]
      fit$visit_count <- fit$visit_count + !is_quick
      if (fit$sizes[from] == 1) next
      costs <- compute_hartigan_costs(fit, z, w, row)
      # «script-live-classes»
      is_live <- fit$visit_count <= fit$last_changes + length(rows)
      is_candidate <- !is_quick & (is_live | is_live[from]) & seq_along(costs) != from
      candidates <- c(fit$second[row], which(is_candidate))
      to <- fit$second[row] <- candidates[find_first_minimum(costs[candidates])]
      if (get_tie_limit(costs[to]) < costs[from]) {
        fit <- transfer_row(fit, z, w, row, to)
        fit$second[row] <- from
        fit$last_changes[c(from, to)] <- fit$visit_count - !is_quick
        has_moved <- TRUE
      }
    }
    if (!has_moved) return(fit)
    is_quick <- TRUE
  }
}

## stop-inertia: compute_within
# «script-stop-inertia»
should_stop <- function(before, after) {
  !is.null(before$classes) &&
    compute_within(z, w, after$classes) >= (1 - «tolerance») * compute_within(z, w, before$classes)
}

## stop-centres: compute_within
# «script-stop-centres»
should_stop <- function(before, after) {
  squared_moves <- rowSums((after$centres - before$centres)^2)[after$sizes > 0]
  max(squared_moves) <= «tolerance»^2 * compute_within(z, w, rep(1, nrow(z)))
}

## fit_kmeans: run_lloyd_pass
# «script-fit-kmeans»
fit_kmeans <- function(z, w, centres, run_pass, max_passes, rows = seq_along(w), should_stop = NULL) {
  fit <- list(centres = centres)
  if (!identical(run_pass, run_lloyd_pass)) fit <- run_lloyd_pass(fit, z, w, rows)
  for (pass in seq_len(max_passes)) {
    before <- fit
    fit <- run_pass(fit, z, w, rows)
    if (identical(before$classes, fit$classes)) break
    if (!is.null(should_stop) && should_stop(before, fit)) break
  }
  fit$classes
}

## kmeans-function: fit_kmeans
classes <- fit_kmeans(«points», «masses», centres, «options»)

## fit_best_kmeans: fit_kmeans compute_within
# «script-best-start»
fit_best_kmeans <- function(z, w, starts, ...) {
  runs <- apply(starts, 1, function(rows) fit_kmeans(z, w, z[rows, , drop = FALSE], ...))
  runs[, find_first_minimum(apply(runs, 2, function(classes) compute_within(z, w, classes)))]
}

## starts
# «script-starts»
starts <- matrix(«rows», ncol = «k», byrow = TRUE)

## best-kmeans: fit_best_kmeans
classes <- fit_best_kmeans(z, w, starts, «options»)

## small-classes: compute_centres
# «script-small-classes»
small <- match(classes, sort(unique(classes)))
small_centres <- compute_centres(z, w, small)
small_masses <- c(rowsum(w, small))

## start-from-small-classes
# «script-start-cut»
centres <- compute_centres(z, w, classes[small])
