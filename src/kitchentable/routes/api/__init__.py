"""The routes that programs use, and the pages too: JSON in and out."""
