"""How an action is declared, and everything that derives from the declaration."""
