"""Settings shared by the whole suite."""

from hypothesis import HealthCheck, settings

# Seeded, and with no clock in it, so that a slow machine draws the same cases.
settings.register_profile(
    "book",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("book")
