e2e:
	python -m pytest tests/e2e --browser chromium
