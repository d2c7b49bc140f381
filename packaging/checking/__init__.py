"""What both installers' checks share: a virtual screen, and an evening at the installed window."""
