// What the network is told about a line. pyengine/games/poker/coach/features.py explains each feature,
// and a test holds the two files to the same values.
#pragma once

#include "position.hpp"

enum LineKind {
    EMPTY, SINGLE, FIRST_UNMATCHED,
    ONE_PAIR = 14, PAIR_AND_ONE, THREE, PAIR_AND_TWO, TWO_PAIRS, THREE_AND_ONE, FOUR,
    KINDS, FULL = KINDS
};
enum Draw { NO_DRAW, STRAIGHT_DRAW, FLUSH_DRAW, STRAIGHT_FLUSH_DRAW, DRAWS };
enum Relation { PARALLEL, OPEN_CROSSING, FILLED_CROSSING, RELATIONS };

constexpr int OWN_FEATURES = 7;
constexpr std::array<int, OWN_FEATURES> OWN_SIZES = {25, 52, 13, 33, 12, 14, 14};
constexpr auto STARTS = [] {
    std::array<int, OWN_FEATURES + 1> starts{};
    for (int own = 0; own < OWN_FEATURES; own++) starts[own + 1] = starts[own] + OWN_SIZES[own];
    return starts;
}();
constexpr int LINKS_START = STARTS.back();
constexpr int MOST_SHARED = 4, OVERLAPS = 2 * (MOST_SHARED + 1), ROYAL_BONUS = 6;
constexpr int FEATURES = LINKS_START + RELATIONS * (KINDS * OVERLAPS);

struct Unseen {
    Cards cards;
    std::array<int, RANKS> copies;
    int whole_ranks = 0, ranks_of_three = 0;

    explicit Unseen(Cards unseen) : cards(unseen) {
        for (int rank = 0; rank < RANKS; rank++) {
            copies[rank] = count(cards & EVERY_SUIT << rank);
            whole_ranks += copies[rank] == 4;
            ranks_of_three += copies[rank] == 3;
        }
    }

    Cards of(Ranks ranks) const { return ranks * EVERY_SUIT & cards; }
};

// What a line with no two cards of a rank can still become.
struct Draws {
    Cards flush = 0, straight = 0, straight_flush = 0;
    int straight_ways = 0, straight_flushes = 0;

    Draws() = default;
    Draws(Cards cards, const Unseen& unseen) {
        Ranks ranks = ranks_in(cards);
        int shift = suit_shift(cards);
        Cards suit = unseen.cards & ALL_RANKS << shift;
        if (cards >> shift == ranks && count(suit | cards) >= SIDE) flush = suit;
        for (unsigned through = STRAIGHTS_THROUGH[ranks]; through; through &= through - 1) {
            Ranks run = STRAIGHTS[lowest(through)], missing = run & ~ranks;
            int ways = 1;
            for (Ranks rest = missing; rest; rest &= rest - 1) ways *= unseen.copies[lowest(rest)];
            straight_ways += ways;
            if (ways) straight |= unseen.of(missing);
            if (Cards suited = Cards{missing} << shift; !(suited & ~flush)) {
                straight_flush |= suited;
                straight_flushes += run == ROYAL ? 1 + ROYAL_BONUS : 1;
            }
        }
    }

    Draw best() const {
        if (straight_flush) return STRAIGHT_FLUSH_DRAW;
        return flush ? FLUSH_DRAW : straight ? STRAIGHT_DRAW : NO_DRAW;
    }
};

struct Line {
    int kind = FULL;
    Cards wanted = 0, prized = 0;
    std::array<int, OWN_FEATURES> features;
};

inline int kind_of(int size, int distinct, int most_held, const Draws& draws) {
    if (size < 2) return size;
    if (distinct == size) return FIRST_UNMATCHED + (size - 2) * DRAWS + draws.best();
    if (size == 2) return ONE_PAIR;
    if (size == 3) return most_held == 2 ? PAIR_AND_ONE : THREE;
    if (most_held == 2) return distinct == 3 ? PAIR_AND_TWO : TWO_PAIRS;
    return most_held == 3 ? THREE_AND_ONE : FOUR;
}

// Features are numbered across all kinds here, each kind having FEATURES of its own.
inline Line describe(Cards cards, const Unseen& unseen) {
    Line line;
    int size = count(cards);
    if (size == SIDE) return line;
    Ranks ranks = ranks_in(cards);
    Commonest commonest(cards);
    Draws draws = commonest.held == 1 ? Draws(cards, unseen) : Draws();
    Cards matches = unseen.of(ranks);

    line.kind = kind_of(size, count(ranks), commonest.held, draws);
    line.wanted = matches | draws.flush, line.prized = unseen.of(commonest.ranks);
    if (size > 1 && draws.flush) line.wanted = draws.flush, line.prized = draws.straight_flush;
    else if (size > 2 && draws.straight) line.wanted |= line.prized = draws.straight;

    int best_copies = 0;
    for (Ranks rest = commonest.ranks; rest; rest &= rest - 1)
        best_copies = std::max(best_copies, unseen.copies[lowest(rest)]);
    std::uint64_t ways = draws.straight_ways;
    line.features = {
        DECK - count(unseen.cards),
        best_copies * RANKS + count(matches),
        count(draws.flush),
        static_cast<int>(std::bit_width(ways * ways * ways)),
        draws.straight_flushes,
        unseen.whole_ranks,
        unseen.ranks_of_three,
    };
    for (int own = 0; own < OWN_FEATURES; own++)
        line.features[own] += line.kind * FEATURES + STARTS[own];
    return line;
}

inline int relation(const Position& position, int line, int other) {
    if ((line < SIDE) == (other < SIDE)) return PARALLEL;
    return position.lines[line] & position.lines[other] ? FILLED_CROSSING : OPEN_CROSSING;
}

inline int link(const Line& line, const Line& other, int relation) {
    int overlap = std::min(count(line.wanted & other.wanted), MOST_SHARED);
    if (line.prized & other.wanted) overlap += MOST_SHARED + 1;
    int feature = LINKS_START + (relation * KINDS + other.kind) * OVERLAPS + overlap;
    return line.kind * FEATURES + feature;
}
