"""Work out from its log why a job failed."""
