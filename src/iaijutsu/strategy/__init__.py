"""Best play, advice and the computer opponent. All of it drives the same rules that referee a duel."""
