"""Declare the tools that read and add attachments."""
