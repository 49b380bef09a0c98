<kelar_plan>
	<meta>
		<feature>Loan renewal</feature>
		<goal>
			A loan can be extended by 14 days, at most twice, either over HTTP
			or from the front-desk command line.
		</goal>
		<wave_count>3</wave_count>
		<generated_by>kelar-planner</generated_by>
	</meta>

	<!-- The column lands first; everything else reads it. -->
	<wave number="1" title="Schema &amp; exceptions" parallel="true">
		<task id="1.1">
			<title>Migration: count renewals</title>
			<file>migrations/002_loan_renewals.sql</file>
			<action>
				Create migrations/002_loan_renewals.sql in the style of migrations/001_loans.sql.
				It holds one statement, ALTER TABLE loans ADD COLUMN renewal_count INTEGER NOT NULL DEFAULT 0.
				Existing rows must read back with renewal_count = 0.
			</action>
			<verify>cat migrations/*.sql | sqlite3 :memory:</verify>
			<done>Both migrations apply to an empty database with exit code 0 and loans has a renewal_count column.</done>
			<depends_on></depends_on>
		</task>
		<task id="1.2">
			<title>Exception for a refused renewal</title>
			<file>lending/errors.py</file>
			<action>
				In lending/errors.py define class RenewalRefused(Exception) under LoanNotFound, following its
				one-line docstring style. The constructor stores a reason attribute, either "limit" or "returned".
			</action>
			<verify>python -c "from lending.errors import RenewalRefused; assert RenewalRefused('limit').reason == 'limit'"</verify>
			<done>The verify command exits 0.</done>
			<depends_on>
			</depends_on>
		</task>
	</wave>

	<wave number="2" title="Business rule" parallel="false">
		<task id="2.1">
			<title>renew_loan service function</title>
			<file>
				lending/services/loans.py
				tests/test_renew_loan.py
			</file>
			<action>
				Add renew_loan(conn, loan_id: int) -> datetime.date to lending/services/loans.py.
				1. Write inside a "with conn:" block, the way return_loan() does.
				2. Raise LoanNotFound if no row matches.
				3. Raise RenewalRefused("returned") for a closed loan and RenewalRefused("limit") unless renewal_count < 2.
				4. Move due_on 14 days forward, increment renewal_count and return the new date.
				5. Write one test per branch in tests/test_renew_loan.py (new), using the conn fixture in tests/conftest.py.
			</action>
			<verify>python -m pytest tests/test_renew_loan.py -q</verify>
			<done>4 tests pass; a loan due 2026-03-01 comes back as 2026-03-15 and a third renewal raises RenewalRefused.</done>
			<depends_on>1.1,1.2</depends_on>
		</task>
	</wave>

	<wave number="3" title="Entry points" parallel="true">
		<task id="3.1">
			<title>HTTP route</title>
			<file>
				lending/api/loans.py
				tests/test_renew_api.py
			</file>
			<action>
				Add post_renew() for POST /loans/{loan_id}/renew to lending/api/loans.py, modelled on post_return().
				It calls renew_loan() and responds with {"due_on": "YYYY-MM-DD"}. Map LoanNotFound to HTTPException(404)
				and RenewalRefused to HTTPException(409) with the reason as detail. Assert the three statuses in
				a new file, tests/test_renew_api.py.
			</action>
			<verify>python -m pytest tests/test_renew_api.py -q</verify>
			<done>Tests observe 200 with the new date, 404 for id 999 and 409 with detail "limit".</done>
			<depends_on>2.1</depends_on>
		</task>
		<task id="3.2">
			<title>Front-desk command</title>
			<file>
				lending/cli.py
				tests/test_renew_cli.py
			</file>
			<action>
				Add cmd_renew(args) to lending/cli.py and list it in COMMANDS as "renew", same as cmd_return.
				On success print the date from renew_loan() and return 0. On LoanNotFound or RenewalRefused
				write one line to stderr and return 1. Create tests/test_renew_cli.py for both results.
			</action>
			<verify>python -m pytest tests/test_renew_cli.py -q</verify>
			<done>cmd_renew(["1"]) prints an ISO date and returns 0; cmd_renew(["999"]) returns 1.</done>
			<depends_on>1.2, 2.1</depends_on>
		</task>
	</wave>

	<out_of_scope>
		<item>Late fees</item>
		<item>Waiting lists that block a renewal</item>
		<item>A configurable renewal length</item>
	</out_of_scope>

	<risks>
		<risk level="HIGH">
			Task 1.1 alters the live loans table. Copy the database file before applying it.
		</risk>
		<risk level="LOW">
			lending/errors.py (task 1.2) is shared by every layer; a class is added and none changes.
			There are no breaking API changes.
		</risk>
	</risks>
</kelar_plan>
