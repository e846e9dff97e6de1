// What the trainer's network is told about each position, for test_coach_trainer.py.
// Input: the points of the ten hands, then games of 25 moves, each a cell and a card's mask.
// Output: the network's shape, then after each move a row for each line of the grid: its
// features, or its points if it is full.
#include <iostream>

#include "network.hpp"

int main() {
    Points points;
    for (int& hand : points) std::cin >> hand;
    Network network(points);
    std::cout << KINDS << ' ' << FEATURES << ' ' << UNITS << '\n';

    Position position;
    Cards card;
    for (int cell, move = 0; std::cin >> cell >> card; move++) {
        position = (move % CELLS ? position : Position()).place(cell, card);
        for (const LineValue& line : network.evaluate(position).lines) {
            for (int at = 0; at < line.feature_count; at++) std::cout << line.features[at] << ' ';
            if (!line.feature_count) std::cout << line.value;
            std::cout << '\n';
        }
    }
}
