"""The two languages of the book."""

LANGUAGES = ("ko", "en")


def other_language(language: str) -> str:
    return "en" if language == "ko" else "ko"
