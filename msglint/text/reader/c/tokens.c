#include "tokens.h"

/* Each `..._end` function gives the end of what starts at an offset, or else that same offset. */

#define DIGITS "0123456789"

/* An opening mark, at most `most` characters that are none of `barred`, and the closing mark. */
static Py_ssize_t
enclosed_end(Text text, Py_ssize_t start, char opening, const char *barred, Py_ssize_t most, char closing)
{
    if (char_at(text, start) != opening) {
        return start;
    }
    Py_ssize_t at = start + 1;
    Py_ssize_t limit = Py_MIN(at + most, text.size);
    while (at < limit && !is_one_of(text.bytes[at], barred)) {
        at++;
    }
    return char_at(text, at) == closing ? at + 1 : start;
}

static Py_ssize_t
brackets_end(Text text, Py_ssize_t start)
{
    return enclosed_end(text, start, '[', "[]", READING_LONGEST_QUOTATION, ']');
}

static bool
is_linked_phrase(Text text, Py_ssize_t start, Py_ssize_t end)
{
    int spaces = 0;
    for (Py_ssize_t at = start; at < end; at++) {
        spaces += text.bytes[at] == ' ';
    }
    return spaces >= 2 && char_at(text, end) == '(';
}

static Py_ssize_t
parentheses_end(Text text, Py_ssize_t start)
{
    return enclosed_end(text, start, '(', "()\n", READING_LONGEST_FIELD, ')');
}

static Py_ssize_t
line_break_end(Text text, Py_ssize_t start)
{
    if (char_at(text, start) == '\n') {
        return start + 1;
    }
    return has_at(text, start, "\\n") ? start + 2 : start;
}

/* A line break ends a sentence if a blank line, a capital or an item of a list follows. */
static Py_ssize_t
last_line_end(Text text, Py_ssize_t start)
{
    Py_ssize_t at = line_break_end(text, start);
    if (at == start) {
        return start;
    }
    at = skip(text, at, is_blank);
    if (line_break_end(text, at) > at) {
        return line_break_end(text, at);
    }
    int next = char_at(text, at);
    bool is_item = is_one_of(next, "-*@") || (is_digit(next) && char_at(text, at + 1) == '.');
    return is_item || is_upper(next) || next == CHARACTERS_CAPITAL ? at : start;
}

static Py_ssize_t
stop_end(Text text, Py_ssize_t start)
{
    int first = char_at(text, start);
    if (is_one_of(first, ":()|") || first == CHARACTERS_DASH) {
        return start + 1;
    }
    if (first == '-') {
        Py_ssize_t end = skip_some(text, start, "-", 2);
        return is_space(char_at(text, end)) ? end : start;
    }
    if (is_one_of(first, ".;!?")) {
        Py_ssize_t end = skip_some(text, start, ".;!?", READING_LONGEST_FIELD);
        int next = char_at(text, end);
        return is_word_char(next) || is_one_of(next, "/=.;!?") ? start : end;
    }
    return last_line_end(text, start);
}

static Py_ssize_t
space_end(Text text, Py_ssize_t start)
{
    if (is_space(char_at(text, start))) {
        return start + 1;
    }
    return has_at(text, start, "\\\n") ? start + 2 : escape_end(text, start);
}

static bool
is_inner_apostrophe(Text text, Py_ssize_t at)
{
    return char_at(text, at) == '\'' && is_word_char(char_at(text, at - 1)) &&
           is_word_char(char_at(text, at + 1));
}

static Py_ssize_t
quotation_end(Text text, Py_ssize_t start)
{
    Py_ssize_t at = skip_some(text, start, "\\", 1);
    if (!is_one_of(char_at(text, at), "\"'`") || is_word_char(char_at(text, at - 1))) {
        return start;
    }
    Text quote = slice(text, at, at + (has_at(text, at, "``") ? 2 : 1));
    Py_ssize_t inside = at + quote.size;
    Py_ssize_t limit = Py_MIN(inside + READING_LONGEST_QUOTATION, text.size);
    at = inside;
    while (at < limit && (!is_one_of(text.bytes[at], "\"'`\n") || is_inner_apostrophe(text, at))) {
        at++;
    }
    bool is_closed = at > inside && has_text_at(text, at, quote);
    return is_closed && !is_word_char(char_at(text, at + quote.size)) ? at + quote.size : start;
}

