"""What a server adds to tables: storage, memory, who is connected, worker processes, limits. It knows no HTTP."""
