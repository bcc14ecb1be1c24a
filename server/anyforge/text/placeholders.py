"""Define what a result shows in place of a secret."""

HIDDEN_TOKEN = "[token hidden]"
HIDDEN_SECRET = "[secret hidden]"


def placeholder_added(text: str, stored: str = "") -> str | None:
    """Return a secret's placeholder that `text` holds more often than `stored`.

    Written back, it would replace the secret.
    """
    return next((each for each in (HIDDEN_TOKEN, HIDDEN_SECRET) if text.count(each) > stored.count(each)), None)
