"""Reading the files that a club brings as its books, and keeping them."""
