"""The page. Its folders are layers, and imports point down this list: features, table, board, words, browser, core."""
