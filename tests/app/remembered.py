"""Tests play the same few deals again and again, and the engine remembers only its last four.

A search that has been run to its end once gives its answer at the next slice. The engine's own
caches are untouched, so an answer is still unknown to it until it has asked.
"""

from pyengine.games.poker.search import anneal, beam, routes


def remembered(search, key=lambda *args: args):
    answers = {}

    def again(*args):
        yield
        if key(*args) not in answers:
            answers[key(*args)] = yield from search(*args)
        return answers[key(*args)]

    return again


SEARCHES = {
    (anneal, "anneal"): remembered(anneal.anneal),
    (beam, "beam_for"): remembered(beam.beam_for),
    (routes, "par_route"): remembered(routes.par_route, key=lambda beam, *rest: rest),
}
