"""Costs in Drugs, as they are written: `2 Coke, 1 any`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from cardsmith.model.words import name_key

ANY = "any"
MOST_OF_A_TYPE = 99
_OTHER_WORDS_FOR_ANY = {
    "",
    ANY,
    "drug",
    "drugs",
    "any drug",
    "any drugs",
    "any type",
    "of any type",
    "generic",
}
_SEPARATOR = re.compile(r"[,;+&\n]|\band\b|(?<=[^\W\d_])\s+(?=[0-9])", re.IGNORECASE)
_PART = re.compile(r"([0-9]{1,9})(?:\.0+)?(?:\s*[x×*]\s+|\s*)(.*)")
_DRUG_TYPE = re.compile(r"[^\W\d_][^\d,;:+&/|*×(){}\[\]]{0,29}")


@dataclass(frozen=True, slots=True)
class Part:
    """So many Drugs of one type, or of `ANY`."""

    amount: int
    drug_type: str


def parse_cost(text: str) -> tuple[Part, ...]:
    """Read a cost: each type once, in the order written, and `any` last. Raise ValueError otherwise."""
    if name_key(text) in ("free", "none", "-"):
        return ()
    if re.fullmatch(r"[0-9]+,[0-9]+", text.strip()):
        raise ValueError(
            f'"{text[:40]}" is not a whole number of Drugs. Write a cost such as "2 Coke, 1 any".'
        )
    amounts: dict[str, int] = {}
    spelling: dict[str, str] = {}
    for piece in filter(None, map(str.strip, _SEPARATOR.split(text))):
        part = _part(piece)
        drug_type = spelling.setdefault(name_key(part.drug_type), part.drug_type)
        amounts[drug_type] = amounts.get(drug_type, 0) + part.amount
    if text.strip() and not amounts:
        raise ValueError(f'"{text[:40]}" names no Drugs. Write a cost such as "2 Coke, 1 any", or 0.')
    if max(amounts.values(), default=0) > MOST_OF_A_TYPE:
        raise ValueError(f"A cost takes at most {MOST_OF_A_TYPE} Drugs of a type. Lower it.")
    parts = [Part(amount, drug_type) for drug_type, amount in amounts.items() if amount]
    return tuple(sorted(parts, key=lambda part: part.drug_type == ANY))


def tidy_cost(value: object) -> str:
    """Give a cost in its one written form, from text, a number, a list of parts or amounts by type."""
    if isinstance(value, Mapping):
        value = [f"{amount} {drug_type}" for drug_type, amount in value.items()]
    text = ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    parts = parse_cost(text)
    return ", ".join(f"{part.amount} {part.drug_type}" for part in parts) or ("0" if text.strip() else "")


def any_drugs(value: object) -> object:
    """Read `2 any` as 2, for a cost that names no types."""
    match = _PART.fullmatch(value.strip()) if isinstance(value, str) else None
    return match[1] if match and name_key(match[2]) in _OTHER_WORDS_FOR_ANY else value


def tidy_drug_type(text: str) -> str:
    """Give a Drug type that a cost can name. Raise ValueError for any other."""
    name = " ".join(text.split())
    if name_key(name) in _OTHER_WORDS_FOR_ANY:
        raise ValueError(f'"{name}" is no Drug type: every Drug pays for "any". Name one, such as Coke.')
    if not _is_drug_type(name):
        raise ValueError(f'"{name[:40]}" is no Drug type. Name one type, in up to 30 letters, such as Coke.')
    return name


def _part(piece: str) -> Part:
    match = _PART.fullmatch(" ".join(piece.split()))
    if match and name_key(match[2]) in _OTHER_WORDS_FOR_ANY:
        return Part(int(match[1]), ANY)
    if match and _is_drug_type(match[2]):
        return Part(int(match[1]), match[2])
    raise ValueError(
        f'"{piece[:40]}" is not a number and a Drug type. Write a cost such as "2 Coke, 1 any", or 3.'
    )


def _is_drug_type(name: str) -> bool:
    joined = re.search(r"\b(?:or|and)\b|^x(?: |$)", name, re.IGNORECASE)
    return bool(_DRUG_TYPE.fullmatch(name)) and name.isprintable() and not joined
