"""Rebuild dialects.txt, by pairing the words that SCOWL has only as American and only as British."""

import argparse
import re
from pathlib import Path

from tools.generated import save

LARGEST_SIZE = 55
# How an American spelling turns British. A word may need two, as "colorize" does.
CHANGES = """or>our iz>is yz>ys er>re ered>red ering>ring l>ll ll>l e>ae e>oe se>ce s>c og>ogue og>ogu ay>ey
    i>e ol>oul k>c m>mme g>ge ow>ough um>ium euver>oeuvre euver>oeuvr z>s f>ph lry>llery""".split()


def words_of(folder: Path, spellings: str, largest: int) -> set[str]:
    paths = (path for path in folder.iterdir() if re.fullmatch(rf"({spellings})-words", path.stem))
    texts = (path.read_text(encoding="utf-8") for path in paths if int(path.suffix[1:]) <= largest)
    return {word for text in texts for word in text.split() if re.fullmatch("[a-z]+", word)}


def changed(word: str) -> set[str]:
    pairs = (change.split(">") for change in CHANGES)
    return {
        word[: at.start()] + new + word[at.end() :] for old, new in pairs for at in re.finditer(old, word)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default="/usr/share/dict/scowl", help="SCOWL's word lists")
    folder = parser.parse_args().scowl
    if not folder.is_dir():
        parser.error(f"{folder} is missing: install Debian's scowl package, or pass --scowl")
    american, british, shared = (
        words_of(folder, name, LARGEST_SIZE) for name in ("american", "british", "english")
    )
    # What the other side accepts as an equal variant is no fault there.
    fine_in_america = american | shared | words_of(folder, "variant_1", LARGEST_SIZE)
    fine_in_britain = british | shared | words_of(folder, "british_variant_1", LARGEST_SIZE)
    rows = set()
    for word in american | shared:
        once = changed(word)
        twice = {other for one in once for other in changed(one)} if word in american else set()
        # A word that both sides have, such as "meter", may still have a British twin.
        for other in sorted(once & british or twice & british)[:1]:
            if other not in fine_in_america:
                rows.add(f"en-US {other} {word}")
            if word not in fine_in_britain:
                rows.add(f"en-GB {word} {other}")
    save("dialects.txt", rows)


if __name__ == "__main__":
    main()
