"""Card Clash: endless rounds of card battles, and a collection that outlives each run."""
