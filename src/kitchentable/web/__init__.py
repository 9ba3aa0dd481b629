"""HTTP and sockets: it mounts the routes on a server, and adds those that only a server has."""
