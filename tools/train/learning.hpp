// The two stages of training. Each learns from the network's own games, last move first, with a
// step that shrinks to nothing. TRACE is the lambda of TD(lambda).
#pragma once

#include <cstdio>

#include "games.hpp"

// Only the weights of the move number start away from zero: each unit gets a ramp of its own.
inline void randomise(Network& network, Random& random) {
    constexpr float REACH = 0.45f;
    for (int kind = 0; kind < KINDS; kind++)
        for (int unit = 0; unit < UNITS; unit++) {
            float first = random.within(REACH), last = random.within(REACH);
            for (int move = 0; move < CELLS; move++)
                network.weights[kind * FEATURES + move][unit] =
                    first + (last - first) * move / CELLS;
        }
}

// Stage one, quick and rough: a position learns from the one that came next. Each line answers
// partly for its own points, which soon finds the shape of good play: flushes one way, and
// matched ranks the other.
inline void learn_lines(Network& network, int games, Random& random) {
    constexpr float STEP = 7e-5f, TRACE = 0.2f, OWN_SHARE = 0.3f, GRID_SHARE = 0.2f;
    for (int played = 0; played < games; played++) {
        float step = STEP * (games - played) / games;
        Game game = play(network, {}, random);
        Evaluation target = network.evaluate(game.back().after);
        for (int move = CELLS - 2; move >= 0; move--) {
            Evaluation seen = network.evaluate(game[move].after);
            float grid_error = target.value - seen.value;
            target.value = seen.value + TRACE * grid_error;
            for (int at = 0; at < LINES; at++) {
                const LineValue& line = seen.lines[at];
                float own_error = target.lines[at].value - line.value;
                target.lines[at].value = line.value + TRACE * own_error;
                network.nudge(line, step * (OWN_SHARE * own_error + GRID_SHARE * grid_error));
            }
        }
    }
}

struct Lesson {
    Position position;
    float target;
};

// A target averages over every card that could come next, so it holds none of the draw's luck.
inline std::vector<Lesson> lessons_from(const Network& network, const Game& game) {
    constexpr float TRACE = 0.6f;
    std::vector<Lesson> lessons;
    float later_error = 0;
    for (int move = CELLS - 2; move >= 0; move--) {
        float target = look_ahead(network, game[move].after) + later_error;
        later_error = game[move].was_best ? TRACE * (target - game[move].choice.value) : 0;
        lessons.push_back({game[move].after, target});
    }
    return lessons;
}

inline void study(Network& network, const Lesson& lesson, float step) {
    constexpr float LARGEST_ERROR = 3;
    Evaluation seen = network.evaluate(lesson.position);
    float error = std::clamp(lesson.target - seen.value, -LARGEST_ERROR, LARGEST_ERROR);
    for (const LineValue& line : seen.lines) network.nudge(line, step * error);
}

// The coach must also judge the grids of weaker players, so some games are played carelessly.
inline Style training_style(Random& random) {
    constexpr float WAVERING = 2, CARELESS_GAMES = 0.15f;
    if (random.fraction() >= CARELESS_GAMES) return {WAVERING};
    float slip_chance = random.fraction();
    return {WAVERING, slip_chance * slip_chance};
}

// Stage two: the whole grid learns its final score. Lessons are dear, so recent ones are replayed.
inline void learn_grids(Network& network, int games, Random& random) {
    constexpr float STEP = 1.2e-4f;
    constexpr std::size_t REMEMBERED = 200'000;
    constexpr int REPLAYS = 10, REPORT_INTERVAL = 10'000;
    std::vector<Lesson> recent(REMEMBERED);
    std::size_t learned = 0;
    for (int played = 0; played < games; played++) {
        if (played % REPORT_INTERVAL == 0) std::fprintf(stderr, "%d of %d games\n", played, games);
        float step = STEP * (games - played) / games;
        Game game = play(network, training_style(random), random);
        for (const Lesson& lesson : lessons_from(network, game)) {
            recent[learned++ % REMEMBERED] = lesson;
            study(network, lesson, step);
            for (int replay = 0; replay < REPLAYS; replay++)
                study(network, recent[random.below(std::min(learned, REMEMBERED))], step);
        }
    }
}
