"""/banks: switching, renaming and removing banks, and editing their questions."""
