"""What the page shows of Poker Classic."""
