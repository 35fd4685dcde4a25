## tree-library
tree <- hclust(d, "«method»"«members»)

## tree-library-squared
tree <- hclust(d^2, "«method»"«members»)
tree$height <- sqrt(tree$height)

## tree-library-weighted-ward
pair_masses <- as.dist(outer(«masses», «masses») / outer(«masses», «masses», "+"))
tree <- hclust(d * sqrt(2 * pair_masses), "ward.D2", members = «masses»)

## costs
# «script-costs»
create_costs <- function(d, w, linkage) {
  costs <- unname(as.matrix(d))
  if (linkage %in% c("centroid", "median")) costs <- costs^2
  if (linkage == "ward") costs <- 2 * outer(w, w) / outer(w, w, "+") * costs^2
  diag(costs) <- Inf
  costs
}
compute_heights <- function(costs, linkage) {
  if (linkage %in% c("ward", "centroid", "median")) sqrt(costs) else costs
}
# «script-lance-williams»
compute_merged_costs <- function(costs, w, a, b, linkage) {
  merged <- switch(linkage,
    single = pmin(costs[, a], costs[, b]),
    complete = pmax(costs[, a], costs[, b]),
    average = (w[a] * costs[, a] + w[b] * costs[, b]) / (w[a] + w[b]),
    weighted = (costs[, a] + costs[, b]) / 2,
    centroid = (w[a] * costs[, a] + w[b] * costs[, b] - w[a] * w[b] * costs[a, b] / (w[a] + w[b])) / (w[a] + w[b]),
    median = (costs[, a] + costs[, b]) / 2 - costs[a, b] / 4,
    ward = ((w[a] + w) * costs[, a] + (w[b] + w) * costs[, b] - w * costs[a, b]) / (w[a] + w[b] + w)
  )
  replace(pmax(merged, 0), c(a, b), Inf)
}

## build_tree: ties costs
# «script-build-tree»
build_tree <- function(d, w, linkage) {
  costs <- create_costs(d, w, linkage)
  minima <- apply(costs, 2, min)
  nodes <- -seq_along(w)
  members <- as.list(seq_along(w))
  merges <- matrix(0L, length(w) - 1, 2)
  merge_costs <- numeric(length(w) - 1)
  for (step in seq_along(merge_costs)) {
    a <- find_first_minimum(minima)
    b <- which(costs[, a] <= get_tie_limit(min(minima)))[1]
    merges[step, ] <- nodes[c(a, b)]
    merge_costs[step] <- costs[a, b]
    stale <- which(is.finite(minima) & pmin(costs[, a], costs[, b]) <= minima)
    costs[a, ] <- costs[, a] <- compute_merged_costs(costs, w, a, b, linkage)
    costs[b, ] <- costs[, b] <- Inf
    minima <- pmin(minima, costs[, a])
    for (class in union(stale, c(a, b))) minima[class] <- min(costs[, class])
    w[a] <- w[a] + w[b]
    nodes[a] <- step
    members[[a]] <- c(members[[a]], members[[b]])
  }
  heights <- compute_heights(merge_costs, linkage)
  structure(list(merge = merges, height = heights, order = members[[1]], labels = attr(d, "Labels")), class = "hclust")
}

## tree-function: build_tree
tree <- build_tree(d, «masses», "«method»")

## plot-tree
plot(tree)

## cut-tree
classes <- cutree(tree, k = «k»)

## follow_chain: ties costs
# «script-chain»
follow_chain <- function(d, w, linkage) {
  costs <- create_costs(d, w, linkage)
  chain <- merge_costs <- c()
  cost_count <- 0
  while (length(merge_costs) < length(w) - 1) {
    if (length(chain) == 0) chain <- 1
    candidates <- c(head(chain[-1], 1), seq_along(w))
    nearest <- candidates[find_first_minimum(costs[candidates, chain[1]])]
    cost_count <- cost_count + length(w) - length(merge_costs) - 1
    if (length(chain) > 1 && nearest == chain[2]) {
      a <- min(chain[1:2])
      b <- max(chain[1:2])
      merge_costs <- c(merge_costs, costs[a, b])
      costs[a, ] <- costs[, a] <- compute_merged_costs(costs, w, a, b, linkage)
      costs[b, ] <- costs[, b] <- Inf
      w[a] <- w[a] + w[b]
      chain <- chain[-(1:2)]
    } else {
      chain <- c(nearest, if (nearest %in% chain) chain[1] else chain)
    }
  }
  list(heights = compute_heights(merge_costs, linkage), cost_count = cost_count)
}

## chain: follow_chain
chain <- follow_chain(d, w, "«linkage»")
cat("cost_count:", chain$cost_count, "\n")
heights <- chain$heights

## tree-heights
heights <- tree$height

## heights-squares
heights <- heights^2 / 2 # «script-heights-squares»

## heights-inertia
heights <- heights^2 / 2 / sum(w) # «script-heights-inertia»

## print-heights
cat("heights:", heights, "\n")

## cophenetic
# «script-cophenetic»
tree$height <- heights
cat("cophenetic_correlation:", if (length(d) > 1) cor(d, cophenetic(tree)) else NA, "\n")

## divisive-library
tree <- as.hclust(cluster::diana(d))

## divide_classes: ties
# «script-divide»
divide_classes <- function(d, k) {
  d <- as.matrix(d)
  classes <- rep(1, nrow(d))
  while (max(classes) < k) {
    members <- Filter(function(rows) length(rows) > 1, split(seq_along(classes), classes))
    rest <- members[[find_first_minimum(-sapply(members, function(rows) max(d[rows, rows])))]]
    splinter <- c()
    while (length(rest) > 1) {
      to_rest <- rowSums(d[rest, rest]) / (length(rest) - 1)
      to_splinter <- rowSums(d[rest, splinter, drop = FALSE]) / max(length(splinter), 1)
      index <- find_first_minimum(to_splinter - to_rest)
      if (length(splinter) > 0 && get_tie_limit(to_splinter[index]) >= to_rest[index]) break
      splinter <- c(splinter, rest[index])
      rest <- rest[-index]
    }
    classes[splinter] <- 0
    classes <- match(classes, unique(classes))
  }
  classes
}

## divisive-function: divide_classes
classes <- divide_classes(d, «k»)
