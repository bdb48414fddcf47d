import pytest

from cardsmith.files.text import decode


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("cp1252", "Éowyn"),
        ("cp1252", "Æther Vial"),
        ("cp1252", "Lim-Dûl’s Vault"),
        ("cp1252", "Größe Bär Übermut"),
        ("cp1252", "¡Año del ladrón!"),
        ("cp850", "Poção à côté du château"),
        ("mac-roman", "Forêt enchantée à Noël"),
        ("cp1250", "Żółć gęślą jaźń"),
        ("cp1250", "Příliš žluťoučký kůň"),
        ("cp1254", "Ağaç kılıç şövalye"),
        ("cp1251", "Медведь"),
        ("cp1253", "Αρκούδα"),
        ("cp932", "こおりのクマは雪どけを待っている"),
    ],
)
def test_an_old_code_page_is_guessed_and_named(page, text):
    typed = f"name,count\n{text},2\n"
    read, (note,) = decode(typed.encode(page), "deck.csv")
    assert (read, note.code) == (typed, "encoding-guessed")
    named = note.message.partition("read as ")[2].partition(",")[0]  # Some bytes mean the same in two pages.
    assert typed.encode(page).decode(named) == typed
    assert text.split()[0][:15] in note.message


@pytest.mark.parametrize(
    "text", ["BMW M3\n", "\x1b[31mred\n", "a +AGEAYg- b\n", "x\n" * 150_000 + "é\n"], ids=len
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_read_as_it_is(text, encoding):
    assert decode(text.encode(encoding), "deck.txt") == (text, [])


def test_a_fraction_is_no_french_ligature():
    typed = "2 ½ Price\n2 Crème Brûlée\n2 Mjölnir\n"
    assert decode(typed.encode("cp1252"), "list.txt")[0] == typed
