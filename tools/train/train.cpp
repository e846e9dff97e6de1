// Trains one table's network and prints it as JSON, for __main__.py to store.
// Arguments: the seed, the games of each stage, the scale of the stored weights, and the points of
// the ten hands from the royal flush down.
#include <iostream>
#include <ranges>
#include <string>
#include <utility>

#include "learning.hpp"

constexpr int MEASURED_GAMES = 2000, SAMPLE_GAMES = 12;

template <class Items, class Print> void print_list(Items&& items, Print print) {
    const char* separator = "";
    std::cout << '[';
    for (auto&& item : items) std::cout << std::exchange(separator, ","), print(item);
    std::cout << ']';
}

void round_weights(Network& network, int scale) {
    for (Units& units : network.weights)
        for (int unit = 0; unit < UNITS; unit++)
            units[unit] = std::round(units[unit] * scale) / scale;
}

void print_weights(Network& network, int scale) {
    print_list(network.weights, [&](Units& units) {
        print_list(std::views::iota(0, UNITS), [&](int unit) { std::cout << units[unit] * scale; });
    });
}

void print_scores_without_luck(const Network& network, Random& random) {
    print_list(std::views::iota(0, MEASURED_GAMES), [&](int) {
        std::cout << score_without_luck(network, play(network, {}, random));
    });
}

// Games from careful to random, as [card, cell, value] moves, for the wheel to be checked against.
void print_samples(const Network& network, Random& random) {
    print_list(std::views::iota(0, SAMPLE_GAMES), [&](float sample) {
        print_list(play(network, {0, sample / SAMPLE_GAMES}, random), [](const Move& move) {
            auto [cell, value] = move.choice;
            std::cout << '[' << move.card << ',' << cell << ',' << value << ']';
        });
    });
}

int main(int, char** arguments) {
    auto next_number = [&] { return std::stoi(*++arguments); };
    Random random(next_number());
    int line_games = next_number(), grid_games = next_number(), scale = next_number();
    Points points;
    std::ranges::generate(points, next_number);

    Network network(points);
    randomise(network, random);
    learn_lines(network, line_games, random);
    learn_grids(network, grid_games, random);
    round_weights(network, scale);

    std::cout.precision(12);
    std::cout << "{\"weights\":", print_weights(network, scale);
    std::cout << ",\"scores\":", print_scores_without_luck(network, random);
    std::cout << ",\"samples\":", print_samples(network, random);
    std::cout << "}\n";
}
