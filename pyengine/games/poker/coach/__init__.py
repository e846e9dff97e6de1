"""The Classic coach: the expected final score of each cell, and what is built on that."""

# Where the package keeps the weights for each table that the coach has learned.
WEIGHTS = {table: f"games/poker/coach/weights/{table}.bin" for table in ("american", "english")}
