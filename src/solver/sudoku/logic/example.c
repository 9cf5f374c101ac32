#include "solver/sudoku/logic/example.h"

#include "solver/sudoku/logic/collector.h"

/* Positions reached in random puzzles. Digits are givens, and letters are entries: 'a' for 1. No
 * candidate has been removed, so a reader can check every note against the grid. */
static const char *const examples[SUDOKU_N_TECHNIQUES] = {
  [SUDOKU_FULL_HOUSE] =
    "7.....2..5.....h......356g9c4....5f.9.5..6g1c...3e.4i.69...4cb78..7fi14.....2cih6",
  [SUDOKU_HIDDEN_SINGLE] =
    "h..92a...5....7......4ef817..6..3.......9d.6..8...21.......5.h225.f4h.3a1c8b7ife4",
  [SUDOKU_NAKED_SINGLE] =
    "g3.i........2.1c67..1c.7..i.a3f.927.6....ci.4..8...f.384ga3b5if.5..96g......7....",
  [SUDOKU_DIRECT_POINTING] =
    ".abdg9..3.7d5fca2...e281..4e.8..g.a.2.1.9e4..7..a3..65....1....4..7e6..1a5.......",
  [SUDOKU_DIRECT_CLAIMING] =
    ".abdg9..3.7d5fca2...e281..4e.8..g.a.2.1.9e4..7..a3..65....1....4..7e6..1a5.......",
  [SUDOKU_DIRECT_SUBSET] =
    "hd2.13g..1c.25gh4.57....a3b..37..9b.gb8...46.4i...2.h7..d..1678........d...4..2..",
  [SUDOKU_POINTING] =
    "c5..8.9.a6hi.e1...7a..936e892e...3f.d7fice81bhc1..2.ie5fg.4.....d35......9hc.7ed6",
  [SUDOKU_CLAIMING] =
    "...74.21h...f.b.i5.2.8i..7f7...2..h1...5..g4b.1b.g..535..c64abiai628gecdb34ae98fg",
  [SUDOKU_NAKED_PAIR] =
    "6id7bca5h1g3e4hfbi28e..1dg3.f9..b74e.....69ab.2a...h369....g.hd.......67.d..35bi1",
  [SUDOKU_NAKED_TRIPLE] =
    "6bg.a.5icc85b9fdaga49e73.....d.b..3..1c.4....76b.39.4e..a.h2i76b.8.f.3e4..f.e.2ha",
  [SUDOKU_NAKED_QUAD] =
    "i.5.c...f..482.g59hb.i5.14c7f81.b.ce1...6e..2e423..6.a...b...f7...6.3..8.8.5gi.1d",
  [SUDOKU_HIDDEN_PAIR] =
    ".b.......af.728d9.49.c.5...id.a5.h62.52h..id1f8abd9ce7b7if315h48.4e.....e.6.h..7.",
  [SUDOKU_HIDDEN_TRIPLE] =
    "d.6.gh.ab2.1df3.....h.1.f.4a4b759..ff8ecda2....chb6a4eead6c...88.gai45.3c.9.8.d.1",
  [SUDOKU_HIDDEN_QUAD] =
    "7i6e184bc..4fc9g5a3e17dbifh....6.a89......2.7......f.e.c8.g45i...9...cg....3i.814",
  [SUDOKU_X_WING] =
    ".d.7ha...86.b9e1d.a5.fcd82..cf17id..g8.d.6c914iah.3.g.61.5dg2...2d.68ga..g..a2..4",
  [SUDOKU_SWORDFISH] =
    "6i.24...h52.a..i.dah4..9.b.8db5i....i3a.b.4.egf5d.1.923ai...2d627h9fd.5.def31b..i",
  [SUDOKU_JELLYFISH] =
    "b.h7a5c6...3b6h..5fe.d3i82....e8fb.3c.ba7d65..f59b3.1...9ceb..f5c.f.1.82.268.g5c.",
  [SUDOKU_FINNED_FISH] =
    "8...7..a9g6.....825......g4b....316gf..54gbihi7h2afd3ech...17.fd26g38ieaa.7...h.c",
  [SUDOKU_SKYSCRAPER] =
    ".861.....2c...8...7ad9.3.5hfd3h92ea712....8...7h.af.4.c91bg5.h.degfh.32.hfb4c..7e",
  [SUDOKU_TWO_STRING_KITE] =
    "..2g3..id.9.db.6.3d3aif5gb8.d..76.8.....8i.4....3ad2..5861icdgb3bd85g9.....6d2hce",
  [SUDOKU_EMPTY_RECTANGLE] =
    ".g.i561.2..6h..e975ia7.b..81fb3.gi.e.3eb..7..g8.e..2.c.e.67c.bafa7d28c59..31ie.g.",
  [SUDOKU_XY_WING] =
    "9a.6.7h5..76...bi...8i..fg1a..2..e.6......4.98.d3..1bgf4ig8eca2ch14i27fe72ea..9dh",
  [SUDOKU_XYZ_WING] =
    "2ag95d...f94g835ab5..fabi7d.5.a....9...e.....4..23..egade89g2c6c7f4behi1.2.cf1gd5",
  [SUDOKU_W_WING] =
    ".d....i.e62.a.e8d35....47...3.5dbfg8dfeg1h..ih72c6i1e4g8d92.e.1.....7d9...64.a.hg",
  [SUDOKU_UNIQUE_RECTANGLE] =
    "3fi..d2..eab.76.4.dg89...6.2.3..ig..1ie48gfcbf.7b35a9.ib6.d18.3h5a...4..gcd..8...",
  [SUDOKU_BUG] =
    "bgef4..3.ad3g.5.26fi8cb1e4gd5.8...i.9.1....7.h3gi12fed7ai...c62c..a..dhe5hdb63g19",
  [SUDOKU_X_CHAIN] =
    ".fg.5..i.i4826gc1e.3e8.9..g..a..6..9.2i.7....5.6i....3fe.4..97.89.g.e.c67a.fi..5.",
  [SUDOKU_XY_CHAIN] =
    "9..b35hgf...fih.146.h17de.i...hdi..7.8.ea6.43.6.c2g..8..298a..eh5.4fb..aaif7e3d8b",
  [SUDOKU_AIC] =
    "..ag.b.69273.i...h.if1..g.2i4hc..b761fgd29..5cbe8fg..ag.2.d8..36.9b7.5.4..49...bg",
  [SUDOKU_ALS_XZ] =
    "h2c5gd1i61..9.3..b7....b..c9...df3he..8.e7faie.f..i42g...73a.f8fh.d2e.c13.1fi82.d",
  [SUDOKU_KEY_DIGIT] =
    ".....3.6.49f.2...c.c.6....4.4c.....1.....23i.7b.31.fd..6.e74ac93gdbia586.5.hcfdg2",
  [SUDOKU_FORCING_CHAIN] =
    "f5i7a4h2c.8..6..a9..18..6.5.624..ic.5....21f.......b54..5..83.69......h1.7..3..9b",
  [SUDOKU_SEARCH] =
    "1.bf7d.i.6h4.9.g1b.9.2a8..f.fi.4...a32..f.9.4da.9..6....f.....9.d...i16.ig1486b53",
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
  return sudoku_find_best_step (position, sudoku_technique_bit (technique), G_MAXINT, NULL);
}
