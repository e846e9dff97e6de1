// Cards, lines and grids as bit masks, laid out as in pyengine/games/poker/coach/position.py.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

using Cards = std::uint64_t;
using Ranks = unsigned;

constexpr int SIDE = 5, LINES = 10, CELLS = 25, RANKS = 13, DECK = 52, SUIT_WIDTH = 16;
constexpr Cards ALL_RANKS = (1 << RANKS) - 1;
// A mask of ranks times this is the mask of every card of those ranks.
constexpr Cards EVERY_SUIT = 0x0001'0001'0001'0001;

inline int count(Cards cards) { return std::popcount(cards); }
inline int lowest(Cards cards) { return std::countr_zero(cards); }
inline int suit_shift(Cards cards) { return lowest(cards) / SUIT_WIDTH * SUIT_WIDTH; }

inline Ranks ranks_in(Cards cards) {
    cards |= cards >> 2 * SUIT_WIDTH;
    return (cards | cards >> SUIT_WIDTH) & ALL_RANKS;
}

// The ranks of the ten straights, from ace-low to ace-high.
constexpr auto STRAIGHTS = [] {
    std::array<Ranks, 10> straights{};
    for (int low = 0; low < 10; low++) {
        Ranks run = 0b11111 << low;
        straights[low] = (run | run >> RANKS) & ALL_RANKS;
    }
    return straights;
}();
constexpr Ranks ROYAL = STRAIGHTS.back();

// For each set of ranks, a bit for each straight that holds them all.
inline const auto STRAIGHTS_THROUGH = [] {
    std::array<std::uint16_t, 1 << RANKS> through{};
    for (Ranks ranks = 0; ranks <= ALL_RANKS; ranks++)
        for (int low = 0; low < 10; low++)
            if (!(ranks & ~STRAIGHTS[low])) through[ranks] |= 1 << low;
    return through;
}();

// How many times the commonest rank is held, and the ranks held that often.
struct Commonest {
    int held = 0;
    Ranks ranks = 0;

    explicit Commonest(Cards cards) {
        for (Ranks rest = ranks_in(cards); rest; rest &= rest - 1) {
            int copies = count(cards & EVERY_SUIT << lowest(rest));
            if (copies > held) held = copies, ranks = 0;
            if (copies == held) ranks |= rest & -rest;
        }
    }
};

enum Hand {
    ROYAL_FLUSH, STRAIGHT_FLUSH, FOUR_OF_A_KIND, FULL_HOUSE, FLUSH,
    STRAIGHT, THREE_OF_A_KIND, TWO_PAIR, PAIR, NOTHING, HANDS
};
using Points = std::array<int, HANDS>;

inline Hand hand_of(Cards five) {
    Ranks ranks = ranks_in(five);
    if (count(ranks) == 2) return Commonest(five).held == 4 ? FOUR_OF_A_KIND : FULL_HOUSE;
    if (count(ranks) == 3) return Commonest(five).held == 3 ? THREE_OF_A_KIND : TWO_PAIR;
    if (count(ranks) == 4) return PAIR;
    bool flush = five >> suit_shift(five) == ranks;
    if (!STRAIGHTS_THROUGH[ranks]) return flush ? FLUSH : NOTHING;
    if (!flush) return STRAIGHT;
    return ranks == ROYAL ? ROYAL_FLUSH : STRAIGHT_FLUSH;
}

// The cards in the five rows and five columns, and the cards not yet seen.
struct Position {
    std::array<Cards, LINES> lines{};
    Cards unseen = ALL_RANKS * EVERY_SUIT;

    Position place(int cell, Cards card) const {
        Position after = *this;
        after.lines[cell / SIDE] |= card;
        after.lines[SIDE + cell % SIDE] |= card;
        after.unseen &= ~card;
        return after;
    }
};
