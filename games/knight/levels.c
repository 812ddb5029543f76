// The set positions. Each needs more jumps than the one before. How many is
// not written here: par comes from the search of lesson 27.
#include "levels.h"

// clang-format off
const struct level LEVELS[LEVEL_COUNT] = {
    {"First blood",
     "........\n"
     "........\n"
     ".....k..\n"
     "...N....\n"
     "........\n"
     "........\n"
     "........\n"
     "........\n"},
    {"A pawn on the way",
     "........\n"
     "........\n"
     "......k.\n"
     "....p...\n"
     "........\n"
     "...N....\n"
     ".r......\n"
     "........\n"},
    {"So near",
     "........\n"
     "........\n"
     "........\n"
     "...k....\n"
     "...N....\n"
     "........\n"
     ".p....b.\n"
     "........\n"},
    {"The other corner",
     "N.......\n"
     ".k......\n"
     "........\n"
     "........\n"
     "....p...\n"
     "..n.....\n"
     "........\n"
     "........\n"},
    {"Behind the lines",
     "rnbqkb.r\n"
     "pppp.ppp\n"
     "........\n"
     "........\n"
     "........\n"
     "........\n"
     "PPPPPPPP\n"
     "R.BQKBNR\n"},
    {"The long diagonal",
     ".......k\n"
     "......p.\n"
     "........\n"
     "...PP...\n"
     "...PP...\n"
     "........\n"
     ".r......\n"
     "N.......\n"},
    {"The bodyguard",
     "b.......\n"
     ".....R..\n"
     "...r....\n"
     "..B.....\n"
     ".....P..\n"
     "...NqP..\n"
     "pR..PB..\n"
     "......kp\n"},
    {"The long way round",
     "N...r...\n"
     ".pPP...b\n"
     "...R....\n"
     "BP.R...q\n"
     "B.P.....\n"
     "....p...\n"
     "........\n"
     ".kP.....\n"},
    {"Thicket",
     "p.......\n"
     "........\n"
     "B.......\n"
     ".pP...q.\n"
     "bP.P.P.P\n"
     "B..PRP..\n"
     "...RP...\n"
     "..r.N.k.\n"},
    {"The narrow path",
     ".Pr.....\n"
     "...NB...\n"
     "bP.PPP.P\n"
     "..P.RPP.\n"
     "....pB.P\n"
     "...R...k\n"
     "..q.....\n"
     "..p...P.\n"},
    {"Hedge maze",
     ".B...P..\n"
     "..P..P..\n"
     "..p..P.q\n"
     "b...rp..\n"
     ".PPPBRRP\n"
     ".PPPPPP.\n"
     ".......k\n"
     "..N.....\n"},
    {"Labyrinth",
     "....PP..\n"
     ".Pp...k.\n"
     "PRPqPP..\n"
     ".....PPb\n"
     "..P.PPPp\n"
     ".BPPPB.N\n"
     "....Rr..\n"
     "....P..P\n"},
};
// clang-format on
