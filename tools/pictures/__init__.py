"""Makes the pictures in the docs that show real play and real figures."""
