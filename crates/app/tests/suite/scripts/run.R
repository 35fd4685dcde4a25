# Runs each script named on the command line in an environment of its own.
# Writes what it prints to SCRIPT.out and, if it fails, the error to SCRIPT.error.
invisible(compiler::enableJIT(0))
for (path in commandArgs(trailingOnly = TRUE)) {
  tryCatch(
    capture.output(source(path, local = new.env(), encoding = "UTF-8"), file = paste0(path, ".out")),
    error = function(error) writeLines(as.character(error), paste0(path, ".error"))
  )
  graphics.off()
}
