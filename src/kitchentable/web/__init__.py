"""The server: routes, sockets, pages and their files."""
