DEALS = dict.fromkeys(("two-swaps", "crossing", "sacrifices", "three-swaps", "house-rules"), ())
