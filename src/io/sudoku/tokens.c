#include "io/sudoku/tokens.h"

#include "io/sudoku/piece.h"

#include <string.h>

typedef struct {
  char *line;
  gboolean has_link;
  char quote;    /* the one that is open, or 0 */
  guint joint;   /* SudokuJoint, since the last token */
  guint closed;  /* brackets, since the last token */
  guint in_part; /* tokens since the last slash or semicolon */
} Tokenizer;

static gboolean
ends_token (const Tokenizer *self, const char *p)
{
  switch (*p) {
  case '+':
    return !sudoku_char_is_digit (p[1]);
  case '?':
    return self->has_link;
  default:
    return (guchar) *p <= ' ' ||
           (!g_ascii_isalnum (*p) && *p != '.' && strchr (",;:|!/\\`\"'=<>&#()[]{}", *p) != NULL);
  }
}

/* A row or a puzzle that is all digits and spaces, and has just the right length. */
static void
mark_space_blanks (char *text, char terminator)
{
  gsize length = strspn (text, " 123456789");

  if (text[length] == terminator && (length == SUDOKU_SIZE || length == SUDOKU_CELLS)) {
    for (gsize i = 0; i < length; i++)
      text[i] = text[i] == ' ' ? SUDOKU_SPACE_BLANK : text[i];
  }
}

/* Nine groups of rising digits are a row of pencil marks, however wide. */
static gboolean
is_row_of_notes (const char *line)
{
  int groups = 0;

  for (const char *p = line; *p != '\0'; p++) {
    if (*p != ' ' && (p == line || p[-1] == ' '))
      groups++;
    else if (*p != ' ' && *p <= p[-1])
      return FALSE;
  }
  return groups == SUDOKU_SIZE;
}

#define DATE_LENGTH 10

/* In `shape`, "#" is any digit and "-" is a dash, a dot or a slash. */
static gboolean
has_shape (const char *text, const char *shape)
{
  for (; *shape != '\0'; shape++, text++) {
    if (*text != *shape && !(*shape == '#' && g_ascii_isdigit (*text)) &&
        !(*shape == '-' && (*text == '.' || *text == '/')))
      return FALSE;
  }
  return TRUE;
}

/* Its digits and signs would pass for a row. */
static gboolean
is_date (const Tokenizer *self, const char *text)
{
  return (has_shape (text, "19##-##-##") || has_shape (text, "20##-##-##") ||
          has_shape (text, "##-##-19##") || has_shape (text, "##-##-20##")) &&
         ends_token (self, text + DATE_LENGTH);
}

static SudokuTokenKind
classify (const SudokuToken *token, const char *text)
{
  if (token->strays == 0)
    return SUDOKU_TOKEN_RUN;

  SudokuMarkKind kind = sudoku_mark_parse (text, token->length).kind;
  gboolean dotted = memchr (text, '.', token->length) != NULL;

  if (kind == SUDOKU_MARK_BLANK)
    return SUDOKU_TOKEN_BLANK;
  if (kind == SUDOKU_MARK_ENTRY || token->cells == 1 ||
      (token->cells == SUDOKU_CELLS && token->digits >= SUDOKU_SIZE) ||
      token->strays * 4 <= token->cells || (dotted && token->strays == 1 && token->cells == 3) ||
      (token->cells >= 16 && token->strays * 2 <= token->cells && (dotted || token->cells == 256)))
    return SUDOKU_TOKEN_RUN;
  return SUDOKU_TOKEN_WORD;
}

