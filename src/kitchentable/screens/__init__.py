"""What each device is shown: viewers, boards, templates and static files. It knows no host."""
