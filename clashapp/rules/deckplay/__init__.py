"""What all card games share: piles, the steps of a fight, and effects hooked to moments."""
