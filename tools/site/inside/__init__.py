"""Scripts that run in another Python: the browser's, or the toolchain's."""
