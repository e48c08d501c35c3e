#include "messages.h"

#define BETWEEN_LITERALS " \t\n\\"
#define NO_LITERAL 0

typedef enum { NO_LINK, SPACE_LINK, VALUE_LINK } Link;

static void
blank(Bytes *text, Py_ssize_t start, Py_ssize_t end)
{
    assert(0 <= start && start <= end && end <= text->count);
    if (start < end) {
        memset(text->items + start, ' ', end - start);
    }
}

/* The end of the comment mark at an offset, or that offset. */
static Py_ssize_t
opening_mark_end(Text text, Py_ssize_t at, const char *own_mark)
{
    int first = char_at(text, at);
    if (is_one_of(first, own_mark)) {
        return skip_some(text, at, own_mark, text.size);
    }
    if (first == '/' && is_one_of(char_at(text, at + 1), "/*")) {
        return skip_some(text, skip_some(text, at, "/*", text.size), "!<", 1);
    }
    if (first == '*') {
        Py_ssize_t end = skip_some(text, skip_some(text, at, "*", text.size), "/", 1);
        int next = char_at(text, end);
        return is_word_char(next) || is_one_of(next, "*/") ? at : end;
    }
    if (first == '#') {
        return skip_some(text, at, "#", text.size);
    }
    if (has_at(text, at, "--")) {
        return skip_some(text, at, "-", text.size);
    }
    if (has_at(text, at, "<!--")) {
        return at + 4;
    }
    return skip_some(text, at, "\"'", 3) == at + 3 ? at + 3 : at;
}

static void
blank_comment_marks(Bytes *comment)
{
    static const char *const block_openings[] = LITERALS_BLOCK_OPENINGS;
    static const char *const closing_marks[] = LITERALS_CLOSING_MARKS;
    Text text = text_of_array(comment);
    int first = char_at(text, 0);
    char own_mark[] = {is_one_of(first, LITERALS_OWN_MARKS) ? (char)first : '\0', '\0'};
    for (size_t i = 0; i < Py_ARRAY_LENGTH(block_openings); i++) {
        if (has_at(text, 0, block_openings[i])) {
            blank(comment, 0, 2);
        }
    }
    for (Py_ssize_t line = 0; line < text.size; line = find_char(text, line, '\n') + 1) {
        Py_ssize_t start = skip(text, line, is_blank);
        Py_ssize_t end = opening_mark_end(text, start, own_mark);
        if (end > start) {
            blank(comment, line, end);
        }
    }
    for (size_t i = 0; i < Py_ARRAY_LENGTH(closing_marks); i++) {
        Text mark = text_of_string(closing_marks[i]);
        if (ends_with(text, mark)) {
            blank(comment, text.size - mark.size, text.size);
        }
    }
}

/* How long the opening of a here-document is, or of a literal such as `%q(...)` or `r#"..."#`. */
static Py_ssize_t
odd_opening_size(Text literal)
{
    if (char_at(literal, 0) == '<') {
        return contains(literal, '\n') ? find_char(literal, 0, '\n') : 0;
    }
    Py_ssize_t at = skip_some(literal, 0, "#=[", literal.size);
    if (is_one_of(char_at(literal, 0), "%~")) {
        at = is_letter(char_at(literal, 1)) ? 2 : 1;
    }
    Py_ssize_t limit = Py_MIN(at + 3, literal.size);
    while (at < limit && !is_word_char(literal.bytes[at]) && !is_space(literal.bytes[at])) {
        at++;
    }
    return at;
}

static bool
append_literal(Bytes *text, Text literal)
{
    Py_ssize_t start = text->count;
    if (!append_text(text, literal)) {
        return false;
    }
    int quote = char_at(literal, 0);
    if (!is_one_of(quote, "\"'`")) {
        blank(text, start, start + odd_opening_size(literal));
        return true;
    }
    bool is_triple = literal.size > 5 && literal.bytes[1] == quote && literal.bytes[2] == quote;
    Py_ssize_t width = is_triple ? 3 : 1;
    blank(text, start, start + width);
    if (last_char(literal) == quote) {
        blank(text, text->count - width, text->count);
    }
    return true;
}

static Text
without_literal_prefix(Text code)
{
    static const char *const prefixes[] = LITERALS_PREFIXES;
    for (size_t i = 0; i < Py_ARRAY_LENGTH(prefixes); i++) {
        Text prefix = text_of_string(prefixes[i]);
        if (ends_with(code, prefix) && !is_word_char(char_at(code, code.size - prefix.size - 1))) {
            return slice(code, 0, code.size - prefix.size);
        }
    }
    return code;
}

