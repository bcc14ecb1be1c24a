"""Read users, namespaces, members and iterations."""
