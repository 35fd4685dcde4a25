## factominer-pca
frame <- data.frame(«parts», check.names = FALSE)
axes <- FactoMineR::PCA(frame, scale.unit = «is_normed», row.w = w, ncp = «axis_count»«options», graph = FALSE)
scores <- axes$ind$coord

## factominer-ca
axes <- FactoMineR::CA(«parts», row.w = w, ncp = «axis_count»«options», graph = FALSE)
scores <- axes$row$coord

## factominer-mca
rownames(answers) <- «parts»
axes <- FactoMineR::MCA(answers, row.w = w, ncp = «axis_count»«options», graph = FALSE)
scores <- axes$ind$coord

## factominer-eigenvalues
cat("eigenvalues:", head(axes$eig[, 1], «axis_count»), "\n")

## factominer-supplementary: print_rows
print_rows(axes$«field»)

## axes
origin <- colSums(«masses» * z) / sum(«masses»)
decomposition <- svd(sqrt(«masses» / sum(«masses»)) * sweep(z, 2, origin))
vectors <- decomposition$v[, 1:«axis_count», drop = FALSE]
# «script-orient-axes»
get_sign <- function(vector) sign(Find(function(value) abs(value) > 1e-9, c(sum(vector), vector)))
vectors <- sweep(vectors, 2, apply(vectors, 2, get_sign), "*")
scores <- sweep(z, 2, origin) %*% vectors
cat("eigenvalues:", head(decomposition$d^2, «axis_count»), "\n")

## project-rows: print_rows
print_rows(sweep(z_supplementary, 2, origin) %*% vectors, supplementary_names)

## project-numbers: fill_missing print_rows
joined <- cbind(scores, fill_missing(numbers, w)[seq_along(w), , drop = FALSE])
correlations <- cov.wt(joined, w, cor = TRUE)$cor
print_rows(correlations[-seq_len(ncol(scores)), seq_len(ncol(scores)), drop = FALSE], colnames(numbers))

## project-categories: print_rows
for (category in categories[seq_along(w), , drop = FALSE]) {
  known <- which(!is.na(category))
  print_rows(rowsum((w * scores)[known, ], category[known]) / c(rowsum(w[known], category[known])))
}

## print-scores
print(head(scores, 20))

## hcpc-library
# «script-hcpc»
fit <- FactoMineR::HCPC(axes, nb.clust = «k», consol = «is_consolidated», description = FALSE, graph = FALSE)
classes <- as.integer(fit$call$X[row_names, "clust"])

## orient-first-axis
# «script-orient-first-axis»
scores[, 1] <- scores[, 1] * sign(scores[«row», 1])

## sort-scores
# «script-sort-scores»
sort_along_first_axis <- function(points) order(round(points[, 1] / max(abs(points), 1e-300) * 1e9))
sorted_rows <- sort_along_first_axis(scores)
sorted_scores <- scores[sorted_rows, , drop = FALSE]
sorted_masses <- «masses»[sorted_rows]
equal_masses <- rep(1, nrow(scores))

## number-sorted-cut
classes <- match(classes, unique(classes[order(sorted_rows)]))

## start-from-sorted-cut: compute_centres
# «script-consolidate»
centres <- compute_centres(sorted_scores, equal_masses, classes)

## number-along-first-axis: compute_centres
# «script-number-along-axis»
ranks <- order(sort_along_first_axis(compute_centres(sorted_scores, equal_masses, classes)))
classes <- ranks[classes][order(sorted_rows)]
