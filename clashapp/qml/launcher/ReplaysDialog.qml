import "../career"

HistoryDialog {}
