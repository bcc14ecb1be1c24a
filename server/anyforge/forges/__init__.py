"""The adapters. Only this package uses the generated client."""
