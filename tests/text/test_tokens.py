"""What some letters are, by what stands around them."""

import pytest

from msglint.check.engine import read
from msglint.text.source import SourceFile

# The letters in question stand between the guillemets.
KINDS = {
    "word": [
        ("a.c", "// flush the «cahce» first"),
        ("a.c", 'puts("done\\n«cahce» is empty");'),
        ("a.c", "// a page/«cahce» pair"),
        ("a.c", "// a «cahce»-friendly order"),
        ("a.ini", "title = We «recieve» your data"),
        ("a.go", 'import _ "crypto/sha256" // «Registrer» the hash'),
        ("a.py", "# [note] «recieve» it first"),
        ("a.c", "// \udcb7\udcc5«recieve» it"),
    ],
    "name": [
        ("a.c", "int max_«cahce»;"),
        ("a.c", "void set(int «identifer», float left motor);"),
        ("a.md", "Run `the «srver» command` first."),
        ("a.c", "// pass --«verbsoe» to it"),
        ("a.c", "// one of the «TRNSPRT»_* values"),
        ("a.py", 'log(f"it has {count or «lenght» } rows")'),
        ("a.c", "// see qzx-«cahce» for it"),
        ("a.go", "list.«Entr»(sink)"),
        ("a.py", "@«equipments».setter"),
        ("a.xml", '<change id="20100426-1111-remove-not-null-qzx-«contraint»"/>'),
        ("a.java", "/** @«retrun» the size */"),
    ],
    "escape": [
        ("a.h", "/** \\r«eturn» the size */"),
        ("a.md", "Write \\«blockcquote» for it."),
        ("a.c", 'puts("\\x1«bcahce»");'),
        ("a.py", "# We na\xef«vely» try it."),
        ("a.py", "# We na\udcef«vely» try it."),
        ("a.lua", "x = {'«forst»\xe5r'}"),
        ("a.go", 'x := "&«becaus»;"'),
        ("a.c", 'puts("«coment»\\u00e1rio");'),
    ],
    "placeholder": [
        ("a.c", 'printf("%d «entr»%s left", n, s);'),
        ("a.c", 'match("[Aa]«vailable»");'),
    ],
    "address": [
        ("a.c", "// https://example.test/«cahce»"),
        ("a.c", "// write to «cahce»@example.test"),
        ("go.mod", "github.com/go/«restruct» v1.2.0"),
        ("a.md", "See [it](#the-«adress»-list)."),
    ],
    "hash": [
        ("a.c", "/* 110«xxxxx» is the first byte */"),
        ("a.c", 'key = "q8Zr+«Cahce»3Xw9Lk/TuP0vNm4Yd7Hs2Jf6Gb==";'),
    ],
    "module": [
        ("a.c", "#include <«unknwn».h>"),
        ("a.js", 'x = require("./«recieve»");'),
        ("a.go", 'import (\n\t«resonse» "a/b"\n)'),
    ],
    "handle": [("a.md", "Ask @«cahce» first."), ("a.go", "// TODO(«unknwon»): drop it")],
}


@pytest.mark.parametrize(
    ("kind", "name", "marked"), [(kind, *case) for kind in KINDS for case in KINDS[kind]]
)
def test_a_token_has_its_kind(kind, name, marked):
    text = marked.replace("«", "").replace("»", "") + "\n"
    assert read(SourceFile(text, name)).token_at(marked.index("«"), marked.index("»") - 1).kind == kind
