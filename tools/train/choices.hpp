// The value of every cell for one card. Training spends nearly all its time here, so each cell
// starts from the sums of the unchanged grid and replaces only what its row and column alter.
#pragma once

#include <utility>

#include "network.hpp"

struct Choice {
    int cell;
    float value;
};

class Choices {
  public:
    Choices(const Network& network, const Position& position, Cards card)
        : network(network), position(position), card(card) {
        describe_lines();
        for (int index = 0; index < open_count; index++) sum_units(open[index]);
        for (int row = 0; row < SIDE; row++)
            for (int column = SIDE; offered[row] && column < LINES; column++)
                if (offered[column] && relation(position, row, column) == OPEN_CROSSING)
                    choices[size++] = {row * SIDE + column - SIDE, value_at(row, column)};
    }

    const Choice* begin() const { return choices.data(); }
    const Choice* end() const { return choices.data() + size; }
    Choice best() const { return *std::ranges::max_element(*this, {}, &Choice::value); }

  private:
    static constexpr Units NO_UNITS{};
    template <class Item> using ByLine = std::array<Item, LINES>;

    const Network& network;
    const Position position;
    const Cards card;
    std::array<Choice, CELLS> choices;
    int size = 0, open_count = 0, settled_points = 0;
    ByLine<int> open;
    ByLine<bool> offered{};
    // Each line as it is, and as it would be after taking the card.
    ByLine<Line> kept, grown;
    ByLine<Units> kept_units, grown_units;
    // Link weights by line and other line: neither grown, the other grown, the line itself grown.
    ByLine<ByLine<const Units*>> kept_links, links_to_grown, links_from_grown;

    void describe_lines() {
        Unseen unseen(position.unseen & ~card);
        bool empty_offered[2] = {};  // Empty parallel lines are alike, so one stands for all.
        for (int at = 0; at < LINES; at++) {
            Cards cards = position.lines[at];
            if (count(cards) == SIDE) {
                settled_points += network.points[hand_of(cards)];
                continue;
            }
            open[open_count++] = at;
            kept[at] = describe(cards, unseen);
            offered[at] = cards || !std::exchange(empty_offered[at / SIDE], true);
            if (offered[at]) grown[at] = describe(cards | card, unseen);
        }
    }

    const Units* link_weights(const Line& line, const Line& other, int how) const {
        return other.kind == FULL ? &NO_UNITS : &network.weights[link(line, other, how)];
    }

    Units own_units(const Line& line) const {
        Units units{};
        if (line.kind != FULL)
            for (int feature : line.features) units += network.weights[feature];
        return units;
    }

    void sum_units(int at) {
        Units as_kept = own_units(kept[at]), as_grown = own_units(grown[at]);
        for (int index = 0; index < open_count; index++) {
            int other = open[index], how = relation(position, at, other);
            if (other == at) continue;
            kept_links[at][other] = link_weights(kept[at], kept[other], how);
            as_kept += *kept_links[at][other];
            links_to_grown[at][other] = link_weights(kept[at], grown[other], how);
            if (grown[at].kind == FULL) continue;
            links_from_grown[at][other] = link_weights(grown[at], kept[other], how);
            as_grown += *links_from_grown[at][other];
        }
        kept_units[at] = as_kept, grown_units[at] = as_grown;
    }

    float value_at(int row, int column) const {
        int points = settled_points;
        Lanes rectified{};
        for (int index = 0; index < open_count; index++) {
            int at = open[index];
            if (at == row || at == column) continue;
            Units units = kept_units[at];
            for (int changed : {row, column}) {
                units -= *kept_links[at][changed];
                units += *links_to_grown[at][changed];
            }
            rectified += units.rectified();
        }
        for (auto [at, crossing] : {std::pair{row, column}, std::pair{column, row}}) {
            if (grown[at].kind == FULL) {
                points += network.points[hand_of(position.lines[at] | card)];
                continue;
            }
            Units units = grown_units[at];
            units -= *links_from_grown[at][crossing];
            units += *link_weights(grown[at], grown[crossing], FILLED_CROSSING);
            rectified += units.rectified();
        }
        return points + signed_sum(rectified);
    }
};

// The value of a position one draw ahead: the mean, over every unseen card, of its best cell.
inline float look_ahead(const Network& network, const Position& position) {
    float sum = 0;
    for (Cards rest = position.unseen; rest; rest &= rest - 1)
        sum += Choices(network, position, rest & -rest).best().value;
    return sum / count(position.unseen);
}
