"""Run what the pages name (examples, live figures, answers), and remember the results."""
