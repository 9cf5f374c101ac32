#include "solver/sudoku/logic/example.h"

#include "solver/sudoku/logic/hunt.h"

/* Positions reached in random puzzles. Digits are givens, and letters are entries: 'a' for 1. No
 * candidate has been removed, so a reader can check every note against the grid. */
static const char *const examples[SUDOKU_N_TECHNIQUES] = {
  [SUDOKU_FULL_HOUSE] =
    "....7.8..1........48.9......df...958.ahe6i...5..48..f183b...6..iea...g426g4.92ch5",
  [SUDOKU_HIDDEN_SINGLE] =
    ".14...h.68.............351...h.6....1.23..f...4...718.c268..7dadha736b9e95g..23fh",
  [SUDOKU_NAKED_SINGLE] =
    ".9....61..g.5f.i...6.....3.4h.ac97.2.b.4gh...7a3f2e8di..2.8.59.8....6.g...73.....",
  [SUDOKU_DIRECT_POINTING] =
    "72.18..i6.h1.69...i3f...a4h.6....2.18i.2..7f4a.b..6h.if.....d.53..f..9..b19.4.f..",
  [SUDOKU_DIRECT_CLAIMING] =
    "72.18..i6.h1.69...i3f...a4h.6....2.18i.2..7f4a.b..6h.if.....d.53..f..9..b19.4.f..",
  [SUDOKU_DIRECT_SUBSET] =
    ".74e....38a52c.g..2c.1.7..ec.7f..85....8....7.9hcg5..6...4b36....c9..5.2.62g5....",
  [SUDOKU_POINTING] =
    ".4b3...1..9e.da3.b1.cb....4ch..2ed.ade.a.cb.82ai78d6c5.bad3.h5.e34.7.12...85a2.4c",
  [SUDOKU_CLAIMING] =
    "h532if.d.1bdc87.9...65adcb8.h1fbc..4f..d.a8..34.h.9...5.793bdh.b.8a4e...d.i7fh2..",
  [SUDOKU_NAKED_PAIR] =
    "..4.3f.a71.f9.....c7..a2...4a.2hi...h3b.f..9.f..c.1d82..8f45...5f1gich2dgd3abh6e9",
  [SUDOKU_NAKED_TRIPLE] =
    "b9f4e8.g.aecbg9.6.7dh31fi5b.27..a.9..c47.5.1..fa.3.g..3h...g6..4g...c...6195...37",
  [SUDOKU_NAKED_QUAD] =
    ".8i.dc1fbf.3.2.h4gb.4...539c25d7.f.8adh..2g.c96g3..b.dh.f..4.2e4.2.5..7a..ab..dh6",
  [SUDOKU_HIDDEN_PAIR] =
    "67eida...di38g2e6aabhe3f4g9ih..25..3.67a9..5.....8.i..8af45..9..4b.f91..7.ibah...",
  [SUDOKU_HIDDEN_TRIPLE] =
    "..g.3..8.c1h..g6....b..83.7g516d2ic8dcih7a5..8b6c9e1gd2g3......9fd7.c..5a8e...g.c",
  [SUDOKU_HIDDEN_QUAD] =
    "74...1h...ea..9d...c6..b5..1b...4gfh6g5b.89.d.8d..f2e..9...7f8eef8i2ca4gdag6hec..",
  [SUDOKU_X_WING] =
    "hf1.75.b.ei..1.6g87.2hf9.e.d.8e9.3a6f...h.5i2i.e.cfh4g3.fie.2h.1e.62h.c.2h9.d..f5",
  [SUDOKU_SWORDFISH] =
    "7.3h6...i...5cg6.af.5.4ih7c.e.f.32.g..1g.d9fe.gf9.e.38..8.5fgi4.9..7..hf.6g.i83.2",
  [SUDOKU_JELLYFISH] =
    "6iah4237e.cgi1e..85.hfcg..97.93.8..236..i.h..h......9c983ab6...age4hi2cf..f..3iha",
  [SUDOKU_FINNED_FISH] =
    "..917.34f....f378ifgchd92ead1gi.6e..c.64.ga9.2i.3a.fg4g326id8a5........7...g.1...",
  [SUDOKU_SKYSCRAPER] =
    "d7.e2ha.i2..1g94e.ia5f3db87gd..ife.1e.9.da.7...a.57.9d.54i62ga.1..7he.4...74ac..5",
  [SUDOKU_TWO_STRING_KITE] =
    "i1.d.c..f....6.a49..491...3.i.7..c6..83a.fi7.2..ci5ha4.db.gi6c17.9f.1d2h...2.4eig",
  [SUDOKU_EMPTY_RECTANGLE] =
    "..4.3f.a71..9.....c7..a2...4a.2hi...h3b.f..9.f..c.1d82..8f45...5f1gich2dgd3abh6e9",
  [SUDOKU_XY_WING] =
    "....h1594.i1..76h.dh.6i....8ai..f3b7657.2..d.2cdga..efa23.g.dfh...8c4....4h16b.c5",
  [SUDOKU_XYZ_WING] =
    "ga63deh92895agbd..bcd6i8..a..c41gi2ha78.b.6d.db9....17..g..ab.4.4bg3.1h..ha25d...",
  [SUDOKU_W_WING] =
    "...ac.h5dcea7849f248..be....4..a....1c8.5.4..9..3d....eadhf2ci7fi3eg1bdh8b7di36a5",
  [SUDOKU_UNIQUE_RECTANGLE] =
    ".f..c.51g.3.afh9421.9.7.cfh...6adh9ef5a8igdbc..4.2.1g6..6.e.b8.....h.6c42...4fg5.",
  [SUDOKU_BUG] =
    "b.4.3fia71.f9..b..c7i.a2e..4a.2hi...h3b.f..9.fi.c.1d82ib8f45.g.5f1gich2dgd3abh6e9",
  [SUDOKU_X_CHAIN] =
    "b9h..76.eae49f8g32cg652.8i.5.b.g.i.374c.ie...i.1....5g.2g.e9.....e..2.798.ig4.eb.",
  [SUDOKU_XY_CHAIN] =
    "7.a6.43..e.6.3.7..2cde7hif16a...98..dg.8..1if95h...b.3.f5...d3i.4g...e82.b94..6ag",
  [SUDOKU_AIC] =
    "gc21f98de.ehc.gf1.6.1e.h...3f.28.....8.f7.4....gie..h68..7.f..3.2ch.5g6de7f4cb19h",
  [SUDOKU_ALS_XZ] =
    ".a53bd.8..hdf...23c6b8..5d.12id..h.eheca9...4fd758..9.2g.ic145.e3.b4.9.7d9.g.....",
  [SUDOKU_KEY_DIGIT] =
    "....7fh9b.8.3.2.de2....41c.c1e.6h..d9....5.h3..8...5a.5....14..........8h.24..3.1",
  [SUDOKU_FORCING_CHAIN] =
    "1g...2hf4.fh74.3.a.cda68.g9hi6.gd.1375.h..id.42....7h.3d..8.a...8.d.1fc.fa....49h",
  [SUDOKU_SEARCH] =
    "3be9a67hd....4.b..d...g.15.8.3.f.d9.b...hdc..ed.1i3h2...2f3g54..c48e9f.26e.db1i..",
};

SudokuStep *
sudoku_technique_example (SudokuTechnique technique, SudokuPosition *position)
{
  SudokuGrid givens = { 0 };

  g_return_val_if_fail (technique < SUDOKU_N_TECHNIQUES, NULL);

  const char *cells = examples[technique];
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (g_ascii_isdigit (cells[cell]))
      givens.cells[cell] = cells[cell] - '0';
  sudoku_position_init (position, &givens);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (g_ascii_islower (cells[cell]))
      sudoku_position_place (position, cell, cells[cell] - 'a' + 1);
  return sudoku_hunt_best (position, sudoku_technique_bit (technique), G_MAXINT, NULL);
}
