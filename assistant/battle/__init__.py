"""A battle: a journal of events, what they fold into, and the history of the shot in progress."""
