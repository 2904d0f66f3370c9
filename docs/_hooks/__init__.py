"""What turns the pages into the site. Not published, and not in the wheel."""
