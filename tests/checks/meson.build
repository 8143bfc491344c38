test('checks', python, args: files('test_checks.py'), env: test_env, suite: 'unit')
test('links', python, args: files('test_links.py'), env: test_env, suite: 'unit')
