"""“Look ahead”: two plans for a firefight, side by side."""
