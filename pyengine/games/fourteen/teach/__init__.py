"""What makes a better player: reasons for moves, reviews, lessons and drills."""
