"""Programs that write files which are committed: glyphs, packs, pictures and tables."""
