"""Call any operation of a forge's REST API."""
