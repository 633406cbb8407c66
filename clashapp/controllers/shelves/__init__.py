"""Pages of tiles, with the chosen one in detail: Card Clash's menu, and the compendium."""