static bool
is_macro(Text name)
{
    bool has_lower = is_lower(char_at(name, 0)) || is_lower(char_at(name, 1)) || is_lower(char_at(name, 2));
    return name.size > 0 && skip(name, 0, is_word_char) == name.size && !has_lower;
}

/* Whether it is one value between two of an operator, as `+ name(a, b) +` is. */
static bool
is_splice(Text code, Text joiner)
{
    if (!has_text_at(code, 0, joiner) || !ends_with(code, joiner)) {
        return false;
    }
    Py_ssize_t depth = 0;
    for (Py_ssize_t at = 0; at < code.size; at++) {
        depth += (code.bytes[at] == '(') - (code.bytes[at] == ')');
        if (has_at(code, at, " ? ")) {
            return false;
        }
    }
    return depth == 0 && find_char(code, 0, '(') <= find_char(code, 0, ',');
}

static Link
link_of_code(Text code, PyObject *joins)
{
    if (code.size > READING_LONGEST_SPLICE || contains(code, ';')) {
        return NO_LINK;
    }
    code = strip(without_literal_prefix(code), BETWEEN_LITERALS);
    Link link = NO_LINK;
    for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(joins); i++) {
        Text joiner = text_of_bytes(PyTuple_GET_ITEM(joins, i));
        if (equals(joiner, text_of_string(LANGUAGES_ADJACENT))) {
            link = code.size == 0 ? SPACE_LINK : link;
        }
        else if (equals(joiner, text_of_string(LANGUAGES_MACRO))) {
            link = is_macro(code) ? VALUE_LINK : link;
        }
        else if (equals(code, joiner)) {
            link = SPACE_LINK;
        }
        else if (is_splice(code, joiner)) {
            link = VALUE_LINK;
        }
        if (link != NO_LINK) {
            break;
        }
    }
    return link;
}

static Link
link_between(const Segments *segments, PyObject *joins, Py_ssize_t first, Py_ssize_t second)
{
    Text code = segment_at(segments, first + 1);
    if (second == first + 2) {
        return link_of_code(code, joins);
    }
    Text more = segment_at(segments, second - 1);
    if (code.size + more.size > READING_LONGEST_SPLICE) {
        return NO_LINK;
    }
    byte both[READING_LONGEST_SPLICE];
    memcpy(both, code.bytes, code.size);
    memcpy(both + code.size, more.bytes, more.size);
    return link_of_code((Text){both, code.size + more.size}, joins) == SPACE_LINK ? SPACE_LINK : NO_LINK;
}

static int
form_at(const Segments *segments, Py_ssize_t index)
{
    return 0 < index && index < segment_count(segments) ? AT(&segments->forms, index) : LEXER_CODE_FORM;
}

/* The next literal that way, which may lie past one comment. */
static Py_ssize_t
next_literal(const Segments *segments, Py_ssize_t index, Py_ssize_t step)
{
    index += step;
    if (form_at(segments, index) == LEXER_COMMENT_FORM) {
        index += step;
    }
    return form_at(segments, index) == LEXER_STRING_FORM ? index : NO_LITERAL;
}

static bool
join_literals(Message *message, const Segments *segments, PyObject *joins, Py_ssize_t index)
{
    for (;;) {
        Py_ssize_t earlier = next_literal(segments, index, -2);
        if (earlier == NO_LITERAL || link_between(segments, joins, earlier, index) == NO_LINK) {
            break;
        }
        index = earlier;
    }
    message->first_segment = index;
    for (;;) {
        message->last_segment = index;
        if (!append_literal(&message->text, segment_at(segments, index))) {
            return false;
        }
        Py_ssize_t later = next_literal(segments, index, 2);
        Link link = later == NO_LITERAL ? NO_LINK : link_between(segments, joins, index, later);
        if (link == NO_LINK) {
            return true;
        }
        Py_ssize_t size = AT(&segments->starts, later) - AT(&segments->starts, index + 1);
        Py_ssize_t middle = message->text.count + (size - 1) / 2;
        if (!append_spaces(&message->text, size)) {
            return false;
        }
        if (link == VALUE_LINK) {
            AT(&message->text, middle) = CHARACTERS_VALUE[0];
        }
        index = later;
    }
}

bool
read_message(Message *message, const Segments *segments, PyObject *joins, Py_ssize_t index)
{
    int form = AT(&segments->forms, index);
    message->text.count = 0;
    if (form == LEXER_STRING_FORM) {
        return join_literals(message, segments, joins, index);
    }
    message->first_segment = index;
    message->last_segment = index;
    if (!append_text(&message->text, segment_at(segments, index))) {
        return false;
    }
    if (form == LEXER_COMMENT_FORM) {
        blank_comment_marks(&message->text);
    }
    return true;
}
