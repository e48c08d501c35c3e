"""What a function does with its text, by its name."""

import pytest

from msglint.text.calls import callees

PURPOSES = {
    callees.LOG: "log.warn Log.e LOG_IF TLOGERROR PLErr klog.ErrorS perror logger.printf SDL_Log t.Logf"
    " QXERROR TRACEPRINTF log_request",
    callees.PERHAPS_LOG: "addFileInfo retry_on_error wait_for_log",
    callees.ERROR: "ValueError Error Exception fmt.Errorf errors.New Status.InvalidArgument fail TVM_THROW"
    " PyErr_SetString errinfo_comment QX_THROW_IF",
    callees.ASSERTION: "assertTrue CHECK_EQ PADDLE_ENFORCE checkArgument Assert.That QXASSERT",
    callees.OUTPUT: "print Console.WriteLine fmt.Println fprintf",
    callees.HELP: "DEFINE_int32 ABSL_FLAG flags.StringVarP",
    callees.TRANSLATION: "_ N_ ngettext NSLocalizedString qsTr i18n.t",
    callees.FORMAT: "String.format fmt.Sprintf StrCat dedent String.from",
    callees.MATCH: "toThrow EXPECT_THROW containsError re.sub os.system it_behaves_like",
    callees.TEST: "it describe",
    callees.LOOKUP: "get containsKey t.Run",
    "": "get_error onError toast.error result.context catalog send STRCHECK SETINFO",
}


@pytest.mark.parametrize(
    ("purpose", "callee"), [(purpose, one) for purpose, some in PURPOSES.items() for one in some.split()]
)
def test_a_name_shows_a_purpose(purpose, callee):
    receiver, _, name = callee.rpartition(".")
    assert callees.purpose_of(receiver, name) == purpose


def test_the_opt_in_rules_read_what_may_be_a_log_as_one():
    assert [callees.kind_of("", name) for name in ("printInfo", "warn", "gettext")] == ["log", "log", ""]
