"""Answers, articles and logs as text, HTML and JSON, for the command line, the window and print."""
