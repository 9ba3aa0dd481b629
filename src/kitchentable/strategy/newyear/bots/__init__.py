"""The four bots. Each policy is written once: tables run it as it stands, and fast play compiles it."""