/* What picks the argument in `%(name)s`, `%[1]s` and `%1$s`. */
static Py_ssize_t
argument_end(Text text, Py_ssize_t start)
{
    int first = char_at(text, start);
    if (first == '(') {
        Py_ssize_t end = skip(text, start + 1, is_word_char);
        return end > start + 1 && char_at(text, end) == ')' ? end + 1 : start;
    }
    if (first == '[' && is_digit(char_at(text, start + 1)) && char_at(text, start + 2) == ']') {
        return start + 3;
    }
    return is_digit(first) && char_at(text, start + 1) == '$' ? start + 2 : start;
}

/* Its conversion may be a spliced macro, as in `"%" PRIu64`. */
static Py_ssize_t
printf_end(Text text, Py_ssize_t start)
{
    Py_ssize_t at = argument_end(text, start + 1);
    at = skip_some(text, at, "-+#.*" DIGITS, READING_MOST_FLAGS);
    if (is_letter(char_at(text, at)) || char_at(text, at) == '@') {
        return at + 1;
    }
    at = skip_some(text, at, " ", READING_LONGEST_FIELD);
    return has_at(text, at, CHARACTERS_VALUE) ? at + 1 : start;
}

static Py_ssize_t
placeholder_end(Text text, Py_ssize_t start)
{
    int first = char_at(text, start);
    if (first == CHARACTERS_VALUE[0]) {
        return start + 1;
    }
    if (first == '%') {
        return printf_end(text, start);
    }
    if (first == '$' && is_word_char(char_at(text, start + 1))) {
        return start + 2;
    }
    Py_ssize_t opening = is_one_of(first, "$#\\") ? start + 1 : start;
    Py_ssize_t end;
    if (first == '\\') {
        end = parentheses_end(text, opening);
    }
    else {
        end = enclosed_end(text, opening, '{', "{}\n", READING_LONGEST_FIELD, '}');
    }
    return end > opening ? end : start;
}

/* A placeholder, and any ending that is joined to it, as in `%dth` and `%s's`. */
static Py_ssize_t
value_end(Text text, Py_ssize_t start)
{
    Py_ssize_t end = placeholder_end(text, start);
    if (end == start) {
        return start;
    }
    end = skip(text, end, is_word_char);
    return is_inner_apostrophe(text, end) ? skip(text, end + 1, is_word_char) : end;
}

static Py_ssize_t
joiner_end(Text text, Py_ssize_t start)
{
    int first = char_at(text, start);
    bool is_escaped_apostrophe = first == '\\' && is_apostrophe(char_at(text, start + 1));
    if (is_escaped_apostrophe || has_at(text, start, "::") || has_at(text, start, "->")) {
        return start + 2;
    }
    return is_one_of(first, "-./") || is_apostrophe(first) ? start + 1 : start;
}

/* A word, a name, a path or an option. */
static Py_ssize_t
word_end(Text text, Py_ssize_t start)
{
    Py_ssize_t end = start;
    Py_ssize_t at = is_word_char(text.bytes[start]) ? start : skip_some(text, start, "-./@<&~\\#", 2);
    while (is_word_char(char_at(text, at))) {
        end = skip(text, at, is_word_char);
        if (char_at(text, end) == ' ') {
            return end;
        }
        at = joiner_end(text, end);
    }
    return end > start && char_at(text, end) == '>' ? end + 1 : end;
}

/* What follows `node` in `node[%s]`, `node(1)`, `node:%s`, `node{}` and `node=1`. */
static Py_ssize_t
decoration_end(Text text, Py_ssize_t start)
{
    int first = char_at(text, start);
    if (first == '[') {
        return brackets_end(text, start);
    }
    if (first == '(') {
        return parentheses_end(text, start);
    }
    Py_ssize_t at = skip_some(text, start, ":=", 1);
    if (char_at(text, at) == '{') {
        at = skip(text, at + 1, is_word_char);
        return char_at(text, at) == '}' ? at + 1 : start;
    }
    if (char_at(text, at) == '%') {
        at = skip_some(text, at + 1, ".", 1);
    }
    else if (first != '=') {
        return start;
    }
    return is_word_char(char_at(text, at)) ? skip(text, at, is_word_char) : start;
}

