"""Read sentences into their parts."""

from cardsmith.games.omniwar.effects.parts import Custom, Sentence


def split_sentences(text: str) -> list[str]:
    """Split at line breaks."""
    return [line.strip() for line in text.splitlines() if line.strip()]


def parse(text: str) -> Sentence:
    """Give a sentence's parts."""
    return Custom(0, text)
