"""The public functions of Poker Solitaire. `pyengine.api` gathers them."""
