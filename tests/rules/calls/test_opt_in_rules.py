"""The rules that judge a whole call, in each language and with each guard."""
# msglint: ignore-file

import pytest

from msglint.check.engine import check
from msglint.settings import Settings
from msglint.text.source import SourceFile


def findings(name, source, rules):
    return check(SourceFile(source + "\n", name), Settings(rules=rules)).findings


def found(rule, name, source):
    return [finding.text for finding in findings(name, source, (rule,))]


@pytest.mark.parametrize(
    ("name", "source", "text"),
    [
        ("a.c", 'if (i >= n) LOGE("%s: slot out of range", __func__);', "out of range"),
        ("a.c", 'GE_ASSERT(n == 4, kCode,\n  "lane count must be 4");', "must be 4"),
        ("a.cc", 'LOG(ERROR) << node.name() << " must have 2 parents";', "must have 2"),
        ("a.py", 'if len(key) > 9:\n    raise ValueError("key is too long")', "too long"),
        ("a.py", 'assert rank >= 2, "rank should be at least 2"', "should be at least 2"),
        ("A.java", 'checkArgument(n > 0, "width must be positive");', "must be positive"),
        ("A.java", 'throw new Bad("width exceeds " + MAX_WIDTH);', "exceeds"),
        ("a.go", 'if n > limit {\n\treturn nil, errors.New("frame too large")\n}', "too large"),
        ("a.go", 'slog.ErrorContext(ctx, "slot out of bounds")', "out of bounds"),
        ("a.rs", 'assert!(p < 1.0, "ratio must be less than 1");', "must be less than"),
        ("a.js", "throw new RangeError('radix must be between 2 and 36')", "must be between 2"),
    ],
)
def test_missing_value(name, source, text):
    assert found("missing-value", name, source) == [text]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", 'raise ValueError(f"slot {i} out of range")'),
        ("a.py", 'raise ValueError("slot out of range", i)'),
        ("a.py", 'log.error("slot out of range", slot=i)'),
        ("a.go", 'log.WithField("slot", i).Error("slot out of range")'),
        ("a.go", 'return wrap(errors.New("slot out of range"), i)'),
        ("a.go", 'var ErrSlot = errors.New("slot out of range")'),
        ("a.go", 'return fmt.Errorf("hops %d must be positive", header.HOPS)'),
        ("a.rs", 'error!(slot, "slot out of range");'),
        ("a.rs", 'assert_eq!(n, 2, "lane count must be 2");'),
        ("a.rs", 'assert!(n > 0, "lane count must be greater than 0");'),
        ("a.js", "log.error({ slot }, 'slot out of range')"),
        ("a.cs", 'throw new ArgumentOutOfRangeException("n", n, "n must be positive");'),
        ("a.cc", 'ENFORCE_LT(i, n, errors::Invalid("slot out of range"));'),
        ("a.cc", 'static_assert(N == 2, "lane count must be 2");'),
        ("a.cc", 'LOGE("slot is %d", i);\nreturn Status(kBad, "slot out of range");'),
        ("a.cc", 'LOGE("slot out of range");\nLOGE("slot is %d", i);'),
        ("a.cc", 'case kRange:\n  LOGE("slot out of range");'),
        ("a.c", 'if (n == 0) LOGE("lane count must be positive");'),
        ("a.c", 'if (append(b, s)) LOGE("line too long");'),
        ("a.c", 'LOGE("%s is too long", file_name);'),
        ("a.c", 'LOGE("the divisor must not be 0");'),
        ("a.c", 'LOGE("the mode must be one of these");'),
        ("a.c", 'LOGE("exceeded max retries");'),
        ("a.c", 'LOGE("--lanes must be positive");'),
        ("a.c", 'printf("  lanes: must be positive\\n");'),
        ("a.c", '// LOGE("slot out of range");'),
        ("a.c", 'show_dialog("slot out of range");'),
        ("a.go", 'var ErrSlot = Failure{cause: errors.New("slot out of range")}'),
        ("a.go", 'return errors.New("a flat curve must have zero slope")'),
        ("a.c", 'if (!head || head->next) LOGE("the chain must have exactly one link");'),
        ("a.c", 'if (rows > INT_MAX / columns) LOGE("the grid is too large");'),
        ("a.cc", 'if (FLAGS_lanes < 0) LOG(ERROR) << "lanes must be positive";'),
        ("a.c", 'if (n < 0) LOGE("lane-count must be positive");'),
        ("a.c", 'if (errno != 0 || *endptr) LOGE("lanes must be less than 9");'),
        ("a.c", 'if ((head & 4) != 0) LOGE("the reserved bit must be 0");'),
        ("cmd/a.go", 'if n < 0 {\n\tlog.Fatal("lanes must be positive")\n}'),
        ("a.c", 'if (road->lanes == 0) LOGE("lane count must be positive");'),
        ("a.c", 'if (n < sizeof(head)) LOGE("the frame is too small");'),
        ("a.c", 'if (rc < 0) LOGE("the frame is too large");'),
        ("a.c", 'if (shift > 28) LOGE("the number is too long");'),
        ("a.c", 'if (n < 2) LOGE("the frame is too short");'),
        ("a.c", 'if (maxLanes > 9) LOGE("%d lanes is out of range", maxLanes);'),
        ("a.go", 'return errors.New("-lanes must be positive")'),
        ("a.go", 'http.Error(w, "lanes must be positive", StatusBadRequest)'),
        ("A.java", 'throw new Refusal(Code.BAD_REQUEST, "lanes must be positive");'),
        ("a.py", 'if len(args) != 2:\n    raise Usage("there must be 2 paths")'),
        ("a.c", 'if (n >= cap) LOGE("one more lane would exceed the maximum");'),
        ("a.c", 'if (road == NULL) LOGE("the lane count might be too large");'),
        ("a.c", 'if (n < 2) LOGE("a road must have at least 2 lanes");'),
        ("a.c", 'if (n < 0) LOGE("ROAD_LANES must be positive");'),
        ("a.c", 'n = atoi(optarg);\nif (n < 0) LOGE("lanes must be positive");'),
        ("a.c", 'n = snprintf(b, cap, f);\nif (n >= cap) LOGE("the buffer is too small");'),
        ("a.c", 'if (lane_count <= 0) LOGE("lanes must be positive");'),
        ("a.c", 'CHECK(frame_size > 0, "the size must be positive");'),
        ("nettests/a.c", 'LOGE("slot out of range");'),
        ("e2e/a.c", 'LOGE("slot out of range");'),
        ("conftest.py", 'raise Bad("slot out of range")'),
        ("cli/a.c", 'if (n < 0) LOGE("lanes must be positive");'),
        ("tests/a.py", 'assert n == 2, "lane count must be 2"'),
        ("a.md", 'LOGE("slot out of range");'),
    ],
)
def test_missing_value_stays_silent(name, source):
    assert found("missing-value", name, source) == []


