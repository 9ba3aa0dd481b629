"""Perfect solo play, worked out exactly. It needs the compiler."""
