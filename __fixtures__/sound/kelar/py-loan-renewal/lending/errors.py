class LoanNotFound(Exception):
    """No loan has this id."""
