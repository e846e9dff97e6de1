"""What a group of friends shares: sets of deals, results in links, and who is ahead."""
