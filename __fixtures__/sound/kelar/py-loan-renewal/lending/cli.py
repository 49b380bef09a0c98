from lending.db import connect
from lending.services.loans import return_loan

def cmd_return(args):
    return_loan(connect(), int(args[0]))
    return 0

COMMANDS = {"return": cmd_return}
