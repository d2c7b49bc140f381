"""What both installers share: a trimmed Python that holds Volley, Qt and their licences."""
