"""What the page calls: attempts, links, records, statistics and background jobs."""
