from fastapi import APIRouter, Depends, HTTPException
from lending.db import connect
from lending.errors import LoanNotFound
from lending.services.loans import return_loan

router = APIRouter()

@router.post("/loans/{loan_id}/return")
def post_return(loan_id: int, conn=Depends(connect)):
    try:
        return_loan(conn, loan_id)
    except LoanNotFound:
        raise HTTPException(404)
