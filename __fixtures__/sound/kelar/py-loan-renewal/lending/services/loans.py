from lending.errors import LoanNotFound

def return_loan(conn, loan_id):
    with conn:
        if not conn.execute("UPDATE loans SET returned = 1 WHERE id = ?", (loan_id,)).rowcount:
            raise LoanNotFound(loan_id)
