"""From what a form sends to sheets, terms and moves."""
