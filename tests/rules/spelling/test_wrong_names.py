"""A name that is one slip from the code's, or from a product's."""

import pytest

from msglint import check_text


def found(text, path="a.c"):
    return [(one.text, *one.suggestions) for one in check_text(text, path) if one.rule == "wrong-name"]


def using(name):
    return f"int {name}(); int a = {name}(), b = {name}();\n"


@pytest.mark.parametrize("frame", ["// Call {} first.", 'puts("a call of {} has failed");'])
@pytest.mark.parametrize(("right", "wrong"), [("read_rows", "read_raws"), ("closeStream", "closeSteam")])
def test_a_slip_of_a_name_in_the_code(frame, right, wrong):
    assert found(using(right) + frame.format(wrong)) == [(wrong, right)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("OrderedDict", "// Both are OrderedDicts."),
        ("GetValue", "// See SetValue too."),
        ("axisXClass", "// As axisYClass does."),
        ("AC_DEFUN", "// It has the AC_DEFUNs that it needs."),
        ("0xFFFFFFFFllu", "// It is 0xFFFFFFFFlll."),
        ("malloc_stats", using("malloc_state") + "// One word in malloc_states."),
        ("__builtin_clz", "// As __builtin_ctz does."),
        ("minor_axis", "// Find the minor_axes first."),
        ("builtData", "// A final reference to buildData."),
        ("color_type", "// Look at colour_type first."),
        ("_mm_loadu_ps", "// As _mm_load1_ps does."),
        ("read_Rows", "// As read_rows does."),
        ("json_dump", "// As json_dumpf does."),
        ("read_rows", "// As read_row_s does."),
        ("load_vec2", "// As load_vec3 does."),
        ("read_rows", "// Call read_raws, and read_raws again."),
        ("read_rows", "int read_raws;"),
        ("read_rows", 'int c = table["read_raws"];'),
    ],
)
def test_a_name_that_may_be_meant(name, text):
    assert found(using(name) + text) == []


def test_a_name_that_only_comments_keep_using_is_no_model():
    assert found("// read_rows, read_rows and read_rows\n// Call read_raws first.") == []


@pytest.mark.parametrize(
    ("path", "frame"), [("a.md", "It runs on {} too."), ("a.c", "// It runs on {} too.")]
)
@pytest.mark.parametrize(
    ("wrong", "right"),
    [("JavaScrip", "JavaScript"), ("OpenShit", "OpenShift"), ("ClickHose", "ClickHouse")],
)
def test_a_slip_of_a_product(path, frame, wrong, right):
    assert found(frame.format(wrong), path) == [(wrong, right)]


@pytest.mark.parametrize("text", ["Add the CocoaPod.", "Use `JavaScrip` for it.", "It is Javascript."])
def test_a_product_in_another_form_or_in_code_is_no_slip(text):
    assert found(text, "a.md") == []