/* Whether the tables may have it. They lack `max_size`, and `setUp` is not "setup". */
static bool
is_plain(Text word)
{
    bool has_lower = false;
    bool has_inner_capital = false;
    bool has_hyphen = false;
    for (Py_ssize_t i = 0; i < word.size; i++) {
        byte c = word.bytes[i];
        if (is_lower(c)) {
            has_lower = true;
        }
        else if (is_upper(c)) {
            has_inner_capital |= i > 0;
        }
        else if (c == '-') {
            has_hyphen = true;
        }
        else if (!is_digit(c) && !is_apostrophe(c)) {
            return false;
        }
    }
    return has_hyphen || !(has_lower && has_inner_capital);
}

typedef struct {
    Tokens *tokens;
    Vocabulary *vocabulary;
    Text text;
} Tokenizer;

static bool
find_row(Vocabulary *vocabulary, Text text, Row *row)
{
    Key key;
    make_key(&key, text);
    int32_t number = word_number(vocabulary, &key);
    if (number == NONE) {
        return false;
    }
    *row = word_row(vocabulary, number);
    return true;
}

static bool
find_word_row(Vocabulary *vocabulary, Text word, Row *row)
{
    *row = vocabulary->name_rows[word.bytes[0]];
    if (word.size > READING_LONGEST_WORD) {
        return true;
    }
    /* The backslash of `doesn\'t` is the literal's. */
    byte letters[READING_LONGEST_WORD];
    if (!is_plain(word)) {
        Py_ssize_t size = 0;
        for (Py_ssize_t i = 0; i < word.size; i++) {
            if (word.bytes[i] != '\\' || !is_apostrophe(char_at(word, i + 1))) {
                letters[size++] = word.bytes[i];
            }
        }
        word = (Text){letters, size};
        if (!is_plain(word)) {
            return true;
        }
    }
    return find_row(vocabulary, word, row);
}

static Row
value_row(const Vocabulary *vocabulary, Text value)
{
    Py_ssize_t at = 0;
    while (at < value.size && is_one_of(value.bytes[at], PATTERNS_OPENING_MARKS)) {
        at++;
    }
    return vocabulary->value_rows[at < value.size ? value.bytes[at] : 0];
}

static bool
add_token(Tokenizer *tokenizer, int kind, Py_ssize_t start, Py_ssize_t end)
{
    Vocabulary *vocabulary = tokenizer->vocabulary;
    Text text = slice(tokenizer->text, start, end);
    Token token = {.start = (int32_t)start, .end = (int32_t)end, .kind = (byte)kind};
    bool has_row = true;
    if (kind == READING_WORD) {
        has_row = find_word_row(vocabulary, text, &token.row);
    }
    else if (kind == READING_SYMBOL) {
        has_row = find_row(vocabulary, text, &token.row);
    }
    else if (kind == READING_STOP || kind == READING_COMMA) {
        token.row = vocabulary->edge_row;
    }
    else {
        token.row = value_row(vocabulary, text);
    }
    if (!has_row || !RESERVE(tokenizer->tokens, 1)) {
        return false;
    }
    PUSH(tokenizer->tokens, token);
    return true;
}

static Token *
last_token(const Tokenizer *tokenizer)
{
    return &AT(tokenizer->tokens, tokenizer->tokens->count - 1);
}

/* A dotted name is one token, but in "failed.Please" a sentence ends. */
static bool
add_word(Tokenizer *tokenizer, Py_ssize_t start, Py_ssize_t end)
{
    Text text = slice(tokenizer->text, 0, end);
    Py_ssize_t dot = skip(text, start, is_letter);
    bool may_be_two = char_at(text, dot) == '.' && dot >= start + 2 && is_lower(text.bytes[dot - 1]) &&
                      is_lower(text.bytes[dot - 2]) && is_upper(char_at(text, dot + 1)) &&
                      skip(text, dot + 2, is_lower) == end;
    if (may_be_two) {
        Row row;
        if (!find_word_row(tokenizer->vocabulary, slice(text, dot + 1, end), &row)) {
            return false;
        }
        if (row_fills(tokenizer->vocabulary, row, PATTERNS_STARTS_SENTENCE)) {
            return add_token(tokenizer, READING_WORD, start, dot) &&
                   add_token(tokenizer, READING_STOP, dot, dot + 1) &&
                   add_token(tokenizer, READING_WORD, dot + 1, end);
        }
    }
    return add_token(tokenizer, READING_WORD, start, end);
}

