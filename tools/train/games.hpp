// Games for the network to learn from. Their cards come from a stream of their own, which has
// nothing to do with the numbered deals.
#pragma once

#include <random>

#include "choices.hpp"

// The standard fixes mt19937_64 draw for draw but not its distributions, so these are spelled out.
class Random {
  public:
    explicit Random(std::uint64_t seed) : engine(seed) {}
    int below(int limit) { return (engine() >> 32) * limit >> 32; }
    float fraction() { return (engine() >> 40) * 0x1p-24f; }
    float within(float reach) { return (2 * fraction() - 1) * reach; }

    Cards card_from(Cards cards) {
        for (int skipped = below(count(cards)); skipped; skipped--) cards &= cards - 1;
        return cards & -cards;
    }

  private:
    std::mt19937_64 engine;
};

struct Style {
    float wavering = 0;  // Up to this many points are added at random to each cell's value.
    float slip_chance = 0;  // How often a card goes on a random cell.
};

struct Move {
    Cards card;
    Choice choice;
    bool was_best;
    Position after;
};
using Game = std::array<Move, CELLS>;

inline Choice choose(const Choices& choices, Style style, Random& random) {
    if (random.fraction() < style.slip_chance)
        return choices.begin()[random.below(choices.end() - choices.begin())];
    Choice chosen{};
    float highest = -INFINITY;
    for (Choice choice : choices) {
        float appeal = choice.value + style.wavering * random.fraction();
        if (appeal > highest) highest = appeal, chosen = choice;
    }
    return chosen;
}

inline Game play(const Network& network, Style style, Random& random) {
    Game game;
    Position position;
    for (Move& move : game) {
        Cards card = random.card_from(position.unseen);
        Choices choices(network, position, card);
        Choice choice = choose(choices, style, random);
        position = position.place(choice.cell, card);
        move = {card, choice, choice.value == choices.best().value, position};
    }
    return game;
}

// The final score less the luck of each draw. Luck averages to nothing whatever the weights, so
// this has the score's mean, with a small part of its spread.
inline float score_without_luck(const Network& network, const Game& game) {
    float score = game.back().choice.value;
    Position before;
    for (const Move& move : game) {
        score -= move.choice.value - look_ahead(network, before);
        before = move.after;
    }
    return score;
}
