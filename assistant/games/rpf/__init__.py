"""RPF! ("Ready! Present! Fire!"), chapter 14 of the d20 draft of August 2013."""
