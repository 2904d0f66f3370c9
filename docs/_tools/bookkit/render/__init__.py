"""Make HTML, notebooks and search entries from the pages and from what was computed for them."""