/* After some tokens they are a tag or a subscript: "[Check] node [3] is". */
static bool
add_brackets(Tokenizer *tokenizer, Py_ssize_t start, Py_ssize_t end)
{
    Token *last = last_token(tokenizer);
    bool takes_them = last->kind != READING_COMMA && last->kind != READING_SYMBOL;
    if (last->kind == READING_WORD) {
        takes_them = row_fills(tokenizer->vocabulary, last->row, PATTERNS_TAKES_BRACKETS);
    }
    if (takes_them) {
        last->is_decorated = true;
        return true;
    }
    return add_token(tokenizer, READING_VALUE, start, end);
}

/* These give the end of what they have read, or NONE with an exception set. */
static Py_ssize_t
read_word_or_symbol(Tokenizer *tokenizer, Py_ssize_t start)
{
    Text text = tokenizer->text;
    Py_ssize_t end = word_end(text, start);
    if (end == start) {
        bool is_comparison = is_one_of(text.bytes[start], "<>=!") && char_at(text, start + 1) == '=';
        int kind = text.bytes[start] == ',' ? READING_COMMA : READING_SYMBOL;
        end = is_comparison ? start + 2 : start + 1;
        return add_token(tokenizer, kind, start, end) ? end : NONE;
    }
    if (!add_word(tokenizer, start, end)) {
        return NONE;
    }
    while (char_at(text, end) != ' ' && decoration_end(text, end) > end) {
        end = decoration_end(text, end);
        last_token(tokenizer)->is_decorated = true;
    }
    return end;
}

/* Most tokens are a plain word before a space, which none of the rest has to look at. */
static inline Py_ssize_t
read_plain_word(Tokenizer *tokenizer, Py_ssize_t start)
{
    Text text = tokenizer->text;
    Py_ssize_t end = skip(text, start + 1, is_lower);
    if (char_at(text, end) != ' ' || end - start > READING_LONGEST_WORD) {
        return read_word_or_symbol(tokenizer, start);
    }
    Key key;
    make_key_of_letters(&key, text, start, end);
    int32_t number = word_number(tokenizer->vocabulary, &key);
    if (number == NONE || !RESERVE(tokenizer->tokens, 1)) {
        return NONE;
    }
    Token token = {(int32_t)start, (int32_t)end, word_row(tokenizer->vocabulary, number), READING_WORD,
                   false};
    PUSH(tokenizer->tokens, token);
    return end + 1;
}

static inline Py_ssize_t
read_token(Tokenizer *tokenizer, Py_ssize_t start)
{
    Text text = tokenizer->text;
    if (is_letter(text.bytes[start])) {
        return read_plain_word(tokenizer, start);
    }
    if (is_word_char(text.bytes[start])) {
        return read_word_or_symbol(tokenizer, start);
    }
    Py_ssize_t end = stop_end(text, start);
    if (end > start) {
        return add_token(tokenizer, READING_STOP, start, end) ? end : NONE;
    }
    end = space_end(text, start);
    if (end > start) {
        return end;
    }
    end = brackets_end(text, start);
    if (end > start && !is_linked_phrase(text, start, end)) {
        return add_brackets(tokenizer, start, end) ? end : NONE;
    }
    end = quotation_end(text, start);
    if (end > start) {
        return add_token(tokenizer, READING_QUOTATION, start, end) ? end : NONE;
    }
    end = value_end(text, start);
    if (end > start) {
        return add_token(tokenizer, READING_VALUE, start, end) ? end : NONE;
    }
    return read_word_or_symbol(tokenizer, start);
}

bool
tokenize(Tokens *tokens, Vocabulary *vocabulary, Text text, bool is_open_before, bool is_open_after)
{
    assert(text.size <= INT32_MAX);
    Tokenizer tokenizer = {tokens, vocabulary, text};
    tokens->count = 0;
    if (!add_token(&tokenizer, READING_STOP, 0, 0) ||
        (is_open_before && !add_token(&tokenizer, READING_VALUE, 0, 0))) {
        return false;
    }
    Py_ssize_t at = 0;
    while (at < text.size) {
        at = text.bytes[at] == ' ' ? at + 1 : read_token(&tokenizer, at);
        if (at == NONE) {
            return false;
        }
    }
    int last_kind = last_token(&tokenizer)->kind;
    bool goes_on = is_open_after && last_kind != READING_STOP && last_kind != READING_COMMA;
    if (goes_on && !add_token(&tokenizer, READING_VALUE, text.size, text.size)) {
        return false;
    }
    return add_token(&tokenizer, READING_STOP, text.size, text.size);
}