@pytest.mark.parametrize(
    ("name", "source", "text"),
    [
        ("a.c", 'LOGE("cannot allocate a slab, size %" PRIu64, n);', 'size %" PRIu64'),
        ("a.c", 'LOGD("arena %p, offset: %lu", p, at);', "offset: %lu"),
        ("a.c", 'LOGD("at %p, image size: %lu", p, n);', "image size: %lu"),
        ("a.c", 'LOGD("heap size %zu slots %d", n, k);', "heap size %zu"),
        ("a.cc", 'VLOG(1) << "arena size: " << n;', "arena size: "),
        ("a.py", 'log.info(f"done, elapsed: {spent:.2f}")', "elapsed: {spent:.2f}"),
        ("a.py", 'log.info("sync took %s", time.time() - began)', "sync took %s"),
        ("A.java", 'long wait = 5;\nLOG.warn("gave up, timeout={}", wait);', "timeout={}"),
        ("a.go", 'slog.Info("done", "elapsed", spent.Milliseconds())', "elapsed"),
        ("a.go", 'l.Info("done", zap.Int64("latency", spentMs))', "latency"),
        ("a.rs", 'info!(timeout = wait.as_millis(), "gave up");', "timeout"),
        ("a.js", "console.log(`sync took ${Date.now() - began}`)", "sync took ${Date.now() - began}"),
    ],
)
def test_missing_unit(name, source, text):
    assert found("missing-unit", name, source) == [text]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.c", 'LOGI("heap size %zuB", n);'),
        ("a.c", 'LOGI("heap size %zu K", n);'),
        ("a.c", 'LOGI("heap size (MB): %zu", n);'),
        ("a.c", 'LOGI("heap size %.1f %s", n, unit);'),
        ("a.c", 'LOGI("heap offset %#x", at);'),
        ("a.c", 'LOGI("invalid buffer size %d", n);'),
        ("a.c", 'LOGI("cannot allocate, queue size %d", n);'),
        ("a.c", 'LOGI("size %d", n);'),
        ("a.c", 'LOGI("fileSize %d", n);'),
        ("a.c", 'LOGI("took %d s", n);'),
        ("a.c", 'LOGI("took %d attempts", n);'),
        ("a.c", 'LOGI("start time %ld", now);'),
        ("a.c", 'LOGI("total time %ld.%03ld s", whole, part);'),
        ("a.c", 'fprintf(out, "timeout: %d", n);'),
        ("a.c", 'LOGI("wrote to %p, size=%zu, offset=%ld", f, n, at);'),
        ("a.c", 'LOGI("the mark lies past the file size %ld", n);'),
        ("a.c", 'LOGI("tile at %p, tile size: [%d, %d]", p, w, h);'),
        ("a.c", 'LOGI("cannot parse the heap size (%s)", word);'),
        ("a.c", 'LOGI("using net.idle-timeout=%d", n);'),
        ("a.c", 'LOGI("cannot set IDLE_TIMEOUT %d", n);'),
        ("a.c", 'LOGI("created gauge latency_%d", n);'),
        ("a.c", 'LOGI("== interval %d begins ==", n);'),
        ("a.c", 'LOGE("invalid timeout %d", n);'),
        ("a.c", 'LOGE("delay (%d) must be greater than 0", n);'),
        ("a.cc", 'LOG(ERROR) << "cannot read the heap size: " << cause.what();'),
        ("a.cc", 'header = string_printf("timeout=%d", n);'),
        ("a.py", 'log.info("heap size %s", humanize(n))'),
        ("a.py", 'self.handleError(cause, "mmap", offset=at)'),
        ("a.c", 'LOGI("relative seek latency: %d", rank);'),
        ("a.c", 'LOGI("the record at offset %d is not in memory", at);'),
        ("a.c", 'LOGI("cannot allocate workers, crewSize=%d", n);'),
        ("a.c", 'LOGI("idleSweepInterval=%d", n);'),
        ("a.c", 'LOGI("read the body offset %d", at);'),
        ("a.py", 'raise Expired("gave up", timeout=wait_ms)'),
        ("A.java", 'LOG.info("committed offset {}", at);'),
        ("A.java", 'LOG.error("cannot read the body size", cause);'),
        ("A.java", 'Duration wait = null;\nLOG.warn("timeout={}", wait);'),
        ("a.go", 'log.Printf("sync took %v", time.Since(began))'),
        ("a.go", 'slog.Info("done", "elapsed_ms", spent.Milliseconds())'),
        ("a.rs", 'info!("sync took {:?}", began.elapsed());'),
        ("a_test.go", 't.Logf("timeout: %d", n)'),
    ],
)
def test_missing_unit_stays_silent(name, source):
    assert found("missing-unit", name, source) == []


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.c", 'ret = lock();\nrc = sync();\nif (rc < 0) {\n  LOGE("no sync: %s", strerror(-ret));\n}'),
        ("a.cc", 'REQUIRE(rc == IO_SUCCESS, LOGW("no sync: %d", ret), return 1);'),
        ("a.cc", 'CHECK_EQ(rc, 0) << "no sync: " << ret;'),
        ("a.py", 'rc = sync()\nif rc != 0:\n    raise OSError(f"no sync: {ret}")'),
        ("A.java", 'if (rc != Code.OK) LOG.warn("no sync: {}", ret);'),
        ("a.go", 'if rc := f.Sync(); rc != nil {\n\tl.Warn("no sync", zap.Any("cause", ret))\n}'),
        ("a.go", 'if rc := f.Sync(); rc != nil {\n\treturn fmt.Errorf("no sync: %w", ret)\n}'),
        ("a.go", 'if ret != nil {\n\tif rc := undo(); rc != nil {\n\t\tlog.Print("undo failed", ret)\n}}'),
        ("a.c", 'if (rc != 0) LOGE("no sync: %d, %s", ret, strerror(ret));'),
        ("a.rs", 'if rc != 0 {\n    error!("no sync: {ret}");\n}'),
        ("a.js", "if (rc !== 0) console.error('no sync:', ret)"),
    ],
)
def test_wrong_variable(name, source):
    [finding] = findings(name, source, ("wrong-variable",))
    assert finding.message == "this tests `rc` but prints `ret`; print `rc`"


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.c", 'if (rc != 0) LOGE("no sync: %d", rc);'),
        ("a.c", 'if (rc != 0 || late) LOGE("no sync: %d", ret);'),
        ("a.c", 'if (rc != 0) LOGE("no sync: %d", fd);'),
        ("a.c", 'if (rc != 0) return;\nLOGE("no sync: %d", ret);'),
        ("a.c", 'rc = sync();\nerr = errno;\nif (rc != 0) LOGE("no sync: %d", err);'),
        ("a.c", 'rc = convert(ret);\nif (rc != 0) LOGE("no sync: %d", ret);'),
        ("a.c", 'if (rc) LOGE("no sync: %d, %s", ret, describe(rc));'),
        ("a.go", 'if status != 0 {\n\terr = explain()\n\tlog.Printf("no sync: %v", err)\n}'),
        (
            "a.go",
            'if err != nil {\n\tif rc := peek(); rc != nil {\n\t\treturn errors.Wrap(err, "no sync")\n}}',
        ),
        ("a.c", 'if (ret) {\n  rc = peek();\n  if (rc) LOGE("no sync: %d", ret);\n}'),
        ("a.go", 'status, err := sync()\nif status != 0 {\n\tlog.Printf("no sync: %v", err)\n}'),
    ],
)
def test_wrong_variable_stays_silent(name, source):
    assert found("wrong-variable", name, source) == []