static char *
read_token (Tokenizer *self, char *start, SudokuToken *token)
{
  char *p = start;

  for (;; p++) {
    if (*p >= '.' && *p <= '9' && *p != '/') {
      token->cells++;
      token->digits += *p > '0';
    } else if (ends_token (self, p)) {
      break;
    } else if (*p != '+' && (*p & 0xc0) != 0x80) {
      token->cells++;
      token->strays += !sudoku_char_is_blank (*p);
    }
  }
  token->length = p - start;
  /* Where blanks are zeros, a last dot ends the sentence that the puzzle is in. */
  if (token->length == SUDOKU_CELLS + 1 && start > self->line && p[-1] == '.' &&
      strspn (start, "0123456789") == SUDOKU_CELLS)
    token->cells = token->length = SUDOKU_CELLS;
  /* Markdown's bold type. */
  if (token->length == SUDOKU_CELLS + 4 && strspn (start, "*") == 2 &&
      strspn (start + 2, ".0123456789") == SUDOKU_CELLS && p[-2] == '*' && p[-1] == '*') {
    token->start += 2;
    token->cells = token->length = SUDOKU_CELLS;
  }
  token->kind = classify (token, self->line + token->start);
  return p;
}

/* The length of an empty string such as "" or ' ' that is an item of a list, or 0. */
static gsize
measure_empty_string (const char *p)
{
  gsize length = p[1] == ' ' ? 3 : 2;

  return p[length - 1] == p[0] && strchr (",]}) ", p[length]) != NULL ? length : 0;
}

/* Takes note of one separator, and returns what follows it. */
static char *
pass_separator (Tokenizer *self, char *p)
{
  if (*p == '\\' && p[1] != '\0' && strchr ("nrt", p[1]) != NULL)
    return p + 2;

  if (*p == self->quote) {
    self->quote = 0;
  } else if ((*p == '"' || *p == '\'') && self->quote == 0) {
    self->quote = *p;
    mark_space_blanks (p + 1, *p);
  } else if (*p == '[' || *p == '{' || *p == '(') {
    self->joint |= SUDOKU_JOINT_BREAK | SUDOKU_JOINT_OPEN;
  } else if (*p == ']' || *p == '}' || *p == ')') {
    self->joint |= SUDOKU_JOINT_BREAK | (++self->closed > 1 ? SUDOKU_JOINT_GAP : 0);
  } else if (*p == '/' || *p == ';') {
    self->joint |= self->in_part >= SUDOKU_ALMOST_A_ROW ? SUDOKU_JOINT_BREAK : 0;
    self->in_part = 0;
  } else if (*p == '+') {
    self->joint |= SUDOKU_JOINT_CROSS;
  } else if (strchr (self->has_link ? "=<>&#" : "=<>&", *p) != NULL ||
             (*p == ':' && p > self->line && p[-1] != ' ')) {
    self->joint |= SUDOKU_JOINT_BREAK;
  }
  return p + 1;
}

void
sudoku_tokenize (GString *line, GArray *tokens)
{
  Tokenizer self = { .line = line->str, .has_link = strstr (line->str, "://") != NULL };

  if (strchr (line->str, ' ') != NULL && !is_row_of_notes (line->str))
    mark_space_blanks (line->str, '\0');

  g_array_set_size (tokens, 0);
  for (char *p = line->str; *p != '\0';) {
    SudokuToken token = { .start = p - line->str, .joint = self.joint };
    gboolean opens_string = (*p == '"' || *p == '\'') && self.quote == 0;

    if (opens_string && measure_empty_string (p) > 0) {
      token.kind = SUDOKU_TOKEN_BLANK;
      p += measure_empty_string (p);
    } else if (ends_token (&self, p)) {
      p = pass_separator (&self, p);
      continue;
    } else if (is_date (&self, p)) {
      token.kind = SUDOKU_TOKEN_WORD;
      p += DATE_LENGTH;
    } else {
      p = read_token (&self, p, &token);
    }
    if (token.kind == SUDOKU_TOKEN_BLANK) {
      token.cells = 1;
      token.strays = 0;
    }
    g_array_append_val (tokens, token);
    self.joint = SUDOKU_JOINT_NONE;
    self.closed = 0;
    self.in_part++;
  }
}
