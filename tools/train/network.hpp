// The network of pyengine/games/poker/coach/network.py, in floats, with its gradient step.
#pragma once

#include <cmath>
#include <vector>

#include "features.hpp"

constexpr int UNITS = 48, LANES = 16, BLOCKS = UNITS / LANES;
using Lanes = float __attribute__((vector_size(LANES * sizeof(float))));
// Even units add to a line's value and odd ones take from it.
constexpr Lanes SIGNS = {1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1};

struct Units {
    Lanes blocks[BLOCKS];

    void operator+=(const Units& other) {
        for (int block = 0; block < BLOCKS; block++) blocks[block] += other.blocks[block];
    }
    void operator-=(const Units& other) {
        for (int block = 0; block < BLOCKS; block++) blocks[block] -= other.blocks[block];
    }
    float& operator[](int unit) { return blocks[unit / LANES][unit % LANES]; }

    Lanes rectified() const {
        Lanes sum{};
        for (Lanes block : blocks) sum += block > 0 ? block : 0;
        return sum;
    }
};

inline float signed_sum(Lanes lanes) {
    float sum = 0;
    for (int lane = 0; lane < LANES; lane += 2) sum += lanes[lane] - lanes[lane + 1];
    return sum;
}

// One line's part in a position's value, with all that a gradient step needs.
struct LineValue {
    Units units;
    std::array<int, OWN_FEATURES + LINES - 1> features;
    int feature_count = 0;
    float value;
};

struct Evaluation {
    std::array<LineValue, LINES> lines;
    float value = 0;
};

class Network {
  public:
    Points points;
    std::vector<Units> weights = std::vector<Units>(KINDS * FEATURES);

    explicit Network(const Points& table) : points(table) {}

    Evaluation evaluate(const Position& position) const {
        Unseen unseen(position.unseen);
        std::array<Line, LINES> lines;
        for (int at = 0; at < LINES; at++) lines[at] = describe(position.lines[at], unseen);
        Evaluation result;
        for (int at = 0; at < LINES; at++) {
            LineValue& part = result.lines[at];
            if (lines[at].kind == FULL) {
                result.value += part.value = points[hand_of(position.lines[at])];
                continue;
            }
            int known = 0;
            for (int feature : lines[at].features) part.features[known++] = feature;
            for (int other = 0; other < LINES; other++)
                if (other != at && lines[other].kind != FULL)
                    part.features[known++] =
                        link(lines[at], lines[other], relation(position, at, other));
            Units units{};
            for (int index = 0; index < known; index++) units += weights[part.features[index]];
            part.units = units, part.feature_count = known;
            result.value += part.value = signed_sum(units.rectified());
        }
        return result;
    }

    // Move a line's value up by a step, or down if the step is negative.
    void nudge(const LineValue& line, float step) {
        if (!line.feature_count) return;
        Units gradient;
        for (int block = 0; block < BLOCKS; block++)
            gradient.blocks[block] = line.units.blocks[block] > 0 ? SIGNS * step : 0;
        for (int index = 0; index < line.feature_count; index++) {
            int feature = line.features[index];
            for (int block = 0; block < BLOCKS; block++)
                weights[feature].blocks[block] += gradient.blocks[block] * paces[feature];
            visits[feature]++;
        }
        if (++nudges % PACE_INTERVAL == 0) set_paces();
    }

  private:
    static constexpr int PACE_INTERVAL = 200'000;
    static constexpr float FASTEST_PACE = 10, VISITS_AT_UNIT_PACE = 100'000, VISIT_DECAY = 0.9f;
    std::vector<float> visits = std::vector<float>(weights.size());
    std::vector<float> paces = std::vector<float>(weights.size(), 1);
    long nudges = 0;

    // Rare features learn faster, by rarity to the power 3/8. Square roots round the same way on
    // every machine, which pow does not.
    void set_paces() {
        for (std::size_t feature = 0; feature < weights.size(); feature++) {
            float root = std::sqrt(std::sqrt(VISITS_AT_UNIT_PACE / (visits[feature] + 1)));
            paces[feature] = std::min(root * std::sqrt(root), FASTEST_PACE);
            visits[feature] = visits[feature] < 1 ? 0 : visits[feature] * VISIT_DECAY;
        }
    }
};
