"""What both games share: messages, cited steps, dice and odds. Standard library only."""
