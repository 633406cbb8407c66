"""The leaderboard server. It judges results with the games' own rules, and never imports Qt."""