@pytest.mark.parametrize(
    ("name", "source", "text"),
    [
        ("a.py", 'log.info(f"已保存 {n} 行")', "已保存 {n} 行"),
        ("A.java", 'Log.e("Net", "접속 실패");', "접속 실패"),
        ("a.go", 'return errors.New("нет места")', "нет места"),
        ("a.rs", 'panic!("つながりません");', "つながりません"),
        ("a.js", "throw new Error('σφάλμα δικτύου')", "σφάλμα δικτύου"),
        ("a_test.cc", 'ASSERT_TRUE(ready) << "尚未就绪";', "尚未就绪"),
    ],
)
def test_non_english(name, source, text):
    assert found("non-english", name, source) == [text]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", 'log.info("hello %s", "世界")'),
        ("a.py", 'log.info("saved ✓ in the café")'),
        ("a.py", 'print("你好")'),
        ("a.py", 'title = "你好"'),
        ("a.py", 'raise Bad(gettext("没有空间"))'),
        ("a.py", 'assert greet() == "你好", "wrong greeting"'),
        ("a.js", "toast.error('没有空间')"),
        ("A.java", 'enum Reply { ERROR(7, "没有空间") }'),
        ("i18n/errors.go", 'errors.New("没有空间")'),
        ("test_a.py", 'self.assertEqual(greet(), "你好", "你好")'),
        ("ATest.java", 'when(f).thenThrow(new IOException("没有空间"));'),
        ("ATest.java", 'assertTrue(reply.contains("你好"));'),
    ],
)
def test_non_english_stays_silent(name, source):
    assert found("non-english", name, source) == []
