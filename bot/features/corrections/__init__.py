"""/flags: flagging a question, correcting its key and regrading."""
