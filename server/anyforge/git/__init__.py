"""Answer questions with git, from a bare mirror of each project that holds only what has been needed."""
