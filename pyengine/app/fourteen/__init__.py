"""What the page shows of Fourteen Out."""
